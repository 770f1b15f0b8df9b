//! Portraits and voices are files of the mod.

use std::path::PathBuf;

use taoyuan_art::{Asset, Crop, Key};
use taoyuan_mods::{Delivery, Installed, Mods};
use taoyuan_workshop::{Error, Recipe};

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

#[test]
fn a_cropped_portrait_is_what_a_host_sends() {
    let bench = Bench::with(Recipe::default());
    bench.project.put_media(&portrait(&bench), &picture(&bench)).unwrap();
    bench.project.set_crop(&assets(&bench)[0], Crop::default()).unwrap();
    bench.project.set_crop(&assets(&bench)[0], CROP).unwrap();

    let mods = Mods::open(bench.data.path());
    mods.prepare_pictures();
    let parcel = mods.pictures(&[bench.project.edition().unwrap().id().to_owned()]).remove(0);
    let Some(Delivery::Pictures(id, pictures)) = Delivery::unpack(&parcel.bytes) else {
        panic!("no pictures")
    };
    let sent = taoyuan_art::ArtPack::sent(&id, pictures);
    assert_eq!(
        Vec::from_iter(sent.assets().iter().map(|it| (it.key().clone(), it.crop()))),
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
    let (contents, sound) = (bench.contents(), bench.data.path().join("台词.WAV"));
    let built_in = taoyuan_art::ArtPack::built_in();
    let cue = built_in.assets().iter().find(|it| matches!(it.key(), Key::Cue(_))).unwrap();
    std::fs::write(&sound, cue.load().unwrap()).unwrap();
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
