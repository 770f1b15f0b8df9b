//! 界华佗 Jie Hua Tuo

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let one_a_kingdom =
        Selection::discarding(1..=1, Zones::OWNED).others(Selection::ANY_NUMBER).who(|q, picked, seat| {
            Reason::Unsuitable.unless(picked.iter().all(|&other| q.kingdom(other) != q.kingdom(seat)))?;
            q.might_discard(seat, Zones::OWNED)
        });
    vec![
        Skill::new("chuli")
            .purpose(Purpose::target(LosesCards))
            .costs_cards()
            .action(one_a_kingdom, chuli)
            .once_per_phase(),
    ]
}

/// 除疠: discard a card, and one from each of some others of different kingdoms. Whoever so lost a spade draws a card.
fn chuli(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, mut cured) = (cx.owner(), Vec::new());
    let mut purge = |cx: &mut Cx, holder, card| {
        cured.extend(cx.read(|q| q.face(card).suit == Suit::Spade)?.then_some(holder));
        cx.discard(owner, &[card])
    };
    purge(cx, owner, picked.cards[0])?;
    for seat in cx.ordered(&picked.targets)? {
        if let Some(card) = cx.pick_to_discard(seat, Zones::OWNED)? {
            purge(cx, seat, card)?;
        }
    }
    cx.each_draws(&cured, 1)
}
