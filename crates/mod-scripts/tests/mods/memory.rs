//! The turn's log, and what a skill keeps for itself.

use taoyuan_sanguosha::modding::WORDS;

use crate::table::{Table, trial};

const ACTION: &str = r#"action: (run: "act")"#;

#[test]
fn the_log_has_this_turns_uses_damage_and_gains() {
    let script = r#"
        fn act() {
            let uses = this_turn("used").filter(|it| it.user == me && it.effect == "slash" && it.during == "play");
            let hurt = this_turn("damaged").filter(|it| it.source == me);
            if uses.len() == 1 && hurt.len() == 1 && uses[0].targets[0] == hurt[0].victim {
                draw(me, 1 + this_turn("gained").len());
            }
        }"#;
    let mut table = Table::new(trial(ACTION, script), r#"(general: "tester", hand: ["slash"]), (), ()"#);
    table.answer(1, "confirm skill:trial");
    assert_eq!(table.hand_size(1), 1);
    table.answer(1, "confirm CARD seat:2");
    for expected in [1, 3] {
        table.answer(1, "confirm skill:trial");
        assert_eq!((table.hand_size(1), table.faults()), (expected, Vec::new()));
    }
}

#[test]
fn a_skill_remembers_a_number_or_seats() {
    let script = r#"
        fn act() {
            let kept = recall(me, "trial");
            if kept == () { remember(me, "trial", 2); }
            else if type_of(kept) == "i64" { draw(me, kept); remember(me, "trial", others()); }
            else { for seat in kept { draw(seat, 1); } }
        }"#;
    let mut table = Table::new(trial(ACTION, script), r#"(general: "tester"), (), ()"#);
    for expected in [[0, 0, 0], [2, 0, 0], [2, 1, 1]] {
        table.answer(1, "confirm skill:trial");
        assert_eq!(([1, 2, 3].map(|seat| table.hand_size(seat)), table.faults()), (expected, Vec::new()));
    }
}

#[test]
fn a_mod_whose_function_has_the_name_of_a_later_word_plays_as_before() {
    let script = "fn recall(seat, count) { draw(seat, count); } fn remember() { 2 } fn act() { recall(me, remember()); }";
    let mut table = Table::new(trial(ACTION, script), r#"(general: "tester"), (), ()"#);
    table.answer(1, "confirm skill:trial");
    assert_eq!((table.hand_size(1), table.faults()), (2, Vec::new()));
}

#[test]
fn so_it_is_with_every_later_word_and_any_number_of_parameters() {
    for word in WORDS.iter().filter(|word| !word.reserved) {
        for count in 0..=word.parameters.len() {
            let (name, parameters) = (word.name, word.parameters[..count].join(", "));
            let script = format!(
                "fn {name}({parameters}) {{ 2 }} fn act() {{ draw(me, {name}({})); }}",
                vec!["me"; count].join(", ")
            );
            let mut table = Table::new(trial(ACTION, &script), r#"(general: "tester"), ()"#);
            table.answer(1, "confirm skill:trial");
            assert_eq!(table.hand_size(1), 2, "{script}");
        }
    }
}

#[test]
fn a_use_and_its_damage_are_told_apart_by_their_serial() {
    let fields =
        r#"conversions: [(makes: "slash")], triggers: [(on: "damage_dealt", consent: Forced, run: "look")]"#;
    let script = r#"
        fn look(hit) {
            let card = hit.card;
            let deeds = this_phase(["used", "damaged"]);
            let is_logged = deeds.map(|it| it.what) == ["used", "damaged"] && deeds.map(|it| it.serial) == [card.serial, card.serial];
            let is_told = card.via == "trial" && card.rank == 2 && card.from_hand && hit.first && !hit.face_down && !hit.strengthened;
            if is_logged && is_told { draw(me, 2); }
            if hit.first { damage(hit.victim, 1, hit); }
        }"#;
    let mut table = Table::new(trial(fields, script), r#"(general: "tester", hand: ["jink ♦2"]), (), ()"#);
    table.answer(1, "confirm skill:trial CARD seat:2");
    table.come_to_rest();
    assert_eq!((table.hand_size(1), table.faults()), (2, Vec::new()));
    assert!(table.story().contains(&"P2 at 2".to_owned()));
}
