//! Works out from a file's path what it is meant to replace.

mod catalogue;
mod fold;
mod foreign;
mod index;
mod place;
mod slips;
mod versions;

pub(crate) use catalogue::borrowings;
pub(crate) use fold::fold;
pub(crate) use foreign::Layout;
pub use index::ModNames;
use index::{NAMES, Name};
pub(crate) use index::{Origin, is_built_in};
use place::{Place, Suitability, gender_of};
pub(crate) use versions::are_versions;

use taoyuan_words::half_width;

use crate::{Key, Medium, media};

const EDITIONS: [&str; 4] = ["nos_", "old_", "re_", "sp_"];
/// What comes between a name and a skin's label, a copy's number or a voice's gender.
const SEPARATORS: [char; 8] = ['-', '_', ' ', '(', '[', '.', '·', '【'];

/// How a file's stem gives the name, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Exact,
    /// With a number or a label, or in a folder of that name.
    Variant,
    OtherEdition,
    /// It is of another version of the general, and serves if this one has no picture of its own.
    OtherVersion,
}

/// Of several files for one key, the least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(Closeness, Suitability, Origin, usize);

#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    pub(crate) key: Key,
    pub(crate) rank: Rank,
    pub(crate) origin: Origin,
}

pub(crate) struct FileName {
    place: Place,
    /// Half width and lower case.
    stem: String,
    /// What its extension says that it is.
    pub(crate) intended: Option<Medium>,
    /// It came with another program.
    pub(crate) is_foreign: bool,
}

impl FileName {
    pub(crate) fn parse(path: &str) -> Self {
        let mut parts: Vec<&str> = path.split('/').collect();
        let name = half_width(parts.pop().unwrap_or_default()).to_lowercase();
        let (mut stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        // Windows hides extensions, so people type one and get two.
        while let Some((rest, _)) = stem.rsplit_once('.').filter(|(_, end)| media::intended(end).is_some()) {
            stem = rest;
        }
        let place = Place(parts.into_iter().map(fold).collect());
        let intended = media::intended(extension.trim());
        Self { place, stem: stem.trim().to_owned(), intended, is_foreign: false }
    }

    pub(crate) fn within(self, layout: Layout) -> Self {
        Self { is_foreign: layout.owns(&self), ..self }
    }

    fn known(&self) -> Option<Key> {
        foreign::known(&self.place, &fold(&self.stem)).filter(|_| self.is_foreign)
    }

    /// What it could be for, in any medium, the likeliest first.
    pub(crate) fn meanings(&self, mods: &ModNames) -> Vec<Meaning> {
        if let Some(key) = self.known() {
            let rank = Rank(Closeness::Variant, Suitability::Proper, Origin::Alias, self.place.0.len());
            return vec![Meaning { key, rank, origin: Origin::Alias }];
        }
        let mut meanings = Vec::new();
        let mut gender = self.place.gender();
        let mut look_up = |spelling: &str, closeness, allowed: fn(&Key) -> bool| {
            let folded = fold(spelling);
            let names = [&mods.0, &*NAMES].into_iter().filter_map(|names| names.get(&folded)).flatten();
            for Name { key, origin, .. } in names.filter(|name| allowed(&name.key)) {
                let is_admitted = !self.is_foreign || foreign::admits(&self.place, key);
                if let Some(suitability) = self.place.suits(key).filter(|_| is_admitted) {
                    let rank = Rank(closeness, suitability, *origin, self.place.0.len());
                    meanings.push(Meaning { key: key.clone(), rank, origin: *origin });
                }
            }
        };
        let any: fn(&Key) -> bool = |_| true;
        let general: fn(&Key) -> bool = |key| matches!(key, Key::General(_));

        let unnumbered = self.stem.trim_end_matches(|c: char| !c.is_alphabetic());
        for (stem, closeness) in [(&*self.stem, Closeness::Exact), (unnumbered, Closeness::Variant)] {
            look_up(stem, closeness, any);
            if !stem.is_empty() {
                look_up(&format!("{}{stem}", self.place.parent()), closeness, |key| {
                    matches!(key, Key::Part(_) | Key::Effect(_) | Key::Cue(_) | Key::Tune(_))
                });
            }
            if let Some(rest) = EDITIONS.iter().find_map(|edition| stem.strip_prefix(edition)) {
                look_up(rest, Closeness::OtherEdition, |key| {
                    matches!(key, Key::General(_) | Key::DeathVoice(_) | Key::SkillVoice(..))
                });
            }
        }
        // The longest name wins, so that "God Guan Yu - red" is not a skin of someone called "God".
        for (at, _) in unnumbered.rmatch_indices(SEPARATORS) {
            let (name, label) = unnumbered.split_at(at);
            look_up(name, Closeness::Variant, general);
            if let Some(named) = gender_of(&fold(label)) {
                gender = Some(named);
                look_up(name, Closeness::Exact, |key| {
                    matches!(key, Key::CardVoice(..) | Key::SkillVoice(..))
                });
            }
        }
        if unnumbered.is_empty() || self.place.holds_generals() {
            look_up(self.place.parent(), Closeness::Variant, general);
        }
        if self.place.holds_music() {
            look_up("music", Closeness::OtherEdition, any);
        }

        meanings.extend(self.borrowed_voices(unnumbered, mods));

        let meant = self.place.program().and_then(|program| versions::meant_by(program, &fold(unnumbered)));
        if let Some(key) = meant {
            let mut own = Vec::new();
            for meaning in meanings.iter_mut().filter(|it| are_versions(&it.key, &key)) {
                own.push(Meaning { key: key.clone(), ..*meaning });
                meaning.rank.0 = Closeness::OtherVersion;
            }
            meanings.extend(own);
        }
        for meaning in &mut meanings {
            if let Key::CardVoice(_, voice) | Key::SkillVoice(_, voice) = &mut meaning.key {
                *voice = gender;
            }
        }
        meanings.sort_by_key(|meaning| meaning.rank);
        meanings
    }

    /// The name of a mod's general, and then that of a built-in skill.
    fn borrowed_voices(&self, stem: &str, mods: &ModNames) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for (first, second) in stem.rmatch_indices(SEPARATORS).map(|(at, _)| stem.split_at(at)) {
            for owner in mods.0.get(&fold(first)).into_iter().flatten() {
                let Key::General(general) = &owner.key else { continue };
                for &Name { ref key, origin, .. } in NAMES.get(&fold(second)).into_iter().flatten() {
                    let Key::SkillVoice(skill, _) = key else { continue };
                    let key = Key::BorrowedVoice { general: general.clone(), skill: skill.clone() };
                    if let Some(suitability) = self.place.suits(&key).filter(|_| !self.is_foreign) {
                        let rank = Rank(Closeness::Variant, suitability, origin, self.place.0.len());
                        meanings.push(Meaning { key, rank, origin });
                    }
                }
            }
        }
        meanings
    }

    /// Other programs' cards are whole faces, and their seals have their word on them.
    pub(crate) fn is_finished(&self, key: &Key) -> bool {
        match key {
            Key::Card(_) => self.place.holds_whole_cards(),
            _ => key.is_seal() && self.known().is_some(),
        }
    }

    /// A name that the game knows, for a file that matched nothing.
    pub(crate) fn suggestion(&self) -> Option<String> {
        match self.intended? {
            Medium::Font => Some(Key::Font.to_string()),
            _ if self.place.holds_small_pictures() => None,
            medium => {
                let folded = fold(self.stem.trim_end_matches(|c: char| !c.is_alphabetic()));
                let name = slips::nearest(&folded, medium)?;
                // Its name is right, and its folder holds something else.
                (fold(&name.spelling) != folded).then(|| name.spelling.clone())
            }
        }
    }
}
