//! The rows and lists that the workshop's forms are made of.

use bevy_egui::egui::{
    self, Button, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui, vec2,
};
use taoyuan_words::{Language, Text, tr};
use taoyuan_workshop::{Bilingual, Choice};

use crate::app::look::widgets::{self, Press};
use crate::app::look::{lacquer, palette, probe};

pub(super) const SMALL: egui::Vec2 = vec2(34.0, 34.0);
const LABEL: f32 = 112.0;
const LIST: egui::Vec2 = vec2(720.0, 330.0);
/// A longer list has a search.
const MOST_AT_A_GLANCE: usize = 60;
/// In characters, as a manifest allows.
const LONGEST_TEXT: usize = 1_000;

/// A label, and then whatever `content` adds, in as many lines as that takes.
pub(super) fn row(ui: &mut Ui, label: String, content: impl FnOnce(&mut Ui)) {
    lacquer::banded(ui, |ui| labelled(ui, label, content));
}

pub(super) fn labelled(ui: &mut Ui, label: String, content: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(LABEL, SMALL.y), egui::Sense::hover());
        let font = egui::FontId::proportional(17.0);
        ui.painter().text(rect.left_center(), egui::Align2::LEFT_CENTER, label, font, palette::GOLD);
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = SMALL.y;
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            ui.horizontal_wrapped(content);
        });
    });
}

pub(super) fn small(ui: &mut Ui, text: &Text, key: &str) -> Response {
    Press::new(text, key).size(SMALL).show(ui)
}

pub(super) fn remove_button(ui: &mut Ui, text: &Text, name: &str) -> bool {
    Press::labelled(name, "×".to_owned())
        .size(SMALL)
        .show(ui)
        .on_hover_text(tr!(text, "workshop-remove"))
        .clicked()
}

/// It keeps the keyboard. Asking for that while it has it would break off an input method's word.
pub(super) fn search_field(ui: &mut Ui, text: &Text, key: &str, typed: &mut String, width: f32) {
    let field = widgets::field(ui, text, key, typed, Bilingual::LONGEST_NAME, width);
    if !field.has_focus() {
        field.request_focus();
    }
}

/// A field for each language, the player's own first.
fn fields(
    ui: &mut Ui,
    text: &Text,
    key: &str,
    words: &mut Bilingual,
    shape: impl Fn(&mut String) -> TextEdit,
) {
    let mut languages = Language::ALL;
    languages.sort_by_key(|&language| language != text.language());
    for language in languages {
        let name = format!("{key}/{}", language.code());
        let hint = tr!(text, &format!("workshop-in-{}", language.code()));
        let field = shape(words.of_mut(language)).id(widgets::field_id(&name)).margin(7).hint_text(hint);
        probe::control(&ui.add(field), name);
    }
}

pub(super) fn name_row(ui: &mut Ui, text: &Text, key: &str, name: &mut Bilingual) {
    row(ui, tr!(text, key), |ui| {
        fields(ui, text, key, name, |it| {
            TextEdit::singleline(it).char_limit(Bilingual::LONGEST_NAME).desired_width(250.0)
        })
    });
}

pub(super) fn text_row(ui: &mut Ui, text: &Text, key: &str, words: &mut Bilingual) {
    row(ui, tr!(text, key), |ui| {
        ui.vertical(|ui| {
            fields(ui, text, key, words, |it| {
                TextEdit::multiline(it).char_limit(LONGEST_TEXT).desired_rows(1).desired_width(530.0)
            })
        });
    });
}

/// A button that shows what is chosen, for a [`list`] to open from. With a width, it is cut short to that.
pub(super) fn list_button(ui: &mut Ui, name: &str, label: String, width: Option<f32>) -> Response {
    let arrow = egui::Atom::custom(ui.id().with(name), vec2(10.0, 10.0));
    let button = Button::new(RichText::new(label).size(16.0)).right_text(arrow).min_size(SMALL);
    let response = match width {
        Some(width) => ui.add_sized(vec2(width, SMALL.y), button.truncate()),
        None => ui.add(button.wrap_mode(egui::TextWrapMode::Extend)),
    };
    let middle = response.rect.right_center() - vec2(17.0, 0.0);
    let corners = [vec2(-5.0, -3.0), vec2(5.0, -3.0), vec2(0.0, 4.0)].map(|by| middle + by);
    ui.painter().add(egui::Shape::convex_polygon(corners.into(), palette::GOLD, egui::Stroke::NONE));
    probe::control(&response, name);
    response
}

/// Gives the place of the entry that is clicked.
pub(super) fn list(
    button: &Response,
    text: &Text,
    choices: &[Choice],
    chosen: Option<usize>,
) -> Option<usize> {
    let popup =
        Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let entries = |ui: &mut Ui| {
        ui.set_max_width(LIST.x);
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let (mut typed, mut clicked) = (String::new(), None);
        if choices.len() > MOST_AT_A_GLANCE {
            ui.set_min_size(LIST);
            typed =
                ui.data(|data| data.get_temp(button.id)).filter(|_| !button.clicked()).unwrap_or_default();
            search_field(ui, text, "workshop-filter", &mut typed, 300.0);
            ui.data_mut(|data| _ = data.insert_temp(button.id, typed.clone()));
        }
        let typed = typed.trim().to_lowercase();
        let fits =
            |(_, it): &(usize, &Choice)| it.id.contains(&typed) || it.label.to_lowercase().contains(&typed);
        ScrollArea::vertical().max_height(LIST.y).min_scrolled_height(LIST.y).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (place, Choice { id, label }) in choices.iter().enumerate().filter(fits) {
                    let name = format!("choice/{id}/");
                    if Press::labelled(&name, label.clone())
                        .size(SMALL)
                        .option(ui, chosen == Some(place))
                        .clicked()
                    {
                        clicked = Some(place);
                        ui.close();
                    }
                }
            });
        });
        clicked
    };
    popup.width(LIST.x).show(entries)?.inner
}
