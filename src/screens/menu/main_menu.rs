//! The main menu.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_text::MistakeWords;
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::{self, Press, WIDE_BUTTON};
use crate::app::look::{Stage, Typeface, palette};
use crate::app::{Screen, SettingsTrouble, Trouble, UiStep, Words};
use crate::link::{Job, Keeper, Network, go_back};

const LESSER: [(&str, Screen); 9] = [
    ("menu-puzzles", Screen::Puzzles),
    ("menu-workshop", Screen::Workshop),
    ("menu-history", Screen::History),
    ("menu-gallery", Screen::Gallery),
    ("menu-lessons", Screen::Lessons),
    ("menu-packs", Screen::Packs),
    ("menu-rules", Screen::Rules),
    ("menu-mods", Screen::Mods),
    ("menu-settings", Screen::Settings),
];
const LESSER_BUTTON: egui::Vec2 = egui::vec2(190.0, 40.0);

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
    keeper: Res<Keeper>,
    mut screen: ResMut<NextState<Screen>>,
    network: Option<Res<Network>>,
    mut commands: Commands,
) -> Result {
    let has_seat = network.is_some_and(|network| network.has_seat());
    widgets::place(contexts.ctx_mut()?, "main menu", Align2::CENTER_CENTER, stage.rect().center(), |ui| {
        ui.set_width(560.0);
        ui.vertical_centered(|ui| {
            ui.label(widgets::title(tr!(words, "title"), 110.0).color(palette::GOLD));
            ui.label(RichText::new(tr!(words, "subtitle")).size(22.0));
            ui.add_space(24.0);
            ui.spacing_mut().item_spacing.y = 13.0;
            if has_seat && Press::new(&words, "menu-return").size(WIDE_BUTTON).primary(true).clicked(ui) {
                commands.run_system_cached(go_back);
            }
            if let Some(save) = &keeper.latest
                && Press::new(&words, "menu-continue").size(WIDE_BUTTON).primary(!has_seat).clicked(ui)
            {
                keeper.order(Job::Resume(save.clone()));
            }
            if Press::new(&words, "menu-play")
                .size(WIDE_BUTTON)
                .primary(keeper.latest.is_none() && !has_seat)
                .clicked(ui)
            {
                screen.set(Screen::Setup);
            }
            if Press::new(&words, "menu-online").size(WIDE_BUTTON).clicked(ui) {
                screen.set(Screen::Online);
            }
            ui.add_space(8.0);
            for row in LESSER.chunks(2) {
                widgets::centred_row(ui, widgets::row_width(2, LESSER_BUTTON.x), |ui| {
                    for &(key, next) in row {
                        if Press::new(&words, key).size(LESSER_BUTTON).clicked(ui) {
                            screen.set(next);
                        }
                    }
                    if row.len() == 1 && Press::new(&words, "menu-quit").size(LESSER_BUTTON).clicked(ui) {
                        commands.write_message(AppExit::Success);
                    }
                });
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
    keeper: Res<Keeper>,
) -> Result {
    let font = (!typeface.has_chinese()).then(|| tr!(words, "notice-no-font"));
    let crash =
        keeper.crash.as_ref().map(|path| tr!(words, "notice-crashed", path = path.display().to_string()));
    let notices: Vec<String> = font
        .into_iter()
        .chain(crash)
        .chain(keeper.unwritable.as_ref().map(|(path, why)| {
            tr!(words, "notice-read-only", path = path.display().to_string(), why = why.to_string())
        }))
        .chain(
            trouble
                .0
                .as_ref()
                .filter(|_| keeper.unwritable.is_none())
                .map(|trouble| describe(&words, trouble)),
        )
        .collect();
    crate::app::look::probe::fact(contexts.ctx_mut()?, "notices", || notices.join("\n"));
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
        Trouble::SetAside { to, line, why } => {
            let why = text.message(&why.message());
            let why = line.map_or(why.clone(), |line| tr!(text, "fault-line", line = line, why = why));
            tr!(text, "notice-set-aside", path = to.display().to_string(), why = why.as_str())
        }
        Trouble::Newer { path } => tr!(text, "notice-newer", path = path.display().to_string()),
        Trouble::NotSaved { path, why } => {
            tr!(text, "notice-not-saved", path = path.display().to_string(), why = why.as_str())
        }
    }
}
