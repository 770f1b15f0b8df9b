//! 太史慈 Taishi Ci

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let rival = Selection::nothing().others(1..=1).who(|q, _, seat| q.may_pindian(seat));
    vec![
        Skill::new("tianyi")
            .purpose(
                Purpose::target(Harmed).by(Way::ByPindian).and(Purpose::user(Empowered).by(Way::ByPindian)),
            )
            .action(rival, tianyi)
            .once_per_phase(),
        Skill::new("tianyi_won")
            .modifier(Modifier::ExtraUses(Box::new(|_, card| card.is(EffectId::SLASH).into())))
            .modifier(Modifier::ExtraTargets(Box::new(|_, card| card.is(EffectId::SLASH).into())))
            .modifier(Modifier::any_distance(|card| card.is(EffectId::SLASH))),
        Skill::new("tianyi_lost").modifier(Modifier::Forbids(Box::new(|q, user, card| {
            user == q.owner && card.is(EffectId::SLASH)
        }))),
    ]
}

/// 天义: pindian. If you win, this turn you have one more Slash, each with one more target and at any distance.
/// If not, you cannot use a Slash this turn.
fn tianyi(cx: &mut Cx, picked: Draft) -> Flow {
    let effect = if cx.pindian(picked.targets[0])? { "tianyi_won" } else { "tianyi_lost" };
    cx.add_effect(cx.owner(), effect, Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tianyi_won_gives_one_more_slash_and_target_at_any_distance() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "taishici", hand: ["♠13", "slash", "slash", "slash"]),
                    (hand: ["♣7", "♣8"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tianyi", on: ["P2"]),
                Pick(who: "P1", card: "♠13"),
                Pick(who: "P2", card: "♣7"),
            ],
            cases: [
                (title: "two Slashes of two targets", steps: [
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2", "P3", "P4"]), because: "too_many"),
                    Use(who: "P1", card: "slash", on: ["P3", "P4"]),
                    Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                    Damage([
                        (to: "P3", from: "P1"),
                        (to: "P4", from: "P1"),
                        (to: "P2", from: "P1"),
                        (to: "P3", from: "P1"),
                    ]),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "once a phase", steps: [
                    Refused(step: Use(who: "P1", skill: "tianyi", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "for this turn", steps: [
                    Pass(who: "P1"),
                    Has(who: "P1", effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tianyi_not_won_forbids_using_slashes_but_not_playing_them() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "taishici", hand: ["jink ♦7", "jink ♦2", "slash", "duel"]),
                    (hand: ["♣7", "slash ♣8"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tianyi", on: ["P2"]),
            ],
            cases: [
                (title: "a loss", steps: [
                    Pick(who: "P1", card: "♦2"),
                    Pick(who: "P2", card: "♣7"),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "forbidden"),
                ]),
                (title: "a tie", steps: [
                    Pick(who: "P1", card: "♦7"),
                    Pick(who: "P2", card: "♣7"),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "forbidden"),
                ]),
                (title: "a Duel", steps: [
                    Pick(who: "P1", card: "♦2"),
                    Pick(who: "P2", card: "♣7"),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "slash"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "for this turn", steps: [
                    Pick(who: "P1", card: "♦2"),
                    Pick(who: "P2", card: "♣7"),
                    Pass(who: "P1"),
                    Has(who: "P1", effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tianyi_needs_a_hand_card_on_both_sides() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "taishici", hand: ["slash"]), (), (hand: ["any"])]),
            steps: [
                Refused(step: Use(who: "P1", skill: "tianyi", on: ["P2"]), because: "has_no_cards"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", skill: "tianyi", on: ["P3"]), because: "needs_cards"),
            ])"#,
        );
    }

    #[test]
    fn tianyi_adds_its_target_to_those_of_the_halberd() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "taishici", hand: ["♠13", "slash"], equipment: ["halberd"]),
                    (hand: ["♣7"]),
                    (),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tianyi", on: ["P2"]),
                Pick(who: "P1", card: "♠13"),
                Pick(who: "P2", card: "♣7"),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2", "P3", "P4", "P5", "P6"]),
                    because: "too_many"),
                Use(who: "P1", card: "slash", on: ["P2", "P3", "P4", "P5"]),
                Damage([
                    (to: "P2", from: "P1"),
                    (to: "P3", from: "P1"),
                    (to: "P4", from: "P1"),
                    (to: "P5", from: "P1"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tianyi_counts_a_slash_used_before_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "taishici", hand: ["♠13", "slash", "slash", "slash"]), (hand: ["♣7"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", skill: "tianyi", on: ["P2"]),
                Pick(who: "P1", card: "♠13"),
                Pick(who: "P2", card: "♣7"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }
}
