//! Every name of everything that a pack can replace.

use std::collections::HashMap;
use std::sync::LazyLock;

use taoyuan_sanguosha::Gender;
use taoyuan_sanguosha::modding::{Mod, Noun};
use taoyuan_words::{Language, Text, tr};

use super::catalogue::{sharers, skill_voices};
use super::fold::{fold, forms};
use crate::{Cue, Key, Tune, built_in};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Name {
    /// As it is written.
    pub(super) spelling: String,
    pub(super) key: Key,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    Ours,
    Alias,
    /// Only noname calls it this, and noname's card pictures have no lettering.
    Noname,
}

/// By folded spelling. Voices are here without a gender.
pub(super) static NAMES: LazyLock<HashMap<String, Vec<Name>>> = LazyLock::new(|| {
    let texts = Language::ALL.map(Text::new);
    let aliases: HashMap<String, (Vec<String>, Vec<String>)> =
        ron::from_str(include_str!("../../data/aliases.ron")).unwrap_or_default();
    let mut names: HashMap<String, Vec<Name>> = HashMap::new();
    for key in keys() {
        let (path, voice) = (key.to_string(), voice_of(&key));
        let id = key.stem();
        let mut ours = vec![id.clone()];
        // The bare name is the namesake's, whose files this one falls back on.
        let is_sharer = matches!(key, Key::General(_)) && sharers().any(|(sharer, _)| sharer == id);
        let in_full = |text: &Text| tr!(text, "art-in-hegemony", name = key.name(text));
        ours.extend(texts.iter().map(|text| if is_sharer { in_full(text) } else { key.name(text) }));
        let (mut others, noname) = aliases.get(&path).cloned().unwrap_or_default();
        others.extend(tile_names(&key));
        others.extend(ours.iter().flat_map(|name| respellings(name)));
        others.extend(id.strip_prefix("shen").filter(|_| voice.is_some()).map(|rest| format!("god{rest}")));

        for (spellings, origin) in [(ours, Origin::Ours), (others, Origin::Alias), (noname, Origin::Noname)] {
            for (form, spelling) in spellings.iter().flat_map(|it| forms(it).map(move |form| (form, it))) {
                let same = names.entry(form).or_default();
                for key in voice.iter().chain([&key]) {
                    if same.iter().all(|name| name.key != *key) {
                        same.push(Name { spelling: spelling.clone(), key: key.clone(), origin });
                    }
                }
            }
        }
    }
    // `jushou` is a skill's id, and only the English name of 沮授.
    for (form, same) in &mut names {
        same.sort_by_key(|name| name.key.id() != Some(form));
    }
    names
});

/// Whether the game has a general, card or skill of this key's.
pub(crate) fn is_built_in(key: &Key) -> bool {
    let names = key.id().and_then(|id| NAMES.get(&fold(id))).into_iter().flatten();
    let is_it =
        |known: &Key| std::mem::discriminant(known) == std::mem::discriminant(key) && known.id() == key.id();
    names.map(|name| &name.key).any(is_it)
}

/// The names that mods add to those which files can have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModNames(pub(super) HashMap<String, Vec<Name>>);

impl ModNames {
    pub fn of<'a>(mods: impl IntoIterator<Item = &'a Mod>) -> Self {
        let mut names: HashMap<String, Vec<Name>> = HashMap::new();
        for (what, id, called) in mods.into_iter().flat_map(Mod::things) {
            let key = match what {
                Noun::General => Key::General(id.to_owned()),
                Noun::Card => Key::Card(id.to_owned()),
                Noun::Skill => Key::SkillVoice(id.to_owned(), None),
                _ => continue,
            };
            for (spelling, origin) in
                called.all().map(|name| (name, Origin::Alias)).chain([(id, Origin::Ours)])
            {
                let name = |key| Name { spelling: spelling.to_owned(), key, origin };
                for form in forms(spelling) {
                    names
                        .entry(form)
                        .or_default()
                        .extend(voice_of(&key).into_iter().chain([key.clone()]).map(name));
                }
            }
        }
        Self(names)
    }
}

fn keys() -> Vec<Key> {
    let mut keys = built_in::picture_keys();
    keys.extend([Key::Font, Key::Music]);
    keys.extend([Gender::Male, Gender::Female].map(Key::AnyDeathVoice));
    keys.extend(Cue::ALL.iter().map(|&cue| Key::from(cue)));
    keys.extend(Tune::ALL.iter().map(|&tune| Key::from(tune)));
    keys.extend(skill_voices().chain(sharers().map(|(id, _)| Key::General(id.to_owned()))));
    keys
}

fn voice_of(key: &Key) -> Option<Key> {
    match key {
        Key::Card(id) => Some(Key::CardVoice(id.clone(), None)),
        Key::General(id) => Some(Key::DeathVoice(id.clone())),
        _ => None,
    }
}

/// A suit tile is also called by its digit, and dots and bamboo by their other names.
fn tile_names(key: &Key) -> Vec<String> {
    let Key::Tile(tile) = key else { return Vec::new() };
    let suits = tile.suit().map_or("", |suit| ["万萬", "筒饼餅", "条條索"][suit as usize]);
    let numeral = "一二三四五六七八九".chars().nth(usize::from(tile.rank()) - 1).unwrap_or_default();
    suits.chars().flat_map(|suit| [format!("{}{suit}", tile.rank()), format!("{numeral}{suit}")]).collect()
}

/// How people type an English name that has a ü, an ampersand or a British spelling.
fn respellings(name: &str) -> impl Iterator<Item = String> {
    let changes = [("ü", "u"), ("&", "and"), ("Armour", "Armor")];
    changes.into_iter().filter(|(from, _)| name.contains(from)).map(|(from, to)| name.replace(from, to))
}
