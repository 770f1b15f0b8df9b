//! 曹操 Cao Cao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let card_is_left = |q: &Query, damage: &Damage| {
        damage.card.as_ref().is_some_and(|card| !q.still_processing(&card.cards).is_empty())
    };
    vec![
        Skill::new("jianxiong")
            .purpose(Purpose::user(Helped))
            .blow_forecast(trick_thrown_back)
            .trigger(Trigger::optional(OnDamage::Received, jianxiong).when(card_is_left)),
        Skill::new("hujia").lord().purpose(Purpose::of(Whom::Asker, Helped)).supplies(
            EffectId::JINK,
            |q| !q.others_of(Kingdom::Wei).is_empty(),
            hujia,
        ),
    ]
}

/// A Slash is no great prize, and a trick is.
pub(in crate::generals) fn trick_thrown_back(q: &Query, damage: &Damage) -> Purpose {
    let is_a_trick = damage.card.as_ref().is_some_and(|card| !card.is(EffectId::SLASH));
    Purpose::target(Draws).provided(is_a_trick && q.would_survive(damage))
}

/// 奸雄: take the card that has damaged you.
pub(in crate::generals) fn jianxiong(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(card) = damage.card else { return Ok(()) };
    let left = cx.read(|q| q.still_processing(&card.cards))?;
    cx.take(cx.owner(), &left)
}

/// 护驾: the other Wei characters may play a Jink for you.
fn hujia(cx: &mut Cx) -> Flow<Option<Played>> {
    let helpers = cx.read(|q| q.others_of(Kingdom::Wei))?;
    cx.call_for(EffectId::JINK, helpers)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jianxiong_takes_the_card_that_did_the_damage() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash ♠7", "duel", "arrow_barrage", "jink", "peach"],
                     equipment: ["serpent_spear"]),
                    (general: "caocao", hand: ["slash ♣2"]),
                    (),
                ],
            ),
            cases: [
                (title: "a Slash", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "jianxiong"),
                    Has(who: "P2", hp: 3, hand: ["slash ♠7", "slash ♣2"]),
                ]),
                (title: "both cards of a Spear", steps: [
                    Use(who: "P1", skill: "serpent_spear", cards: ["jink", "peach"], on: ["P2"]),
                    Invoke(who: "P2", skill: "jianxiong"),
                    Has(who: "P2", hand: ["jink", "peach", "slash ♣2"]),
                ]),
                (title: "a Duel without its Slashes", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "slash"),
                    Invoke(who: "P2", skill: "jianxiong"),
                    Has(who: "P2", hand: ["duel"]),
                ]),
                (title: "an area trick, which goes on", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Invoke(who: "P2", skill: "jianxiong"),
                    Has(who: "P2", hand: ["arrow_barrage", "slash"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jianxiong_takes_lightning() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "caocao", judgement: ["lightning"]), (), ()],
                phase: Judgement, deck: ["♠5", "jink", "peach"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jianxiong"),
                Has(who: "P1", hp: 1, hand: ["lightning", "jink", "peach"]),
                Has(who: "P2", judgement: []),
            ])"#,
        );
    }

    #[test]
    fn jianxiong_finds_nothing_in_a_skill_or_a_virtual_card() {
        check(
            r#"(format: 1,
            position: (seats: [(skills: ["fanjian", "lijian"], hand: ["jink ♦2"]), (general: "caocao"), ()]),
            cases: [
                (title: "a skill", steps: [
                    Use(who: "P1", skill: "fanjian", on: ["P2"]),
                    Pick(who: "P2", suit: Club),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jianxiong", were: []),
                ]),
                (title: "a virtual Duel", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P3", "P2"]),
                    Damage([(to: "P2", from: "P3")]),
                    Asked(for: "jianxiong", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hujia_asks_the_other_wei_characters_in_action_order() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (kingdom: Wei, hand: ["jink"]),
                    (hand: ["slash", "arrow_barrage"]),
                    (general: "caocao", role: Lord, hand: ["jink"]),
                    (),
                    (kingdom: Wei, hand: ["jink"]),
                ],
                turn: "P2",
            ),
            cases: [
                (title: "the first Jink ends the call", steps: [
                    Use(who: "P2", card: "slash", on: ["P3"]),
                    Use(who: "P3", skill: "hujia"),
                    Play(who: "P5", card: "jink"),
                    Asked(for: "jink", were: ["P3", "P5"]),
                    Has(who: "P3", hp: 4, hand: ["jink"]),
                ]),
                (title: "one refuses and the next helps", steps: [
                    Use(who: "P2", card: "slash", on: ["P3"]),
                    Use(who: "P3", skill: "hujia"),
                    Play(who: "P1", card: "jink"),
                    Asked(for: "jink", were: ["P3", "P5", "P1"]),
                    Damage([]),
                ]),
                (title: "nobody helps", steps: [
                    Use(who: "P2", card: "slash", on: ["P3"]),
                    Use(who: "P3", skill: "hujia"),
                    Until(who: "P3", asked: "jink"),
                    Refused(step: Use(who: "P3", skill: "hujia"), because: "already_tried"),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                ]),
                (title: "a Jink to be played", steps: [
                    Use(who: "P2", card: "arrow_barrage"),
                    Play(who: "P3", skill: "hujia"),
                    Play(who: "P5", card: "jink"),
                    Damage([(to: "P4", from: "P2"), (to: "P5", from: "P2"), (to: "P1", from: "P2")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hujia_is_called_for_each_jink_and_takes_one_from_a_skill_or_armour() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash"]),
                    (general: "caocao", role: Lord),
                    (general: "zhenji", hand: ["♣9"], equipment: ["eight_trigrams"]),
                ],
                deck: ["♥"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "hujia"),
                Play(who: "P3", skill: "qingguo", cards: ["♣9"]),
            ],
            cases: [
                (title: "one is too few", steps: [Damage([(to: "P2", from: "P1")])]),
                (title: "two", steps: [
                    Use(who: "P2", skill: "hujia"),
                    Play(who: "P3", skill: "eight_trigrams"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hujia_belongs_only_to_a_lord() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash"]), (general: "caocao", role: Rebel), (kingdom: Wei, hand: ["jink"])],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "jink"),
                Refused(step: Use(who: "P2", skill: "hujia"), because: "not_offered"),
            ])"#,
        );
    }
}
