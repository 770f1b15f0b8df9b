//! The mod manager, and a mod that changes under a game.

use crate::desktop::{Desktop, take_turn};

#[test]
fn a_mod_is_made_mended_tried_and_reloaded() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20"]);
    ["menu-mods", "mods-new", "mod/mod1"].into_iter().for_each(|control| desktop.click(control));
    let path = desktop.data_folder().join("mods/mod1/skills.rhai");
    let script = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, script.replace("source, hit", "source hit")).unwrap();
    desktop.wait_for_fact("mod report", "skills.rhai, line 8: ");

    desktop.click("try/mod1_hero");
    desktop.wait_for_fact("prompt", " ");
    std::fs::write(&path, script.replace("hit.amount", "2")).unwrap();
    desktop.click("delegate");
    desktop.wait_for_fact("log", "The mod mod1 has been reloaded");
}

#[test]
fn taking_over_a_strangers_modded_record_asks_first() {
    let _turn = take_turn();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/record-1-modded.taoyuan");
    let desktop = Desktop::start(&["--lang", "zh", "--replay", record]);
    desktop.click("replay-take-over");
    desktop.wait_for_fact("consent", "my");
    assert!(!desktop.data_folder().join("trusted-scripts.txt").exists());
    desktop.click("trust-yes");
    desktop.click("delegate");
}

#[test]
fn a_mod_is_renamed_and_deleted_and_both_are_undone() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en"]);
    ["menu-mods", "mods-new", "mod/mod1"].into_iter().for_each(|control| desktop.click(control));
    let first = desktop.wait_for_fact("mod shown", "mod1");
    desktop.click("tidy-rename");
    desktop.xdotool(&["type", "Heroes"]);
    desktop.xdotool(&["key", "Return"]);
    assert_eq!(desktop.wait_for_fact("mod shown", "Heroes"), "Heroes");
    desktop.click("tidy-delete");
    desktop.wait_for_fact("toast", "Deleted \"Heroes\"");
    desktop.wait_for_fact("mod shown", "Example");
    for shown in ["Heroes", &first] {
        desktop.click("tidy-undo");
        desktop.wait_for_fact("mod shown", shown);
    }
}
