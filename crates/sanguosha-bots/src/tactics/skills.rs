//! Skills that are used in the play phase.

use taoyuan_sanguosha::{Clause, Pick, Picks, Purpose, SkillId};

use super::scruples::SURE;
use super::{Mind, cards_picked};
use crate::gists::*;
use crate::kingdoms::allies;
use crate::worth::{PRECIOUS, PRICE, SPARE};

/// A card that is worth less is traded for a new one.
pub(super) const FRESH: i32 = SPARE + 22;
/// What an ally gains by a choice of two more cards.
const SIFTED: i32 = 16;

/// Its cards are weighed against each other, and any forecast only tells of a bonus.
pub(super) fn is_free_trade(purpose: Purpose) -> bool {
    purpose.gist() == TRADE && purpose.chief().amount == Clause::ALL
}

impl Mind<'_> {
    pub(super) fn use_skill(&self, skill: SkillId, purpose: Purpose) -> Option<Picks> {
        if self.foresees(Some(Pick::Skill(skill))) && !is_free_trade(purpose) {
            return self.best_plan(&[Pick::Skill(skill)], 0);
        }
        if self.would_call_in_vain(skill) {
            return None;
        }
        let (sight, info) = (self.sight, self.sight.content().skill(skill));
        let (mut picks, options, cost) = self.start(Pick::Skill(skill))?;
        let (paid, hp) = (picks.len() as i32 - 1, sight.hp(self.me()));
        let price = PRICE * i32::from(info.purpose.price);
        match purpose.gist() {
            (User, Draws, Surely) if purpose.has(User, Hurt) => {
                let reserve = if self.is_leader(self.me()) { 3 } else { 2 };
                (hp > reserve && sight.hand_size(self.me()) < 6).then_some(picks)
            }
            TRADE if is_free_trade(purpose) => {
                let spare = self.part_with_cards(purpose, picks, cost)?;
                Some(self.with_the_whole_hand(&spare).unwrap_or(spare))
            }
            SIFT => self.sifts_well(&picks, cost).then_some(picks),
            TRADE | GIVE => self.part_with_cards(purpose, picks, cost),
            BENEFIT | LUCKY_DRAW => options.unfinished.is_none().then_some(picks),
            (Anyone, Exposed, Surely) => {
                let doomed =
                    |seat| self.stance.dislikes(seat) && sight.hp(seat) == 1 && self.can_attack(seat);
                sight.living().iter().any(doomed).then_some(picks)
            }
            (Target, Hurt, Surely) if purpose.has(User, Hurt) => {
                match self.cheapest(&options).filter(|&card| self.worth(card) < SPARE + 5) {
                    Some(card) => {
                        picks.push(Pick::Card(card));
                        self.aimed(purpose, picks.clone(), self.options(&picks)?, SPARE)
                    }
                    None if hp > 1 => {
                        self.aimed(purpose, picks, options, self.joy_of_hurting(self.me()).abs() - 40)
                    }
                    None => None,
                }
            }
            (Target, Harmed, ByPindian) if purpose.has(User, Empowered) && self.holding(ATTACK) == 0 => None,
            // A lord who wins takes both cards, which makes it a way to pass on a spare one.
            (Target, Harmed, ByPindian) if info.lord && self.excess() > 0 => {
                self.aimed(Purpose::target(Draws), picks, options, 0)
            }
            (Target, Harmed, ByPindian) if self.best_rank() < 11 => None,
            _ if cards_picked(&picks).any(|card| self.worth(card) >= PRECIOUS) => None,
            PRIME => (cost <= SPARE + 5 || self.excess() > 0).then_some(picks),
            // It gives away one of the hand's cards, so it waits until they are all spare.
            (Target, Harmed, Surely) if paid + price == 0 && self.holding(HEAL) > 0 => None,
            _ => {
                let last_defence = cards_picked(&picks).any(|card| self.gist_of(self.face(card)) == DODGE)
                    && self.holding(DODGE) == 1;
                let threshold = match (self.excess(), last_defence, purpose.gist()) {
                    (1.., ..) => 0,
                    (_, true, _) => cost * 2,
                    (.., (Target, Chained, Surely)) => cost,
                    _ => cost * 2 / 3,
                };
                self.aimed(purpose, picks, options, threshold + price)
            }
        }
    }

    /// Whether trading two cards for fresh ones, as every ally does too, is worth the cards picked, which cost so much.
    pub(super) fn sifts_well(&self, picks: &[Pick], cost: i32) -> bool {
        let rest = self.hand().filter(|face| !picks.contains(&Pick::Card(face.id)));
        let mut rest: Vec<i32> = rest.map(|face| self.worth(face.id)).collect();
        rest.sort_unstable();
        let own: i32 = rest.iter().take(2).map(|worth| (FRESH - worth).max(SIFTED / 2)).sum();
        let others: i32 = allies(self.sight).iter().map(|ally| SIFTED * self.cards_of(ally).min(3) / 2).sum();
        cost < PRECIOUS && (self.excess() > 0 || own + others > cost)
    }

    /// Whether it calls on its kingdom where nobody would answer, or pays a card where no friend is likely to.
    pub(super) fn would_call_in_vain(&self, skill: SkillId) -> bool {
        let (sight, me, purpose) = (self.sight, self.me(), self.sight.content().skill(skill).purpose);
        let might_answer = |seat| {
            sight.kingdom(seat) == sight.kingdom(me)
                && match purpose.costs_cards {
                    true => self.stance.likes(seat) && sight.hand_size(seat) > 1,
                    false => self.stance.to(seat) > -SURE && self.cards_of(seat) > 0,
                }
        };
        purpose.chief().whom == Asker
            && (purpose.costs_cards || self.skilful)
            && !sight.living().without(me).iter().any(might_answer)
    }

    /// Gives away or trades in what is spare. `cost` is the worth of the cards picked so far.
    fn part_with_cards(&self, purpose: Purpose, picks: Picks, cost: i32) -> Option<Picks> {
        // Two cards given are worth parting with when wounded; otherwise only what would be lost anyway.
        let wanted =
            if purpose.gist() == GIVE && self.wounds(self.me()) > 0 { 2 } else { 0 }.max(self.excess());
        let worth_parting = |worth, picked| {
            worth < if purpose.gist() == TRADE { FRESH } else { SPARE } || picked < wanted && worth < PRECIOUS
        };
        if !worth_parting(cost, 0) {
            return None;
        }
        let more = |picks: &[Pick], card| worth_parting(self.worth(card), picks.len() - 1);
        let picks = self.sight.overpay(picks, |card| self.worth(card), more)?;
        let options = self.options(&picks)?;
        self.aimed(purpose, picks, options, if purpose.gist() == GIVE { 0 } else { -1 })
    }

    /// The trade with the rest of the hand thrown in, if what that would bring makes up for the good cards.
    fn with_the_whole_hand(&self, spare: &[Pick]) -> Option<Picks> {
        let rest = self.hand().map(|face| face.id).filter(|&card| !spare.contains(&Pick::Card(card)));
        let rest: Vec<_> = rest.collect();
        let whole: Picks = spare.iter().copied().chain(rest.iter().copied().map(Pick::Card)).collect();
        let drawn = |picks: &[Pick]| Some(i32::from(self.sight.forecast(picks)?.purpose.chief().amount));
        let gain = (drawn(&whole)? - drawn(spare)?) * FRESH;
        let is_lifeline = |card| self.worth(card) >= PRECIOUS;
        let loss: i32 = rest.iter().map(|&card| self.worth(card)).sum();
        (gain > loss && !rest.into_iter().any(is_lifeline)).then_some(whole)
    }

    /// The highest rank that the hand can spare for a pindian.
    pub(super) fn best_rank(&self) -> u8 {
        let spare = self.hand().filter(|face| self.worth(face.id) < PRECIOUS);
        spare.map(|face| face.rank.number()).max().unwrap_or(0)
    }
}
