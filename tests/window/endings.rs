//! The result screen, and ending a game from the menu.

use crate::desktop::{Desktop, take_turn};

const LAST_BLOW: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/last-blow.ron");

fn click(desktop: &Desktop, controls: &[&str]) {
    controls.iter().for_each(|control| desktop.click(control));
}

fn win_by_the_last_blow() -> Desktop {
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20", "--scenario", LAST_BLOW]);
    click(&desktop, &["open/card/slash", "open/seat/P3", "confirm"]);
    desktop.wait_for_fact("result", "result-won");
    desktop
}

#[test]
fn the_result_has_everybodys_figures_and_leads_to_the_replay() {
    let _turn = take_turn();
    let desktop = win_by_the_last_blow();
    desktop.wait_for_fact("figures", "P1 [1, 0, 0, 1, 19] best");
    desktop.wait_for_fact("figures", "P3 [0, 1, 0, 0, 0]");
    desktop.click("result-replay");
    desktop.wait_for_fact("moment", " of ");
}

#[test]
fn the_result_leads_to_a_review_that_has_begun() {
    let _turn = take_turn();
    let desktop = win_by_the_last_blow();
    desktop.click("result-review");
    desktop.wait_for_fact("review", "review-");
}

#[test]
fn a_restart_deals_the_same_set_up_from_another_seed() {
    let _turn = take_turn();
    let desktop =
        Desktop::start(&["--lang", "en", "--speed", "200", "--quick", "--players", "2", "--seed", "7"]);
    click(&desktop, &["open-menu", "restart", "restart", "delegate"]);
    assert!(!desktop.wait_for_fact("deal", "Seed").ends_with("Seed 7"));
    assert_eq!(desktop.wait_for_fact("figures", "P2").lines().count(), 2);
}

#[test]
fn a_surrender_is_a_loss_on_the_result_screen_and_in_the_record() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en", "--scenario", LAST_BLOW]);
    click(&desktop, &["open-menu", "room-surrender", "room-surrender"]);
    desktop.wait_for_fact("result", "result-lost");
    // The figures are read back only once the record has been written.
    desktop.wait_for_fact("figures", "P1");
    let file = desktop.data_folder().join("records").read_dir().unwrap().next().unwrap().unwrap();
    let summary = taoyuan_records::Summary::parse(&std::fs::read_to_string(file.path()).unwrap()).unwrap();
    assert!(summary.outcome.is_some() && summary.own_seat().unwrap().1.quit);
}

#[test]
fn a_match_of_mahjong_is_restarted_and_surrendered() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "20"]);
    click(&desktop, &["menu-play", "game-mahjong", "rounds-1", "setup-start"]);
    click(&desktop, &["open-menu", "restart", "restart", "open-menu", "room-surrender", "room-surrender"]);
    desktop.wait_for_fact("result", "result-lost");
    desktop.click("result-replay");
    desktop.wait_for_fact("moment", " of ");
}
