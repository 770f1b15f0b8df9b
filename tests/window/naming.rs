//! Skills that name a card, order the deck or are lent by another seat, by pointer and by keyboard.

use crate::desktop::{Desktop, take_turn};

fn sit_down() -> Desktop {
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/naming.ron");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "4", "--scenario", scenario]);
    desktop.wait_for_fact("prompt", "Your play phase");
    desktop
}

#[test]
fn a_gift_of_two_earns_a_named_card_and_another_seats_pile_lends_a_slash() {
    let _turn = take_turn();
    let desktop = sit_down();
    let gift = ["skill/jierende", "open/card/jink", "open/card/jink", "open/seat/P2", "confirm"];
    gift.into_iter().chain(["dialog/kind/peach", "confirm"]).for_each(|control| desktop.click(control));
    desktop.wait_for_fact("log", "recover");
    ["skill/xiansi", "confirm"].into_iter().for_each(|control| desktop.click(control));
    desktop.wait_for_fact("log", "Slash on Liu Feng");
}

#[test]
fn the_keyboard_alone_picks_a_skill_names_its_card_and_aims_it() {
    let _turn = take_turn();
    let desktop = sit_down();
    let press = |keys: &str| {
        for key in keys.split(' ') {
            desktop.xdotool(&["key", key]);
            desktop.frames(4);
        }
    };
    // With no card to use, the cursor's round is of skills alone, and the second turns the hand into a trick.
    press("Right Right Up");
    desktop.wait_for_fact("prompt", "which card");
    press("3 Return");
    desktop.wait_for_fact("log", "Ex Nihilo");
}
