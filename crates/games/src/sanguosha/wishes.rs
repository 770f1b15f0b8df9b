//! A game on this computer, dealt as the player wishes or played on from a scenario.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use taoyuan_files::read_text_file;
use taoyuan_game::Seat;
use taoyuan_mods::Mods;
use taoyuan_records::sanguosha::{GeneralWish, Origin};
use taoyuan_records::{DealError, StoredSeed, random_seed};
use taoyuan_sanguosha::modding::Mod;
use taoyuan_sanguosha::{
    Content, GeneralId, GeneralInfo, Lords, Role, Sanguosha, Scenario, Variant, plain_id,
};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::Aliases;

use crate::{LaunchError, LocalGame};

/// What the player wants of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wishes {
    pub variant: Variant,
    /// `None` for the mode's usual number.
    pub players: Option<usize>,
    /// How many share the screen. With several, their roles are random.
    pub people: usize,
    pub level: Level,
    pub role: Option<Role>,
    pub general: GeneralWish,
    pub seed: Option<u64>,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            players: None,
            people: 1,
            level: Level::Normal,
            role: None,
            general: GeneralWish::Dealt,
            seed: None,
        }
    }
}

/// In a mode with its own pack, the id of a person stands for the version that the mode has.
pub(crate) fn version_in(
    content: &Content,
    aliases: &Aliases,
    name: &str,
    variant: &Variant,
) -> Option<GeneralId> {
    let is_version = |&it: &GeneralId| content.general(it).person.eq_ignore_ascii_case(name);
    aliases
        .general(content, name)
        .or_else(|| content.generals().find(is_version).filter(|_| variant.mode.own_pack().is_some()))
}

impl LocalGame<Sanguosha> {
    /// Bots take `think` over each of their moves.
    pub fn deal(wishes: &Wishes, mods: &Mods, think: Duration) -> Result<Self, LaunchError> {
        let (mut variant, mut general) = (wishes.variant.clone(), wishes.general.clone());
        variant.spell_out(|id| mods.has(id));
        // The variant may be a stored game's.
        variant.house.lords = Lords::All;
        if let GeneralWish::Named(name) = &mut general {
            let aliases = Aliases::load();
            let search =
                |content: Arc<Content>| Some((version_in(&content, &aliases, name, &variant)?, content));
            let found = search(mods.content_of(&variant)?).or(search(mods.everything()?));
            let (found, all) = found.ok_or_else(|| DealError::UnknownGeneral(name.clone()))?;
            variant.packs.insert(all.general(found).pack.clone());
            // A built-in general's id hangs on which mods are in the game.
            let (info, content) = (all.general(found), mods.content_of(&variant)?);
            let is_it = |it: &&GeneralInfo| it.pack == info.pack && plain_id(&it.id) == plain_id(&info.id);
            name.clone_from(&content.generals().map(|it| content.general(it)).find(is_it).unwrap_or(info).id);
        }
        let (packs, seed) =
            (variant.packs.iter().cloned().collect(), wishes.seed.unwrap_or_else(random_seed));
        let content = mods.content_of(&variant)?;
        let reserved =
            vec![(wishes.role.filter(|_| wishes.people == 1), general); wishes.people.clamp(1, Seat::LIMIT)];
        let origin =
            Origin::Deal { variant, players: wishes.players, seed: StoredSeed::Number(seed), reserved };
        Self::begin(&origin, (packs, content), None, wishes.level, seed, think)
    }

    /// Plays on from a scenario's position, in the seat whose turn it is.
    pub fn from_scenario(
        path: &Path,
        wishes: &Wishes,
        mods: &Mods,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        Self::from_text(read_text_file(path)?, wishes, mods, think)
    }

    pub(crate) fn from_text(
        text: String,
        wishes: &Wishes,
        mods: &Mods,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let packs = Scenario::parse(&text)?.packs().into_iter().map(str::to_owned).collect();
        let mut variant = Variant { packs, ..Variant::default() };
        variant.spell_out(|id| mods.has(id));
        let (content, packs) = (mods.content_of(&variant)?, variant.packs.into_iter().collect());
        Self::begin(
            &Origin::Scenario(text),
            (packs, content),
            None,
            wishes.level,
            wishes.seed.unwrap_or_else(random_seed),
            think,
        )
    }

    /// Offers the game a new edition of a mod. Says whether it is one of the game's own that it cannot take up.
    pub fn refuses_reload(&mut self, edition: &Mod, now: Duration) -> bool {
        self.recorder.summary.packs.iter().any(|id| id == edition.id())
            && self.room.failure().is_none()
            && !self.recorder.is_over()
            && !self.room.amend(edition.source().reloading(), now)
    }
}
