//! What points are worth to somebody who wants to come first. The further behind, the more a big hand counts.

use crate::{Preset, Sight};

/// The share of wins that are self-drawn.
const SELF_DRAWN: f32 = 0.27;
/// What a win saves, by ending the chance of paying for somebody else's.
const SAVED: f32 = 0.75;

pub(super) enum Stakes {
    /// Every point counts alike.
    Points,
    FirstPlace(Race),
}

pub(super) struct Race {
    /// In base scores, like `spread`.
    lead: f32,
    /// How far the lead may yet move.
    spread: f32,
}

/// How far a round usually moves a lead, in base scores.
fn swing(preset: &Preset) -> f32 {
    match preset {
        Preset { win_again: true, .. } => 20.0,
        Preset { fight_to_the_end: true, .. } => 9.0,
        _ => 2.0,
    }
}

impl Stakes {
    pub(super) fn of_match(sight: Sight) -> Self {
        let rules = sight.holding().rules;
        let spread = swing(rules.preset()) * (f32::from(sight.rounds_left()) + 0.5).sqrt();
        // Beyond this, it plays as if there were still a race.
        let lead = (sight.lead() as f32 / f32::from(rules.options().base)).clamp(-3.0 * spread, 0.5 * spread);
        Self::FirstPlace(Race { lead, spread })
    }

    /// In points of the size that a small loss has.
    pub(super) fn of_win(&self, multiplier: f32, rivals: f32) -> f32 {
        let (self_drawn, won_on) = match self {
            Self::Points => (multiplier * rivals, multiplier),
            Self::FirstPlace(race) => {
                (race.worth(multiplier * (rivals + 1.0)), race.worth(multiplier * (1.0 + 1.0 / rivals)))
            }
        };
        SELF_DRAWN * self_drawn + (1.0 - SELF_DRAWN) * won_on + SAVED
    }
}

impl Race {
    /// Rises from -1 to 1 with the chance of coming first.
    fn outlook(&self, gain: f32) -> f32 {
        let lead = (self.lead + gain) / self.spread - 0.3;
        lead / (1.0 + lead * lead).sqrt()
    }

    /// Of a gain in the lead.
    fn worth(&self, gain: f32) -> f32 {
        (self.outlook(gain) - self.outlook(0.0)) / (self.outlook(0.5) - self.outlook(-0.5))
    }
}
