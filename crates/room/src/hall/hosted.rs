//! One room of a hall, and the life of its game: dealing, following and clearing it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::{Chance, Seat, SeatSet, Seed, Viewer};

use super::game::{Finished, Order, Outcome, Runner, Tempo};
use super::kept::Kept;
use super::membership::{Contact, Spectator};
use super::post::{Line, Output, Post, Report};
use super::store::Member;
use super::{Change, Dealer, Source, StoredGame, StoredRoom, Terms};
use crate::{Denial, Habit, Notice, PlayerId, Presence, Progress, RoomState};

pub(super) struct HostedRoom {
    pub(super) kept: Kept,
    /// Every member who has not gone.
    pub(super) contacts: BTreeMap<PlayerId, Contact>,
    pub(super) spectators: BTreeMap<PlayerId, Spectator>,
    pub(super) game: Option<Runner>,
    /// What everybody makes their record from, once the game is over.
    pub(super) keepsake: Option<Notice>,
    /// From the members' earlier games here.
    pub(super) habits: BTreeMap<PlayerId, Habit>,
    /// Nobody has been there since the last player dropped, or since it came from the store.
    pub(super) asleep: bool,
    /// Its game has gone back to the start of its turn, and these members have yet to be told.
    rewound_for: Vec<PlayerId>,
    /// Its view has changed in some way that `kept` has not.
    pub(super) changed: bool,
    /// Its members have yet to hear of a change in somebody's ping.
    pub(super) pings_changed: bool,
    /// The lines whose requests to the game were nonsense.
    pub(super) offenders: Vec<Line>,
    /// Records for players who are not in the room.
    pub(super) parting_gifts: Vec<(PlayerId, Notice)>,
    pub(super) founder: Option<Source>,
    /// The deadline under which the hall has it filed.
    pub(super) filed: Option<Duration>,
}

impl HostedRoom {
    pub(super) fn new(kept: StoredRoom, founder: Option<Source>) -> Box<Self> {
        let (contacts, spectators, habits, rewound_for, offenders, parting_gifts) = Default::default();
        Box::new(Self {
            kept: Kept::new(kept),
            contacts,
            spectators,
            game: None,
            keepsake: None,
            habits,
            asleep: false,
            rewound_for,
            changed: false,
            pings_changed: false,
            offenders,
            parting_gifts,
            founder,
            filed: None,
        })
    }

    /// Brings a room back with everybody away.
    pub(super) fn restore(kept: StoredRoom, stored: StoredGame, now: Duration) -> Box<Self> {
        let mut room = Self::new(kept, None);
        (_, room.asleep) = (room.kept.take_change(), true);
        room.contacts = room.members().map(|member| (member.player.clone(), Contact::LostAt(now))).collect();
        room.game = room.terms().map(|terms| Runner::new(room.kept.code, terms, Some(stored)));
        for member in &room.kept.members {
            let (Some(seat), Some(game)) = (member.seat, &mut room.game) else { continue };
            game.order(Order::Presence(seat, if member.gone { Presence::Gone } else { Presence::Away }));
            if member.delegated {
                game.order(Order::Delegate(seat));
            }
        }
        room
    }

    fn terms(&self) -> Option<Terms> {
        let StoredRoom { options, pinned, position, .. } = self.kept.clone();
        Some(Terms { options, pinned, seed: self.kept.seed()?, position, people: self.kept.people() })
    }

    /// The one place where the state changes.
    pub(super) fn change_to(&mut self, next: RoomState) -> Result<(), Denial> {
        self.kept.state.may_become(next).then(|| self.kept.state = next).ok_or(Denial::NotNow)
    }

    pub(super) fn order(&mut self, order: Order) {
        if let Some(game) = &mut self.game {
            game.order(order);
        }
    }

    /// Sends somebody the room and its game afresh.
    pub(super) fn welcome(&mut self, player: &PlayerId, post: &mut Post) {
        let Some(line) = self.line_of(player) else { return };
        let member = self.member(player).map(|member| (member.id, member.seat));
        post.tell(line, Notice::Room(self.view(member.map(|(id, _)| id))));
        post.tell(line, self.pings());
        let seat = member.and_then(|(_, seat)| seat);
        self.order(Order::Welcome(line, seat.map_or(Viewer::Spectator, Viewer::Seat)));
    }

    pub(super) fn start(&mut self, dealer: &dyn Dealer, seed: [u8; 32]) -> Result<(), Denial> {
        self.change_to(RoomState::Dealing)?;
        let chosen: SeatSet = self.kept.members.iter().filter_map(|member| member.choice).collect();
        let mut free: Vec<Seat> =
            SeatSet::table(self.kept.options.seats).iter().filter(|&seat| !chosen.contains(seat)).collect();
        Chance::new(Seed::from(seed).derive(u64::from(u32::MAX))).shuffle(&mut free);
        let first = dealer.first_seats(&self.kept.options);
        free.sort_by_key(|&seat| !first.contains(seat));
        let mut free = free.into_iter();
        for member in &mut self.kept.members {
            (member.seat, member.ready) = (member.choice.or_else(|| free.next()), false);
        }
        self.kept.pinned = dealer.pin(&self.kept.options).map(Into::into);
        (self.kept.seed, self.kept.round) = (Some(hex::encode(seed)), self.kept.round.saturating_add(1));

        let mut game = Runner::new(self.kept.code, self.terms().ok_or(Denial::NotNow)?, None);
        for (line, member) in self.audience() {
            let seat = member.and_then(|member| member.seat);
            let habit = member.and_then(|member| self.habits.get(&member.player)).cloned();
            seat.zip(habit).into_iter().for_each(|(seat, habit)| game.order(Order::Habit(seat, habit)));
            game.order(Order::Welcome(line, seat.map_or(Viewer::Spectator, Viewer::Seat)));
        }
        (self.game, self.asleep) = (Some(game), false);
        Ok(())
    }

    /// Clears the finished game away.
    pub(super) fn reopen(&mut self, post: &mut Post) -> Result<(), Denial> {
        self.change_to(RoomState::Waiting)?;
        self.kept.members.retain(|member| !member.gone);
        for member in &mut self.kept.members {
            (member.seat, member.conceded, member.delegated) = Default::default();
        }
        self.habits.retain(|player, _| self.contacts.contains_key(player));
        (self.kept.seed, self.kept.pinned, self.kept.position) = Default::default();
        (self.game, self.keepsake, self.rewound_for) = Default::default();
        post.changes.push(Change::ClearAnswers(self.kept.code));
        Ok(())
    }

    fn tempo(&self) -> Tempo {
        match (self.contacts.is_empty(), self.spectators.is_empty()) {
            (true, true) => Tempo::Hurried,
            (false, _) if self.asleep => Tempo::Asleep,
            _ => Tempo::Normal,
        }
    }

    /// Whether anybody is in it, or its game has yet to be played out.
    pub(super) fn is_needed(&self) -> bool {
        !self.contacts.is_empty() || !self.spectators.is_empty() || self.kept.state.is_in_play()
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        let game = self.game.as_ref().and_then(|game| game.deadline(self.tempo()));
        self.expiries().map(|(at, _)| at).chain(game).min()
    }

    /// Lets the game play what is due, here if that is quick and otherwise elsewhere, and posts all that has changed.
    /// Gives the game's failure, if it has failed.
    pub(super) fn settle(
        &mut self,
        dealer: &Arc<dyn Dealer>,
        post: &mut Post,
        now: Duration,
    ) -> Result<(), String> {
        let (tempo, is_needed) = (self.tempo(), self.is_needed());
        match self.game.as_mut().filter(|_| is_needed).and_then(|game| game.job(dealer, tempo, now)) {
            Some((job, true)) => self.follow(job.run(), &**dealer, post, now)?,
            Some((job, false)) => post.ready.push(Output::Work(job)),
            None => {}
        }
        if self.game.is_none() {
            // A refused change is simply one that is not due.
            _ = self.change_to(if self.can_start() { RoomState::Ready } else { RoomState::Waiting });
        }
        self.publish(post);
        if !self.kept.state.is_in_play() {
            self.post_pings(post);
        }
        Ok(())
    }

    /// Stores what a job has done, follows it with the room's state, and sends its messages.
    pub(super) fn follow(
        &mut self,
        finished: Finished,
        dealer: &dyn Dealer,
        post: &mut Post,
        now: Duration,
    ) -> Result<(), String> {
        let Some(game) = self.game.as_mut().filter(|game| game.awaits(&finished)) else { return Ok(()) };
        let (outcome, progress) = game.take_back(finished, now)?;
        let was_over = self.kept.state == RoomState::Settling;
        if was_over && outcome.rewound.is_some() {
            // Its result has been scored and its record kept, so there is nothing to play again.
            return self.reopen(post).map_err(|_| "it cannot be reopened".to_owned());
        }
        if matches!(progress, Progress::Over { .. }) && self.keepsake.is_none() && outcome.ending.is_none() {
            let order = Order::Record(self.final_view());
            if let Some(game) = &mut self.game {
                game.withhold(outcome, order);
            }
            return Ok(());
        }

        let Outcome { rewound, answers, bookmark, mail, offenders, delegated, ending } = *outcome;
        let room = self.kept.code;
        rewound.into_iter().for_each(|terms| self.rewind(terms, post));
        post.changes.extend(answers.into_iter().map(|(number, entry)| Change::AddAnswer {
            room,
            number,
            entry,
        }));
        post.changes.extend(bookmark.map(|bookmark| Change::MoveBookmark(room, bookmark)));
        let is_delegated = |member: &Member| member.seat.is_some_and(|seat| delegated.contains(seat));
        if self.kept.members.iter().any(|member| member.delegated != is_delegated(member)) {
            self.kept.members.iter_mut().for_each(|member| member.delegated = is_delegated(member));
        }
        if progress != Progress::Dealing {
            _ = self.change_to(RoomState::Playing);
        }
        let is_ending = ending.is_some();
        if let (Some(ending), Progress::Over { winners }) = (ending, progress) {
            self.close_books(ending, winners, post);
        }
        self.publish(post);
        if self.kept.pinned.is_some() {
            let parcels = dealer.parcels(Some(&self.kept.options));
            self.audience().for_each(|(line, _)| post.deliver(line, &parcels));
        }
        if !mail.is_empty() {
            self.post_pings(post);
        }
        self.post_mail(mail, is_ending, post);
        self.offenders.extend(offenders);
        Ok(())
    }

    fn rewind(&mut self, terms: Terms, post: &mut Post) {
        let (room, why) = (self.kept.code, "today's rules no longer give its game".to_owned());
        post.changes.extend([Change::SetAside { room, why, closed: false }, Change::ClearAnswers(room)]);
        post.report(Report::Rewound(room));
        (self.kept.pinned, self.kept.position) = (terms.pinned, terms.position);
        self.rewound_for = self.contacts.keys().cloned().collect();
        // A position does not say who has given up.
        let conceded =
            self.kept.members.iter().filter(|member| member.conceded).filter_map(|member| member.seat);
        Vec::from_iter(conceded).into_iter().for_each(|seat| self.order(Order::Concede(seat)));
    }

    fn post_mail(&mut self, mail: Vec<(Line, Notice)>, is_ending: bool, post: &mut Post) {
        let mut rewound_for = std::mem::take(&mut self.rewound_for);
        rewound_for.retain(|player| {
            self.line_of(player).inspect(|&line| post.tell(line, Notice::Rewound)).is_none()
        });
        self.rewound_for = rewound_for;

        let present: Vec<Line> = self.audience().map(|(line, _)| line).collect();
        let mut shown = Vec::new();
        for (line, notice) in mail {
            match notice {
                Notice::Play(_) if !present.contains(&line) => continue,
                Notice::Play(_) if self.keepsake.is_some() => shown.push(line),
                _ => {}
            }
            post.tell(line, notice);
        }
        // It follows the end of the game, and the snapshot of whoever comes after that.
        let wants_it = |line: &&Line| is_ending || shown.contains(line);
        for (&line, keepsake) in present.iter().filter(wants_it).zip(self.keepsake.iter().cycle()) {
            post.tell(line, keepsake.clone());
        }
    }

    /// Stores the room and shows it to everybody, if it has changed.
    fn publish(&mut self, post: &mut Post) {
        if let Some(room) = self.kept.take_change() {
            post.changes.push(Change::SaveRoom(Box::new(room)));
            self.changed = true;
        }
        if std::mem::take(&mut self.changed) {
            self.audience().for_each(|(line, member)| {
                post.tell(line, Notice::Room(self.view(member.map(|member| member.id))))
            });
        }
    }
}
