//! A mod goes to a friend as one file.

use std::path::Path;

use taoyuan_files::{Bundle, Manifest, Packed};
use taoyuan_mods::Mods;
use taoyuan_workshop::{Arrival, Error, Project, Recipe};

use crate::media::{picture, portrait};
use crate::{Bench, in_repository};

fn is_empty(folder: &Path) -> bool {
    folder.read_dir().into_iter().flatten().next().is_none()
}

#[test]
fn it_arrives_whole_and_is_not_trusted_until_it_is_installed() {
    let (maker, friend) = (Bench::with(Recipe::default()), tempfile::tempdir().unwrap());
    maker.project.put_media(&portrait(&maker), &picture(&maker)).unwrap();
    let file = maker.project.export(&maker.data.path().join("exports"), "a/b: 我的").unwrap();
    assert!(
        Arrival::is_named_so(&file) && file.file_name().unwrap().to_str().unwrap().starts_with("a_b__我的-")
    );

    let folder = friend.path().join("mods");
    let refused = Arrival::unpack(&file, &folder).unwrap();
    assert!(!Mods::open(friend.path()).trusts(refused.edition.source()));
    drop(refused);
    assert!(is_empty(&folder));

    assert_eq!(Arrival::unpack(&file, &folder).unwrap().install().unwrap(), None);
    let installed = Mods::open(friend.path()).installed().last().unwrap().clone();
    let theirs = Project::at(&installed.folder.unwrap());
    assert_eq!((theirs.read().unwrap(), installed.art.unwrap().assets().len()), (maker.contents(), 1));

    std::fs::write(theirs.folder().join("notes.txt"), "mine").unwrap();
    let aside = Arrival::unpack(&file, &folder).unwrap().install().unwrap().unwrap();
    assert!(aside.join("notes.txt").exists() && !theirs.folder().join("notes.txt").exists());
}

#[test]
fn a_bad_file_is_refused_for_its_own_reason_and_leaves_nothing() {
    let bench = Bench::with(Recipe::default());
    let (file, folder) = (bench.data.path().join("bad.taoyuan-mod"), bench.data.path().join("theirs"));
    let refusal = |format, name: &str, source| {
        let (manifest, files) =
            (Manifest { name: "taoyuan-mod.ron", format }, [Packed { name: name.to_owned(), source }]);
        Bundle::write(&mut std::fs::File::create(&file).unwrap(), &file, manifest, &files).unwrap();
        Arrival::unpack(&file, &folder).err()
    };
    assert!(matches!(refusal(2, "a/mod.ron", bench.path("mod.ron")), Some(Error::Newer)));
    assert!(matches!(refusal(1, "mod.ron", bench.path("mod.ron")), Some(Error::NotAMod)));
    assert!(matches!(refusal(1, "a/../../mod.ron", bench.path("mod.ron")), Some(Error::File(..))));
    // Its script is missing.
    assert!(matches!(refusal(1, "a/mod.ron", bench.path("mod.ron")), Some(Error::Mod(_))));
    std::fs::write(&file, "PK").unwrap();
    assert!(matches!(Arrival::unpack(&file, &folder), Err(Error::NotAMod)));
    assert!(is_empty(&folder));
}

#[test]
fn the_first_format_installs_and_its_skill_opens_in_the_builder() {
    let data = tempfile::tempdir().unwrap();
    let arrival =
        Arrival::unpack(&in_repository("tests/fixtures/mod-1.taoyuan-mod"), &data.path().join("mods"))
            .unwrap();
    let project = Project::at(&data.path().join("mods").join(arrival.edition.id()));
    arrival.install().unwrap();
    let skill = project.read().unwrap().skills.remove(0);
    assert!(skill.recipe.is_some() && !skill.has_own_text);
}
