//! 刘备 Liu Bei, in Kingdom Wars

use crate::skill::prelude::*;

/// 仁德: give away hand cards, and recover 1 on first reaching three in the phase.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("gzrende").purpose(Purpose::target(Draws)).action(
        Selection::cards(Selection::ANY_NUMBER, Zones::HAND).others(1..=1),
        crate::generals::standard::liubei::rende::<3>,
    )]
}
