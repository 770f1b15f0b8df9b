//! Finding a general among many.

use std::collections::BTreeSet;

use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Kingdom, PackPreset};
use taoyuan_text::{Filter, Roster};

const FRIENDS: &str = r#"Mod(api: 1, name: (zh: "群英", en: "Friends"),
    generals: [
        (id: "a", name: (zh: "乐进"), kingdom: Wei, gender: Male, hp: 4, skills: ["bold"]),
        (id: "b", name: (zh: "曹叡"), kingdom: Wei, gender: Male, hp: 3),
        (id: "c", name: (zh: "张嶷"), kingdom: Shu, gender: Male, hp: 4),
        (id: "d", name: (zh: "SP单福"), kingdom: Shu, gender: Male, hp: 3),
        (id: "nameless", kingdom: Qun, gender: Male, hp: 3),
    ],
    skills: [(id: "bold", name: (zh: "骁果", en: "Daring"), text: (zh: "先登陷阵。", en: "Scale the ramparts."))],
)"#;

fn roster() -> Roster {
    let friends =
        ModSource { id: "friends".to_owned(), manifest: FRIENDS.to_owned(), ..ModSource::default() };
    let content = Content::described(PackPreset::Classic.packs().chain(["friends"]), vec![friends]).unwrap();
    Roster::new(content.clone(), content.generals())
}

fn found(roster: &Roster, filter: &Filter, favourites: &[&str]) -> Vec<String> {
    let favourites: BTreeSet<String> = favourites.iter().map(|&id| id.to_owned()).collect();
    roster.find(filter, &favourites).into_iter().map(|it| roster.content().general(it).id.clone()).collect()
}

fn typing(typed: &str) -> Filter {
    Filter { typed: typed.to_owned(), ..Filter::default() }
}

#[track_caller]
fn comes_first(id: &str, searches: &[&str]) {
    let roster = roster();
    for typed in searches {
        assert_eq!(found(&roster, &typing(typed), &[]).first().map(String::as_str), Some(id), "{typed}");
    }
}

#[test]
fn a_general_is_found_by_name_in_either_language_by_pinyin_and_by_initials() {
    comes_first(
        "zhugeliang",
        &[
            "诸葛亮",
            "葛亮",
            "Zhuge Liang",
            "zhugeliang",
            "zhu ge li",
            "ZGL",
            "zhgl",
            "zhugl",
            "诸gl",
            "ｚｇｌ",
        ],
    );
    comes_first("lvbu", &["lvbu", "lubu", "Lü Bu", "lv bu"]);
    comes_first("yanliangwenchou", &["ylwc", "文丑", "Yan Liang & Wen Chou"]);
}

#[test]
fn a_character_is_found_by_each_of_its_readings_in_a_mod_too() {
    comes_first("a", &["yuejin", "lejin"]);
    comes_first("b", &["caorui"]);
    comes_first("c", &["zhangyi", "zhangni"]);
    comes_first("d", &["shanfu", "spsf"]);
    comes_first("liushan", &["liushan", "liuchan"]);
    comes_first("xuchu", &["xuchu", "xuzhu"]);
    comes_first("nameless", &["nameless"]);
}

#[test]
fn a_characters_usual_reading_comes_before_its_others() {
    // The 角 of 张角 can be read gu.
    comes_first("zhugeliang", &["zg"]);
}

#[test]
fn a_general_is_found_by_a_skills_name_or_text() {
    comes_first("zhugeliang", &["观星", "guanxing", "STARGAZING"]);
    comes_first("a", &["骁果", "xiaoguo", "daring", "先登", "rampart", "scale ramparts"]);
}

#[test]
fn names_come_before_skills_and_skills_before_texts() {
    let roster = roster();
    let place = |typed, id: &str| found(&roster, &typing(typed), &[]).iter().position(|it| it == id).unwrap();
    assert!(place("关羽", "guanyu") < place("关羽", "shenguanyu"));
    assert!(place("马", "machao") < place("马", "simayi") && place("马", "simayi") < place("马", "pangde"));
    assert!(place("wei", "weiyan") < place("wei", "caocao"));
}

#[test]
fn initials_are_not_found_in_the_middle_of_english_words() {
    assert_eq!(found(&roster(), &typing("mparts"), &[]), [""; 0]);
}

#[test]
fn every_word_must_fit_and_a_word_may_be_a_kingdom_or_a_pack() {
    assert_eq!(found(&roster(), &typing("群英 魏"), &[]), ["a", "b"]);
    assert_eq!(found(&roster(), &typing("friends shu zhang"), &[]), ["c"]);
    assert_eq!(found(&roster(), &typing("guanyu zhangfei"), &[]), [""; 0]);
}

#[test]
fn filters_narrow_the_search_and_each_other() {
    let (roster, mut filter) = (roster(), Filter::default());
    assert_eq!(found(&roster, &filter, &[]).len(), 70);
    (filter.pack, filter.kingdom) = (Some("wind".to_owned()), Some(Kingdom::Wu));
    assert_eq!(found(&roster, &filter, &[]), ["xiaoqiao", "zhoutai"]);
    filter.typed = "周".to_owned();
    assert_eq!(found(&roster, &filter, &[]), ["zhoutai"]);
    assert_eq!(roster.packs(), ["standard", "wind", "fire", "forest", "mountain", "god", "friends"]);
}

#[test]
fn favourites_come_first_among_equals_or_alone() {
    let (roster, favourites) = (roster(), ["shenguanyu", "zuoci", "of_a_mod_that_has_gone"]);
    assert_eq!(found(&roster, &Filter::default(), &favourites)[..3], ["zuoci", "shenguanyu", "caocao"]);
    assert_eq!(found(&roster, &typing("关羽"), &favourites)[..2], ["guanyu", "shenguanyu"]);
    let filter = Filter { favourites_only: true, ..Filter::default() };
    assert_eq!(found(&roster, &filter, &favourites), ["zuoci", "shenguanyu"]);
}

#[test]
fn anything_can_be_typed() {
    let roster = roster();
    for typed in ["\0", "’", "İ", "🀄", "\u{308}", &"z".repeat(100_000), &"z ".repeat(100_000)] {
        found(&roster, &typing(typed), &[]);
    }
}
