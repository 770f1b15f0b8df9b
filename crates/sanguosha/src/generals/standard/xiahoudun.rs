//! 夏侯惇 Xiahou Dun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("ganglie")
            .purpose(Purpose::target(Harmed))
            .blow_forecast(retaliation)
            .trigger(Trigger::optional(OnDamage::Received, ganglie)),
    ]
}

/// It is fatal to a dealer on their last point who would not have two cards left to give.
fn retaliation(q: &Query, damage: &Damage) -> Purpose {
    let is_fatal = damage.source.is_some_and(|it| q.hp(it) <= 1 && q.hand(it).len() < 3);
    Purpose::user(Hurt).provided(is_fatal && q.would_survive(damage))
}

/// 刚烈: after taking damage, judge. Unless it is a heart, the source discards two hand cards or takes 1 damage.
fn ganglie(cx: &mut Cx, damage: Damage) -> Flow {
    let strikes = cx.judge(cx.owner(), Test::anything_but(Suit::Heart))?;
    let Some(source) = cx.living(damage.source)? else { return Ok(()) };
    if strikes && !cx.may_discard(source, 2, Zones::HAND)? {
        cx.damage(source, 1)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn ganglie_strikes_back_unless_the_judgement_is_a_heart() {
        check(
            r#"(format: 1,
            position: (seats: [(hand: ["slash", "duel"]), (general: "xiahoudun"), ()], deck: ["♦", "♥"]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Damage([(to: "P2", from: "P1"), (to: "P1", from: "P2")]),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Damage([(to: "P2", from: "P1"), (to: "P1", from: "P2"), (to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn ganglie_lets_the_source_discard_two_hand_cards_instead() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash", "jink", "peach"], equipment: ["chitu"]), (general: "xiahoudun"), ()],
                deck: ["♠"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Until(who: "P1", asked: "ganglie"),
            ],
            cases: [
                (title: "discarding", steps: [
                    Refused(step: Pick(who: "P1", card: "jink"), because: "needs_cards"),
                    Refused(step: Pick(who: "P1", cards: ["jink", "chitu"]), because: "wrong_zone"),
                    Pick(who: "P1", cards: ["jink", "peach"]),
                    Has(who: "P1", hp: 4, hand: []),
                ]),
                (title: "refusing", steps: [Pass(who: "P1"), Has(who: "P1", hp: 3, hand: ["jink", "peach"])]),
            ])"#,
        );
    }

    #[test]
    fn ganglie_leaves_no_choice_to_a_source_with_one_hand_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash", "jink"], equipment: ["chitu"]), (general: "xiahoudun"), ()],
                deck: ["♣"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Has(who: "P1", hp: 3, hand: ["jink"]),
                Asked(for: "ganglie", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn ganglie_judges_once_for_two_points() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "xuchu", hand: ["slash"]), (general: "xiahoudun"), ()],
                phase: Draw, deck: ["jink", "♣", "♣"],
            ),
            steps: [
                Invoke(who: "P1", skill: "luoyi"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Damage([(to: "P2", from: "P1", amount: 2), (to: "P1", from: "P2")]),
                Asked(for: "ganglie", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn ganglie_does_nothing_without_a_source() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "xiahoudun", judgement: ["lightning"]), (), ()],
                phase: Judgement, deck: ["♠5", "♣"],
            ),
            steps: [Invoke(who: "P1", skill: "ganglie"), Damage([(to: "P1", amount: 3, nature: Thunder)])])"#,
        );
    }

    #[test]
    fn ganglie_damage_sets_off_skills_but_has_no_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (skills: ["jianxiong", "fankui"], hand: ["slash"]),
                    (general: "xiahoudun", equipment: ["chitu"]),
                    (),
                ],
                deck: ["♣"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Invoke(who: "P1", skill: "fankui"),
                Pick(who: "P1", card: "chitu"),
                Has(who: "P1", hand: ["chitu"]),
                Asked(for: "skills", were: []),
                Asked(for: "jianxiong", were: []),
            ])"#,
        );
    }

    #[test]
    fn ganglie_can_earn_the_reward_for_a_rebel() {
        check(
            r#"(format: 1,
            position: (
                seats: [(role: Rebel, hp: 1, hand: ["slash"]), (), (general: "xiahoudun")],
                deck: ["♣"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P3"]),
                Invoke(who: "P3", skill: "ganglie"),
                Has(who: "P1", alive: false),
                Has(who: "P3", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn ganglie_is_not_offered_to_the_dead() {
        check(
            r#"(format: 1,
            position: (seats: [(hand: ["slash"]), (general: "xiahoudun", hp: 1), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Asked(for: "ganglie", were: []),
            ])"#,
        );
    }
}
