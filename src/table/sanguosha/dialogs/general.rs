//! Choosing a general.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::{GeneralId, Pick, Prompt, Question, Role};
use taoyuan_text::Roster;
use taoyuan_words::tr;

use super::Dialog;
use crate::app::UiStep;
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, SEAT};
use crate::table::sanguosha::surroundings::AT_TABLE;

pub(super) const WIDTH: f32 = 830.0;
const PER_ROW: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog, mut described: Local<Option<GeneralId>>) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::General) else { return Ok(()) };
    let generals = offered(&dialog);
    if generals.len() > Roster::MOST_AT_A_GLANCE {
        return Ok(());
    }
    dialog.show(&prompt, WIDTH, |dialog, ui| {
        situation(dialog, ui, &prompt);
        let hovered = portraits(dialog, ui, &generals);
        *described = hovered
            .or(picked(dialog))
            .or(described.filter(|general| generals.contains(general)))
            .or(generals.first().copied());
        ui.allocate_ui_with_layout(
            egui::vec2(WIDTH, 120.0),
            egui::Layout::top_down(egui::Align::Min),
            |ui| {
                ui.set_min_height(120.0);
                described.iter().for_each(|&general| describe(dialog, ui, general));
            },
        );
        dialog.confirm_picks(ui);
    })
}

fn general_of(pick: &Pick) -> Option<GeneralId> {
    if let Pick::General(general) = *pick { Some(general) } else { None }
}

pub(super) fn offered(dialog: &Dialog) -> Vec<GeneralId> {
    dialog.choosing.laid_out().iter().filter_map(general_of).collect()
}

pub(super) fn picked(dialog: &Dialog) -> Option<GeneralId> {
    dialog.choosing.picks().first().and_then(general_of)
}

/// Gives the one under the pointer.
pub(super) fn portraits(dialog: &mut Dialog, ui: &mut egui::Ui, generals: &[GeneralId]) -> Option<GeneralId> {
    let size = if generals.len() <= 5 { SEAT } else { SEAT * 0.57 };
    let mut hovered = None;
    egui::ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
        ui.add_space(4.0);
        for row in generals.chunks(PER_ROW) {
            widgets::centred_row(ui, widgets::row_width(row.len(), size.x), |ui| {
                for &general in row {
                    let pick = Pick::General(general);
                    let response = dialog.picture(
                        ui,
                        Art::general(dialog.scene.narrator(), general),
                        size,
                        dialog.is_picked(pick),
                    );
                    probe::control(
                        &response,
                        format!("dialog/general/{}", dialog.scene.board.content.general(general).id),
                    );
                    dialog.pick_on_click(&response, pick);
                    hovered = hovered.or(response.hovered().then_some(general));
                }
            });
        }
        ui.add_space(4.0);
    });
    hovered
}

/// The player's role and aim, who the lord is, and what a team-mate is offered.
pub(super) fn situation(dialog: &Dialog, ui: &mut egui::Ui, prompt: &Prompt) {
    let (board, narrator) = (&dialog.scene.board, dialog.scene.narrator());
    let Some(role) = board.mine().role else { return };
    let lord =
        board.seats().find(|(_, seat)| seat.role == Some(Role::Lord)).and_then(|(_, seat)| seat.general);
    let lord = lord
        .map(|general| tr!(narrator.text, "lord-is", general = narrator.general(general)))
        .unwrap_or_default();
    ui.label(tr!(
        narrator.text,
        "your-role",
        role = narrator.role(role),
        goal = narrator.goal(role),
        lord = lord
    ));
    if !prompt.mates_offer.is_empty() {
        let offer = narrator.list(prompt.mates_offer.iter().map(|&general| narrator.general(general)));
        widgets::note(ui, tr!(narrator.text, "mates-offer", generals = offer), palette::SKY);
    }
}

fn describe(dialog: &Dialog, ui: &mut egui::Ui, general: GeneralId) {
    let narrator = dialog.scene.narrator();
    let info = narrator.content.general(general);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(egui::RichText::new(narrator.general_facts(general)).size(19.0).color(palette::GOLD));
    for &skill in &info.skills {
        let idle = narrator.content.skill(skill).lord && dialog.scene.board.mine().role != Some(Role::Lord);
        let line = tr!(
            narrator.text,
            "skill-line",
            skill = narrator.skill(skill),
            text = narrator.skill_text(skill)
        );
        widgets::note(ui, line, if idle { palette::FADED } else { palette::PAPER });
    }
}
