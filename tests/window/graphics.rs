//! Back ends that are missing, and devices that are lost.

use std::process::Command;

use crate::desktop::{Desktop, PROGRAM, take_turn};

/// The night sky is a sprite, and the red button is egui's. The settings cover both, so no stale picture can pass.
fn goes_back_to_the_menu(desktop: &Desktop) {
    desktop.click("back");
    desktop.wait_for_pixel([330, 330], |[red, _, blue]| blue > 40 && blue > red);
    desktop.wait_for_pixel([430, 275], |[red, green, _]| red > 130 && green < 70);
}

fn goes_on_after_each_loss(desktop: &Desktop, back_end: &str) {
    for (losses, step) in ["acquiring", "uploading", "drawing", "resting"].into_iter().enumerate() {
        let graphics = desktop.wait_for_fact("graphics", &format!("replaced {losses} times, working"));
        assert!(graphics.starts_with(back_end), "{graphics}");
        std::fs::write(desktop.data_folder().join(format!("lose-while-{step}")), "").unwrap();
        desktop.frames(1);
    }
    desktop.wait_for_fact("graphics", "replaced 4 times, working");
}

#[test]
fn a_lost_device_is_replaced_and_the_game_goes_on() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en"]);
    desktop.click("menu-settings");
    goes_on_after_each_loss(&desktop, "vulkan");
    goes_back_to_the_menu(&desktop);
}

#[test]
fn a_back_end_that_fails_at_once_gives_way_to_the_next() {
    let _turn = take_turn();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lose-while-uploading"), "").unwrap();
    let desktop = Desktop::start(&["--lang", "en", "--data-dir", folder.path().to_str().unwrap()]);
    desktop.wait_for_fact("graphics", "gl on ");
    desktop.click("menu-settings");
    goes_back_to_the_menu(&desktop);
}

#[test]
fn with_no_vulkan_it_plays_on_opengl() {
    let _turn = take_turn();
    let mut game = Command::new(PROGRAM);
    game.env("VK_ICD_FILENAMES", "none.json");
    let desktop = Desktop::start_with(game, &["--lang", "en"]);
    desktop.click("menu-settings");
    goes_on_after_each_loss(&desktop, "gl");
    goes_back_to_the_menu(&desktop);
}
