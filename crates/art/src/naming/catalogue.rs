//! The game's own generals and skills, as keys.

use std::sync::{Arc, LazyLock};

use taoyuan_sanguosha::{Content, GeneralInfo, HEGEMONY};

use crate::Key;

static CONTENT: LazyLock<Option<Arc<Content>>> = LazyLock::new(|| Content::load(Content::every_pack()).ok());

fn generals() -> impl Iterator<Item = &'static GeneralInfo> {
    CONTENT.iter().flat_map(|content| content.generals().map(|general| content.general(general)))
}

fn skills() -> impl Iterator<Item = &'static str> {
    CONTENT.iter().flat_map(|content| content.skills().map(|skill| content.skill(skill).id.as_str()))
}

pub(super) fn skill_voices() -> impl Iterator<Item = Key> {
    skills().map(|id| Key::SkillVoice(id.to_owned(), None))
}

/// Generals of Kingdom Wars who have no portrait of their own, each with the namesake whose they share.
pub(super) fn sharers() -> impl Iterator<Item = (&'static str, &'static str)> {
    generals().filter(|it| it.pack == HEGEMONY && it.person != it.id).map(|it| (&*it.id, &*it.person))
}

/// Keys that fall back on another's files, each with that other.
pub(crate) fn borrowings() -> Vec<(Key, Key)> {
    let mut all = Vec::new();
    for (id, person) in sharers() {
        all.extend([Key::General, Key::DeathVoice].map(|key| (key(id.to_owned()), key(person.to_owned()))));
    }
    for (id, plain) in skills().filter_map(|id| Some((id, id.strip_prefix("gz")?))) {
        let (own, plain) = (Key::SkillVoice(id.to_owned(), None), Key::SkillVoice(plain.to_owned(), None));
        all.extend(own.stands_for().into_iter().zip(plain.stands_for()).chain([(own, plain)]));
    }
    all
}

/// A general's place in the catalogue, where the best known come first: 关与 is a slip for 关羽, not for 关平.
pub(super) fn seniority(key: &Key) -> Option<usize> {
    let (Key::General(id) | Key::DeathVoice(id)) = key else { return None };
    generals().position(|known| known.id == *id)
}
