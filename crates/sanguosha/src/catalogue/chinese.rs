//! The Chinese names that a mod may write in place of the game's ids and values.
//!
//! They are part of the mods' API: every computer must read a manifest alike, whatever its player's language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::terms::Noun;

const CONTENT: &str = include_str!("../../../../assets/i18n/zh/content.ftl");

/// Where a name is several things', the first is the original.
static IDS: LazyLock<BTreeMap<(Noun, &str), &str>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (key, name) = line.split_once(" = ")?;
        let (group, id) = key.split_once('-')?;
        let nouns = [Noun::General, Noun::Skill, Noun::Card, Noun::Mark, Noun::Pile, Noun::Option];
        Some(((nouns.into_iter().find(|it| it.group() == group)?, name.trim()), id))
    };
    let mut ids = BTreeMap::new();
    CONTENT.lines().filter_map(entry).for_each(|(name, id)| _ = ids.entry(name).or_insert(id));
    ids
});

/// Each value with its names.
const VALUES: &[(&str, &[&str])] = &[
    ("spade", &["黑桃"]),
    ("heart", &["红桃", "红心"]),
    ("club", &["梅花", "草花"]),
    ("diamond", &["方块", "方片"]),
    ("black", &["黑色", "黑"]),
    ("red", &["红色", "红"]),
    ("normal", &["普通", "无属性"]),
    ("fire", &["火焰", "火"]),
    ("thunder", &["雷电", "雷"]),
    ("basic", &["基本牌", "基本"]),
    ("trick", &["锦囊牌", "锦囊"]),
    ("delayed_trick", &["延时锦囊"]),
    ("equipment", &["装备牌", "装备区", "装备"]),
    ("weapon", &["武器"]),
    ("armor", &["防具"]),
    ("defensive_horse", &["防御马"]),
    ("offensive_horse", &["进攻马"]),
    ("horses", &["坐骑"]),
    ("hand", &["手牌"]),
    ("deck", &["牌堆"]),
    ("preparation", &["准备阶段"]),
    ("judgement", &["判定阶段", "判定区"]),
    ("draw", &["摸牌阶段"]),
    ("play", &["出牌阶段"]),
    ("discard", &["弃牌阶段", "弃牌堆"]),
    ("finish", &["结束阶段"]),
    ("wei", &["魏"]),
    ("shu", &["蜀"]),
    ("wu", &["吴"]),
    ("qun", &["群"]),
    ("god", &["神"]),
    ("male", &["男", "男性"]),
    ("female", &["女", "女性"]),
    ("main", &["主将"]),
    ("deputy", &["副将"]),
];

/// The plain id of the built-in thing that has this name.
pub(crate) fn id_named(what: Noun, name: &str) -> Option<&'static str> {
    IDS.get(&(what, name)).copied()
}

pub(crate) fn names_of(what: Noun) -> impl Iterator<Item = &'static str> {
    IDS.keys().filter(move |(each, _)| *each == what).map(|&(_, name)| name)
}

/// As a script writes it.
pub(crate) fn value_named(name: &str) -> Option<&'static str> {
    VALUES.iter().find(|(_, names)| names.contains(&name)).map(|&(value, _)| value)
}
