//! Dialogs: the prompts that are not answered from the hand, and the result.

mod alternatives;
mod arrange;
mod avatar;
mod cards;
mod claim;
mod general;
mod last_hand;
mod result;
mod scoreboard;
mod share;
mod swap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Response, RichText, Sense, Ui};
use taoyuan_sanguosha::{Face, Pick, Prompt, Question};
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::surroundings::{Surroundings, per_game};
use super::tooltips;
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, CARD, Pictures};
use crate::table::tempo::Tempo;

/// The prompt whose dialog has been put aside.
#[derive(Resource, Default)]
struct Folded(Option<taoyuan_game::PromptId>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        per_game::<Folded>,
        general::plugin,
        cards::plugin,
        arrange::plugin,
        share::plugin,
        alternatives::plugin,
        avatar::plugin,
        claim::plugin,
        swap::plugin,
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
            | Question::ChooseSome { .. }
            | Question::Swap
            | Question::Option
            | Question::Kingdom
            | Question::Avatar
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
    scene: Surroundings<'w>,
    choosing: ResMut<'w, Choosing>,
    tempo: Res<'w, Tempo>,
    folded: ResMut<'w, Folded>,
}

impl Dialog<'_, '_> {
    fn prompt(&self, wanted: impl Fn(Question) -> bool) -> Option<Prompt> {
        self.choosing.prompt().filter(|prompt| wanted(prompt.question) && !self.tempo.paused).cloned()
    }

    /// Shows the prompt's sentence and then `content`. It can be folded away, to look at the table beneath.
    fn show(&mut self, prompt: &Prompt, width: f32, content: impl FnOnce(&mut Self, &mut Ui)) -> Result {
        let ctx = self.contexts.ctx_mut()?.clone();
        let (narrator, view) = (self.scene.narrator(), &self.scene.board.view);
        let sentence = if answers(prompt.question) {
            narrator.prompt(view, prompt)
        } else {
            tr!(narrator.text, "ask-claim")
        };
        probe::fact(&ctx, "prompt", || sentence.clone());

        let layout = &self.scene.layout;
        if self.folded.0 == Some(prompt.id) {
            let unfold =
                |ui: &mut Ui| widgets::Press::new(&self.scene.words, "unfold").primary(true).clicked(ui);
            if widgets::place(&ctx, "unfold", egui::Align2::CENTER_TOP, layout.prompt.center_bottom(), unfold)
            {
                self.folded.0 = None;
            }
            return Ok(());
        }
        let name = format!("{:?}", std::mem::discriminant(&prompt.question));
        widgets::dialog(
            &ctx,
            &name,
            layout.table.center() + egui::vec2(0.0, 60.0),
            width.max(if prompt.may_pass { 600.0 } else { 520.0 }),
            |ui| {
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
                    self.folded.0 = Some(prompt.id);
                }
            },
        );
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

    /// A card that is picked by clicking it, and is dimmed while it cannot be.
    fn pickable_card(&mut self, ui: &mut Ui, face: Face, scale: f32) -> Response {
        let pick = Pick::Card(face.id);
        let response = self.card(ui, face, scale, self.is_picked(pick));
        self.dim_if_barred(ui, &response, pick);
        self.pick_on_click(&response, pick);
        response
    }

    fn dim_if_barred(&self, ui: &Ui, response: &Response, pick: Pick) {
        if let Standing::Barred(reason) = self.choosing.standing(pick) {
            ui.painter().rect_filled(response.rect, 6.0, egui::Color32::from_black_alpha(140));
            response.clone().on_hover_text(self.scene.narrator().reason(reason));
        }
    }

    /// A click picks, and a double click confirms too. The only choice stays picked.
    fn pick_on_click(&mut self, response: &Response, pick: Pick) {
        let settled = || {
            self.is_picked(pick)
                && self
                    .choosing
                    .first_options()
                    .is_some_and(|options| options.choices.len() == 1 && options.unfinished.is_some())
        };
        if response.double_clicked() {
            self.choosing.commit(&[pick]);
        } else if response.clicked() && !settled() {
            self.choosing.toggle(pick);
        }
    }

    fn is_picked(&self, pick: Pick) -> bool {
        self.choosing.picks().contains(&pick)
    }

    /// Says whether Confirm was pressed, by mouse or by Enter.
    fn confirm_button(&self, ui: &mut Ui, enabled: bool) -> bool {
        let by_key = ui.input(|input| input.key_pressed(egui::Key::Enter))
            && !ui.memory(|memory| memory.had_focus_last_frame(crate::link::chat::field_id()));
        widgets::Press::new(&self.scene.words, "confirm").primary(true).enabled(enabled).clicked(ui)
            || enabled && by_key
    }

    fn confirm_picks(&mut self, ui: &mut Ui) {
        let may_pass = self.choosing.prompt().is_some_and(|prompt| prompt.may_pass);
        widgets::centred_row(ui, widgets::row_width(1 + usize::from(may_pass), widgets::BUTTON.x), |ui| {
            if self.confirm_button(ui, self.choosing.can_confirm()) {
                self.choosing.confirm();
            }
            if may_pass
                && widgets::Press::new(&self.scene.words, "decline")
                    .enabled(self.choosing.may_pass())
                    .clicked(ui)
            {
                self.choosing.pass();
            }
        });
    }
}

/// How many to a row, and at what scale, for `count` cards to fit in a dialog in at most this many rows.
fn card_grid(count: usize, rows: usize) -> (usize, f32) {
    let across = count.clamp(1, 10).max(count.div_ceil(rows));
    (across, ((1000.0 / across as f32 - 10.0) / CARD.x).clamp(0.1, 1.0))
}
