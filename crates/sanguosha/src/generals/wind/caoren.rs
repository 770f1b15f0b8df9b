//! 曹仁 Cao Ren

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let a_turn_lost = |q: &Query| if q.is_face_down(q.owner) || q.hand(q.owner).len() < 3 { 0 } else { 3 };
    vec![
        Skill::new("jushou")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), jushou).price(a_turn_lost)),
    ]
}

/// 据守: draw three cards and turn over.
fn jushou(cx: &mut Cx, owner: Seat) -> Flow {
    cx.draw(owner, 3)?;
    cx.toggle(owner, Flag::FaceDown)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jushou_draws_three_and_loses_the_next_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caoren"), (), ()]),
            steps: [
                Pass(who: "P1"),
            ],
            cases: [
                (title: "used", steps: [
                    Invoke(who: "P1", skill: "jushou"),
                    Has(who: "P1", hand_size: 3, face_down: true),
                    Pass(who: "P2"),
                    Pass(who: "P3"),
                    Table(turn: "P2"),
                    Has(who: "P1", hand_size: 3, face_down: false),
                ]),
                (title: "declined", steps: [
                    Has(who: "P1", hand_size: 0, face_down: false),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jushou_turns_you_face_up_if_you_were_turned_over_earlier_in_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caoren", hand: ["slash"]), (general: "caopi"), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", on: ["P1"]),
                Has(who: "P1", face_down: true, hand_size: 1),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "jushou"),
                Has(who: "P1", face_down: false, hand_size: 4),
            ])"#,
        );
    }
}
