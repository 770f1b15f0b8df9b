//! 界关羽 Jie Guan Yu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let holder = Selection::discarding(1..=1, Zones::OWNED)
        .others(1..=1)
        .who(|q, _, seat| q.holds_a_card(seat))
        .bearing(|q, _, seat| {
            let is_armed = q.hand(q.owner).iter().any(|&card| {
                !q.paying().contains(&card) && (q.is(card, EffectId::SLASH) || q.face(card).is_red())
            });
            let can_slash =
                is_armed && q.in_range(q.owner, seat) && !q.is_over_limit(&q.virtual_card(EffectId::SLASH));
            let is_silenced_to_effect = can_slash && q.has_defence_to_silence(seat);
            Purpose::target(Exposed).times(1 + usize::from(can_slash) + usize::from(is_silenced_to_effect))
        });
    let heart_on_the_spurned = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH)
            && damage.card.as_ref().is_some_and(|card| card.suit == Some(Suit::Heart))
            && q.named("yijue_bonus").contains(damage.victim)
    };
    vec![
        // 武圣: a red card serves as a Slash, and your diamond Slashes reach any distance.
        Skill::new("jiewusheng")
            .converts(Conversion::of(Zones::OWNED, |_, face| face.is_red(), EffectId::SLASH))
            .modifier(Modifier::any_distance(|card| {
                card.is(EffectId::SLASH) && card.suit == Some(Suit::Diamond)
            })),
        Skill::new("yijue")
            .purpose(Purpose::target(Exposed))
            .costs_cards()
            .action(holder, yijue)
            .once_per_phase(),
        Skill::new("yijue_effect")
            .modifier(Modifier::Silenced)
            .modifier(Modifier::ban_on_hand(&[Handling::Used, Handling::Played], |_| true)),
        Skill::new("yijue_bonus").unlisted().trigger(
            Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(heart_on_the_spurned),
        ),
    ]
}

/// 义绝: discard a card, and another shows a hand card. If it is red, take it, and you may heal them. If it is black,
/// this turn they are silenced, cannot use or play hand cards, and take 1 more from your heart Slashes.
fn yijue(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    cx.discard(owner, &picked.cards)?;
    let shown = Selection::cards(1..=1, Zones::HAND).forecast(move |q| match q.paying() {
        &[card] if q.face(card).is_red() => q.at_the_cost_of(&[card], Purpose::of(Whom::Asker, Draws)),
        _ => Purpose::user(Hurt).provided(q.in_range(owner, seat)).into(),
    });
    let Some(card) = cx.pick_to_show(seat, shown, None)? else { return Ok(()) };
    cx.show(seat, &[card], SeatSet::ALL)?;
    if cx.read(|q| q.face(card).is_black())? {
        cx.add_effect(seat, "yijue_effect", Until::TurnEnd)?;
        return cx.add_effect_naming(owner, "yijue_bonus", seat, Until::TurnEnd);
    }
    cx.take_shown(owner, &[card])?;
    if cx.read(|q| q.lives(seat) && q.is_wounded(seat))?
        && cx.agrees(owner, Topic::Give, Purpose::target(Healed), Some(seat))?
    {
        cx.recover(seat, 1)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wusheng_makes_red_cards_slashes_and_diamond_slashes_reach_anywhere() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jieguanyu", hand: ["slash ♦6", "jink ♦2", "peach ♥3", "duel ♠A"]),
                    (),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "real", steps: [
                    Use(who: "P1", card: "♦6", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "converted", steps: [
                    Use(who: "P1", skill: "jiewusheng", card: "♦2", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "a heart", steps: [
                    Refused(step: Use(who: "P1", skill: "jiewusheng", card: "♥3", on: ["P3"]),
                        because: "out_of_range"),
                    Refused(step: Use(who: "P1", skill: "jiewusheng", card: "♠A", on: ["P2"]),
                        because: "wrong_card"),
                    Use(who: "P1", skill: "jiewusheng", card: "♥3", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yijue_takes_a_red_card_and_may_heal_its_holder() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jieguanyu", hand: ["slash", "slash"]),
                    (hp: 2, hand: ["jink ♦2", "duel"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "yijue", card: "slash", on: ["P3"]), because: "has_no_cards"),
                Use(who: "P1", skill: "yijue", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "jink"),
            ],
            cases: [
                (title: "healed", steps: [
                    Invoke(who: "P1", skill: "yijue"),
                    Has(who: "P2", hp: 3, hand: ["duel"], effects: []),
                    Has(who: "P1", hand: ["slash", "jink"]),
                    Sees(who: "P3", cards: ["♦2"]),
                    Refused(step: Use(who: "P1", skill: "yijue", card: "slash", on: ["P2"]),
                        because: "limit_reached"),
                ]),
                (title: "not healed", steps: [Has(who: "P2", hp: 2)]),
            ])"#,
        );
    }

    #[test]
    fn after_a_black_card_yijue_silences_and_bans_hand_cards_for_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jieguanyu", hand: ["wine ♠3", "slash ♥10", "slash ♦6", "duel"]),
                    (hp: 2, skills: ["yiji"], hand: ["slash ♠7", "jink", "peach"], equipment: ["eight_trigrams"]),
                    (),
                ],
                deck: ["♥4"],
            ),
            steps: [Use(who: "P1", skill: "yijue", card: "wine", on: ["P2"]), Pick(who: "P2", card: "♠7")],
            cases: [
                (title: "no Jink, and only a heart deals more", steps: [
                    Use(who: "P1", card: "♦6", on: ["P2"]),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Use(who: "P2", card: "jink"), because: "forbidden"),
                    Pass(who: "P2"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "yiji", were: []),
                ]),
                (title: "no Slash is played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Until(who: "P2", asked: "slash"),
                    Refused(step: Play(who: "P2", card: "slash"), because: "forbidden"),
                ]),
                (title: "no Peach", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Until(who: "P2", asked: "peach"),
                    Refused(step: Use(who: "P2", card: "peach"), because: "forbidden"),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "Eight Trigrams works", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Use(who: "P2", skill: "eight_trigrams"),
                    Damage([]),
                ]),
                (title: "others take no more", steps: [
                    Use(who: "P1", card: "♥10", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "the next turn", steps: [
                    Pass(who: "P1"),
                    Use(who: "P2", card: "peach"),
                    Has(who: "P2", hp: 3, effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yijue_bans_a_weapons_conversion_and_silences_a_generals() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jieguanyu", hand: ["wine", "duel"]),
                    (hand: ["slash ♠7", "jink"], equipment: ["serpent_spear", "chitu"], skills: ["wusheng"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "yijue", card: "wine", on: ["P2"]),
                Pick(who: "P2", card: "♠7"),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Until(who: "P2", asked: "slash"),
                Refused(step: Play(who: "P2", skill: "serpent_spear", cards: ["♠7", "jink"]), because: "forbidden"),
                Refused(step: Play(who: "P2", skill: "wusheng", card: "chitu"), because: "not_offered"),
            ])"#,
        );
    }
}
