//! The parts that the editor's forms are made of.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Response, RichText, Sense, Ui, Vec2, vec2};
use taoyuan_puzzles::{Change, Draft, Place};
use taoyuan_sanguosha::Face;
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::pickers::Picker;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{lacquer, palette, probe};
use crate::finder::Tools;
use crate::scene::Art;

pub(super) const SMALL_CARD: Vec2 = vec2(60.0, 84.0);
const LABEL: Vec2 = vec2(92.0, 36.0);
const SQUARE: Vec2 = Vec2::splat(36.0);

/// One frame's forms, and what the player has asked for in them.
pub(super) struct Form<'a, 'p, 'w, 's> {
    pub(super) tools: Tools<'a, 'p, 'w, 's>,
    pub(super) draft: &'a Draft,
    pub(super) change: Option<Change>,
    pub(super) picker: Option<Picker>,
}

impl<'a> Form<'a, '_, '_, '_> {
    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator { text: self.tools.text, content: self.draft.content() }
    }

    pub(super) fn word(&self, key: &str) -> String {
        tr!(self.tools.text, key)
    }

    /// A label, and then as many lines as the content takes.
    pub(super) fn row(&mut self, ui: &mut Ui, label: String, content: impl FnOnce(&mut Self, &mut Ui)) {
        lacquer::banded(ui, |ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(5.0, 4.0), 8.0);
            ui.spacing_mut().interact_size.y = LABEL.y;
            caption(ui, label);
            ui.horizontal_wrapped(|ui| content(self, ui));
        });
    }

    /// A button that asks for a change.
    pub(super) fn option(&mut self, ui: &mut Ui, name: &str, label: String, is_chosen: bool, change: Change) {
        if widgets::option_button(ui, name, label, is_chosen).clicked() {
            self.change = Some(change);
        }
    }

    pub(super) fn removable(&mut self, ui: &mut Ui, name: &str, label: String, removal: Change) {
        let button = widgets::option_button(ui, name, format!("{label} ×"), false);
        if button.on_hover_text(self.word("puzzle-editor-remove")).clicked() {
            self.change = Some(removal);
        }
    }

    pub(super) fn opener(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: String,
        picker: impl FnOnce(&Draft) -> Picker,
    ) {
        if widgets::option_button(ui, name, label, false).clicked() {
            self.picker = Some(picker(self.draft));
        }
    }

    pub(super) fn stepper(
        &mut self,
        ui: &mut Ui,
        name: &str,
        (value, range): (i16, RangeInclusive<i16>),
        change: impl Fn(i16) -> Change,
    ) {
        let mut step = |ui: &mut Ui, way, sign: &str, next| {
            let name = format!("{name}/{way}");
            if Press::labelled(&name, sign.to_owned()).size(SQUARE).enabled(range.contains(&next)).clicked(ui)
            {
                self.change = Some(change(next));
            }
        };
        step(ui, "less", "−", value.saturating_sub(1));
        ui.add_sized(vec2(28.0, SQUARE.y), egui::Label::new(RichText::new(value.to_string()).size(20.0)));
        step(ui, "more", "+", value.saturating_add(1));
    }

    pub(super) fn picture(&mut self, ui: &mut Ui, name: String, art: Art, size: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        self.tools.pictures.paint(self.tools.contexts, ui, art, rect);
        probe::control(&response, name);
        response
    }

    pub(super) fn card(&mut self, ui: &mut Ui, name: &str, face: Face, size: Vec2) -> Response {
        let narrator = self.narrator();
        let name = format!("{name}/{}", narrator.content.card_in_words(face));
        let response = self.picture(ui, name, Art::card(narrator, face), size);
        widgets::outline(ui, &response, false);
        response
    }

    /// The cards that lie here, each of which a click removes.
    pub(super) fn laid(&mut self, ui: &mut Ui, name: &str, place: Place) {
        for face in self.draft.cards(place) {
            let tip = format!("{}\n{}", self.narrator().card(face), self.word("puzzle-editor-remove"));
            if self.card(ui, name, face, SMALL_CARD).on_hover_text(tip).clicked() {
                self.change = Some(Change::Remove(face));
            }
        }
    }

    /// The same, and a way to add more.
    pub(super) fn cards(&mut self, ui: &mut Ui, name: &str, place: Place) {
        self.laid(ui, name, place);
        if Press::labelled(&format!("add/{name}"), "+".to_owned()).size(vec2(44.0, SMALL_CARD.y)).clicked(ui)
        {
            self.picker = Some(Picker::Cards(place, None));
        }
    }
}

/// Text among a row's buttons, level with theirs.
pub(super) fn inline(ui: &mut Ui, text: String) -> Response {
    ui.add(egui::Label::new(RichText::new(text).size(17.0).color(palette::PAPER)).extend())
}

pub(super) fn caption(ui: &mut Ui, label: String) {
    let (rect, _) = ui.allocate_exact_size(LABEL, Sense::hover());
    let font = egui::FontId::proportional(17.0);
    ui.painter().text(rect.left_center(), egui::Align2::LEFT_CENTER, label, font, palette::GOLD);
}
