//! 吴国太 Wu Guotai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let near_equals = Selection::nothing()
        .characters(2..=2)
        .who(|q, picked, seat| {
            let Some(&first) = picked.first() else { return Ok(()) };
            let [one, other] = [first, seat].map(|it| q.count_cards(it, Zones::EQUIPMENT));
            Reason::HasNoCards.unless(one + other > 0)?;
            Reason::Unsuitable.unless(one.abs_diff(other) <= q.lost_hp(q.owner))
        })
        .bearing(|q, picked, seat| {
            let worn = |seat| q.count_cards(seat, Zones::EQUIPMENT);
            let more = picked.first().map_or(0, |&first| worn(first).saturating_sub(worn(seat)));
            Purpose::of(Whom::Second, Equipped).times(more).and(Purpose::target(LosesCards).times(more))
        });
    let holds_a_card = |q: &Query, &seat: &Seat| q.hp(seat) <= 0 && q.has_cards(seat, Zones::HAND);
    vec![
        // 甘露: two characters swap their equipment, if its amounts differ by no more than your lost HP.
        Skill::new("ganlu")
            .purpose(Purpose::of(Whom::Second, Equipped).amount(Clause::ALL).and(Purpose::target(LosesCards)))
            .action(near_equals, |cx, picked| cx.swap_equipment([picked.targets[0], picked.targets[1]]))
            .once_per_phase(),
        Skill::new("buyi")
            .purpose(Purpose::target(Healed))
            .forecast(|q, about| match (q.paying(), about) {
                (&[own], _) => Purpose::user(Healed).provided(q.type_of(own) != CardType::Basic),
                (_, Some(_)) => Purpose::target(Healed).by(Way::ByJudgement),
                (_, None) => Purpose::user(Healed).by(Way::ByJudgement),
            })
            .trigger(Trigger::optional(OnDeath::EnteredDying, buyi).for_anyone().when(holds_a_card)),
    ]
}

/// 补益: show one of a dying character's hand cards. Unless it is basic, they discard it and recover 1.
fn buyi(cx: &mut Cx, seat: Seat) -> Flow {
    let Some(card) = cx.pick_from(seat, Zones::HAND)? else { return Ok(()) };
    cx.show(seat, &[card], SeatSet::ALL)?;
    if cx.read(|q| q.type_of(card) == CardType::Basic)? {
        return Ok(());
    }
    cx.discard(seat, &[card])?;
    cx.recover(seat, 1)
}
