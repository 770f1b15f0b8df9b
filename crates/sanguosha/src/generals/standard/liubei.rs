//! 刘备 Liu Bei

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("rende")
            .purpose(Purpose::Give)
            .action(Selection::cards(Selection::ANY_NUMBER, Zones::HAND).others(1..=1), rende),
        Skill::new("jijiang").lord().purpose(Purpose::Assist).supplies(
            EffectId::SLASH,
            |q| !q.others_of(Kingdom::Shu).is_empty(),
            jijiang,
        ),
    ]
}

/// 仁德: give away hand cards, and recover 1 on first reaching two in the phase.
fn rende(cx: &mut Cx, picked: Draft) -> Flow {
    let before = cx.add_to_count(picked.cards.len())?;
    cx.give(cx.owner(), picked.targets[0], &picked.cards)?;
    if before < 2 && before + picked.cards.len() >= 2 {
        cx.recover(cx.owner(), 1)?;
    }
    Ok(())
}

/// 激将: the other Shu characters may play a Slash for you.
fn jijiang(cx: &mut Cx) -> Flow<Option<Played>> {
    let helpers = cx.read(|q| q.others_of(Kingdom::Shu))?;
    cx.call_for(EffectId::SLASH, helpers)
}
