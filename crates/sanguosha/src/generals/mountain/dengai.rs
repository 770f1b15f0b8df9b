//! 邓艾 Deng Ai

use crate::skill::prelude::*;

const FIELDS: &str = "fields";

pub(super) fn skills() -> Vec<Skill> {
    let lost_out_of_turn = |q: &Query, moves: &Moves| {
        let own = |zone| zone == Zone::Hand(q.owner) || zone == Zone::Equipment(q.owner);
        q.has_begun() && !q.is_own_turn() && moves.iter().any(|each| own(each.from) && !own(each.to))
    };
    vec![
        Skill::new("tuntian")
            .purpose(Purpose::user(Helped))
            .pile(FIELDS, true)
            .trigger(Trigger::optional(OnMove::After, tuntian).when(lost_out_of_turn))
            .modifier(Modifier::DistanceToOthers(Box::new(|q, _| -(q.pile(FIELDS).len() as i16)))),
        // 凿险: with three Fields, lose 1 max HP and gain 急袭.
        Skill::new("zaoxian").awakening().trigger(
            Trigger::forced(OnPhase::Start(Phase::Preparation), |cx, _| cx.awaken(-1, &["jixi"]))
                .when(|q, _| q.pile(FIELDS).len() >= 3),
        ),
        // 急袭: a Field serves as Snatch.
        Skill::new("jixi").converts(Conversion::of_pile(FIELDS, EffectId::SNATCH)),
    ]
}

/// 屯田: after losing cards outside your turn, judge. Unless it is a heart it becomes a Field, and each brings you 1 nearer to others.
fn tuntian(cx: &mut Cx, _: Moves) -> Flow {
    let fields = cx.pile_zone(FIELDS)?;
    cx.verdict(cx.owner(), Test::anything_but(Suit::Heart), Some(fields)).map(drop)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tuntian_makes_a_field_of_a_judgement_after_you_lose_cards_out_of_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel", "snatch", "dismantle"], skills: ["tianyi"]),
                    (general: "dengai", hand: ["jink", "slash ♣2"], equipment: ["crossbow"]),
                    (),
                    (),
                    (),
                ],
                deck: ["wine ♣3"],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "tuntian"),
                    Has(who: "P2", piles: {"fields": ["♣3"]}, distance: {"P4": 1, "P3": 1}),
                    Has(who: "P4", distance: {"P2": 2}),
                    Sees(who: "P5", cards: ["wine ♣3"]),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Invoke(who: "P2", skill: "tuntian"),
                    Has(who: "P2", piles: {"fields": ["♣3"]}),
                ]),
                (title: "stolen", steps: [
                    Use(who: "P1", card: "snatch", on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Invoke(who: "P2", skill: "tuntian"),
                    Has(who: "P2", piles: {"fields": ["♣3"]}),
                ]),
                (title: "discarded equipment", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Pick(who: "P1", card: "crossbow"),
                    Invoke(who: "P2", skill: "tuntian"),
                    Has(who: "P2", piles: {"fields": ["♣3"]}),
                ]),
                (title: "in a pindian", steps: [
                    Use(who: "P1", skill: "tianyi", on: ["P2"]),
                    Pick(who: "P1", card: "duel"),
                    Pick(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "tuntian"),
                    Has(who: "P2", piles: {"fields": ["♣3"]}),
                ]),
                (title: "declined", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Has(who: "P2", piles: {"fields": []}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tuntian_judges_once_for_one_move_and_keeps_no_heart() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["barbarian_invasion"]),
                    (general: "dengai", hand: ["jink", "jink"], equipment: ["serpent_spear"]),
                    (),
                ],
                deck: ["peach ♥3"],
            ),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Play(who: "P2", skill: "serpent_spear", cards: ["jink", "jink"]),
                Invoke(who: "P2", skill: "tuntian"),
                Has(who: "P2", piles: {"fields": []}, hand: []),
                Asked(for: "tuntian", were: ["P2"]),
                Table(discard: ["peach", "jink", "jink", "barbarian_invasion"]),
            ])"#,
        );
    }

    #[test]
    fn tuntian_keeps_the_replacement_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "simayi", hand: ["slash ♠7", "wine ♣3"]),
                    (general: "dengai", hand: ["jink"]),
                    (),
                ],
                deck: ["peach ♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Invoke(who: "P2", skill: "tuntian"),
                Play(who: "P1", card: "wine"),
                Has(who: "P2", piles: {"fields": ["wine ♣3"]}),
            ])"#,
        );
    }

    #[test]
    fn tuntian_is_not_for_your_own_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dengai", hand: ["slash"]), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Asked(for: "tuntian", were: []),
            ])"#,
        );
    }

    #[test]
    fn tuntian_is_not_for_the_judgement_zone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["dismantle"]), (general: "dengai", judgement: ["indulgence"]), ()]),
            steps: [
                Use(who: "P1", card: "dismantle", on: ["P2"]),
                Pick(who: "P1", card: "indulgence"),
                Asked(for: "tuntian", were: []),
            ])"#,
        );
    }

    #[test]
    fn zaoxian_awakens_once_with_three_fields() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "dengai", piles: {"fields": ["♠7", "♠8", "♠9"]}), (face_down: true)],
                phase: Preparation,
            ),
            steps: [
                Has(who: "P1", hp: 3, max_hp: 3, skills: ["tuntian", "zaoxian", "jixi"],
                    piles: {"fields": ["♠7", "♠8", "♠9"]}),
                Pass(who: "P1"),
                Table(turn: "P1", round: 2),
                Has(who: "P1", max_hp: 3),
            ])"#,
        );
    }

    #[test]
    fn zaoxian_sleeps_with_two_fields() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "dengai", piles: {"fields": ["♠7", "♠8"]}), (), ()],
                phase: Preparation,
            ),
            steps: [
                Has(who: "P1", max_hp: 4, skills: ["tuntian", "zaoxian"]),
                Refused(step: Use(who: "P1", skill: "jixi", cards: ["♠7"], on: ["P2"]),
                    because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn jixi_uses_a_field_as_snatch_without_its_own_help() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["tuntian", "jixi"], hand: ["duel"], piles: {"fields": ["slash ♠7", "jink ♦2"]}),
                    (general: "jiaxu", hand: ["wine"]),
                    (hand: ["peach", "peach"]),
                    (hand: ["peach"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jixi", cards: ["duel"], on: ["P3"]),
                    because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "jixi", cards: ["♠7"], on: ["P4"]),
                    because: "out_of_range"),
            ],
            cases: [
                (title: "the last field gives no reach", steps: [
                    Use(who: "P1", skill: "jixi", cards: ["♠7"], on: ["P3"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand: ["duel", "peach"], piles: {"fields": ["♦2"]}),
                    Refused(step: Use(who: "P1", skill: "jixi", cards: ["♦2"], on: ["P3"]),
                        because: "out_of_range"),
                ]),
                (title: "it keeps its suit", steps: [
                    Refused(step: Use(who: "P1", skill: "jixi", cards: ["♠7"], on: ["P2"]),
                        because: "forbidden"),
                    Use(who: "P1", skill: "jixi", cards: ["♦2"], on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand: ["duel", "wine"]),
                ]),
            ])"#,
        );
    }
}
