//! Saving changes only what the player has changed.

use taoyuan_mods::Mods;
use taoyuan_sanguosha::{Category, Kingdom, Rank, Slot, Suit};
use taoyuan_words::{Language, Text};
use taoyuan_workshop::{Contents, Error, General, Project, Recipe, Skill, stock};

use crate::{Bench, in_repository, recipe};

const BY_HAND: &str = r#"// 我的模组 (hp: 9)
Mod(
    api: 1,
    generals: [
        /* 第一个 */ (id："old"，name：(zh：“老兵”)，kingdom：Shu, gender: Male, hp: 3 /* ) */, person: "guanyu",
            skills: [
                "wusheng", // 红牌当杀
                "grit", // 自己写的
            ],
        ), // 完
    ],
    skills: [(id: "grit", text: (en: r"a, b)"), locked: true, modifiers: [HandLimit("grit")])],
    deck: [("slash", Spade, [1, 2])] // 没有逗号
)
"#;
const SCRIPT: &str = "fn grit() { 2 } // 手写\n";

fn by_hand() -> Bench {
    let bench = Bench::empty();
    bench.write("mod.ron", BY_HAND);
    bench.write("grit.rhai", SCRIPT);
    bench
}

fn rank(number: u8) -> Rank {
    number.try_into().unwrap()
}

fn drawing(count: u8) -> Option<Recipe> {
    Some(recipe(&format!("(rules: [Trigger((on: TurnEnd), (effects: [Draw(Me, Exactly({count}))]))])")))
}

#[test]
fn only_the_changed_values_differ() {
    let bench = by_hand();
    bench.edit(|contents| {
        let general = &mut contents.generals[0];
        (general.hp, general.kingdom, general.name.zh) = (5, Kingdom::Wu, "新\"兵”".to_owned());
        general.skills = vec!["grit".to_owned(), "mashu".to_owned()];
        contents.toggle_copy("slash", Suit::Spade, rank(2));
        contents.toggle_copy("slash", Suit::Spade, rank(9));
    });
    let expected = BY_HAND
        .replace("hp: 3", "hp: 5")
        .replace("Shu", "Wu")
        .replace("“老兵”", "\"新\\\"兵”\"")
        .replace("\"wusheng\", ", "")
        .replace("自己写的\n", "自己写的\n                \"mashu\",\n")
        .replace("[1, 2]", "[1, 9, ]");
    assert_eq!((bench.read("mod.ron"), bench.read("grit.rhai")), (expected, SCRIPT.to_owned()));
    assert_eq!(bench.contents().generals[0].name.zh, "新\"兵”");
}

#[test]
fn adding_takes_away_no_character_of_any_mod_in_the_repository() {
    for folder in ["assets/mods/example", "tests/mods/cards", "tests/mods/later_twins"] {
        let (bench, source) =
            (Bench::empty(), Project::at(&in_repository(folder)).edition().unwrap().source().clone());
        source.scripts.iter().for_each(|(file, script)| bench.write(file, script));
        bench.write("mod.ron", &source.manifest);
        let before = bench.contents();
        bench.edit(|contents| {
            let skill = Skill::blank();
            contents.generals.push(General::blank());
            contents.generals[0].title.en = "First".to_owned();
            contents.generals[0].skills.push(skill.id.clone());
            contents.put_skill(skill);
            contents.add_card();
        });
        let (after, manifest) = (bench.contents(), bench.read("mod.ron"));
        assert_eq!(
            (after.generals.len(), after.cards.len()),
            (before.generals.len() + 1, before.cards.len() + 1)
        );
        let mut kept = manifest.chars();
        assert!(source.manifest.chars().all(|letter| kept.any(|it| it == letter)), "{manifest}");
        assert!(source.scripts.iter().all(|(file, script)| bench.read(file) == *script));
    }
}

#[test]
fn a_file_is_edited_where_and_as_notepad_saved_it() {
    let bench = Bench::empty();
    let utf_16 = format!("\u{feff}{}", BY_HAND.replace('\n', "\r\n"));
    bench.write("里面/MOD.ron.txt", Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes)));
    bench.write("里面/grit.rhai", SCRIPT);
    bench.edit(|contents| contents.generals[0].hp = 4);
    assert_eq!(bench.read("里面/MOD.ron.txt"), BY_HAND.replace("hp: 3", "hp: 4").replace('\n', "\r\n"));
    assert!(!bench.path("mod.ron").exists());
}

#[test]
fn an_edit_by_hand_while_the_form_is_open_is_kept() {
    let bench = by_hand();
    let before = bench.contents();
    let meanwhile = BY_HAND
        .replace("Shu", "Qun")
        .replace("generals: [", "generals: [(id: \"a\", kingdom: Wu, gender: Male, hp: 1),");
    bench.write("mod.ron", &meanwhile);
    let mut after = before.clone();
    after.generals[0].hp = 7;
    bench.project.save(&before, &after).unwrap();
    assert_eq!(bench.read("mod.ron"), meanwhile.replace("hp: 3", "hp: 7"));
}

#[test]
fn nothing_is_written_to_a_broken_mod_or_that_would_break_one() {
    let bench = by_hand();
    let before = bench.contents();
    let mut after = before.clone();
    after.put_skill(Skill::blank());
    after.generals[0].skills.push("no_such_skill".to_owned());
    assert!(matches!(bench.project.save(&before, &after), Err(Error::Mod(_))));
    assert_eq!(
        (bench.read("mod.ron"), bench.project.folder().read_dir().unwrap().count()),
        (BY_HAND.to_owned(), 2)
    );

    bench.write("mod.ron", "Mod(api: 1, generals: [");
    assert!(matches!(bench.project.save(&before, &before), Err(Error::Mod(_))));
    assert_eq!(bench.read("mod.ron"), "Mod(api: 1, generals: [");
}

#[test]
fn a_skill_is_made_again_until_its_script_or_its_rules_are_changed_by_hand() {
    for (file, from, to) in [
        ("SKILL.rhai", "draw(me, 2)", "draw(me, 7)"),
        ("SKILL.rhai", "fn ", "// mine\nfn "),
        ("SKILL.rhai", "\")\n", "\")\nfn mine() { 1 }\n"),
        ("mod.ron", "\"turn_end\"", "\"turn_end\", priority: 1"),
    ] {
        let bench = Bench::with(Recipe::default());
        bench.edit(|contents| contents.skills[0].recipe = drawing(2));
        let (before, file) = (bench.contents(), file.replace("SKILL", &bench.contents().skills[0].id));
        assert_eq!(before.skills[0].recipe, drawing(2));

        let edited = bench.read(&file).replace(from, to);
        bench.write(&file, &edited);
        assert_eq!(bench.contents().skills[0].recipe, None, "{to}");
        let mut after = before.clone();
        after.skills[0].recipe = drawing(3);
        assert!(matches!(bench.project.save(&before, &after), Err(Error::Overtaken(_))));
        assert_eq!(bench.read(&file), edited);
    }
}

#[test]
fn a_text_or_a_field_written_by_hand_outlasts_a_new_recipe() {
    let (bench, english) = (Bench::with(drawing(1).unwrap()), Text::new(Language::English));
    let manifest = bench
        .read("mod.ron")
        .replace("As your turn ends", "At dusk")
        .replace("purpose:", "price: 1, // dear\npurpose:");
    bench.write("mod.ron", manifest);
    for recipe in [drawing(2), Some(recipe("(rules: [Standing([], AnySlashes)])")), drawing(3)] {
        bench.edit(|contents| contents.skills[0].recipe = recipe.clone());
        assert_eq!(bench.contents().skills[0].recipe, recipe);
    }
    assert_eq!(bench.contents().skills[0].text(&english), "At dusk, you may draw 1 card.");
    assert!(
        bench.read("mod.ron").contains("price: 1, // dear") && !bench.read("mod.ron").contains("modifiers")
    );
}

#[test]
fn a_card_can_work_as_any_that_is_offered_and_its_text_follows() {
    let bench = Bench::with(Recipe::default());
    bench.edit(|contents| _ = contents.add_card());
    let english = Text::new(Language::English);
    for model in stock::usable_cards() {
        bench.edit(|contents| contents.cards[0].work_as(model));
        assert_eq!(
            Some(bench.contents().cards[0].text.en.clone()),
            english.find(&format!("card-{}.text", model.id), &[])
        );
    }
    bench.edit(|contents| contents.cards[0].text.en = "Mine".to_owned());
    for slot in Slot::ALL {
        bench.edit(|contents| contents.cards[0].become_equipment(slot));
        let card = bench.contents().cards.remove(0);
        assert_eq!(
            (card.category, card.range.is_some(), &*card.text.en),
            (Category::Equipment(slot), slot == Slot::Weapon, "Mine")
        );
    }
    assert_eq!(bench.contents().cards[0].skill.as_deref(), Some("offensive_horse"));
    bench.edit(|contents| contents.remove_card(&contents.cards[0].id.clone()));
    assert_eq!((bench.contents().cards.len(), bench.contents().copies().count()), (0, 0));
}

#[test]
fn every_skill_that_the_search_finds_has_a_text_and_can_be_given() {
    let (bench, text) = (Bench::empty(), Text::new(Language::Chinese));
    let mut contents = Contents::default();
    for skills in stock::search("").chunks(32) {
        contents
            .generals
            .push(General { skills: skills.iter().map(|it| it.id.clone()).collect(), ..General::blank() });
    }
    bench.project.save(&Contents::default(), &contents).unwrap();
    let untold = stock::skills().iter().filter(|it| it.text(&text).chars().count() < 6).map(|it| &*it.id);
    assert_eq!(Vec::from_iter(untold), [""; 0]);
    let content = stock::narrator(&text).content;
    let of_generals =
        content.generals().flat_map(|it| &content.general(it).skills).map(|&it| content.skill(it));
    let missed =
        of_generals.filter(|it| !it.unlisted && stock::find_skill(&it.id).is_none()).map(|it| &*it.id);
    assert_eq!(Vec::from_iter(missed), [""; 0]);
    for typed in ["离间", "lijian", "貂蝉", "Diao Chan"] {
        assert!(stock::search(typed).iter().take(3).any(|it| it.id == "lijian"), "{typed}");
    }
}

#[test]
fn what_is_made_here_needs_no_consent_here() {
    let (bench, elsewhere) = (Bench::with(Recipe::default()), tempfile::tempdir().unwrap());
    let edition = bench.project.edition().unwrap();
    assert!(Mods::open(bench.data.path()).trusts(edition.source()));
    assert!(!Mods::open(elsewhere.path()).trusts(edition.source()));
}
