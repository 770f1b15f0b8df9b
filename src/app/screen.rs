//! Which screen is up, and the order of a frame's work.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    Menu,
    Setup,
    Settings,
    Gallery,
    Packs,
    Mods,
    Workshop,
    History,
    Lessons,
    Puzzles,
    PuzzleEditor,
    Rules,
    /// The way into online play.
    Online,
    Lobby,
    /// An online room between games.
    Room,
    Table,
}

/// Written in each frame by whatever is waiting for time to pass, so that a still table is not left to sleep.
#[derive(Message)]
pub(crate) struct Wakeful;

/// The steps of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// What other threads have made of the player's files comes in.
    Files,
    /// The room takes requests and plays on.
    Room,
    /// Its messages reach the view.
    Playback,
    /// The pointer is tested against the scene.
    Point,
    /// What it did reaches the answer being made. A frame with no touch on a spot skips this.
    Answer,
    /// Animations and the answer being made take note.
    React,
    /// Zones say what they hold.
    Draw,
    /// Entities are made to match, and move.
    Sprites,
}

/// The steps of egui's pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiStep {
    Theme,
    /// Keys.
    Input,
    Panels,
    Dialogs,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Wakeful>();
    // These systems are small and share most of their data, so more threads would only add waiting.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    app.edit_schedule(EguiPrimaryContextPass, |schedule| {
        _ = schedule.set_executor(SingleThreadedExecutor::new())
    });
    app.configure_sets(
        Update,
        (
            Step::Files,
            Step::Room,
            Step::Playback,
            Step::Point,
            Step::Answer,
            Step::React,
            Step::Draw,
            Step::Sprites,
        )
            .chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiStep::Theme, UiStep::Input, UiStep::Panels, UiStep::Dialogs).chain(),
    );
}
