//! Whether to take up an optional skill, and which of its alternatives.

use taoyuan_sanguosha::{Cause, Hint, Intent, Options, Pick, Picks, Purpose};

use super::{Mind, cards_picked, one};
use crate::worth::{PRECIOUS, PRICE, SPARE};

impl Mind<'_> {
    pub(super) fn invoke(&self, options: &Options) -> Option<Picks> {
        if self.prompt.cause.is_none() {
            let worthwhile = |&pick: &Pick| matches!(pick, Pick::Skill(skill) if self.is_worthwhile(self.sight.content().skill(skill).hint));
            return options.open().find(worthwhile).map(one);
        }
        self.is_worthwhile(self.prompt.hint).then(Picks::new)
    }

    fn is_worthwhile(&self, hint: Hint) -> bool {
        let other = self.prompt.to;
        match (hint.purpose, hint.purpose.intent()) {
            (_, Intent::Helps) if hint.price > 0 => {
                self.sight.hp(self.me()) > 2 && other.is_some_and(|seat| self.stance.likes(seat))
            }
            _ if hint.price > 0 => false,
            (Purpose::Empower, _) => {
                self.skilful
                    && self.reaches_an_enemy()
                    && self.holding(Purpose::Attack) + self.holding(Purpose::Duel) > 0
            }
            (Purpose::Defer, _) => self.skilful && self.has_a_friend(),
            (Purpose::Contest, _) if self.best_rank() < 8 => false,
            // Cards in place of damage: good against an enemy with HP to spare, and best if damage would pay them.
            (Purpose::Relent, _) => other.is_some_and(|seat| {
                let pays = !self.skilful || self.sight.answers_damage(seat);
                pays && self.sight.hp(seat) > 2 && self.sight.hand_size(seat) >= 2 && !self.stance.likes(seat)
            }),
            (_, Intent::Harms) => other.is_some_and(|seat| !self.stance.likes(seat)),
            (_, Intent::Helps) => other.is_none_or(|seat| self.stance.likes(seat)),
            (_, Intent::Neutral) => true,
        }
    }

    pub(super) fn select(&self, options: Options) -> Option<Picks> {
        let Hint { purpose, price, .. } = self.prompt.hint;
        let (picks, options, cost) = self.pay(Picks::new(), options)?;
        let (picks, merit) = self.aim(purpose, picks, options)?;
        let (paid, frail) = (cards_picked(&picks).count(), self.sight.hp(self.me()) <= 1);
        let cost = cost + PRICE * i32::from(price);
        let worthwhile = match purpose {
            _ if !self.prompt.may_pass => true,
            Purpose::Toll => frail || cost < paid as i32 * (SPARE + 15),
            // What a card asks for follows from having used it.
            _ if matches!(self.prompt.cause, Some(Cause::Card(_))) => {
                cost < PRECIOUS && self.concern(purpose) > 0
            }
            _ if !self.skilful => false,
            Purpose::Benefit => price == 0 && (paid == 0 || cost < paid as i32 * PRECIOUS),
            // It stands in for drawing two, so it needs two victims.
            Purpose::Steal => picks.len() > paid + 1 && merit > cost,
            Purpose::Redirect => merit > 0 && (cost < PRECIOUS || frail),
            _ => merit + self.concern(purpose) > cost,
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
            match self.sight.content().option(option).purpose {
                Purpose::Unknown => 0,
                purpose if self.prompt.to.is_some() => self.concern(purpose),
                Purpose::Heal => -self.joy_of_hurting(me),
                Purpose::Give => 3 * PRICE,
                Purpose::SpendHp => self.joy_of_hurting(me),
                Purpose::Wither if self.wounds(me) == 0 => 2 * self.joy_of_hurting(me),
                Purpose::RaidAll => self.merit_to_all(Purpose::RaidAll, None) + self.joy_of_hurting(me),
                Purpose::HealAll => self.merit_to_all(Purpose::HealAll, None),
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
