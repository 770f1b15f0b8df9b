//! The mods that this computer has, kept up to date as their files change.

mod delivery;
mod shipped;
mod trust;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use taoyuan_art::{ArtPack, ModNames, Watch, mod_folders, read_mod};
use taoyuan_sanguosha::modding::{MANIFEST, Mod, ModFault, ModSource, Noun, Why};
use taoyuan_sanguosha::{Content, ContentError, HEGEMONY, Variant, qualified_id};
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};
use walkdir::WalkDir;

use delivery::Deliveries;
pub use delivery::{Delivery, ModListing};
pub use shipped::write_starter_mod;
use trust::Ledger;

/// Cheap to clone, and every clone sees each change. The default has only what comes with the game.
#[derive(Clone)]
pub struct Mods {
    folder: Option<PathBuf>,
    state: Arc<Mutex<State>>,
}

struct State {
    installed: Arc<[Installed]>,
    /// Counts the changes.
    version: u64,
    ledger: Ledger,
    deliveries: Deliveries,
}

#[derive(Clone)]
pub struct Installed {
    pub id: String,
    /// `None` if it comes with the game.
    pub folder: Option<PathBuf>,
    /// The last one that had no faults.
    pub edition: Option<Arc<Mod>>,
    /// Of its files as they are now.
    pub faults: Vec<ModFault>,
    /// An id that an earlier mod has too.
    pub clash: Option<ModFault>,
    pub art: Option<Arc<ArtPack>>,
}

pub(crate) fn compile(source: ModSource) -> Result<Arc<Mod>, Vec<ModFault>> {
    Mod::compile(source, taoyuan_mod_scripts::compile)
}

/// The `tests` folders of a mod, which may lie in an inner folder as its manifest may.
pub fn test_folders(folder: &Path) -> Vec<PathBuf> {
    let (mut walk, mut found) =
        (WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter(), Vec::new());
    while let Some(entry) = walk.next() {
        let Some(entry) = entry.ok().filter(|it| it.path().is_dir()) else { continue };
        let is_tests = entry.file_name().eq_ignore_ascii_case("tests");
        if entry.file_type().is_dir() && (is_tests || entry.file_name().as_encoded_bytes().starts_with(b"."))
        {
            walk.skip_current_dir();
        }
        found.extend(is_tests.then(|| entry.into_path()));
    }
    found
}

impl Installed {
    /// Reads a mod's folder, which may be anywhere.
    pub fn read(folder: &Path) -> Self {
        Self::read_over(folder, &[])
    }

    pub fn name(&self, text: &Text) -> String {
        text.wording(self.edition.as_ref().map_or(&Default::default(), |edition| edition.name()), &self.id)
    }

    /// The lines of its files as they are now that load, but cannot do what they were meant to.
    pub fn slips(&self) -> &[ModFault] {
        self.edition.as_ref().filter(|_| self.faults.is_empty()).map_or(&[], Mod::slips)
    }

    fn read_over(folder: &Path, before: &[Self]) -> Self {
        let (id, source) = read_mod(folder);
        let old = before.iter().find(|it| it.id == id).and_then(|it| it.edition.clone());
        let compiled = source.map_err(|fault| vec![fault]).and_then(|source| match &old {
            Some(old) if *old.source() == source => Ok(old.clone()),
            _ => compile(source),
        });
        let (edition, faults) = compiled.map_or_else(|faults| (old, faults), |new| (Some(new), Vec::new()));
        let art = edition.as_ref().map(|edition| Arc::new(ArtPack::of_mod(folder, edition)));
        Self { id, folder: Some(folder.to_owned()), edition, faults, clash: None, art }
    }
}

impl Default for Mods {
    fn default() -> Self {
        Self::with(None, Ledger::default())
    }
}

impl Mods {
    /// Reads the `mods` folder, once.
    pub fn open(data_folder: &Path) -> Self {
        let folder = data_folder.join("mods");
        Self::with(Some(std::path::absolute(&folder).unwrap_or(folder)), Ledger::open(data_folder))
    }

    fn with(folder: Option<PathBuf>, ledger: Ledger) -> Self {
        let state = State { installed: Arc::new([]), version: 0, ledger, deliveries: Deliveries::default() };
        let mods = Self { folder, state: Arc::new(state.into()) };
        mods.rescan();
        mods
    }

    /// Reads it again after each change, and then calls `changed`, from another thread.
    pub fn watch(&self, mut changed: impl FnMut() + Send + 'static) -> Option<Watch> {
        let mods = self.clone();
        Some(Watch::folder(self.folder.clone()?, move |_| {
            mods.rescan();
            changed();
            mods.prepare_pictures();
        }))
    }

    /// A mod whose files have gone wrong keeps its last good edition.
    pub fn rescan(&self) {
        let before = self.installed();
        let folders = self.folder.iter().flat_map(|folder| mod_folders(folder));
        let mut installed: Vec<Installed> = Vec::new();
        for mut found in folders.map(|folder| Installed::read_over(&folder, &before)) {
            if let Some(twin) =
                installed.iter().find(|it| it.id == found.id).and_then(|it| it.folder.as_ref())
            {
                let why =
                    Why::Clash { what: Noun::Pack, id: found.id.clone(), with: twin.display().to_string() };
                (found.edition, found.faults) = (None, vec![why.in_file(MANIFEST, None)]);
            }
            installed.push(found);
        }
        let shipped = shipped::example().filter(|example| installed.iter().all(|it| it.id != example.id));
        installed.splice(..0, shipped);
        for at in 0..installed.len() {
            let earlier =
                installed[..at].iter().filter(|it| it.clash.is_none()).filter_map(|it| it.edition.as_ref());
            let clash = installed[at]
                .edition
                .as_ref()
                .and_then(|own| earlier.filter_map(|it| own.clash_with(it)).next());
            installed[at].clash = clash;
        }

        let mut state = self.state();
        let own =
            installed.iter().filter_map(|it| Some((it.edition.as_ref()?.source(), it.folder.is_some())));
        own.for_each(|(source, is_kept)| state.ledger.admit(source, is_kept));
        (state.installed, state.version) = (installed.into(), state.version + 1);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// It differs after every change.
    pub fn version(&self) -> u64 {
        self.state().version
    }

    pub fn installed(&self) -> Arc<[Installed]> {
        self.state().installed.clone()
    }

    /// Those that can be played.
    pub fn editions(&self) -> Vec<Arc<Mod>> {
        self.installed().iter().filter_map(|it| it.edition.clone()).collect()
    }

    /// Whether one that can be played has this id.
    pub fn has(&self, id: &str) -> bool {
        self.installed().iter().any(|it| it.id == id && it.edition.is_some())
    }

    /// The names that they add to those which a pack's files can have.
    pub fn names(&self) -> ModNames {
        ModNames::of(self.editions().iter().map(AsRef::as_ref))
    }

    /// The editions that are not among `known`, which then become all that there are.
    pub fn news(&self, known: &mut Vec<Arc<Mod>>) -> Vec<Arc<Mod>> {
        let before = std::mem::replace(known, self.editions());
        known.iter().filter(|new| !before.iter().any(|old| Arc::ptr_eq(old, new))).cloned().collect()
    }

    /// The first fault of each mod that has one, unless it is among those `told` already.
    pub fn new_complaints(&self, text: &Text, told: &mut Vec<String>) -> Vec<String> {
        let complaint = |it: &Installed| {
            let fault = text.mod_fault(it.faults.first().or(it.clash.as_ref())?);
            Some(tr!(text, "mods-fault", name = it.name(text), fault = fault))
        };
        let before = std::mem::replace(told, self.installed().iter().filter_map(complaint).collect());
        told.iter().filter(|line| !before.contains(line)).cloned().collect()
    }

    /// The content of these packs and mods.
    pub fn content<'a>(
        &self,
        packs: impl IntoIterator<Item = &'a str>,
    ) -> Result<Arc<Content>, ContentError> {
        Content::with_mods(packs, &self.editions()).map_err(|error| self.explain(error))
    }

    pub fn content_of(&self, variant: &Variant) -> Result<Arc<Content>, ContentError> {
        self.content(variant.packs.iter().map(String::as_str))
    }

    /// A mod that has never compiled is not simply unknown.
    pub(crate) fn explain(&self, error: ContentError) -> ContentError {
        let ContentError::UnknownPack { id, .. } = &error else { return error };
        let fault = self.installed().iter().find(|it| it.id == *id).and_then(|it| it.faults.first().cloned());
        fault.map_or(error.clone(), |fault| ContentError::Mod { id: id.clone(), fault: Box::new(fault) })
    }

    /// Every pack, and every mod that clashes with none before it.
    pub fn everything(&self) -> Result<Arc<Content>, ContentError> {
        let installed = self.installed();
        let fitting = installed.iter().filter(|it| it.edition.is_some() && it.clash.is_none());
        let own = qualified_id(HEGEMONY);
        let built_in = ["all", &own];
        self.content(fitting.map(|it| &*it.id).chain(built_in)).or_else(|_| self.content(built_in))
    }

    /// What would bring a game with these packs up to date.
    pub fn amendments(&self, packs: &[String]) -> Vec<String> {
        let editions =
            self.editions().into_iter().filter(|edition| packs.iter().any(|id| id == edition.id()));
        editions.map(|edition| edition.source().reloading()).collect()
    }

    /// The content of a stored game, whose scripts have been found trustworthy.
    pub fn compiled(
        packs: &[String],
        sources: &[ModSource],
        ready: &[Arc<Mod>],
    ) -> Result<Arc<Content>, ContentError> {
        let edition = |source: &ModSource| match ready.iter().find(|it| it.source() == source) {
            Some(edition) => Ok(edition.clone()),
            None => compile(source.clone()).map_err(|faults| {
                let fault = faults.into_iter().next().unwrap_or_else(|| Why::Stray.in_file(MANIFEST, None));
                ContentError::Mod { id: source.id.clone(), fault: Box::new(fault) }
            }),
        };
        let editions: Vec<Arc<Mod>> = sources.iter().map(edition).collect::<Result<_, _>>()?;
        Content::with_mods(packs.iter().map(String::as_str), &editions)
    }
}
