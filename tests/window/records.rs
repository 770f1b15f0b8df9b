//! Lessons, saves, the viewer and a shared screen.

use crate::desktop::{Desktop, take_turn};

#[test]
fn a_newcomer_is_offered_lessons_and_goes_from_one_to_the_next() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "zh", "--speed", "20"]);
    ["lessons-start", "lesson-basics"].into_iter().for_each(|control| desktop.click(control));
    // Only the card that the lesson speaks of can be picked.
    for said in ["欢迎", "命中", "结束出牌", "弃牌阶段", "轮到黄盖", "躲开了"] {
        desktop.wait_for_fact("lesson", said);
        let controls = if said == "结束出牌" { &["end-phase"][..] } else { &["open/card/", "confirm"] };
        controls.iter().for_each(|control| desktop.click(control));
    }
    desktop.click("lessons-next");
    desktop.wait_for_fact("lesson", "距离");
}

#[test]
fn a_record_is_sought_in_taken_over_saved_and_continued() {
    let _turn = take_turn();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/record-1.taoyuan");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20"]);
    desktop.drop_file(record.as_ref());
    for control in ["timeline", "replay-forward", "replay-back", "replay-take-over"] {
        desktop.click(control);
    }
    let prompt = desktop.wait_for_fact("prompt", " ");
    for control in ["open-menu", "saves-leave", "menu-continue"] {
        desktop.click(control);
    }
    desktop.wait_for_fact("prompt", &prompt);
}

#[test]
fn a_curtain_comes_between_people_who_share_the_screen() {
    let _turn = take_turn();
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20"]);
    ["menu-play", "players-2", "people-2", "setup-start"]
        .into_iter()
        .for_each(|control| desktop.click(control));
    for seat in ["P1", "P2"] {
        desktop.wait_for_fact("curtain", seat);
        ["curtain-ready", "dialog/general/", "confirm"]
            .into_iter()
            .for_each(|control| desktop.click(control));
    }
    desktop.wait_for_fact("curtain", "P1");
    let log = desktop.wait_for_fact("log", "turn");
    assert!(!log.contains(['♠', '♥', '♣', '♦']), "{log}");
}

#[test]
fn a_hint_makes_its_picks_and_a_review_marks_a_record() {
    let _turn = take_turn();
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/last-blow.ron");
    let desktop = Desktop::start(&["--lang", "en", "--speed", "20", "--scenario", scenario]);
    desktop.wait_for_fact("prompt", "Your play phase");
    desktop.xdotool(&["key", "i"]);
    desktop.wait_for_fact("hint", "is down to 1 HP");
    desktop.click("confirm");
    desktop.wait_for_fact("result", "result-");

    desktop.drop_file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/record-1.taoyuan").as_ref());
    ["review", "misstep/0"].into_iter().for_each(|control| desktop.click(control));
}

#[test]
fn a_dropped_folder_of_records_is_filed_once() {
    let _turn = take_turn();
    let (desktop, gift) = (Desktop::start(&["--lang", "en"]), tempfile::tempdir().unwrap());
    for name in ["record-1.taoyuan", "record-1-modded.taoyuan"] {
        std::fs::copy(
            format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")),
            gift.path().join(name),
        )
        .unwrap();
    }
    desktop.click("menu-history");
    for told in ["2 records are now in", "2 records were in"] {
        desktop.drop_file(gift.path());
        desktop.wait_for_fact("toast", told);
    }
    assert_eq!(desktop.data_folder().join("records").read_dir().unwrap().count(), 2);
    ["history-watch", "timeline"].into_iter().for_each(|control| desktop.click(control));
}
