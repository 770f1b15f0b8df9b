//! The forms at the table: choosing a general, a pair or an avatar, and the result.

mod avatar;
mod free_choice;
mod general;
mod last_hand;
mod pair;
mod result;
mod scoreboard;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Response, RichText, Sense, Ui};
use taoyuan_sanguosha::{Pick, Prompt, Question};

use super::choosing::Choosing;
use super::plans;
use super::surroundings::{Surroundings, per_game};
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, Pictures};
use crate::table::hint::Hinting;
use crate::table::tempo::Tempo;

/// The prompt whose dialog has been put aside.
#[derive(Resource, Default)]
struct Folded(Option<(taoyuan_game::PromptId, taoyuan_game::Seat)>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        per_game::<Folded>,
        general::plugin,
        free_choice::plugin,
        avatar::plugin,
        pair::plugin,
        result::plugin,
    ));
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
        let occasion = (prompt.id, self.scene.board.acting());
        let (sentence, hint) =
            (plans::question(&self.scene, prompt), plans::hint(&self.scene, prompt, &self.choosing));
        probe::fact(&ctx, "prompt", || sentence.clone());

        let layout = &self.scene.layout;
        if self.folded.0 == Some(occasion) {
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
                if let Some(hint) = hint {
                    probe::fact(&ctx, "hint", || hint.clone());
                    ui.colored_label(palette::SKY, hint);
                }
                content(self, ui);
                self.hint_button(ui);
                // Level with the Confirm button that ends every dialog.
                let corner =
                    egui::Align2::RIGHT_BOTTOM.align_size_within_rect(egui::vec2(150.0, 36.0), ui.min_rect());
                let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(corner));
                if widgets::Press::new(&self.scene.words, "fold")
                    .size(egui::vec2(140.0, 32.0))
                    .clicked(&mut corner)
                {
                    self.folded.0 = Some(occasion);
                }
            },
        );
        Ok(())
    }

    fn hint_button(&mut self, ui: &mut Ui) {
        let corner = egui::Align2::LEFT_BOTTOM.align_size_within_rect(egui::vec2(150.0, 36.0), ui.min_rect());
        let hint = widgets::Press::new(&self.scene.words, "hint").size(egui::vec2(140.0, 32.0));
        let hint = hint.enabled(self.choosing.hint == Hinting::Unasked);
        if plans::gives_hints(&self.scene.board, &self.choosing)
            && hint.clicked(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner)))
        {
            self.choosing.ask_for_hint();
        }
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

    /// A click picks, and a double click confirms too. The only choice stays picked.
    fn pick_on_click(&mut self, response: &Response, pick: Pick) {
        if response.double_clicked() {
            self.choosing.commit(&[pick]);
        } else if response.clicked() && !self.choosing.is_the_only_way(pick) {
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
