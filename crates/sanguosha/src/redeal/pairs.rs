//! Dealing afresh the hidden generals that one seat has not seen.

use taoyuan_game::{Chance, Seat};

use super::mix;
use crate::flow::Sanguosha;
use crate::terms::GeneralId;

/// A deal fails only if it runs out of generals that fit, or would have ended the game. Both are rare.
const ATTEMPTS: usize = 200;

/// A seat's pair, as far as the viewer has seen it.
struct Riddle {
    seat: Seat,
    seen: [Option<GeneralId>; 2],
    hp: i16,
}

impl Sanguosha {
    fn generals_of(&self, seat: Seat) -> Option<[GeneralId; 2]> {
        Some(self.player(seat).pair.as_ref()?.slots.map(|it| it.general))
    }

    fn set_generals(&mut self, seat: Seat, generals: [GeneralId; 2]) {
        let slots = self.player_mut(seat).pair.iter_mut().flat_map(|pair| &mut pair.slots);
        slots.zip(generals).for_each(|(slot, general)| slot.general = general);
    }

    pub(super) fn redeal_pairs(&mut self, viewer: Seat, chance: &mut Chance) {
        if self.players.iter().all(|player| player.pair.is_none()) {
            return;
        }
        let known_to_be_out =
            self.player(viewer).pair.as_ref().map_or(Vec::new(), |it| it.passed_over.clone());
        let (mut riddles, mut pool) = (Vec::new(), std::mem::take(&mut self.spare_generals));
        // One who has chosen before the rest may have taken any of what the others now seem to be offered.
        let others = self.everyone().without(viewer).iter();
        pool.extend(others.clone().flat_map(|seat| &self.player(seat).offer));
        for seat in others.clone() {
            let Some(pair) = &mut self.players[seat.index()].pair else { continue };
            pair.passed_over.clear();
            let seen = pair.slots.map(|it| it.seen_by.contains(viewer).then_some(it.general));
            pool.extend(pair.slots.iter().filter(|it| !it.seen_by.contains(viewer)).map(|it| it.general));
            let hp = self.content.pair_hp(pair.slots.map(|it| it.general));
            riddles.extend(seen.contains(&None).then_some(Riddle { seat, seen, hp }));
        }
        // Those with a general that has been seen have the fewest to choose from.
        riddles.sort_by_key(|riddle| riddle.seen == [None; 2]);

        let has_deaths = self.living != self.everyone();
        for _ in 0..ATTEMPTS {
            let mut left =
                mix(pool.iter().copied().filter(|it| !known_to_be_out.contains(it)).collect(), chance);
            let pairs: Option<Vec<_>> = riddles.iter().map(|riddle| self.solve(riddle, &mut left)).collect();
            let Some(pairs) = pairs else { continue };
            riddles.iter().zip(pairs).for_each(|(riddle, pair)| self.set_generals(riddle.seat, pair));
            if !has_deaths || self.rules.victory(self).is_none() {
                break;
            }
        }
        for &Riddle { seat, .. } in &riddles {
            pool.retain(|general| self.generals_of(seat).is_none_or(|pair| !pair.contains(general)));
            self.renew_dormant(seat);
        }
        pool.sort();
        for seat in others {
            let offer = &mut self.players[seat.index()].offer;
            *offer = pool.split_off(pool.len().saturating_sub(offer.len()));
        }
        self.spare_generals = pool;
    }

    /// Takes out of `left` the first generals that complete the pair.
    fn solve(&self, riddle: &Riddle, left: &mut Vec<GeneralId>) -> Option<[GeneralId; 2]> {
        let [mains, deputies] =
            riddle.seen.each_ref().map(|seen| if seen.is_some() { seen.as_slice() } else { &left[..] });
        let mut pairs = mains.iter().flat_map(|&main| deputies.iter().map(move |&deputy| [main, deputy]));
        let pair =
            pairs.find(|&pair| self.content.can_pair(pair) && self.content.pair_hp(pair) == riddle.hp)?;
        left.retain(|general| !pair.contains(general));
        Some(pair)
    }
}
