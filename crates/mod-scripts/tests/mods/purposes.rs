//! Bots play a skill that they have never met from its description.

use taoyuan_game::{Game, Hosted, Seat};
use taoyuan_sanguosha_bots::Level;

use crate::table::{Table, trial, try_compile};

/// What the first seat does, as a rebel beside the lord, with an action that is described so.
fn play(purpose: &str, targets: u8, hp: u8) -> String {
    let fields = format!(r#"purpose: {purpose}, action: (run: "act", targets: {targets})"#);
    let seats = format!(r#"(general: "tester", role: Rebel, hp: {hp}), (role: Lord)"#);
    let game = Table::new(trial(&fields, "fn act() {}"), &seats).game;
    game.answer_in_words(&Level::Normal.bot(&game, Seat::FIRST, 1.into()).answer(game.sight(Seat::FIRST)))
}

#[test]
fn a_word_and_its_description_are_played_alike() {
    for purpose in ["Strip", "Does([(whom: Target, change: LosesCards)])"] {
        assert_eq!(play(purpose, 1, 4), "pass", "the lord has no card to lose");
    }
    for purpose in ["Harm", "Does([(whom: Target, change: Harmed)])"] {
        assert_eq!(play(purpose, 1, 4), "confirm skill:trial seat:2");
    }
}

#[test]
fn what_a_skill_brings_is_weighed_against_what_it_costs() {
    let trade = |dealt: u8, taken: u8| {
        format!(
            "Does([(whom: Target, change: Harmed, amount: {dealt}), (whom: User, change: Hurt, amount: {taken})])"
        )
    };
    assert_eq!(play(&trade(2, 1), 1, 4), "confirm skill:trial seat:2");
    assert_eq!(play(&trade(1, 3), 1, 4), "pass");

    let rest = "Does([(whom: User, change: Healed), (whom: Others, change: Draws)])";
    assert_eq!((play(rest, 0, 2), play(rest, 0, 4)), ("confirm skill:trial".to_owned(), "pass".to_owned()));
}

#[test]
fn a_description_has_one_to_three_clauses() {
    for clauses in ["", "(), (), (), ()"] {
        let faults = try_compile(trial(&format!("purpose: Does([{clauses}])"), "")).unwrap_err();
        assert!(faults[0].to_string().contains("clauses must be from 1 to 3"), "{}", faults[0]);
    }
}
