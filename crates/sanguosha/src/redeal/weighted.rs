//! A redeal in which some cards are likelier in some hands.

use taoyuan_game::{Chance, Seat};

use crate::flow::Sanguosha;
use crate::state::Card;
use crate::terms::{CardKind, Face};

/// How often each hand card is offered a swap. Few suffice, since most are with the deck.
const SWAPS: usize = 6;

impl Sanguosha {
    /// Swaps faces that `seat` has not seen, by Metropolis's rule. The game must be a redeal for that seat.
    pub(crate) fn tilt_hands(
        &mut self,
        seat: Seat,
        chance: &mut Chance,
        even: u16,
        weight: impl Fn(Seat, CardKind) -> u16,
    ) {
        let held = self
            .everyone()
            .iter()
            .flat_map(|it| self.player(it).hand.iter().map(move |&card| (Some(it), card)));
        let places = held.chain(self.deck.iter().map(|&card| (None, card)));
        let places: Vec<(Option<Seat>, Card)> =
            places.filter(|(_, card)| !self.cards[card.index()].known_to.contains(seat)).collect();
        for _ in 0..SWAPS {
            for &(holder, card) in places.iter().take_while(|(holder, _)| holder.is_some()) {
                let (rival, other) = places[chance.below(places.len())];
                let (one, another) = (self.printed(card), self.printed(other));
                let fit = |holder: Option<Seat>, face: Face| {
                    usize::from(holder.map_or(even, |holder| weight(holder, face.kind)))
                };
                if chance.below(fit(holder, one) * fit(rival, another))
                    < fit(holder, another) * fit(rival, one)
                {
                    self.reprint(card, another.id);
                    self.reprint(other, one.id);
                }
            }
        }
    }
}
