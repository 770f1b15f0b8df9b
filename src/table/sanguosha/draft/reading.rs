//! The skills of the general last pointed at, on the dashboard, which is empty during a draft.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::GeneralId;
use taoyuan_words::tr;

use crate::app::UiStep;
use crate::app::look::{palette, widgets};
use crate::scene::Hovered;
use crate::table::sanguosha::choosing::Choosing;
use crate::table::sanguosha::spots::Spot;
use crate::table::sanguosha::surroundings::{AT_TABLE, Surroundings, per_game};

const MARGIN: i8 = 12;

/// It is forgotten when a shared screen is handed on.
#[derive(Resource, Default)]
struct Described(Option<GeneralId>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Described>);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn show(
    mut contexts: EguiContexts,
    (scene, choosing, hovered): (Surroundings, Res<Choosing>, Res<Hovered>),
    mut described: ResMut<Described>,
) -> Result {
    let (view, narrator) = (&scene.board.view, scene.narrator());
    if !super::is_on(view) {
        return Ok(());
    }
    let pointed_at =
        if let Some(Spot::Drafted(place)) = hovered.get() { view.draft.get(place) } else { None };
    described.0 = pointed_at.and_then(|it| it.general).or(choosing.generals().pop()).or(described.0);
    let area = scene.layout.dashboard.shrink(8.0).with_max_x(scene.layout.skills.right() + 2.0);
    widgets::place(contexts.ctx_mut()?, "draft", Align2::LEFT_TOP, area.min, |ui| {
        widgets::panel().inner_margin(MARGIN).show(ui, |ui| {
            widgets::column(ui, area.shrink(f32::from(MARGIN) + 1.0).size(), |ui| {
                let Some(general) = described.0 else {
                    return widgets::note(ui, tr!(narrator.text, "draft-help"), palette::FADED);
                };
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.label(RichText::new(narrator.general_facts(general)).size(19.0).color(palette::GOLD));
                egui::ScrollArea::vertical().id_salt(general).show(ui, |ui| {
                    // Nobody is a lord here.
                    for skill in narrator
                        .content
                        .general(general)
                        .skills
                        .iter()
                        .copied()
                        .filter(|&it| !narrator.content.skill(it).lord)
                    {
                        let line = tr!(
                            narrator.text,
                            "skill-line",
                            skill = narrator.skill(skill),
                            text = narrator.skill_text(skill)
                        );
                        widgets::note(ui, line, palette::PAPER);
                    }
                });
            });
        });
    });
    Ok(())
}
