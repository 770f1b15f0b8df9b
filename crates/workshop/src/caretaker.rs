//! Renames and deletes mods, so that it can be taken back.
//!
//! A mod's name is in its manifest. Its folder's name is its id, by which settings, saves, puzzles and friends know
//! it, so that never changes.

use std::path::{Path, PathBuf};

use taoyuan_art::mod_folders;
use taoyuan_files::{Change, Housekeeper, HousekeepingError, name_of};
use taoyuan_words::{Language, Text};

use crate::{Bilingual, Contents, Error, Project};

/// A mod goes by its folder's name in what is asked, and by its own name in what is answered.
pub struct Caretaker {
    folder: PathBuf,
    keeper: Housekeeper,
    renamings: Vec<Renaming>,
}

struct Renaming {
    /// How many deletions came before it.
    deletions: usize,
    folder: String,
    from: Bilingual,
    to: Bilingual,
}

#[derive(Debug)]
pub enum Mishap {
    Moving(HousekeepingError),
    Editing(Error),
}

impl Caretaker {
    pub fn new(data_folder: &Path, mods_folder: &Path) -> Self {
        Self {
            folder: mods_folder.to_owned(),
            keeper: Housekeeper::new(data_folder, mods_folder),
            renamings: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.keeper.changes() + self.renamings.len() > 0
    }

    /// In the player's language. A name that somebody has given it in the other stays.
    pub fn rename(&mut self, folder: &str, name: &str, text: &Text) -> Result<Change, Mishap> {
        let from = self.read(folder).map_err(Mishap::Editing)?.1.name;
        let (mut to, mut first) = (from.clone(), Contents::starting().name);
        for language in Language::ALL {
            let old = to.of_mut(language);
            if language == text.language() {
                name.trim().clone_into(old);
            } else if old == first.of_mut(language) || from.zh == from.en {
                old.clear();
            }
        }
        let change = self.replace(folder, [&from, &to], text)?;
        self.renamings.push(Renaming {
            deletions: self.keeper.changes(),
            folder: folder.to_owned(),
            from,
            to,
        });
        Ok(change)
    }

    pub fn delete(&mut self, folder: &str, text: &Text) -> Result<Change, Mishap> {
        let name = self.name(folder, text);
        self.keeper.delete(folder).map(|_| Change::Deleted(name)).map_err(Mishap::Moving)
    }

    /// Takes back the last change. If something is in the way it stays the last, to be tried again.
    pub fn undo(&mut self, text: &Text) -> Result<Option<Change>, Mishap> {
        let Some(last) = self.renamings.pop_if(|it| it.deletions >= self.keeper.changes()) else {
            return Ok(self.keeper.undo().map_err(Mishap::Moving)?.map(|change| match change {
                Change::Restored(folder) => Change::Restored(self.name(&folder, text)),
                other => other,
            }));
        };
        let outcome = self.replace(&last.folder, [&last.to, &last.from], text);
        if !matches!(outcome, Ok(_) | Err(Mishap::Editing(Error::Overtaken(_)))) {
            self.renamings.push(last);
        }
        outcome.map(Some)
    }

    fn read(&self, folder: &str) -> Result<(Project, Contents), Error> {
        let found = mod_folders(&self.folder).into_iter().find(|it| name_of(it) == folder);
        let project = Project::at(&found.ok_or_else(|| Error::Overtaken(folder.to_owned()))?);
        project.read().map(|contents| (project, contents))
    }

    fn name(&self, folder: &str, text: &Text) -> String {
        self.read(folder)
            .ok()
            .and_then(|(_, contents)| contents.name.get(text))
            .unwrap_or_else(|| folder.to_owned())
    }

    /// Unless the name has been changed some other way meanwhile.
    fn replace(&self, folder: &str, [from, to]: [&Bilingual; 2], text: &Text) -> Result<Change, Mishap> {
        let (project, before) = self.read(folder).map_err(Mishap::Editing)?;
        let [from_name, to_name] = [from, to].map(|name| name.get(text).unwrap_or_else(|| folder.to_owned()));
        if before.name != *from {
            return Err(Mishap::Editing(Error::Overtaken(from_name)));
        }
        project.save(&before, &Contents { name: to.clone(), ..before.clone() }).map_err(Mishap::Editing)?;
        Ok(Change::Renamed { from: from_name, to: to_name })
    }
}
