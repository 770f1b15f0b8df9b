//! Mahjong by mouse.

use crate::desktop::{Desktop, take_turn};

#[test]
fn a_match_is_set_up_swapped_played_settled_and_watched_again() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "20"]);
    let click = |controls: &[&str]| controls.iter().for_each(|control| desktop.click(control));
    click(&[
        "menu-play",
        "game-mahjong",
        "preset-sichuan",
        "rounds-1",
        "house-open",
        "house-done",
        "setup-seed-hint",
    ]);
    desktop.xdotool(&["type", "2"]);
    click(&["setup-start", "mahjong-swap"]);
    desktop.wait_for_fact("log", "换来");
    click(&["void/m", "delegate"]);
    desktop.wait_for_fact("settlement", "付给");
    desktop.wait_for_fact("result", "result-");
    click(&["result-menu", "menu-history", "history-verify"]);
    desktop.wait_for_fact("verification", "验证通过");
    desktop.click("history-statistics");
    desktop.wait_for_fact("statistics", " of 1");
    click(&["history-list", "history-watch", "timeline", "mahjong-tab-chart", "replay-take-over"]);
    desktop.wait_for_fact("log", "打出");
}

#[test]
fn a_tile_is_discarded_by_two_clicks_and_the_hand_is_saved() {
    let _turn = take_turn();
    let desktop =
        Desktop::start(&["--lang", "en", "--speed", "20", "--quick", "--game", "mahjong", "--seed", "2"]);
    ["open/tile/", "picked/tile/"].into_iter().for_each(|control| desktop.click(control));
    desktop.wait_for_fact("log", "You discard");
    ["open-menu", "saves-leave", "menu-continue"].into_iter().for_each(|control| desktop.click(control));
    desktop.wait_for_fact("log", "You discard");
}

#[test]
fn a_room_is_turned_to_mahjong_and_a_guest_is_told_its_options() {
    let _turn = take_turn();
    let [host, guest] = ["zh", "en"].map(|language| Desktop::start(&["--lang", language, "--speed", "200"]));
    for control in [
        "menu-online",
        "online-host",
        "host-nearby",
        "game-mahjong",
        "mahjong-options",
        "rounds-1",
        "house-done",
    ] {
        host.click(control);
    }
    // Its own addresses are not loopback.
    let invite: taoyuan_net::Invite = host.wait_for_fact("invite", "taoyuan://").parse().unwrap();
    let invite = format!("127.0.0.1:{}/{}", invite.addresses()[0].port, invite.room.unwrap());
    ["menu-online", "online-invite-hint"].into_iter().for_each(|control| guest.click(control));
    guest.xdotool(&["type", &invite]);
    ["online-join", "room-ready"].into_iter().for_each(|control| guest.click(control));
    guest.wait_for_fact("variant", "1 round");
    host.click("room-start");
    [&host, &guest].into_iter().for_each(|desktop| desktop.click("delegate"));
    host.wait_for_fact("deal", "已核对");
    guest.wait_for_fact("deal", "Checked");
}

#[test]
fn a_hint_picks_its_tiles_and_a_review_goes_back_to_a_misstep() {
    let _turn = take_turn();
    let table = ["--quick", "--game", "mahjong", "--mode", "sichuan", "--seed", "2"];
    let desktop = Desktop::start(&[&["--lang", "en", "--speed", "20"], &table[..]].concat());
    let click = |controls: &[&str]| controls.iter().for_each(|control| desktop.click(control));
    // Characters are the longest suit.
    click(&["mahjong-swap", "void/m"]);
    desktop.wait_for_fact("prompt", "Your turn");
    desktop.click("hint");
    let hint = desktop.wait_for_fact("hint-card", "to win this hand");
    let tile = hint.strip_prefix("Discard ").and_then(|rest| rest.split_once(':')).unwrap().0;
    desktop.click("mahjong-discard");
    desktop.wait_for_fact("log", &format!("You discard {tile}"));

    click(&["open-menu", "room-surrender", "room-surrender", "result-review", "misstep/0"]);
    desktop.wait_for_fact("better", "Better: Give up");
}
