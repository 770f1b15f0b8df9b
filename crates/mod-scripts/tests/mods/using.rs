//! Having cards used, and asking for them.

use taoyuan_game::{Game, Seat};
use taoyuan_sanguosha::Question;

use crate::table::{Table, trial};

fn started(code: &str) -> Table {
    let seats = r#"(general: "tester"), (hand: ["slash"], equipment: ["crossbow"]), (), (), ()"#;
    let mut table = Table::new(trial(r#"action: (run: "act")"#, &format!("fn act() {{ {code}; }}")), seats);
    table.answer(1, "confirm skill:trial");
    table
}

#[test]
fn a_collateral_is_on_the_victim_that_is_named() {
    let mut table = started(r#"use_card(me, "collateral", me.next, #{ victim: me.next.next })"#);
    table.answer(2, "confirm CARD");
    table.come_to_rest();
    assert_eq!(table.story(), ["P1 trial", "P3 at 3"]);
    assert_eq!(table.hand_size(1), 0, "the weapon stays");
}

#[test]
fn a_collateral_is_not_used_on_one_who_cannot_reach_the_victim() {
    let table = started(r#"throw try_use(me, "collateral", me.next, #{ victim: others()[2] }) == ()"#);
    assert_eq!(table.faults(), ["trial.rhai:1: true"]);
}

#[test]
fn no_other_card_has_a_victim() {
    let table = started(r#"use_card(me, "duel", me.next, #{ victim: me })"#);
    assert_eq!(table.faults(), ["trial.rhai:1: use_card: victim cannot be P1 (duel)"]);
}

#[test]
fn a_request_can_name_one_of_the_targets_and_say_how_many_more_will_follow() {
    let mut table = started(r#"request(me.next, "slash", #{ including: me, more: 2 })"#);
    let prompt = table.game.prompt(Seat::new(1).unwrap()).unwrap();
    assert!(matches!(prompt.question, Question::Card { more: 2, .. }), "{prompt:?}");
    table.answer(2, "confirm CARD");
    table.come_to_rest();
    assert_eq!(table.story(), ["P1 trial", "P1 at 3"]);
}

#[test]
fn an_aim_says_how_many_cards_each_side_needs() {
    let fields = r#"action: (run: "act"), triggers: [(on: "targeting", consent: Quiet, run: "raise"), (on: "targeted", consent: Quiet, run: "tell")]"#;
    let script = r#"fn act() { use_card(me, "duel", me.next); } fn raise() { require_responses(2); require_of_user(3); } fn tell(aim) { throw `${aim.responses} ${aim.users_responses}`; }"#;
    let mut table = Table::new(trial(fields, script), r#"(general: "tester"), ()"#);
    table.answer(1, "confirm skill:trial");
    assert_eq!(table.faults(), ["trial.rhai:1: 2 3"]);
}

#[test]
fn a_target_can_be_picked_again_with_just_so_many_cards() {
    let fields = r#"action: (run: "act", most_cards: 1, targets: 2, repeats_with: 1)"#;
    let table = Table::new(trial(fields, "fn act() {}"), r#"(general: "tester", hand: ["jink"]), (), ()"#);
    assert!(table.would_take("confirm skill:trial CARD seat:2 seat:2"));
    assert!(!table.would_take("confirm skill:trial seat:2 seat:2"));
}
