//! The Hint button, and what comes of it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_words::tr;

use super::choosing::{Choosing, Hinting};
use super::surroundings::{AT_TABLE, Surroundings};
use super::tuition::Tuition;
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Dialogs).in_set(AT_TABLE).run_if(not(resource_exists::<Tuition>)),
    );
}

fn show(mut contexts: EguiContexts, scene: Surroundings, mut choosing: ResMut<Choosing>) -> Result {
    let ctx = contexts.ctx_mut()?;
    // The room gives none where people play against each other online.
    let Some(question) =
        choosing.prompt().map(|prompt| prompt.question).filter(|_| scene.board.people.len() <= 1)
    else {
        return Ok(());
    };
    widgets::place(ctx, "hint button", Align2::LEFT_CENTER, scene.layout.buttons.left_center(), |ui| {
        let button = Press::new(&scene.words, "hint").size(egui::vec2(76.0, widgets::BUTTON.y));
        if button.enabled(choosing.hint == Hinting::Unasked).clicked(ui) {
            choosing.ask_for_hint();
        }
    });
    let line = match &choosing.hint {
        Hinting::Unasked => return Ok(()),
        Hinting::Asked => tr!(scene.words, "hint-thinking"),
        Hinting::Given(advice) => scene.narrator().advice(&scene.board.view, question, advice),
    };
    probe::fact(ctx, "hint", || line.clone());
    let at = egui::pos2(scene.layout.prompt.center().x, scene.layout.prompt.top() - 2.0);
    let area = egui::Area::new("hint".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .pivot(Align2::CENTER_BOTTOM);
    area.fixed_pos(at).show(ctx, |ui| {
        ui.set_max_width(scene.layout.prompt.width());
        let frame = widgets::panel().inner_margin(egui::Margin::symmetric(12, 4));
        frame.show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(line).size(17.0).color(palette::SKY)).extend())
        });
    });
    Ok(())
}
