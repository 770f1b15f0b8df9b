//! 孙尚香 Sun Shangxiang

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let wounded_man = Selection::cards(2..=2, Zones::HAND).others(1..=1).who(|q, _, seat| {
        Reason::Unsuitable.unless(q.gender(seat) == Gender::Male)?;
        Reason::NotWounded.unless(q.is_wounded(seat))
    });
    vec![
        Skill::new("jieyin")
            .purpose(Purpose::Heal)
            .costs_cards()
            .action(wounded_man, jieyin)
            .once_per_phase(),
        // 枭姬: draw two for each card that leaves your equipment zone.
        Skill::new("xiaoji").purpose(Purpose::Benefit).trigger(
            Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 2))
                .times(|q, moves| moves.iter().filter(|each| each.from == Zone::Equipment(q.owner)).count()),
        ),
    ]
}

/// 结姻: discard two hand cards. You and a wounded man each recover 1.
fn jieyin(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.recover(cx.owner(), 1)?;
    cx.recover(picked.targets[0], 1)
}
