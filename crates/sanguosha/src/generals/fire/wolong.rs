//! 卧龙诸葛亮 Wolong Zhuge Liang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let bare = |q: &Query| q.equipped(q.owner, Slot::Armor).is_none() && q.armor_works(q.owner);
    vec![
        // 八阵: with no armour, you count as wearing Eight Trigrams.
        Skill::new("bazhen").locked().purpose(Purpose::user(Helped)).supplies(
            EffectId::JINK,
            bare,
            crate::cards::eight_trigrams,
        ),
        // 火计: a red hand card serves as Fire Attack.
        Skill::new("huoji").converts(Conversion::of(
            Zones::HAND,
            |_, face| face.is_red(),
            EffectId::FIRE_ATTACK,
        )),
        // 看破: a black hand card serves as Nullify.
        Skill::new("kanpo").converts(Conversion::of(
            Zones::HAND,
            |_, face| face.is_black(),
            EffectId::NULLIFY,
        )),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn bazhen_counts_as_eight_trigrams() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash", "arrow_barrage"]), (general: "wolong"), ()], deck: ["♥3"]),
            cases: [
                (title: "a Jink used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "bazhen"),
                    Damage([]),
                ]),
                (title: "a Jink played", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", skill: "bazhen"),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "it is optional", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Table(deck_top: ["♥3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn bazhen_fails_on_black_and_has_one_try() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "wolong", hand: ["jink"]), ()], deck: ["♠5"]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "bazhen"),
                Until(who: "P2", asked: "jink"),
                Refused(step: Use(who: "P2", skill: "bazhen"), because: "already_tried"),
                Use(who: "P2", card: "jink"),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn bazhen_needs_an_empty_armour_slot() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "wolong", equipment: ["silver_lion"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "jink"),
                Refused(step: Use(who: "P2", skill: "bazhen"), because: "not_now"),
            ])"#,
        );
    }

    #[test]
    fn bazhen_is_no_card_to_take() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["dismantle"]), (general: "wolong"), (hand: ["any"])]),
            steps: [
                Refused(step: Use(who: "P1", card: "dismantle", on: ["P2"]), because: "has_no_cards"),
            ])"#,
        );
    }

    #[test]
    fn bazhen_is_disabled_like_real_armour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", hand: ["slash", "qinggang_sword"], marks: {"rage": 2}),
                    (general: "wolong"),
                    (),
                ],
            ),
            cases: [
                (title: "Qinggang Sword", steps: [
                    Use(who: "P1", card: "qinggang_sword"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Use(who: "P2", skill: "bazhen"), because: "not_now"),
                ]),
                (title: "wuqian", steps: [
                    Use(who: "P1", skill: "wuqian", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Use(who: "P2", skill: "bazhen"), because: "not_now"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huoji_uses_a_red_hand_card_as_fire_attack() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "wolong", hand: ["jink ♦2", "jink ♦3", "slash ♠7"], equipment: ["chitu"]),
                    (hand: ["jink ♦4"]),
                    (),
                ],
            ),
            cases: [
                (title: "the same suit is discarded", steps: [
                    Use(who: "P1", skill: "huoji", card: "♦2", on: ["P2"]),
                    Pick(who: "P2", card: "♦4"),
                    Pick(who: "P1", card: "♦3"),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                ]),
                (title: "the converted card cannot pay", steps: [
                    Use(who: "P1", skill: "huoji", card: "♦2", on: ["P2"]),
                    Pick(who: "P2", card: "♦4"),
                    Until(who: "P1", asked: "fire_attack"),
                    Refused(step: Pick(who: "P1", card: "jink ♦2"), because: "not_held"),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "huoji", card: "♠7", on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "huoji", card: "chitu", on: ["P2"]),
                        because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn kanpo_uses_a_black_hand_card_as_nullify() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["duel", "ex_nihilo"]),
                    (general: "wolong", hand: ["slash ♠7", "jink"], equipment: ["dilu"]),
                    (hand: ["nullify"]),
                ],
            ),
            cases: [
                (title: "in the turn of another", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Use(who: "P2", skill: "kanpo", card: "♠7"),
                    Has(who: "P1", hand: ["duel"]),
                ]),
                (title: "against a Nullify", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Pass(who: "P2"),
                    Use(who: "P3", card: "nullify"),
                    Use(who: "P2", skill: "kanpo", card: "♠7"),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "limits", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Until(who: "P2", asked: "nullify"),
                    Refused(step: Use(who: "P2", skill: "kanpo", card: "jink"), because: "wrong_card"),
                    Refused(step: Use(who: "P2", skill: "kanpo", card: "dilu"), because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn kanpo_does_not_give_away_the_colours_of_your_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["ex_nihilo"]),
                    (general: "wolong", hand: ["jink"]),
                    (skills: ["kanpo"], hand: ["slash ♠7"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "ex_nihilo"),
                Asked(for: "nullify", were: ["P1", "P2", "P3"]),
            ])"#,
        );
    }
}
