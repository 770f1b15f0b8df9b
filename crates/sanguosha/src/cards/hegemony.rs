//! The cards that only Kingdom Wars has.

use crate::skill::Effect;
use crate::skill::prelude::*;
use crate::terms::{Noun, Targeting};

const LOOKS: [&str; 3] = ["zhijizhibi_main", "zhijizhibi_deputy", "zhijizhibi_hand"];

/// 远交近攻: a character of another side draws one, and then the user three.
pub(super) fn befriend_afar() -> Effect {
    let purpose = Purpose::user(Draws).amount(3).and(Purpose::target(Draws).by(Way::InPassing));
    Effect {
        usable_by: Some(|q, user| Reason::NoSide.unless(q.is_known(user))),
        suitable: Some(Box::new(|q, target| {
            Reason::NoSide.unless(q.is_known(target))?;
            Reason::Unsuitable.unless(!q.is_ally(target))
        })),
        ..Effect::trick("yuanjiaojingong", purpose, Targeting::Other)
    }
    .does(|cx, aim| {
        cx.draw(aim.target, 1)?;
        cx.draw(cx.owner(), 3)
    })
}

/// 以逸待劳: the user and each ally draw two and discard two.
pub(super) fn await_at_ease() -> Effect {
    let purpose = Purpose::target(Draws).amount(2).by(Way::Instead);
    Effect::trick("yiyidailao", purpose, Targeting::Allies).does(|cx, aim| {
        cx.draw(aim.target, 2)?;
        cx.must_discard(aim.target, 2, Zones::OWNED)
    })
}

/// 知己知彼: the user looks at a character's hand, or at one of their hidden generals.
pub(super) fn know_both() -> Effect {
    let has_secrets =
        |q: &Query, seat| Reason::Unsuitable.unless(q.has_hidden_general(seat) || !q.hand(seat).is_empty());
    Effect {
        recasts: true,
        suitable: Some(Box::new(has_secrets)),
        ..Effect::trick("zhijizhibi", Purpose::target(Exposed).by(Way::InPassing), Targeting::Other)
    }
    .does(|cx, Aim { target, .. }| {
        let hand = cx.read(|q| q.cards(target, Zones::HAND))?;
        let [main, deputy] = GeneralSlot::ALL;
        let options = [
            (LOOKS[0], cx.read(|q| q.is_hidden(target, main))?),
            (LOOKS[1], cx.read(|q| q.is_hidden(target, deputy))?),
            (LOOKS[2], !hand.is_empty()),
        ];
        match cx
            .choose_possible(cx.owner(), &options, Some(target))?
            .and_then(|id| LOOKS.iter().position(|&it| it == id))
        {
            Some(0) => cx.look_at_general(target, main),
            Some(1) => cx.look_at_general(target, deputy),
            Some(_) => cx.show(target, &hand, SeatSet::only(cx.owner())),
            None => Ok(()),
        }
    })
}

pub(crate) fn skills() -> [Skill; 4] {
    let could_cover = |q: &Query, card: &Played| {
        let content = &q.game.content;
        content.kind(card.kind).id == content.built_in_id(Noun::Card, "guowuxie")
            && !q.allies_to_come().is_empty()
    };
    let can_spread = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH)
            && q.others().iter().any(|seat| q.distance(damage.victim, seat) == 1)
    };
    [
        // It only declares the choices of the card.
        LOOKS.into_iter().fold(Skill::new("zhijizhibi").unlisted(), |skill, id| {
            // A general tells the kingdom, which matters more than a hand.
            skill.option(
                id,
                Purpose::target(Exposed).by(Way::InPassing).amount(if id == LOOKS[2] { 1 } else { 2 }),
            )
        }),
        // Every seat has it as a rule, since the card is a Nullify in all else.
        Skill::new("guowuxie")
            .unlisted()
            .option("guowuxie_kingdom", Purpose::of(Whom::Anyone, Shielded).amount(Clause::ALL))
            .option("guowuxie_character", Purpose::of(Whom::Anyone, Shielded))
            .trigger(Trigger::quiet(OnUse::Declared, kingdom_nullify).when(could_cover)),
        // 吴六剑: your allies' attack range is 1 greater.
        Skill::new("wuliujian")
            .locked()
            .modifier(Modifier::RangeOf(Box::new(|q, seat| q.is_ally(seat).into()))),
        Skill::new("sanjianliangrendao")
            .purpose(Purpose::target(Hurt))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Dealt, triblade).when(can_spread)),
    ]
}

/// 无懈可击·国: it may stop the trick for its target's allies too.
fn kingdom_nullify(cx: &mut Cx, _: Played) -> Flow {
    match cx.choose_option(&["guowuxie_kingdom", "guowuxie_character"], None)? {
        Some("guowuxie_kingdom") => cx.cover_allies(),
        _ => Ok(()),
    }
}

/// 三尖两刃刀: after your Slash damages its target, discard a hand card to deal 1 damage to another at distance 1 from them.
fn triblade(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let beside = Selection::cards(1..=1, Zones::HAND)
        .others(1..=1)
        .who(move |q, _, seat| Reason::OutOfRange.unless(q.distance(victim, seat) == 1))
        .bearing(|_, _, _| Purpose::target(Hurt));
    cx.offer_for(beside, Some(victim))?.map_or(Ok(()), |picked| cx.damage(picked.targets[0], 1))
}

#[cfg(test)]
mod tests {
    use crate::scenario::{check_at_six, check_in};
    use crate::terms::Mode;

    #[test]
    fn careerists_can_befriend_each_other_at_any_distance() {
        check_at_six(
            &[r#"(role: Careerist, hand: ["yuanjiaojingong"])"#, "()", "()", "(role: Careerist)"],
            "",
            r#"Use(who: "P1", card: "yuanjiaojingong", on: ["P4"]),
            Has(who: "P4", hand_size: 1),
            Has(who: "P1", hand_size: 3)"#,
        );
    }

    #[test]
    fn nobody_draws_from_a_befriending_that_is_offset() {
        check_at_six(
            &[r#"(role: Wei, hand: ["yuanjiaojingong"])"#, r#"(role: Shu, hand: ["nullify"])"#],
            "",
            r#"Use(who: "P1", card: "yuanjiaojingong", on: ["P2"]),
            Use(who: "P2", card: "nullify"),
            Has(who: "P1", hand: []),
            Has(who: "P2", hand: [])"#,
        );
    }

    #[test]
    fn await_at_ease_is_for_an_unknown_user_alone_and_takes_equipment_too() {
        check_at_six(
            &[r#"(kingdom: Wei, hand: ["yiyidailao"], equipment: ["chitu"])"#, "(role: Wei)"],
            r#"deck: ["slash", "jink"]"#,
            r#"Use(who: "P1", card: "yiyidailao"),
            Pick(who: "P1", cards: ["chitu", "slash"]),
            Has(who: "P1", hand: ["jink"], unknown: true),
            Asked(for: "nullify", about: "P2", were: [])"#,
        );
    }

    #[test]
    fn await_at_ease_gives_each_ally_a_window_and_adds_nobody_later() {
        check_at_six(
            &[
                r#"(generals: ["gzsunshangxiang", "[gzganning]"], hand: ["yiyidailao", "nullify"])"#,
                r#"(role: Wu, hand: ["peach"])"#,
                r#"(role: Wu, hand: ["wine"])"#,
            ],
            r#"deck: ["slash", "slash", "jink", "jink"]"#,
            r#"Use(who: "P1", card: "yiyidailao"),
            Until(who: "P1", asked: "nullify", about: "P1"),
            Pass(who: "P1"),
            Pick(who: "P1", cards: ["slash", "slash"]),
            Until(who: "P1", asked: "nullify", about: "P2"),
            Use(who: "P1", card: "nullify"),
            Pick(who: "P3", cards: ["wine", "jink"]),
            Has(who: "P2", hand: ["peach"]),
            Has(who: "P3", hand: ["jink"])"#,
        );
    }

    #[test]
    fn know_both_shows_a_hand_or_a_deputy_to_its_user_alone() {
        check_at_six(
            &[
                r#"(hand: ["zhijizhibi"])"#,
                "()",
                "()",
                r#"(generals: ["[gzguojia]", "[gzcaoren]"], hand: ["peach ♥4"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "zhijizhibi", on: ["P4"]),
            Pick(who: "P1", option: "zhijizhibi_hand"),
            Sees(who: "P1", cards: ["peach ♥4"]),
            CannotSee(who: "P2", cards: ["peach ♥4"]),
            CannotSee(who: "P1", generals: ["gzguojia", "gzcaoren"])"#,
        );
        check_at_six(
            &[r#"(hand: ["zhijizhibi"])"#, r#"(generals: ["gzguojia", "[gzcaoren]"])"#],
            "",
            r#"Use(who: "P1", card: "zhijizhibi", on: ["P2"]),
            Sees(who: "P1", generals: ["gzcaoren"]),
            CannotSee(who: "P3", generals: ["gzcaoren"]),
            Has(who: "P2", generals: ["gzguojia", "[gzcaoren]"])"#,
        );
    }

    #[test]
    fn know_both_can_be_recast() {
        check_at_six(
            &[r#"(hand: ["zhijizhibi"])"#],
            r#"deck: ["peach"]"#,
            r#"Use(who: "P1", card: "zhijizhibi"),
            Has(who: "P1", hand: ["peach"]),
            Asked(for: "nullify", were: [])"#,
        );
    }

    #[test]
    fn know_both_does_nothing_once_nothing_is_left_to_see() {
        check_at_six(
            &[r#"(hand: ["zhijizhibi", "nullify"])"#, r#"(role: Wei, hand: ["guowuxie"])"#],
            "",
            r#"Use(who: "P1", card: "zhijizhibi", on: ["P2"]),
            Pass(who: "P1"),
            Use(who: "P2", card: "guowuxie"),
            Use(who: "P1", card: "nullify"),
            Asked(for: "zhijizhibi", were: []),
            Table(phase: Play)"#,
        );
    }

    #[test]
    fn a_kingdom_nullify_may_cover_one_character() {
        check_at_six(
            &[r#"(hand: ["arrow_barrage"])"#, r#"(role: Wei, hand: ["guowuxie"])"#, "(role: Wei)"],
            "",
            r#"Use(who: "P1", card: "arrow_barrage"),
            Use(who: "P2", card: "guowuxie"),
            Pick(who: "P2", option: "guowuxie_character"),
            Has(who: "P2", hp: 4),
            Has(who: "P3", hp: 3)"#,
        );
    }

    #[test]
    fn a_kingdom_nullify_follows_the_target_and_does_not_reach_back() {
        check_at_six(
            &[
                r#"(hand: ["arrow_barrage"])"#,
                "(role: Wei)",
                "(role: Wei)",
                r#"(role: Shu, hand: ["guowuxie"])"#,
                "(role: Wei)",
            ],
            "",
            r#"Use(who: "P1", card: "arrow_barrage"),
            Until(who: "P4", asked: "nullify", about: "P3"),
            Use(who: "P4", card: "guowuxie"),
            Pick(who: "P4", option: "guowuxie_kingdom"),
            Damage([(to: "P2", from: "P1"), (to: "P4", from: "P1"), (to: "P6", from: "P1")])"#,
        );
    }

    #[test]
    fn an_ally_who_reveals_later_is_not_covered() {
        check_at_six(
            &[
                r#"(hand: ["arrow_barrage"])"#,
                r#"(role: Wei, hand: ["guowuxie"])"#,
                r#"(generals: ["[gzzhenji]", "[gzcaoren]"], hand: ["♠7"])"#,
                "(role: Wei)",
            ],
            "",
            r#"Use(who: "P1", card: "arrow_barrage"),
            Use(who: "P2", card: "guowuxie"),
            Pick(who: "P2", option: "guowuxie_kingdom"),
            Play(who: "P3", skill: "qingguo", card: "♠7"),
            Has(who: "P3", role: Wei),
            Damage([(to: "P5", from: "P1"), (to: "P6", from: "P1")])"#,
        );
    }

    #[test]
    fn it_is_a_plain_nullify_for_the_unknown_against_a_nullify_and_through_kanpo() {
        check_at_six(
            &[r#"(hand: ["arrow_barrage"])"#, r#"(kingdom: Wei, hand: ["guowuxie"])"#, "(role: Wei)"],
            "",
            r#"Use(who: "P1", card: "arrow_barrage"),
            Use(who: "P2", card: "guowuxie"),
            Has(who: "P3", hp: 3),
            Asked(for: "guowuxie", were: [])"#,
        );
        check_at_six(
            &[
                r#"(role: Wei, hand: ["peach_garden", "guowuxie"], hp: 1)"#,
                "(role: Wei, hp: 1)",
                r#"(hand: ["nullify"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "peach_garden"),
            Pass(who: "P1"),
            Use(who: "P3", card: "nullify"),
            Use(who: "P1", card: "guowuxie"),
            Has(who: "P1", hp: 2),
            Asked(for: "guowuxie", were: [])"#,
        );
        check_at_six(
            &[
                r#"(hand: ["arrow_barrage"])"#,
                r#"(generals: ["gzwolong", "[gzzhaoyun]"], hand: ["guowuxie ♣K"])"#,
                "(role: Shu)",
            ],
            "",
            r#"Use(who: "P1", card: "arrow_barrage"),
            Use(who: "P2", skill: "kanpo", card: "guowuxie"),
            Has(who: "P3", hp: 3),
            Asked(for: "guowuxie", were: [])"#,
        );
    }

    #[test]
    fn six_swords_adds_to_an_allys_weapon_in_any_kingdom() {
        check_at_six(
            &[
                r#"(role: Wei, equipment: ["qinggang_sword"])"#,
                r#"(role: Wei, equipment: ["wuliujian"])"#,
                "(role: Shu)",
            ],
            "",
            r#"Has(who: "P1", range: 3, distance: {"P4": 3}),
            Has(who: "P3", range: 1)"#,
        );
        check_at_six(
            &["(role: Careerist)", r#"(role: Careerist, equipment: ["wuliujian"])"#],
            "",
            r#"Has(who: "P1", range: 1)"#,
        );
    }

    #[test]
    fn six_swords_counts_for_a_hidden_skill_that_would_make_him_an_ally() {
        check_at_six(
            &[r#"(generals: ["[gzdianwei]", "[gzcaoren]"])"#, r#"(role: Wei, equipment: ["wuliujian"])"#],
            "",
            r#"Has(who: "P1", range: 1),
            Use(who: "P1", skill: "qiangxi", on: ["P3"]),
            Damage([(to: "P3", from: "P1")])"#,
        );
    }

    #[test]
    fn the_triblades_damage_has_no_card_and_comes_before_the_targets_skills() {
        check_at_six(
            &[
                r#"(hand: ["wine", "slash", "jink", "jink"], equipment: ["sanjianliangrendao"])"#,
                r#"(generals: ["gzcaocao", "[gzcaoren]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "wine"),
            Use(who: "P1", card: "slash", on: ["P2"]),
            Pick(who: "P1", card: "jink", on: ["P3"]),
            Until(who: "P2", asked: "jianxiong"),
            Damage([(to: "P2", from: "P1", amount: 2), (to: "P3", from: "P1")]),
            Asked(for: "jink", were: ["P2"]),
            Asked(for: "sanjianliangrendao", were: ["P1"])"#,
        );
    }

    #[test]
    fn the_triblade_is_not_for_chained_damage() {
        check_at_six(
            &[
                r#"(hand: ["fire_slash", "jink"], equipment: ["sanjianliangrendao"])"#,
                "(chained: true)",
                "()",
                "(chained: true)",
            ],
            "",
            r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
            Has(who: "P4", hp: 3),
            Asked(for: "sanjianliangrendao", were: ["P1"])"#,
        );
    }

    #[test]
    fn no_card_tells_who_is_whose_ally_where_roles_are_secret() {
        check_in(
            Mode::Identity,
            r#"seats: [
                (role: Lord, skills: ["duoshi"], hand: ["jink"], equipment: ["crossbow"]),
                (role: Loyalist, skills: ["wuliujian"]),
                (),
                (),
                (),
            ]"#,
            r#"Has(who: "P1", range: 1, allies: []),
            Use(who: "P1", skill: "duoshi", card: "jink"),
            Pick(who: "P1", cards: ["any", "any"]),
            Asked(for: "nullify", about: "P2", were: [])"#,
        );
    }
}
