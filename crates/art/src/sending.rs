//! A mod's pictures and voices, as they are sent to guests.

use std::collections::BTreeMap;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};
use serde::{Deserialize, Serialize};
use taoyuan_sanguosha::Gender;
use taoyuan_sanguosha::modding::{Mod, Noun};

use crate::asset::Origin;
use crate::media::Format;
use crate::{ArtPack, ArtPackId, Asset, Crop, Easel, Key, Medium, Shelf, Skin, Style};

/// The longer side of a picture that is sent, in pixels.
const SENT_SIDE: u32 = 480;
const SENT_QUALITY: u8 = 82;

/// A general's or a card's picture, made small. A voice goes in the same form, with its key for an id, so that a
/// guest who knows of no voices passes over it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentPicture {
    of_general: bool,
    id: String,
    style: Style,
    crop: [f32; 3],
    bytes: Vec<u8>,
}

impl SentPicture {
    pub fn size(&self) -> usize {
        self.id.len() + self.bytes.len()
    }

    fn of(asset: &Asset) -> Option<Self> {
        let (Key::General(id) | Key::Card(id)) = asset.key() else { return None };
        let (pixmap, _) = Easel::default().whole(asset, SENT_SIDE).ok()?;
        let bytes = if pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) {
            let (pixels, mut bytes) =
                (RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take())?, Vec::new());
            JpegEncoder::new_with_quality(&mut bytes, SENT_QUALITY)
                .encode_image(&DynamicImage::from(pixels).into_rgb8())
                .ok()?;
            bytes
        } else {
            pixmap.encode_png().ok()?
        };
        let (of_general, Crop { x, y, zoom }) = (matches!(asset.key(), Key::General(_)), asset.crop());
        Some(Self { of_general, id: id.clone(), style: asset.style(), crop: [x, y, zoom], bytes })
    }
}

/// Every voice that something with this id could have.
fn voices_of(id: &str) -> impl Iterator<Item = Key> {
    let genders = [Some(Gender::Male), Some(Gender::Female), None].into_iter();
    let spoken =
        genders.flat_map(|it| [Key::SkillVoice(id.to_owned(), it), Key::CardVoice(id.to_owned(), it)]);
    // No id has a hyphen.
    let borrowed = id
        .split_once('-')
        .map(|(general, skill)| Key::BorrowedVoice { general: general.into(), skill: skill.into() });
    borrowed.into_iter().chain(spoken).chain([Key::DeathVoice(id.to_owned())])
}

/// What the host's shelf may have for a mod's thing.
fn keys_of(what: Noun, id: &str) -> Vec<Key> {
    let pictures = [Key::General(id.to_owned()), Key::Card(id.to_owned())];
    let noun = |key: &Key| match key {
        Key::General(_) | Key::DeathVoice(_) => Noun::General,
        Key::Card(_) | Key::CardVoice(..) => Noun::Card,
        _ => Noun::Skill,
    };
    let keys = pictures.into_iter().chain(voices_of(id)).filter(|key| noun(key) == what);
    keys.map(|key| key.of_namesake().unwrap_or(key)).collect()
}

impl ArtPack {
    /// What a player sees and hears of a mod whose own art this is, with their `packs` on top of it.
    pub fn as_shown(&self, edition: &Mod, packs: &[Arc<Self>], skins: &BTreeMap<String, Skin>) -> Self {
        let (shelf, mut assets) =
            (Shelf::new(packs.iter().map(Arc::as_ref).chain([self]), skins), Vec::new());
        let is_borrowed = |key: &&Key| {
            matches!(key, Key::BorrowedVoice { .. })
                && edition.things().any(|(what, id, _)| what == Noun::General && key.id() == Some(id))
        };
        let all = packs.iter().map(Arc::as_ref).chain([self]).flat_map(Self::assets);
        let borrowed = all.map(Asset::key).filter(is_borrowed).cloned();
        for key in edition.things().flat_map(|(what, id, _)| keys_of(what, id)).chain(borrowed) {
            let shown =
                if key.medium() == Medium::Sound { shelf.takes(&key) } else { shelf.choices(&key).collect() };
            // A built-in general may have borrowed another's art.
            for asset in shown
                .into_iter()
                .filter(|it| it.key().of_namesake().as_ref().unwrap_or(it.key()).id() == key.id())
            {
                if !assets.contains(asset) {
                    assets.push(asset.clone());
                }
            }
        }
        Self::of_assets(self.id().clone(), assets)
    }

    /// Those of its voices that fit in this many bytes, as they are.
    pub fn voices_to_send(&self, mut allowance: usize) -> Vec<SentPicture> {
        let voice = |asset: &Asset| {
            let (id, style, bytes) = (asset.key().to_string(), Style::Art, asset.load().ok()?);
            let voice = SentPicture { of_general: false, id, style, crop: [0.0; 3], bytes };
            allowance = allowance.checked_sub(voice.size())?;
            Some(voice)
        };
        self.assets().iter().filter(|it| it.key().medium() == Medium::Sound).filter_map(voice).collect()
    }

    /// The first picture for each general and card, for as long as they fit in this many bytes.
    pub fn to_send(&self, mut allowance: usize) -> Vec<SentPicture> {
        let takes = self.assets().chunk_by(|one, other| one.key() == other.key());
        let fits = |picture: &SentPicture| {
            allowance.checked_sub(picture.size()).map(|left| allowance = left).is_some()
        };
        takes.filter_map(|takes| takes.iter().find_map(SentPicture::of)).take_while(fits).collect()
    }

    /// What a host has sent for one of its mods. Nothing is decoded yet.
    pub fn sent(id: &str, pictures: Vec<SentPicture>) -> Self {
        let pack = ArtPackId::Mod(id.to_owned());
        let asset = |SentPicture { of_general, id, style, crop: [x, y, zoom], bytes }| {
            let key = match Format::of(&bytes)? {
                Format::Raster(_) if of_general => Key::General(id),
                Format::Raster(_) => Key::Card(id),
                Format::Sound => voices_of(id.rsplit('/').next()?).find(|key| key.to_string() == id)?,
                _ => return None,
            };
            let crop = Some(Crop { x, y, zoom }).filter(|crop| crop.is_valid());
            Some(Asset::new(key, pack.clone(), Origin::Sent(bytes), style, crop))
        };
        Self::of_assets(pack.clone(), pictures.into_iter().filter_map(asset).collect())
    }
}
