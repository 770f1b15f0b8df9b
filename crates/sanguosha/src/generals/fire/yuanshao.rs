//! 袁绍 Yuan Shao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 乱击: two hand cards of one suit serve as Arrow Barrage.
        Skill::new("luanji").converts(
            Conversion::of(Zones::HAND, |_, _| true, EffectId::ARROW_BARRAGE).taking(|_| 2).of_one_suit(),
        ),
        // 血裔: your hand limit is 2 higher for each other Qun character.
        Skill::new("xueyi")
            .lord()
            .locked()
            .modifier(Modifier::HandLimit(Box::new(|q| 2 * q.others_of(Kingdom::Qun).len() as i16))),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn luanji_uses_two_hand_cards_of_a_suit_as_arrow_barrage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "yuanshao", hand: ["♠7", "♠8", "♦2", "♦3", "♣2"], equipment: ["dilu"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "any number of times", steps: [
                    Use(who: "P1", skill: "luanji", cards: ["♠7", "♠8"]),
                    Use(who: "P1", skill: "luanji", cards: ["♦2", "♦3"]),
                    Damage([
                        (to: "P2", from: "P1"),
                        (to: "P3", from: "P1"),
                        (to: "P2", from: "P1"),
                        (to: "P3", from: "P1"),
                    ]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "luanji", cards: ["♠7", "♣2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "luanji", card: "♠7"), because: "needs_cards"),
                    Refused(step: Use(who: "P1", skill: "luanji", cards: ["♣2", "dilu"]),
                        because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luanji_of_a_black_pair_passes_over_weimu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "yuanshao", hand: ["♠7", "♠8", "♦2", "♦3"]), (general: "jiaxu"), ()],
            ),
            cases: [
                (title: "black", steps: [
                    Use(who: "P1", skill: "luanji", cards: ["♠7", "♠8"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "red", steps: [
                    Use(who: "P1", skill: "luanji", cards: ["♦2", "♦3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luanji_gives_both_cards_to_jianxiong() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuanshao", hand: ["♠7", "♠8"]), (general: "caocao"), ()]),
            steps: [
                Use(who: "P1", skill: "luanji", cards: ["♠7", "♠8"]),
                Invoke(who: "P2", skill: "jianxiong"),
                Has(who: "P2", hand: ["♠7", "♠8"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn xueyi_adds_two_for_each_other_living_character_of_qun() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "yuanshao", role: Lord, hp: 3, hand: ["slash"]),
                    (role: Rebel, hp: 1),
                    (role: Loyalist),
                    (kingdom: Wei),
                    (),
                ],
            ),
            steps: [
                Has(who: "P1", hand_limit: 9),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", hand_limit: 7),
            ])"#,
        );
    }

    #[test]
    fn xueyi_counts_current_kingdoms() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "yuanshao", role: Lord),
                    (general: "shenguanyu", kingdom: Qun),
                    (general: "zuoci", avatars: ["guanyu"], shape: ("guanyu", "wusheng")),
                ],
            ),
            steps: [
                Has(who: "P1", hand_limit: 6),
            ])"#,
        );
    }

    #[test]
    fn xueyi_needs_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuanshao"), (), ()]),
            steps: [
                Has(who: "P1", hand_limit: 4),
            ])"#,
        );
    }
}
