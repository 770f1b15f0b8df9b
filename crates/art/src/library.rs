//! The `packs` folder, and putting a pack into it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use taoyuan_files::{Member, free_path, is_litter, name_of};
use taoyuan_words::{Text, tr};

use crate::fault::printable;
use crate::installing::{Installing, Installs};
use crate::source::{Source, is_zip};
use crate::{ArtPack, Fault, ModNames, Problem, editing, limits};

/// Which pack. The settings store these.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum ArtPackId {
    /// A folder or a zip in `packs`, by its file's name.
    Named(String),
    /// The files that lie in `packs` itself.
    Loose,
    BuiltIn,
    /// What a mod of this id brings.
    Mod(String),
}

impl ArtPackId {
    /// The pack that holds the changes made in the gallery.
    pub fn mine() -> Self {
        Self::Named(editing::FOLDER.to_owned())
    }

    /// Its file's name without any `.zip`, and that ending, if it has a folder or a zip of its own in `packs`.
    pub fn file_name(&self) -> Option<(&str, &str)> {
        if let Self::Named(name) = self { Some(split_ending(name)) } else { None }
    }

    pub fn name(&self, text: &Text) -> String {
        match self {
            Self::Named(name) if name == editing::FOLDER => tr!(text, "pack-mine"),
            Self::Named(name) | Self::Mod(name) => printable(name),
            Self::Loose => tr!(text, "pack-loose"),
            Self::BuiltIn => tr!(text, "pack-built-in"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
    /// Shared with its clones.
    mods: Arc<Mutex<Arc<ModNames>>>,
    installs: Installs,
}

impl Library {
    pub fn new(data_folder: &Path) -> Self {
        let folder = data_folder.join("packs");
        Self {
            folder: std::path::absolute(&folder).unwrap_or(folder),
            mods: Arc::default(),
            installs: Installs::default(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where pictures and packs are written for the player to pass on.
    pub fn exports(&self) -> PathBuf {
        self.folder.with_file_name("exports")
    }

    /// Says whether that is news, after which its packs need reading again.
    pub fn learn(&self, names: ModNames) -> bool {
        let mut known = self.mods.lock().unwrap_or_else(PoisonError::into_inner);
        *std::mem::replace(&mut *known, Arc::new(names)) != **known
    }

    fn mods(&self) -> Arc<ModNames> {
        self.mods.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn paths(&self) -> Vec<PathBuf> {
        let found = self.folder.read_dir().into_iter().flatten().flatten().map(|found| found.path());
        let mut paths: Vec<PathBuf> =
            found.filter(|path| !is_litter(&name_of(path)) && (path.is_dir() || is_zip(path))).collect();
        paths.sort();
        paths
    }

    /// Every pack, by name. Those in `unchanged` are not read again.
    pub fn scan(&self, unchanged: &[Arc<ArtPack>]) -> Vec<Arc<ArtPack>> {
        let open = |path: PathBuf| {
            let id = ArtPackId::Named(name_of(&path));
            unchanged
                .iter()
                .find(|pack| *pack.id() == id)
                .cloned()
                .unwrap_or_else(|| ArtPack::among_mods(&path, &self.mods()).into())
        };
        let loose = self
            .folder
            .is_dir()
            .then(|| ArtPack::loose(&self.folder, &self.mods()))
            .filter(|pack| !pack.is_empty());
        self.paths().into_iter().map(open).chain(loose.map(Arc::new)).collect()
    }

    /// Copies a folder or a zip in, beside any pack of the same name. It appears whole or not at all.
    pub fn install(&self, path: &Path) -> Result<ArtPackId, Problem> {
        self.copy_in(path).map_err(|fault| fault.of(name_of(path)))
    }

    /// The oldest install that this library or a clone has under way.
    pub fn installing(&self) -> Option<Installing> {
        self.installs.oldest()
    }

    fn copy_in(&self, path: &Path) -> Result<ArtPackId, Fault> {
        fs::create_dir_all(&self.folder)?;
        let (source, name) = (Source::at(path)?, name_of(path));
        if path.canonicalize()?.parent() == Some(&self.folder.canonicalize()?) {
            return Ok(ArtPackId::Named(name));
        }
        let meter = self.installs.begin(&name);
        let entries = source.list()?.entries;
        if ArtPack::among_mods(path, &self.mods()).assets().is_empty() {
            return Err(Fault::NothingMatched);
        }
        // Its name begins with a dot, so it is not taken for a pack while it fills.
        let staging = tempfile::tempdir_in(&self.folder)?;
        let copy = staging.path().join("pack");
        let stem = name.trim_start_matches('.');
        let home = if let Source::Zip(_) = source {
            meter.expect(path.metadata()?.len());
            meter.copy(path, &copy)?;
            let (stem, ending) = split_ending(stem);
            free_path(&self.folder, stem, ending)?
        } else {
            let bytes = entries.iter().map(|entry| entry.size).sum();
            if bytes > limits::UNPACKED_BYTES {
                return Err(Fault::TooMuchUnpacked);
            }
            meter.expect(bytes);
            for file in entries.iter().filter_map(Member::on_disk) {
                let to = copy.join(file.strip_prefix(path).map_err(|_| Fault::Outside)?);
                fs::create_dir_all(to.parent().unwrap_or(&copy))?;
                meter.copy(file, &to)?;
            }
            free_path(&self.folder, stem, "")?
        };
        taoyuan_files::rename(&copy, &home)?;
        Ok(ArtPackId::Named(name_of(&home)))
    }
}

/// A pack's name without any `.zip`, and that ending.
fn split_ending(name: &str) -> (&str, &str) {
    let zip = name.len().checked_sub(4).and_then(|at| name.split_at_checked(at));
    zip.filter(|(_, ending)| ending.eq_ignore_ascii_case(".zip")).unwrap_or((name, ""))
}
