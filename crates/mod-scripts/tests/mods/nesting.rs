//! 反噬, the guide's first mod, inside other skills and itself.

use taoyuan_game::{Game, Hosted};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Answer, Pick};

use crate::table::Table;

/// As `docs/mods.md` has it.
fn fanshi() -> ModSource {
    let guide = include_str!("../../../../docs/mods.md").replace("\r\n", "\n");
    let files = guide
        .split("\n// mods/fanshi/")
        .skip(1)
        .filter_map(|block| block.split_once("```")?.0.split_once('\n'));
    let (manifest, scripts): (Vec<_>, Vec<_>) = files
        .filter(|(name, _)| !name.contains('/'))
        .map(|(name, text)| (name.to_owned(), text.to_owned()))
        .partition(|it| it.0 == "mod.ron");
    ModSource {
        id: "fanshi".to_owned(),
        manifest: manifest[0].1.clone(),
        scripts: scripts.into_iter().collect(),
    }
}

#[test]
fn yiji_resolves_inside_fanshi_and_so_before_jianxiong() {
    let seats =
        r#"(general: "guojia", hand: ["slash"]), (general: "caocao", skills: ["jianxiong", "fanshi"]), ()"#;
    let mut table = Table::new(fanshi(), seats);
    table.answer(1, "confirm CARD seat:2");
    table.answer(2, "confirm skill:fanshi");
    table.answer(1, "confirm");
    let shares = table.game.prompt(taoyuan_game::Seat::FIRST).unwrap().shown;
    let words = |face: &taoyuan_sanguosha::Face| {
        table.game.answer_in_words(&Answer::of(&[Pick::Card(face.id)])).replace("confirm", "")
    };
    table.answer(1, &format!("confirm{} seat:1{} seat:1", words(&shares[0]), words(&shares[1])));
    assert_eq!((table.hand_size(1), table.hand_size(2)), (2, 0));
    table.answer(2, "confirm");
    assert_eq!(table.story(), ["P2 at 3", "P2 fanshi", "P1 at 2", "P1 yiji", "P2 jianxiong"]);
    assert_eq!(table.hand_size(2), 1);
}

#[test]
fn two_owners_strike_back_until_one_dies() {
    let seats = r#"(role: Rebel, skills: ["fanshi"], max_hp: 40, hand: ["slash"]), (role: Rebel, skills: ["fanshi"], max_hp: 40), (role: Lord)"#;
    let mut table = Table::new(fanshi(), seats);
    table.answer(1, "confirm CARD seat:2");
    (0..78).for_each(|blow| table.answer(2 - blow % 2, "confirm"));
    table.come_to_rest();
    assert!(
        table.story().ends_with(&["P1 fanshi", "P2 at 0", "P2 dies"].map(str::to_owned)),
        "{:?}",
        table.story()
    );
    assert_eq!(table.faults(), [""; 0]);
}
