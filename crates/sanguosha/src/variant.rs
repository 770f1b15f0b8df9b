//! Which Sanguosha a table plays. Settings and records store it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::catalogue::{CLASSIC, qualified_id};
use crate::setup::{Setup, SetupError};
use crate::skill::Content;
use crate::terms::{HouseRules, Mode};

const USUAL_PLAYERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    pub mode: Mode,
    pub packs: BTreeSet<String>,
    pub house: HouseRules,
}

/// A choice of the built-in packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackPreset {
    Classic,
    /// Every pack, with 界限突破 in place of the standard generals.
    Revised,
    Everything,
}

impl PackPreset {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Revised, Self::Everything];

    pub fn id(self) -> &'static str {
        ["classic", "revised", "everything"][self as usize]
    }

    pub fn packs(self) -> impl Iterator<Item = &'static str> {
        Content::packs().filter(move |pack| self != Self::Classic || CLASSIC.contains(pack))
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self { mode: Mode::default(), packs: ["standard".to_owned()].into(), house: HouseRules::default() }
    }
}

impl Variant {
    /// For this many players, or for the mode's usual number.
    pub fn setup(&self, players: Option<usize>) -> Result<Setup, SetupError> {
        let players = players.unwrap_or(self.mode.nearest_size(USUAL_PLAYERS));
        Setup::new(self.mode, players, self.house.clone())
    }

    /// Whether a built-in pack is on. `is_mod` says which ids the mods at hand have, since one may be a pack's too.
    pub fn has_pack(&self, pack: &str, is_mod: impl Fn(&str) -> bool) -> bool {
        self.packs.contains(&qualified_id(pack)) || self.packs.contains(pack) && !is_mod(pack)
    }

    /// Switches a built-in pack on or off, and leaves a mod of the same id as it is.
    pub fn set_pack(&mut self, pack: &str, on: bool, is_mod: impl Fn(&str) -> bool) {
        let id = if is_mod(pack) { qualified_id(pack) } else { pack.to_owned() };
        self.packs.retain(|each| *each != id && *each != qualified_id(pack));
        self.packs.extend(on.then_some(id));
    }

    /// Mods and bans stay as they are.
    pub fn choose(&mut self, preset: PackPreset, is_mod: impl Fn(&str) -> bool) {
        for pack in Content::packs() {
            self.set_pack(pack, preset.packs().any(|it| it == pack), &is_mod);
        }
        self.house.revised = preset == PackPreset::Revised;
    }

    /// The preset that it has the packs of, if any.
    pub fn preset(&self, is_mod: impl Fn(&str) -> bool) -> Option<PackPreset> {
        let packs = || Content::packs().filter(|pack| self.has_pack(pack, &is_mod));
        PackPreset::ALL
            .into_iter()
            .find(|&it| it.packs().eq(packs()) && self.house.revised == (it == PackPreset::Revised))
    }

    /// Names the very packs that a game of it is played with: those that `all` stands for, or the mode's own.
    /// What is stored must, since there will be more of them.
    pub fn spell_out(&mut self, is_mod: impl Fn(&str) -> bool) {
        if self.packs.remove("all") {
            Content::packs().for_each(|pack| self.set_pack(pack, true, &is_mod));
        }
        if let Some(own) = self.mode.own_pack() {
            Content::every_pack().for_each(|pack| self.set_pack(pack, pack == own, &is_mod));
        }
    }
}
