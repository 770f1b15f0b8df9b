//! 曹叡 Cao Rui

use crate::skill::prelude::*;

const TRUST: &str = "mingjian_effect";
const TOLL: &str = "xingshuai_effect";

pub(super) fn skills() -> Vec<Skill> {
    let in_own_turn = |q: &Query| if q.is_own_turn() { q.total(TRUST) } else { 0 };
    let pay = Trigger::forced(OnDeath::AfterDying, pay_the_toll)
        .for_anyone()
        .when(|q, &lord| q.named(TOLL).contains(lord));
    vec![
        Skill::new("huituo")
            .purpose(Purpose::target(Healed).by(Way::ByJudgement))
            .trigger(Trigger::offered(OnDamage::Received, huituo)),
        Skill::new("mingjian")
            .purpose(Purpose::target(Draws).and(Purpose::user(LosesCards).amount(Clause::ALL)))
            .action(Selection::other(), mingjian)
            .once_per_phase()
            .only_if(|q| q.has_cards(q.owner, Zones::HAND)),
        Skill::adding_up(TRUST)
            .modifier(Modifier::HandLimit(Box::new(in_own_turn)))
            .modifier(Modifier::more_slashes(in_own_turn))
            .trigger(Trigger::quiet(OnTurn::After, |cx, _| cx.wear_off())),
        Skill::new("xingshuai").lord().limited().purpose(Purpose::user(Healed)).trigger(
            Trigger::optional(OnDeath::EnteredDying, xingshuai)
                .when(|q, _| !q.others_of(Kingdom::Wei).is_empty()),
        ),
        Skill::new(TOLL).trigger(pay),
    ]
}

/// 恢拓: after you take damage, anyone judges. On red they recover 1, and on black draw a card for each point.
fn huituo(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(seat) = cx.offer_target(Selection::anyone(), None)? else { return Ok(()) };
    if cx.judge(seat, Test::colour(Colour::Red))? {
        cx.recover(seat, 1)
    } else {
        cx.draw(seat, damage.amount.unsigned_abs().into())
    }
}

/// 明鉴: give away your hand. In their next turn the receiver's hand limit and Slash limit are 1 higher.
fn mingjian(cx: &mut Cx, picked: Draft) -> Flow {
    let hand = cx.read(|q| q.cards(q.owner, Zones::HAND))?;
    cx.give(cx.owner(), picked.targets[0], &hand)?;
    cx.add_up(picked.targets[0], TRUST, 1, Until::GameEnd)
}

/// 兴衰: once a game, as you begin dying, each other Wei character may heal you 1.
fn xingshuai(cx: &mut Cx, owner: Seat) -> Flow {
    for seat in cx.in_action_order(|q| q.others_of(Kingdom::Wei))? {
        let needless = cx.read(|q| q.hp(owner) > 0)?;
        let purpose = Purpose::of(Whom::Asker, Healed).priced(needless.into());
        if cx.read(|q| q.is_wounded(owner))? && cx.agrees(seat, Topic::Accept, purpose, Some(owner))? {
            cx.add_effect_naming(seat, TOLL, owner, Until::TurnEnd)?;
            cx.recover(owner, 1)?;
        }
    }
    Ok(())
}

/// Afterwards each who did takes 1 damage.
fn pay_the_toll(cx: &mut Cx, _: Seat) -> Flow {
    cx.wear_off()?;
    cx.deal(Damage::new(None, cx.owner(), 1, Nature::Normal))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn huituo_heals_on_red() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "caorui"), (hp: 2)], deck: ["♥3"]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", skill: "huituo", on: ["P3"]),
                Has(who: "P3", hp: 3, hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn huituo_draws_the_amount_on_black() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["wine", "slash"]), (general: "caorui"), ()], deck: ["♠3"]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", skill: "huituo", on: ["P2"]),
                Has(who: "P2", hp: 1, hand_size: 2),
                Asked(for: "huituo", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn mingjian_gives_the_hand_and_raises_the_limits_of_their_next_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caorui", hand: ["slash", "slash", "slash"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "mingjian", on: ["P2"]),
                Has(who: "P1", hand_size: 0),
                Has(who: "P2", hand_size: 3, hand_limit: 4),
                Pass(who: "P1"),
                Has(who: "P2", hand_limit: 5),
                Use(who: "P2", card: "slash", on: ["P3"]),
                Use(who: "P2", card: "slash", on: ["P3"]),
                Refused(step: Use(who: "P2", card: "slash", on: ["P3"]), because: "limit_reached"),
                Pass(who: "P2"),
                Has(who: "P2", hand_limit: 4, effects: []),
            ])"#,
        );
    }

    #[test]
    fn mingjian_outlasts_a_turn_lost_face_down_and_adds_up() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "caorui", hand: ["slash"]), (face_down: true), ()],
                deck: ["jink", "jink", "jink", "jink"],
            ),
            steps: [
                Use(who: "P1", skill: "mingjian", on: ["P2"]),
                Pass(who: "P1"),
                Table(turn: "P3"),
                Pass(who: "P3"),
                Use(who: "P1", skill: "mingjian", on: ["P2"]),
                Pass(who: "P1"),
                Table(turn: "P2"),
                Has(who: "P2", hand_limit: 6),
            ])"#,
        );
    }

    #[test]
    fn mingjian_needs_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caorui"), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "mingjian", on: ["P2"]), because: "not_now")])"#,
        );
    }

    #[test]
    fn xingshuai_has_wei_heal_him_and_take_damage_afterwards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "wine"]),
                    (general: "caorui", role: Lord, hp: 1),
                    (kingdom: Wei),
                    (kingdom: Wei),
                    (hand: ["peach"]),
                ],
            ),
            cases: [
                (title: "even out of danger", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "xingshuai"),
                    Invoke(who: "P3", skill: "xingshuai"),
                    Invoke(who: "P4", skill: "xingshuai"),
                    Has(who: "P2", hp: 2, spent: ["xingshuai"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3"), (to: "P4")]),
                    Asked(for: "peach", were: []),
                ]),
                (title: "falling short", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "xingshuai"),
                    Invoke(who: "P3", skill: "xingshuai"),
                    Until(who: "P5", asked: "peach"),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                    Use(who: "P5", card: "peach"),
                    Has(who: "P2", hp: 1),
                    Damage([(to: "P2", from: "P1", amount: 2), (to: "P3")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xingshuai_stops_asking_once_he_is_unwounded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "caorui", role: Lord, hp: 1, max_hp: 1),
                    (kingdom: Wei),
                    (kingdom: Wei),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "xingshuai"),
                Invoke(who: "P3", skill: "xingshuai"),
                Asked(for: "xingshuai", were: ["P2", "P3"]),
            ])"#,
        );
    }

    #[test]
    fn xingshuai_is_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "caorui", hp: 1), (kingdom: Wei), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Asked(for: "xingshuai", were: [])])"#,
        );
    }
}
