//! The order in which the player has put the packs.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_files::read_text_file;
use taoyuan_game::plain_punctuation;

use crate::{ArtPack, ArtPackId, Shelf, Skin};

/// The settings store these, from the top down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArtPackChoice {
    pub pack: ArtPackId,
    pub on: bool,
}

impl ArtPackChoice {
    /// Switches a pack on and puts it on top, though never above the player's own changes if those are there.
    pub fn raise(choices: &mut Vec<Self>, pack: ArtPackId) {
        choices.retain(|choice| choice.pack != pack);
        let beneath_mine = choices.first().is_some_and(|top| top.pack == ArtPackId::mine());
        choices.insert(beneath_mine.into(), Self { pack, on: true });
    }

    /// Raises those of these packs that have no place yet.
    pub fn admit(choices: &mut Vec<Self>, found: &[Arc<ArtPack>]) {
        for pack in found.iter().rev() {
            if choices.iter().all(|choice| choice.pack != *pack.id()) {
                Self::raise(choices, pack.id().clone());
            }
        }
    }
}

/// What the window's settings say of art, for a program that has no window.
#[derive(Default, Deserialize)]
#[serde(rename = "Settings", default)]
pub struct Stacking {
    packs: Vec<ArtPackChoice>,
    pub skins: BTreeMap<String, Skin>,
}

impl Stacking {
    /// Settings that are missing or broken leave every pack switched on, as they do in the window.
    pub fn read(data_folder: &Path) -> Self {
        let text = read_text_file(&data_folder.join("settings.ron")).unwrap_or_default();
        ron::from_str(&plain_punctuation(&text)).unwrap_or_default()
    }

    /// Those of these packs that are switched on, from the top down.
    pub fn switched_on(&self, found: &[Arc<ArtPack>]) -> Vec<Arc<ArtPack>> {
        let mut choices = self.packs.clone();
        ArtPackChoice::admit(&mut choices, found);
        let on = choices.iter().filter(|choice| choice.on);
        on.filter_map(|choice| found.iter().find(|pack| *pack.id() == choice.pack)).cloned().collect()
    }

    /// The player's packs, then the mods' own art, then the default pack.
    pub fn shelf(&self, found: &[Arc<ArtPack>], of_mods: &[Arc<ArtPack>]) -> Shelf {
        Shelf::new(
            self.switched_on(found).iter().chain(of_mods).map(Arc::as_ref).chain([&ArtPack::built_in()]),
            &self.skins,
        )
    }
}
