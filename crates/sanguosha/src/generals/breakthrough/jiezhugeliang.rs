//! 界诸葛亮 Jie Zhuge Liang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let once_more = Trigger::optional(OnPhase::Start(Phase::Finish), guanxing).topic(Topic::Again);
    vec![
        Skill::new("jieguanxing")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), guanxing))
            .trigger(once_more.when(|q, _| q.has_noted("jieguanxing", Note::Earned))),
    ]
}

/// 观星: order five cards on and under the deck, or three if fewer than four live. If all go under, do it again as you finish.
fn guanxing(cx: &mut Cx, _: Seat) -> Flow {
    let count = cx.read(|q| if q.living().len() < 4 { 3 } else { 5 })?;
    let cards = cx.look_at_deck(count)?;
    let (top, bottom) = cx.ask_arrangement(cards)?;
    cx.arrange_deck(&top, &bottom)?;
    if top.is_empty() { cx.note(Note::Earned) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn guanxing_orders_five_cards_and_comes_again_if_all_went_under() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiezhugeliang"), (), (), ()],
                phase: Preparation, deck: ["♣2", "♣3", "♣4", "♣5", "♣6", "♦2", "♦3", "♥3", "♥4", "♥5", "♥6", "♥7"],
            ),
            steps: [Invoke(who: "P1", skill: "jieguanxing"), CannotSee(who: "P2", cards: ["♣2"])],
            cases: [
                (title: "one on top", steps: [
                    Arrange(who: "P1", top: ["♣6"], bottom: ["♣2", "♣3", "♣4", "♣5"]),
                    Has(who: "P1", hand: ["♣6", "♦2"]),
                    Pass(who: "P1"),
                    Asked(for: "jieguanxing", were: ["P1", "P1"]),
                ]),
                (title: "all under", steps: [
                    Arrange(who: "P1", bottom: ["♣2", "♣3", "♣4", "♣5", "♣6"]),
                    Pass(who: "P1"),
                    Invoke(who: "P1", skill: "jieguanxing"),
                    Arrange(who: "P1", top: ["♥7", "♥6", "♥5"], bottom: ["♥4", "♥3"]),
                    Has(who: "P2", hand: ["♥7", "♥6"]),
                ]),
                (title: "only once more", steps: [
                    Arrange(who: "P1", bottom: ["♣2", "♣3", "♣4", "♣5", "♣6"]),
                    Pass(who: "P1"),
                    Invoke(who: "P1", skill: "jieguanxing"),
                    Arrange(who: "P1", bottom: ["♥3", "♥4", "♥5", "♥6", "♥7"]),
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Until(who: "P3", asked: "play"),
                    Pass(who: "P3"),
                    Until(who: "P4", asked: "play"),
                    Pass(who: "P4"),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "any"),
                    Table(turn: "P2"),
                    Asked(for: "jieguanxing", were: ["P1", "P1", "P1", "P1", "P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guanxing_sees_three_cards_when_fewer_than_four_live() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiezhugeliang"), (dead: true), (), ()],
                phase: Preparation, deck: ["♣2", "♣3", "♣4", "♣5"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieguanxing"),
                CannotSee(who: "P1", cards: ["♣5"]),
                Arrange(who: "P1", top: ["♣4", "♣3", "♣2"]),
                Has(who: "P1", hand: ["♣4", "♣3"]),
            ])"#,
        );
    }
}
