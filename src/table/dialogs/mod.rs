//! Dialogs: the prompts that are not answered from the hand, the menu, and the result.

mod arrange;
mod cards;
mod general;
mod pause;
mod result;
mod share;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Response, RichText, Sense, Ui};
use taoyuan_sanguosha::{Face, Pick, Prompt, Question};

use super::playback::Tempo;
use super::{Choosing, Scene, tooltips};
use crate::canvas::{Art, CARD, Pictures};
use crate::look::{palette, widgets};
use crate::probe;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        general::plugin,
        cards::plugin,
        arrange::plugin,
        share::plugin,
        pause::plugin,
        result::plugin,
    ));
}

/// Whether a dialog answers this question.
pub(super) fn answers(question: Question) -> bool {
    matches!(
        question,
        Question::General
            | Question::Take
            | Question::Choose
            | Question::Suit
            | Question::Arrange
            | Question::Share
    )
}

/// The things of which a dialog wants one, in the order shown.
pub(super) fn single_choices(choosing: &Choosing) -> Vec<Pick> {
    let wants_one = choosing
        .prompt()
        .is_some_and(|prompt| !matches!(prompt.question, Question::Arrange | Question::Share));
    choosing
        .options()
        .filter(|_| wants_one)
        .map(|options| options.choices.iter().map(|choice| choice.pick).collect())
        .unwrap_or_default()
}

/// What a prompt's dialog is made with.
#[derive(SystemParam)]
struct Dialog<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    scene: Scene<'w>,
    choosing: ResMut<'w, Choosing>,
    tempo: Res<'w, Tempo>,
}

impl Dialog<'_, '_> {
    fn prompt(&self, wanted: impl Fn(Question) -> bool) -> Option<Prompt> {
        self.choosing.prompt().filter(|prompt| wanted(prompt.question) && !self.tempo.paused).cloned()
    }

    /// Shows the prompt's sentence and then `content`. It can be folded away, to look at the table beneath.
    fn show(&mut self, prompt: &Prompt, width: f32, content: impl FnOnce(&mut Self, &mut Ui)) -> Result {
        let ctx = self.contexts.ctx_mut()?.clone();
        let sentence = self.scene.narrator().prompt(&self.scene.board.view, prompt);
        probe::fact(&ctx, "prompt", || sentence.clone());

        let (id, layout) = (egui::Id::new("folded"), &self.scene.layout);
        if ctx.data(|data| data.get_temp(id)) == Some(prompt.id) {
            let unfold =
                |ui: &mut Ui| widgets::Press::new(&self.scene.words, "unfold").primary(true).clicked(ui);
            if widgets::place(&ctx, "unfold", egui::Align2::CENTER_TOP, layout.prompt.center_bottom(), unfold)
            {
                ctx.data_mut(|data| data.remove::<taoyuan_table::PromptId>(id));
            }
            return Ok(());
        }
        let name = format!("{:?}", std::mem::discriminant(&prompt.question));
        widgets::dialog(&ctx, &name, layout.table.center() + egui::vec2(0.0, 60.0), width.max(520.0), |ui| {
            ui.label(RichText::new(sentence).size(21.0).color(palette::GOLD));
            content(self, ui);
            // Level with the Confirm button that ends every dialog.
            let corner =
                egui::Align2::RIGHT_BOTTOM.align_size_within_rect(egui::vec2(150.0, 36.0), ui.min_rect());
            let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(corner));
            if widgets::Press::new(&self.scene.words, "fold")
                .size(egui::vec2(140.0, 32.0))
                .clicked(&mut corner)
            {
                ctx.data_mut(|data| data.insert_temp(id, prompt.id));
            }
        });
        Ok(())
    }

    /// A picture that can be clicked, outlined while it is `chosen`.
    fn picture(&mut self, ui: &mut Ui, art: Art, size: egui::Vec2, chosen: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        self.paint(ui, art, rect);
        widgets::outline(ui, &response, chosen);
        response
    }

    fn paint(&mut self, ui: &Ui, art: Art, rect: egui::Rect) {
        self.pictures.paint(&mut self.contexts, ui, art, rect);
    }

    fn card(&mut self, ui: &mut Ui, face: Face, scale: f32, chosen: bool) -> Response {
        let response = self.picture(ui, Art::card(self.scene.narrator(), face), CARD * scale, chosen);
        probe::control(&response, format!("dialog/card/{}", face.id.index()));
        response.on_hover_ui(|ui| tooltips::card(ui, self.scene.narrator(), face.kind))
    }

    /// A click picks, and a double click confirms too.
    fn pick_on_click(&mut self, response: &Response, pick: Pick) {
        if response.double_clicked() {
            self.choosing.commit(&[pick]);
        } else if response.clicked() {
            self.choosing.toggle(pick);
        }
    }

    fn is_picked(&self, pick: Pick) -> bool {
        self.choosing.picks().contains(&pick)
    }

    /// Says whether Confirm was pressed, by mouse or by Enter.
    fn confirm_button(&self, ui: &mut Ui, enabled: bool) -> bool {
        let by_key = ui.input(|input| input.key_pressed(egui::Key::Enter))
            && !ui.memory(|memory| memory.had_focus_last_frame(crate::chat::field_id()));
        widgets::Press::new(&self.scene.words, "confirm").primary(true).enabled(enabled).clicked(ui)
            || enabled && by_key
    }

    fn confirm_picks(&mut self, ui: &mut Ui) {
        if self.confirm_button(ui, self.choosing.can_confirm()) {
            self.choosing.confirm();
        }
    }
}

/// The scale at which `count` cards fit side by side in a dialog.
fn card_scale(count: usize) -> f32 {
    (880.0 / widgets::row_width(count, CARD.x)).clamp(0.72, 1.0)
}
