//! The buttons and frames that menus and dialogs are made of.

use bevy_egui::egui::{
    self, Align2, Button, Color32, Context, Frame, Id, Pos2, Response, RichText, Stroke, Ui, Vec2, vec2,
};
use taoyuan_art::is_chinese;
use taoyuan_words::{Text, tr};

use super::lacquer;
use super::palette::*;
use super::typeface::brush_family;
use crate::app::look::probe;

pub(crate) const BUTTON: Vec2 = vec2(116.0, 40.0);
pub(crate) const WIDE_BUTTON: Vec2 = vec2(260.0, 46.0);

/// A button that shows the message `key`.
pub(crate) struct Press<'a> {
    key: &'a str,
    label: String,
    size: Vec2,
    primary: bool,
    enabled: bool,
}

impl<'a> Press<'a> {
    pub(crate) fn new(text: &Text, key: &'a str) -> Self {
        Self::labelled(key, tr!(text, key))
    }

    pub(crate) fn labelled(key: &'a str, label: String) -> Self {
        Self { key, label, size: BUTTON, primary: false, enabled: true }
    }

    pub(crate) fn size(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    /// In lacquer, for the thing to do next or the option that is chosen.
    pub(crate) fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let size = if self.size.y < BUTTON.y { 16.0 } else { 19.0 };
        let label = (egui::Atom::grow(), RichText::new(self.label).size(size), egui::Atom::grow());
        let mut button =
            Button::new(label).gap(0.0).min_size(self.size).wrap_mode(egui::TextWrapMode::Extend);
        if self.primary && self.enabled {
            button = button.fill(LACQUER).stroke(Stroke::new(1.5, GOLD));
        }
        let response = ui.add_enabled(self.enabled, button);
        probe::control(&response, self.key);
        response
    }

    /// As one of several options. A chosen one is underlined as well as coloured.
    pub(crate) fn option(self, ui: &mut Ui, is_chosen: bool) -> Response {
        let response = self.primary(is_chosen).show(ui);
        if is_chosen {
            let underline = response.rect.shrink2(egui::vec2(10.0, 4.0));
            ui.painter().hline(underline.x_range(), underline.bottom(), (2.0, GOLD));
        }
        response
    }

    /// For what cannot be undone: the first click only asks whether the player is sure.
    pub(crate) fn clicked_twice(mut self, ui: &mut Ui, text: &Text) -> bool {
        let id = Id::new(("armed", self.key));
        let armed = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        if armed {
            (self.label, self.primary) = (tr!(text, "sure"), true);
        }
        let response = self.show(ui);
        // Worked out first: a response reads egui's context, which `data_mut` holds locked.
        let stays_armed = if response.clicked() { !armed } else { armed && response.hovered() };
        ui.data_mut(|data| data.insert_temp(id, stays_armed));
        armed && response.clicked()
    }

    pub(crate) fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }
}

/// The widths of buttons that share a row, so that a long label gets more of it than a short one.
pub(crate) fn shares<'a>(labels: impl IntoIterator<Item = &'a str>, room: f32, gap: f32) -> Vec<f32> {
    /// A button's margins, in letters.
    const MARGINS: usize = 3;
    let weights = Vec::from_iter(labels.into_iter().map(|label| (label.chars().count() + MARGINS) as f32));
    let each = (room - gap * (weights.len() as f32 - 1.0)) / weights.iter().sum::<f32>();
    weights.iter().map(|weight| weight * each).collect()
}

/// Rings a picture that is chosen or under the pointer.
pub(crate) fn outline(ui: &Ui, picture: &Response, chosen: bool) {
    if chosen || picture.hovered() {
        let stroke = if chosen { (4.0, VERMILION) } else { (2.0, SKY) };
        ui.painter().rect_stroke(picture.rect, 8.0, stroke, egui::StrokeKind::Outside);
    }
}

/// Lays content out from the top down, in exactly this much room.
pub(crate) fn column<R>(ui: &mut Ui, size: Vec2, content: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    let layout = egui::Layout::top_down(egui::Align::Min);
    content(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(layout)))
}

/// The whole window, beneath every panel and dialog: where the pointer is tested against sprites.
pub(crate) fn beneath(ctx: &Context, name: &'static str) -> Ui {
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    Ui::new(ctx.clone(), name.into(), whole)
}

/// Marks an area that is as high as a tooltip, but takes the pointer.
#[derive(Clone, Copy)]
struct Solid;

/// An area above everything else, a modal dialog included.
pub(crate) fn topmost(ctx: &Context, name: &str) -> egui::Area {
    ctx.data_mut(|data| _ = data.insert_temp(Id::new(name), Solid));
    egui::Area::new(Id::new(name)).order(egui::Order::Tooltip)
}

/// Whether something of egui's keeps the pointer off the scene at this point. A tooltip does not.
pub(crate) fn covers(ctx: &Context, at: Pos2) -> bool {
    ctx.layer_id_at(at).is_some_and(|layer| match layer.order {
        egui::Order::Background => false,
        egui::Order::Tooltip => ctx.data(|data| data.get_temp::<Solid>(layer.id).is_some()),
        _ => true,
    })
}

pub(crate) fn panel() -> Frame {
    Frame::new().fill(EBONY).stroke(Stroke::new(1.0, BRONZE)).corner_radius(10).inner_margin(20)
}

/// Puts content on the stage, with its `pivot` at a point.
pub(crate) fn place<R>(
    ctx: &Context,
    name: &str,
    pivot: Align2,
    at: Pos2,
    content: impl FnOnce(&mut Ui) -> R,
) -> R {
    area(name, pivot, at).show(ctx, content).inner
}

fn area(name: &str, pivot: Align2, at: Pos2) -> egui::Area {
    egui::Area::new(Id::new(name)).pivot(pivot).fixed_pos(at).fade_in(false)
}

/// A framed box of this inner width, above everything else.
pub(crate) fn dialog<R>(
    ctx: &Context,
    name: &str,
    centre: Pos2,
    width: f32,
    content: impl FnOnce(&mut Ui) -> R,
) -> R {
    framed(ctx, area(name, Align2::CENTER_CENTER, centre), width, content)
}

/// The same, with its top at a point, for content whose height changes.
pub(crate) fn hung_dialog<R>(
    ctx: &Context,
    name: &str,
    top: Pos2,
    width: f32,
    content: impl FnOnce(&mut Ui) -> R,
) -> R {
    framed(ctx, area(name, Align2::CENTER_TOP, top), width, content)
}

/// A dialog that shuts out everything behind it.
pub(crate) fn modal(ctx: &Context, name: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    egui::Modal::new(Id::new(name)).frame(Frame::NONE).backdrop_color(Color32::from_black_alpha(170)).show(
        ctx,
        |ui| {
            lacquer::board(ui, |ui| {
                ui.set_width(width);
                ui.vertical_centered(content);
            });
        },
    );
}

/// Asks before something is left or replaced, and gives the answer once there is one.
pub(crate) fn confirm(
    ctx: &Context,
    text: &Text,
    title: &str,
    line: String,
    [no, yes]: [&str; 2],
) -> Option<bool> {
    const ANSWER: Vec2 = vec2(220.0, 42.0);
    let mut answer = None;
    modal(ctx, title, 620.0, |ui| {
        probe::fact(ctx, "question", || line.clone());
        heading(ui, tr!(text, title));
        ui.label(line);
        centred_row(ui, row_width(2, ANSWER.x), |ui| {
            let refuses = Press::new(text, no).size(ANSWER).primary(true).clicked(ui);
            let agrees = Press::new(text, yes).size(ANSWER).clicked(ui);
            answer = (refuses || agrees).then_some(agrees);
        });
    });
    answer
}

fn framed<R>(ctx: &Context, area: egui::Area, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let framed = |ui: &mut Ui| {
        ui.set_max_height(ctx.content_rect().height());
        lacquer::board(ui, |ui| {
            ui.set_width(width);
            ui.vertical_centered(content).inner
        })
    };
    area.order(egui::Order::Foreground).show(ctx, framed).inner
}

/// A row of things, `width` wide in all, in the middle of the space.
pub(crate) fn centred_row<R>(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let indent = ((ui.available_width() - width) / 2.0).max(0.0);
    ui.horizontal(|ui| {
        ui.add_space(indent);
        content(ui)
    })
    .inner
}

/// The width of `count` things of this width, side by side.
pub(crate) fn row_width(count: usize, each: f32) -> f32 {
    (count as f32 * (each + 10.0) - 10.0).max(0.0)
}

pub(crate) fn title(text: String, size: f32) -> RichText {
    // The brush's 4 looks like a 9, and a title may hold a room's code.
    let is_brushed = is_chinese(&text) && !text.contains(|letter: char| letter.is_ascii_digit());
    let family = if is_brushed { brush_family() } else { egui::FontFamily::Proportional };
    RichText::new(text).size(size).family(family)
}

pub(crate) fn heading(ui: &mut Ui, text: String) {
    let title = ui.label(title(text, 28.0).color(GOLD)).rect;
    if ui.layout().is_vertical() {
        lacquer::flank(ui.painter(), title, ui.max_rect());
    }
}

pub(crate) fn note(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(RichText::new(text).small().color(colour));
}

/// Paints small text at the left of a rectangle, cut short if it is too long.
pub(crate) fn one_line(ui: &Ui, rect: egui::Rect, text: String, colour: Color32) {
    let font = egui::TextStyle::Small.resolve(ui.style());
    let mut job = egui::text::LayoutJob::simple_singleline(text, font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let line = ui.painter().layout_job(job);
    ui.painter().galley(Align2::LEFT_CENTER.anchor_size(rect.left_center(), line.size()).min, line, colour);
}

/// One row of a form: its label, and then whatever `content` adds.
pub(crate) fn form_row(ui: &mut egui::Ui, label: String, content: impl FnOnce(&mut egui::Ui)) {
    lacquer::banded(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(170.0, 36.0), egui::Sense::hover());
        ui.painter().text(
            rect.left_center(),
            egui::Align2::LEFT_CENTER,
            label,
            egui::FontId::proportional(18.0),
            GOLD,
        );
        ui.spacing_mut().item_spacing.x = 6.0;
        content(ui);
    });
}

/// One of a row's options.
pub(crate) fn form_option<T: PartialEq>(
    ui: &mut egui::Ui,
    name: &str,
    label: String,
    value: T,
    chosen: &mut T,
) {
    if option_button(ui, name, label, *chosen == value).clicked() {
        *chosen = value;
    }
}

pub(crate) fn option_button(ui: &mut egui::Ui, name: &str, label: String, is_chosen: bool) -> Response {
    Press::labelled(name, label).size(egui::vec2(46.0, 36.0)).option(ui, is_chosen)
}

/// An option that is on or off by itself. Says whether it was clicked.
pub(crate) fn form_switch(ui: &mut egui::Ui, name: &str, label: String, on: &mut bool) -> bool {
    let clicked = option_button(ui, name, label, *on).clicked();
    *on ^= clicked;
    clicked
}

pub(crate) fn field_id(key: &str) -> Id {
    Id::new(("field", key))
}

/// A text field that shows the message `key` while it is empty.
pub(crate) fn field(
    ui: &mut Ui,
    text: &Text,
    key: &str,
    content: &mut String,
    limit: usize,
    width: f32,
) -> Response {
    let response = ui.add(
        egui::TextEdit::singleline(content)
            // So that it keeps the keyboard when rows come and go above it.
            .id(field_id(key))
            .char_limit(limit)
            .desired_width(width)
            .margin(8)
            .hint_text(tr!(text, key)),
    );
    probe::control(&response, key);
    response
}

/// One cell of a row, cut short if its text is too long.
pub(crate) fn cell(ui: &mut Ui, content: String, width: f32, colour: Color32) {
    ui.allocate_ui_with_layout(vec2(width, 28.0), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_width(width);
        ui.add(egui::Label::new(RichText::new(content).color(colour)).truncate());
    });
}

/// One entry of a list to choose from, marked if something is wrong with it.
pub(crate) fn list_entry(ui: &mut Ui, name: &str, size: Vec2, troubled: bool, chosen: bool) -> Response {
    let label = RichText::new(format!("{}{name}", if troubled { "(!) " } else { "" })).size(18.0);
    let label = label.color(if troubled && !chosen { ROSE } else { PAPER });
    ui.add_sized(size, Button::new(label).truncate().selected(chosen))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_with_figures_is_not_lettered_with_the_brush() {
        let brushed = |text: &str| RichText::new(text).size(28.0).family(brush_family());
        assert!(title("大厅".to_owned(), 28.0) == brushed("大厅"));
        assert!(title("房间 649049".to_owned(), 28.0) != brushed("房间 649049"));
    }
}
