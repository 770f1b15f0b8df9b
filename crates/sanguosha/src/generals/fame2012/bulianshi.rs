//! 步练师 Bu Lianshi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let unequal = Selection::nothing().others(2..=2).who(|q, picked, seat| {
        Reason::Unsuitable.unless(picked.iter().all(|&first| q.hand(first).len() != q.hand(seat).len()))
    });
    vec![
        Skill::new("anxu")
            .purpose(
                Purpose::of(Whom::Second, Draws)
                    .by(Way::AsChosen)
                    .and(Purpose::target(LosesCards))
                    .and(Purpose::user(Draws)),
            )
            .action(unequal, anxu)
            .once_per_phase(),
        Skill::new("zhuiyi")
            .purpose(Purpose::target(Draws).amount(3))
            .trigger(Trigger::offered(OnDeath::Died, zhuiyi)),
    ]
}

/// 安恤: of two others, the one with fewer hand cards takes one from the other and shows it. Unless it is a spade, draw a card.
fn anxu(cx: &mut Cx, picked: Draft) -> Flow {
    let (one, other) = (picked.targets[0], picked.targets[1]);
    let (poorer, richer) =
        if cx.read(|q| q.hand(one).len() < q.hand(other).len())? { (one, other) } else { (other, one) };
    let Some(card) = cx.random_hand_card(richer)? else { return Ok(()) };
    if cx.take_openly(poorer, card)? == Suit::Spade { Ok(()) } else { cx.draw(cx.owner(), 1) }
}

/// 追忆: as you die, somebody other than your killer draws three and recovers 1.
fn zhuiyi(cx: &mut Cx, dead: Seat) -> Flow {
    let not_the_killer = Selection::other().among(move |q, seat| q.killer_of(dead) != Some(seat));
    let Some(seat) = cx.offer_target(not_the_killer, None)? else { return Ok(()) };
    cx.draw(seat, 3)?;
    cx.recover(seat, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn anxu_moves_a_card_to_the_poorer_hand_and_draws_unless_it_is_a_spade() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "bulianshi"), (hand: ["♥3"]), (), (hand: ["♠7"]), (general: "xiaoqiao")],
            ),
            cases: [
                (title: "a heart", steps: [
                    Use(who: "P1", skill: "anxu", on: ["P2", "P3"]),
                    Has(who: "P3", hand: ["♥3"]),
                    Has(who: "P2", hand_size: 0),
                    Has(who: "P1", hand_size: 1),
                    Sees(who: "P4", cards: ["♥3"]),
                    Refused(step: Use(who: "P1", skill: "anxu", on: ["P2", "P3"]), because: "limit_reached"),
                ]),
                (title: "a spade", steps: [
                    Use(who: "P1", skill: "anxu", on: ["P3", "P4"]),
                    Has(who: "P3", hand: ["♠7"]),
                    Has(who: "P1", hand_size: 0),
                ]),
                (title: "a spade that is a heart to its taker", steps: [
                    Use(who: "P1", skill: "anxu", on: ["P4", "P5"]),
                    Has(who: "P5", hand_size: 1),
                    Has(who: "P1", hand_size: 1),
                ]),
                (title: "equal hands", steps: [
                    Refused(step: Use(who: "P1", skill: "anxu", on: ["P2", "P4"]), because: "unsuitable"),
                ]),
                (title: "not herself", steps: [
                    Refused(step: Use(who: "P1", skill: "anxu", on: ["P1", "P2"]), because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhuiyi_blesses_anyone_but_the_killer() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "bulianshi", hp: 1, role: Loyalist), (hp: 2), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "zhuiyi"),
                Refused(step: Pick(who: "P2", on: ["P1"]), because: "unsuitable"),
                Pick(who: "P2", on: ["P3"]),
                Has(who: "P3", hp: 3, hand_size: 3),
                Has(who: "P2", alive: false),
            ])"#,
        );
    }
}
