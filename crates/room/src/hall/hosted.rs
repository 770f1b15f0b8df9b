//! One room of a hall, and the life of its game: dealing, following and scoring it.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use taoyuan_table::{Chance, Seat, SeatSet, Seed, Viewer};

use super::post::{Line, Post};
use super::{Change, Dealer, StoredRoom};
use crate::{AnyRoom, Denial, Entry, Notice, PlayerId, Presence, Progress, RoomState, Stats};

/// In bytes. A longer one would not fit in an update, and stays on the server.
const LONGEST_RECORD: usize = crate::MAX_UPDATE / 2;
const POINTS_FOR_WINNING: i32 = 3;
const POINTS_FOR_QUITTING: i32 = -1;

#[derive(Clone, Copy)]
pub(super) enum Contact {
    On(Line),
    LostAt(Duration),
}

pub(super) struct HostedRoom {
    pub(super) kept: StoredRoom,
    /// `kept`, as it was last stored.
    stored: Option<StoredRoom>,
    /// Every member who has not gone.
    pub(super) contacts: BTreeMap<PlayerId, Contact>,
    pub(super) spectators: BTreeMap<PlayerId, Line>,
    pub(super) game: Option<Box<dyn AnyRoom>>,
    answers: Vec<Entry>,
    /// What everybody makes their record from, once the game is over.
    keepsake: Option<Notice>,
    /// At the first of these times, the game had lasted for the second.
    clock: (Duration, Duration),
    /// It has been brought back from the store and nobody has returned yet, so its clocks stand still.
    pub(super) asleep: bool,
    /// Its view has changed in some way that `kept` has not.
    pub(super) changed: bool,
    pub(super) founder: Option<IpAddr>,
    /// The deadline under which the hall has it filed.
    pub(super) filed: Option<Duration>,
}

impl HostedRoom {
    pub(super) fn new(kept: StoredRoom, founder: Option<IpAddr>) -> Self {
        let (contacts, spectators) = Default::default();
        Self {
            kept,
            stored: None,
            contacts,
            spectators,
            game: None,
            answers: Vec::new(),
            keepsake: None,
            clock: Default::default(),
            asleep: false,
            changed: false,
            founder,
            filed: None,
        }
    }

    /// Brings a room back with everybody away. `None` if its game no longer plays as it was stored.
    pub(super) fn restore(
        kept: StoredRoom,
        answers: &[Entry],
        dealer: &mut dyn Dealer,
        now: Duration,
    ) -> Option<Self> {
        let mut room = Self {
            stored: Some(kept.clone()),
            asleep: true,
            answers: answers.to_vec(),
            clock: (now, answers.last().map_or(Duration::ZERO, |last| last.at)),
            ..Self::new(kept, None)
        };
        room.contacts = room.members().map(|member| (member.player.clone(), Contact::LostAt(now))).collect();
        if let Some(seed) = room.seed() {
            let seated = || room.kept.members.iter().filter_map(|member| Some((member.seat?, member.gone)));
            let mut game = dealer.deal(
                &room.kept.options,
                room.kept.pinned.as_deref(),
                seed.into(),
                seated().map(|(seat, _)| seat).collect(),
                now,
            )?;
            seated().for_each(|(seat, gone)| {
                game.set_presence(seat, if gone { Presence::Gone } else { Presence::Away }, now)
            });
            room.game = Some(answers.iter().all(|entry| game.replay(entry, now)).then_some(game)?);
        }
        Some(room)
    }

    pub(super) fn seed(&self) -> Option<[u8; 32]> {
        hex::decode(self.kept.seed.as_ref()?).ok()?.try_into().ok()
    }

    /// The one place where the state changes.
    pub(super) fn change_to(&mut self, next: RoomState) -> Result<(), Denial> {
        self.kept.state.may_become(next).then(|| self.kept.state = next).ok_or(Denial::NotNow)
    }

    /// Sends somebody the room and its game afresh. What was waiting for the others must have gone out already.
    pub(super) fn welcome(&mut self, player: &PlayerId, post: &mut Post, now: Duration) {
        let Some(line) = self.line_of(player) else { return };
        let member = self.member(player).map(|member| (member.id, member.seat));
        post.tell(line, Notice::Room(self.view(member.map(|(id, _)| id))));
        if let Some(game) = &mut self.game {
            game.set_watched(!self.spectators.is_empty());
            post.tell(
                line,
                Notice::Table(
                    game.welcome(
                        member.and_then(|(_, seat)| seat).map_or(Viewer::Spectator, Viewer::Seat),
                        now,
                    ),
                ),
            );
        }
        self.keepsake.iter().for_each(|keepsake| post.tell(line, keepsake.clone()));
    }

    pub(super) fn start(
        &mut self,
        dealer: &mut dyn Dealer,
        seed: [u8; 32],
        post: &mut Post,
        now: Duration,
    ) -> Result<(), Denial> {
        let mut seats: Vec<Seat> = SeatSet::table(self.kept.options.seats).iter().collect();
        Chance::new(Seed::from(seed).derive(u64::from(u32::MAX))).shuffle(&mut seats);
        seats.truncate(self.kept.members.len());
        let pinned = dealer.pin(&self.kept.options);
        let game = dealer
            .deal(&self.kept.options, pinned.as_deref(), seed.into(), seats.iter().copied().collect(), now)
            .ok_or(Denial::BadOptions)?;
        self.change_to(RoomState::Dealing)?;
        self.asleep = false;
        (self.clock, self.kept.pinned) = ((now, Duration::ZERO), pinned.map(Into::into));
        self.kept
            .members
            .iter_mut()
            .zip(seats)
            .for_each(|(member, seat)| (member.seat, member.ready) = (Some(seat), false));
        (self.kept.seed, self.kept.round, self.game) =
            (Some(hex::encode(seed)), self.kept.round.saturating_add(1), Some(game));
        self.spectators
            .keys()
            .cloned()
            .collect::<Vec<_>>()
            .iter()
            .for_each(|spectator| self.welcome(spectator, post, now));
        Ok(())
    }

    /// Clears the finished game away.
    pub(super) fn reopen(&mut self, post: &mut Post) -> Result<(), Denial> {
        self.change_to(RoomState::Waiting)?;
        self.kept.members.retain(|member| !member.gone);
        self.kept.members.iter_mut().for_each(|member| (member.seat, member.conceded) = (None, false));
        (self.kept.seed, self.kept.pinned, self.game, self.answers, self.keepsake) = Default::default();
        post.changes.push(Change::ClearAnswers(self.kept.code));
        Ok(())
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        let game = self.game.as_ref().filter(|_| !self.asleep).and_then(|game| game.deadline());
        self.expiries().map(|(at, _)| at).chain(game).min()
    }

    /// Lets the game play what is due, follows it with the room's state, and posts all that has changed.
    /// Gives the game's failure, if it has failed.
    pub(super) fn settle(
        &mut self,
        dealer: &mut dyn Dealer,
        post: &mut Post,
        now: Duration,
    ) -> Result<(), String> {
        if let Some(game) = self.game.as_mut().filter(|_| !self.asleep) {
            game.set_watched(!self.spectators.is_empty());
            game.tick(now);
            for entry in game.take_journal(self.clock.1 + now.saturating_sub(self.clock.0)) {
                let number = self.answers.len() as u32;
                post.changes.push(Change::AddAnswer { room: self.kept.code, number, entry: entry.clone() });
                self.answers.push(entry);
            }
        }
        let was_over = self.kept.state == RoomState::Settling;
        // A refused change is simply one that is not due.
        match self.game.as_ref().map(|game| game.progress()) {
            None => _ = self.change_to(if self.can_start() { RoomState::Ready } else { RoomState::Waiting }),
            Some(Progress::Dealing) => {}
            Some(Progress::Playing) => _ = self.change_to(RoomState::Playing),
            Some(Progress::Over { winners }) => {
                _ = self.change_to(RoomState::Playing);
                if self.change_to(RoomState::Settling).is_ok() {
                    self.score(winners, post);
                }
            }
            Some(Progress::Failed(why)) => return Err(why),
        }

        if self.stored.as_ref() != Some(&self.kept) {
            post.changes.push(Change::SaveRoom(Box::new(self.kept.clone())));
            (self.stored, self.changed) = (Some(self.kept.clone()), true);
        }
        if std::mem::take(&mut self.changed) {
            self.audience().for_each(|(line, member)| {
                post.tell(line, Notice::Room(self.view(member.map(|member| member.id))))
            });
        }
        if self.game.is_some() && self.kept.pinned.is_some() {
            let parcels = dealer.parcels(Some(&self.kept.options));
            self.audience().for_each(|(line, _)| post.deliver(line, &parcels));
        }
        self.post_table(post);
        if self.kept.state == RoomState::Settling && self.keepsake.is_none() {
            self.close_books(dealer, post, was_over);
        }
        Ok(())
    }

    fn close_books(&mut self, dealer: &mut dyn Dealer, post: &mut Post, is_stored: bool) {
        let (room, round) = (self.kept.code, self.kept.round);
        let text = dealer.record(&self.view(None), self.kept.pinned.as_deref(), &self.answers);
        let keepsake = match &self.kept.pinned {
            Some(_) => {
                Notice::Record(text.clone().filter(|text| text.len() <= LONGEST_RECORD).unwrap_or_default())
            }
            None => Notice::Answers(self.answers.clone()),
        };
        post.changes.extend(text.filter(|_| !is_stored).map(|text| Change::KeepRecord { room, round, text }));
        self.audience().for_each(|(line, _)| post.tell(line, keepsake.clone()));
        self.keepsake = Some(keepsake);
    }

    fn post_table(&mut self, post: &mut Post) {
        let audience: Vec<_> =
            self.audience().map(|(line, member)| (line, member.and_then(|member| member.seat))).collect();
        let Some(game) = &mut self.game else { return };
        let public = game.collect(Viewer::Spectator);
        for (line, seat) in audience {
            let share = seat.map_or_else(|| public.clone(), |seat| game.collect(Viewer::Seat(seat)));
            share.into_iter().for_each(|bytes| post.tell(line, Notice::Table(bytes)));
        }
    }

    fn score(&mut self, winners: SeatSet, post: &mut Post) {
        for member in &mut self.kept.members {
            let Some(seat) = member.seat else { continue };
            let (won, points) = match (member.gone || member.conceded, winners.contains(seat)) {
                (true, _) => (0, POINTS_FOR_QUITTING),
                (false, true) => (1, POINTS_FOR_WINNING),
                (false, false) => (0, 0),
            };
            let Stats { games, wins, points: before } = member.stats;
            member.stats = Stats {
                games: games.saturating_add(1),
                wins: wins.saturating_add(won),
                points: before.saturating_add(points),
            };
            post.changes.push(Change::AddResult {
                player: member.player.clone(),
                name: member.name.clone(),
                gain: Stats { games: 1, wins: won, points },
            });
        }
    }
}
