//! Other programs' folders. They are full of icons and jingles with everyday names, such as `menu.png`, so only the
//! places that are known count.

use super::FileName;
use super::place::Place;
use crate::{Cue, Key, Part, Tune};

/// Folded names of the folders that tell of another program, inside its `image` and its `audio`.
const LANDMARKS: [(&str, &[&str]); 2] = [
    ("image", &["card", "bigcard", "generals", "character", "fullskin", "modmaker"]),
    ("audio", &["card", "skill", "death", "die", "system"]),
];

const fn part(part: Part) -> Key {
    Key::Part(part)
}

const fn cue(cue: Cue) -> Key {
    Key::Cue(cue)
}

const ROLES: &[(&str, Key)] = &[
    ("lord", part(Part::Lord)),
    ("loyalist", part(Part::Loyalist)),
    ("rebel", part(Part::Rebel)),
    ("renegade", part(Part::Renegade)),
    ("unknown", part(Part::UnknownRole)),
    ("wei", part(Part::WeiRole)),
    ("shu", part(Part::ShuRole)),
    ("wu", part(Part::WuRole)),
    ("qun", part(Part::QunRole)),
    ("wild", part(Part::Careerist)),
];

/// Folders, each with the folded stems in it that we have a use for.
const PLACES: &[(&str, &[(&str, Key)])] = &[
    ("image", &[("gamebg", part(Part::Table)), ("background", part(Part::Menu))]),
    ("image/card", &[("cardback", part(Part::CardBack))]),
    ("image/system", &[("cardback", part(Part::CardBack))]),
    (
        "image/card/general",
        &[
            ("cardback", part(Part::GeneralBack)),
            ("wei", part(Part::Wei)),
            ("shu", part(Part::Shu)),
            ("wu", part(Part::Wu)),
            ("qun", part(Part::Qun)),
            ("god", part(Part::God)),
        ],
    ),
    ("image/role", ROLES),
    ("image/photo/role", ROLES),
    (
        "image/photo/magatama",
        &[
            ("0", part(Part::EmptyMagatama)),
            ("1", part(Part::RedMagatama)),
            ("2", part(Part::YellowMagatama)),
            ("3", part(Part::GreenMagatama)),
        ],
    ),
    // FreeKill's `draw` is for a drawn game, and its `wine` is thrown.
    (
        "audio/system",
        &[
            ("bgm", Key::Music),
            ("background", Key::Tune(Tune::Table)),
            ("win", cue(Cue::Victory)),
            ("lose", cue(Cue::Defeat)),
            ("normaldamage", cue(Cue::Hit)),
            ("injure", cue(Cue::Hit)),
            ("firedamage", cue(Cue::Fire)),
            ("thunderdamage", cue(Cue::Thunder)),
            ("chain", cue(Cue::IronChain)),
            ("flower", cue(Cue::FlowerLanded)),
            ("egg", cue(Cue::EggLanded)),
            ("shoe", cue(Cue::ShoeLanded)),
        ],
    ),
    (
        "audio/card/common",
        &[("weapon", cue(Cue::Equip)), ("armor", cue(Cue::Equip)), ("horse", cue(Cue::Equip))],
    ),
    // Beside the folders of men's and women's voices lie the sounds of equipment at work.
    (
        "audio/card",
        &[
            ("crossbow", cue(Cue::Crossbow)),
            ("qinggangsword", cue(Cue::QinggangSword)),
            ("doubleswords", cue(Cue::DoubleSwords)),
            ("icesword", cue(Cue::IceSword)),
            ("blade", cue(Cue::GreenDragonBlade)),
            ("spear", cue(Cue::SerpentSpear)),
            ("axe", cue(Cue::StoneAxe)),
            ("halberd", cue(Cue::Halberd)),
            ("kylinbow", cue(Cue::KirinBow)),
            ("gudingblade", cue(Cue::GudingBlade)),
            ("fan", cue(Cue::VermilionFan)),
            ("eightdiagram", cue(Cue::EightTrigrams)),
            ("niohshield", cue(Cue::RenwangShield)),
            ("vine", cue(Cue::VineArmor)),
            ("silverlion", cue(Cue::SilverLion)),
        ],
    ),
];

/// How many folders deep in a pack another program's own folder is, if it holds one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Layout(Option<usize>);

impl Layout {
    pub(crate) fn of<'a>(names: impl IntoIterator<Item = &'a FileName>) -> Self {
        Self(names.into_iter().filter_map(depth_of_program).min())
    }

    /// What lies beside the program's folders, or has a Chinese name, has been put there by a player.
    pub(super) fn owns(self, name: &FileName) -> bool {
        name.stem.is_ascii() && self.0.is_some_and(|depth| name.place.0.len() > depth)
    }
}

fn depth_of_program(FileName { place, stem, .. }: &FileName) -> Option<usize> {
    let is_landmark = LANDMARKS.iter().any(|(outer, inner)| place.has_pair(outer, inner))
        || place.holds_small_pictures()
        || place.parent() == "image" && stem == "gamebg";
    let is_top = |folder: &String| ["packages", "image", "audio"].contains(&folder.as_str());
    place.0.iter().position(is_top).filter(|_| is_landmark && stem.is_ascii())
}

/// What the file of this folded stem is for, where its name alone would not say. Sounds may be numbered.
pub(super) fn known(place: &Place, stem: &str) -> Option<Key> {
    let (folders, stems) = PLACES.iter().find(|(folders, _)| place.ends_with(folders))?;
    let stem = if folders.starts_with("audio") { stem.trim_end_matches(char::is_numeric) } else { stem };
    stems.iter().find(|(known, _)| *known == stem).map(|(_, key)| key.clone())
}

/// Whether a program's file here may go by its name to this key.
pub(super) fn admits(place: &Place, key: &Key) -> bool {
    if place.has(&["image", "audio"]) {
        place.is_kept_for(key)
    } else {
        !matches!(key, Key::Part(_)) || place.is_home_of(key)
    }
}
