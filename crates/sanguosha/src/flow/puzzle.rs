//! A game that is played as a puzzle (残局): nothing is secret, and one seat must win before its turn is out.

use taoyuan_game::{Chance, Seat, SeatSet};

use super::game::Sanguosha;
use crate::terms::{Face, Outcome, Role};

/// Why a puzzle has ended with no win by the rules of its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    TurnOver,
    /// A card was needed from an empty deck.
    DeckSpent,
    /// Something was left to chance.
    Luck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Posed {
    player: Seat,
    shortfall: Option<Shortfall>,
}

impl Sanguosha {
    /// Turns a table that has just been laid out face up.
    pub(crate) fn pose(&mut self) {
        self.puzzle = Some(Posed { player: self.first_to_act(), shortfall: None });
        (self.shares_hands, self.chance) = (true, Chance::new(0.into()));
        self.cards.iter_mut().for_each(|card| card.known_to = SeatSet::ALL);
        self.spare_generals.clear();
        let everyone = self.everyone();
        for player in &mut self.players {
            player.role_shown = true;
            // `SeatSet::ALL` would mean that it has been revealed before.
            let slots = player.pair.iter_mut().flat_map(|pair| &mut pair.slots);
            slots.for_each(|paired| paired.seen_by = paired.seen_by.union(everyone));
        }
    }

    /// Who must win, if this is a puzzle.
    pub fn puzzle_player(&self) -> Option<Seat> {
        Some(self.puzzle?.player)
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        self.puzzle?.shortfall
    }

    /// A puzzle's deck, from the top down. Any other game's is secret.
    pub fn open_deck(&self) -> Vec<Face> {
        let open = self.deck.iter().rev().filter(|_| self.puzzle.is_some());
        open.map(|&card| self.printed(card)).collect()
    }

    /// Ends a puzzle in its defenders' favour. Says whether this is one.
    #[inline]
    pub(crate) fn fall_short(&mut self, shortfall: Shortfall) -> bool {
        let Some(posed) = self.puzzle else { return false };
        if self.outcome.is_none() {
            let outcome = self.defended(posed, shortfall);
            self.end(outcome);
        }
        true
    }

    fn defended(&mut self, Posed { player, .. }: Posed, shortfall: Shortfall) -> Outcome {
        (self.puzzle, self.open) = (Some(Posed { player, shortfall: Some(shortfall) }), None);
        let attackers = self.allies_of(player).with(player);
        let winners: SeatSet = self.everyone().iter().filter(|&seat| !attackers.contains(seat)).collect();
        let role_of = |seat| self.player(seat).role.or_else(|| self.rules.side_for(self, seat));
        Outcome { side: winners.intersection(self.living).iter().find_map(role_of).map(Role::side), winners }
    }

    /// A puzzle starts with a fresh generator, so whatever has used that shows.
    fn has_taken_a_chance(&self) -> bool {
        self.puzzle.is_some() && self.chance.state().1 > 0
    }

    /// Ends a puzzle in which something has been left to chance.
    #[inline]
    pub(crate) fn mind_luck(&mut self) {
        if self.has_taken_a_chance() {
            self.fall_short(Shortfall::Luck);
        }
    }

    /// The outcome, unless it has come about by luck in a puzzle.
    pub(super) fn unless_lucky(&mut self, outcome: Outcome) -> Outcome {
        let lucky = self.puzzle.filter(|_| self.has_taken_a_chance());
        lucky.map_or(outcome, |posed| self.defended(posed, Shortfall::Luck))
    }

    /// One of these at random. In a puzzle, a choice among fewer than two is no luck.
    pub(crate) fn at_random<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let is_certain = self.puzzle.is_some() && items.len() < 2;
        if is_certain { items.first() } else { self.chance.choose(items) }.copied()
    }
}
