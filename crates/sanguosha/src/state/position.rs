//! A table between turns or at the start of a phase, described in words.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::terms::{Gender, GeneralSlot, Kingdom, Mode, Phase, Role};

/// A table between turns, or at the start of a phase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub seats: Vec<SeatPosition>,
    #[serde(default)]
    pub mode: Mode,
    /// The generals have just been shown, and the hands are still to be dealt.
    #[serde(default)]
    pub opening: bool,
    /// The generals are still to be chosen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub choosing: bool,
    /// The row of a draft that is still to be made, if not a random one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draft: Vec<GeneralName>,
    /// The house rule of that name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub commanded: bool,
    /// The generals that can become avatars, if not all that nobody plays.
    pub spare: Option<Vec<String>>,
    pub turn: Option<String>,
    /// In an extra turn, who had the last regular one.
    pub after: Option<String>,
    #[serde(default = "play_phase")]
    pub phase: Option<Phase>,
    pub round: Option<u16>,
    /// The last one goes first.
    #[serde(default)]
    pub extra_turns: Vec<String>,
    /// From the top down.
    #[serde(default)]
    pub deck: Vec<String>,
    #[serde(default)]
    pub discard: Vec<String>,
    #[serde(default)]
    pub rest: Rest,
    /// Skills and cards whose scripts have failed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub switched_off: Vec<String>,
    #[serde(default)]
    pub seed: u64,
    /// The state of the generator, in place of a seed.
    pub chance: Option<([u8; 32], u64)>,
}

fn play_phase() -> Option<Phase> {
    Some(Phase::Play)
}

/// Where the cards go that the position does not name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Rest {
    #[default]
    Deck,
    Discard,
    Out,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeatPosition {
    pub general: Option<String>,
    /// In place of `general`: the main and the deputy.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub generals: Vec<GeneralName>,
    /// Those of the two that have lost their skills.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stripped: Vec<GeneralSlot>,
    /// Who has seen a hidden one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<(GeneralSlot, Vec<String>)>,
    /// Those of the hidden that were once revealed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hidden_again: Vec<GeneralSlot>,
    /// Skills that its revealed generals no longer have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<String>,
    /// What it is choosing from, or what it passed over for its pair.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offer: Vec<String>,
    /// The generals who are yet to enter for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line_up: Vec<String>,
    pub role: Option<Role>,
    pub kingdom: Option<Kingdom>,
    pub gender: Option<Gender>,
    pub hp: Option<i16>,
    pub max_hp: Option<i16>,
    pub dead: bool,
    pub face_down: bool,
    pub chained: bool,
    /// In place of the general's own, or besides those of a pair.
    pub skills: Option<Vec<String>>,
    /// Those of its skills that are secret until one of them is used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dormant: Vec<String>,
    /// What its skills and effects keep for themselves.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub memories: BTreeMap<String, Kept>,
    pub spent: Vec<String>,
    pub effects: Vec<(String, Expiry)>,
    pub marks: BTreeMap<String, u16>,
    pub hand: Vec<String>,
    pub equipment: Vec<String>,
    /// In the order placed. `"jink ♦2 as indulgence"` is a converted card.
    pub judgement: Vec<String>,
    pub piles: BTreeMap<String, Vec<String>>,
    pub avatars: Vec<String>,
    /// One of the avatars, and the skill borrowed from it, which may be "".
    pub shape: Option<(String, String)>,
}

/// A general's name, in square brackets if it is hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GeneralName(String);

impl GeneralName {
    pub fn new(name: &str, hidden: bool) -> Self {
        Self(if hidden { format!("[{name}]") } else { name.to_owned() })
    }

    pub fn is_hidden(&self) -> bool {
        self.name() != self.0.trim()
    }

    pub fn name(&self) -> &str {
        let text = self.0.trim();
        text.strip_prefix(['[', '【']).and_then(|rest| rest.strip_suffix([']', '】'])).unwrap_or(text)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expiry {
    PhaseEnd,
    TurnEnd,
    TurnOf(String),
    GameEnd,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kept {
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
