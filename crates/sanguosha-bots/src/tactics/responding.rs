//! Answering other players: dodges, rescues, Nullify, retrials and pindian.

use taoyuan_sanguosha::{Cause, Face, Intent, Options, Pick, Picks, Role, Test};

use super::{Mind, Missile, cards, one};
use crate::gists::*;
use crate::worth::{PRECIOUS, is_shared_draw};

impl Mind<'_> {
    /// The cheapest way to come up with the card that is asked for, and its cost.
    pub(super) fn cheapest_way(&self, options: &Options) -> Option<(Picks, i32)> {
        options.open().filter_map(|first| self.way(first)).min_by_key(|&(_, cost)| cost)
    }

    pub(super) fn way(&self, first: Pick) -> Option<(Picks, i32)> {
        match first {
            Pick::Card(card) => Some((one(first), self.worth(card))),
            _ if self.is_bluff(first) => {
                self.claim(first, None).map(|(picks, _, cost)| (picks, cost + PRECIOUS / 4))
            }
            Pick::Skill(skill) if self.would_call_in_vain(skill) => None,
            _ if self.foresees(Some(first)) => {
                self.way_by_forecast(first).map(|(picks, cost)| (picks, cost + 1))
            }
            _ if self.would_betray(first) => {
                self.paid(first).map(|(picks, cost)| (picks, cost + PRECIOUS / 3))
            }
            // A real card of the same worth goes first.
            _ => self.paid(first).map(|(picks, cost)| (picks, cost + 1)),
        }
    }

    pub(super) fn respond(&self, options: &Options, more: u8) -> Option<Picks> {
        let (picks, cost) = self.cheapest_way(options)?;
        let (me, hp) = (self.me(), self.sight.hp(self.me()));
        let other = self.prompt.to.unwrap_or(me);
        // With a target to be picked, the choice is between hurting them and being hurt.
        if self.prompt.purpose.gist() == ATTACK
            && let Some(options) = self.options(&picks).filter(|options| options.unfinished.is_some())
        {
            let (picks, merit) = self.aim(self.prompt.purpose, picks, options)?;
            return (merit > self.joy_of_hurting(me)).then_some(picks);
        }
        let willing = match self.prompt.purpose.gist() {
            DODGE if self.is_an_empty_threat(me) => false,
            _ if self.yields_the_duel() => false,
            HEAL if other == me => true,
            // The last one is kept from anybody but the lord by whoever may soon need it.
            HEAL if self.skilful && self.stance.to(other) < 55 && self.needs_its_last_heal() => false,
            HEAL if self.has_commanders() && !self.is_leader(other) && self.needs_its_last_heal() => false,
            // A card spent on somebody who dies anyway is wasted, unless the game hangs on them.
            HEAL => {
                self.stance.to(other) > if self.skilful { 20 } else { 40 }
                    && (self.holding(HEAL) >= usize::from(more) + usize::from(self.skilful && more > 0)
                        || self.is_leader(other))
            }
            (Asker, Helped, Surely) if cost <= 1 => !self.stance.dislikes(other),
            (Asker, Helped, Surely) => self.stance.likes(other) && cost < PRECIOUS,
            ATTACK
                if self.skilful
                    && self
                        .is_immune(other, self.options(&picks).and_then(|it| self.missile(&picks, &it))) =>
            {
                self.prompt.from != Some(me) && cost < PRECIOUS
            }
            ATTACK => {
                self.joy_of_hurting(other) > if self.prompt.from == Some(me) { 0 } else { -20 }
                    && cost < PRECIOUS
            }
            _ if more > 0 && cost > 1 && self.skilful => options.open().count() > usize::from(more),
            _ => cost < PRECIOUS || hp <= 1,
        };
        willing.then_some(picks)
    }

    pub(super) fn needs_its_last_heal(&self) -> bool {
        let has_frail_ward = self.stance.ward.is_some_and(|lord| self.sight.hp(lord) <= 1);
        self.holding(HEAL) <= 1 && (self.sight.role(self.me()) == Some(Role::Renegade) || has_frail_ward)
    }

    pub(super) fn counter(&self, depth: u8) -> Option<Picks> {
        let (wish, own) = (self.wish_to_stop()?, self.prompt.from == Some(self.me()));
        let worthwhile = if depth.is_multiple_of(2) { wish > 55 && !own } else { wish < -45 };
        self.cheapest_way(&worthwhile.then(|| self.options(&[]))??).map(|(picks, _)| picks)
    }

    /// How much the bot wants the trick that it is asked about stopped.
    pub(super) fn wish_to_stop(&self) -> Option<i32> {
        let (Some(Cause::Card(trick)), Some(target)) = (self.prompt.cause, self.prompt.to) else {
            return None;
        };
        let purpose = self.sight.content().kind(trick).purpose;
        let feeling = self.stance.to(target);
        let is_against_target =
            |user| if feeling > 0 { self.stance.dislikes(user) } else { self.stance.likes(user) };
        Some(match purpose.gist() {
            _ if self.is_an_empty_threat(target) => 0,
            HINDER => feeling * 3 / 2,
            (Target, Hurt, BySuit) if self.skilful => {
                let points = self.outlook(self.prompt.from, target, Some(Missile::plain(trick))).points();
                -self.joy_of_wounding(target, points) * 2 / 3
            }
            SIFT | PEEK => 0,
            _ if is_shared_draw(purpose) => self.prompt.from.map_or(0, |user| -self.stance.to(user)),
            (Anyone, Hurt, ByJudgement) | (Target, Chained, Surely) => feeling / 3,
            (Others, Hurt, _) if self.skilful => {
                let least = if self.sight.hp(target) == 1 && target != self.me() { 20 } else { 0 };
                -self.joy_of_hurting(target) * self.chance_of_hitting(target, purpose.chief().way).max(least)
                    / 100
            }
            (Others, Hurt, _) | DUEL => {
                -self.joy_of_hurting(target) / if purpose.gist() == DUEL { 1 } else { 3 }
            }
            (Target, LosesCards, Surely | ToUser)
                if self.skilful && self.cards_of(target) == 0 && !self.is_hindered(target) =>
            {
                0
            }
            // Between friends it is there to lift a delayed trick.
            (Target, LosesCards, Surely | ToUser)
                if self.is_hindered(target)
                    && self.prompt.from.is_some_and(|user| !is_against_target(user)) =>
            {
                -feeling
            }
            (Everyone, Healed | Draws, _) => -feeling / 3,
            _ if purpose.intent() == Intent::Helps => -feeling,
            _ => feeling,
        })
    }

    /// Plays to win, unless the other side is a friend whom one has come to.
    pub(super) fn pindian(&self, options: &Options) -> Option<Picks> {
        let yields =
            self.prompt.from == Some(self.me()) && self.prompt.to.is_some_and(|seat| self.stance.likes(seat));
        let strength = |&card: &_| (self.worth(card) < PRECIOUS, self.face(card).rank);
        let card = if yields { self.cheapest(options) } else { cards(options).max_by_key(strength) };
        card.map(|card| one(Pick::Card(card)))
    }

    pub(super) fn retrial(&self, options: &Options, card: Face, test: Test) -> Option<Picks> {
        if !self.prompt.may_pass && self.skilful {
            return self.forced_retrial(options, test);
        }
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

    /// Picks among another's cards: one that serves, and of those what its holder can best spare, or for an enemy least.
    fn forced_retrial(&self, options: &Options, test: Test) -> Option<Picks> {
        let likes = |seat: Option<_>| seat.is_some_and(|seat| self.stance.likes(seat));
        let sparing = if likes(self.prompt.from) { -1 } else { 1 };
        let appeal =
            |&card: &_| (test.favours(self.face(card)) == likes(self.prompt.to), sparing * self.worth(card));
        cards(options).max_by_key(appeal).map(|card| one(Pick::Card(card)))
    }
}
