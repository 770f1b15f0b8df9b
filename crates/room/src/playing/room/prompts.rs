//! Who is put each open prompt, and when the room answers it for them.

use std::time::Duration;

use taoyuan_game::{Hosted, Seat, SeatSet, Status, Wait, WaitKind};

use super::Room;
use crate::playing::chair::{Clock, Plan};
use crate::playing::{Message, Offer};

impl<G: Hosted> Room<G> {
    /// The seat of whoever answers for this one: its own, or that of a person who commands it.
    pub(super) fn driver(&self, seat: Seat) -> Seat {
        let has_person =
            |seat: Seat| self.chairs.get(seat.index()).is_some_and(|chair| chair.person.is_some());
        self.game
            .commander_of(seat)
            .filter(|&commander| !has_person(seat) && has_person(commander))
            .unwrap_or(seat)
    }

    pub(super) fn is_a_bots(&self, seat: Seat) -> bool {
        self.chairs[self.driver(seat).index()].person.is_none()
    }

    pub(super) fn open_prompts(&mut self, now: Duration) {
        if let Status::Failed(why) = self.game.status() {
            self.fail(why);
        }
        let clock = |wait: Wait| Clock { kind: wait.kind, opened: now, hurried: self.hurried };
        self.open = self.game.wait().map(|wait| (wait, clock(wait)));
        let wait = self.open.map(|(wait, _)| wait);
        self.lull =
            wait.filter(|wait| wait.kind == WaitKind::Lull).map_or(Duration::ZERO, |wait| self.pause(wait));
        let public = wait.filter(|wait| !matches!(wait.kind, WaitKind::Secret | WaitKind::Lull));
        let asked: SeatSet =
            public.iter().flat_map(|wait| wait.seats.iter()).map(|seat| self.driver(seat)).collect();
        let has_company = self.has_company();
        for (seat, chair) in self.game.seats().iter().zip(&mut self.chairs) {
            let Some(person) = &mut chair.person else { continue };
            let veiled = public.filter(|_| has_company && asked.contains(seat));
            person.veil = veiled.map(|wait| person.habit.imitate(wait.kind, &mut self.chance));
        }
        self.pondering = self.slow_bots().iter().map(|seat| (seat, now)).collect();
        self.replan();
        self.tell_waiting(now);
    }

    /// The seats whose bots answer the open prompt by a thought.
    pub(super) fn slow_bots(&self) -> SeatSet {
        let is_public =
            self.open.is_some_and(|(wait, _)| !matches!(wait.kind, WaitKind::Secret | WaitKind::Lull));
        let thinks = |&seat: &Seat| {
            !self.hurried
                && is_public
                && self.driver(seat) == seat
                && self.chairs[seat.index()].bot.is_slow()
                && self.game.forced_answer(seat).is_none()
        };
        self.game.unanswered().iter().filter(thinks).collect()
    }

    /// Settles what happens to each open prompt.
    pub(super) fn replan(&mut self) {
        self.plans.clear();
        let Some((_, clock)) = self.open else { return };
        for seat in self.game.unanswered().iter() {
            let can_only_pass = || self.game.forced_answer(seat).is_some();
            let plan = match clock.kind {
                WaitKind::Secret => self.plan_secret(seat, clock),
                WaitKind::Lull => Plan::unasked(clock.opened + self.lull),
                _ => self.chairs[self.driver(seat).index()].plan(clock, self.pace, can_only_pass),
            };
            self.plans.push((seat, plan));
            if !plan.asks {
                self.withdraw_prompt(seat);
            }
        }
        self.send_prompts();
    }

    /// A person has one prompt at a time. Of several, those with a choice come first.
    pub(super) fn send_prompts(&mut self) {
        let mut due: Vec<(Seat, Plan)> = self.plans.iter().copied().filter(|(_, plan)| plan.asks).collect();
        due.sort_by_key(|(_, plan)| !plan.times_out);
        for (seat, _) in due {
            let driver = self.driver(seat);
            if let Some(person) = self.person(driver).filter(|person| person.prompted.is_none()) {
                person.prompted = Some(seat);
                self.confide(driver);
                self.tell(driver, Message::Prompt(Offer::of(&self.game, seat)));
            }
        }
    }

    pub(super) fn withdraw_prompt(&mut self, seat: Seat) {
        let driver = self.driver(seat);
        if self.person(driver).is_some_and(|person| person.prompted.take_if(|each| *each == seat).is_some()) {
            self.tell(driver, Message::Prompt(None));
        }
    }
}
