//! Answering other players: dodges, rescues, Nullify, retrials and optional skills.

use taoyuan_sanguosha::{Cause, Face, Intent, Options, Pick, Picks, Purpose, Role, Test};

use super::{Mind, cards, one};
use crate::worth::{PRECIOUS, SPARE};

impl Mind<'_> {
    /// The cheapest way to come up with the card that is asked for, and its cost.
    fn cheapest_way(&self, options: &Options) -> Option<(Picks, i32)> {
        let way = |first| match first {
            Pick::Card(card) => Some((one(first), self.worth(card))),
            // A real card of the same worth goes first.
            _ => self.start(first).map(|(picks, _, cost)| (picks, cost + 1)),
        };
        options.open().filter_map(way).min_by_key(|&(_, cost)| cost)
    }

    pub(super) fn respond(&self, options: &Options, more: u8) -> Option<Picks> {
        let (picks, cost) = self.cheapest_way(options)?;
        let (me, hp) = (self.me(), self.sight.hp(self.me()));
        let other = self.prompt.to.unwrap_or(me);
        let willing = match self.prompt.hint.purpose {
            Purpose::Heal if other == me => true,
            // A card spent on somebody who dies anyway is wasted, unless the game hangs on them.
            Purpose::Heal => {
                self.stance.to(other) > 40
                    && (self.holding(Purpose::Heal) >= more.into()
                        || self.sight.role(other) == Some(Role::Lord))
            }
            Purpose::Assist => cost <= 1 || self.stance.likes(other) && cost < PRECIOUS,
            Purpose::Attack => {
                self.joy_of_hurting(other) > if self.prompt.from == Some(me) { 0 } else { -20 }
                    && cost < PRECIOUS
            }
            _ if more > 0 && cost > 1 && self.skilful => options.open().count() > usize::from(more),
            _ => cost < PRECIOUS || hp <= 1,
        };
        willing.then_some(picks)
    }

    pub(super) fn counter(&self, options: &Options, depth: u8) -> Option<Picks> {
        let (Some(Cause::Card(trick)), Some(target)) = (self.prompt.cause, self.prompt.to) else {
            return None;
        };
        let purpose = self.sight.content().kind(trick).purpose;
        let feeling = self.stance.to(target);
        // How much the bot wants the trick stopped.
        let wish = match purpose {
            Purpose::Hinder => feeling * 3 / 2,
            Purpose::Hazard => feeling / 3,
            Purpose::RaidAll | Purpose::ShootAll | Purpose::Duel => {
                -self.joy_of_hurting(target) / if purpose == Purpose::Duel { 1 } else { 3 }
            }
            // Between friends it is there to lift a delayed trick.
            Purpose::Strip | Purpose::Steal
                if self.is_hindered(target)
                    && self.prompt.from.is_some_and(|user| self.stance.to(user) * feeling > 0) =>
            {
                -feeling
            }
            Purpose::HealAll | Purpose::GiveAll => -feeling / 3,
            _ if purpose.intent() == Intent::Helps => -feeling,
            _ => feeling,
        };
        let own = self.prompt.from == Some(self.me());
        let worthwhile = if depth.is_multiple_of(2) { wish > 55 && !own } else { wish < -45 };
        self.cheapest_way(options).filter(|_| worthwhile).map(|(picks, _)| picks)
    }

    pub(super) fn invoke(&self, options: &Options) -> Option<Picks> {
        if self.prompt.cause.is_none() {
            return options.open().find(|&pick| matches!(pick, Pick::Skill(skill) if self.is_worthwhile(self.sight.content().skill(skill).hint.purpose))).map(one);
        }
        self.is_worthwhile(self.prompt.hint.purpose).then(Picks::new)
    }

    fn is_worthwhile(&self, purpose: Purpose) -> bool {
        let other = self.prompt.to;
        match (purpose, purpose.intent()) {
            (Purpose::Empower, _) => {
                self.skilful
                    && self.reaches_an_enemy()
                    && self.holding(Purpose::Attack) + self.holding(Purpose::Duel) > 0
            }
            // Cards in place of damage: good against a friend, or an enemy with HP to spare.
            (Purpose::Strip, _) => other.is_some_and(|seat| {
                self.sight.hp(seat) > 2 && self.sight.hand_size(seat) >= 2 && !self.stance.likes(seat)
            }),
            (_, Intent::Harms) => other.is_some_and(|seat| !self.stance.likes(seat)),
            (_, Intent::Helps) => other.is_none_or(|seat| self.stance.likes(seat)),
            (_, Intent::Neutral) => true,
        }
    }

    pub(super) fn select(&self, options: Options) -> Option<Picks> {
        let purpose = self.prompt.hint.purpose;
        let (picks, options, cost) = self.pay(Picks::new(), options)?;
        let (picks, merit) = self.aim(purpose, picks, options)?;
        let worthwhile = match purpose {
            _ if !self.prompt.may_pass => true,
            Purpose::Toll => {
                cost < if self.sight.hp(self.me()) <= 1 {
                    i32::MAX
                } else {
                    picks.len() as i32 * (SPARE + 15)
                }
            }
            _ if !self.skilful => false,
            // It stands in for drawing two, so it needs two victims.
            Purpose::Steal => picks.len() > 1 && merit > 30,
            Purpose::Redirect => merit > 0 && (cost < PRECIOUS || self.sight.hp(self.me()) <= 1),
            _ => merit + self.prompt.to.map_or(0, |seat| self.joy_of_hurting(seat)) > cost,
        };
        worthwhile.then_some(picks)
    }

    pub(super) fn retrial(&self, options: &Options, card: Face, test: Test) -> Option<Picks> {
        let judged = self
            .prompt
            .to
            .filter(|&seat| self.skilful && (self.stance.likes(seat) || self.stance.dislikes(seat)))?;
        let wanted = |face| test.favours(face) == self.stance.likes(judged);
        let replacement = cards(options)
            .filter(|&card| wanted(self.face(card)) && self.worth(card) < PRECIOUS)
            .min_by_key(|&card| self.worth(card))?;
        (!wanted(card)).then(|| one(Pick::Card(replacement)))
    }
}
