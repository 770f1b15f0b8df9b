//! What was made or stored before the game had an id that it has now.

use std::path::Path;
use std::time::Duration;

use taoyuan_art::{ArtPack, ArtPackId, Key, Shelf};
use taoyuan_games::{LocalGame, Wishes};
use taoyuan_mods::Mods;
use taoyuan_records::Record;
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_room::Request;
use taoyuan_sanguosha::{Cause, Content, PackPreset, Sanguosha};
use taoyuan_text::Narrator;
use taoyuan_words::{Language, Text};
use tempfile::TempDir;

const NOW: Duration = Duration::ZERO;
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

/// A data folder with the mod `sp`, which has a 刘备 and a 仁德 of its own.
fn home() -> (TempDir, Mods) {
    let home = tempfile::tempdir().unwrap();
    let manifest = r#"Mod(api: 1, name: (en: "Mine"),
        generals: [(id: "liubei", name: (en: "Uncle"), kingdom: Qun, gender: Male, hp: 5, skills: ["rende"])],
        skills: [(id: "rende", name: (en: "Kindness"), conversions: [(makes: "slash")])])"#;
    let portrait = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"/>"#;
    for (file, text) in [("mod.ron", manifest), ("liubei.svg", portrait)] {
        taoyuan_files::write_file(&home.path().join("mods/sp").join(file), text).unwrap();
    }
    let mods = Mods::open(home.path());
    (home, mods)
}

fn played_out(wishes: &Wishes, mods: &Mods, home: &TempDir) -> Record<Sanguosha> {
    let mut game = LocalGame::deal(wishes, mods, NOW).unwrap();
    game.room.handle(game.seat, Request::Delegate(true), NOW);
    while game.room.tick(NOW) {}
    game.snapshot(&taoyuan_records::Archive::new(home.path()));
    let mut record = Record::parse(&game.recorder.text(None)).unwrap();
    record.admit(&Mods::default()).unwrap();
    record
}

#[test]
fn a_mod_with_a_later_packs_id_is_played_beside_every_pack_and_both_namesakes_are_recorded() {
    let ((home, mods), mut wishes) = (home(), Wishes::default());
    wishes.variant.packs = ["all", "sp"].map(str::to_owned).into();
    (wishes.players, wishes.seed) = (Some(4), Some(1));
    for (id, called) in [("liubei", Some("Uncle")), ("taoyuan:liubei", None)] {
        wishes.general = GeneralWish::Named(id.to_owned());
        let record = played_out(&wishes, &mods, &home);
        let (_, own) = record.summary().own_seat().unwrap();
        assert_eq!(own.general.as_deref(), Some("liubei"));
        assert_eq!(own.called.as_ref().and_then(|it| it.get("en")).as_deref(), called);
        assert_eq!(record.names().generals().count(), Content::load(["all"]).unwrap().generals().count() + 1);
        assert_eq!(record.verify(), Ok(()));
    }
}

#[test]
fn each_namesake_has_its_own_words_and_picture_and_a_ban_is_of_both() {
    let (_home, mods) = home();
    let (content, text) = (mods.content(["standard", "sp"]).unwrap(), Text::new(Language::English));
    let narrator = Narrator { text: &text, content: &content };
    let art = mods.installed().iter().find_map(|it| it.art.clone()).unwrap();
    let shelf = Shelf::new([&*art, &ArtPack::built_in()], &Default::default());
    let house = taoyuan_sanguosha::HouseRules { banned: ["liubei".to_owned()].into(), ..Default::default() };
    for (id, name, is_built_in) in [("liubei", "Uncle", false), ("taoyuan:liubei", "Liu Bei", true)] {
        let general = content.find_general(id).unwrap();
        let skill = content.general(general).skills[0];
        assert_eq!(narrator.general(general), name);
        assert_eq!(narrator.skill(skill) == "Kindness", !is_built_in);
        assert_eq!(narrator.skill_text(skill).is_empty(), !is_built_in);
        assert_eq!(narrator.guidance(Cause::Skill(skill)).is_some(), is_built_in);
        let picture = shelf.choices(&Key::General(id.to_owned()).among(&content)).next().unwrap();
        assert_eq!(*picture.pack() == ArtPackId::BuiltIn, is_built_in);
        assert!(house.bans(&content, general));
    }
}

#[test]
fn a_mods_card_has_its_own_words_and_picture_beside_one_of_kingdom_wars() {
    let home = tempfile::tempdir().unwrap();
    let manifest = r#"Mod(api: 1, cards: [(id: "zhijizhibi", category: Trick, effect: "duel")],
        deck: [("zhijizhibi", Club, [1])])"#;
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"/>"#;
    for (file, text) in [("mod.ron", manifest), ("zhijizhibi.svg", picture)] {
        taoyuan_files::write_file(&home.path().join("mods/mine").join(file), text).unwrap();
    }
    let mods = Mods::open(home.path());
    let (content, text) = (mods.content(["hegemony", "mine"]).unwrap(), Text::new(Language::English));
    let narrator = Narrator { text: &text, content: &content };
    let art = mods.installed().iter().find_map(|it| it.art.clone()).unwrap();
    let shelf = Shelf::new([&*art, &ArtPack::built_in()], &Default::default());
    for (id, is_built_in) in [("zhijizhibi", false), ("taoyuan:zhijizhibi", true)] {
        let kind = content.find_kind(id).unwrap();
        assert_eq!(narrator.kind(kind) == "Know Both", is_built_in);
        assert_eq!(narrator.kind_text(kind).is_empty(), !is_built_in);
        let picture = shelf.choices(&Key::Card(id.to_owned()).among(&content)).next().unwrap();
        assert_eq!(*picture.pack() == ArtPackId::BuiltIn, is_built_in);
    }
}

#[test]
fn a_game_from_a_scenario_names_its_packs_and_one_that_was_stored_with_all_has_the_classic_ones() {
    let scenario = Path::new(FIXTURES).join("claim.ron");
    let game = LocalGame::from_scenario(&scenario, &Wishes::default(), &Mods::default(), NOW).unwrap();
    let packs = &game.recorder.summary.packs;
    assert!(packs.len() == Content::packs().count() && packs.iter().all(|id| Content::is_pack(id)));

    let listed = format!("{packs:?}").replace(' ', "");
    let stored =
        Record::<Sanguosha>::parse(&game.recorder.text(None).replacen(&listed, r#"["all"]"#, 1)).unwrap();
    assert_eq!(stored.summary().packs, ["all"]);
    let classic = Content::load(PackPreset::Classic.packs()).unwrap();
    assert_eq!((stored.names().generals().count(), stored.verify()), (classic.generals().count(), Ok(())));
}
