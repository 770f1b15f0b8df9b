//! 顾雍 Gu Yong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let if_one_colour = |q: &Query, _| {
        let hand = q.hand(q.owner);
        let for_others = Purpose::of(Whom::Anyone, Draws).times(hand.len().saturating_sub(1));
        Purpose::user(Draws).and(for_others).provided(q.is_one_colour(hand))
    };
    vec![
        Skill::new("shenxing")
            .purpose(Purpose::user(Draws).and(Purpose::user(LosesCards).amount(2)))
            .costs_cards()
            .forecast(|_, _| Purpose::user(Draws))
            .action(Selection::discarding(2..=2, Zones::OWNED), shenxing),
        Skill::new("bingyi").purpose(Purpose::user(Helped)).forecast(if_one_colour).trigger(
            Trigger::optional(OnPhase::Start(Phase::Finish), bingyi)
                .when(|q, &owner| q.has_cards(owner, Zones::HAND)),
        ),
    ]
}

/// 慎行: discard two cards and draw one.
fn shenxing(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.draw(cx.owner(), 1)
}

/// 秉壹: show your hand as you finish. If it is all one colour, up to as many characters as it has cards each draw one.
fn bingyi(cx: &mut Cx, owner: Seat) -> Flow {
    let hand = cx.show_hand(owner)?;
    if !cx.read(|q| q.is_one_colour(&hand))? {
        return Ok(());
    }
    let drawers = Selection::nothing().characters(1..=hand.len()).purpose(Purpose::target(Draws));
    cx.select(owner, drawers, None)?.map_or(Ok(()), |picked| cx.each_draws(&picked.targets, 1))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn shenxing_trades_two_cards_for_one_without_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "guyong", hand: ["♠7", "♠8"], equipment: ["dilu"]), (), ()],
                deck: ["♥2", "♦3"],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "shenxing", card: "♠7"), because: "needs_cards"),
                Use(who: "P1", skill: "shenxing", cards: ["♠7", "dilu"]),
                Use(who: "P1", skill: "shenxing", cards: ["♠8", "♥2"]),
                Has(who: "P1", hand: ["♦3"], equipment: []),
            ])"#,
        );
    }

    #[test]
    fn bingyi_shares_draws_for_a_hand_of_one_colour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "guyong", hand: ["♠7", "♣2"]), (), ()], phase: Finish),
            steps: [
                Invoke(who: "P1", skill: "bingyi"),
                Refused(step: Pick(who: "P1", on: ["P1", "P2", "P3"]), because: "too_many"),
                Pick(who: "P1", on: ["P1", "P3"]),
                Has(who: "P1", hand_size: 3),
                Has(who: "P3", hand_size: 1),
                Sees(who: "P2", cards: ["♠7", "♣2"]),
            ])"#,
        );
    }

    #[test]
    fn bingyi_only_shows_a_mixed_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "guyong", hand: ["♠7", "♥2"]), (), ()], phase: Finish),
            steps: [
                Invoke(who: "P1", skill: "bingyi"),
                Has(who: "P1", hand_size: 2),
                Asked(for: "bingyi", were: ["P1"]),
                Sees(who: "P2", cards: ["♠7", "♥2"]),
            ])"#,
        );
    }

    #[test]
    fn bingyi_needs_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "guyong"), (), ()], phase: Finish),
            steps: [Asked(for: "bingyi", were: [])])"#,
        );
    }
}
