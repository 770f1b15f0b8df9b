//! Cards for sharing or printing. They are drawn off the frame and written to `exports`, and a toast says how it went.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use taoyuan_art::Shelf;
use taoyuan_files::{free_path, portable_name, write_file};
use taoyuan_mods::Mods;
use taoyuan_printing::{CARDS_ON_A_SHEET, PrintError, Printer, Subject};
use taoyuan_sanguosha::Content;
use taoyuan_text::Narrator;
use taoyuan_words::{Text, tr};

use super::{ArtPacks, Errands, Folder, Mailbox, OwnMods, Step, Toast, Words, worker};

#[derive(Message, Clone)]
pub(crate) enum Print {
    Picture(Arc<Content>, Subject),
    /// All of the pack or mod of this id.
    Sheets(String),
}

enum News {
    Progress(String),
    Written(String),
    Failed(String),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Print>().init_resource::<Mailbox<News>>();
    app.add_systems(Update, (hear_back, send_out).chain().in_set(Step::Files));
}

fn send_out(
    mut orders: MessageReader<Print>,
    (packs, mods, folder): (Res<ArtPacks>, Res<OwnMods>, Res<Folder>),
    words: Res<Words>,
    mailbox: Res<Mailbox<News>>,
) {
    for order in orders.read().cloned() {
        let (shelf, mods, exports) =
            (packs.freshest_shelf(&mods), Mods::clone(&mods), folder.library.exports());
        let (language, courier) = (words.language(), mailbox.courier());
        worker::spawn(move || {
            let job = Job { text: Text::new(language), shelf, exports };
            let outcome = match order {
                Print::Picture(content, subject) => job.picture(&content, subject),
                Print::Sheets(pack) => job.sheets(&mods, &pack, |line| courier.deliver(News::Progress(line))),
            };
            courier.deliver(outcome.map_or_else(News::Failed, News::Written));
        });
    }
}

fn hear_back(
    mailbox: Res<Mailbox<News>>,
    folder: Res<Folder>,
    mut errands: ResMut<Errands>,
    mut toast: ResMut<Toast>,
) {
    for news in mailbox.take() {
        match news {
            News::Progress(line) => toast.show(line),
            News::Written(line) => {
                toast.show(line);
                errands.exports = Some(folder.library.exports());
            }
            News::Failed(line) => toast.show_until_dismissed(line),
        }
    }
}

/// Whether it fails or not, it ends in a sentence for the player.
struct Job {
    text: Text,
    shelf: Shelf,
    exports: PathBuf,
}

impl Job {
    fn picture(&self, content: &Content, subject: Subject) -> Result<String, String> {
        let narrator = Narrator { text: &self.text, content };
        let file = Printer::new(narrator, &self.shelf).and_then(|printer| printer.png(subject));
        let path = self.write(&subject.name(narrator), ".png", file)?;
        Ok(tr!(self.text, "print-picture-made", path = path))
    }

    fn sheets(&self, mods: &Mods, pack: &str, tell: impl Fn(String)) -> Result<String, String> {
        let content = mods.content([pack]).map_err(|error| error.to_string())?;
        let (narrator, subjects) = (Narrator { text: &self.text, content: &content }, Subject::all(&content));
        let (cards, pages) = (subjects.len(), subjects.len().div_ceil(CARDS_ON_A_SHEET));
        let progress = |done| tell(tr!(self.text, "print-drawing", done = done, all = cards));
        let file = Printer::new(narrator, &self.shelf).and_then(|printer| printer.pdf(&subjects, progress));
        let path = self.write(&narrator.pack(pack), ".pdf", file)?;
        Ok(tr!(self.text, "print-sheets-made", path = path, cards = cards, pages = pages))
    }

    fn write(&self, name: &str, ending: &str, file: Result<Vec<u8>, PrintError>) -> Result<String, String> {
        let (bytes, shown) =
            (file.map_err(|error| error.describe(&self.text))?, |it: &Path| it.display().to_string());
        free_path(&self.exports, &portable_name(name), ending)
            .and_then(|path| write_file(&path, bytes).map(|()| shown(&path)))
            .map_err(|why| {
                tr!(self.text, "print-not-written", path = shown(&self.exports), why = why.to_string())
            })
    }
}
