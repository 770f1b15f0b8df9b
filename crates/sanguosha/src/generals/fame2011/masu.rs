//! 马谡 Ma Su

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let tears = |q: &Query, damage: &Damage| {
        let held = damage.source.map_or(0, |killer| q.count_cards(killer, Zones::OWNED));
        let left = held.saturating_sub(damage.card.is_some().into());
        Purpose::user(LosesCards).times(left).provided(q.would_die_of(damage))
    };
    vec![
        Skill::new("xinzhan")
            .purpose(Purpose::user(Draws).by(Way::BySuit))
            .action(Selection::nothing(), xinzhan)
            .once_per_phase()
            .only_if(|q| q.hand(q.owner).len() as i16 > q.max_hp(q.owner)),
        Skill::new("huilei").locked().blow_forecast(tears).trigger(
            Trigger::forced(OnDeath::Died, huilei)
                .when(|q, &dead| q.killer_of(dead).is_some_and(|it| q.has_cards(it, Zones::OWNED))),
        ),
    ]
}

/// 心战: with more hand cards than your max HP, look at three cards. Show and take any hearts, and order the rest on top.
fn xinzhan(cx: &mut Cx, _: Draft) -> Flow {
    let (owner, cards) = (cx.owner(), cx.look_at_deck(3)?);
    let hearts = Among::some(0..=3, cards.clone()).which(|q, _, card| q.face(card).suit == Suit::Heart);
    let taken = cx.choose_cards(owner, hearts, Purpose::user(Draws), None)?;
    cx.take_shown(owner, &taken)?;
    let rest = cx.read(|q| q.lying_in(Zone::Deck, cards))?;
    cx.stack_on_deck(rest)
}

/// 挥泪: whoever kills you discards all their cards.
fn huilei(cx: &mut Cx, dead: Seat) -> Flow {
    let Some(killer) = cx.read(|q| q.killer_of(dead))? else { return Ok(()) };
    let cards = cx.read(|q| q.cards(killer, Zones::OWNED))?;
    cx.discard(killer, &cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xinzhan_takes_any_hearts_of_three_cards_and_orders_the_rest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "masu", hand: ["any", "any", "any", "any"]), (), ()],
                deck: ["peach ♥3", "duel ♠A", "peach ♥4"],
            ),
            steps: [
                Use(who: "P1", skill: "xinzhan"),
                Refused(step: Pick(who: "P1", card: "♠A"), because: "wrong_card"),
            ],
            cases: [
                (title: "one", steps: [
                    Pick(who: "P1", card: "♥3"),
                    Arrange(who: "P1", top: ["♥4", "♠A"]),
                    Has(who: "P1", hand_size: 5),
                    Table(deck_top: ["♥4", "♠A"]),
                    Sees(who: "P2", cards: ["♥3"]),
                    CannotSee(who: "P2", cards: ["♥4", "♠A"]),
                    Refused(step: Use(who: "P1", skill: "xinzhan"), because: "limit_reached"),
                ]),
                (title: "both", steps: [
                    Pick(who: "P1", cards: ["♥3", "♥4"]),
                    Has(who: "P1", hand_size: 6),
                    Table(deck_top: ["♠A"]),
                ]),
                (title: "none", steps: [
                    Pick(who: "P1"),
                    Arrange(who: "P1", top: ["♥4", "♠A", "♥3"]),
                    Has(who: "P1", hand_size: 4),
                    Table(deck_top: ["♥4", "♠A", "♥3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xinzhan_needs_more_hand_cards_than_max_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "masu", hp: 1, hand: ["any", "any", "any"]), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "xinzhan"), because: "not_now")])"#,
        );
    }

    #[test]
    fn huilei_strips_the_killer_who_then_draws_any_reward() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "jink"], equipment: ["crossbow"], judgement: ["lightning"]),
                    (general: "masu", role: Rebel, hp: 1),
                    (),
                    (),
                ],
                deck: ["peach", "peach", "peach"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", hand: ["peach", "peach", "peach"], equipment: [], judgement: ["lightning"]),
            ])"#,
        );
    }

    #[test]
    fn huilei_needs_a_killer() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhangchunhua", hand: ["slash", "jink"]), (general: "masu", hp: 1), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Has(who: "P1", hand: ["jink"]),
            ])"#,
        );
    }
}
