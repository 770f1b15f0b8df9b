//! 朱然 Zhu Ran

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let one_more_each_time = Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED)
        .which(|q, picked, _| picked.len() < cost(q) && q.count_cards(q.owner, Zones::OWNED) >= cost(q))
        .others(1..=1)
        .who(|q, _, seat| {
            Reason::NeedsCards.unless(q.paying().len() == cost(q))?;
            Reason::OutOfRange.unless(q.in_range(q.owner, seat))
        })
        .bearing(|q, _, _| match cost(q) {
            1 => Purpose::target(LosesCards),
            2 => Purpose::target(LosesCards).by(Way::ToUser),
            3 => Purpose::target(Hurt),
            _ => Purpose::target(Draws).amount(2).and(Purpose::user(Draws).amount(2)),
        });
    vec![
        Skill::new("danshou")
            .purpose(Purpose::target(LosesCards))
            .costs_cards()
            .action(one_more_each_time, danshou),
    ]
}

fn cost(q: &Query) -> usize {
    q.times_used("danshou", Span::Phase) + 1
}

/// 胆守: discard one more card with each use in a phase. Somebody in range has a card discarded; then gives you one;
/// then takes 1 damage; and from then on each of you draws two.
fn danshou(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    cx.discard(owner, &picked.cards)?;
    match picked.cards.len() {
        1 => cx.discard_from(seat, Zones::OWNED),
        2 => {
            let gift = Selection::cards(1..=1, Zones::OWNED)
                .purpose(Purpose::of(Whom::Asker, Draws).costing_cards());
            cx.select(seat, gift, None)?.map_or(Ok(()), |gift| cx.give(seat, owner, &gift.cards))
        }
        3 => cx.damage(seat, 1),
        _ => cx.each_draws(&[owner, seat], 2),
    }
}
