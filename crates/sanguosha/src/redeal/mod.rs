//! Dealing afresh all that one seat does not know.

mod drafts;
mod pairs;
mod weighted;

use taoyuan_game::{Chance, Seat, SeatSet, Seed, Viewer};

use crate::flow::Sanguosha;
use crate::state::Card;
use crate::terms::{CardId, GeneralId, Question, Zone};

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
        let mut places = Vec::with_capacity(self.cards.len());
        // How many there are of each printed card, which sorts them in one pass.
        let mut copies = vec![0_u16; self.content.cards().len()];
        let mut note = |card: Card| {
            let placed = &self.cards[card.index()];
            if !placed.known_to.contains(seat) {
                places.push(card);
                copies[placed.face.id.index()] += 1;
            }
        };
        self.deck.iter().for_each(|&card| note(card));
        for player in &self.players {
            player.hand.iter().for_each(|&card| note(card));
            player.piles.iter().for_each(|&(_, card)| note(card));
        }
        let mut faces = Vec::with_capacity(places.len());
        for (at, &count) in copies.iter().enumerate() {
            (0..count).for_each(|_| faces.push(CardId::at(at)));
        }
        chance.shuffle(&mut faces);
        for (&card, &id) in places.iter().zip(&faces) {
            self.reprint(card, id);
        }
    }

    fn redeal_roles(&mut self, seat: Seat, chance: &mut Chance) {
        let hidden: SeatSet =
            self.everyone().iter().filter(|&other| !self.shows_role(other, Viewer::Seat(seat))).collect();
        let mut roles = Vec::with_capacity(hidden.len());
        roles.extend(hidden.iter().filter_map(|other| self.player(other).role));
        for (other, role) in hidden.iter().zip(mix(roles, chance)) {
            self.set_role(other, role);
        }
    }

    fn redeal_generals(&mut self, seat: Seat, chance: &mut Chance) {
        if self.has_free_offer() {
            return;
        }
        if self.players.iter().all(|player| player.offer.is_empty() && player.avatars.held.is_empty()) {
            // Nobody has any in secret. The shuffle only keeps the generator in step.
            chance.shuffle(&mut vec![(); self.spare_generals.len()]);
            return self.spare_generals.sort_unstable();
        }
        let strangers =
            self.everyone().iter().filter(|&other| !self.onlookers(Zone::Hand(other)).contains(seat));
        let strangers: SeatSet = strangers.collect();
        let (mut places, mut known) = (Vec::<&mut GeneralId>::new(), Vec::new());
        for (other, player) in self.everyone().iter().zip(&mut self.players) {
            let shown = player.avatars.shape.map(|shape| shape.general);
            let offered = player.offer.iter_mut().map(|it| (other != seat && strangers.contains(other), it));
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
