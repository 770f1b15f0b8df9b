//! The puzzle editor. Its forms only show a `Draft` and ask for changes to it, which that may refuse.

mod effects;
mod form;
mod overview;
mod pickers;
mod proving;
mod seat;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui, Vec2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_puzzles::{Draft, Listed, Puzzle};
use taoyuan_words::{Text, tr};

use form::Form;
use pickers::Picker;
use proving::{Checking, Purpose};

use super::list::Tab;
use super::own::OwnPuzzles;
use crate::app::look::Stage;
use crate::app::look::widgets::{self, Press};
use crate::app::{OwnMods, Screen, Settings, Step, Toast, UiStep, Words};
use crate::finder::Tools;
use crate::scene::Pictures;
use crate::table::{Attempt, Excerpt};

const SEATS: Vec2 = vec2(810.0, 640.0);
const OVERVIEW: Vec2 = vec2(460.0, SEATS.y);
const GUTTER: f32 = 24.0;
const BUTTON: Vec2 = vec2(150.0, 40.0);

/// It lasts until the player leaves the editor by its own way out, and so through a trial.
#[derive(Resource)]
pub(super) struct Editor {
    draft: Draft,
    /// The puzzle as it was opened or last saved.
    kept: Puzzle,
    file: Option<PathBuf>,
    seat: Seat,
    picker: Option<Picker>,
    checking: Checking,
    is_leaving: bool,
}

/// The command that opens the editor.
pub(super) enum Open {
    New,
    Own(Box<Listed>),
    Draft(Box<Draft>),
}

impl Command for Open {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mods = world.resource::<OwnMods>();
        let (draft, file) = match self {
            Self::New => (Draft::new(mods), None),
            Self::Own(listed) => (Draft::of(listed.puzzle, mods), listed.file),
            Self::Draft(draft) => (Ok(*draft), None),
        };
        match draft {
            Ok(draft) => {
                let (kept, seat, checking) = (draft.puzzle().clone(), draft.player(), Checking::default());
                world.insert_resource(Editor {
                    draft,
                    kept,
                    file,
                    seat,
                    picker: None,
                    checking,
                    is_leaving: false,
                });
                world.resource_mut::<NextState<Screen>>().set(Screen::PuzzleEditor);
            }
            Err(fault) => {
                let why = fault.describe(world.resource::<Words>());
                world.resource_mut::<Toast>().show_until_dismissed(why);
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_editing = || in_state(Screen::PuzzleEditor).and_then(resource_exists::<Editor>);
    app.add_plugins(proving::plugin).add_systems(Update, take_excerpts.in_set(Step::Files));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show.in_set(UiStep::Panels).run_if(is_editing()),
            leave.in_set(UiStep::Dialogs).run_if(is_editing()),
        ),
    );
}

fn take_excerpts(mut excerpts: MessageReader<Excerpt>, mut commands: Commands) {
    excerpts.read().for_each(|Excerpt(draft)| commands.queue(Open::Draft(Box::new(draft.clone()))));
}

fn show(
    (mut contexts, mut pictures): (EguiContexts, Pictures),
    (words, stage, mods): (Res<Words>, Res<Stage>, Res<OwnMods>),
    (mut settings, mut toast): (ResMut<Settings>, ResMut<Toast>),
    editor: ResMut<Editor>,
    mut commands: Commands,
) -> Result {
    let (ctx, editor, text) = (contexts.ctx_mut()?.clone(), editor.into_inner(), &**words);
    let tools =
        Tools { text, pictures: &mut pictures, contexts: &mut contexts, settings: settings.reborrow() };
    let shown = editor.draft.clone();
    let mut form = Form { tools, draft: &shown, change: None, picker: None };
    widgets::dialog(&ctx, "puzzle editor", stage.rect().center(), SEATS.x + GUTTER + OVERVIEW.x, |ui| {
        widgets::heading(ui, tr!(text, "puzzle-editor"));
        ui.horizontal_top(|ui| {
            widgets::column(ui, SEATS, |ui| form.seats(ui, &mut editor.seat));
            ui.add_space(GUTTER - ui.spacing().item_spacing.x);
            widgets::column(ui, OVERVIEW, |ui| {
                overview::wording(ui, text, editor.draft.words_mut());
                form.overview(ui, &mods);
                editor.checking.show(ui, text, &shown);
            });
        });
        foot(ui, text, editor, &mut commands);
    });
    let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape));
    editor.is_leaving ^= is_escaped && editor.picker.is_none();
    editor.picker.take_if(|picker| form.pick(&ctx, picker) || is_escaped);
    editor.picker = form.picker.or(editor.picker.take());
    if form.change.is_some_and(|change| editor.draft.change(change, &mods).is_err()) {
        toast.show(tr!(text, "puzzle-editor-impossible"));
    }
    Ok(())
}

fn foot(ui: &mut Ui, text: &Text, editor: &mut Editor, commands: &mut Commands) {
    widgets::centred_row(ui, widgets::row_width(5, BUTTON.x), |ui| {
        let button = |key| Press::new(text, key).size(BUTTON);
        let is_free = !editor.checking.is_busy(&editor.draft);
        if button("puzzle-editor-check").primary(true).enabled(is_free).clicked(ui) {
            commands.run_system_cached_with(proving::begin, Purpose::Check);
        }
        if button("puzzle-editor-try").clicked(ui) {
            commands.queue(Attempt::trial(editor.draft.puzzle().clone()));
        }
        if button("puzzle-editor-save").clicked(ui) {
            commands.run_system_cached(save);
        }
        if button("puzzle-editor-export").enabled(is_free).clicked(ui) {
            commands.run_system_cached_with(proving::begin, Purpose::Export);
        }
        editor.is_leaving |= button("back").clicked(ui);
    });
}

fn save(
    mut editor: ResMut<Editor>,
    (own, mut tab): (Res<OwnPuzzles>, ResMut<Tab>),
    (words, mut settings, mut toast): (Res<Words>, ResMut<Settings>, ResMut<Toast>),
) {
    match own.folder.save(editor.draft.puzzle(), editor.file.as_deref(), &words) {
        Ok(Listed { id, file, puzzle }) => {
            if puzzle.position != editor.kept.position {
                settings.puzzles_done.remove(&id);
            }
            (editor.kept, editor.file, *tab) = (puzzle, file, Tab::Own);
            toast.show(tr!(words, "puzzle-editor-saved"));
        }
        Err(fault) => toast.show(fault.describe(&words)),
    }
}

fn leave(
    mut contexts: EguiContexts,
    words: Res<Words>,
    mut editor: ResMut<Editor>,
    mut commands: Commands,
) -> Result {
    if !editor.is_leaving {
        return Ok(());
    }
    let (warning, answers) =
        (tr!(words, "puzzle-editor-unsaved-text"), ["puzzles-go-on", "puzzle-editor-discard"]);
    let leaves = match editor.kept == *editor.draft.puzzle() {
        true => Some(true),
        false => widgets::confirm(contexts.ctx_mut()?, &words, "puzzle-editor-unsaved", warning, answers),
    };
    editor.is_leaving = leaves.is_none();
    if leaves == Some(true) {
        commands.remove_resource::<Editor>();
        commands.set_state(Screen::Puzzles);
    }
    Ok(())
}
