//! What the tables of every game share: playing events back, the side panel, the menu and the viewer.
//! A table holds no rules: it shows a view, and turns clicks into picks that the room has offered.

mod autoplay;
mod board;
mod buttons;
mod effects;
mod exit;
mod finale;
mod gestures;
mod hint;
mod keeping;
mod keyboard;
mod log;
mod mahjong;
mod pause;
mod personas;
mod playback;
mod prompt;
mod remarks;
mod replay;
mod rest;
mod result;
mod sanguosha;
mod side_panel;
mod signals;
mod staged;
mod standby;
mod tempo;
mod zones;

pub(crate) use exit::Exit;
pub(crate) use sanguosha::{Attempt, Excerpt, Tuition};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self};
use taoyuan_mahjong::Mahjong;
use taoyuan_sanguosha::Sanguosha;

use crate::app::{Step, UiStep};
use board::Board;
use staged::per_game;
use staged::{At, Furniture, Staged, per_sitting};

pub(crate) fn plugin(app: &mut App) {
    let nowhere = egui::Rect::ZERO;
    app.insert_resource(Furniture { panel: nowhere, prompt: nowhere, standby: nowhere, viewer: nowhere.min });
    app.add_plugins((exit::plugin, rest::plugin, autoplay::plugin));
    app.add_plugins((stage::<Sanguosha>, sanguosha::plugin, stage::<Mahjong>, mahjong::plugin));
}

/// Sets up all that is shared, for one game.
fn stage<G: Staged>(app: &mut App) {
    app.configure_sets(Update, At(G::GAME).after(Step::Playback).run_if(resource_exists::<Board<G>>));
    app.configure_sets(
        EguiPrimaryContextPass,
        At(G::GAME).after(UiStep::Theme).run_if(resource_exists::<Board<G>>),
    );
    app.add_plugins((zones::plugin::<G>, signals::plugin::<G>, standby::plugin::<G>));
    app.add_plugins((
        per_game::<G, G::Choosing>,
        per_sitting::<Board<G>>,
        autoplay::playing::<G>,
        board::plugin::<G>,
        personas::plugin::<G>,
        playback::plugin::<G>,
        log::plugin::<G>,
        finale::plugin::<G>,
        remarks::plugin::<G>,
        prompt::plugin::<G>,
        side_panel::plugin::<G>,
        pause::plugin::<G>,
        exit::reviewing::<G>,
        replay::plugin::<G>,
    ));
}
