//! The rules of 3v3.

use crate::scenario::check_in;
use crate::terms::Mode;

#[test]
fn the_vanguards_of_a_camp_act_one_after_the_other() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(), (), (), (), (), ()], turn: "P3""#,
        r#"Pass(who: "P3"),
        Table(turn: "P1"),
        Pass(who: "P1"),
        Refused(step: Pick(who: "P5", on: ["P2"]), because: "unsuitable"),
        Refused(step: Pass(who: "P5"), because: "must_answer"),
        Pick(who: "P5", on: ["P5"]),
        Table(turn: "P5"),
        Asked(for: "next_to_act", were: ["P5"])"#,
    );
}

#[test]
fn the_go_comes_back_when_the_other_camp_has_nobody_left() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [
            (),
            (),
            (dead: true),
            (effects: [("acted", GameEnd)]),
            (effects: [("acted", GameEnd)]),
            (effects: [("acted", GameEnd)]),
        ],
        turn: "P2""#,
        r#"Pass(who: "P2"),
        Table(turn: "P1", round: 1),
        Pass(who: "P1"),
        Pick(who: "P5", on: ["P4"]),
        Table(turn: "P4", round: 2),
        Asked(for: "next_to_act", were: ["P5"])"#,
    );
}

#[test]
fn a_turn_lost_to_being_face_down_counts() {
    check_in(
        Mode::ThreeVsThree,
        "seats: [(), (), (face_down: true), (), (), ()]",
        r#"Pass(who: "P1"),
        Pick(who: "P5", on: ["P5"]),
        Has(who: "P3", face_down: false),
        Pass(who: "P5"),
        Table(turn: "P2")"#,
    );
}

#[test]
fn a_vanguard_who_dies_in_his_turn_is_followed_by_the_other() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(hp: 1, hand: ["duel"]), (), (), (hand: ["slash"]), (), ()]"#,
        r#"Use(who: "P1", card: "duel", on: ["P4"]),
        Play(who: "P4", card: "slash"),
        Table(turn: "P3"),
        Has(who: "P4", hand_size: 3)"#,
    );
}

#[test]
fn an_extra_turn_changes_neither_the_flags_nor_the_go() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(), (), (), (), (), ()], extra_turns: ["P4"]"#,
        r#"Pass(who: "P1"),
        Table(turn: "P4"),
        Pass(who: "P4"),
        Table(turn: "P3"),
        Pass(who: "P3"),
        Pick(who: "P5", on: ["P4"]),
        Table(turn: "P4")"#,
    );
}

#[test]
fn the_usual_direction_starts_at_the_user() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(), (), (), (), (hand: ["arrow_barrage"]), ()], turn: "P5""#,
        r#"Use(who: "P5", card: "arrow_barrage"),
        Pick(who: "P5", option: "direction_usual"),
        Asked(for: "jink", were: ["P6", "P1", "P2", "P3", "P4"])"#,
    );
}

#[test]
fn a_converted_card_has_a_direction_too_and_windows_keep_their_order() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(), (skills: ["luanji"], hand: ["♠7", "♠8"]), (dead: true), (dead: true), (), ()],
        turn: "P2""#,
        r#"Use(who: "P2", skill: "luanji", cards: ["♠7", "♠8"]),
        Pick(who: "P2", option: "direction_reverse"),
        Asked(for: "jink", were: ["P1", "P6", "P5"]),
        Asked(for: "nullify", about: "P6", were: ["P2", "P5", "P6", "P1"])"#,
    );
}

#[test]
fn a_peach_garden_in_reverse_starts_with_its_user() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(hp: 1), (hp: 1, hand: ["peach_garden"]), (hp: 1), (), (), ()], turn: "P2""#,
        r#"Use(who: "P2", card: "peach_garden"),
        Pick(who: "P2", option: "direction_reverse"),
        Until(who: "P2", asked: "nullify", about: "P1"),
        Has(who: "P2", hp: 2),
        Has(who: "P3", hp: 1)"#,
    );
}

#[test]
fn other_cards_have_no_direction() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(hand: ["duel", "ex_nihilo"]), (), (), (), (), ()]"#,
        r#"Use(who: "P1", card: "duel", on: ["P4"]),
        Use(who: "P1", card: "ex_nihilo"),
        Asked(for: "direction", were: [])"#,
    );
}

#[test]
fn team_mates_see_each_others_hands_only_under_one_command() {
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(hand: ["peach ♥3"]), (), (), (), (), ()]"#,
        r#"CannotSee(who: "P2", cards: ["peach ♥3"]),
        Sees(who: "P4", roles: ["P1", "P2", "P3"])"#,
    );
    check_in(
        Mode::ThreeVsThree,
        r#"seats: [(hand: ["peach ♥3"]), (), (), (), (), ()], commanded: true"#,
        r#"Sees(who: "P2", cards: ["peach ♥3"]),
        CannotSee(who: "P4", cards: ["peach ♥3"])"#,
    );
}

#[test]
fn the_deck_has_no_lightning() {
    check_in(Mode::ThreeVsThree, "seats: [(), (), (), (), (), ()]", r#"Table(deck_size: 158)"#);
}
