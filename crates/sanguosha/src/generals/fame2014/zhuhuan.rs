//! 朱桓 Zhu Huan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let skip =
        |phase| Trigger::optional(OnPhase::Before(phase), |cx, _| cx.prevent()).topic(Topic::Phase(phase));
    let worn = |q: &Query, seat| q.count_cards(seat, Zones::EQUIPMENT);
    vec![
        // 奋励: skip your draw if nobody holds more, your play if nobody has more HP, and your discard if nobody wears more.
        Skill::new("fenli")
            .purpose(Purpose::user(Helped))
            .trigger(
                skip(Phase::Draw)
                    .when(|q, _| leads(q, |seat| q.hand(seat).len()))
                    .price(|q| u8::from(q.hand(q.owner).len() < 4)),
            )
            .trigger(
                skip(Phase::Play)
                    .when(|q, _| leads(q, |seat| q.hp(seat)))
                    .price(|q| u8::from(q.excess(q.owner) > 1)),
            )
            .trigger(
                skip(Phase::Discard)
                    .when(move |q, &owner| worn(q, owner) > 0 && leads(q, |seat| worn(q, seat))),
            ),
        Skill::new("pingkou")
            .purpose(Purpose::target(Hurt))
            .trigger(Trigger::offered(OnTurn::End, pingkou).when(|q, _| skipped(q) > 0)),
    ]
}

fn leads<T: Ord>(q: &Query, measure: impl Fn(Seat) -> T) -> bool {
    q.others().iter().all(|seat| measure(seat) <= measure(q.owner))
}

fn skipped(q: &Query) -> usize {
    q.deeds(Span::Turn).filter(|deed| matches!(deed, Deed::Skipped(_))).count()
}

/// 平寇: as your turn ends, deal 1 damage to up to as many others as you skipped phases.
fn pingkou(cx: &mut Cx, owner: Seat) -> Flow {
    let most = cx.read(skipped)?;
    cx.offer(Selection::nothing().others(1..=most), None)?
        .map_or(Ok(()), |picked| cx.damage_each(owner, &picked.targets))
}
