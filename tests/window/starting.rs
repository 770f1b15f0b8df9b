//! Starting as a desktop does, and on machines that lack something.

use crate::desktop::{Desktop, take_turn};

#[test]
fn with_no_display_or_no_graphics_it_says_in_one_line_what_to_do() {
    let _turn = take_turn();
    let english = ("LANGUAGE", "en");
    for (variables, advice) in [
        ([english, ("DISPLAY", "")], "Start Taoyuan from a desktop"),
        ([english, ("VK_ICD_FILENAMES", "none.json")], "mesa-vulkan-drivers"),
    ] {
        let (status, said) = Desktop::fail(&variables);
        assert!(status == Some(1) && said.contains(advice) && said.lines().count() == 1, "{status:?} {said}");
    }
}

#[test]
fn with_a_data_folder_that_cannot_be_written_it_says_so_and_plays_on() {
    let _turn = take_turn();
    // Beneath a file, since permissions do not stop root.
    let nowhere = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml/data");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "200", "--data-dir", nowhere]);
    desktop.wait_for_fact("notices", "--data-dir and another folder");
    for control in
        ["menu-online", "online-invite-hint", "back", "menu-play", "players-2", "setup-start", "delegate"]
    {
        desktop.click(control);
    }
    desktop.wait_for_fact("result", "result-");
}

#[test]
fn a_record_or_an_invite_is_opened_as_a_desktop_passes_it() {
    let _turn = take_turn();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/record-1-mahjong.taoyuan");
    Desktop::start(&[record]).wait_for_fact("moment", " of ");
    let no_record = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    Desktop::start(&["--lang", "en", no_record]).wait_for_fact("toast", "not a Taoyuan record");
    Desktop::start(&["--lang", "en", "taoyuan://127.0.0.1:9/0123"]).wait_for_fact("toast", "invite");
}
