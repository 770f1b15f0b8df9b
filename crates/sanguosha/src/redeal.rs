//! Dealing afresh all that one seat does not know.

use taoyuan_table::{Chance, Seat, Seed, Viewer};

use crate::state::{Card, Sanguosha};

/// Sorting first makes the result depend on which things are hidden, and not on where they were.
fn mix<T: Ord>(mut things: Vec<T>, chance: &mut Chance) -> Vec<T> {
    things.sort_unstable();
    chance.shuffle(&mut things);
    things
}

impl Sanguosha {
    pub(crate) fn redealt(&self, seat: Seat, seed: Seed) -> Self {
        let mut game = self.clone();
        let chance = &mut Chance::new(seed);
        game.redeal_cards(seat, chance);
        game.redeal_roles(seat, chance);
        game.redeal_generals(seat, chance);
        game.replies.retain(|&(each, _)| each == seat);
        if let Some(open) = &mut game.open {
            open.unanswered = open.unanswered.union(open.asked.without(seat));
        }
        game.chance = Chance::new(chance.seed());
        game
    }

    fn redeal_cards(&mut self, seat: Seat, chance: &mut Chance) {
        let held = self
            .players
            .iter()
            .flat_map(|player| player.hand.iter().copied().chain(player.piles.iter().map(|&(_, card)| card)));
        let unknown = |card: &Card| !self.cards[card.index()].known_to.contains(seat);
        let places: Vec<Card> = self.deck.iter().copied().chain(held).filter(unknown).collect();
        let faces = mix(places.iter().map(|card| self.cards[card.index()].id).collect(), chance);
        for (card, id) in places.into_iter().zip(faces) {
            self.cards[card.index()].id = id;
        }
    }

    fn redeal_roles(&mut self, seat: Seat, chance: &mut Chance) {
        let hidden: Vec<Seat> =
            self.table().iter().filter(|&other| !self.shows_role(other, Viewer::Seat(seat))).collect();
        let roles = mix(hidden.iter().map(|&other| self.player(other).role).collect(), chance);
        for (other, role) in hidden.into_iter().zip(roles) {
            self.player_mut(other).role = role;
        }
    }

    fn redeal_generals(&mut self, seat: Seat, chance: &mut Chance) {
        let others = self.table().without(seat);
        let offered = others.iter().flat_map(|other| &self.player(other).offer);
        let mut pool = mix(offered.chain(&self.spare_generals).copied().collect(), chance);
        for other in others.iter() {
            let offer = &mut self.player_mut(other).offer;
            *offer = pool.split_off(pool.len() - offer.len());
        }
        pool.sort();
        self.spare_generals = pool;
    }
}
