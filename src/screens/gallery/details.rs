//! The chosen exhibit: its picture with the ways to change it, its skins, and its text.

use bevy_egui::egui::{self, RichText, ScrollArea, Ui, vec2};
use taoyuan_art::{ArtPackId, Asset, Edit, Key, Skin};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::Visit;
use super::cropping::Cropping;
use super::exhibit::Exhibit;
use crate::app::look::passage::prose;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::app::{Errand, Print};
use crate::finder::Findable;
use crate::scene::Art;

const HEIGHT: f32 = 290.0;
const BUTTON: egui::Vec2 = vec2(180.0, 40.0);
const SKIN: egui::Vec2 = egui::Vec2::splat(66.0);

impl Visit<'_, '_> {
    pub(super) fn details(&mut self, ui: &mut Ui, exhibit: Exhibit) {
        let (content, shelf) = (self.gallery.content.clone(), self.packs.shelf().clone());
        let (key, shelf_key) = (exhibit.key(&content), exhibit.shelf_key(&content));
        let current = shelf.choices(&shelf_key).next();
        ui.add_space(5.0);
        ui.horizontal_top(|ui| {
            let (rect, response) =
                ui.allocate_exact_size(exhibit.size() * (HEIGHT / exhibit.size().y), egui::Sense::hover());
            let art = exhibit.art(Narrator { text: &self.words, content: &content });
            self.pictures.paint(&mut self.contexts, ui, art, rect);
            probe::control(&response, "chosen-picture");
            if response.contains_pointer() {
                self.target.under_pointer = Some(key.clone());
            }
            widgets::column(ui, vec2(BUTTON.x, HEIGHT), |ui| self.tools(ui, exhibit, current));
        });

        let skins: Vec<&Asset> =
            shelf.all(&shelf_key).iter().filter(|asset| asset.problem().is_none()).collect();
        if let (Key::General(id), 2..) = (&key, skins.len()) {
            self.skins(ui, id, &skins, current);
        }
        ScrollArea::vertical().id_salt("text").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for (title, body) in exhibit.entries(Narrator { text: &self.words, content: &content }) {
                for (text, size, ink) in [(title, 20.0, palette::GOLD), (body, 17.0, palette::PAPER)] {
                    if !text.is_empty() {
                        prose(ui, text, size, ink);
                    }
                }
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, exhibit: Exhibit, current: Option<&Asset>) {
        let content = self.gallery.content.clone();
        let key = &exhibit.key(&content);
        let mine = self.packs.find(&ArtPackId::mine());
        let changed = mine.is_some_and(|pack| pack.assets().iter().any(|asset| asset.key() == key));
        let mut press =
            |name, enabled| Press::new(&self.words, name).size(BUTTON).enabled(enabled).clicked(ui);
        if press("gallery-pick", true) {
            self.errands.write(Errand::ChoosePicture(key.clone()));
        }
        if press("gallery-crop", current.is_some()) {
            self.gallery.cropping = current.map(|asset| Cropping::new(exhibit.shelf_key(&content), asset));
        }
        if press("gallery-restore", changed) {
            self.errands.write(Errand::Edit(Edit::Restore(key.clone())));
        }
        if let Some(subject) = exhibit.subject(&content).filter(|_| press("print-picture", true)) {
            self.prints.write(Print::Picture(content, subject));
        }
        if let Some(pack) = current.and_then(|asset| self.packs.find(asset.pack())) {
            widgets::note(ui, tr!(self.words, "gallery-from", pack = pack.name(&self.words)), palette::FADED);
        }
    }

    fn skins(&mut self, ui: &mut Ui, general: &str, skins: &[&Asset], current: Option<&Asset>) {
        let row = |ui: &mut Ui| {
            ui.set_min_height(SKIN.y + 16.0);
            ui.label(RichText::new(tr!(self.words, "gallery-skins")).color(palette::GOLD));
            for (index, &skin) in skins.iter().enumerate() {
                let (rect, response) = ui.allocate_exact_size(SKIN, egui::Sense::CLICK);
                self.pictures.paint(&mut self.contexts, ui, Art::File(skin.clone()), rect);
                widgets::outline(ui, &response, current == Some(skin));
                probe::control(&response, format!("skin/{index}"));
                match (response.clicked(), index) {
                    (false, _) => {}
                    // The first is whatever the packs' order gives, so a later pack can still replace it.
                    (true, 0) => _ = self.settings.skins.remove(general),
                    (true, _) => _ = self.settings.skins.insert(general.to_owned(), Skin::of(skin)),
                }
            }
            ui.add_space(4.0);
        };
        ScrollArea::horizontal().id_salt(general).show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(0.0, SKIN.y + 16.0),
                egui::Layout::left_to_right(egui::Align::Center),
                row,
            )
        });
    }
}
