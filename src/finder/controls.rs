//! The search and the filters: a bar along the top, and a rail of packs at the left.

use bevy_egui::egui::{self, Button, RichText, ScrollArea, Ui, vec2};
use taoyuan_text::Narrator;
use taoyuan_words::{Text, tr};

use super::{BAR, FIELD, Findable, Finder, GAP, RAIL, field_id};
use crate::app::look::{palette, probe, widgets};

const MOST_TYPED: usize = 40;
const PACK: egui::Vec2 = vec2(RAIL - GAP, 28.0);

impl<T: Findable> Finder<T> {
    pub(super) fn bar(&mut self, ui: &mut Ui, text: &Text) {
        let (narrator, filter) = (Narrator { text, content: self.roster.content() }, &mut self.filter);
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 6.0);
        if ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(field_id()));
        }
        widgets::field(ui, text, FIELD, &mut filter.typed, MOST_TYPED, 240.0);
        if self.browsing.is_some() && filter.typed.is_empty() {
            return;
        }
        ui.add_space(GAP);
        widgets::form_option(
            ui,
            "finder/kingdom/all",
            tr!(text, "finder-all-kingdoms"),
            None,
            &mut filter.kingdom,
        );
        for kingdom in self.roster.kingdoms() {
            let name = format!("finder/kingdom/{}", kingdom.id());
            widgets::form_option(ui, &name, narrator.kingdom(kingdom), Some(kingdom), &mut filter.kingdom);
        }
        ui.add_space(GAP);
        widgets::form_switch(
            ui,
            "finder-favourites",
            tr!(text, "finder-favourites"),
            &mut filter.favourites_only,
        );

        let found = self.found().iter().filter_map(|it| it.general()).count();
        if self.browsing.is_none() {
            let count = tr!(text, "finder-count", found = found, all = self.roster.generals().len());
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), BAR),
                egui::Layout::right_to_left(egui::Align::Center),
                |ui| widgets::note(ui, count, palette::FADED),
            );
        }
    }

    pub(super) fn rail(&mut self, ui: &mut Ui, text: &Text) {
        let narrator = Narrator { text, content: self.roster.content() };
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (3.0, vec2(8.0, 2.0));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(PACK.x);
            for pack in [None].into_iter().chain(self.roster.packs().into_iter().map(Some)) {
                let name = pack.map_or_else(|| tr!(text, "finder-all-packs"), |pack| narrator.pack(pack));
                let is_chosen = self.browsing.is_none() && self.filter.pack.as_deref() == pack;
                let mut button = Button::new(RichText::new(name).size(16.0)).truncate().min_size(PACK);
                if is_chosen {
                    button = button.fill(palette::LACQUER).stroke((1.5, palette::GOLD));
                }
                let response = ui.add(button);
                probe::control(&response, format!("finder/pack/{}", pack.unwrap_or("all")));
                if is_chosen && self.has_moved {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    self.filter.pack = pack.map(str::to_owned);
                }
            }
        });
    }
}
