//! The things that a pack can replace.

use std::fmt;

use taoyuan_mahjong::Tile;
use taoyuan_sanguosha::Gender;
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use crate::{Crop, Fit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    Picture,
    Sound,
    Font,
}

/// An enum whose variants each have a path, with a list of them all.
macro_rules! paths {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $path:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($variant),* }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            fn path(self) -> &'static str {
                match self { $(Self::$variant => $path),* }
            }
        }

        impl From<$name> for Key {
            fn from(which: $name) -> Self {
                Self::$name(which)
            }
        }
    };
}

paths! {
    /// A picture that belongs to the table or the menus.
    Part {
        CardBack "card_back", CardFrame "card_frame", GeneralFrame "general_frame", GeneralBack "general_back",
        Table "table", Dashboard "dashboard", Menu "menu", Banner "banner", Icon "icon",
        Wei "kingdom/wei", Shu "kingdom/shu", Wu "kingdom/wu", Qun "kingdom/qun", God "kingdom/god",
        Lord "role/lord", Loyalist "role/loyalist", Rebel "role/rebel", Renegade "role/renegade",
        UnknownRole "role/unknown",
        GreenMagatama "magatama/green", YellowMagatama "magatama/yellow", RedMagatama "magatama/red",
        EmptyMagatama "magatama/empty", TileBack "tile_back", Felt "felt",
    }
}

paths! {
    /// A picture that is shown in passing.
    Effect {
        Hit "effect/hit", Fire "effect/fire", Thunder "effect/thunder", Heal "effect/heal",
        Dying "effect/dying", Death "effect/death", Equip "effect/equip", Rays "effect/rays",
        Petal "effect/petal", Spark "effect/spark", Good "effect/good", Bad "effect/bad",
    }
}

paths! {
    /// A sound effect.
    Cue {
        Card "sound/card", Draw "sound/draw", Discard "sound/discard", Equip "sound/equip",
        Judge "sound/judge", Skill "sound/skill", Hit "sound/hit", Fire "sound/fire",
        Thunder "sound/thunder", Heal "sound/heal", Dying "sound/dying", Death "sound/death",
        Turn "sound/turn", Timer "sound/timer", Victory "sound/victory", Defeat "sound/defeat",
        Tile "sound/tile", Pung "sound/pung", Kong "sound/kong", Win "sound/win", Shuffle "sound/shuffle",
    }
}

paths! {
    Tune { Menu "music/menu", Table "music/table" }
}

/// Cards, generals and skills go by their ids. It is written as a path, such as `card/slash`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Card(String),
    General(String),
    Tile(Tile),
    Part(Part),
    Effect(Effect),
    Font,
    Cue(Cue),
    Tune(Tune),
    /// Stands for every tune.
    Music,
    /// With no gender, a voice serves both.
    CardVoice(String, Option<Gender>),
    SkillVoice(String, Option<Gender>),
    DeathVoice(String),
    /// For the generals of this gender that have no death voice of their own.
    AnyDeathVoice(Gender),
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = |gender: &Option<Gender>| gender.map(|it| format!("{}/", it.id())).unwrap_or_default();
        match self {
            Self::Card(id) => write!(f, "card/{id}"),
            Self::General(id) => write!(f, "general/{id}"),
            Self::Tile(tile) => write!(f, "tile/{tile}"),
            Self::Part(part) => f.write_str(part.path()),
            Self::Effect(effect) => f.write_str(effect.path()),
            Self::Font => f.write_str("font"),
            Self::Cue(cue) => f.write_str(cue.path()),
            Self::Tune(tune) => f.write_str(tune.path()),
            Self::Music => f.write_str("music"),
            Self::CardVoice(id, gender) => write!(f, "voice/card/{}{id}", folder(gender)),
            Self::SkillVoice(id, gender) => write!(f, "voice/skill/{}{id}", folder(gender)),
            Self::DeathVoice(id) => write!(f, "voice/death/{id}"),
            Self::AnyDeathVoice(gender) => write!(f, "voice/death/{}", gender.id()),
        }
    }
}

impl Key {
    pub fn medium(&self) -> Medium {
        match self {
            Self::Card(_) | Self::General(_) | Self::Tile(_) | Self::Part(_) | Self::Effect(_) => {
                Medium::Picture
            }
            Self::Font => Medium::Font,
            _ => Medium::Sound,
        }
    }

    /// Of the card, general or skill that it is for.
    pub(crate) fn id(&self) -> Option<&str> {
        match self {
            Self::Card(id)
            | Self::General(id)
            | Self::CardVoice(id, _)
            | Self::SkillVoice(id, _)
            | Self::DeathVoice(id) => Some(id),
            _ => None,
        }
    }

    /// The name of a file for it that lies in no folder.
    pub(crate) fn stem(&self) -> String {
        match self {
            Self::Card(id) | Self::General(id) | Self::SkillVoice(id, _) => id.clone(),
            Self::Tile(tile) => tile.to_string(),
            Self::AnyDeathVoice(gender) => gender.id().to_owned(),
            // `kingdom_wei` folds to the same as a file `wei` joined to its folder `kingdom`.
            _ => self.to_string().replace('/', "_"),
        }
    }

    /// What players call it.
    pub fn name(&self, text: &Text) -> String {
        let called =
            |group, id: &str| text.find(&format!("{group}-{id}"), &[]).unwrap_or_else(|| id.to_owned());
        match self {
            Self::Card(id) | Self::CardVoice(id, _) => called("card", id),
            Self::General(id) | Self::DeathVoice(id) => called("general", id),
            Self::SkillVoice(id, _) => called("skill", id),
            &Self::Tile(tile) => Announcer(text).tile(tile),
            Self::AnyDeathVoice(gender) => called("gender", gender.id()),
            _ => tr!(text, &format!("art-{}", self.to_string().replace('/', "-"))),
        }
    }

    /// The keys that a file of this one also answers for.
    pub(crate) fn stands_for(&self) -> Vec<Self> {
        let both = [Some(Gender::Male), Some(Gender::Female)];
        match self {
            Self::Music => Tune::ALL.iter().map(|&tune| tune.into()).collect(),
            Self::CardVoice(id, None) => both.map(|gender| Self::CardVoice(id.clone(), gender)).into(),
            Self::SkillVoice(id, None) => both.map(|gender| Self::SkillVoice(id.clone(), gender)).into(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn fit(&self) -> Fit {
        use Part::{CardBack, CardFrame, Dashboard, Felt, GeneralBack, GeneralFrame, Menu, Table, TileBack};
        match self {
            Self::Card(_) | Self::Tile(_) => Fit::ContainCutouts,
            Self::General(_)
            | Self::Part(
                CardBack | CardFrame | GeneralFrame | GeneralBack | Table | Dashboard | Menu | Felt
                | TileBack,
            ) => Fit::Cover,
            _ => Fit::Contain,
        }
    }

    pub(crate) fn usual_crop(&self) -> Crop {
        match self {
            // Faces are seldom in the lower half of a tall picture.
            Self::General(_) => Crop { y: 0.38, ..Crop::default() },
            Self::Part(Part::Dashboard) => Crop { y: 0.0, ..Crop::default() },
            _ => Crop::default(),
        }
    }
}
