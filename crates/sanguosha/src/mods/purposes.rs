//! The words that a mod can write in place of a description.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, EnumAccess, VariantAccess, Visitor};

use crate::terms::Change::*;
use crate::terms::{Clause, Purpose, Way, Whom};

macro_rules! words {
    ($($word:ident => $purpose:expr,)*) => {
        const WORDS: &[&str] = &[$(stringify!($word)),*];
        pub(crate) const PURPOSES: &[(&str, Purpose)] = &[$((stringify!($word), $purpose)),*];
    };
}

words! {
    Unknown => Purpose::UNKNOWN,
    Benefit => Purpose::user(Helped),
    Equip => Purpose::user(Equipped),
    Attack => Purpose::target(Hurt).by(Way::UnlessJink),
    Duel => Purpose::target(Hurt).by(Way::InDuel),
    RaidAll => Purpose::of(Whom::Others, Hurt).by(Way::UnlessSlash),
    ShootAll => Purpose::of(Whom::Others, Hurt).by(Way::UnlessJink),
    Harm => Purpose::target(Harmed),
    Strip => Purpose::target(LosesCards),
    Steal => Purpose::target(LosesCards).by(Way::ToUser),
    Hinder => Purpose::target(Hindered),
    Hazard => Purpose::of(Whom::Anyone, Hurt).by(Way::ByJudgement),
    Coerce => Purpose::target(LosesCards).by(Way::UnlessSlash).and(Purpose::of(Whom::Second, Hurt).by(Way::UnlessJink)),
    Feud => Purpose::of(Whom::Second, Hurt).by(Way::InDuel).and(Purpose::target(Hurt).by(Way::InDuel)),
    Redirect => Purpose::target(Hurt).by(Way::Instead),
    Heal => Purpose::target(Healed),
    HealAll => Purpose::of(Whom::Everyone, Healed),
    Give => Purpose::target(Draws),
    GiveAll => Purpose::of(Whom::Everyone, Draws),
    Exchange => Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)),
    SpendHp => Purpose::user(Draws).and(Purpose::user(Hurt)),
    Empower => Purpose::user(Empowered),
    Dodge => Purpose::user(Shielded),
    Cancel => Purpose::of(Whom::Anyone, Shielded),
    Assist => Purpose::of(Whom::Asker, Helped),
    Retrial => Purpose::of(Whom::Anyone, Helped).by(Way::ByJudgement),
    Toll => Purpose::user(LosesCards),
    Burn => Purpose::target(Hurt).by(Way::BySuit),
    Chain => Purpose::target(Chained),
    Strike => Purpose::target(Hurt).and(Purpose::user(Hurt).by(Way::AsChosen)),
    Contest => Purpose::target(Harmed).by(Way::ByPindian),
    Flip => Purpose::target(TurnedOver),
    Sway => Purpose::target(Draws).by(Way::AsChosen).and(Purpose::target(LosesCards).by(Way::AsChosen)),
    SwapHands => Purpose::of(Whom::Second, Draws).amount(Clause::ALL).and(Purpose::target(LosesCards).amount(Clause::ALL)),
    Transfer => Purpose::of(Whom::Second, Draws).and(Purpose::target(LosesCards)),
    Shield => Purpose::target(Shielded),
    Expose => Purpose::target(Exposed),
    Doom => Purpose::of(Whom::Anyone, Exposed),
    Wither => Purpose::user(Withered),
    Defer => Purpose::of(Whom::Anyone, Helped).and(Purpose::user(Hindered)),
    Bluff => Purpose::user(Helped).by(Way::ByBluff),
    Barrage => Purpose::user(Empowered).amount(Clause::ALL),
    Relent => Purpose::target(LosesCards).by(Way::Instead),
}

/// A purpose in a manifest: one of the words, or `Does([…])` with its clauses.
#[derive(Clone, Copy, Default)]
pub(crate) struct WrittenPurpose(pub(crate) Purpose);

const DOES: &str = "Does";

impl<'de> Deserialize<'de> for WrittenPurpose {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Purpose", WORDS, Self::default())
    }
}

impl<'de> Visitor<'de> for WrittenPurpose {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a purpose")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Self, A::Error> {
        let (Bare::Word(word), rest) = data.variant()?;
        if word == DOES {
            let clauses: Vec<Clause> = rest.newtype_variant()?;
            return match clauses.len() {
                1..=Purpose::MOST_CLAUSES => Ok(Self(Purpose::of_clauses(clauses))),
                count => Err(de::Error::invalid_length(count, &"one to three clauses")),
            };
        }
        let found = PURPOSES.iter().find(|&&(each, _)| each == word);
        let &(_, purpose) = found.ok_or_else(|| de::Error::unknown_variant(&word, WORDS))?;
        rest.unit_variant().map(|()| Self(purpose))
    }
}

/// Any word that stands bare.
#[derive(serde::Deserialize)]
#[serde(field_identifier)]
enum Bare {
    Word(String),
}
