//! A catalogue, with the code behind its cards and skills.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::{Effect, Modifier, OnDeath, Skill, Trigger, When};
use crate::catalogue::{Catalogue, HEGEMONY, PACKS, entry, plain_id};
use crate::mods::Mod;
use crate::state::{Sorts, Timing, Timings};
use crate::terms::{
    BUILT_IN_EFFECTS, CardKind, Cause, Consent, EffectId, GeneralId, MarkId, Names, Noun, OptionId, PileId,
    SkillId, Wording, lending,
};

/// Everything that a game can contain, built at run time from packs and mods.
#[derive(Default)]
pub struct Content {
    pub(crate) catalogue: Catalogue,
    /// Of each of the catalogue's skills.
    pub(crate) rules: Vec<Skill>,
    pub(crate) effects: Vec<Effect>,
    /// Every priority that some trigger has, highest first.
    pub(crate) priorities: Vec<i8>,
    /// The timings at which some trigger has a priority other than 0.
    pub(crate) ranked: Timings,
    pub(crate) mods: Vec<Arc<Mod>>,
}

impl Deref for Content {
    type Target = Catalogue;

    #[inline]
    fn deref(&self) -> &Catalogue {
        &self.catalogue
    }
}

impl Content {
    /// The ids of the built-in packs that a table can switch on.
    pub fn packs() -> impl Iterator<Item = &'static str> {
        Self::every_pack().filter(|&id| id != HEGEMONY)
    }

    /// The same, with any that a mode brings.
    pub fn every_pack() -> impl Iterator<Item = &'static str> {
        PACKS.iter().map(|&(id, _)| id)
    }

    /// Whether its owner is asked before it is invoked, and may be asked again and again.
    pub fn is_optional(&self, skill: SkillId) -> bool {
        !self.skill(skill).limited
            && self.rules(skill).triggers.iter().any(|it| it.consent == Consent::Optional)
    }

    /// Whether a hidden general's player is asked about it in secret, and so may arm it (预亮).
    pub fn can_be_armed(&self, skill: SkillId) -> bool {
        // The dead hide nothing.
        let is_posthumous = |it: &Trigger| it.timing == OnDeath::Died.timing() && !it.for_anyone;
        !self.rules(skill).triggers.iter().all(is_posthumous)
    }

    /// Whether it is armed from the start even in company, since it is its owner's last chance.
    pub fn starts_armed(&self, skill: SkillId) -> bool {
        let last_chances = [OnDeath::Brink.timing(), OnDeath::Rescue.timing()];
        self.rules(skill).triggers.iter().any(|it| last_chances.contains(&it.timing) && !it.for_anyone)
    }

    /// Whether it switches its holder's other skills off.
    pub fn silences(&self, skill: SkillId) -> bool {
        self.rules(skill).modifies.includes(Sorts::SILENCED)
    }

    /// Whether it keeps somebody from using, playing or aiming some cards.
    pub fn bans(&self, skill: SkillId) -> bool {
        let bans =
            |it: &Modifier| matches!(it, Modifier::Bans(_) | Modifier::Forbids(_) | Modifier::Restrains(_));
        self.rules(skill).modifiers.iter().any(bans)
    }

    /// The lasting effect that adds up in this mark.
    pub fn effect_counted_in(&self, mark: MarkId) -> Option<SkillId> {
        self.skills().find(|&effect| self.counter_of(effect) == Some(mark))
    }

    #[inline]
    pub(crate) fn rules(&self, skill: SkillId) -> &Skill {
        entry(&self.rules, skill.index())
    }

    /// What a general brings to a pair, which has no lord skills.
    pub fn skills_in_pair(&self, general: GeneralId) -> impl Iterator<Item = SkillId> {
        let printed = self.general(general).skills.iter().copied().filter(|&skill| !self.skill(skill).lord);
        let companions = |skill| self.rules(skill).companions.iter().filter_map(|id| self.find_skill(id));
        printed.flat_map(move |skill| std::iter::once(skill).chain(companions(skill)))
    }

    /// The mark in which a lasting effect adds up.
    pub(crate) fn counter_of(&self, effect: SkillId) -> Option<MarkId> {
        let (rules, id) = (self.rules(effect), plain_id(&self.skill(effect).id));
        rules
            .adds_up
            .then(|| self.find_mark(if rules.scripted { id } else { self.built_in_id(Noun::Mark, id) }))?
    }

    #[inline]
    pub(crate) fn effect(&self, effect: EffectId) -> &Effect {
        &self.effects[effect.index()]
    }

    /// Those of the triggers at this timing, and perhaps some more, highest first.
    pub(crate) fn priorities(&self, timing: Timing) -> &[i8] {
        if self.ranked.contains(timing) { &self.priorities } else { &[0] }
    }

    /// Every edition of every mod, in the order in which they came.
    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    /// The ids of what mods call by this name, in any language.
    pub fn ids_named(&self, name: &str) -> impl Iterator<Item = &str> {
        let things = self.mods.iter().flat_map(|edition| edition.things());
        things
            .filter(move |(.., names)| names.all().any(|it| it.eq_ignore_ascii_case(name)))
            .map(|(_, id, _)| id)
    }

    /// The title (称号) that a mod gives its general.
    pub fn title(&self, general: GeneralId) -> Option<&Wording> {
        let info = self.general(general);
        self.mods.iter().rfind(|edition| edition.id() == info.pack)?.title(&info.id)
    }

    pub(crate) fn is_scripted(&self, cause: Cause) -> bool {
        match cause {
            Cause::Skill(skill) => self.rules(skill).scripted,
            Cause::Card(kind) => self.kind(kind).effect.index() >= BUILT_IN_EFFECTS,
        }
    }

    /// Does `work`, in which events and views can be written to a text format and read from one.
    pub fn by_name<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        lending(self.clone(), work)
    }
}

impl Names for Content {
    fn name(&self, what: Noun, index: usize) -> &str {
        match what {
            Noun::Card => &self.kind(CardKind::at(index)).id,
            Noun::General => &self.general(GeneralId::at(index)).id,
            Noun::Skill => &self.skill(SkillId::at(index)).id,
            Noun::Mark => self.mark_id(MarkId::at(index)),
            Noun::Pile => self.pile_id(PileId::at(index)),
            Noun::Option => &self.option(OptionId::at(index)).id,
            _ => "",
        }
    }

    fn find(&self, what: Noun, name: &str) -> Option<usize> {
        match what {
            Noun::Card => self.find_kind(name).map(CardKind::index),
            Noun::General => self.find_general(name).map(GeneralId::index),
            Noun::Skill => self.find_skill(name).map(SkillId::index),
            Noun::Mark => self.find_mark(name).map(MarkId::index),
            Noun::Pile => self.find_pile(name).map(PileId::index),
            Noun::Option => self.find_option(name).map(OptionId::index),
            _ => None,
        }
    }
}

/// Ids mean something in one content only, so a content equals only itself.
impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Content {}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.pack_ends.iter().map(|(id, _)| id)).finish()
    }
}
