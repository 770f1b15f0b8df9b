//! The prompts of Kingdom Wars, 1v1 and 3v3.

use crate::desktop::{Desktop, take_turn};

fn deal(flags: &[&str]) -> Desktop {
    Desktop::start(&[&["--lang", "en", "--speed", "40", "--quick", "--seed", "1"], flags].concat())
}

fn pick(desktop: &Desktop, controls: &[&str]) {
    controls.iter().for_each(|control| desktop.click(control));
}

#[test]
fn a_pair_is_chosen_swapped_and_revealed() {
    let _turn = take_turn();
    let desktop = deal(&["--mode", "hegemony", "--players", "2", "--free-choice"]);
    pick(&desktop, &["dialog/kingdom/shu", "dialog/general/gzliubei", "dialog/general/gzguanyu"]);
    assert!(desktop.wait_for_fact("pair", "Liu Bei/Guan Yu").contains("companions"));
    pick(&desktop, &["pair-swap", "confirm", "reveal/deputy"]);
    desktop.wait_for_fact("log", "(you) reveals their deputy, Liu Bei");
}

#[test]
fn only_an_armed_skill_is_asked_about() {
    let _turn = take_turn();
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/hidden.ron");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "40", "--scenario", scenario]);
    pick(&desktop, &["armed/gzjizhi", "open/card/ex_nihilo", "confirm"]);
    desktop.wait_for_fact("log", "(you) draws");
    pick(&desktop, &["reveal-now/deputy", "confirm"]);
    desktop.wait_for_fact("muster", "Shu 1/2");
    pick(&desktop, &["arm-all/main", "open/card/ex_nihilo", "confirm"]);
    desktop.wait_for_fact("secret", "asked");
    desktop.click("confirm");
    desktop.wait_for_fact("log", "reveals their main, Huang Yueying");
}

#[test]
fn generals_are_drafted_and_lined_up() {
    let _turn = take_turn();
    let desktop = deal(&["--mode", "1v1", "--role", "second"]);
    pick(&desktop, &["open/draft/hidden", "confirm"]);
    desktop.wait_for_fact("log", "(you) drafts a hidden general: ");
    for left in [7, 6, 3, 2] {
        desktop.wait_for_fact("draft", &format!("{left} left"));
        pick(&desktop, &["open/draft", "confirm"]);
    }
    desktop.wait_for_fact("prompt", "Choose three");
    pick(&desktop, &["open/draft", "open/draft", "open/draft", "confirm"]);
    desktop.right_click("reserve/P2/1");
    desktop.wait_for_fact("pinned", "General");
}
