//! Arranging cards on and under the deck (观星).

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Sense, vec2};
use taoyuan_game::PromptId;
use taoyuan_sanguosha::{Answer, Face, Pick, Question};
use taoyuan_words::tr;

use super::Dialog;
use crate::app::UiStep;
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, CARD};
use crate::table::sanguosha::surroundings::AT_TABLE;
use crate::table::sanguosha::{layout, tooltips};

const WIDTH: f32 = 620.0;
const SIZE: egui::Vec2 = vec2(CARD.x * 0.92, CARD.y * 0.92);

#[derive(Default)]
struct Arrangement {
    prompt: Option<PromptId>,
    /// The top of the deck and its bottom, each from the top down.
    rows: [Vec<Face>; 2],
}

impl Arrangement {
    fn put(&mut self, face: Face, row: usize, at: usize) {
        self.rows.iter_mut().for_each(|row| row.retain(|&each| each != face));
        self.rows[row].insert(at.min(self.rows[row].len()), face);
    }

    fn answer(&self) -> Answer {
        let [top, bottom] = self.rows.each_ref().map(|row| row.iter().map(|face| Pick::Card(face.id)));
        Answer::Confirm(top.chain([Pick::Bottom]).chain(bottom).collect())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog, mut arrangement: Local<Arrangement>) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::Arrange) else { return Ok(()) };
    let held = arrangement.rows.concat();
    if arrangement.prompt != Some(prompt.id) || !prompt.shown.iter().all(|face| held.contains(face)) {
        *arrangement = Arrangement { prompt: Some(prompt.id), rows: [prompt.shown.clone(), Vec::new()] };
    }
    dialog.show(&prompt, WIDTH, |dialog, ui| {
        let trays = ["arrange-top", "arrange-bottom"].map(|key| {
            widgets::note(ui, tr!(dialog.scene.words, key), palette::PAPER);
            let (tray, _) = ui.allocate_exact_size(vec2(WIDTH, SIZE.y + 16.0), Sense::hover());
            ui.painter().rect(tray, 8.0, palette::INK, (1.0, palette::WOOD_LIT), egui::StrokeKind::Inside);
            tray
        });
        show_cards(
            dialog,
            ui,
            &mut arrangement,
            trays,
            layout::pitch(prompt.shown.len(), SIZE.x, 24.0, WIDTH - 32.0),
        );
        let (narrator, waiting) = (dialog.scene.narrator(), &dialog.scene.board.mine().judgement);
        if !waiting.is_empty() {
            let tricks = narrator.list(waiting.iter().rev().map(|&(_, kind)| narrator.kind(kind)));
            widgets::note(ui, tr!(narrator.text, "arrange-judged", tricks = tricks), palette::AMBER);
        }
        widgets::note(ui, tr!(dialog.scene.words, "arrange-help"), palette::FADED);
        if dialog.confirm_button(ui, true) {
            dialog.choosing.answer(arrangement.answer());
        }
    })
}

fn show_cards(
    dialog: &mut Dialog,
    ui: &egui::Ui,
    arrangement: &mut Arrangement,
    trays: [Rect; 2],
    pitch: f32,
) {
    let mut carried = None;
    for (row, faces) in arrangement.rows.clone().into_iter().enumerate() {
        for (index, face) in faces.into_iter().enumerate() {
            let rect = Rect::from_min_size(trays[row].min + vec2(16.0 + pitch * index as f32, 8.0), SIZE);
            let response =
                ui.interact(rect, egui::Id::new(("arranged", face.id)), Sense::CLICK | Sense::DRAG);
            probe::control(&response, format!("dialog/card/{row}/{index}"));
            let art = Art::card(dialog.scene.narrator(), face);
            match response.interact_pointer_pos().filter(|_| response.dragged()) {
                Some(at) => {
                    let over = usize::from(at.y > f32::midpoint(trays[0].bottom(), trays[1].top()));
                    arrangement.put(face, over, ((at.x - trays[over].left() - 4.0) / pitch) as usize);
                    carried = Some((art, Rect::from_center_size(at, SIZE)));
                }
                None => dialog.paint(ui, art, rect),
            }
            if response.clicked() {
                arrangement.put(face, 1 - row, usize::MAX);
            }
            response.on_hover_ui(|ui| tooltips::card(ui, dialog.scene.narrator(), face.kind));
        }
    }
    if let Some((art, rect)) = carried {
        dialog.paint(ui, art, rect);
    }
}
