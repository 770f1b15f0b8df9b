//! 张辽 Zhang Liao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("tuxi")
            .purpose(Purpose::target(LosesCards).by(Way::ToUser))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Draw), tuxi)),
    ]
}

/// 突袭: instead of drawing, take a hand card from each of one or two others.
fn tuxi(cx: &mut Cx, _: Seat) -> Flow {
    let victims = Selection::nothing().others(1..=2).who(|q, _, seat| q.holds_a_card(seat));
    let Some(picked) = cx.offer(victims, None)? else { return Ok(()) };
    cx.prevent()?;
    cx.take_blindly(&picked.targets)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tuxi_takes_hand_cards_in_place_of_the_draw() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "zhangliao"),
                    (hand: ["peach ♥3"], equipment: ["chitu"]),
                    (hand: ["jink ♦3"]),
                    (hand: ["slash"]),
                    (equipment: ["dilu"]),
                ],
                phase: Draw, deck: ["duel", "snatch"],
            ),
            cases: [
                (title: "from two, at any distance", steps: [
                    Pick(who: "P1", on: ["P2", "P3"]),
                    Has(who: "P1", hand: ["peach ♥3", "jink ♦3"]),
                    Has(who: "P2", hand: [], equipment: ["chitu"]),
                    Table(deck_top: ["duel", "snatch"]),
                ]),
                (title: "from one, with nothing for the other", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P1", hand: ["jink ♦3"]),
                ]),
                (title: "declined", steps: [Has(who: "P1", hand: ["duel", "snatch"])]),
                (title: "each card is seen by two only", steps: [
                    Pick(who: "P1", on: ["P2", "P3"]),
                    CannotSee(who: "P2", cards: ["jink ♦3"]),
                    CannotSee(who: "P3", cards: ["peach ♥3"]),
                    CannotSee(who: "P4", cards: ["peach ♥3", "jink ♦3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tuxi_needs_one_or_two_others_who_have_hand_cards() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "zhangliao", hand: ["jink"]),
                    (hand: ["slash"]),
                    (hand: ["slash"]),
                    (hand: ["slash"]),
                    (equipment: ["dilu"]),
                ],
                phase: Draw,
            ),
            steps: [
                Until(who: "P1", asked: "tuxi"),
                Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
                Refused(step: Pick(who: "P1", on: ["P5"]), because: "has_no_cards"),
                Refused(step: Pick(who: "P1", on: ["P2", "P3", "P4"]), because: "too_many"),
                Refused(step: Pick(who: "P1", on: ["P2", "P2"]), because: "already_picked"),
                Refused(step: Pick(who: "P1"), because: "needs_targets"),
            ])"#,
        );
    }

    #[test]
    fn tuxi_is_not_offered_when_all_other_hands_are_empty() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhangliao"), (equipment: ["dilu"]), ()], phase: Draw),
            steps: [Has(who: "P1", hand_size: 2), Asked(for: "tuxi", were: [])])"#,
        );
    }

    #[test]
    fn tuxi_is_lost_with_the_draw_phase_to_supply_shortage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "zhangliao", judgement: ["supply_shortage"]), (hand: ["slash"]), ()],
                phase: Judgement,
                deck: ["♦2"],
            ),
            steps: [Table(turn: "P1", phase: Play), Asked(for: "tuxi", were: []), Has(who: "P1", hand: [])])"#,
        );
    }
}
