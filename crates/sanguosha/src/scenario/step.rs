//! The steps of a scenario, as they are written.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::state::GeneralName;
use crate::terms::{Gender, GeneralSlot, Kingdom, Nature, Phase, Role, Suit};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Step {
    Use(Act),
    Play(Act),
    Pick(Act),
    Invoke {
        who: String,
        skill: String,
    },
    Reveal {
        who: String,
        generals: Vec<String>,
    },
    Challenge {
        who: String,
    },
    Pass {
        who: String,
    },
    Arrange {
        who: String,
        #[serde(default)]
        top: Vec<String>,
        #[serde(default)]
        bottom: Vec<String>,
    },
    Share {
        who: String,
        cards: Vec<(String, String)>,
    },

    /// The seat's open prompt is answered exactly so, in the words of a record.
    Answer {
        who: String,
        words: String,
    },
    /// What a lesson says at this point.
    Say(super::Speech),

    Until(Moment),
    Refused {
        step: Box<Step>,
        because: String,
    },

    Has(Box<SeatCheck>),
    Table(TableCheck),
    Sees(Knowledge),
    CannotSee(Knowledge),
    Damage(Vec<Hit>),
    Asked {
        r#for: String,
        about: Option<String>,
        were: Vec<String>,
        /// Whether all of those questions were secret, or none.
        secretly: Option<bool>,
    },
    Invoked {
        skill: String,
        times: usize,
    },
}

/// An answer: a skill, cards and targets, or one thing of another sort.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Act {
    pub(super) who: String,
    pub(super) skill: Option<String>,
    pub(super) card: Option<String>,
    #[serde(default)]
    pub(super) cards: Vec<String>,
    #[serde(default)]
    pub(super) on: Vec<String>,
    pub(super) suit: Option<Suit>,
    /// What the card is claimed to be.
    pub(super) claim: Option<String>,
    pub(super) option: Option<String>,
    pub(super) kingdom: Option<Kingdom>,
    /// An avatar, whose skill is `skill`.
    pub(super) general: Option<String>,
    /// For a pair, a draft or a line-up, in order. `"hidden"` is a blind pick.
    #[serde(default)]
    pub(super) generals: Vec<String>,
}

/// A prompt to wait for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Moment {
    pub(super) who: String,
    pub(super) asked: String,
    pub(super) about: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SeatCheck {
    pub(super) who: String,
    pub(super) alive: Option<bool>,
    pub(super) hp: Option<i16>,
    pub(super) max_hp: Option<i16>,
    pub(super) role: Option<Role>,
    pub(super) kingdom: Option<Kingdom>,
    pub(super) gender: Option<Gender>,
    /// Whether it is of no side, kingdom or gender.
    pub(super) unknown: Option<bool>,
    pub(super) general: Option<String>,
    pub(super) generals: Option<Vec<GeneralName>>,
    pub(super) stripped: Option<Vec<GeneralSlot>>,
    /// Who has looked at each hidden general.
    pub(super) seen: Option<Vec<(GeneralSlot, Vec<String>)>>,
    pub(super) allies: Option<Vec<String>>,
    pub(super) line_up: Option<Vec<String>>,
    pub(super) avatars: Option<usize>,
    pub(super) spent: Option<Vec<String>>,
    pub(super) face_down: Option<bool>,
    pub(super) chained: Option<bool>,
    pub(super) hand_size: Option<usize>,
    pub(super) hand: Option<Vec<String>>,
    pub(super) equipment: Option<Vec<String>>,
    pub(super) judgement: Option<Vec<String>>,
    pub(super) skills: Option<Vec<String>>,
    pub(super) effects: Option<Vec<String>>,
    pub(super) range: Option<u8>,
    pub(super) hand_limit: Option<usize>,
    #[serde(default)]
    pub(super) distance: BTreeMap<String, u8>,
    #[serde(default)]
    pub(super) marks: BTreeMap<String, u16>,
    #[serde(default)]
    pub(super) piles: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TableCheck {
    pub(super) turn: Option<String>,
    pub(super) phase: Option<Phase>,
    pub(super) round: Option<u16>,
    pub(super) deck_size: Option<usize>,
    pub(super) deck_top: Option<Vec<String>>,
    pub(super) deck_bottom: Option<Vec<String>>,
    pub(super) discard: Option<Vec<String>>,
    pub(super) processing: Option<Vec<String>>,
    pub(super) over: Option<bool>,
    pub(super) winners: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Knowledge {
    pub(super) who: String,
    #[serde(default)]
    pub(super) cards: Vec<String>,
    #[serde(default)]
    pub(super) roles: Vec<String>,
    #[serde(default)]
    pub(super) generals: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hit {
    pub(super) to: String,
    pub(super) from: Option<String>,
    pub(super) amount: Option<i16>,
    #[serde(default)]
    pub(super) nature: Nature,
}

/// Much as it was written, without the fields that were left out.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ron::extensions::Extensions;
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
        let mut text = options.to_string(self).map_err(|_| fmt::Error)?;
        for empty in [":None", ":[]", ":{}"] {
            while let Some((end, start)) =
                text.find(empty).and_then(|at| Some((at + empty.len(), text[..at].rfind([',', '('])?)))
            {
                text.replace_range(start + usize::from(text[start..].starts_with('('))..end, "");
            }
        }
        f.write_str(&text.replace("(,", "(").replace(',', ", ").replace(':', ": "))
    }
}
