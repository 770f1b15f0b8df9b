//! 诸葛亮 Zhuge Liang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("guanxing")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), guanxing)),
        Skill::new("kongcheng").locked().modifier(Modifier::Untargetable(Box::new(kongcheng))),
    ]
}

/// 观星: look at a card for each living character, five at most, and put each on or under the deck.
fn guanxing(cx: &mut Cx, _: Seat) -> Flow {
    let count = cx.read(|q| q.living().len().min(5))?;
    let cards = cx.look_at_deck(count)?;
    let (top, bottom) = cx.ask_arrangement(cards)?;
    cx.arrange_deck(&top, &bottom)
}

/// 空城: with an empty hand you cannot be the target of a Slash or a Duel.
fn kongcheng(q: &Query, card: &Played) -> bool {
    (card.is(EffectId::SLASH) || card.is(EffectId::DUEL)) && !q.has_cards(q.owner, Zones::HAND)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn guanxing_orders_a_card_for_each_living_character_in_private() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "zhugeliang"), (), (dead: true), ()],
                phase: Preparation, deck: ["peach", "jink", "duel", "snatch", "harvest"],
            ),
            steps: [
                Invoke(who: "P1", skill: "guanxing"),
                Sees(who: "P1", cards: ["peach", "jink", "duel"]),
                CannotSee(who: "P1", cards: ["snatch"]),
            ],
            cases: [
                (title: "split", steps: [
                    Arrange(who: "P1", top: ["duel"], bottom: ["jink", "peach"]),
                    Has(who: "P1", hand: ["duel", "snatch"]),
                    Table(deck_bottom: ["jink", "peach"]),
                    CannotSee(who: "P2", cards: ["peach", "jink", "duel"]),
                ]),
                (title: "all on top", steps: [
                    Arrange(who: "P1", top: ["duel", "jink", "peach"]),
                    Has(who: "P1", hand: ["duel", "jink"]),
                    Table(deck_top: ["peach", "snatch"]),
                ]),
                (title: "all beneath", steps: [
                    Arrange(who: "P1", bottom: ["duel", "peach", "jink"]),
                    Has(who: "P1", hand: ["snatch", "harvest"]),
                    Table(deck_bottom: ["duel", "peach", "jink"]),
                ]),
                (title: "just those cards, and all of them", steps: [
                    Refused(step: Arrange(who: "P1", top: ["duel", "jink"]), because: "needs_cards"),
                    Refused(step: Arrange(who: "P1", top: ["duel", "jink", "snatch"]), because: "not_held"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guanxing_sees_five_cards_at_most() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "zhugeliang"), (), (), (), (), (), ()],
                phase: Preparation, deck: ["jink", "jink", "jink", "jink", "peach", "duel"],
            ),
            steps: [
                Invoke(who: "P1", skill: "guanxing"),
                Sees(who: "P1", cards: ["peach"]),
                CannotSee(who: "P1", cards: ["duel"]),
            ])"#,
        );
    }

    #[test]
    fn guanxing_shuffles_the_discard_pile_in_under_a_short_deck() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "zhugeliang"), (), ()],
                phase: Preparation, deck: ["peach"], discard: ["jink", "jink", "jink"], rest: Out,
            ),
            steps: [
                Invoke(who: "P1", skill: "guanxing"),
                Arrange(who: "P1", top: ["jink", "jink"], bottom: ["peach"]),
                Table(deck_top: ["jink", "peach"], discard: []),
            ])"#,
        );
    }

    #[test]
    fn kongcheng_bars_slashes_and_duels_while_the_hand_is_empty() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash", "duel", "collateral", "arrow_barrage"]),
                    (general: "zhugeliang", equipment: ["chitu"]),
                    (equipment: ["crossbow"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", card: "duel", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", card: "collateral", on: ["P3", "P2"]), because: "forbidden"),
                Use(who: "P1", card: "arrow_barrage"),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn kongcheng_does_not_stop_a_card_already_under_way() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash", "duel"], equipment: ["double_swords"], gender: Female),
                    (general: "zhugeliang", hand: ["slash"]),
                    (),
                ],
            ),
            cases: [
                (title: "a Slash", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "double_swords"),
                    Pick(who: "P2", card: "slash"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "slash"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn kongcheng_bars_liuli() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "daqiao", hand: ["jink"], equipment: ["chitu"]),
                    (general: "zhugeliang"),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "liuli"),
                Refused(step: Pick(who: "P2", card: "jink", on: ["P3"]), because: "forbidden"),
            ])"#,
        );
    }

    #[test]
    fn kongcheng_lets_you_be_the_user_in_lijian_but_not_the_target() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "diaochan", hand: ["jink"]), (general: "zhugeliang"), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P3", "P2"]),
                    because: "forbidden"),
                Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2", "P3"]),
                Damage([(to: "P3", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn kongcheng_bars_elemental_slashes() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["fire_slash", "thunder_slash"]), (general: "zhugeliang"), ()]),
            steps: [
                Refused(step: Use(who: "P1", card: "fire_slash", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", card: "thunder_slash", on: ["P2"]), because: "forbidden"),
            ])"#,
        );
    }
}
