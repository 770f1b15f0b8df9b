//! Secret questions. Whoever is not asked one is sent the very messages that they would be sent if there were none.

use std::time::Duration;

use taoyuan_game::{Events, Hosted, Seat, Switch, Viewer, Wait, WaitKind};

use super::Room;
use super::telling::share;
use crate::playing::chair::{Clock, Plan};
use crate::playing::{Habit, Message, Presence};

/// What the table has not been told while secret questions are being settled.
pub(super) struct Withheld<G: Hosted> {
    /// The game as the table knows it.
    pub(super) before: G,
    pub(super) events: Vec<G::Event>,
}

impl<G: Hosted> Room<G> {
    /// The seat that has a secret question open.
    pub(super) fn confidant(&self) -> Option<Seat> {
        self.game.wait().filter(|wait| wait.kind == WaitKind::Secret)?.seats.iter().next()
    }

    fn switches(&self, game: &G, seat: Seat) -> Vec<(Switch, bool)> {
        let Some(person) = &self.chairs[seat.index()].person else { return Vec::new() };
        // With nobody else at the table, waiting tells nothing.
        let is_alone = self.people(|_| true).len() == 1;
        let set = |(switch, starts_armed)| {
            (switch, person.armed.get(&switch).copied().unwrap_or(starts_armed || is_alone))
        };
        game.switches(seat).into_iter().map(set).collect()
    }

    /// An open question stays open, since it was armed when it came.
    pub(super) fn arm(&mut self, seat: Seat, switch: Switch, on: bool) {
        let is_theirs = self.game.switches(seat).iter().any(|&(each, _)| each == switch);
        if let Some(person) = self.person(seat).filter(|_| is_theirs) {
            person.armed.insert(switch, on);
        }
        self.tell_switches(seat);
    }

    /// Only if they have changed.
    pub(super) fn tell_switches(&mut self, seat: Seat) {
        let switches = self.switches(&self.game, seat);
        if let Some(person) = self.person(seat).filter(|person| person.switches != switches) {
            person.switches.clone_from(&switches);
            self.tell(seat, Message::Switches(switches));
        }
    }

    /// Whether this game's secret question is one to trouble the seat's person with.
    fn is_wanted(&self, game: &G, seat: Seat) -> bool {
        let Some(person) = self.chairs[seat.index()].person.as_ref().filter(|it| it.plays()) else {
            return false;
        };
        let (switches, asked) = (self.switches(game, seat), game.switches_asked());
        // A skill that has no switch is always asked about.
        let is_armed = asked.iter().any(|&switch| !switches.contains(&(switch, false)));
        person.presence == Presence::Here
            && (person.prompted.is_some() || is_armed)
            && game.forced_answer(seat).is_none()
    }

    /// A bot answers at once, and an unarmed question is declined at once.
    pub(super) fn plan_secret(&self, seat: Seat, clock: Clock) -> Plan {
        if self.is_wanted(&self.game, seat) {
            self.chairs[seat.index()].plan(clock, self.pace, || false)
        } else {
            Plan::unasked(clock.opened)
        }
    }

    /// No bot reveals a secret that a person is keeping, even when their time has run out.
    pub(super) fn declining_for(&self, seat: Seat) -> Option<G::Answer> {
        self.game
            .declining()
            .filter(|_| self.chairs[seat.index()].person.as_ref().is_some_and(|it| it.plays()))
    }

    /// Brings a person who is asked in secret up to date, ahead of the table.
    pub(super) fn confide(&mut self, seat: Seat) {
        let Some(Withheld { events, .. }) = &self.withheld else { return };
        let Some(person) = &mut self.chairs[seat.index()].person else { return };
        let news =
            share::<G>(&events[std::mem::replace(&mut person.ahead, events.len())..], Viewer::Seat(seat));
        if !news.is_empty() {
            self.tell(seat, Message::Events(news));
        }
    }

    /// How long a lull lasts: as long as a pass of one of the people whom it covers, or if one of them is about to
    /// be asked, no time beyond their own.
    pub(super) fn pause(&mut self, wait: Wait) -> Duration {
        let covered = self.people(|person| person.plays()).intersection(wait.seats);
        if self.pace.timers.is_none()
            || !self.has_company()
            || covered.is_empty()
            || self.leads_to_a_question()
        {
            return Duration::ZERO;
        }
        let seat = self.chance.choose(&Vec::from_iter(covered.iter())).copied();
        let habit =
            seat.and_then(|seat| self.chairs[seat.index()].person.as_ref()).map(|person| &person.habit);
        habit.unwrap_or(&Habit::default()).imitate(WaitKind::Secret, &mut self.chance)
    }

    fn leads_to_a_question(&self) -> bool {
        let mut game = self.game.clone();
        let mut pass = game.unanswered().iter().next().and_then(|seat| game.forced_answer(seat));
        while let (Some(answer), Some(wait), Some(seat)) =
            (&pass, game.wait(), game.unanswered().iter().next())
        {
            if wait.kind == WaitKind::Secret && self.is_wanted(&game, seat) {
                return true;
            }
            let is_taken = game.answer(seat, wait.prompt, answer, &mut Events::for_bots()).is_ok();
            pass = game.declining().filter(|_| is_taken);
        }
        false
    }
}
