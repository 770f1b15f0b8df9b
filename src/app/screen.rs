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
    History,
    Lessons,
    Rules,
    /// The way into online play.
    Online,
    Lobby,
    /// An online room between games.
    Room,
    Table,
}

/// The steps of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// What other threads have made of the player's files comes in.
    Files,
    /// The room takes requests and plays on.
    Room,
    /// Its messages reach the view.
    Playback,
    /// Animations and the answer being made take note.
    React,
    /// Plugins say what is to be drawn.
    Draw,
    /// Sprites are made to match.
    Sprites,
}

/// The steps of egui's pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiStep {
    Theme,
    /// Keys, and the pointer on sprites.
    Input,
    Panels,
    Dialogs,
}

pub(crate) fn plugin(app: &mut App) {
    // These systems are small and share most of their data, so more threads would only add waiting.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    app.edit_schedule(EguiPrimaryContextPass, |schedule| {
        _ = schedule.set_executor(SingleThreadedExecutor::new())
    });
    app.configure_sets(
        Update,
        (Step::Files, Step::Room, Step::Playback, Step::React, Step::Draw, Step::Sprites).chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiStep::Theme, UiStep::Input, UiStep::Panels, UiStep::Dialogs).chain(),
    );
}
