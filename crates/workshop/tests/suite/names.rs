//! What has no name yet, and a mod that is renamed.

use taoyuan_files::{Change, name_of};
use taoyuan_mods::Mods;
use taoyuan_text::Narrator;
use taoyuan_words::{Language, Text};
use taoyuan_workshop::{Bilingual, Caretaker, Error, Mishap, Recipe, Skill};

use crate::Bench;

/// Of the mod, its general, that general's skills and its card, as a game shows them.
fn shown(bench: &Bench, language: Language) -> Vec<String> {
    let (mods, text, id) =
        (Mods::open(bench.data.path()), &Text::new(language), name_of(bench.project.folder()));
    let content = &mods.content([id.as_str()]).unwrap();
    let (narrator, general) = (Narrator { text, content }, content.generals().next().unwrap());
    let skills = content.general(general).skills.iter().map(|&skill| narrator.skill(skill));
    let cards = content.kinds_in_deck().map(|kind| narrator.kind(kind));
    [narrator.pack(&id), narrator.general(general)].into_iter().chain(skills).chain(cards).collect()
}

#[test]
fn nothing_goes_by_a_made_up_id_and_a_later_name_serves_both_languages() {
    let bench = Bench::with(Recipe::default());
    bench.edit(|contents| {
        let second = Skill::blank();
        contents.generals[0].skills.push(second.id.clone());
        contents.put_skill(second);
        contents.add_card();
        contents.name = Bilingual::default();
    });
    assert_eq!(shown(&bench, Language::Chinese), ["未命名"; 5]);
    assert_eq!(bench.contents().generals[0].name, Bilingual::default());

    bench.edit(|contents| contents.generals[0].name.zh = "阿斗".to_owned());
    assert_eq!(shown(&bench, Language::English)[..3], ["Unnamed", "阿斗", "Unnamed"]);
    bench.edit(|contents| contents.generals[0].name.zh = " ".to_owned());
    assert_eq!(shown(&bench, Language::English), ["Unnamed"; 5]);
}

fn caretaker(bench: &Bench) -> (Caretaker, String) {
    (Caretaker::new(bench.data.path(), &bench.data.path().join("mods")), name_of(bench.project.folder()))
}

#[test]
fn a_renamed_mod_keeps_its_id_and_its_trust_and_each_change_is_taken_back_in_turn() {
    let (bench, text) = (Bench::with(Recipe::default()), &Text::new(Language::Chinese));
    let ((mut caretaker, folder), manifest) = (caretaker(&bench), bench.read("mod.ron"));
    let (mods, source) = (Mods::open(bench.data.path()), bench.project.edition().unwrap().source().clone());
    let renamed = |from: &str, to: &str| Change::Renamed { from: from.into(), to: to.into() };

    assert_eq!(caretaker.rename(&folder, " 蜀/汉? ", text).unwrap(), renamed("我的武将", "蜀/汉?"));
    assert_eq!(shown(&bench, Language::English)[0], "蜀/汉?");
    mods.rescan();
    assert!(
        mods.has(&folder) && mods.trusts(&source) && mods.trusts(bench.project.edition().unwrap().source())
    );
    assert!(matches!(caretaker.rename(&folder, &"长".repeat(41), text), Err(Mishap::Editing(Error::Mod(_)))));
    assert_eq!(caretaker.delete(&folder, text).unwrap(), Change::Deleted("蜀/汉?".into()));

    let undone = [(); 3].map(|()| caretaker.undo(text).unwrap());
    assert_eq!(undone, [Some(Change::Restored("蜀/汉?".into())), Some(renamed("蜀/汉?", "我的武将")), None]);
    assert!(bench.read("mod.ron") == manifest && !caretaker.can_undo());
}

#[test]
fn renaming_and_its_undo_lose_nothing_that_was_written_by_hand() {
    let (bench, text) = (Bench::empty(), &Text::new(Language::Chinese));
    let manifest = |name: &str| format!("Mod(api: 1, name: (zh: \"{name}\", en: \"Ink\")) // 我写的");
    bench.write("mod.ron", manifest("水墨"));
    let (mut caretaker, folder) = caretaker(&bench);
    caretaker.rename(&folder, "丹青", text).unwrap();
    assert_eq!(bench.read("mod.ron"), manifest("丹青"));

    bench.write("mod.ron", "Mod(");
    assert!(caretaker.undo(text).is_err() && caretaker.can_undo());
    bench.write("mod.ron", manifest("工笔"));
    assert!(
        matches!(caretaker.undo(text), Err(Mishap::Editing(Error::Overtaken(_)))) && !caretaker.can_undo()
    );
    assert_eq!(bench.read("mod.ron"), manifest("工笔"));
}
