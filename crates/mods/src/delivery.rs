//! What a host tells its guests about its mods, besides a game's own names and texts. It is all data.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_art::{ArtPack, Asset, Library, SentPicture, Skin, Stacking};
use taoyuan_room::Parcel;
use taoyuan_sanguosha::modding::{Mod, ModSource, Wording};

use super::Mods;

/// In bytes: of the list of mods, and of the pictures and voices of all of one room's.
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

#[derive(Clone, Default)]
pub(crate) struct Deliveries {
    /// The host's art packs from the top down, and the portraits that they have chosen.
    packs: Vec<Arc<ArtPack>>,
    skins: BTreeMap<String, Skin>,
    /// By the mod's id.
    prepared: BTreeMap<String, Prepared>,
}

#[derive(Clone)]
struct Prepared {
    made_from: Vec<Asset>,
    pictures: Parcel,
    with_voices: Parcel,
}

impl Prepared {
    fn of(id: &str, art: &ArtPack, version: u64) -> Self {
        // The rest is for the ids and lengths.
        let allowance = MAX_PICTURES * 15 / 16;
        let pictures = art.to_send(allowance);
        let voices = art.voices_to_send(allowance - pictures.iter().map(SentPicture::size).sum::<usize>());
        let pack = |files| Delivery::Pictures(id.to_owned(), files).pack(version);
        let with_voices = pack([&pictures[..], &voices].concat());
        Self { made_from: art.assets().to_vec(), pictures: pack(pictures), with_voices }
    }
}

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

    /// Those of each of these mods, leaving out any that no longer fit. Voices take only the room that is left.
    pub fn pictures(&self, packs: &[String]) -> Vec<Parcel> {
        let (state, mut allowance) = (self.state(), MAX_PICTURES);
        let mut fits = |bytes: usize| allowance.checked_sub(bytes).map(|left| allowance = left).is_some();
        let prepared = packs.iter().filter_map(|id| state.deliveries.prepared.get(id));
        let fitting = Vec::from_iter(prepared.filter(|it| fits(it.pictures.bytes.len())));
        let parcel = |Prepared { pictures, with_voices, .. }: &Prepared| {
            if fits(with_voices.bytes.len() - pictures.bytes.len()) { with_voices } else { pictures }.clone()
        };
        fitting.into_iter().map(parcel).collect()
    }

    /// Guests are to get what these packs have for the mods' things, as the host does. Says whether that is news,
    /// after which the pictures need [preparing](Self::prepare_pictures) again.
    pub fn show_with(&self, packs: Vec<Arc<ArtPack>>, skins: &BTreeMap<String, Skin>) -> bool {
        let deliveries = &mut self.state().deliveries;
        let is_same = deliveries.packs.iter().map(Arc::as_ptr).eq(packs.iter().map(Arc::as_ptr));
        let is_news = !is_same || deliveries.skins != *skins;
        (deliveries.packs, deliveries.skins) = (packs, skins.clone());
        is_news
    }

    /// The same, for a program with no window: with the packs of this data folder, as its settings stack them.
    pub fn show_as_set_in(&self, data_folder: &Path) {
        let (library, stacking) = (Library::new(data_folder), Stacking::read(data_folder));
        library.learn(self.names());
        self.show_with(stacking.switched_on(&library.scan(&[])), &stacking.skins);
    }

    /// Makes small copies of whatever pictures have changed. It decodes them, so it takes a while.
    pub fn prepare_pictures(&self) {
        let (Deliveries { packs, skins, prepared: mut old }, mut new) =
            (self.state().deliveries.clone(), BTreeMap::new());
        for it in self.installed().iter() {
            let (Some(art), Some(edition)) = (&it.art, &it.edition) else { continue };
            let shown = art.as_shown(edition, &packs, &skins);
            let unchanged = old.remove(&it.id).filter(|old| old.made_from == shown.assets());
            new.insert(
                it.id.clone(),
                unchanged.unwrap_or_else(|| Prepared::of(&it.id, &shown, self.version())),
            );
        }
        let mut state = self.state();
        (state.deliveries.prepared, state.version) = (new, state.version + 1);
    }
}
