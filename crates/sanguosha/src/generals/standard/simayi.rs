//! 司马懿 Sima Yi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("fankui")
            .purpose(Purpose::target(LosesCards).by(Way::ToUser))
            .trigger(Trigger::optional(OnDamage::Received, fankui).when(source_has_a_card)),
        Skill::new("guicai")
            .purpose(Purpose::of(Whom::Anyone, Helped).by(Way::ByJudgement))
            .costs_cards()
            .trigger(Trigger::offered(OnJudgement::BeforeResult, guicai).for_anyone()),
    ]
}

/// 反馈: after taking damage, take a card from its source.
pub(in crate::generals) fn fankui(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    cx.take_from(source, takeable(cx.owner(), source))
}

pub(in crate::generals) fn source_has_a_card(q: &Query, damage: &Damage) -> bool {
    damage.source.is_some_and(|source| q.has_cards(source, takeable(q.owner, source)))
}

/// His own hand cards are in his hand already.
fn takeable(owner: Seat, source: Seat) -> Zones {
    if source == owner { Zones::EQUIPMENT } else { Zones::OWNED }
}

/// 鬼才: play a hand card in place of anyone's judgement card.
fn guicai(cx: &mut Cx, _: Judgement) -> Flow {
    let Some(card) = cx.offer_retrial(Selection::cards(1..=1, Zones::HAND))? else { return Ok(()) };
    cx.replace_judgement(card)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn fankui_takes_a_hand_card_or_equipment_from_the_source() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash", "peach ♥3"], equipment: ["eight_trigrams"], judgement: ["lightning"]),
                    (general: "simayi"),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P2", skill: "fankui")],
            cases: [
                (title: "a hand card, blind and in private", steps: [
                    CannotSee(who: "P2", cards: ["peach ♥3"]),
                    Refused(step: Pick(who: "P2", card: "peach"), because: "not_held"),
                    Pick(who: "P2", card: "hidden"),
                    Has(who: "P2", hand: ["peach ♥3"]),
                    CannotSee(who: "P3", cards: ["peach ♥3"]),
                ]),
                (title: "equipment", steps: [
                    Pick(who: "P2", card: "eight_trigrams"),
                    Has(who: "P2", hand: ["eight_trigrams"]),
                    Has(who: "P1", equipment: []),
                ]),
                (title: "no delayed trick", steps: [
                    Refused(step: Pick(who: "P2", card: "lightning"), because: "not_held"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fankui_takes_one_card_for_two_points() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "xuchu", hand: ["slash", "jink"]), (general: "simayi"), ()],
                phase: Draw, deck: ["jink"],
            ),
            steps: [
                Invoke(who: "P1", skill: "luoyi"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "fankui"),
                Pick(who: "P2", card: "hidden"),
                Has(who: "P2", hp: 1, hand: ["jink"]),
                Asked(for: "fankui", were: ["P2", "P2"]),
            ])"#,
        );
    }

    #[test]
    fn fankui_needs_a_source_with_a_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash"], judgement: ["indulgence"]),
                    (general: "simayi", max_hp: 5, hp: 5, judgement: ["lightning"]),
                    (hand: ["jink"]),
                ],
                deck: ["♠5"],
            ),
            cases: [
                (title: "an empty-handed source", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "fankui", were: []),
                ]),
                (title: "no source", steps: [
                    Pass(who: "P1"),
                    Damage([(to: "P2", amount: 3, nature: Thunder)]),
                    Asked(for: "fankui", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guicai_replaces_a_judgement_card_with_a_hand_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (judgement: ["indulgence"]),
                    (general: "simayi", hand: ["peach ♥3"], equipment: ["chitu"]),
                    (),
                ],
                phase: Judgement, deck: ["slash ♠7"],
            ),
            cases: [
                (title: "left alone", steps: [Asked(for: "guicai", were: ["P2"]), Table(turn: "P2")]),
                (title: "replaced", steps: [
                    Play(who: "P2", card: "peach"),
                    Table(turn: "P1", phase: Play, discard: ["slash ♠7", "peach ♥3", "indulgence"]),
                    Has(who: "P2", hand: []),
                ]),
                (title: "not with equipment", steps: [
                    Until(who: "P2", asked: "guicai"),
                    Refused(step: Play(who: "P2", card: "chitu"), because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guicai_works_on_your_own_judgement() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "simayi", hand: ["peach"], judgement: ["lightning"]), (), ()],
                phase: Judgement, deck: ["♠5"],
            ),
            steps: [Play(who: "P1", card: "peach"), Damage([]), Has(who: "P2", judgement: ["lightning"])])"#,
        );
    }

    #[test]
    fn guicai_gets_one_chance_and_the_last_replacement_stands() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (judgement: ["lightning"]),
                    (general: "simayi", hand: ["peach", "jink"]),
                    (skills: ["guicai"], hand: ["slash ♠7"]),
                ],
                phase: Judgement, deck: ["♣"],
            ),
            steps: [
                Play(who: "P2", card: "peach"),
                Play(who: "P3", card: "slash"),
                Damage([(to: "P1", amount: 3, nature: Thunder)]),
                Asked(for: "guicai", were: ["P2", "P3"]),
            ])"#,
        );
    }

    #[test]
    fn guicai_leaves_the_judgement_with_the_one_who_judges() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "guojia", judgement: ["lightning"]),
                    (general: "simayi", hand: ["peach ♥3"]),
                    (),
                ],
                phase: Judgement, deck: ["♠5", "jink", "jink"],
            ),
            steps: [
                Play(who: "P2", card: "peach"),
                Invoke(who: "P1", skill: "tiandu"),
                Has(who: "P1", hand: ["peach ♥3", "jink", "jink"]),
            ])"#,
        );
    }

    #[test]
    fn guicai_card_is_subject_to_the_hongyan_of_the_one_who_judges() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "xiaoqiao", judgement: ["indulgence"]),
                    (general: "simayi", hand: ["♠8"]),
                    (),
                ],
                phase: Judgement,
                deck: ["♣3"],
            ),
            steps: [Play(who: "P2", card: "♠8"), Table(turn: "P1", phase: Play)])"#,
        );
    }
}
