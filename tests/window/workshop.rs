//! Making a general by mouse, and sending it to a friend.

use std::path::{Path, PathBuf};

use crate::art::{CYAN, MAGENTA, picture};
use crate::desktop::{Desktop, take_turn};
use crate::homes::{CONE, Homes};
use crate::online::{click, fill_in};

const MOST_CLICKS: usize = 15;

/// From the main menu. Its portrait is cropped to magenta, and a drop or a drag counts as a click.
fn make_a_general(desktop: &Desktop) {
    let portrait = picture(desktop.data_folder(), "我的 照片.png", &[MAGENTA, CYAN, CYAN]);
    let steps: [(&[&str], &str); 4] = [
        (&["menu-workshop", "workshop-name/en"], "Avenger"),
        (&["workshop-title/en"], "The Unforgiving"),
        (&["kingdom-qun", "workshop-new-skill", "workshop-skill-name/en"], "Backlash"),
        (&["part/effect", "choice/damage/", "part/amount", "choice/damage/", "workshop-done"], ""),
    ];
    for (controls, typed) in steps {
        click(desktop, controls);
        desktop.xdotool(&["type", typed]);
    }
    desktop.drop_file(&portrait);
    desktop.wait_for_colour("picture-window", CYAN, true);
    desktop.drag_by("picture-window", 400);
    desktop.wait_for_colour("picture-window", MAGENTA, true);
    assert!(steps.iter().map(|(controls, _)| controls.len()).sum::<usize>() + 2 <= MOST_CLICKS);

    desktop.wait_for_fact("card text", "After you take damage, you may deal X damage to the source.");
    desktop.wait_for_fact("workshop", "settled");
}

fn only_file(folder: PathBuf) -> PathBuf {
    let [file] = Vec::from_iter(folder.read_dir().unwrap().flatten()).try_into().unwrap();
    file.path()
}

#[test]
fn a_general_is_made_in_fifteen_clicks_printed_weighed_tried_and_sent_to_a_friend() {
    let _turn = take_turn();
    let maker = Desktop::start(&["--lang", "en", "--speed", "20"]);
    make_a_general(&maker);
    maker.click("print-picture");
    maker.wait_for_fact("toast", "Avenger.png");
    let printed = only_file(maker.data_folder().join("exports"));
    let card = image::open(&printed).unwrap().into_rgb8();
    assert!(card[(756, 600)].0.iter().zip(MAGENTA).all(|(got, due)| got.abs_diff(due) < 8));
    std::fs::remove_file(printed).unwrap();
    maker.click("workshop-how-strong");
    maker.wait_for_fact("strength", "of 26");
    click(&maker, &["workshop-close", "workshop-export", "confirm", "workshop-try"]);
    // Only the player who has the new skill has this switch.
    maker.click("always/skill_");
    let (file, made) =
        (only_file(maker.data_folder().join("exports")), only_file(maker.data_folder().join("mods")));

    let friend = Desktop::start(&["--lang", "zh"]);
    friend.drop_file(&file);
    friend.wait_for_fact("question", "别人的脚本");
    assert!(!friend.data_folder().join("trusted-scripts.txt").exists());
    friend.click("workshop-install-go");
    friend.wait_for_fact("toast", "已安装模组“我的武将”");
    click(
        &friend,
        &["menu-mods", &format!("mod/{}", made.file_name().unwrap().display()), "back", "menu-workshop"],
    );
    friend.wait_for_fact("card text", "当你受到伤害后，你可以对伤害来源造成 X 点伤害。");
    friend.wait_for_colour("picture-window", MAGENTA, true);
}

#[test]
fn a_dropped_folder_gives_up_its_puzzle_and_with_consent_its_mod() {
    let _turn = take_turn();
    let (desktop, gift) = (Desktop::start(&["--lang", "en"]), tempfile::tempdir().unwrap());
    for name in ["mod-1.taoyuan-mod", "puzzle-1.taoyuan-puzzle"] {
        std::fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name),
            gift.path().join(name),
        )
        .unwrap();
    }
    desktop.drop_file(gift.path());
    desktop.wait_for_fact("toast", "among your puzzles");
    desktop.click("workshop-install-go");
    desktop.wait_for_fact("toast", "is installed");
    assert!(only_file(desktop.data_folder().join("mods")).join("mod.ron").exists());
}

#[test]
fn the_form_follows_a_mod_that_is_edited_by_hand_meanwhile() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en"]);
    click(&desktop, &["menu-workshop", "workshop-find-skill"]);
    desktop.xdotool(&["type", "lijian"]);
    desktop.click("found/lijian");
    desktop.wait_for_fact("workshop", "settled");
    let manifest = only_file(desktop.data_folder().join("mods")).join("mod.ron");
    let written = std::fs::read_to_string(&manifest).unwrap();

    std::fs::write(&manifest, written.replace("hp: 4", "hp: four")).unwrap();
    desktop.wait_for_fact("workshop fault", "mod.ron, line ");
    let by_hand = written.replace("\"lijian\"", "\"mashu\" /* mine */");
    std::fs::write(&manifest, &by_hand).unwrap();
    desktop.wait_for_fact("card text", "distance");
    desktop.click("hp-3");
    desktop.wait_for_fact("workshop", "settled");
    assert_eq!(std::fs::read_to_string(&manifest).unwrap(), by_hand.replace("hp: 4", "hp: 3"));

    click(
        &desktop,
        &["workshop-new-card", "workshop-works-as", "choice/weapon/", "range-5", "copy/Heart/K/"],
    );
    desktop.wait_for_fact("workshop", "settled");
    let written = std::fs::read_to_string(&manifest).unwrap();
    assert!(
        ["Equipment(Weapon)", "range: 5", "Heart, [13]"].iter().all(|it| written.contains(it)),
        "{written}"
    );

    click(&desktop, &["workshop-new-effect", "part/aim", "choice/others/", "workshop-done"]);
    desktop.wait_for_fact("card text", "use it on all other characters. For each target, deal 1 damage");
    desktop.wait_for_fact("workshop", "settled");
    let written = std::fs::read_to_string(&manifest).unwrap();
    assert!(written.contains("rules: (targets: Others") && !written.contains("range"), "{written}");
}

#[test]
#[ignore = "needs network namespaces"]
fn an_online_guest_sees_the_portrait_as_it_was_cropped() {
    let (_turn, world) = (take_turn(), Homes::behind(CONE));
    let host = Desktop::start_on(&world.homes[0], &["--lang", "en"]);
    make_a_general(&host);
    click(&host, &["back", "menu-online", "online-host", "host-nearby", "players-2"]);
    click(&host, &["house-title", "mod/diy-", "offered-all", "house-done"]);

    let guest = Desktop::start_on(&world.homes[0], &["--lang", "zh"]);
    guest.click("menu-online");
    fill_in(&guest, "online-invite-hint", &host.wait_for_fact("invite", "192.168.1.2"));
    // Seats are otherwise dealt at random, and the lord chooses first.
    click(&guest, &["seat-2", "room-ready"]);
    click(&host, &["room-start", "finder-search"]);
    host.xdotool(&["type", "Avenger"]);
    click(&host, &["dialog/general/general_", "confirm"]);
    click(&guest, &["dialog/general/caocao", "confirm"]);
    guest.wait_for_colour("idle/seat/P1", MAGENTA, true);
}
