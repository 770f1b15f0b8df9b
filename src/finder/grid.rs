//! The pictures of what has been found. Only those in sight are painted.

use bevy_egui::egui::{self, Color32, Rect, Response, ScrollArea, Sense, Ui, Vec2, vec2};
use taoyuan_sanguosha::{GeneralId, plain_id};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::{Doings, Findable, Finder, Gesture, Tools, star, toggle_favourite};
use crate::app::look::{palette, probe, widgets};

const LEAST_PITCH: f32 = 100.0;
/// Around each picture, with room for its outline.
const MARGIN: f32 = 5.0;
const SCROLL_BAR: f32 = 10.0;
const STAR: f32 = 26.0;

pub(super) fn columns(width: f32) -> usize {
    (((width - SCROLL_BAR) / LEAST_PITCH) as usize).max(1)
}

impl<T: Findable> Finder<T> {
    pub(super) fn grid(
        &mut self,
        ui: &mut Ui,
        tools: &mut Tools,
        mut finish: impl FnMut(&Ui, T, &Response),
    ) -> Doings<T> {
        let mut doings = Doings { gesture: None, hovered: None };
        ui.painter().rect_filled(ui.max_rect(), 6.0, Color32::from_black_alpha(70));
        if self.found().is_empty() {
            let key = if self.filter.favourites_only { "finder-no-favourites" } else { "finder-nothing" };
            ui.centered_and_justified(|ui| ui.colored_label(palette::FADED, tr!(tools.text, key)));
            return doings;
        }
        let columns = columns(ui.max_rect().width());
        let width = ((ui.max_rect().width() - SCROLL_BAR) / columns as f32 - 2.0 * MARGIN).floor();
        let size_of = |thing: T| (thing.size() * (width / thing.size().x)).round();
        let has_moved = std::mem::take(&mut self.has_moved);
        let narrator = Narrator { text: tools.text, content: self.content() };
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            if has_moved && self.current.is_none() {
                ui.scroll_to_cursor(Some(egui::Align::Min));
            }
            for row in self.found().chunks(columns) {
                let height = row.iter().map(|&thing| size_of(thing).y).fold(0.0, f32::max);
                let (_, band) = ui.allocate_space(vec2(ui.available_width(), height + 2.0 * MARGIN));
                if has_moved && self.current.is_some_and(|it| row.contains(&it)) {
                    ui.scroll_to_rect(band, None);
                }
                for (column, &thing) in row.iter().enumerate().filter(|_| ui.is_rect_visible(band)) {
                    let corner = band.min + vec2(column as f32 * (width + 2.0 * MARGIN) + MARGIN, MARGIN);
                    let rect = Rect::from_min_size(corner, size_of(thing));
                    let id = ui.id().with((thing.id(narrator.content), thing.general().is_some()));
                    let response = ui.interact(rect, id, Sense::CLICK);
                    tools.pictures.paint(tools.contexts, ui, thing.art(narrator), rect);
                    finish(ui, thing, &response);
                    widgets::outline(ui, &response, self.current == Some(thing));
                    thing.general().into_iter().for_each(|it| favourite(ui, narrator, it, &response, tools));
                    doings.hovered = doings.hovered.or(response.contains_pointer().then_some(thing));
                    let gesture =
                        if response.double_clicked() { Gesture::DoubleClicked } else { Gesture::Clicked };
                    doings.gesture = doings.gesture.or(response.clicked().then_some((gesture, thing)));
                }
            }
        });
        self.current = doings.gesture.map(|(_, thing)| thing).or(self.current);
        doings
    }
}

/// A star in a portrait's corner, which is hollow under the pointer until it is clicked.
fn favourite(ui: &Ui, narrator: Narrator, general: GeneralId, portrait: &Response, tools: &mut Tools) {
    let id = &narrator.content.general(general).id;
    let rect =
        egui::Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(STAR), portrait.rect.shrink(2.0));
    let response = ui.interact(rect, portrait.id.with("star"), Sense::CLICK);
    probe::control(&response, format!("finder/star/{id}"));
    if response.clicked() {
        toggle_favourite(&mut tools.settings, narrator.content, general);
    }
    let radius = if response.hovered() { 12.0 } else { 10.0 };
    if tools.settings.favourites.contains(plain_id(id)) {
        star::paint(ui.painter(), rect.center(), radius, palette::AMBER, palette::INK);
    } else if portrait.contains_pointer() {
        star::paint(ui.painter(), rect.center(), radius, palette::INK, palette::PAPER);
    }
}
