//! The rules of Sanguosha (三国杀).
//!
//! A [`Sanguosha`] is a game as plain data, driven through [`taoyuan_game::Game`].
//! This crate knows no file, socket, thread, clock or human language.

// Each folder uses only those above it, but that `flow` and `skill` use each other.
mod terms;

mod catalogue;

mod state;

mod mods;

mod flow;
mod skill;

mod cards;

mod generals;
mod modes;

mod loading;
mod setup;

mod view;

mod scenario;

// The ways in.
mod conformance;
mod driving;
mod dump;
mod hosting;
pub mod modding;
mod redeal;
mod reloading;
mod sight;
mod variant;

pub use catalogue::{
    Catalogue, GeneralInfo, HEGEMONY, KindInfo, OptionInfo, SkillInfo, plain_id, qualified_id,
};
pub use flow::{Sanguosha, Shortfall};
pub use loading::ContentError;
pub use scenario::{
    Checked, Cue, Expected, FailedTable, Failure, Happened, Misplaced, Reading, Scenario, ScenarioError,
    Speech, Walkthrough,
};
pub use setup::{Setup, SetupError};
pub use sight::Sight;
pub use skill::{Blow, Content, Forecast, Outlay, Told};
pub use state::{Expiry, GeneralName, Kept, Position, Rest, SeatPosition};
pub use terms::Misfit;
pub use terms::{
    Allegiance, Answer, Bounds, CardId, CardKind, CardType, Category, Cause, Change, Choice, Choices, Clause,
    Colour, Event, Face, Gender, GeneralId, GeneralSlot, Gist, HouseRules, Intent, Kingdom, Life, Lords,
    Manner, MarkId, Mode, MoveReason, Moved, Nature, Offer, OptionId, Options, Outcome, PLAYERS, Phase, Pick,
    Picks, PileId, Placing, Prompt, Purpose, Question, Rank, Readings, Reason, Role, Seal, Shape, Side,
    SkillId, Slot, Suit, Test, Topic, Way, Whom, Zone,
};
pub use variant::{PackPreset, Variant};
pub use view::{DraftView, PairedView, Pile, SeatView, View};
