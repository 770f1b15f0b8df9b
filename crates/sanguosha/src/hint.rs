//! What a card, skill or prompt is for, as data, so that a bot can play one that it has never met.

use serde::{Deserialize, Serialize};

/// What taking up a card, skill or prompt achieves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// Nothing is known about it.
    #[default]
    Unknown,
    /// Good for whoever does it, with no drawback beyond its cost.
    Benefit,
    /// Puts a card into the user's equipment zone.
    Equip,
    /// Threatens the target with damage that a dodge avoids.
    Attack,
    /// Either side may take the damage, whichever first runs out of attacks.
    Duel,
    /// Threatens everyone else with damage that an attack card avoids.
    RaidAll,
    /// Threatens everyone else with damage that a dodge avoids.
    ShootAll,
    /// Bad for the target in some other way.
    Harm,
    /// The target loses a card.
    Strip,
    /// The target loses a card to the user.
    Steal,
    /// The target may lose part of their turn.
    Hinder,
    /// Travels round the table until it hurts somebody.
    Hazard,
    /// The first target is made to attack the second.
    Coerce,
    /// The first target duels the second.
    Feud,
    /// Passes a threat on to the target.
    Redirect,
    /// The target recovers HP.
    Heal,
    HealAll,
    /// The target gains cards.
    Give,
    GiveAll,
    /// Trades the cards picked for as many new ones.
    Exchange,
    /// Trades HP for cards.
    SpendHp,
    /// Trades a card drawn for stronger attacks this turn.
    Empower,
    /// Stops a threat to whoever does it.
    Dodge,
    /// Stops a trick.
    Cancel,
    /// Helps whoever is asking.
    Assist,
    /// Changes a judgement card.
    Retrial,
    /// Refusing costs about as much as the cards asked for.
    Toll,
    /// Fire damage, if the user can match a card that the target shows.
    Burn,
    /// Chains the targets or frees them.
    Chain,
    /// Certain damage, paid for with the card picked or else with HP.
    Strike,
    /// Starts a pindian, which is worth winning.
    Contest,
    /// Turns the target over.
    Flip,
    /// Helps or harms the target, as the user then chooses.
    Sway,
    /// The two targets swap hands.
    SwapHands,
    /// A card on the table goes from the first target to the second.
    Transfer,
    /// Keeps damage off the target.
    Shield,
    /// The target's defences count for less this turn.
    Expose,
    /// Makes a dying character harder to save this turn.
    Doom,
    /// Lowers the maximum HP of whoever does it.
    Wither,
    /// Gives up a play for the good of a friend.
    Defer,
    /// Any card can be claimed, at the risk of a challenge.
    Bluff,
    /// Lets its owner attack any number of times.
    Barrage,
    /// The target loses cards in place of taking damage.
    Relent,
}

/// How an act bears on those that it is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Neutral,
    Helps,
    Harms,
}

impl Purpose {
    pub fn intent(self) -> Intent {
        use Purpose::*;
        match self {
            Attack | Duel | RaidAll | ShootAll | Harm | Strip | Relent | Steal | Hinder | Coerce | Feud
            | Redirect | Burn | Strike | Contest | Expose => Intent::Harms,
            Heal | HealAll | Give | GiveAll | Assist | Shield => Intent::Helps,
            Unknown | Benefit | Equip | Hazard | Exchange | SpendHp | Empower | Dodge | Cancel | Retrial
            | Toll | Chain | Flip | Sway | SwapHands | Transfer | Doom | Wither | Defer | Bluff | Barrage => {
                Intent::Neutral
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub purpose: Purpose,
    /// The cards picked are a cost: whoever picks them loses them.
    pub costs_cards: bool,
    /// What else taking it up gives away, such as a phase, counted in cards.
    pub price: u8,
}

impl From<Purpose> for Hint {
    fn from(purpose: Purpose) -> Self {
        Self { purpose, ..Self::default() }
    }
}

impl Hint {
    pub(crate) fn costing(purpose: Purpose) -> Self {
        Self { purpose, costs_cards: true, price: 0 }
    }

    pub(crate) fn priced(self, price: usize) -> Self {
        Self { price: price.try_into().unwrap_or(u8::MAX), ..self }
    }
}
