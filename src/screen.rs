//! Which screen is up, and the order of a frame's work.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    Menu,
    Setup,
    Settings,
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
    app.configure_sets(Update, (Step::Room, Step::Playback, Step::React, Step::Draw, Step::Sprites).chain());
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiStep::Theme, UiStep::Input, UiStep::Panels, UiStep::Dialogs).chain(),
    );
}
