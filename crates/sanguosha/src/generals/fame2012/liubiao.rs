//! 刘表 Liu Biao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let a_phase_lost = |q: &Query| {
        let is_idle =
            q.hand(q.owner).len() + 1 + q.lost_hp(q.owner) <= q.hand_limit(q.owner) && q.lost_hp(q.owner) > 1;
        u8::from(!is_idle && !q.is_skipped(Phase::Play))
    };
    vec![
        Skill::new("zishou")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPhase::DrawCount, zishou).when(if_wounded).price(a_phase_lost)),
        // 宗室: your hand limit is higher by the number of kingdoms.
        Skill::new("zongshi").locked().modifier(Modifier::HandLimit(Box::new(|q| q.kingdom_count()))),
    ]
}

/// 自守: draw as many more as you have lost HP, and skip your play phase.
fn zishou(cx: &mut Cx, owner: Seat) -> Flow {
    let lost = cx.read(|q| q.lost_hp(owner) as i16)?;
    cx.change_amount(lost)?;
    cx.skip_phase(Phase::Play)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zishou_draws_the_lost_hp_and_skips_the_play_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liubiao", hp: 2, kingdom: Qun), (kingdom: Wei), (kingdom: Wu)],
                phase: Draw,
            ),
            cases: [
                (title: "used", steps: [
                    Invoke(who: "P1", skill: "zishou"),
                    Table(turn: "P2"),
                    Has(who: "P1", hand_size: 4),
                ]),
                (title: "declined", steps: [Table(turn: "P1"), Has(who: "P1", hand_size: 2)]),
            ])"#,
        );
    }

    #[test]
    fn zishou_works_under_indulgence() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liubiao", hp: 3, judgement: ["indulgence"]), (), ()],
                phase: Judgement, deck: ["♠7"],
            ),
            steps: [Invoke(who: "P1", skill: "zishou"), Table(turn: "P2"), Has(who: "P1", hand_size: 3)])"#,
        );
    }

    #[test]
    fn zishou_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liubiao"), (), ()], phase: Draw),
            steps: [Asked(for: "zishou", were: [])])"#,
        );
    }

    #[test]
    fn zongshi_adds_the_living_kingdoms_to_the_hand_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liubiao", hp: 3, hand: ["slash"]),
                    (kingdom: Wei, hp: 1),
                    (kingdom: Wu),
                    (kingdom: Wu),
                ],
            ),
            steps: [
                Has(who: "P1", hand_limit: 6),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", hand_limit: 5),
            ])"#,
        );
    }
}
