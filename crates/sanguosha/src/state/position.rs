//! A table between turns or at the start of a phase, described in words.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::terms::{Gender, GeneralSlot, Kingdom, Mode, Phase, Role};

/// A table between turns, or at the start of a phase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub(crate) seats: Vec<SeatPosition>,
    #[serde(default)]
    pub(crate) mode: Mode,
    /// The generals have just been shown, and the hands are still to be dealt.
    #[serde(default)]
    pub(crate) opening: bool,
    /// The generals are still to be chosen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) choosing: bool,
    /// The row of a draft that is still to be made, if not a random one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) draft: Vec<GeneralName>,
    /// The house rule of that name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) commanded: bool,
    /// The generals that can become avatars, if not all that nobody plays.
    pub(crate) spare: Option<Vec<String>>,
    pub(crate) turn: Option<String>,
    /// In an extra turn, who had the last regular one.
    pub(crate) after: Option<String>,
    #[serde(default = "play_phase")]
    pub(crate) phase: Option<Phase>,
    pub(crate) round: Option<u16>,
    /// The last one goes first.
    #[serde(default)]
    pub(crate) extra_turns: Vec<String>,
    /// From the top down.
    #[serde(default)]
    pub(crate) deck: Vec<String>,
    #[serde(default)]
    pub(crate) discard: Vec<String>,
    #[serde(default)]
    pub(crate) rest: Rest,
    /// Skills and cards whose scripts have failed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) switched_off: Vec<String>,
    #[serde(default)]
    pub(crate) seed: u64,
    /// The state of the generator, in place of a seed.
    pub(crate) chance: Option<([u8; 32], u64)>,
}

fn play_phase() -> Option<Phase> {
    Some(Phase::Play)
}

/// Where the cards go that the position does not name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Rest {
    #[default]
    Deck,
    Discard,
    Out,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SeatPosition {
    pub(crate) general: Option<String>,
    /// In place of `general`: the main and the deputy.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) generals: Vec<GeneralName>,
    /// Those of the two that have lost their skills.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) stripped: Vec<GeneralSlot>,
    /// Who has seen a hidden one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) seen: Vec<(GeneralSlot, Vec<String>)>,
    /// Those of the hidden that were once revealed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) hidden_again: Vec<GeneralSlot>,
    /// Skills that its revealed generals no longer have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) lost: Vec<String>,
    /// What it is choosing from, or what it passed over for its pair.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) offer: Vec<String>,
    /// The generals who are yet to enter for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) line_up: Vec<String>,
    pub(crate) role: Option<Role>,
    pub(crate) kingdom: Option<Kingdom>,
    pub(crate) gender: Option<Gender>,
    pub(crate) hp: Option<i16>,
    pub(crate) max_hp: Option<i16>,
    pub(crate) dead: bool,
    pub(crate) face_down: bool,
    pub(crate) chained: bool,
    /// In place of the general's own, or besides those of a pair.
    pub(crate) skills: Option<Vec<String>>,
    /// Those of its skills that are secret until one of them is used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) dormant: Vec<String>,
    /// What its skills and effects keep for themselves.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) memories: BTreeMap<String, Kept>,
    pub(crate) spent: Vec<String>,
    pub(crate) effects: Vec<(String, Expiry)>,
    pub(crate) marks: BTreeMap<String, u16>,
    pub(crate) hand: Vec<String>,
    pub(crate) equipment: Vec<String>,
    /// In the order placed. `"jink ♦2 as indulgence"` is a converted card.
    pub(crate) judgement: Vec<String>,
    pub(crate) piles: BTreeMap<String, Vec<String>>,
    pub(crate) avatars: Vec<String>,
    /// One of the avatars, and the skill borrowed from it, which may be "".
    pub(crate) shape: Option<(String, String)>,
}

/// A general's name, in square brackets if it is hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GeneralName(String);

impl GeneralName {
    pub(crate) fn new(name: &str, hidden: bool) -> Self {
        Self(if hidden { format!("[{name}]") } else { name.to_owned() })
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.name() != self.0.trim()
    }

    pub(crate) fn name(&self) -> &str {
        let text = self.0.trim();
        text.strip_prefix(['[', '【']).and_then(|rest| rest.strip_suffix([']', '】'])).unwrap_or(text)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Expiry {
    PhaseEnd,
    TurnEnd,
    TurnOf(String),
    GameEnd,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kept {
    Number(i16),
    Seats(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Bookmark {
    /// It holds every secret and takes time to make, so a game has none unless asked.
    #[default]
    Unwanted,
    Wanted,
    At(Arc<Position>),
}
