//! The folders of records and saves. Each game has files of its own, so two copies of the program can share them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use taoyuan_files::{FileError, free_path, has_ending, name_of, write_file};
use taoyuan_game::{Seat, SeatSet};
use taoyuan_room::Code;

use super::recorder::Draft;
use super::{Claim, FORMAT, RecordError, Recorder, Summary, notation, read_record};
use crate::{Recorded, random_seed, unix_seconds};

/// Begins the name of a file that has come from somebody else.
const RECEIVED: &str = "received-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Records,
    Saves,
}

#[derive(Clone, Debug)]
pub struct Archive(PathBuf);

/// A file of the archive, which may be one that cannot be read.
pub struct Filed {
    pub path: PathBuf,
    pub summary: Result<Summary, RecordError>,
}

/// A game as it stood, ready to be written on any thread.
pub struct Snapshot {
    text: LazyLock<String, Draft>,
    path: PathBuf,
    /// The save that a finished game no longer needs.
    replaces: Option<PathBuf>,
    /// No other copy of the program takes the save over before this has been written.
    _claim: Option<Arc<Claim>>,
}

impl Snapshot {
    fn new(draft: Draft, path: PathBuf) -> Self {
        Self { text: LazyLock::new(draft), path, replaces: None, _claim: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// If this fails, whatever was there before is there still.
    pub fn write(&self) -> io::Result<()> {
        write_file(&self.path, self.text())?;
        self.replaces.iter().for_each(|save| _ = std::fs::remove_file(save));
        Ok(())
    }
}

impl Archive {
    pub const EXTENSION: &str = "taoyuan";

    pub fn new(data_folder: &Path) -> Self {
        Self(data_folder.to_owned())
    }

    pub fn folder(&self, section: Section) -> PathBuf {
        self.0.join(if section == Section::Records { "records" } else { "saves" })
    }

    pub fn path(&self, section: Section, id: &str) -> PathBuf {
        self.folder(section).join(format!("{id}.{}", Self::EXTENSION))
    }

    /// For a new game's files.
    pub fn fresh_id() -> String {
        format!("{}-{:09}", unix_seconds(), random_seed())
    }

    pub fn is_record(path: &Path) -> bool {
        has_ending(path, Self::EXTENSION)
    }

    /// Whether a file of the archive has come from elsewhere, and so may be somebody else's game.
    pub fn is_received(path: &Path) -> bool {
        name_of(path).starts_with(RECEIVED)
    }

    /// The game with this id, as a save until it is over and then as a record.
    pub fn snapshot<G: Recorded>(
        &self,
        id: &str,
        recorder: &Recorder<G>,
        claim: Option<Arc<Claim>>,
    ) -> Snapshot {
        let (draft, save) = (recorder.draft(None), self.path(Section::Saves, id));
        match recorder.is_over() {
            true => {
                let record = Snapshot::new(draft, self.path(Section::Records, id));
                Snapshot { replaces: Some(save), _claim: claim, ..record }
            }
            false => Snapshot { _claim: claim, ..Snapshot::new(draft, save) },
        }
    }

    /// The record of a room's game. Hearing of it again gives the same file.
    pub fn of_room(&self, code: Code, round: u32, hash: [u8; 32], text: String) -> Snapshot {
        let id = format!("room-{code}-{round}-{}", hex::encode(&hash[..4]));
        Snapshot::new(Box::new(|| text), self.path(Section::Records, &id))
    }

    /// A save that playing on will not change. Its name is in the file, never in its path.
    pub fn named_save<G: Recorded>(&self, title: &str, recorder: &Recorder<G>) -> Snapshot {
        let path = self.path(Section::Saves, &format!("{}-named", Self::fresh_id()));
        Snapshot::new(recorder.draft(Some(title)), path)
    }

    /// Every file, the latest written first.
    fn paths(&self, section: Section) -> Vec<PathBuf> {
        let entries = self.folder(section).read_dir().into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let data =
                entry.metadata().ok().filter(|data| data.is_file() && Self::is_record(&entry.path()))?;
            Some((data.modified().ok(), entry.path()))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort_by(|a, b| b.cmp(a));
        dated.into_iter().map(|(_, path)| path).collect()
    }

    pub fn list(&self, section: Section) -> Vec<Filed> {
        self.paths(section).into_iter().map(|path| Filed { summary: Summary::read(&path), path }).collect()
    }

    /// For filing records and saves that have come from elsewhere.
    pub fn reception(&self) -> Reception<'_> {
        let paths = [Section::Records, Section::Saves].into_iter().flat_map(|section| self.paths(section));
        Reception {
            archive: self,
            known: paths.filter_map(|it| Some((Summary::read(&it).ok()?.began, it))).collect(),
        }
    }

    /// The unfinished game that was played last.
    pub fn latest_save(&self) -> Option<PathBuf> {
        self.paths(Section::Saves).into_iter().find(|path| {
            !Self::is_received(path) && !Summary::read(path).is_ok_and(|summary| summary.title.is_some())
        })
    }
}

pub struct Reception<'a> {
    archive: &'a Archive,
    /// Every file, with when its game began.
    known: Vec<(u64, PathBuf)>,
}

impl Reception<'_> {
    /// Keeps the text of a record or a save, unless the archive has it already. Says whether it was new.
    pub fn admit(&mut self, text: &str, summary: &Summary) -> Result<bool, FileError> {
        let is_it =
            |path: &Path| read_record(path).is_ok_and(|known| known.trim().lines().eq(text.trim().lines()));
        if self.known.iter().any(|(began, path)| *began == summary.began && is_it(path)) {
            return Ok(false);
        }
        let folder =
            self.archive.folder(if summary.outcome.is_some() { Section::Records } else { Section::Saves });
        let path =
            free_path(&folder, &format!("{RECEIVED}{}", summary.began), &format!(".{}", Archive::EXTENSION));
        let path = path.and_then(|path| write_file(&path, text).map(|()| path));
        self.known.push((summary.began, path.map_err(|why| FileError { path: folder, why })?));
        Ok(true)
    }
}

/// A server's record, with this seat as the player's own.
pub fn as_played_from(text: &str, own: Option<Seat>) -> Option<String> {
    let mut summary = Summary::parse(text).ok()?;
    SeatSet::ALL.iter().zip(&mut summary.seats).for_each(|(seat, each)| each.own = Some(seat) == own);
    let head = format!("Record(\nformat: {FORMAT},\nsummary: {},\n", notation().to_string(&summary).ok()?);
    Some(head + text.splitn(4, '\n').nth(3)?)
}
