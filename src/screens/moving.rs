//! Where the player's data is, and exporting and importing all of it for a new computer.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_files::{Luggage, LuggageError, Settled, name_of};
use taoyuan_words::{Text, tr};

use crate::app::chooser::{self, Choice};
use crate::app::look::widgets::{self, Press, form_row};
use crate::app::look::{palette, probe};
use crate::app::toast::Toast;
use crate::app::{Args, Errand, Mailbox, Step, UiStep, Words};
use crate::link::Connection;

pub(crate) const RESTART: AppExit = AppExit::Error(NonZero::<u8>::MAX);
const BUTTON: egui::Vec2 = egui::vec2(130.0, 36.0);

/// How an import from before this start has settled in.
#[derive(Resource)]
pub(crate) struct Arrival(pub(crate) Result<Option<Settled>, LuggageError>);

/// A file that is imported if the player agrees.
#[derive(Resource)]
pub(crate) struct Offered(pub(crate) PathBuf);

#[derive(Resource)]
struct Mover {
    folder: PathBuf,
    is_busy: bool,
}

enum Done {
    Chose(Choice),
    Exported(PathBuf),
    Unpacked,
}

type Outcome = Result<Done, LuggageError>;

pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Args>().data_folder();
    app.insert_resource(Mover { folder: std::path::absolute(&folder).unwrap_or(folder), is_busy: false });
    app.init_resource::<Mailbox<Outcome>>();
    app.add_systems(
        Update,
        (tell_of_arrival.run_if(resource_added::<Arrival>), hear_back).in_set(Step::Files),
    );
    app.add_systems(EguiPrimaryContextPass, ask.in_set(UiStep::Dialogs).run_if(resource_exists::<Offered>));
}

/// Becomes the new program where the system can, so that a terminal goes on waiting for it.
pub(crate) fn restart(command: &mut Command) -> ExitCode {
    #[cfg(unix)]
    let started: std::io::Result<()> = Err(std::os::unix::process::CommandExt::exec(command));
    #[cfg(not(unix))]
    let started = command.spawn();
    started.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |_| ExitCode::SUCCESS)
}

#[derive(SystemParam)]
pub(crate) struct DataForm<'w> {
    mover: ResMut<'w, Mover>,
    mailbox: Res<'w, Mailbox<Outcome>>,
    errands: MessageWriter<'w, Errand>,
}

impl DataForm<'_> {
    pub(crate) fn show(&mut self, ui: &mut egui::Ui, text: &Text) {
        let folder = self.mover.folder.clone();
        form_row(ui, tr!(text, "data-title"), |ui| {
            let is_free = !self.mover.is_busy;
            let mut press = |key, enabled| {
                Press::new(text, key)
                    .size(BUTTON)
                    .enabled(enabled)
                    .show(ui)
                    .on_hover_text(tr!(text, "data-help"))
                    .clicked()
            };
            if press("pack-open-folder", true) {
                self.errands.write(Errand::Open(folder.clone()));
            }
            if press("data-export", is_free) {
                self.begin(choose_and_export);
            }
            if press("data-import", is_free) {
                self.begin(|_| Ok(Done::Chose(chooser::existing(&[Luggage::EXTENSION]))));
            }
            if !is_free {
                widgets::note(ui, tr!(text, "data-working"), palette::FADED);
            }
        });
        probe::fact(ui.ctx(), "data", || shown(&folder));
        let path = egui::RichText::new(shown(&folder)).small().color(palette::FADED);
        ui.add(egui::Label::new(path).selectable(true).truncate());
    }

    fn begin(&mut self, job: impl FnOnce(&Path) -> Outcome + Send + 'static) {
        let folder = self.mover.folder.clone();
        self.mover.is_busy = true;
        self.mailbox.order(move || job(&folder));
    }
}

fn choose_and_export(folder: &Path) -> Outcome {
    let stem = format!("taoyuan-{}", crate::app::crash::stamp());
    let file = match chooser::new_file(&stem, Luggage::EXTENSION) {
        Choice::File(file) if Luggage::is_named_so(&file) => file,
        Choice::File(file) => file.with_added_extension(Luggage::EXTENSION),
        Choice::NoChooser => folder.join("exports").join(stem).with_extension(Luggage::EXTENSION),
        Choice::Cancelled => return Ok(Done::Chose(Choice::Cancelled)),
    };
    // A database that cannot be read travels as it is, with its journal.
    let workshop = tempfile::tempdir_in(taoyuan_files::machine_folder(folder)).ok();
    let database = workshop.as_ref().and_then(|it| taoyuan_net::copy_database(folder, it.path()).ok());
    Luggage(folder).export(&file, database).map(|()| Done::Exported(file))
}

fn ask(
    mut contexts: EguiContexts,
    (offered, words, connection): (Res<Offered>, Res<Words>, Option<Res<Connection>>),
    mut form: DataForm,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) -> Result {
    let file = offered.0.clone();
    let line = tr!(words, "data-import-text", file = name_of(&file));
    if connection.is_some() {
        toast.show(tr!(words, "data-not-online"));
    } else {
        match widgets::confirm(
            contexts.ctx_mut()?,
            &words,
            "data-import-title",
            line,
            ["cancel", "data-import-go"],
        ) {
            Some(true) => {
                toast.show_until_dismissed(tr!(words, "data-working"));
                form.begin(move |folder| Luggage(folder).import(&file).map(|()| Done::Unpacked));
            }
            Some(false) => {}
            None => return Ok(()),
        }
    }
    commands.remove_resource::<Offered>();
    Ok(())
}

fn hear_back(
    (mailbox, words): (Res<Mailbox<Outcome>>, Res<Words>),
    mut mover: ResMut<Mover>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for outcome in mailbox.take() {
        mover.is_busy = false;
        match outcome {
            Ok(Done::Chose(Choice::File(file))) => commands.insert_resource(Offered(file)),
            Ok(Done::Chose(Choice::NoChooser)) => toast.show(tr!(words, "pack-no-chooser")),
            Ok(Done::Chose(Choice::Cancelled)) => {}
            Ok(Done::Exported(file)) => {
                toast.show_until_dismissed(tr!(words, "data-exported", path = shown(&file)))
            }
            Ok(Done::Unpacked) => _ = commands.write_message(RESTART),
            Err(error) => toast.show_until_dismissed(explain(&words, &error)),
        }
    }
}

fn tell_of_arrival(arrival: Res<Arrival>, words: Res<Words>, mut toast: ResMut<Toast>) {
    toast.show_until_dismissed(match &arrival.0 {
        Ok(None) => return,
        Ok(Some(Settled { replaced: None })) => tr!(words, "data-imported"),
        Ok(Some(Settled { replaced: Some(path) })) => tr!(words, "data-imported-over", path = shown(path)),
        Err(error) => explain(&words, error),
    });
}

fn explain(text: &Text, error: &LuggageError) -> String {
    match error {
        LuggageError::NotLuggage(path) => tr!(text, "data-not-one", path = shown(path)),
        LuggageError::Newer(path) => tr!(text, "data-newer", path = shown(path)),
        LuggageError::TooLarge => tr!(text, "data-too-large", limit = Luggage::MOST_GIB.to_string()),
        LuggageError::InUse(path) => tr!(text, "data-in-use", path = shown(path)),
        LuggageError::File(error) => {
            tr!(text, "data-failed", path = shown(&error.path), why = error.why.to_string())
        }
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
