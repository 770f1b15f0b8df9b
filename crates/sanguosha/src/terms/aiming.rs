//! Whom a card is used on, how far it reaches, and what stops it.

use serde::Deserialize;

/// Whom a card is used on in the play phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Targeting {
    /// It is only ever used against another card.
    Response,
    User,
    Other,
    /// Up to this many characters, the user allowed.
    Any(usize),
    /// One other character, and somebody for them to use a Slash on.
    OtherAndVictim,
    Others,
    Everyone,
    /// The user and their allies.
    Allies,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) enum Reach {
    Anywhere,
    AttackRange,
    Distance(u8),
}

/// What can offset a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Defence {
    Nothing,
    Jink,
    Nullify,
}
