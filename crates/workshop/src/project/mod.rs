//! A mod's folder, read and written.

mod revising;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use taoyuan_art::{Key, read_mod};
use taoyuan_files::{Packed, name_of, write_file};
use taoyuan_sanguosha::modding::{API, MANIFEST, Mod, ModSource};

use crate::contents::fresh_id;
use crate::{Contents, Error, General};
use revising::Revision;

/// Begins the id of a mod that the workshop has started.
const PREFIX: &str = "diy-";

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub(crate) folder: PathBuf,
}

pub(crate) fn compile(source: ModSource) -> Result<Arc<Mod>, Error> {
    Mod::compile(source, taoyuan_mod_scripts::compile).map_err(Error::first_of)
}

/// Its lines end as they did before. It is UTF-8 whatever it was.
pub(crate) fn rewrite(path: &Path, text: &str) -> Result<(), Error> {
    let had_returns = std::fs::read(path).is_ok_and(|bytes| bytes.contains(&b'\r'));
    write_file(path, if had_returns { text.replace('\n', "\r\n") } else { text.to_owned() })
        .map_err(Error::at(path))
}

impl Project {
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// Its folder is made when it is first saved.
    pub fn fresh(mods_folder: &Path) -> Self {
        Self { folder: mods_folder.join(fresh_id(PREFIX)) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn began_here(&self) -> bool {
        name_of(&self.folder).starts_with(PREFIX)
    }

    fn source(&self) -> Result<ModSource, Error> {
        match read_mod(&self.folder) {
            (id, _) if !self.folder.exists() => {
                Ok(ModSource { id, manifest: format!("Mod(\n    api: {API},\n)\n"), ..ModSource::default() })
            }
            (_, source) => Ok(source?),
        }
    }

    /// The mod as its files now are.
    pub fn edition(&self) -> Result<Arc<Mod>, Error> {
        compile(self.source()?)
    }

    pub fn read(&self) -> Result<Contents, Error> {
        Revision::of(self.edition()?.source().clone()).contents()
    }

    /// Makes the changes that lead from `before` to `after` in the files as they are now, and no others.
    /// If the mod would then have a fault, nothing is written.
    pub fn save(&self, before: &Contents, after: &Contents) -> Result<(), Error> {
        let old = self.edition()?;
        let new = compile(Revision::of(old.source().clone()).revised(before, after)?)?;

        let generals = before.generals.iter().filter(|it| after.generals.iter().all(|kept| kept.id != it.id));
        let cards = before.cards.iter().filter(|it| after.cards.iter().all(|kept| kept.id != it.id));
        let of_cards = cards.flat_map(|it| [Key::Card(it.id.clone()), Key::CardVoice(it.id.clone(), None)]);
        generals.flat_map(General::media).chain(of_cards).try_for_each(|key| self.set_aside(&old, &key))?;

        let (old, new, is_new) = (old.source(), new.source(), !self.folder.exists());
        let manifest = self.file_called(MANIFEST)?;
        for (file, script) in
            new.scripts.iter().filter(|&(file, script)| old.scripts.get(file) != Some(script))
        {
            rewrite(&self.folder.join(file), script)?;
        }
        if is_new || new.manifest != old.manifest {
            rewrite(&manifest, &new.manifest)?;
        }
        let spare = old.scripts.keys().filter(|file| !new.scripts.contains_key(*file));
        spare
            .map(|file| self.folder.join(file))
            .try_for_each(|path| std::fs::remove_file(&path).map_err(Error::at(&path)))
    }

    /// All but what is hidden.
    pub(crate) fn files(&self) -> Result<Vec<Packed>, Error> {
        Ok(Packed::beneath(&self.folder, &self.folder, |path| {
            !path.split('/').any(|it| it.starts_with('.'))
        })?)
    }

    /// The one that the game reads, which may lie in an inner folder or end in `.txt`; or else where it belongs.
    pub(crate) fn file_called(&self, name: &str) -> Result<PathBuf, Error> {
        let is_called = |file: &Packed| {
            let own = file.name.rsplit('/').next().unwrap_or_default().to_lowercase();
            own.strip_suffix(".txt").unwrap_or(&own) == name
        };
        let found = self.files()?.into_iter().filter(is_called).min_by_key(|file| file.name.len());
        Ok(found.map_or_else(|| self.folder.join(name), |file| file.source))
    }
}
