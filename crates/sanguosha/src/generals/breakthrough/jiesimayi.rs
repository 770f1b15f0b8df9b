//! 界司马懿 Jie Sima Yi

use crate::generals::standard::simayi::{fankui, source_has_a_card};
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 反馈: for each point of damage taken, take a card from its source.
        Skill::new("jiefankui").purpose(Purpose::target(LosesCards).by(Way::ToUser)).trigger(
            Trigger::optional(OnDamage::Received, fankui)
                .times(|q, damage| if source_has_a_card(q, damage) { per_point(q, damage) } else { 0 }),
        ),
        Skill::new("jieguicai")
            .purpose(Purpose::of(Whom::Anyone, Helped).by(Way::ByJudgement))
            .costs_cards()
            .trigger(Trigger::offered(OnJudgement::BeforeResult, guicai).for_anyone()),
    ]
}

/// 鬼才: play any card of yours in place of anyone's judgement card.
fn guicai(cx: &mut Cx, _: Judgement) -> Flow {
    let Some(card) = cx.offer_retrial(Selection::cards(1..=1, Zones::OWNED))? else { return Ok(()) };
    cx.replace_judgement(card)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn fankui_takes_a_card_for_each_point_while_the_source_has_one() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["wine", "slash", "jink"], equipment: ["crossbow"]), (general: "jiesimayi"), ()],
            ),
            cases: [
                (title: "two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiefankui"),
                    Pick(who: "P2", card: "crossbow"),
                    Invoke(who: "P2", skill: "jiefankui"),
                    Pick(who: "P2", card: "hidden"),
                    Has(who: "P2", hand: ["crossbow", "jink"]),
                ]),
                (title: "one point", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiefankui"),
                    Pick(who: "P2", card: "crossbow"),
                    Asked(for: "jiefankui", were: ["P2", "P2"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fankui_is_not_offered_again_once_the_source_has_nothing() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["wine", "slash", "jink"]), (general: "jiesimayi"), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jiefankui"),
                Pick(who: "P2", card: "hidden"),
                Asked(for: "jiefankui", were: ["P2", "P2"]),
            ])"#,
        );
    }

    #[test]
    fn guicai_plays_a_held_or_equipped_card_as_anyones_judgement() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (judgement: ["indulgence"]),
                    (general: "jiesimayi", hand: ["peach ♥3"], equipment: ["chitu"]),
                    (),
                ],
                phase: Judgement, deck: ["♠7"],
            ),
            cases: [
                (title: "held", steps: [
                    Play(who: "P2", card: "peach"),
                    Table(turn: "P1", phase: Play, discard: ["♠7", "peach", "indulgence"]),
                ]),
                (title: "equipped", steps: [
                    Play(who: "P2", card: "chitu"),
                    Table(turn: "P1", phase: Play),
                    Has(who: "P2", equipment: []),
                ]),
                (title: "declined", steps: [Table(turn: "P2")]),
            ])"#,
        );
    }
}
