//! One file of a pack, and what it replaces.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use taoyuan_files::Member;

use crate::source::Source;
use crate::{ArtPackId, Crop, Fault, Fit, Key, Medium, Problem, Style, built_in, limits, picture, sound};

#[derive(Debug)]
pub(crate) enum Origin {
    BuiltIn,
    File(Arc<Source>, Member),
    /// From a game's host.
    Sent(Vec<u8>),
}

#[derive(Debug)]
struct Inner {
    key: Key,
    pack: ArtPackId,
    origin: Origin,
    style: Style,
    crop: Crop,
    /// Differs whenever the file or the way to show it does.
    fingerprint: u64,
    /// What came of decoding it, once that has been tried.
    verdict: OnceLock<Result<(), Fault>>,
}

/// Cheap to clone. Two are equal if they would look the same, so one can be the key of a cache.
#[derive(Clone, Debug)]
pub struct Asset(Arc<Inner>);

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        self.0.fingerprint == other.0.fingerprint
    }
}

impl Eq for Asset {}

impl Hash for Asset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.fingerprint.hash(state);
    }
}

impl Asset {
    pub(crate) fn new(key: Key, pack: ArtPackId, origin: Origin, style: Style, crop: Option<Crop>) -> Self {
        let crop = crop.unwrap_or(key.usual_crop());
        let mut hasher = DefaultHasher::new();
        (&key, style, [crop.x, crop.y, crop.zoom].map(f32::to_bits)).hash(&mut hasher);
        match &origin {
            Origin::BuiltIn => {}
            Origin::File(source, entry) => (source, entry).hash(&mut hasher),
            Origin::Sent(bytes) => bytes.hash(&mut hasher),
        }
        let (fingerprint, verdict) = (hasher.finish(), OnceLock::new());
        Self(Arc::new(Inner { key, pack, origin, style, crop, fingerprint, verdict }))
    }

    pub fn key(&self) -> &Key {
        &self.0.key
    }

    pub fn pack(&self) -> &ArtPackId {
        &self.0.pack
    }

    /// Its path within its pack. The default pack's have none.
    pub fn file(&self) -> &str {
        if let Origin::File(_, entry) = &self.0.origin { &entry.path } else { "" }
    }

    pub fn style(&self) -> Style {
        self.0.style
    }

    pub fn crop(&self) -> Crop {
        self.0.crop
    }

    pub fn fit(&self) -> Fit {
        if self.0.style == Style::Art || self.0.key.is_seal() { self.0.key.fit() } else { Fit::Cover }
    }

    /// What is wrong with it, as far as anybody has looked.
    pub fn problem(&self) -> Option<Problem> {
        Some(self.0.verdict.get()?.clone().err()?.of(self.file()))
    }

    pub fn is_checked(&self) -> bool {
        self.0.verdict.get().is_some()
    }

    /// Decodes it, unless that has been done before.
    pub fn check(&self) -> Result<(), Fault> {
        self.0.verdict.get().cloned().unwrap_or_else(|| self.load().map(drop))
    }

    /// Its bytes, once they are known to decode.
    pub fn load(&self) -> Result<Vec<u8>, Fault> {
        self.decode(|bytes| match self.0.key.medium() {
            _ if self.is_checked() => Ok(bytes),
            Medium::Picture => picture::check(bytes),
            Medium::Sound => sound::check(bytes),
            Medium::Font => check_font(bytes),
        })
    }

    /// Gives its bytes to a decoder and remembers the verdict, so that a bad file is tried only once.
    pub(crate) fn decode<T>(&self, decoder: impl FnOnce(Vec<u8>) -> Result<T, Fault>) -> Result<T, Fault> {
        self.0.verdict.get().cloned().transpose()?;
        let bytes = match &self.0.origin {
            Origin::BuiltIn => Ok(built_in::bytes(&self.0.key)),
            Origin::Sent(bytes) => Ok(bytes.clone()),
            Origin::File(source, entry) => {
                source.open().and_then(|mut it| it.read(entry, limits::FILE_BYTES))
            }
        };
        let decoded =
            bytes.and_then(|bytes| if bytes.is_empty() { Err(Fault::Empty) } else { decoder(bytes) });
        _ = self.0.verdict.set(decoded.as_ref().map(drop).map_err(Fault::clone));
        decoded
    }
}

fn check_font(bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let face = ttf_parser::Face::parse(&bytes, 0).map_err(|error| match error {
        ttf_parser::FaceParsingError::UnknownMagic => Fault::Unknown(Medium::Font),
        error => Fault::broken(error),
    })?;
    let mut tables = face.raw_face().table_records.into_iter();
    if tables.any(|table| u64::from(table.offset) + u64::from(table.length) > bytes.len() as u64) {
        return Err(Fault::CutShort);
    }
    Ok(bytes)
}
