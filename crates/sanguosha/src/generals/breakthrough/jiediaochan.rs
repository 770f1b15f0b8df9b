//! 界貂蝉 Jie Diao Chan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jiebiyue")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), biyue)),
    ]
}

/// 闭月: as your finish phase starts, draw a card, or two if your hand is empty.
fn biyue(cx: &mut Cx, owner: Seat) -> Flow {
    let count = cx.read(|q| if q.hand(owner).is_empty() { 2 } else { 1 })?;
    cx.draw(owner, count)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn biyue_draws_one_card_or_two_for_an_empty_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiediaochan", hand: ["slash"]), (), ()]),
            cases: [
                (title: "holding", steps: [
                    Pass(who: "P1"),
                    Invoke(who: "P1", skill: "jiebiyue"),
                    Has(who: "P1", hand_size: 2),
                ]),
                (title: "empty", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Invoke(who: "P1", skill: "jiebiyue"),
                    Has(who: "P1", hand_size: 2),
                ]),
            ])"#,
        );
    }
}
