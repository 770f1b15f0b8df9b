//! Checking the editor's puzzle off the frame, and exporting it once it is proved.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui};
use taoyuan_files::write_file;
use taoyuan_puzzles::{Bound, Draft, Fault, Proof, Puzzle};
use taoyuan_words::{Text, tr};

use super::Editor;
use crate::app::chooser::{self, Choice};
use crate::app::look::{palette, probe, widgets};
use crate::app::{Args, Mailbox, OwnMods, Step, Toast, Words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Check,
    Export,
}

/// The number of moves, and the log of the win.
type Finding = Result<(u8, Vec<String>), Fault>;

/// The puzzle that was last sent to be checked, and what came of that.
#[derive(Default)]
pub(super) struct Checking(Option<(Puzzle, Option<Finding>)>);

enum News {
    Found(Box<Puzzle>, Finding),
    Exported(Result<PathBuf, Fault>),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<News>>().add_systems(Update, hear.in_set(Step::Files));
}

/// Its words make no difference to a check.
fn plays_alike(one: &Puzzle, other: &Puzzle) -> bool {
    (&one.position, &one.packs) == (&other.position, &other.packs)
}

impl Checking {
    fn about(&self, draft: &Draft) -> Option<&Option<Finding>> {
        self.0.as_ref().filter(|(puzzle, _)| plays_alike(puzzle, draft.puzzle())).map(|(_, finding)| finding)
    }

    pub(super) fn is_busy(&self, draft: &Draft) -> bool {
        self.about(draft).is_some_and(Option::is_none)
    }

    pub(super) fn show(&self, ui: &mut Ui, text: &Text, draft: &Draft) {
        let (verdict, colour, solution) = match self.about(draft) {
            None => (tr!(text, "puzzle-editor-unchecked"), palette::FADED, &[][..]),
            Some(None) => (tr!(text, "puzzle-editor-checking"), palette::SKY, &[][..]),
            Some(Some(Err(fault))) => (fault.describe(text), palette::ROSE, &[][..]),
            Some(Some(Ok((moves, log)))) => {
                (tr!(text, "puzzle-proved", moves = *moves), palette::JADE, &log[..])
            }
        };
        probe::fact(ui.ctx(), "verdict", || verdict.clone());
        ui.separator();
        ScrollArea::vertical().id_salt("verdict").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.colored_label(colour, verdict);
            solution.iter().for_each(|line| widgets::note(ui, line.clone(), palette::PAPER));
        });
    }
}

pub(super) fn begin(
    In(purpose): In<Purpose>,
    mut editor: ResMut<Editor>,
    (mods, words, args): (Res<OwnMods>, Res<Words>, Res<Args>),
    mut commands: Commands,
) {
    let (puzzle, mods, language) = (editor.draft.puzzle().clone(), mods.clone(), words.language());
    let exports = args.data_folder().join("exports");
    editor.checking = Checking(Some((puzzle.clone(), None)));
    commands.queue(move |world: &mut World| {
        let courier = world.resource::<Mailbox<News>>().courier();
        crate::app::worker::spawn(move || {
            let text = Text::new(language);
            let proof = puzzle.start(&mods).and_then(|game| Proof::of(game, Bound::PROOF));
            let is_due = purpose == Purpose::Export && proof.is_ok();
            courier.deliver(News::Found(
                Box::new(puzzle.clone()),
                proof.map(|it| (it.moves, it.solution(&text))),
            ));
            if let Some(outcome) = is_due.then(|| export(&puzzle, exports, &text).transpose()).flatten() {
                courier.deliver(News::Exported(outcome));
            }
        });
    });
}

/// With no chooser to be had, it goes into this folder. Gives where it went, unless the player has cancelled.
fn export(puzzle: &Puzzle, folder: PathBuf, text: &Text) -> Result<Option<PathBuf>, Fault> {
    let (written, stem) = (puzzle.written()?, puzzle.file_stem(text));
    let file = match chooser::new_file(&stem, Puzzle::EXTENSION) {
        Choice::File(file) => file,
        Choice::NoChooser => folder.join(format!("{stem}.{}", Puzzle::EXTENSION)),
        Choice::Cancelled => return Ok(None),
    };
    write_file(&file, written).map_err(Fault::Write)?;
    Ok(Some(file))
}

fn hear(
    mailbox: Res<Mailbox<News>>,
    mut editor: Option<ResMut<Editor>>,
    words: Res<Words>,
    mut toast: ResMut<Toast>,
) {
    for news in mailbox.take() {
        match news {
            News::Found(puzzle, finding) => {
                let awaited = editor.as_mut().and_then(|editor| editor.checking.0.as_mut());
                if let Some((_, slot)) = awaited.filter(|(sent, _)| plays_alike(sent, &puzzle)) {
                    *slot = Some(finding);
                }
            }
            News::Exported(Ok(file)) => toast.show_until_dismissed(tr!(
                words,
                "puzzle-editor-exported",
                path = file.display().to_string()
            )),
            News::Exported(Err(fault)) => toast.show(fault.describe(&words)),
        }
    }
}
