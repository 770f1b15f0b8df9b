//! The real window under Xvfb, worked with real clicks.
#![cfg(target_os = "linux")]

mod art;
mod choosing;
mod desktop;
mod endings;
mod graphics;
#[path = "../homes/mod.rs"]
mod homes;
mod mahjong;
mod modes;
mod mods;
mod moving;
mod naming;
mod online;
mod puzzles;
mod records;
mod screen;
mod signals;
mod starting;
mod table;
mod workshop;

use desktop::{Desktop, take_turn};

#[test]
fn a_newcomer_plays_from_the_menu_to_the_result() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en", "--speed", "40"]);
    for control in ["menu-play", "players-3", "role-lord", "setup-free", "setup-seed-hint"] {
        desktop.click(control);
    }
    desktop.xdotool(&["type", "7"]);
    for control in ["setup-start", "dialog/general/guanyu", "confirm"] {
        desktop.click(control);
    }
    desktop.wait_for_fact("prompt", "Your play phase");
    desktop.wait_for_fact("redraw", "at rest");

    // His one red card is picked for him.
    for control in ["skill/wusheng", "open/seat/P2", "confirm"] {
        desktop.click(control);
    }
    desktop.wait_for_fact("log", "Guan Yu (you) uses Slash");

    desktop.click("delegate");
    desktop.wait_for_fact("result", "result-");
    desktop.click("result-menu");
    desktop.click("menu-quit");
    let settings = desktop.finish();
    assert!(settings.contains("players: 3"), "{settings}");
}

#[test]
fn the_stars_are_arranged_by_clicking_and_dragging() {
    let _turn = take_turn();
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stars.ron");
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "4", "--scenario", scenario]);
    desktop.click("confirm");
    desktop.click("dialog/card/0/0");
    desktop.drag("dialog/card/0/1", "dialog/card/0/0");
    desktop.click("confirm");
    desktop.wait_for_fact("log", "诸葛亮（你） 摸了 决斗♠A、桃♥3");
    desktop.drag("open/card/duel", "idle/seat/P3");
    desktop.wait_for_fact("log", "诸葛亮（你） 对 貂蝉 使用 决斗♠A");
}

#[test]
fn a_card_is_passed_off_as_another() {
    let _turn = take_turn();
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/claim.ron");
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "4", "--scenario", scenario]);
    for control in ["skill/guhuo", "dialog/kind/ex_nihilo", "confirm"] {
        desktop.click(control);
    }
    desktop.wait_for_fact("log", "于吉（你） 使用 无中生有（闪♦2）");
}

#[test]
fn autoplay_goes_from_one_game_to_the_next_and_reports() {
    let _turn = take_turn();
    let report = Desktop::run(&["--quick", "--players", "2", "--autoplay", "--games", "3", "--speed", "200"]);
    assert!(report.contains("game 3: ") && report.contains("games: 3\n"), "{report}");
}
