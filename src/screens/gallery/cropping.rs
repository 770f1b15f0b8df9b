//! The dialog in which a picture is panned and zoomed behind its frame.

use bevy_egui::egui::{self, Color32, Context, Pos2, Rect, Ui, Vec2, vec2};
use taoyuan_art::{Adjustment, Asset, Crop, Edit, Fit, Key, Style};
use taoyuan_words::tr;

use super::Visit;
use crate::app::Errand;
use crate::app::look::widgets::{self, BUTTON, Press};
use crate::app::look::{palette, probe};
use crate::scene::{Art, CARD, CARD_WINDOW, SEAT};

const AREA: Vec2 = vec2(860.0, 480.0);
const WINDOW_HEIGHT: f32 = 380.0;
/// The whole picture is shown from a texture of this size, however far it is zoomed.
const SOURCE: Vec2 = Vec2::splat(1100.0);

pub(super) struct Cropping {
    shelf_key: Key,
    asset: Asset,
    style: Style,
    crop: Crop,
}

impl Cropping {
    pub(super) fn new(shelf_key: Key, asset: &Asset) -> Self {
        Self { shelf_key, asset: asset.clone(), style: asset.style(), crop: asset.crop() }
    }

    /// Gives itself back for as long as it stays open.
    pub(super) fn show(mut self, ctx: &Context, centre: Pos2, visit: &mut Visit) -> Option<Self> {
        // A picture that has just been dropped may arrive after Crop is clicked.
        if let Some(newer) =
            visit.packs.shelf().choices(&self.shelf_key).next().filter(|it| **it != self.asset)
        {
            self = Self::new(self.shelf_key, newer);
        }
        let (done, cancelled) = widgets::dialog(ctx, "cropping", centre, AREA.x, |ui| {
            widgets::heading(ui, self.asset.key().name(&visit.words));
            widgets::note(ui, tr!(visit.words, "gallery-crop-help"), palette::FADED);
            self.picture(ui, visit);
            let text = &visit.words;
            ui.horizontal(|ui| {
                ui.label(tr!(text, "gallery-zoom"));
                let slider = egui::Slider::new(&mut self.crop.zoom, 1.0..=Crop::MAX_ZOOM).logarithmic(true);
                probe::control(&ui.add(slider.show_value(false)), "zoom");
                let styles = [
                    ("gallery-style-art", Style::Art),
                    ("gallery-style-face", Style::Face),
                    ("gallery-style-unlettered", Style::Unlettered),
                ];
                if let Key::Card(_) = self.asset.key() {
                    ui.add_space(30.0);
                    for (key, style) in styles {
                        widgets::form_option(ui, key, tr!(text, key), style, &mut self.style);
                    }
                }
            });
            widgets::centred_row(ui, widgets::row_width(2, BUTTON.x), |ui| {
                (
                    Press::new(text, "gallery-crop-done").primary(true).clicked(ui),
                    Press::new(text, "cancel").clicked(ui),
                )
            })
        });
        if done && (self.style, self.crop) != (self.asset.style(), self.asset.crop()) {
            visit.errands.write(Errand::Edit(Edit::Adjust(
                self.asset.clone(),
                Adjustment::new(self.style, self.crop),
            )));
        }
        (!done && !cancelled).then_some(self)
    }

    fn picture(&mut self, ui: &mut Ui, visit: &mut Visit) {
        let (response, painter) = ui.allocate_painter(AREA, egui::Sense::DRAG);
        probe::control(&response, "crop-area");
        let shape = match (self.asset.key(), self.style) {
            (Key::Card(_), Style::Art) => CARD_WINDOW.size(),
            (Key::Card(_), _) => CARD,
            (Key::Tile(_), _) => crate::scene::TILE,
            _ => SEAT,
        };
        let window = Rect::from_center_size(response.rect.center(), shape * (WINDOW_HEIGHT / shape.y));
        painter.rect_filled(response.rect, 0.0, palette::WOOD);
        painter.rect_filled(window, 0.0, palette::PAPER);

        if let Some(texture) = visit.pictures.get(Art::File(self.asset.clone()), SOURCE) {
            let (size, frame) = (texture.shape().into(), window.size().into());
            let fit = if self.style == Style::Art { texture.fit } else { Fit::Cover };
            if response.dragged() {
                self.crop = self.crop.panned(response.drag_delta().into(), size, frame, fit);
            }
            if response.hovered() {
                let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp());
                self.crop.zoom = (self.crop.zoom * zoom).clamp(1.0, Crop::MAX_ZOOM);
            }
            let placed = self.crop.place(size, frame, fit);
            let rect = Rect::from_min_size(window.min + placed.corner.into(), texture.shape() * placed.scale);
            texture.paint(&mut visit.contexts, &painter, rect);
        }
        // A stroke this wide dims everything outside the window.
        painter.rect_stroke(window, 0.0, (AREA.x, Color32::from_black_alpha(215)), egui::StrokeKind::Outside);
        painter.rect_stroke(window, 0.0, (2.0, palette::GOLD), egui::StrokeKind::Outside);
        response.on_hover_cursor(egui::CursorIcon::Grab);
    }
}
