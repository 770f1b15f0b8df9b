//! Which name means what.

use taoyuan_art::{ArtPack, Cue, Effect, Key, Medium, Style};
use taoyuan_words::{Language, Text};

use crate::files::*;

#[track_caller]
fn each_means(cases: &[(&str, &str)]) {
    for (file, key) in cases {
        let (_folder, pack) = pack_named(&[file]);
        assert_eq!(keys(&pack).join(" "), *key, "{file}");
    }
}

#[test]
fn a_file_goes_by_id_or_either_language_in_any_case_at_any_depth() {
    each_means(&[
        ("杀.png", "card/slash"),
        ("lǚbù/Lǚ Bù.png", "general/lvbu"),
        ("Cáo Cāo.png", "general/caocao"),
        ("殺.PNG", "card/slash"),
        ("SLASH.Png", "card/slash"),
        ("ｓｌａｓｈ.png", "card/slash"),
        ("杀.png.png", "card/slash"),
        ("杀 (2).png", "card/slash"),
        ("杀", "card/slash"),
        ("我的 图/a/b/c/d/青龍偃月刀.png", "card/green_dragon_blade"),
        ("Green Dragon Blade.png", "card/green_dragon_blade"),
        ("red-hare.png", "card/chitu"),
        ("鐵索連環.png", "card/iron_chain"),
        ("Vine Armor.png", "card/vine_armor"),
        ("Lü Bu.png", "general/lvbu"),
        ("Lu\u{308} Bu.png", "general/lvbu"),
        ("lu bu.png", "general/lvbu"),
        ("呂布.png", "general/lvbu"),
        ("神關羽.png", "general/shenguanyu"),
        ("Yan Liang & Wen Chou.png", "general/yanliangwenchou"),
        ("頭像/avatar/諸葛亮.png", "general/zhugeliang"),
        ("牌背.png", "card_back"),
        ("Table.png", "table"),
        ("tile/1m.png", "tile/1m"),
        ("麻将/五萬.png", "tile/5m"),
        ("9饼.png", "tile/9p"),
        ("2 of Bamboo.png", "tile/2s"),
        ("红中.png", "tile/7z"),
        ("kingdom/wei.png", "kingdom/wei"),
        ("主公身份.png", "role/lord"),
        ("wei.png", ""),
    ]);
}

#[test]
fn every_default_picture_and_sound_is_found_by_its_key_and_both_of_its_names() {
    let built_in = ArtPack::built_in();
    let count =
        |wanted: fn(&Key) -> bool| built_in.assets().iter().filter(|asset| wanted(asset.key())).count();
    assert_eq!(
        (count(|key| matches!(key, Key::Card(_))), count(|key| matches!(key, Key::General(_)))),
        (49, 168)
    );

    let texts = Language::ALL.map(Text::new);
    let ways: [&dyn Fn(&Key) -> String; 3] =
        [&Key::to_string, &|key| key.name(&texts[0]), &|key| key.name(&texts[1])];
    for way in ways {
        let file = |key: &Key| way(key) + if key.medium() == Medium::Sound { ".wav" } else { ".png" };
        let files: Vec<String> = built_in.assets().iter().map(|asset| file(asset.key())).collect();
        let (_folder, pack) = pack_named(&files.iter().map(String::as_str).collect::<Vec<_>>());
        for (asset, file) in built_in.assets().iter().zip(&files) {
            assert_eq!(matched(&pack).get(&asset.key().to_string()), Some(&file.as_str()));
        }
    }
}

#[test]
fn a_general_of_kingdom_wars_has_their_namesakes_files_unless_they_have_their_own() {
    let (_folder, pack) = pack_named(&["曹操.png", "关羽.png", "国战关羽.png", "zhiheng1.mp3"]);
    let shelf = taoyuan_art::Shelf::new([&pack, &ArtPack::built_in()], &Default::default());
    let first = |key: Key| shelf.choices(&key).next().map(|asset| asset.key().to_string());
    let portrait = |id: &str| first(Key::General(id.to_owned())).unwrap();
    assert_eq!(
        ["gzcaocao", "gzguanyu", "guanyu", "gzzhangfei", "gzyuejin"].map(portrait),
        ["general/caocao", "general/gzguanyu", "general/guanyu", "general/zhangfei", "general/gzyuejin"]
    );
    assert_eq!(first(Key::SkillVoice("gzzhiheng".to_owned(), None)).unwrap(), "voice/skill/zhiheng");
}

#[test]
fn voices_go_by_folder_and_gender() {
    each_means(&[
        ("杀.mp3", "voice/card/slash"),
        ("女/杀.mp3", "voice/card/female/slash"),
        ("杀_男.ogg", "voice/card/male/slash"),
        ("slash (female) 2.wav", "voice/card/female/slash"),
        ("武圣1.mp3", "voice/skill/jiewusheng voice/skill/wusheng"),
        ("male/Stargazing.mp3", "voice/skill/male/guanxing voice/skill/male/jieguanxing"),
        ("关羽.mp3", "voice/death/guanyu"),
        ("jushou.mp3", "voice/skill/jushou"),
        ("阵亡/女.mp3", "voice/death/female"),
        ("音乐/高山流水.mp3", "music"),
        ("BGM.ogg", "music"),
        ("music/menu.ogg", "music/menu"),
        ("受伤音效.wav", "sound/hit"),
    ]);
}

#[test]
fn a_cards_name_means_its_effect_or_sound_only_where_the_path_says_so() {
    each_means(&[
        ("slash.png", "card/slash"),
        ("effect/杀.png", "card/slash"),
        ("effect/card/slash.png", "card/slash"),
        ("image/effect/slash.png", "card/slash"),
        ("lightning.png", "card/lightning"),
        ("icon/lightning.png", "card/lightning"),
        ("slash.mp3", "voice/card/slash"),
        ("sounds/slash.mp3", "voice/card/slash"),
        ("sound/杀.mp3", "voice/card/slash"),
        ("sound/slash_male.mp3", "voice/card/male/slash"),
        ("female/sound/slash.mp3", "voice/card/female/slash"),
        ("audio/sound/slash.mp3", "voice/card/slash"),
        ("audio/effect/slash.mp3", "voice/card/slash"),
        ("effect/slash.png", "effect/slash"),
        ("杀特效.png", "effect/slash"),
        ("badge/lightning.png", "badge/lightning"),
        ("mine/sound/slash2.mp3", "sound/slash"),
        ("殺音效.mp3", "sound/slash"),
        ("image/system/chain.png", ""),
    ]);
}

#[test]
fn a_cards_effect_and_sound_go_by_its_id() {
    let keys = |id: &str| Some([Key::from(Effect::of_card(id)?), Cue::of_card(id)?.into()]);
    let mut count = 0;
    for asset in ArtPack::built_in().assets() {
        let Key::Card(id) = asset.key() else { continue };
        let Some(keys) = keys(id) else { continue };
        assert_eq!(keys.map(|key| key.to_string()), [format!("effect/{id}"), format!("sound/{id}")]);
        count += 1;
    }
    assert_eq!(count, 29);
    assert_eq!((Effect::of_card("fire"), Cue::of_card("fire")), (None, None));
}

#[test]
fn freekill_art_works_unchanged() {
    each_means(&[
        ("packages/maneuvering/image/card/fire__slash.png", "card/fire_slash"),
        ("packages/standard_cards/image/card/nioh_shield.png", "card/renwang_shield"),
        ("packages/standard/image/generals/caocao.jpg", "general/caocao"),
        ("packages/x/image/generals/godguanyu.jpg", "general/shenguanyu"),
        ("packages/x/image/generals/nos__zhangzhaozhanghong.jpg", "general/erzhang"),
        ("image/card/card-back.png", "card_back"),
        ("packages/x/audio/card/female/analeptic.mp3", "voice/card/female/wine"),
        ("packages/x/audio/skill/jianxiong2.mp3", "voice/skill/jianxiong"),
        ("packages/x/audio/death/caocao.mp3", "voice/death/caocao"),
        ("packages/x/image/generals/avatar/caocao.jpg", ""),
        ("packages/x/image/card/equipIcon/crossbow.png", ""),
        ("packages/x/image/card/delayedTrick/lightning.png", ""),
        ("image/anim/slash/0.png", ""),
    ]);
}

#[test]
fn noname_art_works_unchanged() {
    each_means(&[
        ("image/card/sha.png", "card/slash"),
        ("image/card/baiyin.png", "card/silver_lion"),
        ("image/character/sp_zhugeliang.jpg", "general/wolong"),
        ("image/character/shen_lvbu.jpg", "general/shenlvbu"),
        ("image/character/xuzhu.jpg", "general/xuchu"),
        ("image/character/yj_jushou.jpg", "general/jvshou"),
        ("image/character/guanzhang.jpg", "general/guanxingzhangbao"),
        ("image/character/huaxiong.jpg", "general/huaxiong"),
        ("image/skin/caocao/1.jpg", "general/caocao"),
        ("audio/die/yanwen.mp3", "voice/death/yanliangwenchou"),
        ("image/character/chitu.jpg", ""),
        ("image/card/caocao.png", ""),
        ("audio/skill/zhuge.mp3", ""),
    ]);
}

#[test]
fn qsanguosha_art_works_unchanged() {
    each_means(&[
        ("image/card/double_sword.png", "card/double_swords"),
        ("image/generals/card/liubei.jpg", "general/liubei"),
        ("image/system/card-back.png", "card_back"),
        ("audio/card/male/savage_assault.ogg", "voice/card/male/barbarian_invasion"),
        ("image/equips/crossbow.png", ""),
        ("image/icon/indulgence.png", ""),
    ]);
    let files = ["image/generals/card/caocao.jpg", "image/fullskin/generals/full/caocao.png"];
    assert_eq!(matched(&pack_named(&files).1)["general/caocao"], files[1]);
}

#[test]
fn an_exact_stem_wins_and_the_rest_are_skins() {
    let files = [
        "image/character/caocao.jpg",
        "image/skin/caocao/1.jpg",
        "曹操 - 新年.png",
        "image/character/re_caocao.jpg",
    ];
    let (_folder, pack) = pack_named(&files);
    assert_eq!(portraits(&pack, "caocao"), files);
}

fn portraits<'a>(pack: &'a ArtPack, general: &str) -> Vec<&'a str> {
    let own = pack.assets().iter().filter(|asset| *asset.key() == Key::General(general.to_owned()));
    own.map(|asset| asset.file()).collect()
}

#[test]
fn each_programs_two_versions_of_a_general_go_to_ours() {
    for (folder, first, later, [ours, our_later]) in [
        ("packages/x/image/generals", "caocao", "ex__caocao", ["caocao", "jiecaocao"]),
        ("image/character", "caocao", "re_caocao", ["caocao", "jiecaocao"]),
        ("image/character", "xuzhu", "re_xuzhu", ["xuchu", "jiexuchu"]),
        ("image/fullskin/generals/full", "nos_caocao", "caocao", ["caocao", "jiecaocao"]),
        ("image/generals/card", "nos_caocao", "caocao", ["caocao", "jiecaocao"]),
        ("image/generals/card", "xushu", "st_xushu", ["xushu", "jiexushu"]),
        ("packages/x/image/generals", "std__huaxiong", "huaxiong", ["huaxiong", "jianghuaxiong"]),
        ("image/character", "huaxiong", "old_huaxiong", ["huaxiong", "jianghuaxiong"]),
        ("image/generals/card", "st_huaxiong", "huaxiong", ["huaxiong", "jianghuaxiong"]),
        ("mine", "caocao", "jiecaocao", ["caocao", "jiecaocao"]),
    ] {
        let [first, later] = [first, later].map(|stem| format!("{folder}/{stem}.jpg"));
        let (_folder, pack) = pack_named(&[&first, &later]);
        assert_eq!((portraits(&pack, ours)[0], portraits(&pack, our_later)), (&*first, vec![&*later]));
    }
}

#[test]
fn a_later_versions_picture_serves_the_first_where_that_has_none() {
    for file in ["image/character/re_caocao.jpg", "image/generals/card/caocao.jpg"] {
        let (_folder, pack) = pack_named(&[file]);
        assert_eq!(["caocao", "jiecaocao"].map(|id| portraits(&pack, id)), [[file], [file]]);
    }
}

#[test]
fn other_programs_cards_are_whole_faces_and_nonames_get_their_names_written() {
    let style = |files: &[&str]| pack_named(files).1.assets()[0].style();
    assert_eq!(style(&["dilu.png"]), Style::Art);
    assert_eq!(style(&["image/card/dilu.png", "image/card/slash.png"]), Style::Face);
    assert_eq!(style(&["image/card/dilu.png", "image/card/sha.png"]), Style::Unlettered);
}

#[test]
fn an_unmatched_file_gets_the_nearest_name_if_any_is_near() {
    for (file, name) in [
        ("slahs.png", Some("slash")),
        ("诸葛连努.png", Some("诸葛连弩")),
        ("关与.png", Some("关羽")),
        ("我画的张飞.png", Some("张飞")),
        ("zhugelaing.jpg", Some("zhugeliang")),
        ("jianxoing1.mp3", Some("jianxiong")),
        ("楷体.ttf", Some("font")),
        ("lose.mp3", None),
        ("ready.mp3", None),
        ("start.png", None),
        ("关闭.png", None),
        ("三国杀.png", None),
        ("IMG_2024.jpg", None),
        ("readme.txt", None),
    ] {
        let (_folder, pack) = pack_named(&[file]);
        assert_eq!(pack.unmatched()[0].suggestion().as_deref(), name, "{file}");
    }
}
