//! Signals, by mouse and by keyboard.

use crate::desktop::{Desktop, take_turn};

#[test]
fn signals_are_given_from_the_list_from_a_seat_and_by_keys() {
    let _turn = take_turn();
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/last-blow.ron");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "4", "--scenario", scenario]);
    desktop.wait_for_fact("prompt", "Your play phase");
    ["signals", "signal/save-me"].into_iter().for_each(|control| desktop.click(control));
    desktop.wait_for_fact("log", "Zhang Fei (you) signals: Save me!");
    desktop.right_click("idle/seat/P2");
    desktop.click("signal/attack/P2");
    desktop.wait_for_fact("log", "signals: Attack Xu Chu!");
    desktop.xdotool(&["key", "s", "3", "s", "p"]);
    desktop.wait_for_fact("log", "signals: Attack Sun Quan!\nZhang Fei (you) signals: I have a Peach!");
}

#[test]
fn a_signal_is_still_in_the_log_when_the_screen_has_been_handed_on() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "20"]);
    let click = |controls: &[&str]| controls.iter().for_each(|control| desktop.click(control));
    click(&["menu-play", "players-2", "people-2", "setup-seed-hint"]);
    desktop.xdotool(&["type", "1"]);
    click(&["setup-start"]);
    for seat in ["P1", "P2"] {
        desktop.wait_for_fact("curtain", seat);
        click(&["curtain-ready", "dialog/general/", "confirm"]);
    }
    desktop.wait_for_fact("curtain", "P1");
    click(&["curtain-ready", "signals", "signal/can-heal"]);
    desktop.wait_for_fact("log", "（你） 发出信号：我有桃！");
    click(&["open/card/slash", "confirm"]);
    desktop.wait_for_fact("curtain", "P2");
    click(&["curtain-ready"]);
    desktop.wait_for_fact("log", "曹操 发出信号：我有桃！\n曹操 对 刘备（你）");
}
