//! What a file's folders say about it. Other programs' art folders use one stem for several things.

use serde::Deserialize;
use taoyuan_sanguosha::Gender;

use crate::{Key, Part};

/// Folded names of folders, by what they hold.
const CARDS: &[&str] = &["card", "cards", "卡牌", "游戏牌"];
const GENERALS: &[&str] = &["general", "generals", "character", "skin", "skins", "fullskin", "武将", "皮肤"];
const SKILLS: &[&str] = &["skill", "skills", "技能"];
const DEATHS: &[&str] = &["death", "die", "阵亡", "死亡"];
const MUSIC: &[&str] = &["music", "bgm", "音乐", "背景音乐"];

/// A folder and one inside it, in which other programs keep icons and animations under the names of cards and generals.
const SMALL_PICTURES: &[(&str, &[&str])] = &[
    ("generals", &["avatar", "small", "tiny", "big", "dual"]),
    ("card", &["equipicon", "delayedtrick", "suit", "number"]),
    ("fullskin", &["smallequips"]),
    (
        "image",
        &[
            "equips",
            "smallequips",
            "icon",
            "anim",
            "animate",
            "emotion",
            "mark",
            "kingdom",
            "role",
            "photo",
            "button",
            "state",
            "system",
            "pixmap",
            "compact",
        ],
    ),
];

/// How well a file's folders suit a key, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Suitability {
    Proper,
    Neutral,
    /// QSanguosha's whole general cards, for when it has no full portrait.
    LastResort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(super) enum Program {
    FreeKill,
    QSanguosha,
}

/// Folded, from the outermost.
pub(super) struct Place(pub(super) Vec<String>);

impl Place {
    pub(super) fn has(&self, names: &[&str]) -> bool {
        self.0.iter().any(|folder| names.contains(&folder.as_str()))
    }

    pub(super) fn has_pair(&self, outer: &str, inner: &[&str]) -> bool {
        self.0.windows(2).any(|pair| pair[0] == outer && inner.contains(&pair[1].as_str()))
    }

    /// `folders` has `/` between its parts.
    pub(super) fn ends_with(&self, folders: &str) -> bool {
        let mut own = self.0.iter().rev();
        folders.rsplit('/').all(|folder| own.next().is_some_and(|it| it == folder))
    }

    pub(super) fn parent(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    /// The folder of other programs' card pictures, which are whole faces.
    pub(super) fn holds_whole_cards(&self) -> bool {
        self.has_pair("image", &["card", "bigcard"])
    }

    pub(super) fn holds_generals(&self) -> bool {
        self.has(GENERALS)
    }

    /// Whose folder of portraits it is, if it can be told.
    pub(super) fn program(&self) -> Option<Program> {
        if self.has_pair("fullskin", &["generals"]) || self.has_pair("generals", &["card"]) {
            Some(Program::QSanguosha)
        } else {
            self.has_pair("image", &["generals"]).then_some(Program::FreeKill)
        }
    }

    pub(super) fn holds_music(&self) -> bool {
        MUSIC.contains(&self.parent())
    }

    pub(super) fn holds_small_pictures(&self) -> bool {
        SMALL_PICTURES.iter().any(|(outer, inner)| self.has_pair(outer, inner))
    }

    pub(super) fn gender(&self) -> Option<Gender> {
        self.0.iter().rev().find_map(|folder| gender_of(folder))
    }

    /// Whether a file here spells the key's own path, as `effect/slash` does, and so is not for the card.
    pub(super) fn is_home_of(&self, key: &Key) -> bool {
        let is_for_cards = self.has(&["image", "audio", "voice"]) || self.gender().is_some();
        !is_for_cards && key.to_string().split_once('/').is_some_and(|(folder, _)| folder == self.parent())
    }

    /// Whether other programs keep this kind of thing here.
    pub(super) fn is_kept_for(&self, key: &Key) -> bool {
        match key {
            Key::Card(_) => self.holds_whole_cards(),
            Key::General(_) => self.has_pair("image", GENERALS),
            Key::CardVoice(..) => self.has_pair("audio", CARDS),
            Key::SkillVoice(..) | Key::BorrowedVoice { .. } => self.has_pair("audio", SKILLS),
            Key::DeathVoice(_) | Key::AnyDeathVoice(_) => self.has_pair("audio", DEATHS),
            Key::Tune(_) | Key::Music => self.holds_music(),
            Key::Tile(_) | Key::Part(_) | Key::Effect(_) | Key::Cue(_) | Key::Font => false,
        }
    }

    /// `None` if a file here cannot be for this key.
    pub(super) fn suits(&self, key: &Key) -> Option<Suitability> {
        let foreign_generals = self.has_pair("image", GENERALS);
        let foreign_voices = [CARDS, SKILLS, DEATHS].into_iter().find(|names| self.has_pair("audio", names));
        let proper_if = |holds| Some(if holds { Suitability::Proper } else { Suitability::Neutral });
        let voice =
            |names| proper_if(self.has(names)).filter(|_| foreign_voices.is_none_or(|it| it == names));
        match key {
            Key::Part(_) | Key::Effect(_) | Key::Cue(_) if self.is_home_of(key) => proper_if(true),
            Key::CardVoice(..) => voice(CARDS),
            Key::SkillVoice(..) | Key::BorrowedVoice { .. } => voice(SKILLS),
            Key::DeathVoice(_) => voice(DEATHS),
            Key::AnyDeathVoice(_) => self.has(DEATHS).then_some(Suitability::Proper),
            Key::Cue(_) | Key::Tune(_) | Key::Music => voice(&[]),
            Key::Font => Some(Suitability::Neutral),
            Key::Part(Part::CardBack) if matches!(self.parent(), "system" | "card") => proper_if(true),
            _ if self.holds_small_pictures() => None,
            Key::Card(_) if !foreign_generals => proper_if(self.has(CARDS)),
            Key::General(_) if self.has_pair("generals", &["card"]) => Some(Suitability::LastResort),
            Key::General(_) if !self.holds_whole_cards() => proper_if(self.holds_generals()),
            _ if foreign_generals || self.holds_whole_cards() => None,
            _ => Some(Suitability::Neutral),
        }
    }
}

pub(super) fn gender_of(folded: &str) -> Option<Gender> {
    match folded {
        "male" | "男" | "男声" => Some(Gender::Male),
        "female" | "女" | "女声" => Some(Gender::Female),
        _ => None,
    }
}
