//! What a host tells its guests about its mods, besides a game's own names and texts. It is all data.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use taoyuan_art::{Asset, SentPicture};
use taoyuan_room::Parcel;
use taoyuan_sanguosha::modding::{Mod, ModSource, Wording};

use super::Mods;

/// In bytes: of the list of mods, and of the pictures of all of one room's.
const MAX_CATALOGUE: usize = 1_024 << 10;
const MAX_PICTURES: usize = 1_536 << 10;

/// A mod, as a room's options offer it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModListing {
    pub id: String,
    pub name: Wording,
    /// So that its generals can be read and banned. It is left empty where it would not fit.
    manifest: String,
}

#[derive(Serialize, Deserialize)]
pub enum Delivery {
    Catalogue(Vec<ModListing>),
    /// For the mod of this id.
    Pictures(String, Vec<SentPicture>),
}

/// For each mod, its pictures and the files that they were made from.
#[derive(Clone, Default)]
pub(crate) struct Deliveries(BTreeMap<String, (Vec<Asset>, Parcel)>);

impl ModListing {
    pub fn bare(id: &str) -> Self {
        Self { id: id.to_owned(), name: Wording::default(), manifest: String::new() }
    }

    fn of(edition: &Mod) -> Self {
        let manifest = edition.source().manifest.clone();
        Self { id: edition.id().to_owned(), name: edition.name().clone(), manifest }
    }

    /// Its names and texts, with no script.
    pub fn source(&self) -> Option<ModSource> {
        let (id, manifest) = (self.id.clone(), self.manifest.clone());
        (!manifest.is_empty()).then(|| ModSource { id, manifest, ..ModSource::default() })
    }
}

impl Delivery {
    /// Reads what a [`Notice::Parcel`](taoyuan_room::Notice::Parcel) carries, unless it is past the limits.
    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let delivery = postcard::from_bytes(bytes).ok()?;
        let limit = if let Self::Catalogue(_) = delivery { MAX_CATALOGUE } else { MAX_PICTURES };
        (bytes.len() <= limit).then_some(delivery)
    }

    /// `version` tells it from an earlier one that was the same.
    fn pack(&self, version: u64) -> Parcel {
        let (bytes, mut hasher) = (postcard::to_allocvec(self).unwrap_or_default(), DefaultHasher::new());
        (version, &bytes).hash(&mut hasher);
        Parcel { stamp: hasher.finish(), bytes: bytes.into() }
    }
}

impl Mods {
    pub fn listings(&self) -> Vec<ModListing> {
        self.editions().iter().map(|edition| ModListing::of(edition)).collect()
    }

    pub fn catalogue(&self) -> Parcel {
        let mut listings = self.listings();
        loop {
            let parcel = Delivery::Catalogue(listings.clone()).pack(self.version());
            let longest = listings.iter_mut().map(|it| &mut it.manifest).max_by_key(|it| it.len());
            match longest.filter(|it| !it.is_empty()) {
                Some(manifest) if parcel.bytes.len() > MAX_CATALOGUE => manifest.clear(),
                _ => return parcel,
            }
        }
    }

    /// Those of each of these mods, leaving out any that no longer fit.
    pub fn pictures(&self, packs: &[String]) -> Vec<Parcel> {
        let (state, mut allowance) = (self.state(), MAX_PICTURES);
        let fits = |parcel: &Parcel| {
            allowance.checked_sub(parcel.bytes.len()).map(|left| allowance = left).is_some()
        };
        packs.iter().filter_map(|id| Some(state.deliveries.0.get(id)?.1.clone())).filter(fits).collect()
    }

    /// Makes small copies of whatever pictures have changed. It decodes them, so it takes a while.
    pub fn prepare_pictures(&self) {
        let (mut old, mut new) = (self.state().deliveries.clone(), Deliveries::default());
        for (id, art) in self.installed().iter().filter_map(|it| Some((&it.id, it.art.as_ref()?))) {
            let entry = old.0.remove(id).filter(|(assets, _)| assets == art.assets()).unwrap_or_else(|| {
                // The rest is for the ids and lengths.
                let pictures = art.to_send(MAX_PICTURES * 15 / 16);
                (art.assets().to_vec(), Delivery::Pictures(id.clone(), pictures).pack(self.version()))
            });
            new.0.insert(id.clone(), entry);
        }
        let mut state = self.state();
        (state.deliveries, state.version) = (new, state.version + 1);
    }
}
