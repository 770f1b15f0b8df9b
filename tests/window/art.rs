//! Changing the game's pictures while it runs.

use std::path::{Path, PathBuf};

use crate::desktop::{Desktop, take_turn};

pub(crate) const MAGENTA: [u8; 3] = [255, 0, 255];
pub(crate) const CYAN: [u8; 3] = [0, 255, 255];

/// Stripes of these colours, each a square.
pub(crate) fn picture(folder: &Path, name: &str, colours: &[[u8; 3]]) -> PathBuf {
    let (path, width) = (folder.join(name), 200 * colours.len() as u32);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    image::RgbImage::from_fn(width, 200, |x, _| image::Rgb(colours[x as usize / 200])).save(&path).unwrap();
    path
}

#[test]
fn a_changed_file_shows_in_mid_game_and_a_broken_one_falls_through() {
    let _turn = take_turn();
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stars.ron");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "4", "--scenario", scenario]);
    desktop.click("decline");
    desktop.wait_for_fact("prompt", "Your play phase");

    let (packs, seat) = (desktop.data_folder().join("packs"), "idle/seat/P2");
    for colour in [MAGENTA, CYAN] {
        picture(&packs, "我的 图包/郭嘉.png", &[colour]);
        desktop.wait_for_colour(seat, colour, true);
    }
    std::fs::write(packs.join("我的 图包/郭嘉.png"), b"\x89PNG").unwrap();
    desktop.wait_for_fact("toast", "郭嘉.png: it ends too soon");
    desktop.wait_for_colour(seat, CYAN, false);

    std::fs::write(
        packs.join("我的 图包/font.ttf"),
        bevy_egui::egui::FontDefinitions::default().font_data["Hack"].font.clone(),
    )
    .unwrap();
    desktop.wait_for_fact("font", "font.ttf");
    desktop.click("end-phase");
    desktop.wait_for_fact("sounds", "sound/draw");
}

#[test]
fn the_gallery_takes_a_dropped_picture_and_a_friend_installs_the_export() {
    let _turn = take_turn();
    let (desktop, shown) = (Desktop::start(&["--lang", "zh"]), "chosen-picture");
    desktop.click("menu-gallery");
    desktop.point_at("exhibit/general/guanyu");
    desktop.drop_file(&picture(desktop.data_folder(), "photo.png", &[CYAN, MAGENTA, MAGENTA]));
    desktop.wait_for_colour(shown, MAGENTA, true);

    desktop.click("gallery-crop");
    desktop.drag_by("crop-area", 300);
    desktop.click("gallery-crop-done");
    desktop.wait_for_colour(shown, CYAN, true);
    desktop.click("gallery-export");
    desktop.wait_for_fact("toast", "my-art.zip");
    desktop.click("gallery-undo");
    desktop.wait_for_colour(shown, MAGENTA, true);
    desktop.click("skin/1");
    desktop.wait_for_colour(shown, MAGENTA, false);

    let (friend, tile) = (Desktop::start(&["--lang", "en"]), "exhibit/general/guanyu");
    friend.drop_file(&desktop.data_folder().join("exports/my-art.zip"));
    friend.wait_for_fact("toast", "Installed");
    friend.click("menu-gallery");
    friend.wait_for_colour(tile, CYAN, true);
    friend.click("back");
    friend.click("menu-packs");
    friend.wait_for_fact("pack report", "No problems");
    for control in ["pack/0/switch", "back", "menu-gallery"] {
        friend.click(control);
    }
    friend.wait_for_colour(tile, CYAN, false);
}

#[test]
fn a_card_that_gets_a_picture_is_shown_and_exported_and_so_is_a_set() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh"]);
    desktop.click("menu-gallery");
    desktop.point_at("back");
    desktop.drop_file(&picture(desktop.data_folder(), "桃.png", &[MAGENTA]));
    desktop.wait_for_colour("chosen-picture", MAGENTA, true);
    desktop.click("print-picture");
    desktop.wait_for_fact("toast", "桃.png");
    let card = image::open(desktop.data_folder().join("exports/桃.png")).unwrap().into_rgb8();
    assert!(card[(756, 1000)].0.iter().zip(MAGENTA).all(|(got, due)| got.abs_diff(due) < 8));

    for control in ["back", "menu-mods", "print-sheets"] {
        desktop.click(control);
    }
    desktop.wait_for_fact("toast", "示例.pdf，共 4 张牌、1 页");
}

#[test]
fn a_pack_is_renamed_and_deleted_and_both_are_undone() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en"]);
    let packs = desktop.data_folder().join("packs");
    picture(&packs, "ink/slahs.png", &[CYAN]);
    desktop.click("menu-packs");
    assert!(!desktop.wait_for_fact("pack report", "Did you mean").contains("No problems"));
    desktop.click("pack/0/switch");
    desktop.click("tidy-rename");
    desktop.xdotool(&["type", "inkwell"]);
    desktop.click("tidy-done");
    desktop.wait_for_fact("toast", r#"Renamed "ink" to "inkwell""#);
    desktop.wait_for_setting("Named(\"inkwell\"),\n            on: false");

    desktop.wait_for_fact("pack shown", "inkwell");
    desktop.click("tidy-delete");
    desktop.wait_for_fact("toast", "Deleted");
    assert_eq!(packs.read_dir().unwrap().count(), 0);
    for news in ["Brought back", r#"Renamed "inkwell" to "ink""#] {
        desktop.click("tidy-undo");
        desktop.wait_for_fact("toast", news);
    }
    assert!(packs.join("ink/slahs.png").is_file());
}
