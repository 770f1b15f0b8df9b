//! The screens before the table.

mod main_menu;
mod options;
mod setup;

use bevy::prelude::*;
use bevy_egui::egui;

pub(crate) use options::settings_form;

use crate::canvas::Canvas;
use crate::look::Stage;
use crate::look::widgets::Press;
use crate::screen::{Screen, Step};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((main_menu::plugin, options::plugin, setup::plugin));
    app.add_systems(
        Update,
        (draw_garden.in_set(Step::Draw), back_on_escape).run_if(not(in_state(Screen::Table))),
    );
}

fn draw_garden(mut canvas: ResMut<Canvas>, stage: Res<Stage>) {
    canvas.backdrop("menu", stage.rect());
}

fn back_on_escape(keys: Res<ButtonInput<KeyCode>>, mut screen: ResMut<NextState<Screen>>) {
    if keys.just_pressed(KeyCode::Escape) {
        screen.set(Screen::Menu);
    }
}

/// One row of a form: its label, and then whatever `content` adds.
fn form_row(ui: &mut egui::Ui, label: String, content: impl FnOnce(&mut egui::Ui)) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(170.0, 36.0), egui::Sense::hover());
        ui.painter().text(
            rect.left_center(),
            egui::Align2::LEFT_CENTER,
            label,
            egui::FontId::proportional(18.0),
            crate::look::palette::GOLD,
        );
        ui.spacing_mut().item_spacing.x = 6.0;
        content(ui);
    });
}

/// One of a row's options. The chosen one is underlined as well as coloured.
fn form_option<T: PartialEq>(ui: &mut egui::Ui, name: &str, label: String, value: T, chosen: &mut T) {
    let is_chosen = *chosen == value;
    let response = Press::labelled(name, label).size(egui::vec2(46.0, 36.0)).primary(is_chosen).show(ui);
    if is_chosen {
        let underline = response.rect.shrink2(egui::vec2(10.0, 4.0));
        ui.painter().hline(underline.x_range(), underline.bottom(), (2.0, crate::look::palette::GOLD));
    }
    if response.clicked() {
        *chosen = value;
    }
}
