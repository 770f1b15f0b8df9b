//! Puzzles' files, and the folder of the player's own.

use std::path::Path;

use taoyuan_mods::Mods;
use taoyuan_puzzles::{Bound, Fault, Folder, Listed, Proof, Puzzle};
use taoyuan_words::{Language, Text};

use crate::english;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/puzzle-1.taoyuan-puzzle");

fn sample() -> String {
    std::fs::read_to_string(SAMPLE).unwrap()
}

fn prove(text: &str) -> Result<Proof, Fault> {
    Proof::of(Puzzle::parse(text)?.start(&Mods::default())?, Bound::THOUGHT)
}

#[test]
fn the_sample_of_format_1_and_the_example_in_the_docs_can_be_won() {
    let example =
        include_str!("../../../../docs/puzzles.md").split("```").find_map(|it| it.strip_prefix("ron"));
    assert_eq!([prove(&sample()).unwrap().moves, prove(example.unwrap()).unwrap().moves], [2, 2]);
}

#[test]
fn what_is_written_is_read_again() {
    for Listed { puzzle, .. } in Listed::shipped() {
        assert_eq!(Puzzle::parse(&puzzle.written().unwrap()).unwrap(), puzzle);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_in_either_language() {
    let long = "长".repeat(Puzzle::LONGEST_TITLE + 1);
    let cases = [
        (("format: 1,", "format: 2, novelty: 3,"), "format 2"),
        (("Puzzle(", "Scenario("), "Puzzle"),
        (("hint:", "hnit:"), "hnit"),
        (("format: 1,", "format: 1"), "ine 2"),
        (("format: 1,", ""), "format"),
        (("(zh: \"先拆后杀\", en: \"Clear the Way\")", "(zh: \" \")"), "needs a title"),
        (("先拆后杀", &long), "at most 40 characters"),
        (("\"standard\"", "\"standard\", \"lost\\u{1b}\""), "the pack or mod “lost ”"),
        (("guanyu", "guanyou"), "no general called “guanyou”"),
        (("闪 ♦2", "闪 ♠2"), "no “闪 ♠2”"),
        (("闪 ♦2", "闪 ♥K"), "no “闪 ♥K”, or not so many"),
        (("role: Rebel", "role: Lord"), "needs one lord"),
        (("position: (", "position: (choosing: true,"), "starts in a turn"),
        (("position: (", "position: (phase: Draw,"), "The deck runs out"),
        (("position: (", "position: (phase: Finish,"), "The turn is over"),
        (("hp: 1", "hp: 2"), "cannot be won"),
    ];
    let (english, chinese) = (english(), Text::new(Language::Chinese));
    for ((right, wrong), expected) in cases {
        let fault = prove(&sample().replacen(right, wrong, 1)).err().expect(wrong);
        assert!(fault.describe(&english).contains(expected), "{wrong}: {}", fault.describe(&english));
        assert!(fault.describe(&chinese).contains(|letter| ('一'..='龥').contains(&letter)), "{fault:?}");
    }
    for text in ["", "\0\u{1}", &"(".repeat(100_000), &format!("Puzzle(x: {}", "[".repeat(100_000))] {
        assert!(Puzzle::parse(text).is_err());
    }
}

#[test]
fn a_puzzle_is_installed_once_however_it_was_saved_and_never_over_another() {
    let data = tempfile::tempdir().unwrap();
    let (folder, text) = (Folder::within(data.path()), Text::new(Language::Chinese));
    let install = |name: &str, bytes: &[u8]| {
        let file = data.path().join(name);
        std::fs::write(&file, bytes).unwrap();
        assert!(Puzzle::is_one(&file), "{name}");
        folder.install(&file, &text).unwrap().id
    };
    let windows = sample().replace('\n', "\r\n").replace("format: 1,", "format：1，");
    for (name, bytes) in [
        ("a.taoyuan-puzzle", sample().into_bytes()),
        ("我的 残局.RON", [b"\xef\xbb\xbf", windows.as_bytes()].concat()),
        ("b.TAOYUAN-PUZZLE", encoding_rs::GB18030.encode(&windows).0.into_owned()),
    ] {
        assert_eq!(install(name, &bytes), "own/先拆后杀.taoyuan-puzzle");
    }
    assert_eq!(
        install("c.ron", sample().replace("hp: 1", "hp: 2").as_bytes()),
        "own/先拆后杀 2.taoyuan-puzzle"
    );
    assert_eq!(
        install("d.ron", sample().replace("先拆后杀", "../a:b").as_bytes()),
        "own/___a_b.taoyuan-puzzle"
    );

    std::fs::write(data.path().join("puzzles/broken.ron"), "Puzzle(").unwrap();
    let (listed, faulty) = folder.list();
    assert_eq!((listed.len(), faulty.len()), (3, 1));
    assert!(!Puzzle::is_one(&Path::new(SAMPLE).with_file_name("stars.ron")));
}
