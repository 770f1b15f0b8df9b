//! What a bot can tell a player: a hint before an answer, and a review after it.

use serde::{Deserialize, Serialize};

use crate::{Game, Seat};

/// What a bot would do, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice<Answer> {
    pub answer: Answer,
    /// The id of a sentence, which may speak of `seat` and of `certainty`.
    pub reason: String,
    pub seat: Option<Seat>,
    /// In a hundred, like `chance`.
    pub certainty: u8,
    /// Of winning, after this answer.
    pub chance: u8,
    pub runner_up: Option<RunnerUp<Answer>>,
    /// What is likely to follow this answer. At most two.
    pub expects: Vec<Expectation>,
}

/// A chance from 0 to 1, as advice gives it.
pub fn percent(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(0.0, 100.0) as u8
}

/// The next best answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunnerUp<Answer> {
    pub answer: Answer,
    /// Of winning after it, in a hundred.
    pub chance: u8,
}

/// What a search expects to befall a seat before the turn is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expectation {
    pub sequel: Sequel,
    pub seat: Seat,
    /// In a hundred.
    pub chance: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sequel {
    Dies,
    LosesHp,
    Heals,
    LosesCards,
    GainsCards,
    Survives,
    KeepsHp,
}

/// An answer that cost something, in the game's own measure: a chance of winning from 0 to 1, or expected points.
#[derive(Clone, Debug, PartialEq)]
pub struct Regret<Answer> {
    pub better: Answer,
    /// With the better answer.
    pub before: f32,
    /// With the one that was given.
    pub after: f32,
}

/// Follows one seat through a game, and judges its answers by what it could know at the time.
pub trait Reviewer<G: Game> {
    /// Takes in the seat's share of an event.
    fn observe(&mut self, event: &G::Event);
    /// `None` unless another answer to the open prompt is clearly better.
    fn regret(&mut self, sight: G::Sight<'_>, given: G::Answer) -> Option<Regret<G::Answer>>;
}
