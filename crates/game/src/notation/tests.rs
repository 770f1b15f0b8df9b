use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;
use crate::Chance;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "only whether it can be read matters")]
struct Army {
    troops: Vec<Troop>,
    banners: BTreeMap<String, bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "only whether it can be read matters")]
struct Troop {
    id: String,
    arm: Arm,
    size: u8,
}

#[derive(Debug, Deserialize)]
enum Arm {
    Horse,
    Foot,
}

const ARMY: &str = r#"Army( // "A comment (
    troops: [
        (id: "虎豹骑", arm: Horse, size: 5),
        (
            id: "guard",
            arm: Foot,
            size: 12,
        ),
    ],
    banners: {"red": true},
)"#;

fn read(text: &str) -> Result<Army, Misreading> {
    read_ron(text, &ron::Options::default())
}

#[test]
fn each_slip_is_on_its_own_line_with_its_remedy() {
    assert!(read(ARMY).is_ok());
    for (right, wrong, line, said) in [
        ("Foot,", "Foot", 6, "a , is missing after Foot"),
        ("size: 5),", "size: 5)", 3, "a , is missing after )"),
        ("size: 12", "size 12", 7, "a : is missing after size"),
        ("size: 12", "size = 12", 7, "write : in place of ="),
        ("size: 12", "size:", 7, "size has no value"),
        ("Foot,", "Foot,,", 6, "this , is one too many"),
        ("size: 5),", "size: 5,", 3, "the ( on this line is never closed"),
        ("size: 5),", "size: 5)),", 3, "this ) is one too many"),
        ("    ],\n", "", 2, "the [ on this line is never closed"),
        ("},\n)", "},", 1, "the ( on this line is never closed"),
        ("\"guard\"", "\"guard", 5, "a quotation mark is missing"),
        ("\"guard\"", "guard\"", 5, "a quotation mark is missing"),
        ("\"guard\"", "'guard'", 5, "double quotation marks"),
        ("\"guard\"", "guard", 5, "id takes text: write \"guard\""),
        ("\"guard\"", "\"C:\\guard\"", 5, "backslash"),
        ("Foot", "\"Foot\"", 6, "write Foot, with no quotation marks"),
        ("Foot", "Fot", 6, "there is no value called \"Fot\"; did you mean \"Foot\"?"),
        ("Foot", "步兵", 6, "the choices are Horse, Foot"),
        ("size: 12", "sise: 12", 7, "did you mean \"size\"?"),
        ("size: 12,", "", 4, "\"guard\" needs size"),
        (", size: 5", "", 3, "\"虎豹骑\" needs size"),
        ("id: \"guard\",", "", 4, "id is missing"),
        ("size: 12", "arm: Foot", 7, "arm is written twice"),
        ("12", "1.5", 7, "size takes a whole number, such as 3, and not 1.5"),
        ("12", "\"12\"", 7, "size takes a whole number"),
        ("12", "十二", 7, "size takes a whole number"),
        ("12", "300", 7, "300 is too large or too small for size"),
        ("true", "yes", 10, "red takes true or false"),
        ("{\"red\": true}", "[]", 10, "banners is written as {"),
        ("Army", "Navy", 1, "write Army(…) in place of Navy"),
        ("Foot", "\u{1b}Foot", 6, "U+001B"),
        (ARMY, "// Nothing.", 1, "the file is empty"),
    ] {
        let error = read(&ARMY.replace(right, wrong)).unwrap_err();
        assert!(error.line == line && error.to_string().contains(said), "{wrong}: {error}");
    }
}

#[test]
fn a_garbled_file_is_blamed_on_one_of_its_lines() {
    let (mut chance, mut refused) = (Chance::new(3.into()), 0);
    for _ in 0..3_000 {
        let mut letters: Vec<char> = ARMY.chars().collect();
        let at = chance.below(letters.len() - 4);
        let stray = chance.choose(&["(", "]", "\"", "r#", "/*", "#![", "：", "杀", "\\", "'", ""]).unwrap();
        letters.splice(at..at + chance.below(4), stray.chars());
        if let Err(error) = read(&String::from_iter(letters)) {
            assert!((1..=ARMY.lines().count()).contains(&error.line), "{error}");
            refused += 1;
        }
    }
    assert!(refused > 2_000, "{refused}");
}

#[test]
fn a_value_is_found_by_the_way_to_it_and_not_in_a_comment() {
    let second = [Turn::Field("troops"), Turn::Item(1)];
    assert_eq!(find_in_ron(ARMY, |way, _| way == second).unwrap().0, 4);
    assert_eq!(find_in_ron(ARMY, |way, word| way.starts_with(&second) && word == "size").unwrap().0, 7);
    assert_eq!(find_in_ron(ARMY, |_, word| word.contains("comment")), None);
}
