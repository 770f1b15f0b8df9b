//! 左慈 Zuo Ci

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let change = |when| Trigger::offered(when, |cx, _| cx.choose_shape(true));
    vec![
        Skill::new("huashen")
            .with_avatars()
            .trigger(Trigger::forced(OnTurn::BeforeDeal, first_shape))
            .trigger(change(OnTurn::Start))
            .trigger(change(OnTurn::After)),
        // 新生: for each point of damage taken, receive another avatar.
        Skill::new("xinsheng").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnDamage::Received, |cx, _| cx.gain_avatar())
                .times(|q, damage| if q.has_spare_generals() { per_point(q, damage) } else { 0 }),
        ),
    ]
}

/// 化身: receive two unused generals. Show one, and have its gender, its kingdom and one of its skills.
/// You may choose again as your turn starts, and after it.
fn first_shape(cx: &mut Cx, _: Seat) -> Flow {
    cx.gain_avatar()?;
    cx.gain_avatar()?;
    cx.choose_shape(false)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn huashen_starts_you_with_two_avatars_and_one_borrowed_skill() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zuoci"), (), ()], opening: true, spare: ["daqiao", "guanyu"]),
            steps: [
                Refused(step: Pass(who: "P1"), because: "must_answer"),
                Has(who: "P1", avatars: 2, hand: []),
                Pick(who: "P1", general: "daqiao", skill: "guose"),
                Has(who: "P1", gender: Female, kingdom: Wu, hp: 3, max_hp: 3, avatars: 2,
                    skills: ["huashen", "xinsheng", "guose"]),
            ])"#,
        );
    }

    #[test]
    fn huashen_may_change_at_turn_start_and_after_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zuoci", avatars: ["guanyu", "daqiao"], shape: ("daqiao", "guose"),
                     hand: ["peach"]),
                    (),
                    (),
                ],
                phase: None,
            ),
            cases: [
                (title: "another avatar", steps: [
                    Pick(who: "P1", general: "guanyu", skill: "wusheng"),
                    Has(who: "P1", gender: Male, kingdom: Shu, max_hp: 3, avatars: 2,
                        skills: ["huashen", "xinsheng", "wusheng"]),
                    Use(who: "P1", skill: "wusheng", cards: ["peach"], on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "the same one after the turn", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Pick(who: "P1", general: "daqiao", skill: "liuli"),
                    Table(turn: "P2"),
                    Has(who: "P1", skills: ["huashen", "xinsheng", "liuli"]),
                ]),
                (title: "or stay", steps: [
                    Has(who: "P1", gender: Female, skills: ["huashen", "xinsheng", "guose"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huashen_borrows_no_lord_limited_awakening_or_awakened_skill() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zuoci", role: Lord, avatars: ["liubei", "pangtong", "dengai"],
                     shape: ("liubei", "rende")),
                    (),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Until(who: "P1", asked: "huashen"),
                Refused(step: Pick(who: "P1", general: "liubei", skill: "jijiang"), because: "not_offered"),
                Refused(step: Pick(who: "P1", general: "pangtong", skill: "niepan"), because: "not_offered"),
                Refused(step: Pick(who: "P1", general: "dengai", skill: "zaoxian"), because: "not_offered"),
                Refused(step: Pick(who: "P1", general: "dengai", skill: "jixi"), because: "not_offered"),
                Refused(step: Pick(who: "P1", general: "guanyu", skill: "wusheng"), because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn huashen_has_you_pick_a_kingdom_for_a_god() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zuoci", avatars: ["guanyu", "shencaocao"], shape: ("guanyu", "wusheng")),
                    (),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Pick(who: "P1", general: "shencaocao", skill: "feiying"),
                Pick(who: "P1", kingdom: Wu),
                Has(who: "P1", kingdom: Wu),
                Has(who: "P2", distance: {"P1": 2}),
            ])"#,
        );
    }

    #[test]
    fn huashen_clears_the_pile_of_a_dropped_skill() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zuoci", avatars: ["guanyu", "dengai"], shape: ("dengai", "tuntian"),
                     piles: {"fields": ["slash ♠7"]}),
                    (),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Pick(who: "P1", general: "guanyu", skill: "wusheng"),
                Has(who: "P1", piles: {"fields": []}),
                Table(discard: ["slash ♠7"]),
            ])"#,
        );
    }

    #[test]
    fn huashen_starts_dying_when_it_drops_buqu_without_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "zuoci", hp: 1, avatars: ["guanyu", "zhoutai"], shape: ("zhoutai", "buqu")),
                    (hand: ["peach"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "buqu"),
                Has(who: "P2", hp: 0, alive: true),
                Pass(who: "P1"),
                Pick(who: "P2", general: "guanyu", skill: "wusheng"),
            ],
            cases: [
                (title: "unsaved", steps: [
                    Has(who: "P2", alive: false),
                    Table(turn: "P3"),
                ]),
                (title: "saved", steps: [
                    Use(who: "P3", card: "peach"),
                    Has(who: "P2", hp: 1),
                    Table(turn: "P2"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huashen_gives_a_game_start_effect_only_to_the_first_choice() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zuoci"), (), ()],
                opening: true,
                spare: ["shenlvbu", "shenzhugeliang"],
            ),
            cases: [
                (title: "kuangbao first", steps: [
                    Pick(who: "P1", general: "shenlvbu", skill: "kuangbao"),
                    Pick(who: "P1", kingdom: Qun),
                    Has(who: "P1", marks: {"rage": 2}),
                ]),
                (title: "qixing first", steps: [
                    Pick(who: "P1", general: "shenzhugeliang", skill: "qixing"),
                    Pick(who: "P1", kingdom: Shu),
                    Has(who: "P1", hand_size: 11),
                ]),
                (title: "kuangbao later", steps: [
                    Pick(who: "P1", general: "shenlvbu", skill: "wumou"),
                    Pick(who: "P1", kingdom: Qun),
                    Pick(who: "P1", general: "shenlvbu", skill: "kuangbao"),
                    Pick(who: "P1", kingdom: Qun),
                    Has(who: "P1", marks: {"rage": 0}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huashen_takes_everything_with_it_when_lost() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zuoci", avatars: ["daqiao", "guanyu"], shape: ("daqiao", "guose"),
                     hand: ["slash"]),
                    (general: "caiwenji", hp: 1),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", skills: [], avatars: 0, gender: Male, kingdom: Qun),
            ])"#,
        );
    }

    #[test]
    fn xinsheng_gives_an_avatar_for_each_point_of_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash"]),
                    (general: "zuoci", avatars: ["guanyu"], shape: ("guanyu", "wusheng")),
                    (),
                ],
                spare: ["daqiao", "machao", "lvbu"],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "xinsheng"),
                Invoke(who: "P2", skill: "xinsheng"),
                Has(who: "P2", avatars: 3, skills: ["huashen", "xinsheng", "wusheng"]),
                Asked(for: "huashen", were: []),
            ])"#,
        );
    }

    #[test]
    fn xinsheng_gives_nothing_when_no_general_is_left() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash"]),
                    (general: "zuoci", avatars: ["guanyu"], shape: ("guanyu", "wusheng")),
                    (),
                ],
                spare: ["daqiao"],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "xinsheng"),
                Has(who: "P2", avatars: 2),
                Asked(for: "xinsheng", were: ["P2"]),
            ])"#,
        );
    }
}
