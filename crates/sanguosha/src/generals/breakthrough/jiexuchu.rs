//! 界许褚 Jie Xu Chu

use crate::generals::standard::xuchu::bared;
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let attack = |_: &Query, damage: &Damage| {
        (damage.is_from(EffectId::SLASH) || damage.is_from(EffectId::DUEL))
            && !damage.chained
            && !damage.transferred
    };
    vec![
        Skill::new("jieluoyi")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Draw), luoyi)),
        Skill::new("jieluoyi_effect")
            .locked()
            .blow_forecast(bared)
            .trigger(Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(attack)),
    ]
}

fn suits_a_brawl(q: &Query, card: Card) -> bool {
    matches!(q.category(card), Category::Basic | Category::Equipment(Slot::Weapon))
        || q.is(card, EffectId::DUEL)
}

/// 裸衣: turn up three cards. In place of the draw you may take the basic cards, weapons and Duels among them,
/// and until your next turn your Slashes and Duels deal 1 more.
fn luoyi(cx: &mut Cx, owner: Seat) -> Flow {
    let cards = cx.turn_up(3)?;
    let prize: Cards = cx.read(|q| cards.iter().copied().filter(|&card| suits_a_brawl(q, card)).collect())?;
    let purpose = if prize.len() >= 2 {
        Purpose::user(Helped)
    } else {
        Purpose::user(Empowered).priced(1 - prize.len())
    };
    if cx.agrees(owner, Topic::Take, purpose, None)? {
        cx.prevent()?;
        cx.take(owner, &prize)?;
        cx.add_effect(owner, "jieluoyi_effect", Until::TurnOf(owner))?;
    }
    cx.clear(&cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn luoyi_takes_basic_cards_weapons_and_duels_in_place_of_the_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiexuchu"), (), ()],
                phase: Draw, deck: ["jink", "crossbow", "duel", "peach", "wine"],
            ),
            steps: [Invoke(who: "P1", skill: "jieluoyi")],
            cases: [
                (title: "accepted", steps: [
                    Invoke(who: "P1", skill: "jieluoyi"),
                    Has(who: "P1", hand: ["jink", "crossbow", "duel"]),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "refused", steps: [
                    Has(who: "P1", hand: ["peach", "wine"], effects: []),
                    Table(discard: ["jink", "crossbow", "duel"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_may_be_accepted_with_nothing_to_take_and_lasts_until_your_next_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiexuchu", hand: ["slash", "slash", "barbarian_invasion"]),
                    (hand: ["duel"]),
                    (),
                ],
                phase: Draw, deck: ["chitu", "snatch", "eight_trigrams"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieluoyi"),
                Invoke(who: "P1", skill: "jieluoyi"),
                Has(who: "P1", hand_size: 3),
                Table(discard: ["chitu", "snatch", "eight_trigrams"]),
            ],
            cases: [
                (title: "a Slash, but no other trick", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "barbarian_invasion"),
                    Damage([(to: "P2", from: "P1", amount: 2), (to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "another's Duel that you win", steps: [
                    Pass(who: "P1"),
                    Use(who: "P2", card: "duel", on: ["P1"]),
                    Play(who: "P1", card: "slash"),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "your next turn", steps: [
                    Pass(who: "P1"),
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Until(who: "P3", asked: "play"),
                    Pass(who: "P3"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_does_not_raise_chained_damage_again() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiexuchu", hand: ["fire_slash"]), (chained: true), (chained: true)],
                phase: Draw, deck: ["chitu", "snatch", "dilu"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieluoyi"),
                Invoke(who: "P1", skill: "jieluoyi"),
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 2, nature: Fire), (to: "P3", from: "P1", amount: 2,
                    nature: Fire)]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_outlasts_a_turn_that_is_lost_face_down() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiexuchu", hand: ["slash"], face_down: true), (hand: ["duel"]), ()],
                phase: Draw, deck: ["chitu", "snatch", "dilu"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jieluoyi"),
                Invoke(who: "P1", skill: "jieluoyi"),
                Pass(who: "P1"),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Pass(who: "P3"),
                Use(who: "P2", card: "duel", on: ["P1"]),
                Play(who: "P1", card: "slash"),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }
}
