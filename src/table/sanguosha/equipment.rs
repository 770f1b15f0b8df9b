//! Draws the equipment zones: the player's four slots, and rows on everybody else's portrait.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Align, Color32, vec2};
use taoyuan_sanguosha::{Face, Pick, Slot};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::pointer::{Spot, Spots};
use super::seats::{self, Frame};
use super::surroundings::{AT_TABLE, Board, Surroundings};
use crate::app::Step;
use crate::app::look::palette::{self, BRONZE, FADED, INK, PAPER};
use crate::scene::{Canvas, Layer, Plaque};
use crate::table::effects::Effects;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_own, draw_others).after(seats::draw).in_set(Step::Draw).in_set(AT_TABLE));
}

/// A click on one of the player's cards picks the card; or, for equipment that is not wanted as a card, its skill.
pub(super) fn pick_for(face: Face, board: &Board, choosing: &Choosing) -> Pick {
    let usable = |&pick: &Pick| choosing.standing(pick).is_usable();
    let skill = board
        .content
        .kind(face.kind)
        .skill
        .filter(|_| board.mine().equipment.contains(&Some(face)))
        .map(Pick::Skill);
    let card = Pick::Card(face.id);
    let begins_the_answer = |skill: &Pick| choosing.picks().first().is_none_or(|first| first == skill);
    skill.filter(|skill| usable(skill) && begins_the_answer(skill) && !usable(&card)).unwrap_or(card)
}

/// The name, with a weapon's range or a horse's effect.
fn label(narrator: Narrator, face: Face, name: String) -> String {
    let kind = narrator.content.kind(face.kind);
    match (kind.category.slot(), kind.range) {
        (_, Some(range)) => format!("{name} {range}"),
        (Some(Slot::DefensiveHorse), _) => format!("+1 {name}"),
        (Some(Slot::OffensiveHorse), _) => format!("-1 {name}"),
        _ => name,
    }
}

fn draw_own(
    mut canvas: ResMut<Canvas>,
    mut spots: ResMut<Spots>,
    scene: Surroundings,
    choosing: Res<Choosing>,
) {
    let (mine, narrator) = (scene.board.mine(), scene.narrator());
    for slot in Slot::ALL {
        let rect = scene.layout.slot(slot);
        let Some(face) = mine.equipment[slot as usize] else {
            let name = tr!(narrator.text, &format!("category-{}", slot.id()));
            canvas.draw(
                Layer::Zones,
                Plaque::text(name, 17, FADED)
                    .on(Color32::from_rgb(0x28, 0x1f, 0x17), palette::WOOD_LIT, 5)
                    .align(Align::Min),
                rect,
            );
            continue;
        };
        let standing = choosing.standing(pick_for(face, &scene.board, &choosing));
        spots.mark(Spot::Own(face), rect);
        let rect = rect.translate(vec2(if standing == Standing::Picked { 10.0 } else { 0.0 }, 0.0));
        match standing {
            Standing::Picked => _ = canvas.glow(Layer::Seats, rect, palette::GOLD),
            Standing::Open => _ = canvas.glow(Layer::Seats, rect, palette::SKY).opacity(0.7),
            Standing::Idle | Standing::Barred(_) => {}
        }
        let row = Plaque::text(label(narrator, face, narrator.kind(face.kind)), 18, INK)
            .on(PAPER, BRONZE, 5)
            .align(Align::Min)
            .pips(mine.counts_as(face));
        canvas.draw(Layer::Zones, row, rect).tint(if matches!(standing, Standing::Barred(_)) {
            palette::DIMMED
        } else {
            Color32::WHITE
        });
    }
}

fn draw_others(
    mut canvas: ResMut<Canvas>,
    mut spots: ResMut<Spots>,
    scene: Surroundings,
    choosing: Res<Choosing>,
    effects: Res<Effects>,
) {
    let narrator = scene.narrator();
    for (seat, view) in scene.board.seats().filter(|&(seat, _)| seat != scene.board.me) {
        for (row, &face) in view.equipment.iter().flatten().rev().enumerate() {
            let rect =
                Frame::of(seat, &scene, &effects).part(26.0, 164.0 - 20.5 * row as f32, vec2(98.0, 20.0));
            let plaque = Plaque::text(label(narrator, face, narrator.kind_short(face.kind)), 14, INK)
                .on(PAPER, BRONZE, 3)
                .align(Align::Min);
            canvas.draw(Layer::Zones, plaque.pips(view.counts_as(face)), rect).tint(seats::tint(
                seat,
                view,
                &choosing,
                scene.board.me,
            ));
            spots.mark(Spot::Shown(face.kind, Some(seat)), rect);
        }
    }
}
