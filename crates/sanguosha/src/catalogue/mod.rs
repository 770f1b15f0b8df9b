//! The names and printed facts of everything that a game can contain. It holds no rules.

pub(crate) mod chinese;
mod namesakes;
mod pairs;
mod persons;
mod spelling;

use std::collections::BTreeMap;

pub use namesakes::{plain_id, qualified_id};

use crate::terms::{
    CardId, CardKind, Category, Cause, EffectId, Face, Gender, GeneralId, Kingdom, MarkId, Nature, Noun,
    OptionId, PileId, Purpose, SkillId, Test, Wording,
};

/// The built-in packs: each one's id and data.
pub(crate) const PACKS: &[(&str, &str)] = &[
    ("standard", include_str!("../../data/standard.ron")),
    ("maneuvering", include_str!("../../data/maneuvering.ron")),
    ("wind", include_str!("../../data/wind.ron")),
    ("fire", include_str!("../../data/fire.ron")),
    ("forest", include_str!("../../data/forest.ron")),
    ("mountain", include_str!("../../data/mountain.ron")),
    ("god", include_str!("../../data/god.ron")),
    ("breakthrough", include_str!("../../data/breakthrough.ron")),
    ("fame2011", include_str!("../../data/fame2011.ron")),
    ("fame2012", include_str!("../../data/fame2012.ron")),
    ("fame2013", include_str!("../../data/fame2013.ron")),
    ("fame2014", include_str!("../../data/fame2014.ron")),
    ("fame2015", include_str!("../../data/fame2015.ron")),
    ("sp", include_str!("../../data/sp.ron")),
    (HEGEMONY, include_str!("../../data/hegemony.ron")),
];

/// The pack of Kingdom Wars. That mode brings it, and no other uses it.
pub const HEGEMONY: &str = "hegemony";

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

/// The packs of the first release, with which [`PACKS`] begins.
pub(crate) const CLASSIC: [&str; 7] =
    ["standard", "maneuvering", "wind", "fire", "forest", "mountain", "god"];

#[derive(Clone, Debug)]
pub struct GeneralInfo {
    pub id: String,
    pub pack: String,
    /// The id of the general of whom it is a version, which is usually its own.
    pub person: String,
    pub kingdom: Kingdom,
    pub gender: Gender,
    /// In a pair, it counts half points.
    pub hp: i16,
    pub skills: Vec<SkillId>,
    /// Whether the lord is always offered this general, even with no lord skill.
    pub leads: bool,
    /// 珠联璧合: the ids of those with whom it makes a special pair.
    pub companions: Vec<String>,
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
    pub purpose: Purpose,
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
pub(crate) fn entry<T>(entries: &[T], index: usize) -> &T {
    #[cold]
    #[inline(never)]
    fn first<T>(entries: &[T]) -> &T {
        &entries[0]
    }
    entries.get(index).unwrap_or_else(|| first(entries))
}

/// Cards, generals and skills. It knows every built-in kind of card and skill, since a skill can make a
/// card that its deck lacks. The ids that it hands out are valid for it alone.
#[derive(Default)]
pub struct Catalogue {
    pub(crate) kinds: Vec<KindInfo>,
    pub(crate) cards: Vec<Face>,
    /// Each of `cards`, with its effect.
    pub(crate) prints: Vec<(Face, EffectId)>,
    /// For each pack, its id and how many cards there are up to its end.
    pub(crate) pack_ends: Vec<(String, usize)>,
    pub(crate) generals: Vec<GeneralInfo>,
    /// How many of the cards and of the generals are not a mod's. Those come first.
    pub(crate) built_in: (usize, usize),
    /// For each general, the first that is the same person.
    pub(crate) first_versions: Vec<GeneralId>,
    /// The person of each built-in general, even of a pack that is off.
    pub(crate) built_in_persons: BTreeMap<String, String>,
    pub(crate) skills: Vec<SkillInfo>,
    /// The kinds and skills that came with Kingdom Wars. Elsewhere their names mean what they did before it.
    pub(crate) hegemony_kinds: Vec<CardKind>,
    pub(crate) hegemony_skills: Vec<SkillId>,
    /// For each effect, the first kind that has it.
    pub(crate) plain_kinds: Vec<CardKind>,
    pub(crate) marks: Vec<String>,
    pub(crate) piles: Vec<PileInfo>,
    pub(crate) options: Vec<OptionInfo>,
    /// The basic cards and instant tricks that the deck has.
    pub(crate) declarable: Vec<CardKind>,
    /// The packs and mods that it was built from.
    pub(crate) packs: Vec<String>,
    /// The mod that each id belongs to.
    pub(crate) owners: BTreeMap<(Noun, String), String>,
    /// The built-in things whose plain ids mods have taken.
    pub(crate) set_aside: Vec<(Noun, String)>,
    pub(crate) wordings: BTreeMap<String, Wording>,
}

impl Catalogue {
    /// Whether it has cards and generals, as that of any real game does.
    pub fn is_whole(&self) -> bool {
        !self.cards.is_empty() && !self.generals.is_empty()
    }

    /// What a mod has to say under a key such as `skill-ID` or `skill-ID.text`.
    pub fn wording(&self, key: &str) -> Option<&Wording> {
        self.wordings.get(key)
    }

    pub(crate) fn mod_of(&self, cause: Cause) -> Option<&str> {
        let what = if let Cause::Skill(_) = cause { Noun::Skill } else { Noun::Card };
        self.owners.get(&(what, self.cause_id(cause).to_owned())).map(String::as_str)
    }

    pub(crate) fn ids_of(&self, what: Noun) -> Vec<&str> {
        match what {
            Noun::General => self.generals.iter().map(|it| &*it.id).collect(),
            Noun::Skill => self.skills.iter().map(|it| &*it.id).collect(),
            Noun::Card => self.kinds.iter().map(|it| &*it.id).collect(),
            Noun::Mark => self.marks.iter().map(|it| &**it).collect(),
            Noun::Pile => self.piles.iter().map(|it| &*it.id).collect(),
            Noun::Option => self.options.iter().map(|it| &*it.id).collect(),
            _ => Vec::new(),
        }
    }

    /// Every physical card.
    #[inline]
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

    /// `None` for a mod's card.
    pub(crate) fn built_in_pack_of(&self, card: CardId) -> Option<&str> {
        (card.index() < self.built_in.0).then(|| self.pack_of(card))
    }

    /// `None` for a mod's general.
    pub(crate) fn built_in_pack_with(&self, general: GeneralId) -> Option<&str> {
        (general.index() < self.built_in.1).then(|| plain_id(&self.general(general).pack))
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
        entry(&self.skills, skill.index())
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

    /// The kind that a skill makes when it makes "a Slash", say.
    pub(crate) fn plain_kind(&self, effect: EffectId) -> CardKind {
        self.plain_kinds[effect.index()]
    }
}
