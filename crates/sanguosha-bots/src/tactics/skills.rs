//! Skills that are used in the play phase.

use taoyuan_sanguosha::{Options, Pick, Picks, Purpose, Role, SkillId};

use super::{Mind, cards_picked};
use crate::gists::*;
use crate::worth::{PRECIOUS, PRICE, SPARE};

impl Mind<'_> {
    pub(super) fn use_skill(&self, skill: SkillId, purpose: Purpose) -> Option<Picks> {
        if self.foresees(Some(Pick::Skill(skill))) {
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
                let reserve = if sight.role(self.me()) == Some(Role::Lord) { 3 } else { 2 };
                (hp > reserve && sight.hand_size(self.me()) < 6).then_some(picks)
            }
            (User, Draws, AsChosen) | GIVE => self.part_with_cards(purpose, picks, options, cost),
            BENEFIT => options.unfinished.is_none().then_some(picks),
            (Anyone, Exposed, Surely) => {
                let doomed =
                    |seat| self.stance.dislikes(seat) && sight.hp(seat) == 1 && self.can_attack(seat);
                sight.living().iter().any(doomed).then_some(picks)
            }
            (Target, Hurt, Surely) if purpose.has(User, Hurt) => {
                match self.cheapest(&options).filter(|&card| self.worth(card) < SPARE + 5) {
                    Some(card) => {
                        picks.push(Pick::Card(card));
                        self.aimed(purpose, picks.clone(), sight.options(&picks)?, SPARE)
                    }
                    None if hp > 1 => {
                        self.aimed(purpose, picks, options, self.joy_of_hurting(self.me()).abs() - 40)
                    }
                    None => None,
                }
            }
            // A lord who wins takes both cards, which makes it a way to pass on a spare one.
            (Target, Harmed, ByPindian) if info.lord && self.excess() > 0 => {
                self.aimed(Purpose::target(Draws), picks, options, 0)
            }
            (Target, Harmed, ByPindian) if self.best_rank() < 11 => None,
            _ if cards_picked(&picks).any(|card| self.worth(card) >= PRECIOUS) => None,
            (User, Empowered, Surely) => (cost <= SPARE + 5 || self.excess() > 0).then_some(picks),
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

    /// Whether it pays a card to call on its kingdom, where no friend is likely to answer.
    pub(super) fn would_call_in_vain(&self, skill: SkillId) -> bool {
        let (sight, me, purpose) = (self.sight, self.me(), self.sight.content().skill(skill).purpose);
        let might_answer = |seat| {
            self.stance.likes(seat) && sight.kingdom(seat) == sight.kingdom(me) && sight.hand_size(seat) > 1
        };
        purpose.chief().whom == Asker
            && purpose.costs_cards
            && !sight.living().without(me).iter().any(might_answer)
    }

    /// Gives away or trades in what is spare. `cost` is the worth of the cards picked so far.
    fn part_with_cards(
        &self,
        purpose: Purpose,
        mut picks: Picks,
        mut options: Options,
        cost: i32,
    ) -> Option<Picks> {
        // Two cards given are worth parting with when wounded; otherwise only what would be lost anyway.
        let wanted =
            if purpose.gist() == GIVE && self.wounds(self.me()) > 0 { 2 } else { 0 }.max(self.excess());
        let worth_parting = |worth, picked| {
            worth < SPARE + if purpose.gist() == (User, Draws, AsChosen) { 22 } else { 0 }
                || picked < wanted && worth < PRECIOUS
        };
        if !worth_parting(cost, 0) {
            return None;
        }
        while let Some(card) =
            self.cheapest(&options).filter(|&card| worth_parting(self.worth(card), picks.len() - 1))
        {
            picks.push(Pick::Card(card));
            options = self.sight.options(&picks)?;
        }
        self.aimed(purpose, picks, options, if purpose.gist() == GIVE { 0 } else { -1 })
    }

    /// The highest rank that the hand can spare for a pindian.
    pub(super) fn best_rank(&self) -> u8 {
        let spare = self.sight.hand().filter(|face| self.worth(face.id) < PRECIOUS);
        spare.map(|face| face.rank.number()).max().unwrap_or(0)
    }
}
