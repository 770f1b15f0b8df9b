//! The rules of 1v1.

use crate::scenario::check_in;
use crate::terms::Mode;

#[test]
fn a_new_general_has_nothing_of_the_last() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [
            (hand: ["fire_slash"]),
            (general: "guanyu", hp: 1, face_down: true, chained: true,
             spent: ["niepan"], marks: {"rage": 2}, line_up: ["zhenji"]),
        ],
        extra_turns: ["P2"]"#,
        r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
        Has(who: "P2", general: "zhenji", kingdom: Wei, gender: Female, face_down: false, chained: false),
        Has(who: "P2", spent: [], marks: {"rage": 0}, skills: ["qingguo", "luoshen"]),
        Pass(who: "P1"),
        Table(turn: "P2"),
        Has(who: "P2", hand_size: 6),
        Pass(who: "P2"),
        Pick(who: "P2", cards: ["any", "any", "any"]),
        Table(turn: "P1")"#,
    );
}

#[test]
fn nobody_has_a_lord_skill_and_entering_is_not_a_draw() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [(hand: ["slash"]), (hp: 1, line_up: ["caocao"])]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P2", skills: ["jianxiong"], hp: 4, hand_size: 4),
        Damage([(to: "P2", from: "P1")]),
        Asked(for: "jianxiong", were: [])"#,
    );
}

#[test]
fn the_seat_stays_dead_until_the_card_has_resolved() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [
            (hp: 2, chained: true, hand: ["fire_slash"], line_up: ["lvbu"], skills: ["yiji"]),
            (hp: 1, chained: true, line_up: ["guojia"]),
        ]"#,
        r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
        Until(who: "P1", asked: "yiji"),
        Has(who: "P2", alive: false),
        Pass(who: "P1"),
        Has(who: "P2", alive: true, general: "guojia")"#,
    );
}

#[test]
fn if_both_die_both_enter() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [
            (hp: 1, chained: true, hand: ["fire_slash"], line_up: ["lvbu"]),
            (hp: 1, chained: true, line_up: ["guojia"]),
        ]"#,
        r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
        Table(turn: "P2", over: false),
        Has(who: "P1", general: "lvbu", hand_size: 4),
        Has(who: "P2", general: "guojia", hand_size: 6)"#,
    );
}

#[test]
fn the_first_to_lose_a_third_general_loses() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [(hp: 1, chained: true, hand: ["fire_slash"]), (hp: 1, chained: true)]"#,
        r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
        Table(winners: ["P1"])"#,
    );
    check_in(
        Mode::OneVsOne,
        r#"seats: [
            (hp: 1, chained: true, hand: ["fire_slash"]),
            (hp: 1, chained: true, line_up: ["guojia"]),
        ]"#,
        r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
        Table(winners: ["P2"])"#,
    );
}

#[test]
fn the_killers_effects_and_used_skills_stay() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [(general: "xuchu", hand: ["slash", "duel"]), (hp: 1, line_up: ["lvbu"])],
        phase: Draw, round: 2"#,
        r#"Invoke(who: "P1", skill: "luoyi"),
        Use(who: "P1", card: "slash", on: ["P2"]),
        Use(who: "P1", card: "duel", on: ["P2"]),
        Has(who: "P2", general: "lvbu", hp: 2)"#,
    );
}

#[test]
fn duanchang_strips_only_the_general_who_killed() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [
            (general: "machao", hp: 1, hand: ["slash"], line_up: ["lvbu"]),
            (hp: 1, skills: ["duanchang"], line_up: ["zhangfei"]),
        ],
        deck: ["slash"]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P1", skills: []),
        Pass(who: "P1"),
        Use(who: "P2", card: "slash", on: ["P1"]),
        Has(who: "P1", skills: ["wushuang"])"#,
    );
}

#[test]
fn only_the_first_turn_draws_one_fewer_and_tuxi_is_unaffected() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [(general: "zhouyu"), ()], phase: None"#,
        r#"Invoke(who: "P1", skill: "yingzi"),
        Has(who: "P1", hand_size: 2)"#,
    );
    check_in(
        Mode::OneVsOne,
        r#"seats: [(general: "zhangliao"), (hand: ["jink"])], phase: None"#,
        r#"Pick(who: "P1", on: ["P2"]),
        Has(who: "P1", hand: ["jink"])"#,
    );
    check_in(
        Mode::OneVsOne,
        r#"seats: [(), ()], phase: None, after: "P2""#,
        r#"Has(who: "P1", hand_size: 2)"#,
    );
}

#[test]
fn a_line_up_is_secret_until_the_game_ends() {
    check_in(
        Mode::OneVsOne,
        r#"seats: [(hand: ["slash"], line_up: ["lvbu"]), (hp: 1)]"#,
        r#"CannotSee(who: "P2", generals: ["lvbu"]),
        CannotSee(who: "spectator", generals: ["lvbu"]),
        Use(who: "P1", card: "slash", on: ["P2"]),
        Sees(who: "P2", generals: ["lvbu"])"#,
    );
}
