//! A server's connections and rooms, with no socket and no clock.

mod connections;
mod dealer;
mod hosted;
mod joining;
mod limits;
mod membership;
mod post;
mod requests;
mod store;
mod views;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use taoyuan_table::Chance;

use connections::{Connection, Household};
pub use dealer::{Dealer, Parcel};
use hosted::HostedRoom;
pub use limits::Limits;
use post::Post;
pub use post::{Line, Output};
pub use store::{Change, Store, StoreError, StoredRoom};

use crate::{Code, Departure, Notice, PlayerId, RoomState};

/// How often a store that cannot be written is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// Feed it what happens on the connections, then send what [`flush`](Self::flush) gives.
pub struct Hall {
    dealer: Box<dyn Dealer>,
    store: Box<dyn Store>,
    /// Gives 256 bits from the system.
    entropy: Box<dyn FnMut() -> [u8; 32] + Send>,
    chance: Chance,
    limits: Limits,
    connections: BTreeMap<Line, Connection>,
    households: HashMap<IpAddr, Household>,
    lines: HashMap<PlayerId, Line>,
    rooms: BTreeMap<Code, HostedRoom>,
    /// The room that each player is a member or a spectator of.
    whereabouts: HashMap<PlayerId, Code>,
    deadlines: BTreeSet<(Duration, Code)>,
    post: Post,
    /// While the store cannot be written: when to try it again.
    paused: Option<Duration>,
}

impl Hall {
    /// Opens the hall with every room that the store holds.
    pub fn open(
        dealer: Box<dyn Dealer>,
        mut store: Box<dyn Store>,
        mut entropy: Box<dyn FnMut() -> [u8; 32] + Send>,
        limits: Limits,
        now: Duration,
    ) -> Result<Self, StoreError> {
        let (stored, chance) = (store.rooms()?, Chance::new(entropy().into()));
        let (connections, households, lines, rooms, whereabouts, deadlines, post) = Default::default();
        let mut hall = Self {
            dealer,
            store,
            entropy,
            chance,
            limits,
            connections,
            households,
            lines,
            rooms,
            whereabouts,
            deadlines,
            post,
            paused: None,
        };
        for (kept, answers) in stored {
            let code = kept.code;
            let restoring = AssertUnwindSafe(|| HostedRoom::restore(kept, &answers, &mut *hall.dealer, now));
            let Ok(Some(room)) = catch_unwind(restoring) else {
                hall.report(format!(
                    "room {code} cannot be resumed by this version, and is left in the store as it is"
                ));
                continue;
            };
            hall.whereabouts.extend(room.members().map(|member| (member.player.clone(), code)));
            hall.rooms.insert(code, room);
            hall.in_room(code, now, |_, _| ());
        }
        Ok(hall)
    }

    /// When [`flush`](Self::flush) next has something to do by itself.
    pub fn deadline(&self) -> Option<Duration> {
        self.paused.or(self.deadlines.first().map(|&(at, _)| at))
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
            let stored =
                if self.post.changes.is_empty() { Ok(()) } else { self.store.commit(&self.post.changes) };
            match (stored, self.paused.take()) {
                (Ok(()), None) => self.post.release(),
                (Ok(()), Some(_)) => self.resume(now),
                (Err(error), was_paused) => {
                    self.paused = Some(now + RETRY);
                    if was_paused.is_none() {
                        self.report(format!("the store cannot be written, so every room is paused: {error}"));
                        self.lines
                            .values()
                            .for_each(|&line| self.post.tell_now(line, vec![Notice::Paused(true)]));
                    }
                }
            }
        }
        std::mem::take(&mut self.post.ready)
    }

    /// How many rooms and connections it is holding.
    pub fn load(&self) -> (usize, usize) {
        (self.rooms.len(), self.connections.len())
    }

    fn spread_news(&mut self, now: Duration) {
        let parcels = self.dealer.parcels(None);
        self.lines.values().for_each(|&line| self.post.deliver(line, &parcels));
        for code in Vec::from_iter(self.rooms.keys().copied()) {
            self.in_room(code, now, |room, hall| {
                let options = &room.kept.options;
                if let Some(game) = room.game.as_mut().filter(|_| options.reloads) {
                    hall.dealer
                        .amendments(options)
                        .into_iter()
                        .for_each(|amendment| _ = game.amend(amendment, now));
                }
            });
        }
    }

    fn resume(&mut self, now: Duration) {
        self.report("the store can be written again".to_owned());
        self.lines.values().for_each(|&line| self.post.tell(line, Notice::Paused(false)));
        self.post.release();
        for (&code, room) in &mut self.rooms {
            room.game.iter_mut().for_each(|game| game.restart_clocks(now));
            room.filed.replace(now).into_iter().for_each(|filed| _ = self.deadlines.remove(&(filed, code)));
            self.deadlines.insert((now, code));
        }
    }

    fn wake(&mut self, code: Code, now: Duration) {
        let expired = |room: &HostedRoom| {
            room.expiries().filter(|&(at, _)| at <= now).map(|(_, player)| player.clone()).collect::<Vec<_>>()
        };
        for player in self.rooms.get(&code).map(expired).unwrap_or_default() {
            self.leave(&player, Departure::Abandoned, now);
        }
        self.in_room(code, now, |_, _| ());
    }

    /// Does something to a room and then settles it. A panic or a failure there ends that room and nothing else.
    fn in_room<T>(
        &mut self,
        code: Code,
        now: Duration,
        act: impl FnOnce(&mut HostedRoom, &mut Self) -> T,
    ) -> Option<T> {
        let mut room = self.rooms.remove(&code)?;
        room.filed.take().into_iter().for_each(|filed| _ = self.deadlines.remove(&(filed, code)));
        let attempt = AssertUnwindSafe(|| {
            let outcome = act(&mut room, self);
            if self.paused.is_none() && room.kept.state != RoomState::Dismissed {
                room.settle(&mut *self.dealer, &mut self.post, now)?;
            }
            Ok((outcome, room.deadline()))
        });
        let (outcome, deadline) =
            match catch_unwind(attempt).unwrap_or_else(|_| Err("it panicked".to_owned())) {
                Ok(settled) => settled,
                Err(why) => {
                    self.report(format!("room {code} has been ended by a fault: {why}"));
                    self.dismiss(room, Departure::Fault);
                    return None;
                }
            };
        match (room.kept.state, room.contacts.is_empty()) {
            (RoomState::Dismissed, _) => self.dismiss(room, Departure::Dissolved),
            (_, true) => self.dismiss(room, Departure::Abandoned),
            _ => {
                self.deadlines.extend(deadline.map(|at| (at, code)));
                room.filed = deadline;
                self.rooms.insert(code, room);
            }
        }
        Some(outcome)
    }

    fn dismiss(&mut self, room: HostedRoom, why: Departure) {
        room.audience().for_each(|(line, _)| self.post.tell(line, Notice::Left(why)));
        room.contacts
            .keys()
            .chain(room.spectators.keys())
            .for_each(|player| _ = self.whereabouts.remove(player));
        self.post.changes.push(Change::DeleteRoom(room.kept.code));
    }

    fn report(&mut self, text: String) {
        self.post.ready.push(Output::Report(text));
    }
}
