//! Paints a piece of art: the packs' pictures, with the game's lettering over them.

use std::sync::Arc;

use bevy_egui::egui::{self, Pos2, Rect, Vec2};
use resvg::tiny_skia::{self, Pixmap, Transform};
use taoyuan_art::{ArtPackId, Asset, Easel, Fit, Key, Part, Shelf, Style};

use super::art::{Art, CARD, CARD_WINDOW, CardArt, Half, Plaque, SEAT};
use super::svg::{self, Pen};
use crate::app::look::Typeface;

const CORNER: f32 = 7.0;
/// How far across a portrait its face is.
const FACE: f32 = 0.56;

pub(super) struct Painter<'a> {
    easel: &'a mut Easel,
    shelf: &'a Shelf,
    typeface: &'a Typeface,
    pub(super) broken: Vec<Asset>,
}

/// Pixels that are laid out in units.
struct Sheet {
    pixmap: Pixmap,
    units: Vec2,
}

impl Sheet {
    fn all(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.units)
    }

    fn scale(&self) -> Vec2 {
        egui::vec2(self.pixmap.width() as f32, self.pixmap.height() as f32) / self.units
    }

    /// The corner and the size of a rectangle, on whole pixels.
    fn in_pixels(&self, rect: Rect) -> (Vec2, [u32; 2]) {
        let size = (rect.size() * self.scale()).round();
        ((rect.min.to_vec2() * self.scale()).round(), [size.x as u32, size.y as u32])
    }

    /// Lays a picture down, with its corners rounded off.
    fn lay(&mut self, picture: &Pixmap, rect: Rect, radius: f32) {
        let (corner, [w, h]) = self.in_pixels(rect);
        if radius == 0.0 {
            let (x, y) = (corner.x as i32, corner.y as i32);
            return self.pixmap.draw_pixmap(
                x,
                y,
                picture.as_ref(),
                &Default::default(),
                Transform::identity(),
                None,
            );
        }
        let (w, h, r) = (w as f32, h as f32, radius * self.scale().x);
        let mut outline = tiny_skia::PathBuilder::new();
        outline.move_to(r, 0.0);
        for [from, tip, to] in [
            [(w - r, 0.0), (w, 0.0), (w, r)],
            [(w, h - r), (w, h), (w - r, h)],
            [(r, h), (0.0, h), (0.0, h - r)],
            [(0.0, r), (0.0, 0.0), (r, 0.0)],
        ] {
            outline.line_to(from.0, from.1);
            outline.quad_to(tip.0, tip.1, to.0, to.1);
        }
        let (spread, quality) = (tiny_skia::SpreadMode::Pad, tiny_skia::FilterQuality::Nearest);
        let shader = tiny_skia::Pattern::new(picture.as_ref(), spread, quality, 1.0, Transform::identity());
        let (paint, place) = (
            tiny_skia::Paint { shader, ..Default::default() },
            Transform::from_translate(corner.x, corner.y),
        );
        if let Some(outline) = outline.finish() {
            self.pixmap.fill_path(&outline, &paint, tiny_skia::FillRule::Winding, place, None);
        }
    }
}

impl<'a> Painter<'a> {
    pub(super) fn new(easel: &'a mut Easel, shelf: &'a Shelf, typeface: &'a Typeface) -> Self {
        Self { easel, shelf, typeface, broken: Vec::new() }
    }

    pub(super) fn paint(&mut self, art: &Art, size: Vec2, pixels: [u32; 2]) -> Option<(Pixmap, Fit)> {
        let units = match art {
            Art::File(asset) => return self.easel.whole(asset, pixels[0].max(pixels[1])).ok(),
            Art::Card(_) | Art::CardBack => CARD,
            Art::Portrait { .. } => SEAT,
            Art::Pair(_) => size * (SEAT.y / size.y),
            Art::Arrowhead => Vec2::splat(20.0),
            _ => size,
        };
        let (mut sheet, pen) =
            (Sheet { pixmap: Pixmap::new(pixels[0], pixels[1])?, units }, Pen(self.typeface));
        let all = sheet.all();
        let lettering = match art {
            // A photograph of a tile gets a tile's corners.
            Art::Picture(key @ (Key::Tile(_) | Key::Part(Part::TileBack))) => {
                self.lay(&mut sheet, key, all, size.x / 10.0);
                String::new()
            }
            Art::Picture(key) => {
                self.lay(&mut sheet, key, all, 0.0);
                String::new()
            }
            Art::CardBack => {
                self.lay(&mut sheet, &Part::CardBack.into(), all, CORNER);
                String::new()
            }
            Art::Seal(part, label) => self.seal(&mut sheet, *part, label),
            Art::Card(card) => self.card(&mut sheet, card),
            Art::Portrait { id, name } => {
                self.portrait(&mut sheet, id.clone());
                pen.portrait(name, size.x < SEAT.x * 0.75)
            }
            Art::Pair(halves) => {
                self.pair(&mut sheet, halves)?;
                pen.pair(halves, units)
            }
            Art::Plaque(plaque) => pen.plaque(plaque, size),
            Art::Spine(name, pips) => pen.spine(name, *pips, size),
            Art::Glow => svg::glow(size),
            Art::Beam => svg::beam(size),
            Art::Arrowhead => svg::ARROWHEAD.to_owned(),
            Art::File(_) => String::new(),
        };
        self.letter(&mut sheet, &lettering);
        if let Art::Portrait { .. } | Art::Pair(_) = art
            && let Some((frame, _)) = self.frame(&sheet).filter(|(_, solid)| !solid)
        {
            sheet.lay(&frame, all, CORNER);
        }
        Some((sheet.pixmap, Fit::Cover))
    }

    fn letter(&self, sheet: &mut Sheet, body: &str) {
        if let Some(Ok(tree)) =
            (!body.is_empty()).then(|| self.typeface.set(&svg::document(body, sheet.units)))
        {
            let Vec2 { x, y } = sheet.scale();
            resvg::render(&tree, Transform::from_scale(x, y), &mut sheet.pixmap.as_mut());
        }
    }

    /// The first picture for this key that decodes, at the size that it asks for.
    fn find(&mut self, key: &Key, size: impl Fn(&Asset) -> [u32; 2]) -> Option<(&'a Asset, Arc<Pixmap>)> {
        self.shelf.choices(key).find_map(|asset| {
            let painted = self.easel.paint(asset, size(asset));
            Some((asset, painted.map_err(|_| self.broken.push(asset.clone())).ok()?))
        })
    }

    fn lay(&mut self, sheet: &mut Sheet, key: &Key, rect: Rect, radius: f32) -> Option<&'a Asset> {
        let (asset, picture) = self.find(key, |_| sheet.in_pixels(rect).1)?;
        sheet.lay(&picture, rect, radius);
        Some(asset)
    }

    /// One that has its word on it already gets only the mark of a guess.
    fn seal(&mut self, sheet: &mut Sheet, part: Part, label: &Plaque) -> String {
        let (pen, all) = (Pen(self.typeface), sheet.all());
        if self.lay(sheet, &part.into(), all, 0.0).is_none_or(|seal| seal.style() != Style::Face) {
            // A word keeps clear of the rim.
            let rim = if label.text.is_ascii() { all.width() * 0.07 } else { 0.0 };
            let word = pen.plaque(label, all.shrink(rim).size());
            format!(r#"<g transform="translate({rim} {rim})">{word}</g>"#)
        } else if label.text.ends_with('?') && part != Part::UnknownRole {
            pen.plaque(&Plaque::text("?", 19, label.ink).align(egui::Align::Max), all.size())
        } else {
            String::new()
        }
    }

    fn card(&mut self, sheet: &mut Sheet, card: &CardArt) -> String {
        let (all, pen) = (sheet.all(), Pen(self.typeface));
        let window = |asset: &Asset| if asset.style() == Style::Art { CARD_WINDOW } else { all };
        let frame = self.lay(sheet, &Part::CardFrame.into(), all, CORNER);
        let picture = self.find(&Key::Card(card.id.clone()), |asset| sheet.in_pixels(window(asset)).1);
        let style = picture.as_ref().map_or(Style::Art, |(asset, _)| asset.style());
        if let Some((asset, picture)) = picture {
            sheet.lay(&picture, window(asset), if style == Style::Art { 4.0 } else { CORNER });
        }
        let on_rice_paper =
            style == Style::Art && frame.is_some_and(|frame| *frame.pack() == ArtPackId::BuiltIn);
        pen.card(card, style, on_rice_paper)
    }

    /// The portrait's frame, and whether it has no hole in the middle, so that it must go underneath.
    fn frame(&mut self, sheet: &Sheet) -> Option<(Arc<Pixmap>, bool)> {
        let size = sheet.in_pixels(sheet.all().with_max_x(SEAT.x)).1;
        let (_, frame) = self.find(&Part::GeneralFrame.into(), |_| size)?;
        let frame = widened(&frame, sheet.pixmap.width()).map_or(frame, Arc::new);
        let solid = frame.pixel(frame.width() / 2, frame.height() / 2)?.alpha() > 128;
        Some((frame, solid))
    }

    /// Each half is the strip of a whole portrait that has its face.
    fn pair(&mut self, sheet: &mut Sheet, halves: &[Half; 2]) -> Option<()> {
        let (width, height) = (sheet.pixmap.width(), sheet.pixmap.height());
        let mut both = Pixmap::new(width, height)?;
        both.fill(tiny_skia::Color::from_rgba8(0x21, 0x1c, 0x17, 0xff));
        let size = sheet.in_pixels(Rect::from_min_size(Pos2::ZERO, SEAT)).1;
        let divide = (svg::divide(halves, sheet.units) * sheet.scale().x).round() as i32;
        // The main makes way for the HP, and the deputy a little for its name.
        let margins = if svg::is_lettered(halves) { [20.0, -10.0] } else { [0.0; 2] };
        let spans = [(0, divide), (divide, width as i32)];
        for ((half, (left, right)), margin) in halves.iter().zip(spans).zip(margins) {
            let own = half.id.clone().and_then(|id| self.find(&Key::General(id), |_| size));
            let Some((_, picture)) = own.or_else(|| self.find(&Part::GeneralBack.into(), |_| size)) else {
                continue;
            };
            let face = ((right - left) as f32 + margin * sheet.scale().x) / 2.0;
            let from = (size[0] as f32 * FACE - face).max(0.0) as i32;
            let strip = picture.clone_rect(tiny_skia::IntRect::from_xywh(
                from,
                0,
                (right - left).try_into().ok()?,
                height,
            )?)?;
            both.draw_pixmap(left, 0, strip.as_ref(), &Default::default(), Transform::identity(), None);
        }
        sheet.lay(&both, sheet.all(), CORNER);
        Some(())
    }

    fn portrait(&mut self, sheet: &mut Sheet, general: Option<String>) {
        let mut window = sheet.all().shrink(0.6);
        self.letter(sheet, svg::PORTRAIT_GROUND);
        if let Some((frame, true)) = self.frame(sheet) {
            sheet.lay(&frame, sheet.all(), CORNER);
            window = window.shrink(4.0);
        }
        if general.and_then(|id| self.lay(sheet, &Key::General(id), window, CORNER)).is_none() {
            self.lay(sheet, &Part::GeneralBack.into(), window, CORNER);
        }
    }
}

/// A frame with its middle column drawn out to this width, so that its corners keep their shape.
fn widened(frame: &Pixmap, width: u32) -> Option<Pixmap> {
    let (narrow, spare) =
        (frame.width() as usize, width.checked_sub(frame.width()).filter(|&it| it > 0)? as usize);
    let mut wide = Pixmap::new(width, frame.height())?;
    for (row, from) in wide.pixels_mut().chunks_mut(width as usize).zip(frame.pixels().chunks(narrow)) {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = from[x.min(narrow / 2).max(x.saturating_sub(spare))];
        }
    }
    Some(wide)
}

#[cfg(test)]
mod tests {
    use taoyuan_art::ArtPack;
    use taoyuan_sanguosha::{Rank, Suit};

    use super::*;

    /// Paints with a pack of plain black pictures of these names on top of the default one.
    fn paint(files: &[&str], art: &Art, size: Vec2) -> Pixmap {
        let folder = tempfile::tempdir().unwrap();
        for file in files {
            let path = folder.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            image::RgbImage::new(93, 130).save(path).unwrap();
        }
        let shelf = Shelf::new([&ArtPack::open(folder.path()), &ArtPack::built_in()], &Default::default());
        let (mut easel, typeface) = (Easel::default(), Typeface::plain());
        Painter::new(&mut easel, &shelf, &typeface)
            .paint(art, size, [size.x as u32, size.y as u32])
            .unwrap()
            .0
    }

    fn brightness(pixmap: &Pixmap, x: u32, y: u32) -> u8 {
        pixmap.pixel(x, y).unwrap().green()
    }

    #[test]
    fn a_black_suit_stays_readable_on_a_black_face_or_frame() {
        let pips = Some((Suit::Spade, Rank::try_from(7).unwrap()));
        let card =
            Art::Card(CardArt { id: "slash".into(), name: "Slash".into(), footer: String::new(), pips });
        for file in ["image/card/slash.png", "card_frame.png"] {
            let painted = paint(&[file], &card, CARD);
            assert!(brightness(&painted, 100, 50) < 20, "{file} is not shown");
            assert!(brightness(&painted, 15, 36) < 40 && brightness(&painted, 8, 29) > 180, "{file}");
        }
    }

    #[test]
    fn a_seal_that_has_its_word_is_lettered_only_with_the_mark_of_a_guess() {
        let is_lettered = |file, label: &str| {
            let seal = Art::Seal(Part::Rebel, Plaque::text(label, 19, egui::Color32::WHITE));
            paint(&[file], &seal, Vec2::splat(38.0)).pixels().iter().any(|pixel| pixel.green() > 128)
        };
        assert!(is_lettered("role/rebel.png", "R"));
        assert!(!is_lettered("image/photo/role/rebel.png", "R"));
        assert!(is_lettered("image/photo/role/rebel.png", "R?"));
    }

    #[test]
    fn a_frame_with_no_hole_does_not_hide_the_portrait() {
        let portrait = Art::Portrait { id: Some("caocao".into()), name: String::new() };
        let painted = paint(&["general_frame.png"], &portrait, SEAT);
        assert!(brightness(&painted, 142, 90) < 20);
        assert!((60..100).any(|y| brightness(&painted, 80, y) > 200), "Cao Cao's face is white");
    }
}
