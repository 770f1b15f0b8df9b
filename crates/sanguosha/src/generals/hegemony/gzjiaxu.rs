//! 贾诩 Jia Xu, in Kingdom Wars

use crate::skill::prelude::*;

/// 帷幕: you stop being the target of a black trick.
pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("gzweimu")
            .locked()
            .purpose(Purpose::user(Shielded))
            .cancels(|_, card| card.colour == Some(Colour::Black) && card.card_type() == CardType::Trick),
    ]
}
