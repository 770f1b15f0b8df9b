//! Whether to take up an optional skill, and which of its alternatives.

use taoyuan_sanguosha::{Cause, Clause, Intent, Options, Pick, Picks, Purpose};

use super::parts::amount;
use super::{Mind, cards_picked, one};
use crate::gists::*;
use crate::worth::{PRECIOUS, PRICE, SPARE};

impl Mind<'_> {
    pub(super) fn invoke(&self, options: &Options) -> Option<Picks> {
        if self.prompt.cause.is_none() {
            let worthwhile = |&pick: &Pick| match pick {
                _ if self.foresees(Some(pick)) => self.best_plan(&[pick], 0).is_some(),
                Pick::Skill(skill) => self.is_worthwhile(self.sight.content().skill(skill).purpose),
                _ => false,
            };
            return options.open().find(worthwhile).map(one);
        }
        self.is_worthwhile(self.prompt.purpose).then(Picks::new)
    }

    fn is_worthwhile(&self, purpose: Purpose) -> bool {
        let other = self.prompt.to;
        match (purpose.gist(), purpose.intent()) {
            (_, Intent::Helps) if purpose.price > 0 => {
                self.sight.hp(self.me()) > 2 && other.is_some_and(|seat| self.stance.likes(seat))
            }
            _ if purpose.price > 0 => false,
            (PRIME, _) => {
                self.skilful && self.reaches_an_enemy() && self.holding(ATTACK) + self.holding(DUEL) > 0
            }
            ((Anyone, Helped, Surely), _) => self.skilful && self.has_a_sure_friend(),
            ((Target, Harmed, ByPindian), _) if self.best_rank() < 8 => false,
            // Cards in place of damage: good against an enemy with HP to spare, and best if damage would pay them.
            ((Target, LosesCards, Instead), _) => other.is_some_and(|seat| {
                let pays = !self.skilful || self.sight.answers_damage(seat);
                pays && self.sight.hp(seat) > 2 && self.sight.hand_size(seat) >= 2 && !self.stance.likes(seat)
            }),
            (_, Intent::Harms) => other.is_some_and(|seat| !self.stance.likes(seat)),
            (_, Intent::Helps) => other.is_none_or(|seat| self.stance.likes(seat)),
            (_, Intent::Neutral) => self.own_merit(purpose) + self.side_effects(purpose) >= 0,
        }
    }

    pub(super) fn select(&self, options: Options) -> Option<Picks> {
        let (purpose, price) = (self.prompt.purpose, self.prompt.purpose.price);
        let (picks, options, cost) = self.pay(Picks::new(), options)?;
        let (picks, merit) = self.aim(purpose, picks, options)?;
        let (paid, frail) = (cards_picked(&picks).count(), self.sight.hp(self.me()) <= 1);
        let cost = cost + PRICE * i32::from(price);
        let spends_a_heal = cards_picked(&picks).any(|card| self.gist_of(self.face(card)) == HEAL);
        let is_prey =
            |seat| self.stance.dislikes(seat) && self.sight.hp(seat) <= 1 + i16::from(self.is_leader(seat));
        let may_kill = self.skilful && self.prompt.to.is_some_and(is_prey);
        let worthwhile = match purpose.gist() {
            _ if !self.prompt.may_pass => true,
            (User, LosesCards, Surely) => frail || cost < paid as i32 * (SPARE + 15),
            // What a card asks for follows from having used it.
            _ if matches!(self.prompt.cause, Some(Cause::Card(_))) => {
                (cost < PRECIOUS || may_kill) && self.concern(purpose) > 0
            }
            _ if !self.skilful => false,
            _ if spends_a_heal
                && !frail
                && !may_kill
                && self.prompt.to.is_some_and(|seat| self.sight.hp(seat) > 1) =>
            {
                false
            }
            (Target, LosesCards, _) if spends_a_heal => false,
            // The card that it sees through has been spent already.
            (Target, Harmed, Surely)
                if paid == 1 && picks.len() == 1 && self.sight.turn() == Some(self.me()) =>
            {
                (cost < PRECIOUS || may_kill) && self.prompt.to.is_some_and(|seat| !self.stance.likes(seat))
            }
            BENEFIT => price == 0 && (paid == 0 || cost < paid as i32 * PRECIOUS),
            // It stands in for drawing two, so it needs two victims.
            (Target, LosesCards, ToUser) => picks.len() > paid + 1 && merit > cost,
            (Target, Hurt, Instead) => merit > 0 && (cost < PRECIOUS || frail),
            _ => merit + self.own_merit(purpose) + self.concern(purpose) > cost,
        };
        worthwhile.then_some(picks)
    }

    /// The good that something of this purpose does by bearing on whom the prompt concerns.
    fn concern(&self, purpose: Purpose) -> i32 {
        self.prompt.to.map_or(0, |seat| match purpose.intent() {
            Intent::Helps => self.stance.to(seat),
            _ => self.joy_of_hurting(seat),
        })
    }

    pub(super) fn option(&self, options: &Options) -> Option<Picks> {
        let me = self.me();
        let appeal = |pick: Pick| {
            let Pick::Option(option) = pick else { return 0 };
            let purpose = self.sight.content().option(option).purpose;
            match purpose.gist() {
                (_, Unknown, _) => 0,
                PEEK => amount(purpose.chief()),
                // It was used for somebody's sake, whose allies are as dear.
                CANCEL if purpose.chief().amount == Clause::ALL => PRICE,
                (Target, ..) if self.prompt.to.is_some() => self.concern(purpose) * amount(purpose.chief()),
                HEAL => -self.joy_of_hurting(me),
                GIVE => 3 * PRICE,
                (User, Draws, Surely) if purpose.has(User, Hurt) => self.joy_of_hurting(me),
                (User, Withered, Surely) if self.wounds(me) == 0 => 2 * self.joy_of_hurting(me),
                (Others, Hurt, UnlessSlash) => self.merit_to_all(purpose, None) + self.joy_of_hurting(me),
                (Everyone, Healed, Surely) => self.merit_to_all(purpose, None),
                (User, Draws | Healed, Surely) => self.own_merit(purpose) + self.side_effects(purpose),
                _ => -PRICE,
            }
        };
        options
            .open()
            .max_by_key(|&pick| appeal(pick))
            .filter(|&pick| appeal(pick) > 0 || !self.prompt.may_pass)
            .map(one)
    }
}
