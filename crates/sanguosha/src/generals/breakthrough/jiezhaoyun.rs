//! 界赵云 Jie Zhao Yun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let swap = |from, to: EffectId| Conversion::of(Zones::HAND, move |q, face| q.effect_of(face) == from, to);
    let out_of_turn =
        |when: OnUse| Trigger::optional(when, yajiao).when(|q, card| card.from_hand && !q.is_own_turn());
    vec![
        // 龙胆: Slash and Jink serve as each other, and so do Peach and Wine.
        Skill::new("jielongdan")
            .forecast(|_, _| Purpose::UNKNOWN)
            .converts(swap(EffectId::SLASH, EffectId::JINK))
            .converts(swap(EffectId::JINK, EffectId::SLASH))
            .converts(swap(EffectId::WINE, EffectId::PEACH))
            .converts(swap(EffectId::PEACH, EffectId::WINE)),
        Skill::new("yajiao")
            .purpose(Purpose::user(Helped))
            .trigger(out_of_turn(OnUse::Used))
            .trigger(out_of_turn(OnUse::Played)),
    ]
}

/// 涯角: on using or playing a hand card outside your turn, show the deck's top card. If it is of the same type, you may
/// give it to anyone. If not, you may discard a card from somebody who has you in range.
fn yajiao(cx: &mut Cx, used: Played) -> Flow {
    let owner = cx.owner();
    let Some(&top) = cx.turn_up(1)?.first() else { return Ok(()) };
    if cx.read(|q| q.type_of(top) == used.card_type())? {
        let receiver = Selection::anyone().topic(Topic::Give).purpose(Purpose::target(Draws));
        return match cx.may_select(owner, receiver, None)? {
            Some(picked) => cx.give(owner, picked.targets[0], &[top]),
            None => cx.put_on_deck(top),
        };
    }
    cx.put_on_deck(top)?;
    let threat =
        Selection::other().topic(Topic::Discard).purpose(Purpose::target(LosesCards)).who(|q, _, seat| {
            Reason::OutOfRange.unless(q.in_range(seat, q.owner))?;
            q.might_discard(seat, Zones::ALL)
        });
    cx.may_select(owner, threat, None)?
        .map_or(Ok(()), |picked| cx.discard_from(picked.targets[0], Zones::ALL))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn longdan_swaps_slash_with_jink_and_peach_with_wine() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhaoyun", hp: 3, hand: ["jink", "peach", "wine", "slash"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            cases: [
                (title: "Wine as Peach", steps: [
                    Use(who: "P1", skill: "jielongdan", card: "wine"),
                    Has(who: "P1", hp: 4),
                ]),
                (title: "Peach as Wine, Jink as Slash", steps: [
                    Use(who: "P1", skill: "jielongdan", card: "peach"),
                    Use(who: "P1", skill: "jielongdan", card: "jink", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "Slash as Jink", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "wine"),
                    Use(who: "P2", card: "slash", on: ["P1"]),
                    Use(who: "P1", skill: "jielongdan", card: "slash"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn longdan_rescues_another_with_a_wine() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (hp: 1), (general: "jiezhaoyun", hand: ["wine"])]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P3", skill: "jielongdan", card: "wine"),
                Has(who: "P2", hp: 1),
            ])"#,
        );
    }

    #[test]
    fn yajiao_may_give_away_a_top_card_of_the_same_type() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "duel"]), (general: "jiezhaoyun", hand: ["jink", "slash"]), ()],
                deck: ["peach ♥3"],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "yajiao"),
                    Pick(who: "P2", on: ["P3"]),
                    Has(who: "P3", hand: ["♥3"]),
                    Sees(who: "P1", cards: ["♥3"]),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Invoke(who: "P2", skill: "yajiao"),
                    Pick(who: "P2", on: ["P2"]),
                    Has(who: "P2", hand: ["jink", "♥3"]),
                ]),
                (title: "left on top", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "yajiao"),
                    Table(deck_top: ["♥3"]),
                    Sees(who: "P3", cards: ["♥3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yajiao_may_discard_from_someone_who_has_you_in_range_if_the_types_differ() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"], judgement: ["lightning"]),
                    (general: "jiezhaoyun", hand: ["jink"]),
                    (),
                    (hand: ["peach"]),
                ],
                deck: ["duel ♠A"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Invoke(who: "P2", skill: "yajiao"),
                Until(who: "P2", asked: "yajiao"),
                Refused(step: Pick(who: "P2", on: ["P4"]), because: "out_of_range"),
                Pick(who: "P2", on: ["P1"]),
                Pick(who: "P2", card: "lightning"),
                Has(who: "P1", judgement: []),
                Table(deck_top: ["♠A"]),
            ])"#,
        );
    }

    #[test]
    fn yajiao_needs_a_hand_card_outside_your_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhaoyun", hand: ["slash"], equipment: ["eight_trigrams"]),
                    (hand: ["slash"]),
                    (),
                ],
                deck: ["♣2", "♣3", "♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Use(who: "P2", card: "slash", on: ["P1"]),
                Use(who: "P1", skill: "eight_trigrams"),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "yajiao", were: []),
            ])"#,
        );
    }

    #[test]
    fn longdan_makes_a_wine_with_any_deck() {
        check(
            r#"(format: 1, packs: ["standard", "breakthrough"],
            position: (seats: [(general: "jiezhaoyun", hand: ["peach", "slash"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "jielongdan", card: "peach"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }
}
