//! A server's connections and rooms, with no socket, no thread and no clock.

mod connections;
mod dealer;
mod game;
mod hosted;
mod joining;
mod kept;
mod limits;
mod membership;
mod post;
mod requests;
mod scoring;
mod store;
mod views;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::Chance;

use connections::{Connection, Household};
pub use dealer::{Dealer, Parcel, Terms};
use game::Order;
pub use game::{Finished, Job};
use hosted::HostedRoom;
pub(crate) use limits::SPECTATORS_PER_ROOM;
pub use limits::{Limits, Source};
use post::Post;
pub use post::{Line, Output, Report};
pub use store::{Bookmark, Change, Debt, Loaded, Refused, Store, StoreError, StoredGame, StoredRoom};

use crate::{Code, Departure, Farewell, Notice, PlayerId, RoomState};

/// How often a store that cannot be written is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// Feed it what happens on the connections, then send what [`flush`](Self::flush) gives.
pub struct Hall {
    dealer: Arc<dyn Dealer>,
    store: Box<dyn Store>,
    /// Gives 256 bits from the system.
    entropy: Box<dyn FnMut() -> [u8; 32] + Send>,
    chance: Chance,
    limits: Limits,
    connections: HashMap<Line, Connection>,
    households: HashMap<Source, Household>,
    /// Everybody who has come by way of a relay.
    relayed: Household,
    lines: HashMap<PlayerId, Line>,
    rooms: BTreeMap<Code, Box<HostedRoom>>,
    /// Rooms that have failed or were damaged, so that their players can be told.
    set_aside: BTreeSet<Code>,
    /// The room that each player is a member or a spectator of.
    whereabouts: HashMap<PlayerId, Code>,
    /// The rooms that somebody has walked out of.
    deserted: BTreeSet<Code>,
    deadlines: BTreeSet<(Duration, Code)>,
    post: Post,
    /// While the store cannot be written: when to try it again.
    paused: Option<Duration>,
    /// Until when the host is told of no further older guest, and of no newer one.
    quiet_about_versions: [Duration; 2],
}

impl Hall {
    /// Opens the hall with every room that the store holds. No game is dealt until somebody comes for it.
    pub fn open(
        dealer: Arc<dyn Dealer>,
        mut store: Box<dyn Store>,
        mut entropy: Box<dyn FnMut() -> [u8; 32] + Send>,
        limits: Limits,
        now: Duration,
    ) -> Result<Self, StoreError> {
        let (loaded, chance) = (store.load()?, Chance::new(entropy().into()));
        let (connections, households, relayed, lines, rooms, whereabouts, deadlines, post) =
            Default::default();
        let mut hall = Self {
            dealer,
            store,
            entropy,
            chance,
            limits,
            connections,
            households,
            relayed,
            lines,
            rooms,
            set_aside: loaded.set_aside.into_iter().collect(),
            whereabouts,
            deserted: BTreeSet::new(),
            deadlines,
            post,
            paused: None,
            quiet_about_versions: Default::default(),
        };
        loaded.damaged.into_iter().for_each(|(code, why)| hall.put_aside(code, why));
        for (kept, game) in loaded.rooms {
            let code = kept.code;
            if let Some(flaw) = kept.flaw(&game) {
                hall.put_aside(code, flaw.to_owned());
                continue;
            }
            let room = HostedRoom::restore(kept, game, now);
            hall.whereabouts.extend(room.members().map(|member| (member.player.clone(), code)));
            hall.rooms.insert(code, room);
            hall.in_room(code, now, |_, _| ());
        }
        Ok(hall)
    }

    /// When [`flush`](Self::flush) next has something to do by itself.
    pub fn deadline(&self) -> Option<Duration> {
        let unsent = (!self.post.changes.is_empty()).then_some(Duration::ZERO);
        self.paused.or(unsent).or(self.deadlines.first().map(|&(at, _)| at))
    }

    /// Takes back a job that it has handed out.
    pub fn finish(&mut self, finished: Finished, now: Duration) {
        self.try_in_room(finished.ticket.room, now, |room, hall| {
            room.follow(finished, &*hall.dealer, &mut hall.post, now)
        });
    }

    /// Does what is due, stores all that has changed, and only then gives what is to be sent.
    pub fn flush(&mut self, now: Duration) -> Vec<Output> {
        if self.paused.is_none() {
            if self.dealer.has_news() {
                self.spread_news(now);
            }
            let due: Vec<Code> =
                self.deadlines.iter().take_while(|&&(at, _)| at <= now).map(|&(_, code)| code).collect();
            due.into_iter().for_each(|code| self.wake(code, now));
        }
        if self.paused.is_none_or(|retry| retry <= now) {
            self.commit(now);
        }
        std::mem::take(&mut self.post.ready)
    }

    /// How many rooms and connections it is holding.
    pub fn load(&self) -> (usize, usize) {
        (self.rooms.len(), self.connections.len())
    }

    fn commit(&mut self, now: Duration) {
        let changes = &self.post.changes;
        let refusals = match if changes.is_empty() { Ok(Vec::new()) } else { self.store.commit(changes) } {
            Ok(refusals) => refusals,
            Err(error) => {
                if self.paused.replace(now + RETRY).is_none() {
                    self.post.report(Report::Paused(error.0));
                    self.lines
                        .values()
                        .for_each(|&line| self.post.tell_now(line, vec![Notice::Paused(true)]));
                }
                return;
            }
        };
        self.post.changes.clear();
        for Refused { room, why } in refusals {
            match room.map(|code| self.take_room(code)) {
                Some(Some(room)) => {
                    room.audience().for_each(|(line, _)| self.post.retract(line));
                    self.fail(&room, why);
                }
                Some(None) => {}
                None => self.post.report(Report::NotStored(why)),
            }
        }
        let was_paused = self.paused.take().is_some();
        if was_paused {
            self.post.report(Report::Resumed);
            self.lines.values().for_each(|&line| self.post.tell(line, Notice::Paused(false)));
        }
        self.post.release();
        if was_paused {
            for code in Vec::from_iter(self.rooms.keys().copied()) {
                self.in_room(code, now, |room, _| room.order(Order::RestartClocks));
            }
            self.serve_backlogs(now);
            self.commit(now);
        }
    }

    fn spread_news(&mut self, now: Duration) {
        let parcels = self.dealer.parcels(None);
        self.lines.values().for_each(|&line| self.post.deliver(line, &parcels));
        let modded = self.rooms.values().filter(|room| room.kept.pinned.is_some()).map(|room| room.kept.code);
        for code in Vec::from_iter(modded) {
            self.in_room(code, now, |room, hall| {
                let pictures = hall.dealer.parcels(Some(&room.kept.options));
                room.audience().for_each(|(line, _)| hall.post.deliver(line, &pictures));
                if room.kept.options.reloads {
                    let amendments = hall.dealer.amendments(&room.kept.options);
                    amendments.into_iter().for_each(|amendment| room.order(Order::Amend(amendment)));
                }
            });
        }
    }

    fn wake(&mut self, code: Code, now: Duration) {
        let Some(room) = self.rooms.get(&code) else { return };
        let expired = Vec::from_iter(room.expiries().filter(|it| it.0 <= now).map(|it| it.1.clone()));
        // Nobody has chosen to leave a game that all have dropped from, so it is not played out or scored.
        if room.kept.state.is_in_play() && !expired.is_empty() {
            return self.take_room(code).map_or((), |room| self.close(&room, Departure::Abandoned));
        }
        self.in_room(code, now, |room, hall| {
            expired.iter().for_each(|player| hall.show_out(room, player, Departure::Abandoned))
        });
    }

    fn take_room(&mut self, code: Code) -> Option<Box<HostedRoom>> {
        let mut room = self.rooms.remove(&code)?;
        self.deserted.remove(&code);
        room.filed.take().into_iter().for_each(|filed| _ = self.deadlines.remove(&(filed, code)));
        Some(room)
    }

    fn in_room<T>(
        &mut self,
        code: Code,
        now: Duration,
        act: impl FnOnce(&mut HostedRoom, &mut Self) -> T,
    ) -> Option<T> {
        self.try_in_room(code, now, |room, hall| Ok(act(room, hall)))
    }

    /// Does something to a room and then settles it. A panic or a failure there ends that room and nothing else.
    fn try_in_room<T>(
        &mut self,
        code: Code,
        now: Duration,
        act: impl FnOnce(&mut HostedRoom, &mut Self) -> Result<T, String>,
    ) -> Option<T> {
        let mut room = self.take_room(code)?;
        let attempt = AssertUnwindSafe(|| {
            let outcome = act(&mut room, self)?;
            if self.paused.is_none() && room.kept.state != RoomState::Dismissed {
                room.settle(&self.dealer, &mut self.post, now)?;
            }
            Ok((outcome, room.deadline()))
        });
        let settled = catch_unwind(attempt).unwrap_or_else(|_| Err("it panicked".to_owned()));
        let (outcome, deadline) = settled.map_err(|why| self.fail(&room, why)).ok()?;
        for (player, gift) in std::mem::take(&mut room.parting_gifts) {
            self.lines.get(&player).into_iter().for_each(|&line| self.post.tell(line, gift.clone()));
        }
        let offenders = std::mem::take(&mut room.offenders);
        if room.kept.state == RoomState::Dismissed || !room.is_needed() {
            self.close(&room, Departure::Dissolved);
        } else {
            self.deadlines.extend(deadline.map(|at| (at, code)));
            self.deserted.extend(room.kept.members.iter().any(|member| member.gone).then_some(code));
            room.filed = deadline;
            self.rooms.insert(code, room);
        }
        offenders.into_iter().for_each(|line| self.hang_up(line, Farewell::Malformed, now));
        Some(outcome)
    }

    fn dismiss(&mut self, room: &HostedRoom, why: Departure) {
        room.audience().for_each(|(line, _)| self.post.tell(line, Notice::Left(why)));
        room.contacts.keys().chain(room.spectators.keys()).for_each(|it| _ = self.whereabouts.remove(it));
    }

    fn close(&mut self, room: &HostedRoom, why: Departure) {
        self.dismiss(room, why);
        self.post.changes.push(Change::DeleteRoom(room.kept.code));
    }

    fn fail(&mut self, room: &HostedRoom, why: String) {
        self.dismiss(room, Departure::SetAside);
        self.put_aside(room.kept.code, why);
    }

    fn put_aside(&mut self, room: Code, why: String) {
        self.post.report(Report::SetAside(room, why.clone()));
        self.post.changes.extend([Change::SetAside { room, why, closed: true }, Change::DeleteRoom(room)]);
        self.set_aside.insert(room);
    }
}
