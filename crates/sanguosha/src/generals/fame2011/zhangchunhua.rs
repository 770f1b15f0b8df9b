//! 张春华 Zhang Chunhua

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let hand_changed = |q: &Query, moves: &Moves| {
        moves.iter().any(|each| [each.from, each.to].contains(&Zone::Hand(q.owner))) && shortfall(q) > 0
    };
    let hp_changed = |when: OnHp| Trigger::optional(when, |cx, _| shangshi(cx)).when(|q, _| shortfall(q) > 0);
    let as_lost_hp = |q: &Query, damage: &Damage| {
        Purpose::target(Hurt).by(Way::Instead).provided(damage.source == Some(q.owner))
    };
    vec![
        Skill::new("jueqing").locked().blow_forecast(as_lost_hp).trigger(
            Trigger::forced(OnDamage::Begins, jueqing)
                .priority(1)
                .for_anyone()
                .when(|q, damage| damage.source == Some(q.owner)),
        ),
        Skill::new("shangshi")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnMove::After, |cx, _| shangshi(cx)).when(hand_changed))
            .trigger(hp_changed(OnHp::Changed))
            .trigger(hp_changed(OnHp::MaxChanged)),
    ]
}

/// 绝情: whoever would take damage from you loses that much HP instead.
fn jueqing(cx: &mut Cx, damage: Damage) -> Flow {
    cx.prevent()?;
    cx.lose_hp(damage.victim, damage.amount)
}

fn shortfall(q: &Query) -> usize {
    if q.has_begun() { q.lost_hp(q.owner).saturating_sub(q.hand(q.owner).len()) } else { 0 }
}

/// 伤逝: whenever you hold fewer cards than you have lost HP, draw the difference.
fn shangshi(cx: &mut Cx) -> Flow {
    let count = cx.read(shortfall)?;
    cx.draw(cx.owner(), count)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jueqing_turns_damage_into_loss_of_hp_ahead_of_all_else() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhangchunhua", hand: ["wine", "slash", "duel", "barbarian_invasion"]),
                    (general: "simayi", equipment: ["silver_lion"]),
                    (equipment: ["vine_armor"]),
                    (role: Rebel, hp: 1),
                    (role: Lord),
                ],
            ),
            cases: [
                (title: "Wine counts, and the Lion does not", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P2", hp: 1),
                    Damage([]),
                    Asked(for: "fankui", were: []),
                ]),
                (title: "no killer, and Vine Armour still stops the card", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Has(who: "P3", hp: 4),
                    Has(who: "P4", alive: false),
                    Has(who: "P1", hand_size: 3),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jueqing_leaves_damage_from_others_alone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "zhangchunhua"), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Damage([(to: "P2", from: "P1")])])"#,
        );
    }

    #[test]
    fn shangshi_fills_the_hand_up_to_lost_hp_in_the_middle_of_a_use() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhangchunhua", hp: 1, max_hp: 4, hand: ["slash", "jink", "jink"]), (), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "shangshi"),
                Until(who: "P2", asked: "jink"),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn shangshi_comes_before_dying() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "zhangchunhua", hp: 1), ()],
                deck: ["jink", "jink", "peach"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "shangshi"),
                Until(who: "P2", asked: "peach"),
                Has(who: "P2", hp: 0, hand_size: 3),
                Use(who: "P2", card: "peach"),
                Has(who: "P2", hp: 1, hand: ["jink", "jink"]),
            ])"#,
        );
    }

    #[test]
    fn shangshi_keeps_what_it_draws_after_the_discard() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhangchunhua", hp: 1, hand: ["jink", "jink"]), (), ()]),
            steps: [
                Pass(who: "P1"),
                Pick(who: "P1", card: "jink"),
                Invoke(who: "P1", skill: "shangshi"),
                Has(who: "P1", hand_size: 2),
                Table(turn: "P2"),
            ])"#,
        );
    }

    #[test]
    fn shangshi_answers_a_change_of_max_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(skills: ["shangshi", "wuji"], hp: 4, hand: ["slash", "wine", "duel"]), (), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "shangshi"),
                Has(who: "P1", hand_size: 1, hp: 5),
            ])"#,
        );
    }

    #[test]
    fn jueqing_comes_before_the_fog() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", piles: {"stars": ["jink", "jink"]}),
                    (hand: ["duel"]),
                    (general: "zhangchunhua", hand: ["slash"]),
                ],
                phase: Finish,
            ),
            steps: [
                Invoke(who: "P1", skill: "dawu"),
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", card: "jink"),
                Use(who: "P2", card: "duel", on: ["P3"]),
                Play(who: "P3", card: "slash"),
                Has(who: "P2", hp: 3, effects: ["fog"]),
            ])"#,
        );
    }
}
