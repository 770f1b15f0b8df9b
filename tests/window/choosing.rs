//! Finding a general in the gallery, among the bans and in a free choice.

use crate::desktop::{Desktop, take_turn};

/// Ctrl is held over some frames, as a hand holds it, since the window reads it once in each.
fn press(desktop: &Desktop, keys: &[&str]) {
    for key in keys {
        let steps = match key.strip_prefix("ctrl+") {
            Some(key) => vec![["keydown", "ctrl"], ["key", key], ["keyup", "ctrl"]],
            None => vec![["key", key]],
        };
        for step in steps {
            desktop.xdotool(&step);
            desktop.frames(3);
        }
    }
}

#[test]
fn a_favourite_from_the_gallery_is_found_among_the_bans_and_in_a_free_choice() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "40"]);
    desktop.click("menu-gallery");
    desktop.xdotool(&["type", "zhuge"]);
    desktop.wait_for_fact("found", "[crossbow]");
    for control in ["gallery-generals", "finder/pack/wind", "finder/kingdom/wu"] {
        desktop.click(control);
    }
    assert_eq!(desktop.wait_for_fact("found", "[xiaoqiao]"), "[xiaoqiao][zhoutai]");
    desktop.click("finder/star/xiaoqiao");
    press(&desktop, &["Right", "ctrl+d"]);
    desktop.wait_for_setting("zhoutai");

    for control in
        ["back", "menu-play", "house-preset-classic", "players-3", "role-lord", "setup-free-for-all"]
    {
        desktop.click(control);
    }
    for control in ["house-open", "house-banned", "finder-favourites", "ban/zhoutai"] {
        desktop.click(control);
    }
    assert_eq!(desktop.wait_for_fact("found", "[xiaoqiao]"), "[xiaoqiao][zhoutai]");
    press(&desktop, &["ctrl+f", "y", "j", "Return"]);
    desktop.wait_for_fact("banned", r#"{"yuji", "zhoutai"}"#);
    press(&desktop, &["Escape"]);

    for control in ["house-done", "setup-start", "finder-favourites"] {
        desktop.click(control);
    }
    assert_eq!(desktop.wait_for_fact("found", "[xiaoqiao]"), "[xiaoqiao]");
    // At the table T would open the chat, and a space would pass.
    press(&desktop, &["ctrl+f", "t", "space", "s", "c", "Return"]);
    desktop.wait_for_fact("log", "太史慈");
}
