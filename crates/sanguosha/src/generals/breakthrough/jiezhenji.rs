//! 界甄姬 Jie Zhen Ji

use crate::generals::standard::zhenji::luoshen;
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let so_taken =
        |q: &Query, card| q.gain_of(card).flatten().is_some_and(|skill| q.is_called(skill, "jieluoshen"));
    vec![
        Skill::new("jieluoshen")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), jieluoshen)),
        Skill::new("jieluoshen_effect").unlisted().modifier(Modifier::Uncounted(Box::new(so_taken))),
    ]
}

/// 洛神: judge and keep black cards for as long as they come. This turn's discard phase ignores them.
fn jieluoshen(cx: &mut Cx, owner: Seat) -> Flow {
    cx.add_effect(owner, "jieluoshen_effect", Until::TurnEnd)?;
    luoshen(cx, owner)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn the_discard_phase_ignores_the_cards_taken_by_luoshen_this_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiezhenji", hand: ["jink ♦2", "jink ♦3"]), (), ()],
                phase: Preparation, deck: ["♣2", "♣3", "♥3", "♦4", "♦5"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieluoshen"),
                Invoke(who: "P1", skill: "jieluoshen"),
                Invoke(who: "P1", skill: "jieluoshen"),
                Pass(who: "P1"),
                Refused(step: Pick(who: "P1", card: "♣2"), because: "wrong_card"),
                Pick(who: "P1", card: "♦2"),
                Has(who: "P1", hand: ["♣2", "♣3", "♦3", "♦4", "♦5"]),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Pass(who: "P3"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Pick(who: "P1", cards: ["♣2", "♣3", "♦3", "♦4"]),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn a_luoshen_card_that_leaves_your_hand_counts_when_it_comes_back() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiezhenji", skills: ["jieluoshen", "jianxiong"]), (hand: ["slash"]), ()],
                phase: Preparation, deck: ["duel ♠A", "♥3", "♦6", "♦7"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieluoshen"),
                Invoke(who: "P1", skill: "jieluoshen"),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Invoke(who: "P1", skill: "jianxiong"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Pick(who: "P1", card: "duel"),
                Has(who: "P1", hand: ["♦6", "♦7"]),
            ])"#,
        );
    }

    #[test]
    fn luoshens_cards_stay_out_of_the_count_after_a_silence() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhenji", hand: ["collateral", "jink ♦2", "jink ♦3"]),
                    (general: "jiemachao", hand: ["slash"], equipment: ["crossbow"]),
                    (),
                ],
                phase: Preparation, deck: ["♣2", "♥3", "♦4", "♦5", "♠7"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieluoshen"),
                Invoke(who: "P1", skill: "jieluoshen"),
                Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                Use(who: "P2", card: "slash"),
                Invoke(who: "P2", skill: "jietieqi"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Refused(step: Pick(who: "P1", cards: ["♣2", "♦2"]), because: "wrong_card"),
                Pick(who: "P1", cards: ["♦2", "♦3"]),
                Has(who: "P1", hand: ["♣2", "♦4", "♦5"]),
            ])"#,
        );
    }
}
