//! The skills and cards that the game has, for a mod to use.

use std::sync::{Arc, LazyLock};

use taoyuan_sanguosha::{Category, Content, KindInfo, SkillId, plain_id};
use taoyuan_text::{Keywords, Narrator, Search};
use taoyuan_words::{Language, Text};

pub(crate) static TEXTS: LazyLock<[Text; 2]> = LazyLock::new(|| Language::ALL.map(Text::new));
static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Content::load(Content::every_pack()).expect("the built-in packs load"));

pub struct StockSkill {
    pub id: String,
    pub is_of_equipment: bool,
    skill: SkillId,
    keywords: Keywords,
}

pub fn narrator(text: &Text) -> Narrator<'_> {
    Narrator { text, content: &CONTENT }
}

impl StockSkill {
    fn new(skill: SkillId) -> Option<Self> {
        let info = CONTENT.skill(skill);
        let is_of_equipment = CONTENT.kinds().any(|kind| CONTENT.kind(kind).skill == Some(skill));
        // The lasting effects that skills lend are named after them, as `luoyi_effect` is.
        if info.unlisted || info.id.contains('_') && !is_of_equipment {
            return None;
        }
        let keywords = Keywords::in_every_language(&CONTENT, |narrator, keywords| {
            keywords.add_name(&narrator.skill(skill));
            keywords.add_text(&narrator.skill_text(skill));
            owners(narrator, skill).for_each(|owner| keywords.add_name(&owner));
        });
        Some(Self { id: info.id.clone(), is_of_equipment, skill, keywords })
    }

    pub fn name(&self, text: &Text) -> String {
        narrator(text).skill(self.skill)
    }

    pub fn text(&self, text: &Text) -> String {
        narrator(text).skill_text(self.skill)
    }

    /// The generals who have it.
    pub fn owners(&self, text: &Text) -> String {
        let mut names = Vec::from_iter(owners(narrator(text), self.skill));
        // A general of Kingdom Wars has their namesake's name.
        names.sort();
        names.dedup();
        text.list(names)
    }
}

fn owners(narrator: Narrator<'_>, skill: SkillId) -> impl Iterator<Item = String> {
    let owners = CONTENT.generals().filter(move |&general| CONTENT.general(general).skills.contains(&skill));
    owners.map(move |general| narrator.general(general))
}

/// Those of generals come before those of equipment.
pub fn skills() -> &'static [StockSkill] {
    static SKILLS: LazyLock<Vec<StockSkill>> = LazyLock::new(|| {
        let mut skills: Vec<StockSkill> = CONTENT.skills().filter_map(StockSkill::new).collect();
        skills.sort_by_cached_key(|it| {
            let first_owner =
                CONTENT.generals().position(|general| CONTENT.general(general).skills.contains(&it.skill));
            (it.is_of_equipment, first_owner.unwrap_or(usize::MAX))
        });
        skills
    });
    &SKILLS
}

/// By its id, or by its Chinese name as a manifest may have it.
pub fn find_skill(id: &str) -> Option<&'static StockSkill> {
    let chinese = TEXTS.iter().find(|text| text.language() == Language::Chinese).filter(|_| !id.is_ascii());
    let named = || chinese.and_then(|text| skills().iter().find(|skill| skill.name(text) == id));
    skills().iter().find(|skill| skill.id == plain_id(id)).or_else(named)
}

/// By a skill's name, pinyin or text, or its general's name. The best come first.
pub fn search(typed: &str) -> Vec<&'static StockSkill> {
    let search = Search::new(typed);
    let mut found: Vec<_> = skills().iter().filter_map(|it| Some((it.keywords.fit(&search)?, it))).collect();
    found.sort_by_key(|&(fit, _)| fit);
    found.into_iter().map(|(_, skill)| skill).collect()
}

pub fn cards() -> impl Iterator<Item = &'static KindInfo> {
    CONTENT.kinds().map(|kind| CONTENT.kind(kind))
}

/// The basic cards and tricks of the standard and maneuvering packs, which every mode knows.
pub fn usable_cards() -> impl Iterator<Item = &'static KindInfo> {
    let is_classic = |kind| {
        let mut copies = CONTENT.cards().iter().filter(|face| face.kind == kind);
        copies.any(|face| ["standard", "maneuvering"].contains(&CONTENT.pack_of(face.id)))
    };
    let classic = CONTENT.kinds().filter(move |&kind| is_classic(kind)).map(|kind| CONTENT.kind(kind));
    classic.filter(|kind| !matches!(kind.category, Category::Equipment(_)))
}
