//! The main menu.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_text::{Text, tr};

use crate::look::widgets::{self, Press, WIDE_BUTTON};
use crate::look::{Stage, Typeface, palette};
use crate::screen::{Screen, UiStep};
use crate::settings::{SettingsTrouble, Trouble};
use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show, show_notices).in_set(UiStep::Panels).run_if(in_state(Screen::Menu)),
    );
}

fn show(
    mut contexts: EguiContexts,
    words: Res<Words>,
    stage: Res<Stage>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    widgets::place(contexts.ctx_mut()?, "main menu", Align2::CENTER_CENTER, stage.rect().center(), |ui| {
        ui.set_width(560.0);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(tr!(words, "title")).size(110.0).color(palette::GOLD));
            ui.label(RichText::new(tr!(words, "subtitle")).size(22.0));
            ui.add_space(24.0);
            ui.spacing_mut().item_spacing.y = 13.0;
            if Press::new(&words, "menu-play").size(WIDE_BUTTON).primary(true).clicked(ui) {
                screen.set(Screen::Setup);
            }
            for (key, next) in [
                ("menu-online", Screen::Online),
                ("menu-gallery", Screen::Gallery),
                ("menu-packs", Screen::Packs),
                ("menu-settings", Screen::Settings),
            ] {
                if Press::new(&words, key).size(WIDE_BUTTON).clicked(ui) {
                    screen.set(next);
                }
            }
            if Press::new(&words, "menu-quit").size(WIDE_BUTTON).clicked(ui) {
                exit.write(AppExit::Success);
            }
        });
    });
    Ok(())
}

fn show_notices(
    mut contexts: EguiContexts,
    words: Res<Words>,
    stage: Res<Stage>,
    typeface: Res<Typeface>,
    trouble: Res<SettingsTrouble>,
) -> Result {
    let font = (!typeface.has_chinese()).then(|| tr!(words, "notice-no-font"));
    let notices: Vec<String> =
        font.into_iter().chain(trouble.0.as_ref().map(|trouble| describe(&words, trouble))).collect();
    widgets::place(
        contexts.ctx_mut()?,
        "notices",
        Align2::CENTER_BOTTOM,
        stage.rect().center_bottom() - egui::vec2(0.0, 14.0),
        |ui| {
            ui.set_width(900.0);
            ui.vertical_centered(|ui| {
                for notice in notices {
                    widgets::panel().inner_margin(10).show(ui, |ui| ui.colored_label(palette::ROSE, notice));
                }
                widgets::note(
                    ui,
                    tr!(words, "fan-work", version = env!("CARGO_PKG_VERSION")),
                    palette::FADED,
                );
            });
        },
    );
    Ok(())
}

fn describe(text: &Text, trouble: &Trouble) -> String {
    match trouble {
        Trouble::SetAside { to, why } => {
            tr!(text, "notice-set-aside", path = to.display().to_string(), why = why.as_str())
        }
        Trouble::Newer { path } => tr!(text, "notice-newer", path = path.display().to_string()),
        Trouble::NotSaved { path, why } => {
            tr!(text, "notice-not-saved", path = path.display().to_string(), why = why.as_str())
        }
    }
}
