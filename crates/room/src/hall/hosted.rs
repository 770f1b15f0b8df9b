//! One room of a hall: its members, its spectators and its state.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use taoyuan_table::{Chance, Seat, SeatSet, Seed, Viewer};

use super::post::{Line, Post};
use super::store::Member;
use super::{Change, Dealer, StoredRoom};
use crate::protocol::hash;
use crate::{
    AnyRoom, Deal, Denial, Entry, Listing, MemberId, MemberView, Notice, PlayerId, Presence, Progress,
    RoomState, RoomView, Stats,
};

/// How long a place is kept between games for somebody whose connection has dropped.
const PLACE_KEPT: Duration = Duration::from_secs(120);
/// How long a game is kept with none of its players there.
const GAME_KEPT: Duration = Duration::from_hours(1);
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
    pub(super) record: StoredRoom,
    /// The record as it was last stored.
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
    asleep: bool,
    /// Its view has changed in some way that its record has not.
    pub(super) changed: bool,
    pub(super) founder: Option<IpAddr>,
    /// The deadline under which the hall has it filed.
    pub(super) filed: Option<Duration>,
}

impl HostedRoom {
    pub(super) fn new(record: StoredRoom, founder: Option<IpAddr>) -> Self {
        let (contacts, spectators) = Default::default();
        Self {
            record,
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
        record: StoredRoom,
        answers: &[Entry],
        dealer: &mut dyn Dealer,
        now: Duration,
    ) -> Option<Self> {
        let mut room = Self {
            stored: Some(record.clone()),
            asleep: true,
            answers: answers.to_vec(),
            clock: (now, answers.last().map_or(Duration::ZERO, |last| last.at)),
            ..Self::new(record, None)
        };
        room.contacts = room.members().map(|member| (member.player.clone(), Contact::LostAt(now))).collect();
        if let Some(seed) = room.seed() {
            let seated = || room.record.members.iter().filter_map(|member| Some((member.seat?, member.gone)));
            let mut game = dealer.deal(
                &room.record.options,
                room.record.pinned.as_deref(),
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

    pub(super) fn members(&self) -> impl Iterator<Item = &Member> {
        self.record.members.iter().filter(|member| !member.gone)
    }

    pub(super) fn member(&mut self, player: &PlayerId) -> Option<&mut Member> {
        self.record.members.iter_mut().find(|member| !member.gone && member.player == *player)
    }

    pub(super) fn is_owner(&self, player: &PlayerId) -> bool {
        self.members().next().is_some_and(|owner| owner.player == *player)
    }

    pub(super) fn line_of(&self, player: &PlayerId) -> Option<Line> {
        match self.contacts.get(player) {
            Some(&Contact::On(line)) => Some(line),
            _ => self.spectators.get(player).copied(),
        }
    }

    /// Everybody who is connected, with the member that they are.
    pub(super) fn audience(&self) -> impl Iterator<Item = (Line, Option<&Member>)> {
        let members = self.members().filter_map(|member| Some((self.line_of(&member.player)?, Some(member))));
        members.chain(self.spectators.values().map(|&line| (line, None)))
    }

    fn seed(&self) -> Option<[u8; 32]> {
        hex::decode(self.record.seed.as_ref()?).ok()?.try_into().ok()
    }

    /// The one place where the state changes.
    pub(super) fn change_to(&mut self, next: RoomState) -> Result<(), Denial> {
        self.record.state.may_become(next).then(|| self.record.state = next).ok_or(Denial::NotNow)
    }

    pub(super) fn add_member(&mut self, player: PlayerId, name: &str, stats: Stats, line: Line) {
        let names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
        let name = names
            .take(Seat::LIMIT + 1)
            .find(|name| self.record.members.iter().all(|member| member.name != *name))
            .unwrap_or_default();
        self.record.last_member = MemberId(self.record.last_member.0.wrapping_add(1));
        self.contacts.insert(player.clone(), Contact::On(line));
        self.record.members.push(Member {
            id: self.record.last_member,
            player,
            name,
            stats,
            ready: false,
            seat: None,
            gone: false,
            conceded: false,
        });
    }

    /// Takes a member or a spectator out. In mid-game a bot plays on in a member's seat.
    pub(super) fn remove(&mut self, player: &PlayerId, now: Duration) {
        self.changed |= self.spectators.remove(player).is_some();
        self.contacts.remove(player);
        self.set_presence(player, Presence::Gone, now);
        self.member(player).into_iter().for_each(|member| member.gone = true);
        if self.game.is_none() {
            self.record.members.retain(|member| !member.gone);
        }
    }

    pub(super) fn set_contact(&mut self, player: &PlayerId, contact: Contact, now: Duration) {
        let Some(known) = self.contacts.get_mut(player) else { return };
        (*known, self.changed) = (contact, true);
        self.set_presence(
            player,
            if matches!(contact, Contact::On(_)) { Presence::Here } else { Presence::Away },
            now,
        );
        if std::mem::take(&mut self.asleep) {
            self.game.iter_mut().for_each(|game| game.restart_clocks(now));
        }
    }

    fn set_presence(&mut self, player: &PlayerId, presence: Presence, now: Duration) {
        if let (Some(seat), Some(game)) = (self.member(player).and_then(|member| member.seat), &mut self.game)
        {
            game.set_presence(seat, presence, now);
        }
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
        let mut seats: Vec<Seat> = SeatSet::table(self.record.options.seats).iter().collect();
        Chance::new(Seed::from(seed).derive(u64::from(u32::MAX))).shuffle(&mut seats);
        seats.truncate(self.record.members.len());
        let pinned = dealer.pin(&self.record.options);
        let game = dealer
            .deal(&self.record.options, pinned.as_deref(), seed.into(), seats.iter().copied().collect(), now)
            .ok_or(Denial::BadOptions)?;
        self.change_to(RoomState::Dealing)?;
        (self.clock, self.record.pinned) = ((now, Duration::ZERO), pinned.map(Into::into));
        self.record
            .members
            .iter_mut()
            .zip(seats)
            .for_each(|(member, seat)| (member.seat, member.ready) = (Some(seat), false));
        (self.record.seed, self.record.round, self.game) =
            (Some(hex::encode(seed)), self.record.round.saturating_add(1), Some(game));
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
        self.record.members.retain(|member| !member.gone);
        self.record.members.iter_mut().for_each(|member| (member.seat, member.conceded) = (None, false));
        (self.record.seed, self.record.pinned, self.game, self.answers, self.keepsake) = Default::default();
        post.changes.push(Change::ClearAnswers(self.record.code));
        Ok(())
    }

    /// Members whose place has been kept for as long as it can be.
    pub(super) fn expiries(&self) -> impl Iterator<Item = (Duration, &PlayerId)> {
        let lost = self.contacts.iter().filter_map(|(player, contact)| {
            if let Contact::LostAt(at) = contact { Some((*at, player)) } else { None }
        });
        // In mid-game nobody loses their place, unless everybody has been away for long.
        let last =
            lost.clone().map(|(at, _)| at).max().filter(|_| lost.clone().count() == self.contacts.len());
        let in_play = self.record.state.is_in_play();
        lost.filter_map(move |(at, player)| {
            Some((if in_play { last? + GAME_KEPT } else { at + PLACE_KEPT }, player))
        })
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
                post.changes.push(Change::AddAnswer { room: self.record.code, number, entry: entry.clone() });
                self.answers.push(entry);
            }
        }
        let was_over = self.record.state == RoomState::Settling;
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

        if self.stored.as_ref() != Some(&self.record) {
            post.changes.push(Change::SaveRoom(Box::new(self.record.clone())));
            (self.stored, self.changed) = (Some(self.record.clone()), true);
        }
        if std::mem::take(&mut self.changed) {
            self.audience().for_each(|(line, member)| {
                post.tell(line, Notice::Room(self.view(member.map(|member| member.id))))
            });
        }
        if self.game.is_some() && self.record.pinned.is_some() {
            let parcels = dealer.parcels(Some(&self.record.options));
            self.audience().for_each(|(line, _)| post.deliver(line, &parcels));
        }
        self.post_table(post);
        if self.record.state == RoomState::Settling && self.keepsake.is_none() {
            self.close_books(dealer, post, was_over);
        }
        Ok(())
    }

    fn close_books(&mut self, dealer: &mut dyn Dealer, post: &mut Post, is_stored: bool) {
        let (room, round) = (self.record.code, self.record.round);
        let text = dealer.record(&self.view(None), self.record.pinned.as_deref(), &self.answers);
        let keepsake = match &self.record.pinned {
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

    /// The owner's readiness is their pressing Start.
    fn can_start(&self) -> bool {
        let enough =
            self.record.options.bots.is_some() || self.record.members.len() == self.record.options.seats;
        enough
            && self.members().skip(1).all(|member| member.ready)
            && self.members().all(|member| self.line_of(&member.player).is_some())
    }

    fn score(&mut self, winners: SeatSet, post: &mut Post) {
        for member in &mut self.record.members {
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

    fn view(&self, you: Option<MemberId>) -> Box<RoomView> {
        let record = &self.record;
        let member = |member: &Member| MemberView {
            id: member.id,
            name: member.name.clone(),
            stats: member.stats,
            owner: !member.gone && self.is_owner(&member.player),
            ready: member.ready,
            connected: !member.gone && self.line_of(&member.player).is_some(),
            seat: member.seat,
        };
        Box::new(RoomView {
            code: record.code,
            state: record.state,
            options: record.options.clone(),
            locked: record.password.is_some(),
            members: record.members.iter().map(member).collect(),
            you,
            spectators: self.spectators.len(),
            deal: self.seed().map(|seed| Deal {
                round: record.round,
                hash: hash(&[&seed]),
                seed: (record.state == RoomState::Settling).then_some(seed),
            }),
        })
    }

    pub(super) fn listing(&self) -> Listing {
        let record = &self.record;
        let owner = self.members().next().map(|owner| owner.name.clone()).unwrap_or_default();
        Listing {
            code: record.code,
            owner,
            mode: record.options.mode.clone(),
            state: record.state,
            people: self.members().count(),
            seats: record.options.seats,
            locked: record.password.is_some(),
        }
    }
}
