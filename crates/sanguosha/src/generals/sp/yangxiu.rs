//! 杨修 Yang Xiu

use crate::skill::prelude::*;

/// For each type, the id of the option that names it and of the ban that follows.
const BANS: [(&str, CardType); 3] = [
    ("jilei_basic", CardType::Basic),
    ("jilei_trick", CardType::Trick),
    ("jilei_equipment", CardType::Equipment),
];

pub(super) fn skills() -> Vec<Skill> {
    let on_several = |q: &Query, aim: &Aim| aim.card.card_type() == CardType::Trick && q.targets().len() > 1;
    let would_be_healed =
        |q: &Query| u8::from(q.purpose_in_use().chief().change == Healed && q.is_wounded(q.owner));
    let jilei = Skill::new("jilei")
        .purpose(Purpose::target(Harmed))
        .trigger(Trigger::optional(OnDamage::Received, jilei).when(has_a_source));
    let ban = |(id, banned)| {
        let all = &[Handling::Used, Handling::Played, Handling::Discarded];
        Skill::new(id).modifier(Modifier::ban_on_hand(all, move |card| card.card_type() == banned))
    };
    let harm = |it| Purpose::target(Harmed).amount(1 + u8::from(it == CardType::Basic));
    let mut skills = vec![
        Skill::new("danlao").purpose(Purpose::user(Draws)).blow_forecast(shared_out).trigger(
            Trigger::optional(OnTarget::BecameTarget, danlao).when(on_several).price(would_be_healed),
        ),
        BANS.into_iter().fold(jilei, |skill, (id, banned)| skill.option(id, harm(banned))),
    ];
    skills.extend(BANS.map(ban));
    skills
}

fn shared_out(q: &Query, damage: &Damage) -> Purpose {
    let sweeps = damage.is_direct(EffectId::BARBARIAN_INVASION) || damage.is_direct(EffectId::ARROW_BARRAGE);
    let spared = Purpose::target(Shielded).and(Purpose::target(Draws).by(Way::InPassing));
    spared.provided(sweeps && damage.victim == q.owner && q.others().len() > 1)
}

/// 啖酪: draw a card, and a trick with several targets is ineffective on you.
fn danlao(cx: &mut Cx, _: Aim) -> Flow {
    cx.draw(cx.owner(), 1)?;
    cx.amend_target(|target| target.ineffective = true)
}

/// 鸡肋: name a type. This turn the source of your damage cannot use, play or discard hand cards of that type.
fn jilei(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let ban = cx.choose_option(&BANS.map(|(id, _)| id), Some(source))?;
    ban.map_or(Ok(()), |ban| cx.add_effect(source, ban, Until::TurnEnd))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn danlao_draws_a_card_and_voids_a_trick_with_several_targets() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["barbarian_invasion", "duel"]), (general: "yangxiu"), ()]),
            cases: [
                (title: "several", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Invoke(who: "P2", skill: "danlao"),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P2", hand_size: 1),
                ]),
                (title: "one", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Asked(for: "danlao", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn danlao_works_on_your_own_trick() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yangxiu", hp: 2, hand: ["peach_garden"]), (hp: 2), ()]),
            steps: [
                Use(who: "P1", card: "peach_garden"),
                Invoke(who: "P1", skill: "danlao"),
                Has(who: "P1", hp: 2, hand_size: 1),
                Has(who: "P2", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn jilei_bans_using_playing_and_discarding_hand_cards_of_a_type_this_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hp: 3, hand: ["slash", "slash", "duel", "peach", "halberd"], equipment: ["crossbow"],
                        skills: ["zhiheng"]),
                    (general: "yangxiu", hand: ["slash"]),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P2", skill: "jilei")],
            cases: [
                (title: "basic", steps: [
                    Pick(who: "P2", option: "jilei_basic"),
                    Refused(step: Use(who: "P1", card: "peach"), because: "forbidden"),
                    Refused(step: Use(who: "P1", skill: "zhiheng", card: "peach"), because: "forbidden"),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Until(who: "P1", asked: "slash"),
                    Refused(step: Play(who: "P1", card: "slash"), because: "forbidden"),
                ]),
                (title: "equipment", steps: [
                    Pick(who: "P2", option: "jilei_equipment"),
                    Refused(step: Use(who: "P1", card: "halberd"), because: "forbidden"),
                    Use(who: "P1", skill: "zhiheng", card: "crossbow"),
                ]),
                (title: "trick", steps: [
                    Pick(who: "P2", option: "jilei_trick"),
                    Refused(step: Use(who: "P1", card: "duel", on: ["P2"]), because: "forbidden"),
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "peach"),
                    Has(who: "P1", effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn a_forced_discard_passes_over_cards_under_jilei() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel", "jink", "snatch"]),
                    (general: "yangxiu"),
                    (general: "masu", role: Loyalist, hp: 1),
                    (role: Lord),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jilei"),
                Pick(who: "P2", option: "jilei_basic"),
                Use(who: "P1", card: "duel", on: ["P3"]),
                Has(who: "P1", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn others_may_discard_cards_under_jilei() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "duel", "jink"]), (general: "yangxiu"), (general: "jiexiahoudun")],
                deck: ["♠8"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jilei"),
                Pick(who: "P2", option: "jilei_basic"),
                Use(who: "P1", card: "duel", on: ["P3"]),
                Invoke(who: "P3", skill: "jieganglie"),
                Pick(who: "P3", card: "hidden"),
                Has(who: "P1", hand: []),
            ])"#,
        );
    }

    #[test]
    fn jilei_tests_a_card_after_conversion_and_spares_equipped_ones_and_recasting() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanyu", hand: ["slash ♠7", "duel ♦A", "iron_chain"],
                        equipment: ["crossbow", "chitu"]),
                    (general: "yangxiu"),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P2", skill: "jilei")],
            cases: [
                (title: "basic", steps: [
                    Pick(who: "P2", option: "jilei_basic"),
                    Refused(step: Use(who: "P1", skill: "wusheng", card: "duel", on: ["P3"]), because: "forbidden"),
                    Use(who: "P1", skill: "wusheng", card: "chitu", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "trick", steps: [
                    Pick(who: "P2", option: "jilei_trick"),
                    Use(who: "P1", skill: "wusheng", card: "duel", on: ["P3"]),
                    Use(who: "P1", card: "iron_chain"),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                    Has(who: "P1", hand_size: 1),
                ]),
            ])"#,
        );
    }
}
