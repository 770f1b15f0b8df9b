//! 邹氏 Lady Zou, in Kingdom Wars

use crate::skill::prelude::*;

const OPTIONS: [&str; 2] = ["qingcheng_main", "qingcheng_deputy"];

pub(super) fn skills() -> Vec<Skill> {
    let bared = Selection::discarding(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .others(1..=1)
        .among(|q, seat| q.has_shown_pair(seat));
    let qingcheng_skill = OPTIONS
        .into_iter()
        .fold(Skill::new("qingcheng"), |skill, id| skill.option(id, Purpose::target(Exposed)));
    vec![
        // 祸水: in your turn, others cannot reveal a general.
        Skill::new("huoshui")
            .locked()
            .purpose(Purpose::of(Whom::Others, Exposed))
            .modifier(Modifier::Veils(Box::new(|q, seat| q.is_own_turn() && seat != q.owner))),
        qingcheng_skill.purpose(Purpose::target(Exposed)).costs_cards().action(bared, qingcheng),
    ]
}

/// 倾城: discard an equipment card to hide a general of a character who has revealed both.
fn qingcheng(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    let Some(seat) = cx.living(picked.targets[0])? else { return Ok(()) };
    cx.choose_slot(seat, OPTIONS)?.map_or(Ok(()), |slot| cx.hide_general(seat, slot))
}
