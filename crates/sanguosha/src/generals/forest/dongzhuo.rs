//! 董卓 Dong Zhuo

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let two_jinks = |when| Trigger::forced(when, |cx, _| cx.amend_target(Target::needs_two));
    let woman = |q: &Query, aim: &Aim, seat: Option<Seat>| {
        aim.card.is(EffectId::SLASH) && seat.is_some_and(|seat| q.gender(seat) == Some(Gender::Female))
    };
    let by_qun = |q: &Query, damage: &Damage| {
        damage.source.is_some_and(|source| q.others_of(Kingdom::Qun).contains(source))
    };
    vec![
        // 酒池: a spade from the hand serves as Wine.
        Skill::new("jiuchi").converts(Conversion::of(
            Zones::HAND,
            |_, face| face.suit == Suit::Spade,
            EffectId::WINE,
        )),
        // 肉林: a Slash between you and a woman takes two Jinks to dodge.
        Skill::new("roulin")
            .locked()
            .trigger(two_jinks(OnTarget::Targeted).when(move |q, aim| woman(q, aim, Some(aim.target))))
            .trigger(two_jinks(OnTarget::BecameTarget).when(move |q, aim| woman(q, aim, aim.user))),
        Skill::new("benghuai")
            .locked()
            .option("benghuai_hp", Purpose::user(Draws).and(Purpose::user(Hurt)))
            .option("benghuai_max_hp", Purpose::user(Withered))
            .trigger(Trigger::forced(OnPhase::Start(Phase::Finish), benghuai).when(|q, _| !q.has_least_hp())),
        Skill::new("baonue")
            .lord()
            .purpose(Purpose::target(Healed))
            .trigger(Trigger::offered(OnDamage::Dealt, baonue).for_anyone().when(by_qun)),
    ]
}

/// 崩坏: as your finish phase starts, unless nobody has less HP than you, lose 1 HP or 1 max HP.
fn benghuai(cx: &mut Cx, owner: Seat) -> Flow {
    match cx.choose_option(&["benghuai_hp", "benghuai_max_hp"], None)? {
        Some("benghuai_hp") => cx.lose_hp(owner, 1),
        _ => cx.change_max_hp(owner, -1),
    }
}

/// 暴虐: another Qun character who has dealt damage may judge. On a spade you recover 1.
fn baonue(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    if cx.offer_to(source)? && cx.judge(source, Test::suit(Suit::Spade))? {
        cx.recover(cx.owner(), 1)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jiuchi_uses_a_spade_from_the_hand_as_wine_once_a_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "dongzhuo", hand: ["duel ♠A", "snatch ♠3", "slash ♣4"], equipment: ["jueying"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jiuchi", cards: ["♣4"]), because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "jiuchi", cards: ["jueying"]), because: "wrong_zone"),
                Use(who: "P1", skill: "jiuchi", cards: ["duel"]),
                Refused(step: Use(who: "P1", skill: "jiuchi", cards: ["snatch"]), because: "limit_reached"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }

    #[test]
    fn jiuchi_rescues_yourself_without_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash"]),
                    (general: "dongzhuo", hp: 1, hand: ["duel ♠A", "snatch ♠3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "jiuchi", cards: ["duel"]),
                Use(who: "P2", skill: "jiuchi", cards: ["snatch"]),
                Has(who: "P2", alive: true, hp: 1),
            ])"#,
        );
    }

    #[test]
    fn roulin_makes_a_woman_need_two_jinks() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "dongzhuo", hand: ["slash"], equipment: ["halberd"]),
                    (gender: Female, hand: ["jink", "jink"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Use(who: "P2", card: "jink"),
            ],
            cases: [
                (title: "one is enough only for a man", steps: [
                    Pass(who: "P2"),
                    Use(who: "P3", card: "jink"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "two", steps: [
                    Use(who: "P2", card: "jink"),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                    Asked(for: "jink", were: ["P2", "P2", "P3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn roulin_makes_you_need_two_jinks_against_a_woman() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (gender: Female, hand: ["slash"]),
                    (general: "dongzhuo", hand: ["jink", "jink"]),
                    (hand: ["slash"]),
                ],
            ),
            cases: [
                (title: "one", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "two", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn roulin_ignores_the_slash_of_a_man() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "dongzhuo", hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn roulin_goes_by_current_gender() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "dongzhuo", hand: ["slash"]),
                    (general: "zuoci", avatars: ["diaochan"], shape: ("diaochan", "biyue"), hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn roulin_does_not_affect_duels() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dongzhuo", hand: ["duel"]), (gender: Female, hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn benghuai_costs_hp_or_max_hp_when_another_has_less() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dongzhuo"), (), ()]),
            steps: [
                Pass(who: "P1"),
                Refused(step: Pass(who: "P1"), because: "must_answer"),
            ],
            cases: [
                (title: "hp", steps: [
                    Pick(who: "P1", option: "benghuai_hp"),
                    Has(who: "P1", hp: 7, max_hp: 8),
                    Damage([]),
                ]),
                (title: "max hp", steps: [
                    Pick(who: "P1", option: "benghuai_max_hp"),
                    Has(who: "P1", hp: 7, max_hp: 7),
                ]),
            ])"#,
        );
    }

    #[test]
    fn benghuai_leaves_the_hp_of_the_wounded_when_max_hp_goes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dongzhuo", hp: 5), (), ()]),
            steps: [
                Pass(who: "P1"),
                Pick(who: "P1", option: "benghuai_max_hp"),
                Has(who: "P1", hp: 5, max_hp: 7),
            ])"#,
        );
    }

    #[test]
    fn benghuai_spares_you_when_tied_for_lowest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dongzhuo", hp: 4), (), ()]),
            steps: [
                Pass(who: "P1"),
                Table(turn: "P2"),
                Has(who: "P1", hp: 4, max_hp: 8),
            ])"#,
        );
    }

    #[test]
    fn baonue_lets_another_of_qun_judge_to_heal_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "wine"], skills: ["tiandu"]),
                    (general: "dongzhuo", role: Lord, hp: 4),
                    (),
                ],
                deck: ["♠7"],
            ),
            cases: [
                (title: "once for two points, and the dealer judges", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Invoke(who: "P1", skill: "baonue"),
                    Invoke(who: "P1", skill: "tiandu"),
                    Has(who: "P2", hp: 5),
                    Has(who: "P1", hand: ["♠7"]),
                    Asked(for: "baonue", were: ["P1"]),
                ]),
                (title: "damage to you counts", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "baonue"),
                    Has(who: "P2", hp: 4),
                ]),
                (title: "declined", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Has(who: "P2", hp: 4),
                    Table(deck_top: ["♠7"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn baonue_needs_a_spade() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "dongzhuo", role: Lord, hp: 4), ()], deck: ["♣"]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P3"]),
                Invoke(who: "P1", skill: "baonue"),
                Has(who: "P2", hp: 4),
            ])"#,
        );
    }

    #[test]
    fn baonue_is_not_for_other_kingdoms_or_yourself() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Wei, hand: ["slash", "duel"]),
                    (general: "dongzhuo", role: Lord, hp: 4, hand: ["slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P3"]),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Damage([(to: "P3", from: "P1"), (to: "P1", from: "P2")]),
                Asked(for: "baonue", were: []),
            ])"#,
        );
    }

    #[test]
    fn baonue_is_only_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "dongzhuo", hp: 4), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P3"]),
                Asked(for: "baonue", were: []),
            ])"#,
        );
    }
}
