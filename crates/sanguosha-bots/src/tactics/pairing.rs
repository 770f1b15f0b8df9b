//! Choosing two targets, where something passes from one to the other.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Clause, Options, Pick, Picks, Purpose, Slot};

use super::{Mind, Missile, targets};
use crate::gists::*;
use crate::worth::PRICE;

impl Mind<'_> {
    pub(super) fn aim_at_pair(
        &self,
        purpose: Purpose,
        picks: Picks,
        options: &Options,
    ) -> Option<(Picks, i32)> {
        let (merit, from, to) = self.pairs(purpose, &picks, options)?.into_iter().max()?;
        Some((picks.into_iter().chain([from, to].map(Pick::Target)).collect(), merit))
    }

    /// Each merit and pair.
    pub(super) fn pairs(
        &self,
        purpose: Purpose,
        picks: &[Pick],
        options: &Options,
    ) -> Option<Vec<(i32, Seat, Seat)>> {
        let with = |seats: &[Seat]| {
            picks.iter().copied().chain(seats.iter().copied().map(Pick::Target)).collect::<Picks>()
        };
        let duel = self.kind_of(DUEL).map(Missile::plain);
        self.pairs.get(picks, || {
            let mut pairs = Vec::new();
            for from in targets(options) {
                for to in targets(&self.options(&with(&[from]))?) {
                    let merit = match purpose.gist() {
                        (Second, Hurt, InDuel) => self.merit_of_a_feud(from, to, duel),
                        _ => self.merit_of_passing(purpose, from, to),
                    };
                    pairs.push((merit, from, to));
                }
            }
            Some(pairs)
        })
    }

    /// The second has to answer first.
    fn merit_of_a_feud(&self, first: Seat, second: Seat, duel: Option<Missile>) -> i32 {
        let [first_lacks, second_lacks] = [first, second].map(|seat| self.chance_of_hitting(seat, InDuel));
        let second_loses = second_lacks + (100 - second_lacks) * (100 - first_lacks) / 150;
        // Either side's cards are worth wearing down too.
        let wear = (self.stance.to(second) * (100 - second_lacks)
            + self.stance.to(first) * (100 - first_lacks) / 2)
            / 3;
        let joy =
            |winner, loser| self.joy_of_a_blow(winner, loser, duel) + self.joy_of_the_bounty(winner, loser);
        (joy(first, second) * second_loses + joy(second, first) * (100 - second_loses) - wear) / 100
    }

    /// Whoever kills a rebel draws cards, and a lord who kills a loyalist loses all of his.
    fn joy_of_the_bounty(&self, killer: Seat, victim: Seat) -> i32 {
        let [loyalist, rebel, _] =
            if self.sight.hp(victim) <= 1 { self.stance.odds.of(victim) } else { [0.0; 3] };
        let forfeit = if self.is_leader(killer) { self.cards_of(killer) } else { 0 };
        ((2.0 * rebel - loyalist * forfeit as f32) * (PRICE * self.stance.to(killer)) as f32) as i32 / 100
    }

    fn merit_of_passing(&self, purpose: Purpose, from: Seat, to: Seat) -> i32 {
        let slope = (self.stance.to(to) - self.stance.to(from)) / 2;
        let wears = Slot::ALL
            .into_iter()
            .any(|slot| self.sight.equipped(from, slot).is_some() && self.sight.equipped(to, slot).is_none());
        let more = self.sight.hand_size(from) as i32 - self.sight.hand_size(to) as i32;
        match purpose.gist() {
            (_, Draws, _) if purpose.chief().amount == Clause::ALL => more * slope - more.abs() * PRICE,
            _ if slope < 0 && self.is_hindered(from) && !self.is_hindered(to) => -3 * slope,
            _ if wears => 2 * slope,
            _ => 0,
        }
    }
}
