//! The table of everything that a game can contain, built at run time from packs.

mod ids;
mod mods;
mod naming;
mod pack;
mod spelling;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub(crate) use ids::EffectId;
pub use ids::{CardId, CardKind, GeneralId, MarkId, OptionId, PileId, SkillId};
pub use pack::ContentError;

use crate::cards::Effect;
use crate::modding::{Mod, Noun, Wording};
use crate::skill::Skill;
use crate::{Category, Face, Gender, Hint, Kingdom, Nature, Purpose, Test};

/// A kind of card, such as Slash.
#[derive(Clone, Debug)]
pub struct KindInfo {
    pub id: String,
    pub category: Category,
    /// A weapon's attack range.
    pub range: Option<u8>,
    pub nature: Nature,
    /// The skill that it gives while equipped.
    pub skill: Option<SkillId>,
    pub purpose: Purpose,
    /// What a delayed trick is judged by.
    pub test: Option<Test>,
    pub(crate) effect: EffectId,
}

#[derive(Clone, Debug)]
pub struct GeneralInfo {
    pub id: String,
    pub pack: String,
    pub kingdom: Kingdom,
    pub gender: Gender,
    pub hp: i16,
    pub skills: Vec<SkillId>,
    /// Whether the lord is always offered this general.
    pub leads: bool,
}

#[derive(Clone, Debug, Default)]
pub struct SkillInfo {
    pub id: String,
    /// 主公技: only a lord has it.
    pub lord: bool,
    /// 锁定技: it always applies.
    pub locked: bool,
    /// 限定技: once a game.
    pub limited: bool,
    /// 觉醒技: it fires by itself, once a game.
    pub awakening: bool,
    /// It only keeps the books for some other rule, so it is not worth showing on a seat.
    pub unlisted: bool,
    pub hint: Hint,
}

#[derive(Clone, Debug)]
pub struct OptionInfo {
    pub id: String,
    pub purpose: Purpose,
}

#[derive(Clone, Debug)]
pub(crate) struct PileInfo {
    pub(crate) id: String,
    pub(crate) face_up: bool,
    pub(crate) skill: SkillId,
}

/// The entry for an id. An id from elsewhere, such as a faulty server, gets the first entry rather than a panic.
#[inline]
fn entry<T>(entries: &[T], index: usize) -> &T {
    entries.get(index).unwrap_or_else(|| &entries[0])
}

/// Cards, generals and skills. It knows every built-in kind of card and skill, since a skill can make a
/// card that its deck lacks. The ids that it hands out are valid for it alone.
#[derive(Default)]
pub struct Content {
    kinds: Vec<KindInfo>,
    cards: Vec<Face>,
    /// For each pack, its id and how many cards there are up to its end.
    pack_ends: Vec<(String, usize)>,
    generals: Vec<GeneralInfo>,
    skills: Vec<Skill>,
    effects: Vec<Effect>,
    /// For each effect, the first kind that has it.
    plain_kinds: Vec<CardKind>,
    marks: Vec<String>,
    piles: Vec<PileInfo>,
    options: Vec<OptionInfo>,
    /// The basic cards and instant tricks that the deck has.
    declarable: Vec<CardKind>,
    /// Every priority that some trigger has, highest first.
    priorities: Vec<i8>,
    /// The packs and mods that it was built from.
    packs: Vec<String>,
    mods: Vec<Arc<Mod>>,
    /// The mod that each id belongs to.
    owners: BTreeMap<(Noun, String), String>,
    wordings: BTreeMap<String, Wording>,
}

impl Content {
    /// The ids of the built-in packs.
    pub fn packs() -> impl Iterator<Item = &'static str> {
        pack::BUILT_IN.iter().map(|&(id, _)| id)
    }

    /// Builds the content of these built-in packs. `all` stands for every one.
    pub fn load<'a>(packs: impl IntoIterator<Item = &'a str>) -> Result<Arc<Self>, ContentError> {
        Self::with_mods(packs, &[])
    }

    /// These packs with further skills.
    #[cfg(test)]
    pub(crate) fn with_skills<'a>(packs: impl IntoIterator<Item = &'a str>, skills: Vec<Skill>) -> Arc<Self> {
        Arc::new(pack::load(packs, skills).unwrap())
    }

    /// Every pack, with each general given this many skills at random in place of their own.
    #[cfg(test)]
    pub(crate) fn with_random_skills(count: usize, chance: &mut taoyuan_game::Chance) -> Arc<Self> {
        let mut content = pack::load(["all"], Vec::new()).unwrap();
        let mut pool: Vec<SkillId> =
            content.generals.iter().flat_map(|general| general.skills.clone()).collect();
        pool.extend(["jixi", "jilve"].map(|id| content.find_skill(id).unwrap()));
        pool.sort();
        pool.dedup();
        for general in &mut content.generals {
            chance.shuffle(&mut pool);
            general.skills = pool[..count].to_vec();
        }
        Arc::new(content)
    }

    /// Every physical card.
    pub fn cards(&self) -> &[Face] {
        &self.cards
    }

    #[inline]
    pub fn card(&self, card: CardId) -> Face {
        *entry(&self.cards, card.index())
    }

    pub fn pack_of(&self, card: CardId) -> &str {
        self.pack_ends.iter().find(|(_, end)| card.index() < *end).map_or("", |(id, _)| id)
    }

    #[inline]
    pub fn kind(&self, kind: CardKind) -> &KindInfo {
        entry(&self.kinds, kind.index())
    }

    pub fn kinds(&self) -> impl Iterator<Item = CardKind> + use<> {
        (0..self.kinds.len()).map(CardKind::at)
    }

    /// The kinds that the deck has cards of.
    pub fn kinds_in_deck(&self) -> impl Iterator<Item = CardKind> {
        self.kinds().filter(|&kind| self.cards.iter().any(|face| face.kind == kind))
    }

    pub fn find_kind(&self, id: &str) -> Option<CardKind> {
        self.kinds().find(|&kind| self.kind(kind).id == id)
    }

    pub fn general(&self, general: GeneralId) -> &GeneralInfo {
        entry(&self.generals, general.index())
    }

    pub fn generals(&self) -> impl Iterator<Item = GeneralId> + use<> {
        (0..self.generals.len()).map(GeneralId::at)
    }

    pub fn find_general(&self, id: &str) -> Option<GeneralId> {
        self.generals().find(|&general| self.general(general).id == id)
    }

    #[inline]
    pub fn skill(&self, skill: SkillId) -> &SkillInfo {
        &self.rules(skill).info
    }

    pub fn skills(&self) -> impl Iterator<Item = SkillId> + use<> {
        (0..self.skills.len()).map(SkillId::at)
    }

    pub fn find_skill(&self, id: &str) -> Option<SkillId> {
        self.skills().find(|&skill| self.skill(skill).id == id)
    }

    pub fn marks(&self) -> impl Iterator<Item = MarkId> + use<> {
        (0..self.marks.len()).map(MarkId::at)
    }

    pub fn piles(&self) -> impl Iterator<Item = PileId> + use<> {
        (0..self.piles.len()).map(PileId::at)
    }

    pub fn mark_id(&self, mark: MarkId) -> &str {
        self.marks.get(mark.index()).map_or("", |id| id)
    }

    pub fn pile_id(&self, pile: PileId) -> &str {
        self.piles.get(pile.index()).map_or("", |pile| &pile.id)
    }

    pub fn option(&self, option: OptionId) -> &OptionInfo {
        entry(&self.options, option.index())
    }

    pub fn options(&self) -> impl Iterator<Item = OptionId> + use<> {
        (0..self.options.len()).map(OptionId::at)
    }

    pub(crate) fn find_option(&self, id: &str) -> Option<OptionId> {
        self.options().find(|&option| self.option(option).id == id)
    }

    pub(crate) fn declarable(&self) -> &[CardKind] {
        &self.declarable
    }

    /// The kind that has this effect and this nature, or else the plain one.
    pub(crate) fn kind_with(&self, effect: EffectId, nature: Option<Nature>) -> CardKind {
        let of_nature = |nature| {
            self.kinds().find(|&kind| (self.kind(kind).effect, self.kind(kind).nature) == (effect, nature))
        };
        nature.and_then(of_nature).unwrap_or_else(|| self.plain_kind(effect))
    }

    pub(crate) fn find_mark(&self, id: &str) -> Option<MarkId> {
        self.marks.iter().position(|each| each == id).map(MarkId::at)
    }

    pub(crate) fn find_pile(&self, id: &str) -> Option<PileId> {
        self.piles.iter().position(|pile| pile.id == id).map(PileId::at)
    }

    pub(crate) fn pile(&self, pile: PileId) -> &PileInfo {
        &self.piles[pile.index()]
    }

    #[inline]
    pub(crate) fn rules(&self, skill: SkillId) -> &Skill {
        entry(&self.skills, skill.index())
    }

    pub(crate) fn effect(&self, effect: EffectId) -> &Effect {
        &self.effects[effect.index()]
    }

    /// The kind that a skill makes when it makes "a Slash", say.
    pub(crate) fn plain_kind(&self, effect: EffectId) -> CardKind {
        self.plain_kinds[effect.index()]
    }

    pub(crate) fn priorities(&self) -> &[i8] {
        &self.priorities
    }
}

/// Ids mean something in one table only, so a table equals only itself.
impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.pack_ends.iter().map(|(id, _)| id)).finish()
    }
}
