//! A game in which to try a card.

use std::time::Duration;

use taoyuan_game::{Game, Viewer};
use taoyuan_mods::Mods;
use taoyuan_records::sanguosha::Origin;
use taoyuan_records::{DealError, random_seed};
use taoyuan_sanguosha::{Position, Rest, Sanguosha, SeatPosition};

use super::Wishes;
use crate::{LaunchError, LocalGame};

impl LocalGame<Sanguosha> {
    /// The player has the first seat, and a card of this kind besides the usual hand. It starts from a position, which
    /// has no house rules. If the deck has no such card, it is an ordinary [deal](Self::deal).
    pub fn holding(kind: &str, wishes: &Wishes, mods: &Mods, think: Duration) -> Result<Self, LaunchError> {
        let mut variant = wishes.variant.clone();
        variant.spell_out(|id| mods.has(id));
        let content = mods.content_of(&variant)?;
        let Some(card) = variant.mode.deck(&content).find(|card| content.kind(card.kind).id == kind) else {
            return Self::deal(wishes, mods, think);
        };
        let seed = wishes.seed.unwrap_or_else(random_seed);
        let dealt =
            variant.setup(wishes.players).and_then(|it| Sanguosha::new(content.clone(), &it, seed.into()));
        let table = dealt.map_err(DealError::from)?.view(Viewer::Omniscient);
        let mut seats = Vec::from_iter(
            table.seats.iter().map(|it| SeatPosition { role: it.role, ..SeatPosition::default() }),
        );
        seats[0].hand.push(content.card_in_words(card));
        let position = Position {
            seats,
            mode: variant.mode,
            opening: false,
            choosing: true,
            draft: Vec::new(),
            commanded: false,
            spare: None,
            turn: None,
            after: None,
            phase: None,
            round: None,
            extra_turns: Vec::new(),
            deck: Vec::new(),
            discard: Vec::new(),
            rest: Rest::Deck,
            switched_off: Vec::new(),
            seed,
            chance: None,
        };
        let names = (Vec::from_iter(variant.packs), content);
        Self::begin(&Origin::Position(Box::new(position)), names, None, wishes.level, seed, think)
    }
}
