//! A mod as one file: a zip of its folder. A stored format.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use taoyuan_art::mod_folders;
use taoyuan_files::{Bundle, Manifest, Packed, has_ending, make_aside, name_of, rename};
use taoyuan_sanguosha::modding::Mod;
use tempfile::{NamedTempFile, TempDir};

use crate::{Error, Project};

const ENDING: &str = "taoyuan-mod";
const MANIFEST: Manifest = Manifest { name: "taoyuan-mod.ron", format: 1 };
pub(crate) const MAX_MIB: u64 = 512;

impl Project {
    /// Writes it into this folder, over any earlier export of it, and gives the file.
    pub fn export(&self, exports: &Path, name: &str) -> Result<PathBuf, Error> {
        let id = self.edition()?.id().to_owned();
        let within = |file: Packed| Packed { name: format!("{id}/{}", file.name), ..file };
        let files: Vec<Packed> = self.files()?.into_iter().map(within).collect();
        if files.iter().filter_map(|it| it.source.metadata().ok()).map(|it| it.len()).sum::<u64>()
            > MAX_MIB << 20
        {
            return Err(Error::TooLarge { mebibytes: MAX_MIB });
        }
        let stem = if name == id { id } else { format!("{name}-{id}") };
        let stem = stem.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_");
        let file = exports.join(format!("{stem}.{ENDING}"));

        let draft = fs::create_dir_all(exports).and_then(|()| NamedTempFile::new_in(exports));
        let mut draft = draft.map_err(Error::at(exports))?;
        Bundle::write(draft.as_file_mut(), &file, MANIFEST, &files)?;
        draft.persist(&file).map_err(|failure| Error::File(file.clone(), failure.error))?;
        Ok(file)
    }
}

/// A mod that has been unpacked and found sound. No script of it has run, and dropping this leaves nothing.
pub struct Arrival {
    pub edition: Arc<Mod>,
    unpacked: PathBuf,
    mods_folder: PathBuf,
    _scratch: TempDir,
}

impl Arrival {
    pub fn is_named_so(file: &Path) -> bool {
        has_ending(file, ENDING)
    }

    pub fn unpack(file: &Path, mods_folder: &Path) -> Result<Self, Error> {
        let mut bundle = Bundle::open(file, MANIFEST).map_err(Error::at(file))?.ok_or(Error::NotAMod)?;
        if bundle.is_newer {
            return Err(Error::Newer);
        }
        if bundle.bytes() > (MAX_MIB + 1) << 20 {
            return Err(Error::TooLarge { mebibytes: MAX_MIB });
        }
        Self::gather(mods_folder, |scratch| {
            bundle.unpack(scratch, |name| name.contains('/')).map_err(Error::at(file))
        })
    }

    /// `fill` puts a mod's folder into the one that it is given.
    pub(crate) fn gather(
        mods_folder: &Path,
        fill: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        // Its name begins with a dot, so it is not taken for a mod, and its scripts are not yet trusted.
        let scratch = fs::create_dir_all(mods_folder).and_then(|()| tempfile::tempdir_in(mods_folder));
        let scratch = scratch.map_err(Error::at(mods_folder))?;
        fill(scratch.path())?;
        let [unpacked] = <[PathBuf; 1]>::try_from(mod_folders(scratch.path())).map_err(|_| Error::NotAMod)?;
        let edition = Project::at(&unpacked).edition()?;
        Ok(Self { edition, unpacked, mods_folder: mods_folder.to_owned(), _scratch: scratch })
    }

    /// Puts it among the player's mods, which makes its scripts theirs. Gives where a mod of the same id has gone.
    pub fn install(self) -> Result<Option<PathBuf>, Error> {
        let is_namesake = |folder: &PathBuf| name_of(folder).trim().to_lowercase() == self.edition.id();
        let mut moved = None;
        if let Some(old) = mod_folders(&self.mods_folder).into_iter().find(is_namesake) {
            let data_folder = self.mods_folder.parent().unwrap_or(&self.mods_folder);
            let aside = make_aside(data_folder).map_err(Error::at(data_folder))?.join(self.edition.id());
            rename(&old, &aside).map_err(Error::at(&old))?;
            moved = Some((old, aside));
        }
        let home = self.mods_folder.join(self.unpacked.file_name().unwrap_or_default());
        rename(&self.unpacked, &home)
            .inspect_err(|_| moved.iter().for_each(|(old, aside)| _ = rename(aside, old)))
            .map_err(Error::at(&home))?;
        Ok(moved.map(|(_, aside)| aside))
    }
}
