//! Settings, which are saved whenever they change.

mod file;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
pub(crate) use taoyuan_art::ArtPackChoice;
use taoyuan_art::{ArtPackId, Skin};
use taoyuan_games::{AnyVariant, GameName, Wishes};
use taoyuan_mahjong::{Options, Rules};
use taoyuan_net::{InviteError, Relay};
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::{HouseRules, Lords, Mode, Role, Variant};
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::Language;

use file::SettingsFile;
pub(crate) use file::Trouble;

use super::args::{Args, LARGEST, SMALLEST};

pub(crate) const SPEEDS: [f32; 5] = [0.5, 1.0, 1.5, 2.0, 4.0];

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u32,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) speed: f32,
    pub(crate) fullscreen: bool,
    pub(crate) window: WindowShape,
    pub(crate) hand_order: HandOrder,
    /// Whether to be asked for Nullify against one's own single-target tricks.
    pub(crate) nullify_own_tricks: bool,
    /// The one that is set up against bots.
    pub(crate) game: GameName,
    pub(crate) mahjong: MahjongChoice,
    pub(crate) variant: Variant,
    /// In identity mode. The others have a size of their own.
    pub(crate) players: usize,
    /// How many share the screen.
    pub(crate) people: usize,
    pub(crate) bots: Level,
    /// `None` is a random role.
    pub(crate) role: Option<Role>,
    pub(crate) free_choice: bool,
    /// The ids of the generals that the player has starred.
    pub(crate) favourites: BTreeSet<String>,
    /// Things fade in and out where they would fly, shake or spin.
    pub(crate) reduced_motion: bool,
    pub(crate) volumes: Volumes,
    /// From the top down. A pack that has gone keeps its place, in case it comes back.
    pub(crate) packs: Vec<ArtPackChoice>,
    /// The menu has stopped offering the lessons.
    pub(crate) lessons_offered: bool,
    pub(crate) lessons_done: BTreeSet<String>,
    pub(crate) puzzles_done: BTreeSet<String>,
    /// By general.
    pub(crate) skins: BTreeMap<String, Skin>,
    /// The URLs of the relays to host through, as the player has typed them. With none, the public ones.
    pub(crate) relays: String,
    /// Those that the player last gave a room.
    pub(crate) room: RoomOptions,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MahjongChoice {
    /// By its id, so that a house rule is read from its file each time.
    pub(crate) preset: String,
    pub(crate) options: Options,
}

impl MahjongChoice {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self { preset: rules.preset().id.clone(), options: rules.options().clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WindowShape {
    /// In logical pixels, when it is neither maximised nor on the full screen.
    pub(crate) size: (u32, u32),
    pub(crate) maximised: bool,
}

impl Default for WindowShape {
    fn default() -> Self {
        Self { size: (1280, 720), maximised: false }
    }
}

/// Each in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volumes {
    pub(crate) music: u8,
    pub(crate) effects: u8,
    pub(crate) voices: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 60, effects: 80, voices: 90 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum HandOrder {
    Drawn,
    Type,
    Suit,
    Rank,
}

impl HandOrder {
    pub(crate) const ALL: [Self; 4] = [Self::Drawn, Self::Type, Self::Suit, Self::Rank];

    pub(crate) fn key(self) -> &'static str {
        ["order-drawn", "order-type", "order-suit", "order-rank"][self as usize]
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Default for Settings {
    fn default() -> Self {
        let usual = Wishes::default();
        Self {
            format: file::FORMAT,
            language: None,
            speed: 1.0,
            fullscreen: false,
            window: WindowShape::default(),
            hand_order: HandOrder::Drawn,
            nullify_own_tricks: false,
            game: GameName::default(),
            mahjong: MahjongChoice::of(&Rules::default()),
            variant: usual.variant,
            players: 8,
            people: 1,
            lessons_offered: false,
            lessons_done: BTreeSet::new(),
            puzzles_done: BTreeSet::new(),
            bots: usual.level,
            role: None,
            free_choice: false,
            favourites: BTreeSet::new(),
            reduced_motion: false,
            volumes: Volumes::default(),
            packs: Vec::new(),
            skins: BTreeMap::new(),
            relays: String::new(),
            room: RoomOptions::default(),
        }
    }
}

impl Settings {
    pub(crate) fn wishes(&self, seed: Option<u64>) -> Wishes {
        Wishes {
            variant: self.variant.clone(),
            players: Some(self.table_size()),
            level: self.bots,
            role: self.role,
            seed,
            people: self.people,
            general: if self.free_choice { GeneralWish::Free } else { GeneralWish::Dealt },
        }
    }

    /// A URL that cannot be read is an error, never a reason to use a public relay.
    pub(crate) fn relays(&self) -> Result<Vec<Relay>, InviteError> {
        let words = self.relays.split(|c: char| c.is_whitespace() || ",，;；".contains(c));
        let urls: Vec<&str> = words.filter(|word| !["", "relay:"].contains(word)).collect();
        if urls.is_empty() { Ok(Relay::public()) } else { urls.into_iter().map(str::parse).collect() }
    }

    /// The options that the player last gave a room, as a new one has them.
    pub(crate) fn room_to_open(&self) -> RoomOptions {
        let mut options = self.room.clone();
        AnyVariant::of_room(&options).into_iter().for_each(|variant| variant.set_room(&mut options));
        options
    }

    pub(crate) fn table_size(&self) -> usize {
        self.variant.mode.nearest_size(self.players)
    }

    /// Every role card of the table that is set up.
    pub(crate) fn roles(&self) -> Vec<Role> {
        self.variant.mode.roles(self.table_size(), &self.variant.house)
    }

    /// Brings values that cannot work, alone or together, to the nearest that can.
    pub(crate) fn tidy(&mut self) {
        self.players = Mode::default().nearest_size(self.players);
        self.variant.packs.extend(Variant::default().packs);
        self.variant.house.lords = Lords::All;
        self.variant.house.offered =
            self.variant.house.offered.filter(|count| HouseRules::OFFERED.contains(count));
        self.window.size = UVec2::from(self.window.size).clamp(SMALLEST.into(), UVec2::splat(LARGEST)).into();
        self.people = self.people.clamp(1, self.table_size());
        self.role = self.role.filter(|role| self.roles().contains(role));
        self.speed =
            if self.speed.is_nan() { 1.0 } else { self.speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]) };
        let Volumes { music, effects, voices } = &mut self.volumes;
        [music, effects, voices].into_iter().for_each(|volume| *volume = (*volume).min(100));
        let mut seen = BTreeSet::from([ArtPackId::BuiltIn]);
        self.packs.retain(|choice| seen.insert(choice.pack.clone()));
    }

    pub(crate) fn raise_pack(&mut self, pack: ArtPackId) {
        ArtPackChoice::raise(&mut self.packs, pack);
    }

    /// A pack keeps its place, its switch and its chosen skins under a new name.
    pub(crate) fn follow_pack(&mut self, old: &ArtPackId, new: &ArtPackId) {
        self.packs.retain(|choice| choice.pack != *new);
        self.packs
            .iter_mut()
            .filter(|choice| choice.pack == *old)
            .for_each(|choice| choice.pack = new.clone());
        self.skins.values_mut().for_each(|skin| skin.follow(old, new));
    }
}

/// What went wrong with the settings file, for the menu to tell.
#[derive(Resource, Default)]
pub(crate) struct SettingsTrouble(pub(crate) Option<Trouble>);

pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Args>().data_folder();
    let (file, settings, trouble) = SettingsFile::open(&folder);
    app.insert_resource(file).insert_resource(settings).insert_resource(SettingsTrouble(trouble));
    app.add_systems(Last, save);
}

/// Not while a slider is being dragged, since each save waits for the disk.
fn save(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut file: ResMut<SettingsFile>,
    mut trouble: ResMut<SettingsTrouble>,
) {
    if !mouse.pressed(MouseButton::Left)
        && let Err(error) = file.save(&settings)
    {
        trouble.0 = Some(error);
    }
}
