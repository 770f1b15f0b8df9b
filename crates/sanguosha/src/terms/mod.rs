//! The game's words as plain data: what is printed on cards, what happens, what is asked and answered.
//! Records store these and the network carries them. Nothing here knows a game in play.

mod aiming;
mod card;
mod character;
mod event;
mod fault;
mod house;
mod ids;
mod misfit;
mod mode;
mod naming;
mod prompt;
mod purpose;
mod readings;
mod slip;
mod wording;

pub(crate) use aiming::{Defence, Reach, Targeting};
pub(crate) use card::Faces;
pub use card::{CardType, Category, Colour, Face, Nature, Rank, Slot, Suit, Test};
pub(crate) use character::MAX_HP;
pub use character::{Gender, GeneralSlot, Kingdom, Life, Phase, Shape};
pub(crate) use event::Seats;
pub use event::{Cause, Event, MoveReason, Moved, Placing, Zone};
pub use fault::{ModFault, Noun, Remark, Why};
pub(crate) use house::MAX_PLAYERS;
pub use house::{HouseRules, Lords, Offer, PLAYERS};
pub(crate) use ids::{BUILT_IN_EFFECTS, EffectId};
pub use ids::{CardId, CardKind, GeneralId, MarkId, OptionId, PileId, SkillId};
pub use misfit::Misfit;
pub use mode::{Allegiance, Mode, Outcome, Role, Seal, Side};
pub(crate) use naming::{Names, lending};
pub(crate) use prompt::Consent;
pub use prompt::{
    Answer, Bounds, Choice, Choices, Manner, Options, Pick, Picks, Prompt, Question, Reason, Topic,
};
pub use purpose::{Change, Clause, Gist, Intent, Purpose, Way, Whom};
pub use readings::Readings;
pub use slip::Slip;
pub(crate) use taoyuan_game::nearest;
pub use wording::Wording;
