//! The player's own puzzles: reading their folder, and adding to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use taoyuan_files::name_of;
use taoyuan_puzzles::{Fault, Folder, Listed, Puzzle};
use taoyuan_words::{Text, tr};

use super::list::Tab;
use crate::app::chooser::{self, Choice};
use crate::app::{Args, Mailbox, Screen, Step, Toast, Words};

#[derive(Resource)]
pub(super) struct OwnPuzzles {
    pub(super) folder: Folder,
    pub(super) listed: Arc<[Listed]>,
    pub(super) faulty: Vec<(PathBuf, Fault)>,
}

/// The command that adds this file to the player's puzzles.
pub(crate) struct Install(pub(crate) PathBuf);

struct Chosen(Choice);

pub(super) fn plugin(app: &mut App) {
    let folder = Folder::within(&app.world().resource::<Args>().data_folder());
    app.insert_resource(OwnPuzzles { folder, listed: Arc::default(), faulty: Vec::new() });
    app.add_systems(OnEnter(Screen::Puzzles), |mut own: ResMut<OwnPuzzles>| own.read_again());
    app.init_resource::<Mailbox<Chosen>>().add_systems(Update, take_choice.in_set(Step::Files));
}

impl OwnPuzzles {
    fn read_again(&mut self) {
        let (listed, faulty) = self.folder.list();
        (self.listed, self.faulty) = (listed.into(), faulty);
    }

    pub(super) fn delete(&mut self, file: &Path) -> Result<(), Fault> {
        std::fs::remove_file(file).map_err(Fault::Write)?;
        self.read_again();
        Ok(())
    }
}

pub(super) fn complaint(text: &Text, file: &Path, fault: &Fault) -> String {
    tr!(text, "puzzles-faulty", file = name_of(file), why = fault.describe(text))
}

impl Command for Install {
    type Out = ();

    fn apply(self, world: &mut World) {
        _ = world.run_system_cached_with(install, self.0);
    }
}

fn install(
    In(file): In<PathBuf>,
    (mut own, mut tab): (ResMut<OwnPuzzles>, ResMut<Tab>),
    (words, mut toast): (Res<Words>, ResMut<Toast>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    match own.folder.install(&file, &words) {
        Ok(listed) => toast.add(tr!(words, "puzzles-installed", title = listed.puzzle.title_in(&words))),
        Err(fault) => return toast.add_until_dismissed(complaint(&words, &file, &fault)),
    }
    own.read_again();
    *tab = Tab::Own;
    // On any other screen the player is in the middle of something.
    if *screen.get() == Screen::Menu {
        next.set(Screen::Puzzles);
    }
}

pub(super) fn choose_a_file(world: &mut World) {
    world.resource::<Mailbox<Chosen>>().order(|| Chosen(chooser::existing(&[Puzzle::EXTENSION, "ron"])));
}

fn take_choice(
    mailbox: Res<Mailbox<Chosen>>,
    words: Res<Words>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for Chosen(choice) in mailbox.take() {
        match choice {
            Choice::File(file) => commands.queue(Install(file)),
            Choice::NoChooser => toast.show(tr!(words, "puzzles-no-chooser")),
            Choice::Cancelled => {}
        }
    }
}
