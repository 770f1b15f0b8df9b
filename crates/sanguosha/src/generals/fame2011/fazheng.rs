//! 法正 Fa Zheng

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let by_another = |q: &Query, damage: &Damage| {
        if damage.source.is_some_and(|source| source != q.owner) { per_point(q, damage) } else { 0 }
    };
    vec![
        Skill::new("enyuan")
            .purpose(Purpose::target(Harmed).by(Way::AsChosen).and(Purpose::target(Draws).by(Way::AsChosen)))
            .trigger(Trigger::offered(OnMove::After, repay).when(|q, moves| benefactor(q, moves).is_some()))
            .trigger(
                Trigger::optional(OnDamage::Received, avenge)
                    .times(by_another)
                    .purpose(Purpose::target(Harmed)),
            ),
        Skill::new("xuanhuo")
            .purpose(Purpose::target(Draws).amount(2).and(Purpose::target(LosesCards).by(Way::InPassing)))
            .price(2)
            .trigger(Trigger::offered(OnPhase::Start(Phase::Draw), xuanhuo)),
    ]
}

fn benefactor(q: &Query, moves: &Moves) -> Option<Seat> {
    let given_by =
        |seat| moves.iter().filter(|each| each.is_gain_of(q.owner) && each.loser() == Some(seat)).count();
    q.others().iter().find(|&seat| given_by(seat) >= 2)
}

/// 恩怨: somebody from whom you gain two or more cards at once draws a card.
fn repay(cx: &mut Cx, moves: Moves) -> Flow {
    let Some(seat) = cx.read(|q| benefactor(q, &moves))? else { return Ok(()) };
    if cx.agrees(cx.owner(), Topic::Draw, Purpose::target(Draws), Some(seat))? {
        cx.announce(&[seat])?;
        cx.draw(seat, 1)?;
    }
    Ok(())
}

/// For each point of damage that another deals you, they give you a hand card or lose 1 HP.
fn avenge(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let amends = Selection::cards(1..=1, Zones::HAND)
        .purpose(Purpose::user(LosesCards).costing_cards())
        .forecast(|_| Purpose::user(Hurt).by(Way::Otherwise).and(Purpose::of(Whom::Asker, Draws)));
    match cx.may_select(source, amends, None)? {
        Some(picked) => cx.give(source, cx.owner(), &picked.cards),
        None => cx.lose_hp(source, 1),
    }
}

/// 眩惑: another character draws two in your place. Unless they Slash whom you name, take two of their cards.
fn xuanhuo(cx: &mut Cx, owner: Seat) -> Flow {
    let Some(seat) = cx.offer_target(Selection::other(), None)? else { return Ok(()) };
    cx.prevent()?;
    cx.draw(seat, 2)?;
    if let Some(victim) = cx.name_victim(owner, seat)?
        && cx.request(seat, Need::using(EffectId::SLASH, Aimed::InReach(victim)))?.is_some()
    {
        return Ok(());
    }
    let cards = cx.pick_several(seat, Zones::OWNED, 2)?;
    cx.take(owner, &cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn enyuan_repays_two_cards_gained_at_once_from_one_character() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liubei", hand: ["jink", "jink", "jink", "ex_nihilo"]),
                    (general: "fazheng"),
                    (),
                ],
            ),
            cases: [
                (title: "two", steps: [
                    Use(who: "P1", skill: "rende", cards: ["jink", "jink"], on: ["P2"]),
                    Invoke(who: "P2", skill: "enyuan"),
                    Has(who: "P1", hand_size: 3),
                ]),
                (title: "one at a time", steps: [
                    Use(who: "P1", skill: "rende", card: "jink", on: ["P2"]),
                    Use(who: "P1", skill: "rende", card: "jink", on: ["P2"]),
                    Asked(for: "enyuan", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn enyuan_asks_a_hand_card_or_a_point_of_hp_for_each_point_of_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash", "jink", "peach"], equipment: ["crossbow"]),
                    (general: "fazheng"),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "enyuan"),
                Until(who: "P1", asked: "enyuan"),
                Refused(step: Pick(who: "P1", card: "crossbow"), because: "wrong_zone"),
                Pick(who: "P1", card: "jink"),
                Invoke(who: "P2", skill: "enyuan"),
                Pass(who: "P1"),
                Has(who: "P1", hp: 3, hand: ["peach"]),
                Has(who: "P2", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn enyuan_ignores_your_own_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "fazheng", hand: ["fire_attack", "slash ♠7", "slash ♠8"]), (), ()]),
            steps: [
                Use(who: "P1", card: "fire_attack", on: ["P1"]),
                Pick(who: "P1", card: "♠7"),
                Pick(who: "P1", card: "♠8"),
                Damage([(to: "P1", from: "P1", nature: Fire)]),
                Asked(for: "enyuan", were: []),
            ])"#,
        );
    }

    #[test]
    fn xuanhuo_has_another_draw_and_slash_or_lose_two_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "fazheng"), (equipment: ["dilu"]), (), ()],
                phase: Draw, deck: ["slash", "jink"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Refused(step: Pick(who: "P1", on: ["P4"]), because: "out_of_range"),
            ],
            cases: [
                (title: "a Slash, even on you", steps: [
                    Pick(who: "P1", on: ["P1"]),
                    Use(who: "P2", card: "slash"),
                    Damage([(to: "P1", from: "P2")]),
                    Has(who: "P1", hand_size: 0),
                    Has(who: "P2", hand: ["jink"]),
                ]),
                (title: "none", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Pick(who: "P1", card: "dilu"),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand_size: 2),
                    Has(who: "P2", hand_size: 1, equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xuanhuo_takes_the_cards_if_there_is_nobody_to_name() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "fazheng", equipment: ["dilu"]), (), (equipment: ["jueying"])],
                phase: Draw, deck: ["slash", "jink"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P1", hand: ["slash", "jink"]),
                Asked(for: "slash", were: []),
            ])"#,
        );
    }

    #[test]
    fn xuanhuos_slash_cannot_spend_the_weapon_that_it_needs_for_range() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "fazheng"), (general: "guanyu", equipment: ["kirin_bow"]), (), ()],
                phase: Draw, deck: ["jink ♦2", "peach"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", on: ["P4"]),
                Until(who: "P2", asked: "slash"),
                Refused(step: Use(who: "P2", skill: "wusheng", card: "kirin_bow"), because: "out_of_range"),
                Use(who: "P2", skill: "wusheng", card: "♦2"),
                Damage([(to: "P4", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn enyuan_stops_when_the_source_has_died_of_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hp: 1, hand: ["wine", "slash"]), (general: "fazheng"), (), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "enyuan"),
                Has(who: "P1", alive: false),
                Invoked(skill: "enyuan", times: 1),
                Asked(for: "enyuan", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn xuanhuos_slash_is_declared_on_the_named_character_alone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "fazheng"),
                    (hand: ["slash"], equipment: ["halberd"], skills: ["qingjian"]),
                    (),
                    (),
                ],
                phase: Draw, deck: ["jink", "peach"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P2", cards: ["jink", "peach"], on: ["P4"]),
                Pick(who: "P1", on: ["P3"]),
                Until(who: "P2", asked: "slash"),
                Refused(step: Use(who: "P2", card: "slash", on: ["P4"]), because: "not_offered"),
                Use(who: "P2", card: "slash"),
                Damage([(to: "P3", from: "P2")]),
            ])"#,
        );
    }
}
