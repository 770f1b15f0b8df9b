//! The menu at the table, and the notice that a game has failed.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_text::tr;

use crate::link::Link;
use crate::look::palette;
use crate::look::widgets::{self, Press};
use crate::menu::settings_form;
use crate::screen::{Screen, UiStep};
use crate::settings::Settings;
use crate::table::playback::Tempo;
use crate::table::{AtTable, Scene};

const BUTTON: egui::Vec2 = egui::vec2(190.0, 42.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_menu, show_failure).in_set(UiStep::Dialogs).in_set(AtTable),
    );
}

/// A dialog that shuts out everything behind it.
fn modal(ctx: &egui::Context, name: &str, content: impl FnOnce(&mut egui::Ui)) {
    egui::Modal::new(egui::Id::new(name))
        .frame(widgets::panel())
        .backdrop_color(egui::Color32::from_black_alpha(170))
        .show(ctx, |ui| {
            ui.set_width(700.0);
            ui.vertical_centered(content);
        });
}

fn show_menu(
    mut contexts: EguiContexts,
    scene: Scene,
    mut tempo: ResMut<Tempo>,
    mut settings: ResMut<Settings>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    if tempo.paused {
        modal(contexts.ctx_mut()?, "pause", |ui| {
            widgets::heading(ui, tr!(scene.words, "paused"));
            settings_form(ui, &scene.words, &mut settings);
            widgets::centred_row(ui, widgets::row_width(2, BUTTON.x), |ui| {
                tempo.paused = !Press::new(&scene.words, "resume").size(BUTTON).primary(true).clicked(ui);
                if Press::new(&scene.words, "abandon").size(BUTTON).clicked(ui) {
                    screen.set(Screen::Menu);
                }
            });
        });
    }
    Ok(())
}

fn show_failure(
    mut contexts: EguiContexts,
    scene: Scene,
    link: Res<Link>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    let Some(why) = &scene.board.failure else { return Ok(()) };
    modal(contexts.ctx_mut()?, "failure", |ui| {
        widgets::heading(ui, tr!(scene.words, "failed"));
        widgets::note(ui, why.lines().next().unwrap_or_default().to_owned(), palette::ROSE);
        if Press::new(&scene.words, "copy-report").size(BUTTON).clicked(ui) {
            ui.ctx().copy_text(format!("Taoyuan {}, seed {}\n{why}", env!("CARGO_PKG_VERSION"), link.seed()));
        }
        if Press::new(&scene.words, "leave").size(BUTTON).primary(true).clicked(ui) {
            screen.set(Screen::Menu);
        }
    });
    Ok(())
}
