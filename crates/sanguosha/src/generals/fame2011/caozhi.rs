//! 曹植 Cao Zhi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let righted = Trigger::optional(OnDamage::Received, |cx, _| cx.toggle(cx.owner(), Flag::FaceDown))
        .when(|q, damage| damage.face_down && q.is_face_down(q.owner))
        .purpose(Purpose::user(Helped));
    vec![
        Skill::new("luoying")
            .purpose(Purpose::user(Draws))
            .windfall_forecast(|q, it| !it.is_used && it.by != q.owner && it.face.suit == Suit::Club)
            .trigger(
                Trigger::optional(OnMove::After, luoying)
                    .for_anyone()
                    .when(|q, moves| !fallen_clubs(q, moves).is_empty()),
            ),
        Skill::new("jiushi")
            .purpose(Purpose::user(Empowered).and(Purpose::user(TurnedOver)))
            .forecast(|_, _| Purpose::user(TurnedOver))
            .supplies(EffectId::WINE, |q| !q.is_face_down(q.owner), jiushi)
            .trigger(righted),
    ]
}

/// Another's discards and judgement cards that are still in the discard pile.
fn fallen_clubs(q: &Query, moves: &Moves) -> Cards {
    let anothers = |each: &&Move| {
        each.to == Zone::Discard && each.discarded_from().or(each.judged).is_some_and(|seat| seat != q.owner)
    };
    let mut cards = q.lying_in(Zone::Discard, moves.iter().filter(anothers).map(|each| each.card));
    cards.retain(|card| q.face(*card).suit == Suit::Club);
    cards
}

/// 落英: take any of the clubs that another character has had discarded or judged.
fn luoying(cx: &mut Cx, moves: Moves) -> Flow {
    let clubs = cx.read(|q| fallen_clubs(q, &moves))?;
    let taken = cx.choose_any(clubs, Purpose::user(Draws))?;
    cx.take(cx.owner(), &taken)
}

/// 酒诗: turn face down to use a Wine. Damage that finds you face down may turn you back.
fn jiushi(cx: &mut Cx) -> Flow<Option<Played>> {
    cx.toggle(cx.owner(), Flag::FaceDown)?;
    cx.read(|q| Some(q.virtual_card(EffectId::WINE)))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn luoying_takes_any_of_the_clubs_that_another_has_discarded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["zhiheng"], hand: ["slash ♣2", "slash ♣3", "slash ♠7", "dismantle ♠3"],
                        equipment: ["dilu"]),
                    (general: "caozhi", hand: ["slash ♣4"]),
                    (equipment: ["renwang_shield"]),
                ],
            ),
            cases: [
                (title: "some of them", steps: [
                    Use(who: "P1", skill: "zhiheng", cards: ["♣2", "♣3", "♠7", "dilu"]),
                    Invoke(who: "P2", skill: "luoying"),
                    Refused(step: Pick(who: "P2", card: "♠7"), because: "not_held"),
                    Pick(who: "P2", cards: ["♣2", "dilu"]),
                    Has(who: "P2", hand: ["♣4", "♣2", "dilu"]),
                ]),
                (title: "discarded by a third", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P3"]),
                    Pick(who: "P1", card: "renwang_shield"),
                    Invoke(who: "P2", skill: "luoying"),
                    Has(who: "P2", hand: ["♣4", "renwang_shield"]),
                ]),
                (title: "not your own", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Asked(for: "luoying", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoying_takes_a_judgement_card_and_also_one_that_was_replaced() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (judgement: ["indulgence ♠6"]),
                    (general: "caozhi"),
                    (general: "simayi", hand: ["slash ♣3"]),
                ],
                phase: Judgement, deck: ["slash ♣2"],
            ),
            cases: [
                (title: "judged", steps: [
                    Invoke(who: "P2", skill: "luoying"),
                    Until(who: "P2", asked: "play"),
                    Has(who: "P2", hand: ["♣2", "any", "any"]),
                ]),
                (title: "replaced", steps: [
                    Until(who: "P3", asked: "guicai"),
                    Play(who: "P3", card: "♣3"),
                    Invoke(who: "P2", skill: "luoying"),
                    Invoke(who: "P2", skill: "luoying"),
                    Until(who: "P2", asked: "play"),
                    Has(who: "P2", hand_size: 4),
                    Invoked(skill: "luoying", times: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoying_ignores_your_own_judgement() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "caozhi", judgement: ["indulgence"]), (), ()],
                phase: Judgement, deck: ["slash ♣2"],
            ),
            steps: [Table(turn: "P2"), Asked(for: "luoying", were: [])])"#,
        );
    }

    #[test]
    fn luoying_ignores_cards_used_played_recast_compared_or_cleared_at_death() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["tianyi"],
                        hand: ["duel ♣A", "iron_chain ♣10", "slash ♣9", "slash ♣J", "crossbow ♣A", "halberd"]),
                    (hp: 1, hand: ["slash ♣3", "slash ♣4", "slash ♣5"]),
                    (general: "caozhi"),
                ],
            ),
            steps: [
                Use(who: "P1", card: "crossbow"),
                Use(who: "P1", card: "halberd"),
                Use(who: "P1", card: "iron_chain"),
                Use(who: "P1", skill: "tianyi", on: ["P2"]),
                Pick(who: "P1", card: "♣9"),
                Pick(who: "P2", card: "♣3"),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "♣4"),
                Play(who: "P1", card: "slash"),
                Has(who: "P2", alive: false),
                Asked(for: "luoying", were: []),
            ])"#,
        );
    }

    #[test]
    fn jiushi_turns_you_face_down_for_a_wine() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caozhi", hand: ["slash", "wine"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "jiushi"),
                Has(who: "P1", face_down: true),
                Refused(step: Use(who: "P1", card: "wine"), because: "limit_reached"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }

    #[test]
    fn jiushi_needs_you_face_up_and_turns_you_back_after_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "caozhi", hp: 1, face_down: true, hand: ["peach"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "peach"),
                Refused(step: Use(who: "P2", skill: "jiushi"), because: "not_now"),
                Use(who: "P2", card: "peach"),
                Invoke(who: "P2", skill: "jiushi"),
                Has(who: "P2", hp: 1, face_down: false),
            ])"#,
        );
    }

    #[test]
    fn jiushi_works_with_any_deck() {
        check(
            r#"(format: 1, packs: ["standard", "fame2011"],
            position: (seats: [(general: "caozhi", hand: ["slash"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "jiushi"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }

    #[test]
    fn jiushi_is_no_second_wine_and_rescues_nobody_else() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caozhi", hand: ["wine", "slash"]), (hp: 1), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Refused(step: Use(who: "P1", skill: "jiushi"), because: "limit_reached"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P1", asked: "peach"),
                Refused(step: Use(who: "P1", skill: "jiushi"), because: "not_now"),
            ])"#,
        );
    }

    #[test]
    fn jiushi_does_not_turn_back_one_who_has_been_flipped_since_the_hp_dropped() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xusheng", hand: ["slash"]),
                    (general: "caozhi"),
                    (general: "caozhi", face_down: true),
                ],
            ),
            cases: [
                (title: "turned down", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "pojun"),
                    Has(who: "P2", face_down: true),
                    Asked(for: "jiushi", were: []),
                ]),
                (title: "turned up", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Invoke(who: "P1", skill: "pojun"),
                    Has(who: "P3", face_down: false),
                    Asked(for: "jiushi", were: []),
                ]),
            ])"#,
        );
    }
}
