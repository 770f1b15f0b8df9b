//! 乐进 Yue Jin, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers = |q: &Query, &seat: &Seat| seat != q.owner && q.lives(seat);
    vec![
        Skill::new("xiaoguo")
            .purpose(Purpose::target(Hurt))
            .costs_cards()
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), xiaoguo).for_anyone().when(anothers)),
    ]
}

/// 骁果: as another's finish phase starts, discard a basic card. They discard an equipment card, or take 1 damage from you.
fn xiaoguo(cx: &mut Cx, seat: Seat) -> Flow {
    let basic =
        Selection::cards(1..=1, Zones::HAND).such(|q, card| q.category(card) == Category::Basic).forecast(
            move |q| Purpose::target(if q.has_cards(seat, Zones::EQUIPMENT) { LosesCards } else { Hurt }),
        );
    if cx.offer_for(basic, Some(seat))?.is_none() {
        return Ok(());
    }
    let equipment = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .topic(Topic::Discard)
        .purpose(Purpose::user(LosesCards).costing_cards())
        .forecast(|_| Purpose::user(Hurt).by(Way::Otherwise));
    if cx.may_pay(seat, equipment, Some(cx.owner()))? { Ok(()) } else { cx.damage(seat, 1) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn xiaoguo_takes_a_basic_card_and_hurts_at_any_distance() {
        check_at_six(
            &[
                r#"(hand: ["jink"])"#,
                "()",
                "()",
                r#"(generals: ["[gzyuejin]", "[gzcaoren]"], hand: ["slash", "duel"])"#,
            ],
            "phase: Finish",
            r#"Until(who: "P4", asked: "xiaoguo"),
            Refused(step: Pick(who: "P4", card: "duel"), because: "wrong_card"),
            Pick(who: "P4", card: "slash"),
            Damage([(to: "P1", from: "P4")]),
            Asked(for: "xiaoguo", were: ["P4", "P1"]),
            Has(who: "P4", generals: ["gzyuejin", "[gzcaoren]"], hand: ["duel"])"#,
        );
    }

    #[test]
    fn an_equipment_card_from_hand_or_table_wards_it_off() {
        check_at_six(
            &[r#"(hand: ["chitu"])"#, "()", r#"(generals: ["gzyuejin", "[gzcaoren]"], hand: ["slash"])"#],
            "phase: Finish",
            r#"Pick(who: "P3", card: "slash"),
            Pick(who: "P1", card: "chitu"),
            Damage([]),
            Has(who: "P3", hand: [])"#,
        );
        check_at_six(
            &[
                r#"(equipment: ["chitu"])"#,
                "()",
                r#"(generals: ["gzyuejin", "[gzcaoren]"], hand: ["slash"])"#,
            ],
            "phase: Finish",
            r#"Pick(who: "P3", card: "slash"),
            Pick(who: "P1", card: "chitu"),
            Damage([]),
            Has(who: "P3", hand: [])"#,
        );
    }

    #[test]
    fn xiaoguo_is_not_for_his_own_turn() {
        check_at_six(
            &[r#"(generals: ["gzyuejin", "[gzdianwei]"], hand: ["slash"])"#],
            "phase: Finish",
            r#"Table(turn: "P2"),
            Asked(for: "xiaoguo", were: [])"#,
        );
    }
}
