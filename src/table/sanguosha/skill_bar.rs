//! The player's skills as buttons, and the button that sorts the hand.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::{Pick, SkillId};
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::surroundings::{AT_TABLE, Surroundings};
use super::tooltips;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};
use crate::app::{Settings, UiStep};

const ROW: f32 = 33.0;
const ROWS_IN_SIGHT: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn show(
    mut contexts: EguiContexts,
    scene: Surroundings,
    mut choosing: ResMut<Choosing>,
    mut settings: ResMut<Settings>,
) -> Result {
    let (ctx, area, mine, narrator) =
        (contexts.ctx_mut()?, scene.layout.skills, scene.board.mine(), scene.narrator());
    let is_usable = |&skill: &SkillId| choosing.standing(Pick::Skill(skill)).is_usable();
    // Those of equipment, of a lasting effect or of the lord are there only while they can be used.
    let on_offer = choosing.first_options().into_iter().flat_map(|options| options.open());
    let others = on_offer.filter_map(|pick| if let Pick::Skill(skill) = pick { Some(skill) } else { None });
    let mut skills: Vec<SkillId> =
        mine.skills.iter().copied().chain(others.filter(|skill| !mine.skills.contains(skill))).collect();
    if skills.len() > ROWS_IN_SIGHT {
        skills.sort_by_key(|skill| !is_usable(skill));
    }
    let size = vec2(area.width(), ROW);

    widgets::place(ctx, "skills", Align2::LEFT_TOP, area.min, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (5.0, vec2(2.0, 2.0));
        ui.set_max_size(area.size() - vec2(0.0, ROW + 5.0));
        egui::ScrollArea::vertical().show(ui, |ui| {
            for skill in skills {
                let (pick, name) =
                    (Pick::Skill(skill), format!("skill/{}", narrator.content.skill(skill).id));
                let standing = choosing.standing(pick);
                let button = Press::labelled(&name, narrator.skill(skill))
                    .size(size)
                    .primary(standing == Standing::Picked);
                let response = button.enabled(standing.is_usable()).show(ui);
                if standing == Standing::Open {
                    ui.painter().rect_stroke(
                        response.rect,
                        6.0,
                        (2.0, palette::SKY),
                        egui::StrokeKind::Inside,
                    );
                }
                if response.clicked() {
                    choosing.toggle(pick);
                }
                let details = |ui: &mut egui::Ui| {
                    tooltips::why_not(ui, narrator, Some(standing));
                    tooltips::skill(ui, narrator, skill);
                };
                response.on_hover_ui(details).on_disabled_hover_ui(details);
            }
        });
    });
    widgets::place(ctx, "sort", Align2::LEFT_TOP, area.left_bottom() - vec2(0.0, ROW), |ui| {
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        let label = tr!(narrator.text, "sort", order = tr!(narrator.text, settings.hand_order.key()));
        if Press::labelled("sort", label).size(size).clicked(ui) {
            settings.hand_order = settings.hand_order.next();
        }
    });
    Ok(())
}
