//! The equipment zones: the player's four slots, and rows on everybody else's portrait.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, vec2};
use taoyuan_sanguosha::{Face, Slot};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::seats::{self, Frame};
use super::spots::{self, Spot};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::palette::{self, BRONZE, FADED, INK, PAPER};
use crate::scene::{Canvas, Layer, Plaque, Pose};
use crate::table::zones::on_board;

const EMPTY_SLOT: Color32 = Color32::from_rgb(0x28, 0x1f, 0x17);

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, (draw_own, draw_others).run_if(on_board.or_eager(resource_changed::<Choosing>)));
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

fn draw_own(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>) {
    canvas.blank();
    let (mine, narrator) = (scene.board.mine(), scene.narrator());
    for slot in Slot::ALL {
        let (rect, name) = (scene.layout.slot(slot), tr!(narrator.text, &format!("category-{}", slot.id())));
        let worn = mine.equipment[slot as usize];
        let name = if worn.is_some() { String::new() } else { name };
        canvas.draw(
            Layer::Ground,
            Plaque::text(name, 17, FADED).on(EMPTY_SLOT, palette::WOOD_LIT, 5).align(Align::Min),
            rect,
        );
        let Some(face) = worn else { continue };

        let standing = choosing.standing(spots::pick_for(face, &scene.board, &choosing));
        spots::mark_own(&mut canvas, &scene.board, face, standing, rect);
        let pose =
            Pose::at(rect.center()).moved([if standing == Standing::Picked { 10.0 } else { 0.0 }, 0.0]);
        let card = canvas.piece(face.id, Layer::Zones, pose).changing_on_arrival();
        match standing {
            Standing::Picked => _ = card.glow(rect.size(), palette::GOLD),
            Standing::Open => _ = card.glow(rect.size(), palette::SKY).opacity(0.7),
            Standing::Idle | Standing::Barred(_) => {}
        }
        let row = Plaque::text(label(narrator, face, narrator.kind(face.kind)), 18, INK).on(PAPER, BRONZE, 5);
        let tint = if matches!(standing, Standing::Barred(_)) { palette::DIMMED } else { Color32::WHITE };
        card.wear(row.align(Align::Min).pips(mine.counts_as(face)), rect.size()).tint(tint);
    }
}

fn draw_others(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>) {
    canvas.blank();
    let narrator = scene.narrator();
    for (seat, view) in scene.board.seats().filter(|&(seat, _)| seat != scene.board.acting()) {
        for (row, &face) in view.equipment.iter().flatten().rev().enumerate() {
            let rect = Frame::of(seat, &scene).across(26.0, 164.0 - 20.5 * row as f32, vec2(98.0, 20.0));
            let plaque = Plaque::text(label(narrator, face, narrator.kind_short(face.kind)), 14, INK)
                .on(PAPER, BRONZE, 3);
            let card = canvas.piece(face.id, Layer::Zones, Pose::at(rect.center())).changing_on_arrival();
            let tint = seats::tint(seat, view, &choosing, scene.board.acting());
            card.wear(plaque.align(Align::Min).pips(view.counts_as(face)), rect.size()).tint(tint);
            canvas.spot(Spot::Shown(face.kind, Some(seat)), Layer::Zones, rect);
        }
    }
}
