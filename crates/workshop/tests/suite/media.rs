//! Portraits and voices are files of the mod.

use std::path::PathBuf;

use taoyuan_art::{ArtPack, Asset, Crop, Key, Shelf};
use taoyuan_mods::{Delivery, Installed, Mods};
use taoyuan_words::{Language, Text};
use taoyuan_workshop::{Error, Recipe, stock};

use crate::Bench;

const CROP: Crop = Crop { x: 0.25, y: 0.75, zoom: 2.0 };

pub(crate) fn picture(bench: &Bench) -> PathBuf {
    let path = bench.data.path().join("我的 照片.PNG");
    image::RgbImage::from_pixel(300, 200, image::Rgb([255, 0, 255])).save(&path).unwrap();
    path
}

pub(crate) fn portrait(bench: &Bench) -> Key {
    Key::General(bench.contents().generals[0].id.clone())
}

fn assets(bench: &Bench) -> Vec<Asset> {
    let art = Installed::read(bench.project.folder()).art.unwrap();
    assert_eq!(Vec::from_iter(art.problems()), []);
    art.assets().to_vec()
}

/// As a guest has it.
fn sent(bench: &Bench) -> ArtPack {
    let mods = Mods::open(bench.data.path());
    mods.prepare_pictures();
    let parcel = mods.pictures(&[bench.project.edition().unwrap().id().to_owned()]).remove(0);
    let Some(Delivery::Pictures(id, pictures)) = Delivery::unpack(&parcel.bytes) else {
        panic!("no pictures")
    };
    ArtPack::sent(&id, pictures)
}

#[test]
fn a_cropped_portrait_is_what_a_host_sends() {
    let bench = Bench::with(Recipe::default());
    bench.project.put_media(&portrait(&bench), &picture(&bench)).unwrap();
    bench.project.set_crop(&assets(&bench)[0], Crop::default()).unwrap();
    bench.project.set_crop(&assets(&bench)[0], CROP).unwrap();

    assert_eq!(
        Vec::from_iter(sent(&bench).assets().iter().map(|it| (it.key().clone(), it.crop()))),
        [(portrait(&bench), CROP)]
    );
}

#[test]
fn a_picture_put_there_by_hand_is_set_aside_and_the_notes_on_it_stay() {
    let bench = Bench::with(Recipe::default());
    bench.edit(|contents| contents.generals[0].name.zh = "阿斗".to_owned());
    let old = std::fs::read(picture(&bench)).unwrap();
    bench.write("阿斗.png", &old);
    bench.write("pack.ron", "Pack(author: \"我\", // 画的\npictures: {\"阿斗.png\": (crop: (zoom: 3))})");
    bench.project.set_crop(&assets(&bench)[0], CROP).unwrap();
    assert_eq!(assets(&bench)[0].crop(), CROP);

    bench.project.put_media(&portrait(&bench), &picture(&bench)).unwrap();
    assert_eq!(Vec::from_iter(assets(&bench).iter().map(|it| it.crop().zoom)), [1.0]);
    assert_eq!(std::fs::read(bench.path(".replaced/replaced-1/阿斗.png")).unwrap(), old);
    assert_eq!(bench.read("pack.ron"), "Pack(author: \"我\", // 画的\npictures: {})");

    bench.project.set_crop(&assets(&bench)[0], CROP).unwrap();
    bench.edit(|contents| contents.generals.clear());
    assert_eq!(assets(&bench), []);
}

#[test]
fn each_voice_is_found_under_its_key_and_a_bad_file_replaces_nothing() {
    let bench = Bench::with(Recipe::default());
    bench.edit(|contents| _ = contents.add_card());
    let (contents, sound) = (bench.contents(), sound(&bench));
    let keys = [
        Key::CardVoice(contents.cards[0].id.clone(), None),
        Key::DeathVoice(contents.generals[0].id.clone()),
        Key::SkillVoice(contents.skills[0].id.clone(), None),
    ];
    keys.iter().for_each(|key| bench.project.put_media(key, &sound).unwrap());
    let before = assets(&bench);
    assert_eq!(Vec::from_iter(before.iter().map(|it| it.key().clone())), keys);

    std::fs::write(&sound, "not a sound").unwrap();
    for key in [&keys[0], &portrait(&bench)] {
        assert!(
            matches!(bench.project.put_media(key, &sound), Err(Error::Media(it)) if it.file == "台词.WAV")
        );
    }
    assert_eq!(assets(&bench), before);
}

fn sound(bench: &Bench) -> PathBuf {
    let (built_in, path) = (ArtPack::built_in(), bench.data.path().join("台词.WAV"));
    let cue = built_in.assets().iter().find(|it| matches!(it.key(), Key::Cue(_))).unwrap();
    std::fs::write(&path, cue.load().unwrap()).unwrap();
    path
}

#[test]
fn a_borrowed_skill_has_a_voice_for_its_borrower_alone_which_guests_get() {
    let bench = Bench::with(Recipe::default());
    bench.edit(|it| it.generals[0].skills = ["jiewusheng", "离间"].map(str::to_owned).into());
    let (contents, edition) = (bench.contents(), bench.project.edition().unwrap());
    let voices = contents.voices(&contents.generals[0], &Text::new(Language::Chinese));
    assert_eq!(Vec::from_iter(voices.iter().map(|(name, _)| name)), ["武圣", "离间", "阵亡"]);
    voices[..2].iter().for_each(|(_, key)| bench.project.put_media(key, &sound(&bench)).unwrap());

    let mods = Mods::open(bench.data.path());
    let (shelf, content) =
        (Shelf::new([&sent(&bench)], &[].into()), mods.content(["all", edition.id()]).unwrap());
    let is_heard = |general: &str, skill: &str| {
        let keys = Key::borrowed_voice(&content, general, skill).into_iter();
        keys.chain([Key::SkillVoice(skill.to_owned(), None)]).any(|key| !shelf.takes(&key).is_empty())
    };
    let own = &*contents.generals[0].id;
    assert!(is_heard(own, "jiewusheng") && is_heard(own, "lijian"));
    assert!(!is_heard(own, "wusheng") && !is_heard("diaochan", "lijian"));

    bench.edit(|contents| contents.generals.clear());
    assert_eq!(bench.path("voice/skill").read_dir().unwrap().count(), 0);
}

#[test]
fn a_voice_for_any_borrowed_skill_is_found_by_ids_or_by_names() {
    let bench = Bench::with(Recipe::default());
    bench.edit(|contents| contents.generals[0].name.zh = "阿斗".to_owned());
    let general = bench.contents().generals[0].id.clone();
    let key = |skill: &str| Key::BorrowedVoice { general: general.clone(), skill: skill.to_owned() };
    bench.write("阿斗-武圣2.mp3", "");
    assert_eq!(Vec::from_iter(assets(&bench).iter().map(Asset::key)), [&key("wusheng")]);

    stock::skills().iter().for_each(|it| bench.write(&format!("{}.mp3", key(&it.id)), ""));
    let found = assets(&bench);
    let is_found = |key: Key| found.iter().any(|it| *it.key() == key && it.file() == format!("{key}.mp3"));
    assert_eq!(
        Vec::from_iter(stock::skills().iter().map(|it| &*it.id).filter(|id| !is_found(key(id)))),
        [""; 0]
    );
}
