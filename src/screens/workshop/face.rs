//! The card beside the form, which shows each change at once.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Rect, ScrollArea, Ui, Vec2, vec2};
use taoyuan_art::{Key, Part, is_chinese};
use taoyuan_sanguosha::Kingdom;
use taoyuan_words::tr;
use taoyuan_workshop::{Card, General};

use super::bench::Page;
use super::builder::Work;
use super::{Desk, FACE, Overlay};
use crate::app::look::passage::prose;
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, CARD, CARD_WINDOW, Plaque, SEAT};

const HEIGHT: f32 = 374.0;
const BEAD: f32 = 26.0;
/// More HP than this is written as a number.
const MOST_BEADS: i16 = 7;
const SHADE: Color32 = Color32::from_black_alpha(150);

/// Paints a name as large as fits: downwards if the room is tall, and otherwise across.
fn letter(ui: &Ui, room: Rect, name: &str, largest: f32, ink: Color32) {
    let is_tall = room.height() > room.width();
    let text =
        if is_tall { Vec::from_iter(name.chars().map(String::from)).join("\n") } else { name.to_owned() };
    let set = |size: f32| {
        let styled = egui::WidgetText::from(widgets::title(text.clone(), size.floor().max(6.0)).color(ink));
        styled.into_galley(ui, Some(egui::TextWrapMode::Extend), f32::INFINITY, FontId::default())
    };
    let fitted = set(largest * (room.size() / set(largest).size().max(Vec2::splat(1.0))).min_elem().min(1.0));
    let place = if is_tall { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
    ui.painter_at(room).galley(place.align_size_within_rect(fitted.size(), room).min, fitted, ink);
}

impl Desk<'_, '_> {
    pub(super) fn face(&mut self, ui: &mut Ui) {
        let contents = &self.bench.contents;
        let (general, mut card) = match &self.bench.page {
            _ if self.bench.fault.is_some() => return,
            Page::General(id) => (contents.generals.iter().find(|it| it.id == *id).cloned(), None),
            Page::Card(id) => (None, contents.card(id).cloned()),
            Page::About | Page::Deck => return,
        };
        let describe = |id: &String| contents.describe_skill(id, &self.words);
        let mut skills = if card.is_some() { Vec::new() } else { self.bench.skills() };
        let mut entries = Vec::new();
        if let Overlay::Builder(builder) = &*self.overlay {
            entries.push(match &builder.work {
                Work::Skill(skill, _) => {
                    skills.retain(|id| *id != skill.id);
                    (skill.name.or_unnamed(&self.words), skill.text(&self.words))
                }
                Work::Card(_, recipe) => {
                    card.iter_mut().for_each(|card| card.follow(recipe.clone()));
                    (String::new(), recipe.text(&self.words))
                }
            });
        } else {
            entries.extend(
                card.as_ref().and_then(|card| card.text.get(&self.words)).map(|text| (String::new(), text)),
            );
        }
        entries.extend(skills.iter().map(describe));
        probe::fact(ui.ctx(), "card text", || format!("{entries:?}"));

        let (room, _) = ui.allocate_exact_size(vec2(FACE.x, HEIGHT), egui::Sense::hover());
        let shaped = |shape: Vec2| Rect::from_center_size(room.center(), shape * (HEIGHT / shape.y));
        general.iter().for_each(|general| self.general_face(ui, shaped(SEAT), general));
        card.iter().for_each(|card| self.card_face(ui, shaped(CARD), card));
        if entries.is_empty() {
            return;
        }
        egui::Frame::new().fill(palette::PAPER).corner_radius(6).inner_margin(10).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ScrollArea::vertical().id_salt("text").auto_shrink([false, true]).show(ui, |ui| {
                for (name, text) in entries {
                    if !name.is_empty() {
                        prose(ui, name, 18.0, palette::LACQUER);
                    }
                    prose(ui, text, 16.0, palette::INK);
                }
            });
        });
    }

    fn paint(&mut self, ui: &Ui, art: impl Into<Art>, rect: Rect) {
        self.pictures.paint(&mut self.contexts, ui, art.into(), rect);
    }

    fn general_face(&mut self, ui: &mut Ui, rect: Rect, general: &General) {
        let (at, inside) = (|x, y| rect.min + vec2(x, y), rect.shrink(5.0));
        if !self.picture(ui, &Key::General(general.id.clone()), inside) {
            self.paint(ui, Part::GeneralBack, inside);
        }
        ui.painter().rect_filled(inside.with_max_x(at(56.0, 0.0).x), 0.0, SHADE);
        self.paint(ui, Part::GeneralFrame, rect);
        let (name, title) = (general.name.or_unnamed(&self.words), general.title.get(&self.words));
        let mut bottom = inside.bottom() - 4.0;
        let mut band = |text: &str, height: f32, ink| {
            let band = Rect::from_min_max(
                Pos2::new(at(56.0, 0.0).x, bottom - height),
                Pos2::new(inside.right() - 3.0, bottom),
            );
            ui.painter().rect_filled(band, 0.0, SHADE);
            letter(ui, band.shrink2(vec2(8.0, 0.0)), text, height * 0.7, ink);
            bottom -= height;
        };
        if is_chinese(&name) {
            letter(
                ui,
                Rect::from_min_max(at(8.0, 66.0), at(54.0, HEIGHT - 14.0)),
                &name,
                38.0,
                palette::PAPER,
            );
        } else {
            band(&name, 40.0, palette::PAPER);
        }
        title.iter().for_each(|title| band(title, 32.0, palette::GOLD));

        let seal = match general.kingdom {
            Kingdom::Wei => Part::Wei,
            Kingdom::Shu => Part::Shu,
            Kingdom::Wu => Part::Wu,
            Kingdom::Qun => Part::Qun,
            Kingdom::God => Part::God,
        };
        let kingdom = tr!(self.words, &format!("kingdom-{}", general.kingdom.id()));
        let label = Plaque::text(&kingdom, if kingdom.is_ascii() { 22 } else { 32 }, palette::PAPER);
        self.paint(ui, Art::Seal(seal, label), Rect::from_min_size(rect.min, Vec2::splat(62.0)));
        let beads = if general.hp > MOST_BEADS { 1 } else { general.hp };
        for bead in 0..beads {
            let place = Rect::from_min_size(at(66.0 + BEAD * f32::from(bead), 14.0), Vec2::splat(BEAD));
            self.paint(ui, Part::GreenMagatama, place);
        }
        if beads < general.hp {
            let count = Plaque::text(format!("×{}", general.hp), 20, palette::PAPER).on(SHADE, SHADE, 4);
            self.paint(ui, count, Rect::from_min_size(at(68.0 + BEAD, 14.0), vec2(48.0, BEAD)));
        }
    }

    fn card_face(&mut self, ui: &mut Ui, rect: Rect, card: &Card) {
        let scale = rect.height() / CARD.y;
        let part = |[left, top, right, bottom]: [f32; 4]| {
            Rect::from_min_max(rect.min + vec2(left, top) * scale, rect.min + vec2(right, bottom) * scale)
        };
        let Rect { min, max } = CARD_WINDOW;
        self.paint(ui, Part::CardFrame, rect);
        self.picture(ui, &Key::Card(card.id.clone()), part([min.x, min.y, max.x, max.y]));
        letter(
            ui,
            part([28.0, 8.0, max.x, min.y - 4.0]),
            &card.name.or_unnamed(&self.words),
            64.0,
            palette::INK,
        );
        let category = tr!(self.words, &format!("category-{}", card.category.id()));
        letter(ui, part([min.x, max.y, max.x, CARD.y - 5.0]), &category, 26.0, palette::WOOD_LIT);
        if let Some((_, suit, rank)) = self.bench.contents.copies().find(|(id, ..)| *id == card.id) {
            letter(ui, part([4.0, 7.0, 27.0, 27.0]), &rank.to_string(), 44.0, palette::suit(suit));
            letter(ui, part([4.0, 26.0, 27.0, 46.0]), &suit.symbol().to_string(), 44.0, palette::suit(suit));
        }
    }
}
