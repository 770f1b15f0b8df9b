//! 荀攸 Xun You

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let any_trick =
        Makes::named(|_, kind| kind.category == Category::Trick && kind.effect != EffectId::NULLIFY);
    let is_due = |q: &Query| q.is_own_phase(Phase::Play) && q.times_used("qice", Span::Phase) == 0;
    vec![
        // 奇策: once in your play phase, your whole hand serves as any instant trick.
        Skill::new("qice")
            .purpose(Purpose::user(LosesCards).amount(Clause::ALL))
            .converts(Conversion::of_whole_hand(any_trick).when(is_due)),
        Skill::new("zhiyu")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnDamage::Received, zhiyu)),
    ]
}

/// 智愚: after taking damage, draw a card and show your hand. If it is all one colour, the source discards a hand card.
fn zhiyu(cx: &mut Cx, damage: Damage) -> Flow {
    cx.draw(cx.owner(), 1)?;
    let hand = cx.show_hand(cx.owner())?;
    match cx.living(damage.source)? {
        Some(source) if cx.read(|q| !hand.is_empty() && q.is_one_colour(&hand))? => {
            cx.must_discard(source, 1, Zones::HAND)
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qice_uses_the_whole_hand_as_any_instant_trick_once_a_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xunyou", hand: ["slash ♠7", "jink ♦2"]), (hand: ["peach"]), ()],
                deck: ["♣2", "♣3"],
            ),
            cases: [
                (title: "a Duel", steps: [
                    Use(who: "P1", skill: "qice", claim: "duel", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", hand_size: 0),
                    Table(discard: ["♠7", "♦2"]),
                ]),
                (title: "once", steps: [
                    Use(who: "P1", skill: "qice", claim: "ex_nihilo"),
                    Has(who: "P1", hand: ["♣2", "♣3"]),
                    Refused(step: Use(who: "P1", skill: "qice", claim: "duel", on: ["P2"]),
                        because: "not_now"),
                ]),
                (title: "no Nullify", steps: [
                    Refused(step: Use(who: "P1", skill: "qice", claim: "nullify"), because: "not_offered"),
                ]),
                (title: "no delayed trick", steps: [
                    Refused(step: Use(who: "P1", skill: "qice", claim: "indulgence", on: ["P2"]),
                        because: "not_offered"),
                ]),
                (title: "no basic card", steps: [
                    Refused(step: Use(who: "P1", skill: "qice", claim: "slash", on: ["P2"]),
                        because: "not_offered"),
                ]),
                (title: "no Fire Attack on yourself", steps: [
                    Refused(step: Use(who: "P1", skill: "qice", claim: "fire_attack", on: ["P1"]),
                        because: "has_no_cards"),
                ]),
                (title: "no recasting", steps: [
                    Refused(step: Use(who: "P1", skill: "qice", claim: "iron_chain"),
                        because: "needs_targets"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qice_needs_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xunyou", equipment: ["crossbow"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "qice", claim: "duel", on: ["P2"]),
                    because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn qice_is_black_only_if_every_card_is() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xunyou", hand: ["slash ♠7", "slash ♣2", "peach"], hp: 2),
                    (general: "jiaxu"),
                    (),
                ],
            ),
            cases: [
                (title: "mixed", steps: [
                    Use(who: "P1", skill: "qice", claim: "duel", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "black", steps: [
                    Use(who: "P1", card: "peach"),
                    Refused(step: Use(who: "P1", skill: "qice", claim: "duel", on: ["P2"]),
                        because: "forbidden"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiyu_makes_the_source_discard_if_the_hand_is_all_one_colour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7", "peach", "duel"]),
                    (general: "xunyou", hand: ["♦3"]),
                    (general: "xunyou", hand: ["♣3"]),
                ],
                deck: ["♥2"],
            ),
            cases: [
                (title: "one colour", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "zhiyu"),
                    Pick(who: "P1", card: "duel"),
                    Has(who: "P1", hand: ["peach"]),
                    Has(who: "P2", hand: ["♦3", "♥2"]),
                    Sees(who: "P3", cards: ["♦3", "♥2"]),
                ]),
                (title: "two colours", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Invoke(who: "P3", skill: "zhiyu"),
                    Has(who: "P1", hand_size: 2),
                    Sees(who: "P2", cards: ["♣3", "♥2"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiyu_draws_and_shows_without_a_source() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xunyou", judgement: ["lightning"], hp: 4, max_hp: 4), (), ()],
                phase: Judgement, deck: ["♠5", "♥2"],
            ),
            steps: [
                Invoke(who: "P1", skill: "zhiyu"),
                Has(who: "P1", hp: 1, hand_size: 3),
                Sees(who: "P2", cards: ["♥2"]),
            ])"#,
        );
    }

    #[test]
    fn qice_names_only_what_the_deck_has() {
        check(
            r#"(format: 1, packs: ["standard", "fame2012"],
            position: (seats: [(general: "xunyou", hand: ["jink"]), (hand: ["peach"]), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "qice", claim: "fire_attack", on: ["P2"]),
                    because: "not_offered"),
                Use(who: "P1", skill: "qice", claim: "duel", on: ["P2"]),
            ])"#,
        );
    }
}
