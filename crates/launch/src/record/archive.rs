//! The folders of records and saves. Each game has files of its own, so two copies of the program can share them.

use std::io;
use std::path::{Path, PathBuf};

use taoyuan_mahjong::Mahjong;
use taoyuan_room::{Notice, RoomView};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_text::write_file;

use super::{FORMAT, Record, RecordError, Recorder, Summary, notation};
use crate::{GameName, Playable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Records,
    Saves,
}

#[derive(Clone, Debug)]
pub struct Archive(PathBuf);

/// A file of the archive, which may be one that cannot be read.
#[non_exhaustive]
pub struct Filed {
    pub path: PathBuf,
    pub summary: Result<Summary, RecordError>,
}

/// A game as it stood, ready to be written on any thread.
pub struct Snapshot {
    text: String,
    path: PathBuf,
    /// The save that a finished game no longer needs.
    replaces: Option<PathBuf>,
}

impl Snapshot {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// If this fails, whatever was there before is there still.
    pub fn write(&self) -> io::Result<()> {
        write_file(&self.path, &self.text)?;
        self.replaces.iter().for_each(|save| _ = std::fs::remove_file(save));
        Ok(())
    }
}

impl Archive {
    pub const EXTENSION: &str = "taoyuan";

    pub fn new(data_folder: &Path) -> Self {
        Self(data_folder.to_owned())
    }

    pub fn folder(&self, shelf: Shelf) -> PathBuf {
        self.0.join(if shelf == Shelf::Records { "records" } else { "saves" })
    }

    fn path(&self, shelf: Shelf, id: &str) -> PathBuf {
        self.folder(shelf).join(format!("{id}.{}", Self::EXTENSION))
    }

    pub fn is_record(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// The game with this id, as a save until it is over and then as a record.
    pub(crate) fn snapshot<G: Playable>(&self, id: &str, recorder: &Recorder<G>) -> Snapshot {
        let (text, save) = (recorder.text(None), self.path(Shelf::Saves, id));
        match recorder.is_over() {
            true => Snapshot { text, path: self.path(Shelf::Records, id), replaces: Some(save) },
            false => Snapshot { text, path: save, replaces: None },
        }
    }

    /// The record of an online game from what its server has sent, unless that makes no sense.
    /// No script is run. Hearing of it again gives the same file.
    pub fn online_record(&self, room: &RoomView, keepsake: &Notice) -> Option<Snapshot> {
        match GameName::of(&room.options.game)? {
            GameName::Sanguosha => self.record_of_room::<Sanguosha>(room, keepsake),
            GameName::Mahjong => self.record_of_room::<Mahjong>(room, keepsake),
        }
    }

    fn record_of_room<G: Playable>(&self, room: &RoomView, keepsake: &Notice) -> Option<Snapshot> {
        let deal = room.deal?;
        let text = match keepsake {
            Notice::Answers(answers) => {
                let names = G::names_for_guest(&room.options)?;
                Recorder::<G>::of_room(room, &names, answers).filter(Recorder::is_over)?.text(None)
            }
            Notice::Record(text) => {
                let mut summary = Record::<G>::parse(text).ok()?.file.summary;
                summary.seat_members(room);
                let head = format!(
                    "Record(\nformat: {FORMAT},\nsummary: {},\n",
                    notation().to_string(&summary).ok()?
                );
                Some(head + text.splitn(4, '\n').nth(3)?).filter(|text| Record::<G>::parse(text).is_ok())?
            }
            _ => return None,
        };
        let id = format!("room-{}-{}-{}", room.code, deal.round, hex::encode(&deal.hash[..4]));
        Some(Snapshot { text, path: self.path(Shelf::Records, &id), replaces: None })
    }

    /// A save that playing on will not change. Its name is in the file, never in its path.
    pub fn named_save<G: Playable>(&self, title: &str, recorder: &Recorder<G>) -> Snapshot {
        let path = self.path(Shelf::Saves, &format!("{}-named", crate::local::fresh_id()));
        Snapshot { text: recorder.text(Some(title)), path, replaces: None }
    }

    /// Every file, the latest written first.
    fn paths(&self, shelf: Shelf) -> Vec<PathBuf> {
        let entries = self.folder(shelf).read_dir().into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let data =
                entry.metadata().ok().filter(|data| data.is_file() && Self::is_record(&entry.path()))?;
            Some((data.modified().ok(), entry.path()))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort_by(|a, b| b.cmp(a));
        dated.into_iter().map(|(_, path)| path).collect()
    }

    pub fn list(&self, shelf: Shelf) -> Vec<Filed> {
        self.paths(shelf).into_iter().map(|path| Filed { summary: Summary::read(&path), path }).collect()
    }

    /// The unfinished game that was played last.
    pub fn latest_save(&self) -> Option<PathBuf> {
        self.paths(Shelf::Saves)
            .into_iter()
            .find(|path| !Summary::read(path).is_ok_and(|summary| summary.title.is_some()))
    }
}
