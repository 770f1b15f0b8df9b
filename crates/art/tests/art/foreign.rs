//! A whole folder of another program's.

use std::collections::BTreeMap;

use image::{ImageFormat, RgbImage};
use taoyuan_art::{ArtPack, Style};
use taoyuan_words::{Language, Text};

use crate::files::*;

/// Each file, with the key that it is for, if any.
const FREEKILL: &[(&str, &str)] = &[
    ("image/gamebg.jpg", "table"),
    ("image/background.jpg", "menu"),
    ("image/icon.png", ""),
    ("image/modmaker/menu.png", ""),
    ("image/anim/slash/0.png", ""),
    ("image/button/tileicon/table.png", ""),
    ("image/card/card-back.png", "card_back"),
    ("image/card/general/card-back.png", "general_back"),
    ("image/card/general/wei.png", "kingdom/wei"),
    ("image/card/general/wei-magatama.png", ""),
    ("image/photo/role/lord.png", "role/lord"),
    ("image/photo/role/wild.png", "role/careerist"),
    ("image/photo/death/lord.png", ""),
    ("image/photo/magatama/0.png", "magatama/empty"),
    ("image/photo/magatama/1.png", "magatama/red"),
    ("image/photo/magatama/3.png", "magatama/green"),
    ("image/photo/magatama/3-heg.png", ""),
    ("audio/system/bgm.mp3", "music"),
    ("audio/system/win.mp3", "sound/victory"),
    ("audio/system/lose.mp3", "sound/defeat"),
    ("audio/system/normal_damage2.mp3", "sound/hit"),
    ("audio/system/chain.mp3", "sound/iron_chain"),
    ("audio/system/egg1.mp3", "sound/egg_landed"),
    ("audio/system/draw.mp3", ""),
    ("audio/system/wine1.mp3", ""),
    ("audio/card/common/horse.mp3", "sound/equip"),
    ("packages/standard_cards/audio/card/axe.mp3", "sound/stone_axe"),
    ("packages/standard_cards/audio/card/male/duel.mp3", "voice/card/male/duel"),
    ("packages/standard/image/generals/caocao.jpg", "general/caocao"),
    ("packages/standard/image/generals/caocoa.jpg", ""),
    ("android/res/drawable-hdpi/icon.png", ""),
];

fn slips(pack: &ArtPack) -> Vec<String> {
    let text = Text::new(Language::English);
    pack.unmatched().iter().filter(|file| file.is_slip()).map(|file| file.describe(&text)).collect()
}

#[test]
fn only_the_known_places_count_and_the_rest_are_no_slips() {
    for root in ["", "下载/FreeKill-release/"] {
        let files: Vec<String> = FREEKILL.iter().map(|(file, _)| format!("{root}{file}")).collect();
        let (_folder, pack) = pack_named(&Vec::from_iter(files.iter().map(String::as_str)));
        let found: BTreeMap<&str, String> =
            pack.assets().iter().map(|it| (it.file(), it.key().to_string())).collect();
        for (file, (_, key)) in files.iter().zip(FREEKILL) {
            assert_eq!(found.get(file.as_str()).map_or("", String::as_str), *key, "{file}");
        }
        assert_eq!(slips(&pack), [""; 0]);
        assert!(pack.unmatched().iter().all(|file| file.suggestion().is_none()));
        assert!(pack.foreign_note(&Text::new(Language::English)).unwrap().ends_with(": 11"));
    }
}

#[test]
fn a_players_own_files_count_beside_them_and_in_a_folder_called_image() {
    let own = ["menu.png", "image/牌桌.png", "mine/guanyu.png", "role/lord.png", "slahs.png"];
    let (_folder, pack) = pack_named(&[&own[..], &["image/card/jink.png"]].concat());
    assert_eq!(keys(&pack), ["card/jink", "general/guanyu", "menu", "role/lord", "table"]);
    assert_eq!(slips(&pack), [r#"slahs.png: no such name. Did you mean "slash"?"#]);

    let (_folder, pack) = pack_named(&["image/background.png", "image/card/杀.png", "audio/wine.mp3"]);
    assert_eq!(keys(&pack), ["card/slash", "table", "voice/card/wine"]);
}

#[test]
fn a_picture_far_too_small_for_its_place_is_passed_over_and_named() {
    let (_folder, pack) = pack_of(&[
        ("menu.png", png_of(48, 48)),
        ("image/gamebg.jpg", encode(&RgbImage::new(64, 36), ImageFormat::Jpeg)),
        ("image/generals/liubei.png", png_of(24, 24)),
        ("image/photo/magatama/2.png", png_of(19, 19)),
        ("张飞.png", png_of(24, 24)),
    ]);
    assert_eq!(keys(&pack), ["general/zhangfei", "magatama/yellow"]);
    assert_eq!(slips(&pack).len(), 3);
    assert_eq!(slips(&pack)[2], "menu.png: at 48×48 pixels it is far too small for its place");
}

#[test]
fn another_programs_seals_have_their_words_on_them() {
    let (_folder, pack) = pack_named(&["image/card/general/wu.png", "role/lord.png"]);
    assert_eq!(Vec::from_iter(pack.assets().iter().map(|it| it.style())), [Style::Face, Style::Art]);
}
