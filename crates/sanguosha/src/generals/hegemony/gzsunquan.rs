//! 孙权 Sun Quan, in Kingdom Wars

use crate::skill::prelude::*;

/// 制衡: discard at most as many cards as your max HP, and draw as many.
pub(super) fn skills() -> Vec<Skill> {
    let few_enough = Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED)
        .at_most(|q| q.max_hp(q.owner).try_into().unwrap_or(0));
    vec![
        Skill::new("gzzhiheng")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .costs_cards()
            .action(few_enough, crate::generals::standard::sunquan::zhiheng)
            .once_per_phase(),
    ]
}
