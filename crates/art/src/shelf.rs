//! Packs stacked on one another. What one lacks, or has only broken, falls through to the next.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use crate::naming::borrowings;
use crate::{ArtPack, ArtPackId, Asset, Key};

/// One of a general's portraits, as the settings remember it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skin {
    pack: ArtPackId,
    file: String,
}

impl Skin {
    pub fn of(asset: &Asset) -> Self {
        Self { pack: asset.pack().clone(), file: asset.file().to_owned() }
    }

    /// For when a pack has been renamed.
    pub fn follow(&mut self, old: &ArtPackId, new: &ArtPackId) {
        if self.pack == *old {
            self.pack = new.clone();
        }
    }
}

#[derive(Debug, Default)]
pub struct Shelf {
    assets: HashMap<Key, Vec<Asset>>,
    chosen: HashMap<Key, Asset>,
}

impl Shelf {
    /// `packs` go from the top down. `skins` has the portraits that the player has chosen, by general.
    pub fn new<'a>(packs: impl IntoIterator<Item = &'a ArtPack>, skins: &BTreeMap<String, Skin>) -> Self {
        let mut shelf = Self::default();
        for pack in packs {
            let own = pack.assets().iter().map(|asset| (asset.key().clone(), asset));
            let stood_for = pack
                .assets()
                .iter()
                .flat_map(|asset| asset.key().stands_for().into_iter().map(move |key| (key, asset)));
            for (key, asset) in own.chain(stood_for) {
                // A player's pack serves both of two namesakes. The game and a mod each serve their own.
                let namesake = (*pack.id() != ArtPackId::BuiltIn).then(|| key.of_namesake()).flatten();
                let is_shared = namesake.is_none() || !matches!(pack.id(), ArtPackId::Mod(_));
                for key in namesake.into_iter().chain(is_shared.then_some(key)) {
                    shelf.assets.entry(key).or_default().push(asset.clone());
                }
            }
        }
        for (key, lender) in borrowings() {
            let mut lent = shelf.all(&lender).to_vec();
            let skin = lender.id().and_then(|id| skins.get(id));
            lent.sort_by_key(|asset| Some(&Skin::of(asset)) != skin);
            shelf.assets.entry(key).or_default().extend(lent);
        }
        for (general, skin) in skins {
            let key = Key::General(general.clone());
            for key in key.of_namesake().into_iter().chain([key]) {
                if let Some(asset) = shelf.all(&key).iter().find(|asset| Skin::of(asset) == *skin) {
                    shelf.chosen.insert(key, asset.clone());
                }
            }
        }
        shelf
    }

    /// Everything for this key, in the order of the packs.
    pub fn all(&self, key: &Key) -> &[Asset] {
        self.assets.get(key).map_or(&[], Vec::as_slice)
    }

    /// What to try for this key, in order, leaving out what is known to be broken.
    pub fn choices(&self, key: &Key) -> impl Iterator<Item = &Asset> + use<'_> {
        self.chosen.get(key).into_iter().chain(self.all(key)).filter(|asset| asset.problem().is_none())
    }

    /// The first choice and its other takes in the same pack, among which a sound is picked at random.
    pub fn takes(&self, key: &Key) -> Vec<&Asset> {
        let Some(first) = self.choices(key).next() else { return Vec::new() };
        self.choices(key).filter(|asset| (asset.pack(), asset.key()) == (first.pack(), first.key())).collect()
    }
}
