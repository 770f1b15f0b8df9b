//! 曹洪 Cao Hong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("yuanhu")
            .purpose(Purpose::target(Equipped).amount(2))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), yuanhu)),
    ]
}

/// 援护: put an equipment card of yours into anyone's empty slot. For a weapon, discard a card of somebody at distance 1
/// from them. For armour they draw a card, and for a horse recover 1.
fn yuanhu(cx: &mut Cx, owner: Seat) -> Flow {
    let bare_slot = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .characters(1..=1)
        .who(|q, _, seat| {
            let card = q.paying()[0];
            Reason::AlreadyHas.unless(q.has_room_for(seat, card) && q.zone_of(card) != Zone::Equipment(seat))
        })
        .bearing(|q, _, _| {
            Purpose::target(Equipped).and(match q.category(q.paying()[0]).slot() {
                Some(Slot::Weapon) => Purpose::of(Whom::Anyone, LosesCards).by(Way::ByJudgement),
                Some(Slot::Armor) => Purpose::target(Draws),
                _ => Purpose::target(Healed),
            })
        });
    let Some(picked) = cx.offer(bare_slot, None)? else { return Ok(()) };
    let (seat, card) = (picked.targets[0], picked.cards[0]);
    let mut is = |slot| cx.read(|q| q.category(card).slot() == Some(slot));
    let (weapon, armour) = (is(Slot::Weapon)?, is(Slot::Armor)?);
    cx.place_on(seat, card)?;
    if !weapon {
        return if armour { cx.draw(seat, 1) } else { cx.recover(seat, 1) };
    }
    let neighbour = Selection::anyone().topic(Topic::Discard).purpose(Purpose::target(LosesCards)).who(
        move |q, _, other| {
            Reason::OutOfRange.unless(q.distance(seat, other) == 1)?;
            q.might_discard(other, Zones::ALL)
        },
    );
    cx.select_target(owner, neighbour, Some(seat))?.map_or(Ok(()), |other| cx.discard_from(other, Zones::ALL))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yuanhu_equips_anyone_with_a_benefit_that_goes_by_the_slot() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caohong", hp: 3, hand: ["crossbow", "vine_armor", "slash"], equipment: ["dilu"]),
                    (hp: 2),
                    (equipment: ["halberd"], judgement: ["lightning"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Pass(who: "P1"),
                Until(who: "P1", asked: "yuanhu"),
                Refused(step: Pick(who: "P1", card: "slash", on: ["P2"]), because: "wrong_card"),
                Refused(step: Pick(who: "P1", card: "crossbow", on: ["P3"]), because: "already_has"),
            ],
            cases: [
                (title: "a weapon", steps: [
                    Pick(who: "P1", card: "crossbow", on: ["P2"]),
                    Refused(step: Pick(who: "P1", on: ["P4"]), because: "out_of_range"),
                    Refused(step: Pick(who: "P1", on: ["P2"]), because: "out_of_range"),
                    Pick(who: "P1", on: ["P3"]),
                    Pick(who: "P1", card: "lightning"),
                    Has(who: "P3", judgement: []),
                    Has(who: "P2", equipment: ["crossbow"]),
                ]),
                (title: "armour", steps: [
                    Pick(who: "P1", card: "vine_armor", on: ["P1"]),
                    Has(who: "P1", hand_size: 3, equipment: ["dilu", "vine_armor"]),
                ]),
                (title: "a horse", steps: [
                    Pick(who: "P1", card: "dilu", on: ["P2"]),
                    Has(who: "P2", hp: 3, equipment: ["dilu"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yuanhu_discards_nothing_if_no_neighbour_has_a_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caohong", hand: ["crossbow"]), (), (), ()]),
            steps: [
                Pass(who: "P1"),
                Pick(who: "P1", card: "crossbow", on: ["P2"]),
                Has(who: "P2", equipment: ["crossbow"]),
                Table(turn: "P2"),
                Asked(for: "yuanhu", were: ["P1"]),
            ])"#,
        );
    }
}
