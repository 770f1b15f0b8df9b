//! The rules of Sanguosha (三国杀).
//!
//! A [`Sanguosha`] is a game as plain data, driven through [`taoyuan_game::Game`].
//! This crate knows no file, socket, thread, clock or human language.

mod asking;
mod card;
mod cards;
mod character;
mod conformance;
mod content;
mod driving;
mod dump;
mod event;
mod flow;
mod generals;
mod hint;
mod hosting;
pub mod modding;
mod mode;
mod position;
mod prompt;
mod redeal;
mod scenario;
mod setup;
mod sight;
mod skill;
mod state;
mod variant;
mod view;

pub use card::{Category, Colour, Face, Nature, Rank, Slot, Suit, Test};
pub use character::{Gender, Kingdom, Life, Phase, Shape};
pub use content::{
    CardId, CardKind, Content, ContentError, GeneralId, GeneralInfo, KindInfo, MarkId, OptionId, OptionInfo,
    PileId, SkillId, SkillInfo,
};
pub use event::{Cause, Event, MoveReason, Moved, Placing, Zone};
pub use hint::{Hint, Intent, Purpose};
pub use mode::{Mode, Outcome, Role, Side};
pub use position::Position;
pub use prompt::{Answer, Bounds, Choice, Manner, Options, Pick, Picks, Prompt, Question, Reason, Topic};
pub use scenario::{Cue, Failure, Scenario, ScenarioError, Script, Speech};
pub use setup::{HouseRules, Offer, Setup, SetupError};
pub use sight::Sight;
pub use state::Sanguosha;
pub use variant::Variant;
pub use view::{Pile, Readings, SeatView, View};

/// The fewest and the most players that a table can have.
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=MAX_PLAYERS;
const MAX_PLAYERS: usize = 10;
const MAX_HP: i16 = 99;
