//! The settings screen.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_games::GameName;
use taoyuan_words::tr;

use crate::app::look::Stage;
use crate::app::look::widgets::{self, Press};
use crate::app::{Screen, Settings, UiStep, Words, relays_row, settings_form};
use crate::screens::moving::DataForm;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Settings)));
}

fn show(
    mut contexts: EguiContexts,
    words: Res<Words>,
    stage: Res<Stage>,
    mut settings: ResMut<Settings>,
    mut data: DataForm,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    widgets::dialog(contexts.ctx_mut()?, "settings", stage.rect().center(), 700.0, |ui| {
        widgets::heading(ui, tr!(words, "menu-settings"));
        settings_form(ui, &words, &mut settings, GameName::Sanguosha);
        relays_row(ui, &words, &mut settings);
        data.show(ui, &words);
        if Press::new(&words, "back").clicked(ui) {
            screen.set(Screen::Menu);
        }
    });
    Ok(())
}
