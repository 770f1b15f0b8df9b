//! 界吕蒙 Jie Lü Meng

use crate::skill::prelude::*;

/// 勤学: with three more hand cards than HP, or two in a game of seven or more, lose 1 max HP and gain 攻心.
pub(super) fn skills() -> Vec<Skill> {
    let well_read = |q: &Query, &owner: &Seat| {
        q.hand(owner).len() as i16 - q.hp(owner) >= if q.players() >= 7 { 2 } else { 3 }
    };
    let awaken = Trigger::forced(OnPhase::Start(Phase::Preparation), |cx, _| cx.awaken(-1, &["gongxin"]));
    vec![Skill::new("qinxue").awakening().trigger(awaken.when(well_read))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qinxue_awakens_with_three_more_cards_than_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jielvmeng", hp: 1, hand: ["any", "any", "any", "any"]),
                    (general: "jielvmeng", hp: 1, hand: ["any", "any", "any"]),
                    (),
                ],
                phase: Preparation,
            ),
            steps: [
                Has(who: "P1", max_hp: 3, skills: ["keji", "qinxue", "gongxin"]),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "keji"),
                Has(who: "P2", max_hp: 4, skills: ["keji", "qinxue"]),
                Table(turn: "P2"),
            ])"#,
        );
    }

    #[test]
    fn qinxue_needs_only_two_more_in_a_game_that_began_with_seven() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jielvmeng", hp: 1, hand: ["any", "any", "any"]),
                    (dead: true),
                    (),
                    (),
                    (),
                    (),
                    (),
                ],
                phase: Preparation,
            ),
            steps: [Has(who: "P1", max_hp: 3, skills: ["keji", "qinxue", "gongxin"])])"#,
        );
    }

    #[test]
    fn qinxue_gives_gongxin_without_the_gods_pack() {
        check(
            r#"(format: 1, packs: ["standard", "breakthrough"],
            position: (
                seats: [
                    (general: "jielvmeng", hp: 1, hand: ["any", "any", "any", "any"]),
                    (hand: ["peach ♥3"]),
                    (),
                ],
                phase: Preparation,
            ),
            steps: [Use(who: "P1", skill: "gongxin", on: ["P2"]), Sees(who: "P1", cards: ["♥3"])])"#,
        );
    }
}
