//! Dealing afresh all that one seat does not know.

mod drafts;
mod pairs;

use taoyuan_game::{Chance, Seat, Seed, Viewer};

use crate::flow::Sanguosha;
use crate::state::Card;
use crate::terms::{GeneralId, Question, Zone};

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
        game.bookmark = Default::default();
        game.redeal_cards(seat, chance);
        game.redeal_roles(seat, chance);
        game.forget_secret_questions(seat);
        game.redeal_pairs(seat, chance);
        game.redeal_draft(seat, chance);
        game.redeal_generals(seat, chance);
        game.replies.retain(|&(each, _)| each == seat);
        if let Some(open) = game.open.as_mut().filter(|open| open.ask.question != Question::Lull) {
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
            self.everyone().iter().filter(|&other| !self.shows_role(other, Viewer::Seat(seat))).collect();
        let roles = mix(hidden.iter().filter_map(|&other| self.player(other).role).collect(), chance);
        for (other, role) in hidden.into_iter().zip(roles) {
            self.set_role(other, role);
        }
    }

    fn redeal_generals(&mut self, seat: Seat, chance: &mut Chance) {
        if self.has_free_offer() {
            return;
        }
        let strangers =
            self.everyone().iter().filter(|&other| !self.onlookers(Zone::Hand(other)).contains(seat));
        let strangers: Vec<Seat> = strangers.collect();
        let (mut places, mut known) = (Vec::<&mut GeneralId>::new(), Vec::new());
        for (other, player) in self.everyone().iter().zip(&mut self.players) {
            let shown = player.avatars.shape.map(|shape| shape.general);
            let offered = player.offer.iter_mut().map(|it| (other != seat && strangers.contains(&other), it));
            let held = player.avatars.held.iter_mut().map(|it| (other != seat && Some(*it) != shown, it));
            known.extend(player.general.iter().chain(&player.line_up));
            for (is_secret, general) in offered.chain(held) {
                if is_secret { places.push(general) } else { known.push(*general) }
            }
        }
        known.extend(self.draft.iter().map(|drafted| drafted.general));
        let mut pool =
            mix(places.iter().map(|place| **place).chain(self.spare_generals.clone()).collect(), chance);
        let mut taken = self.content.persons(known);
        for place in places {
            // Only a scenario can leave too few persons to go round.
            let at = pool.iter().rposition(|&general| taken.admit(general));
            *place = at.map(|at| pool.remove(at)).or_else(|| pool.pop()).unwrap_or(*place);
        }
        pool.sort();
        self.spare_generals = pool;
    }
}
