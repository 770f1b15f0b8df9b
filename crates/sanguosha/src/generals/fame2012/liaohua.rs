//! 廖化 Liao Hua

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 当先: your turn starts with an extra play phase.
        Skill::new("dangxian")
            .locked()
            .trigger(Trigger::forced(OnTurn::Start, |cx, _| cx.insert_phase(Phase::Play))),
        Skill::new("fuli").limited().purpose(Purpose::user(Healed)).trigger(
            Trigger::optional(OnDeath::Rescue, fuli).when(|q, &dying| dying == q.owner && q.hp(dying) <= 0),
        ),
    ]
}

/// 伏枥: once a game, while dying, recover to as many HP as there are kingdoms, and turn over.
fn fuli(cx: &mut Cx, owner: Seat) -> Flow {
    let short = cx.read(|q| q.kingdom_count() - q.hp(owner))?;
    cx.recover(owner, short)?;
    cx.toggle(owner, Flag::FaceDown)
}
