//! Starting as a desktop does, and on machines that lack something.

use crate::desktop::{Desktop, take_turn};

#[test]
fn with_no_display_or_no_graphics_it_says_in_one_line_what_to_do() {
    let _turn = take_turn();
    let english = ("LANGUAGE", "en");
    let no_drivers = ["VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"].map(|name| (name, "none.json"));
    for (lack, advice) in
        [(&[("DISPLAY", "")][..], "Start Taoyuan from a desktop"), (&no_drivers, "mesa-vulkan-drivers")]
    {
        let (status, said) = Desktop::fail(&[lack, &[english]].concat());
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

#[test]
fn a_record_or_an_invite_goes_to_the_window_that_is_running() {
    let _turn = take_turn();
    let (desktop, fixtures) =
        (Desktop::start(&["--lang", "en"]), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    desktop.start_again(fixtures, &[]);
    desktop.start_again(fixtures, &["record-1-mahjong.taoyuan"]);
    desktop.wait_for_fact("moment", " of ");

    // The first takes the player from the replay. While that one is being tried, the second has to be agreed to.
    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap().to_string();
    desktop.start_again(fixtures, &["--join", &address]);
    desktop.start_again(fixtures, &["--", &format!("taoyuan://{address}/{}/", "a".repeat(32))]);
    desktop.wait_for_fact("question", "You would leave");
    desktop.click("invited-go");
    desktop.click("cancel");
    desktop.click("online-host");
}

#[test]
fn the_first_window_fits_above_the_task_bar_at_any_scale() {
    let _turn = take_turn();
    for (screen, scale, place) in [
        ("1366x768", "1", [43, 0, 1280, 688]),
        ("1366x768", "1.25", [0, 0, 1365, 668]),
        ("1920x1080", "1.5", [0, 0, 1920, 960]),
        ("1920x1080", "2", [0, 0, 1920, 920]),
    ] {
        let desktop = Desktop::start_sized(screen, scale, &[]);
        desktop.wait_for_place(place);
        desktop.close_window();
        desktop.wait_for_exit();
    }
}

#[test]
fn the_window_comes_back_at_the_size_that_it_was_given() {
    let _turn = take_turn();
    let first = Desktop::start_sized("1600x900", "1", &[]);
    first.wait_for_place([160, 50, 1280, 720]);
    first.xdotool(&["getwindowfocus", "windowsize", "1100", "700"]);
    first.wait_for_setting("size: (1100, 700)");
    first.close_window();
    first.wait_for_exit();
    let folder = first.data_folder().to_str().unwrap();
    Desktop::start_sized("1600x900", "1", &["--data-dir", folder]).wait_for_place([250, 60, 1100, 700]);
}
