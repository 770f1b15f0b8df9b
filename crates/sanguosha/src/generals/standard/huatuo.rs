//! 华佗 Hua Tuo

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let patient = Selection::cards(1..=1, Zones::HAND)
        .characters(1..=1)
        .who(|q, _, seat| Reason::NotWounded.unless(q.is_wounded(seat)));
    vec![
        // 急救: outside your turn a red card serves as a Peach.
        Skill::new("jijiu").converts(
            Conversion::of(Zones::OWNED, |_, face| face.is_red(), EffectId::PEACH).when(|q| !q.is_own_turn()),
        ),
        Skill::new("qingnang")
            .purpose(Purpose::Heal)
            .costs_cards()
            .action(patient, qingnang)
            .once_per_phase(),
    ]
}

/// 青囊: discard a hand card, and a wounded character recovers 1.
fn qingnang(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.recover(picked.targets[0], 1)
}
