//! Taking everything to a new computer.

use crate::desktop::{Desktop, take_turn};

#[test]
fn what_is_exported_on_one_computer_is_there_after_an_import_on_another() {
    let _turn = take_turn();
    let old = Desktop::start(&["--lang", "zh"]);
    for control in ["menu-settings", "language-en", "speed-4", "data-export"] {
        old.click(control);
    }
    old.wait_for_fact("data", old.data_folder().to_str().unwrap());
    let toast = old.wait_for_fact("toast", "has been exported to ");
    let file = std::path::Path::new(toast.split_once(" to ").unwrap().1);

    let new = Desktop::start(&["--lang", "zh"]);
    new.drop_file(file);
    new.click("data-import-go");
    new.wait_for_fact("toast", "has been imported");
    new.wait_for_setting("speed: 4.0");
    let player = |desktop: &Desktop| std::fs::read(desktop.data_folder().join("player.ron")).unwrap();
    assert_eq!(player(&new), player(&old));
}
