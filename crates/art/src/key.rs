//! The things that a pack can replace.

use std::fmt;

use taoyuan_mahjong::Tile;
use taoyuan_sanguosha::{Gender, Kingdom, Role, Seal};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use crate::{Crop, Fit, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    Picture,
    Sound,
    Font,
}

/// An enum whose variants each have a path, with a list of them all.
macro_rules! paths {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $path:expr),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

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

/// As `paths!`, with a further variant in `$folder` for each card that has an effect and a sound of its own.
macro_rules! paths_with_cards {
    ($(#[$doc:meta])* $name:ident in $folder:literal $others:tt) => {
        paths_with_cards! { $(#[$doc])* $name in $folder $others and
            Slash "slash", FireSlash "fire_slash", ThunderSlash "thunder_slash", Jink "jink", Peach "peach",
            Wine "wine", Duel "duel", Nullify "nullify", BarbarianInvasion "barbarian_invasion",
            ArrowBarrage "arrow_barrage", PeachGarden "peach_garden", Harvest "harvest",
            IronChain "iron_chain", Lightning "lightning", Crossbow "crossbow",
            QinggangSword "qinggang_sword", DoubleSwords "double_swords", IceSword "ice_sword",
            GreenDragonBlade "green_dragon_blade", SerpentSpear "serpent_spear", StoneAxe "stone_axe",
            Halberd "halberd", KirinBow "kirin_bow", GudingBlade "guding_blade", VermilionFan "vermilion_fan",
            EightTrigrams "eight_trigrams", RenwangShield "renwang_shield", VineArmor "vine_armor",
            SilverLion "silver_lion",
        }
    };
    ($(#[$doc:meta])* $name:ident in $folder:literal { $($others:tt)* } and $($card:ident $id:literal,)*) => {
        paths! { $(#[$doc])* $name { $($others)* $($card concat!($folder, "/", $id)),* } }

        impl $name {
            pub fn of_card(id: &str) -> Option<Self> {
                match id {
                    $($id => Some(Self::$card),)*
                    _ => None,
                }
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
        WeiRole "role/wei", ShuRole "role/shu", WuRole "role/wu", QunRole "role/qun", Careerist "role/careerist",
        FirstPlayer "role/first", SecondPlayer "role/second",
        CoolCommander "role/cool_commander", CoolVanguard "role/cool_vanguard",
        WarmCommander "role/warm_commander", WarmVanguard "role/warm_vanguard", UnknownRole "role/unknown",
        GreenMagatama "magatama/green", YellowMagatama "magatama/yellow", RedMagatama "magatama/red",
        EmptyMagatama "magatama/empty", TileBack "tile_back", Felt "felt",
        Chain "chain", WallTile "wall_tile", Marker "marker", Corner "corner", Crown "crown",
        Flower "throw/flower", Egg "throw/egg", Shoe "throw/shoe",
        Smile "emoji/smile", Laugh "emoji/laugh", Cry "emoji/cry", Angry "emoji/angry", Think "emoji/think",
        Sweat "emoji/sweat", Praise "emoji/praise", Sleep "emoji/sleep",
        IndulgenceIcon "badge/indulgence", SupplyShortageIcon "badge/supply_shortage",
        LightningIcon "badge/lightning", TrickIcon "badge/trick", ChainIcon "badge/chain",
        FaceDownIcon "badge/face_down", DrunkIcon "badge/drunk", MarkIcon "badge/mark", PileIcon "badge/pile",
        AvatarIcon "badge/avatar", EffectIcon "badge/effect", LimitedIcon "badge/limited",
        SilenceIcon "badge/silence", BanIcon "badge/ban",
        Die1 "dice/1", Die2 "dice/2", Die3 "dice/3", Die4 "dice/4", Die5 "dice/5", Die6 "dice/6",
    }
}

impl Part {
    pub fn of_kingdom(kingdom: Kingdom) -> Self {
        match kingdom {
            Kingdom::Wei => Self::Wei,
            Kingdom::Shu => Self::Shu,
            Kingdom::Wu => Self::Wu,
            Kingdom::Qun => Self::Qun,
            Kingdom::God => Self::God,
        }
    }

    /// A role that has no seal of its own takes the one of its colour.
    pub fn seal_of(role: Role) -> Self {
        let own = Self::ALL.iter().find(|part| part.path().strip_prefix("role/") == Some(role.id()));
        own.copied().unwrap_or(match role.seal() {
            Seal::Red => Self::Lord,
            Seal::Gold => Self::Loyalist,
            Seal::Green => Self::Rebel,
            Seal::Blue => Self::Renegade,
            Seal::Grey => Self::QunRole,
            Seal::Purple => Self::Careerist,
        })
    }
}

paths_with_cards! {
    /// A picture that is shown in passing.
    Effect in "effect" {
        Hit "effect/hit", Fire "effect/fire", Thunder "effect/thunder", Heal "effect/heal",
        Dying "effect/dying", Death "effect/death", Equip "effect/equip", Rays "effect/rays",
        Petal "effect/petal", Spark "effect/spark", Good "effect/good", Bad "effect/bad",
        Awakening "effect/awakening", Limited "effect/limited", FlowerLanded "effect/flower_landed",
        EggLanded "effect/egg_landed", ShoeLanded "effect/shoe_landed",
    }
}

paths_with_cards! {
    /// A sound effect.
    Cue in "sound" {
        Card "sound/card", Draw "sound/draw", Discard "sound/discard", Equip "sound/equip",
        Judge "sound/judge", Skill "sound/skill", Hit "sound/hit", Fire "sound/fire",
        Thunder "sound/thunder", Heal "sound/heal", Dying "sound/dying", Death "sound/death",
        Turn "sound/turn", Timer "sound/timer", Victory "sound/victory", Defeat "sound/defeat",
        Tile "sound/tile", Pung "sound/pung", Kong "sound/kong", Win "sound/win", Shuffle "sound/shuffle",
        Awakening "sound/awakening", Limited "sound/limited", FlowerLanded "sound/flower_landed",
        EggLanded "sound/egg_landed", ShoeLanded "sound/shoe_landed", Dice "sound/dice",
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
    /// A mod's general's own voice for a built-in skill.
    BorrowedVoice {
        general: String,
        skill: String,
    },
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
            Self::BorrowedVoice { general, skill } => write!(f, "voice/skill/{general}-{skill}"),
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
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Card(id)
            | Self::General(id)
            | Self::CardVoice(id, _)
            | Self::SkillVoice(id, _)
            | Self::BorrowedVoice { general: id, .. }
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
            Self::SkillVoice(id, _) | Self::BorrowedVoice { skill: id, .. } => called("skill", id),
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

    /// A kingdom's or a role's.
    pub(crate) fn is_seal(&self) -> bool {
        matches!(self, Self::Part(part) if ["kingdom/", "role/"].iter().any(|it| part.path().starts_with(it)))
    }

    /// A picture whose longer side has fewer pixels than this is far too small for it. A player's own card or
    /// portrait is taken at any size, where another program's would be an icon.
    pub(crate) fn least_side(&self, is_foreign: bool) -> Option<u32> {
        match self {
            Self::Part(Part::Table | Part::Dashboard | Part::Menu | Part::Felt) => {
                Some(limits::LEAST_BACKGROUND)
            }
            Self::Card(_) | Self::General(_) | Self::Part(Part::CardBack | Part::GeneralBack) => {
                is_foreign.then_some(limits::LEAST_FOREIGN_FACE)
            }
            _ => None,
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
