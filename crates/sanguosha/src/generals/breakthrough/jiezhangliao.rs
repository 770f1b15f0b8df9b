//! 界张辽 Jie Zhang Liao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jietuxi")
            .purpose(Purpose::target(LosesCards).by(Way::ToUser))
            .trigger(Trigger::offered(OnPhase::DrawCount, tuxi).when(|q, _| q.draw_count() > 0)),
    ]
}

/// 突袭: for each card that you give up drawing, take a hand card from a different character.
fn tuxi(cx: &mut Cx, _: Seat) -> Flow {
    let most = cx.read(|q| q.draw_count())?;
    let victims = Selection::nothing()
        .others(1..=most)
        .who(|q, _, seat| q.holds_a_card(seat))
        .bearing(|_, _, _| Purpose::target(LosesCards).by(Way::ToUser).priced(1));
    let Some(picked) = cx.offer(victims, None)? else { return Ok(()) };
    cx.take_blindly(&picked.targets)?;
    cx.change_amount(-(picked.targets.len() as i16))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tuxi_takes_a_hand_card_for_each_card_not_drawn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhangliao", hand: ["slash", "slash"]),
                    (hand: ["jink"]),
                    (hand: ["peach"]),
                    (hand: ["duel"]),
                    (equipment: ["crossbow"]),
                ],
                phase: Draw, deck: ["wine"],
            ),
            steps: [Until(who: "P1", asked: "jietuxi")],
            cases: [
                (title: "one", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Has(who: "P1", hand: ["slash", "slash", "jink", "wine"]),
                ]),
                (title: "two", steps: [
                    Pick(who: "P1", on: ["P2", "P3"]),
                    Has(who: "P1", hand: ["slash", "slash", "jink", "peach"]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Pick(who: "P1", on: ["P2", "P3", "P4"]), because: "too_many"),
                    Refused(step: Pick(who: "P1", on: ["P5"]), because: "has_no_cards"),
                    Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tuxi_reaches_as_many_as_you_would_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["jieyingzi", "jietuxi"]),
                    (hand: ["jink"]),
                    (hand: ["peach"]),
                    (hand: ["duel"]),
                ],
                phase: Draw,
            ),
            steps: [Pick(who: "P1", on: ["P2", "P3", "P4"]), Has(who: "P1", hand: ["jink", "peach", "duel"])])"#,
        );
    }
}
