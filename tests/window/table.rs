//! The pointer on the Sanguosha table.

use crate::desktop::{Desktop, take_turn};

fn sit_down() -> Desktop {
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/sharing.ron");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "4", "--scenario", scenario]);
    desktop.wait_for_fact("prompt", "Your play phase");
    desktop
}

#[test]
fn a_pile_opens_and_a_greyed_skill_explains_itself() {
    let _turn = take_turn();
    let desktop = sit_down();
    desktop.click("tag/P2/0");
    desktop.wait_for_fact("inspection", "Deng Ai");
    desktop.click("inspect-close");
    desktop.right_click("greyed/skill/qingguo");
    desktop.wait_for_fact("pinned", "Skill");
}

#[test]
fn a_sweep_picks_the_cards_that_it_passes_and_invert_takes_the_rest() {
    let _turn = take_turn();
    let desktop = sit_down();
    desktop.click("skill/zhiheng");
    desktop.drag_by("open/card/duel", 160);
    desktop.click("select-invert");
    desktop.click("confirm");
    let log = desktop.wait_for_fact("log", "discards");
    let line = log.lines().find(|line| line.contains("discards")).unwrap();
    assert!(line.contains("Peach") && line.contains("Dismantle") && !line.contains("Duel"), "{line}");
}

#[test]
fn a_skill_is_always_invoked_and_its_cards_go_to_a_portrait() {
    let _turn = take_turn();
    let desktop = sit_down();
    for control in ["always/yiji", "open/card/duel", "open/seat/P2", "confirm"] {
        desktop.click(control);
    }
    for control in ["dialog/share/1", "idle/seat/P3", "confirm"] {
        desktop.click(control);
    }
    desktop.wait_for_fact("log", "gives Cao Cao");
}

#[test]
fn a_still_table_sleeps_until_it_is_touched() {
    let _turn = take_turn();
    let desktop = sit_down();
    desktop.wait_for_fact("rest", "asleep");
    // On a busy machine, art that is painted ahead of time still comes in, and each picture brings a frame.
    let is_still = || {
        let before = desktop.frame();
        std::thread::sleep(std::time::Duration::from_secs(4));
        desktop.frame() == before
    };
    assert!(std::iter::repeat_with(is_still).take(30).any(|still| still), "it goes on drawing");
    desktop.click("skill/kurou");
    desktop.click("confirm");
    desktop.wait_for_fact("log", "Sacrifice");
}
