//! 孙鲁班 Sun Luban

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let on_one = |q: &Query, Aim { card, .. }: &Aim| {
        let is_dark = card.is(EffectId::SLASH)
            || card.category == Category::Trick && card.colour == Some(Colour::Black);
        is_dark && q.is_own_phase(Phase::Play) && q.targets().len() == 1
    };
    let by_a_man = |q: &Query, damage: &Damage| damage.source.is_some_and(|source| q.is_male(source));
    vec![
        Skill::new("zenhui")
            .purpose(Purpose::target(Harmed))
            .trigger(Trigger::offered(OnTarget::Targeting, zenhui).when(on_one).once_per(Span::Phase)),
        Skill::new("jiaojin")
            .purpose(Purpose::user(Helped))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Receiving, jiaojin).when(by_a_man)),
    ]
}

/// 谮毁: somebody else whom your Slash or black trick could reach gives you a card and becomes its user, or becomes its target too.
fn zenhui(cx: &mut Cx, aim: Aim) -> Flow {
    let (owner, card) = (cx.owner(), aim.card);
    let in_reach = Selection::other()
        .who(move |q, _, seat| q.may_add(seat).and_then(|()| q.reaches(q.owner, seat, &card)))
        .bearing(|q, _, _| {
            Purpose::target(LosesCards).provided(q.purpose_in_use().chief().change.sign() < 0)
        });
    let Some(seat) = cx.offer_target(in_reach, Some(aim.target))? else { return Ok(()) };
    let bribe = Selection::cards(1..=1, Zones::OWNED)
        .topic(Topic::Give)
        .forecast(|q| q.being_spared().and(Purpose::of(Whom::Asker, Draws)))
        .purpose(Purpose::user(LosesCards).costing_cards());
    let Some(picked) = cx.may_select(seat, bribe, Some(aim.target))? else { return cx.add_target(seat) };
    cx.give(seat, owner, &picked.cards)?;
    cx.replace_user(seat)
}

/// 骄矜: discard an equipment card, and damage from a man is 1 less.
fn jiaojin(cx: &mut Cx, damage: Damage) -> Flow {
    let equipment = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .forecast(|_| Purpose::user(Shielded));
    if cx.offer_for(equipment, damage.source)?.is_some() { cx.change_amount(-1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zenhui_hands_over_a_slash_or_black_trick_or_adds_a_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "sunluban",
                        hand: ["duel ♠A", "duel ♦A", "snatch ♠3", "barbarian_invasion", "wine", "slash ♣2"]),
                    (hand: ["slash ♠7"]),
                    (hand: ["peach"]),
                    (hand: ["jink"]),
                ],
            ),
            cases: [
                (title: "the new user duels", steps: [
                    Use(who: "P1", card: "♠A", on: ["P2"]),
                    Pick(who: "P1", skill: "zenhui", on: ["P3"]),
                    Pick(who: "P3", card: "peach"),
                    Play(who: "P2", card: "slash"),
                    Damage([(to: "P3", from: "P2")]),
                    Has(who: "P1", hand_size: 6),
                ]),
                (title: "and takes the card", steps: [
                    Use(who: "P1", card: "snatch", on: ["P2"]),
                    Until(who: "P1", asked: "zenhui"),
                    Refused(step: Pick(who: "P1", on: ["P3"]), because: "out_of_range"),
                    Pick(who: "P1", on: ["P4"]),
                    Pick(who: "P4", card: "jink"),
                    Pick(who: "P4", card: "hidden"),
                    Has(who: "P4", hand: ["♠7"]),
                ]),
                (title: "Wine stays", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "♣2", on: ["P2"]),
                    Pick(who: "P1", skill: "zenhui", on: ["P4"]),
                    Pick(who: "P4", card: "jink"),
                    Damage([(to: "P2", from: "P4", amount: 2)]),
                ]),
                (title: "once a phase", steps: [
                    Use(who: "P1", card: "♠A", on: ["P2"]),
                    Pick(who: "P1", skill: "zenhui", on: ["P3"]),
                    Use(who: "P1", card: "♣2", on: ["P2"]),
                    Asked(for: "zenhui", were: ["P1", "P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1"), (to: "P2", from: "P1")]),
                ]),
                (title: "no red trick", steps: [
                    Use(who: "P1", card: "♦A", on: ["P2"]),
                    Asked(for: "zenhui", were: []),
                ]),
                (title: "one target only", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Asked(for: "zenhui", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zenhuis_new_user_brings_their_skills_and_the_target_is_not_checked_again() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "sunluban", hand: ["slash"]),
                    (hand: ["jink"]),
                    (),
                    (general: "lvbu", hand: ["peach"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P1", skill: "zenhui", on: ["P4"]),
                Pick(who: "P4", card: "peach"),
                Use(who: "P2", card: "jink"),
                Damage([(to: "P2", from: "P4")]),
            ])"#,
        );
    }

    #[test]
    fn jiaojin_lessens_damage_from_a_man() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "wine"]), (general: "sunluban", hand: ["jink", "crossbow"]), ()],
            ),
            cases: [
                (title: "to nothing", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "jiaojin"),
                    Refused(step: Pick(who: "P2", card: "jink"), because: "wrong_card"),
                    Pick(who: "P2", card: "crossbow"),
                    Damage([]),
                ]),
                (title: "by 1", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", skill: "jiaojin", card: "crossbow"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiaojin_does_nothing_against_a_woman() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (gender: Female, hand: ["slash"]),
                    (general: "sunluban", equipment: ["crossbow"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "jiaojin", were: []),
            ])"#,
        );
    }

    #[test]
    fn zenhui_adds_somebody_who_has_no_card_to_give() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "sunluban", hand: ["slash"]), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P1", skill: "zenhui", on: ["P3"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn zenhui_is_for_her_own_play_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral"]),
                    (general: "sunluban", hand: ["slash"], equipment: ["crossbow"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                Use(who: "P2", card: "slash"),
                Asked(for: "zenhui", were: []),
            ])"#,
        );
    }
}
