//! Solving puzzles, and making one for a friend.

use crate::desktop::{Desktop, take_turn};

fn click_all(desktop: &Desktop, controls: &[&str]) {
    controls.iter().for_each(|control| desktop.click(control));
}

#[test]
fn a_puzzle_is_failed_watched_and_solved_and_only_that_counts() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20"]);
    click_all(&desktop, &["menu-puzzles", "puzzle/bare-hands", "puzzle-idea"]);
    desktop.wait_for_fact("idea", "Guding Blade");
    click_all(&desktop, &["open/card/guding_blade", "confirm", "end-phase"]);
    desktop.wait_for_fact("result", "puzzle-turn-over");
    desktop.click("verdict/solution");
    desktop.wait_for_fact("result", "puzzle-shown");
    desktop.click("puzzle-leave");
    desktop.wait_for_fact("progress", "Solved 0 of");

    desktop.click("puzzle/bare-hands");
    // The Dismantle, the card that it takes, the blade and the Slash.
    for _ in 0..4 {
        desktop.click("hint");
        desktop.wait_for_fact("hint", "this wins");
        desktop.click("confirm");
    }
    desktop.wait_for_fact("result", "puzzle-won");
    desktop.wait_for_setting("bare-hands");
    desktop.click("puzzle-next");
    desktop.wait_for_fact("deck", "Jink");
}

#[test]
fn a_puzzle_is_made_by_mouse_and_a_friend_installs_and_solves_it() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh"]);
    click_all(&desktop, &["menu-puzzles", "puzzles-new", "general/main", "dialog/general/guanyu"]);
    click_all(
        &desktop,
        &["add/hand", "kind/peach", "copy/peach", "puzzle-editor-done", "puzzle-editor-check"],
    );
    desktop.wait_for_fact("verdict", "无解");
    click_all(&desktop, &["add/effect", "dialog/effect/drunk", "effect/drunk/puzzle-editor-for-game"]);
    click_all(&desktop, &["seat/P2", "hp/less", "puzzle-editor-title-en"]);
    desktop.xdotool(&["type", "Peach"]);
    desktop.click("puzzle-editor-export");
    desktop.wait_for_fact("verdict", "必胜");
    desktop.wait_for_fact("toast", "Peach.taoyuan-puzzle");

    let friend = Desktop::start(&["--lang", "en", "--speed", "20"]);
    friend.drop_file(&desktop.data_folder().join("exports/Peach.taoyuan-puzzle"));
    click_all(&friend, &["puzzle/own/Peach", "skill/wusheng", "confirm"]);
    friend.wait_for_fact("result", "puzzle-won");
}

#[test]
fn a_turn_of_a_replay_opens_in_the_editor() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20"]);
    desktop.drop_file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/record-1.taoyuan").as_ref());
    click_all(&desktop, &["timeline", "open-menu", "puzzle-excerpt", "puzzle-editor-try"]);
    desktop.wait_for_fact("deck", ", ");
}
