//! One pack: its files, matched to keys.

use std::path::Path;
use std::sync::Arc;

use taoyuan_files::{Member, name_of};
use taoyuan_sanguosha::modding::Mod;
use taoyuan_words::{Text, tr};

use crate::asset::Origin;
use crate::fault::printable;
use crate::manifest::{self, Manifest};
use crate::media::Format;
use crate::naming::{self, FileName, Layout, Meaning, are_versions, fold};
use crate::source::{Reader, Source};
use crate::unmatched::Cause;
use crate::{
    Adjustment, ArtPackId, Asset, Fault, Key, ModNames, Problem, Style, Unmatched, built_in, limits,
};

/// Opening one reads names and first bytes only. A file is decoded when it is wanted or checked.
#[derive(Debug)]
pub struct ArtPack {
    id: ArtPackId,
    manifest: Manifest,
    /// Those for one key are together, the best first.
    assets: Vec<Asset>,
    unmatched: Vec<Unmatched>,
    problems: Vec<Problem>,
}

struct Found {
    entry: Member,
    meaning: Meaning,
    is_finished: bool,
    adjustment: Adjustment,
}

impl ArtPack {
    pub fn built_in() -> Self {
        Self::of_assets(ArtPackId::BuiltIn, built_in::assets())
    }

    /// A folder or a zip. One that cannot be opened is an empty pack with a problem.
    pub fn open(path: &Path) -> Self {
        Self::among_mods(path, &ModNames::default())
    }

    /// As [`open`](Self::open), with files for these mods' generals and cards too.
    pub fn among_mods(path: &Path, mods: &ModNames) -> Self {
        Self::read(ArtPackId::Named(name_of(path)), Source::at(path), name_of(path), mods)
    }

    /// The art and sounds in a mod's folder. They are for its own things, and replace nothing else.
    pub fn of_mod(folder: &Path, edition: &Mod) -> Self {
        let (id, names) = (ArtPackId::Mod(edition.id().to_owned()), ModNames::of([edition]));
        let mut pack = Self::read(id, Source::at(folder), name_of(folder), &names);
        pack.assets.retain(|asset| edition.things().any(|(_, id, _)| asset.key().id() == Some(id)));
        pack
    }

    pub(crate) fn of_assets(id: ArtPackId, assets: Vec<Asset>) -> Self {
        Self { assets, ..Self::empty(id) }
    }

    pub(crate) fn loose(folder: &Path, mods: &ModNames) -> Self {
        Self::read(ArtPackId::Loose, Ok(Source::Loose(folder.to_owned())), name_of(folder), mods)
    }

    fn empty(id: ArtPackId) -> Self {
        let (manifest, assets, unmatched, problems) = Default::default();
        Self { id, manifest, assets, unmatched, problems }
    }

    fn read(id: ArtPackId, source: Result<Source, Fault>, name: String, mods: &ModNames) -> Self {
        let mut pack = Self::empty(id);
        if let Err(fault) = source.and_then(|source| pack.fill(Arc::new(source), mods)) {
            pack.problems.push(fault.of(name));
        }
        pack
    }

    fn fill(&mut self, source: Arc<Source>, mods: &ModNames) -> Result<(), Fault> {
        let (listing, mut reader) = (source.list()?, source.open()?);
        let mut entries = listing.entries;
        self.problems = listing.problems;

        let manifests = entries.iter().enumerate().filter(|(_, entry)| manifest::is_manifest(&entry.path));
        let outermost = manifests.min_by_key(|(_, entry)| entry.path.matches('/').count()).map(|(at, _)| at);
        let manifest = outermost.map(|at| entries.remove(at));
        let mut found = Vec::new();
        let names: Vec<FileName> = entries.iter().map(|entry| FileName::parse(&entry.path)).collect();
        let layout = Layout::of(&names);
        for (entry, name) in entries.into_iter().zip(names.into_iter().map(|name| name.within(layout))) {
            match identify(&name, &entry, &mut reader, mods) {
                Ok((best, other)) => found.extend([best].into_iter().chain(other).map(|meaning| {
                    let (is_finished, adjustment) = (name.is_finished(&meaning.key), Adjustment::default());
                    Found { entry: entry.clone(), meaning, is_finished, adjustment }
                })),
                Err(cause) => self.unmatched.push(Unmatched::new(entry.path, cause)),
            }
        }
        if let Some(entry) = manifest {
            let faults = match reader.read(&entry, limits::MANIFEST_BYTES).and_then(|it| Manifest::parse(&it))
            {
                Ok(manifest) => {
                    self.manifest = manifest;
                    adjust(&self.manifest, &mut found, mods)
                }
                Err(fault) => vec![fault],
            };
            self.problems.extend(faults.into_iter().map(|fault| fault.of(&entry.path)));
        }

        let from_noname =
            found.iter().any(|it| it.is_finished && it.meaning.origin == naming::Origin::Noname);
        let whole_style = if from_noname { Style::Unlettered } else { Style::Face };
        found.sort_by_cached_key(|found| (found.meaning.key.to_string(), found.meaning.rank));
        let asset = |Found { entry, meaning: Meaning { key, .. }, is_finished, adjustment }| {
            let style = match key {
                Key::Card(_) => {
                    adjustment.style.or(self.manifest.style).or(is_finished.then_some(whole_style))
                }
                _ if key.is_seal() => adjustment.style.or(is_finished.then_some(Style::Face)),
                _ => None,
            };
            let style = style.unwrap_or_default();
            Asset::new(key, self.id.clone(), Origin::File(source.clone(), entry), style, adjustment.crop)
        };
        self.assets = found.into_iter().map(asset).collect();
        Ok(())
    }

    pub fn id(&self) -> &ArtPackId {
        &self.id
    }

    /// The name that it gives itself, or else its file's.
    pub fn name(&self, text: &Text) -> String {
        match self.manifest.name.trim() {
            "" => self.id.name(text),
            name => printable(name),
        }
    }

    pub fn author(&self) -> Option<String> {
        Some(printable(self.manifest.author.trim())).filter(|author| !author.is_empty())
    }

    pub fn licence(&self) -> Option<String> {
        Some(printable(self.manifest.licence.trim())).filter(|licence| !licence.is_empty())
    }

    /// In order of key, and the best for each key first.
    pub fn assets(&self) -> &[Asset] {
        &self.assets
    }

    pub fn unmatched(&self) -> &[Unmatched] {
        &self.unmatched
    }

    /// Says how many of its files came with another program and are of no use here, if any are.
    pub fn foreign_note(&self, text: &Text) -> Option<String> {
        let count = self.unmatched.iter().filter(|file| !file.is_slip()).count();
        (count > 0).then(|| tr!(text, "pack-foreign", count = count))
    }

    /// Those found so far: [`Asset::check`] each asset to find them all.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.problems.iter().cloned().chain(self.assets.iter().filter_map(Asset::problem))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.assets.is_empty() && self.unmatched.is_empty() && self.problems.is_empty()
    }
}

/// Content decides the medium. Where it cannot, the extension does, so that a broken picture is reported as one.
/// Gives the best meaning, and any other version of the same general or skill that the name fits too.
fn identify(
    name: &FileName,
    entry: &Member,
    reader: &mut Reader,
    mods: &ModNames,
) -> Result<(Meaning, Option<Meaning>), Cause> {
    let unknown = if name.is_foreign { Cause::Foreign } else { Cause::UnknownName };
    let meanings = name.meanings(mods);
    meanings.first().ok_or(unknown)?;
    let medium = reader.format(entry).and_then(Format::medium).or(name.intended).ok_or(unknown)?;
    let mut meanings = meanings.into_iter().filter(|meaning| meaning.key.medium() == medium);
    let best = meanings.next().ok_or(unknown)?;
    if let Some(least) = best.key.least_side(name.is_foreign)
        && let Some(pixels) = reader.pixels(entry).filter(|sides| sides.iter().all(|&side| side < least))
    {
        return Err(Cause::TooSmall(pixels));
    }
    let other = meanings.find(|it| are_versions(&it.key, &best.key));
    Ok((best, other))
}

/// Gives each of the manifest's `pictures` to the files that it names, and says what is wrong with the rest.
fn adjust(manifest: &Manifest, found: &mut [Found], mods: &ModNames) -> Vec<Fault> {
    let paths: Vec<Vec<String>> =
        found.iter().map(|it| it.entry.path.split('/').map(fold).collect()).collect();
    let mut faults = Vec::new();
    for (name, &adjustment) in &manifest.pictures {
        let parts: Vec<String> = name.split(['/', '\\']).map(fold).collect();
        let mut named: Vec<usize> = (0..found.len()).filter(|&at| paths[at].ends_with(&parts)).collect();
        if named.is_empty() {
            let keys: Vec<Key> = FileName::parse(name).meanings(mods).into_iter().map(|it| it.key).collect();
            named.extend((0..found.len()).filter(|&at| keys.contains(&found[at].meaning.key)));
        }
        if named.is_empty() {
            faults.push(Fault::NoSuchPicture(name.clone()).at_line(manifest.line_of(name)));
        } else if adjustment.crop.is_some_and(|crop| !crop.is_valid()) {
            faults.push(Fault::BadCrop.at_line(manifest.line_of(name)));
        } else {
            named.into_iter().for_each(|at| found[at].adjustment = adjustment);
        }
    }
    faults
}
