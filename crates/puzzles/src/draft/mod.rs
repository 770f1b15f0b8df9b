//! A puzzle while it is being edited. Its position is always one that the rules can lay out.

mod changes;
mod effects;
mod seats;

use std::sync::Arc;

use taoyuan_game::{Seat, SeatSet};
use taoyuan_mods::Mods;
use taoyuan_sanguosha::modding::Wording;
use taoyuan_sanguosha::{
    Category, Content, Face, GeneralId, HouseRules, Mode, Phase, PileId, Position, Rest, SeatPosition,
};

pub use changes::Change;
pub use effects::Lasting;
pub use seats::{Berth, SeatChange};

use crate::culprit::explain;
use crate::puzzle::{aliases, player_in};
use crate::{Fault, Puzzle};

/// Of a real game's deck, so many cards are kept.
const DECK_KEPT: usize = 12;

/// Where a card can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Deck,
    Hand(Seat),
    Equipment(Seat),
    Judgement(Seat),
    Pile(Seat, PileId),
}

#[derive(Clone)]
pub struct Draft {
    /// Its names are ids and its cards exact, and what follows from a general or a mode is left to follow.
    puzzle: Puzzle,
    content: Arc<Content>,
    /// The position with nothing left to follow.
    table: Position,
}

impl Draft {
    /// Two seats with no cards.
    pub fn new(mods: &Mods) -> Result<Self, Fault> {
        let mut puzzle = Puzzle::of(bare(Mode::default(), Vec::new()));
        let content = puzzle.content(mods)?;
        changes::seat(&mut puzzle.position, 2, &content);
        Self::laid_out(puzzle, content, mods)
    }

    pub fn of(mut puzzle: Puzzle, mods: &Mods) -> Result<Self, Fault> {
        let content = puzzle.content(mods)?;
        let table = puzzle.position.spelt_out(&content, &aliases);
        let Position { mode, mut seats, turn, phase, deck, .. } =
            table.map_err(|error| explain(error, &puzzle.position, &content))?;
        seats.iter_mut().for_each(|seat| seats::leave_to_follow(seat, &content));
        puzzle.position = Position { turn, phase, deck, ..bare(mode, seats) };
        Self::laid_out(puzzle, content, mods)
    }

    /// From the start of a turn in a real game, which had these packs and mods.
    pub fn from_game(mut position: Position, packs: &[String], mods: &Mods) -> Result<Self, Fault> {
        position.deck.truncate(DECK_KEPT);
        let mut puzzle = Puzzle::of(position);
        puzzle.packs.extend(packs.iter().cloned());
        Self::of(puzzle, mods)
    }

    fn laid_out(mut puzzle: Puzzle, content: Arc<Content>, mods: &Mods) -> Result<Self, Fault> {
        puzzle.packs = puzzle.packs_among(mods);
        Ok(Self { table: puzzle.position.spelt_out(&content, &aliases)?, puzzle, content })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The title and the hint.
    pub fn words_mut(&mut self) -> [&mut Wording; 2] {
        [&mut self.puzzle.title, &mut self.puzzle.hint]
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn mode(&self) -> Mode {
        self.table.mode
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &SeatPosition)> {
        SeatSet::ALL.iter().zip(&self.table.seats)
    }

    pub fn player(&self) -> Seat {
        player_in(&self.table)
    }

    /// With `None`, it starts as the turn does.
    pub fn phase(&self) -> Option<Phase> {
        self.table.phase
    }

    /// The deck's are from the top down.
    pub fn cards(&self, place: Place) -> Vec<Face> {
        let seat = |seat: Seat| self.table.seats.get(seat.index());
        let names = match place {
            Place::Deck => Some(&self.table.deck),
            Place::Hand(at) => seat(at).map(|seat| &seat.hand),
            Place::Equipment(at) => seat(at).map(|seat| &seat.equipment),
            Place::Judgement(at) => seat(at).map(|seat| &seat.judgement),
            Place::Pile(at, pile) => seat(at).and_then(|seat| seat.piles.get(self.content.pile_id(pile))),
        };
        names.into_iter().flatten().filter_map(|name| face_of(name, &self.content)).collect()
    }

    /// The cards of the mode's deck that lie nowhere yet, and are of a sort that can lie here.
    pub fn cards_for(&self, place: Place) -> Vec<Face> {
        let mut table = self.table.clone();
        let names = every_list(&mut table).flat_map(|list| list.iter());
        let taken = Vec::from_iter(names.filter_map(|name| face_of(name, &self.content)));
        let fits = |face: &Face| match (place, self.content.kind(face.kind).category) {
            (Place::Equipment(_), category) => matches!(category, Category::Equipment(_)),
            (Place::Judgement(_), category) => category == Category::DelayedTrick,
            (Place::Deck | Place::Hand(_) | Place::Pile(..), _) => true,
        };
        self.mode().deck(&self.content).filter(|face| fits(face) && !taken.contains(face)).collect()
    }

    pub fn general(&self, seat: Seat, berth: Berth) -> Option<GeneralId> {
        seats::general_in(self.table.seats.get(seat.index())?, berth, &self.content)
    }

    /// A deputy must suit the main.
    pub fn generals_for(&self, seat: Seat, berth: Berth) -> Vec<GeneralId> {
        let main = self.general(seat, Berth::Main).filter(|_| berth == Berth::Deputy);
        let suits = |&general: &GeneralId| main.is_none_or(|main| self.content.can_pair([main, general]));
        // A puzzle may have those whom a draft leaves out.
        let mode = if self.mode().has_pairs() { self.mode() } else { Mode::default() };
        mode.pool(&self.content, &HouseRules::default()).into_iter().filter(suits).collect()
    }
}

/// A table in the first seat's play phase.
pub(crate) fn bare(mode: Mode, seats: Vec<SeatPosition>) -> Position {
    Position {
        seats,
        mode,
        opening: false,
        choosing: false,
        draft: Vec::new(),
        commanded: false,
        spare: None,
        turn: None,
        after: None,
        phase: Some(Phase::Play),
        round: None,
        extra_turns: Vec::new(),
        deck: Vec::new(),
        discard: Vec::new(),
        rest: Rest::Out,
        switched_off: Vec::new(),
        seed: 0,
        chance: None,
    }
}

/// The card of an exact name, such as `jink/diamond/2/0 as indulgence`.
fn face_of(name: &str, content: &Content) -> Option<Face> {
    content.card_from_words(name.split(' ').next()?)
}

pub(crate) fn every_list(position: &mut Position) -> impl Iterator<Item = &mut Vec<String>> {
    let held = position.seats.iter_mut().flat_map(|seat| {
        [&mut seat.hand, &mut seat.equipment, &mut seat.judgement].into_iter().chain(seat.piles.values_mut())
    });
    held.chain([&mut position.deck])
}
