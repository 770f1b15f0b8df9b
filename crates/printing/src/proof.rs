//! A card as it is being drawn, from the bottom layer up. Lengths are in tenths of a millimetre.

use std::sync::Arc;

use image::{DynamicImage, RgbImage, RgbaImage};
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use taoyuan_art::{Asset, BRUSH, Easel, Key, Lettering, Shelf, is_chinese};

use crate::{MILLIMETRES, PrintError};

pub(crate) const INK: &str = "#17120e";
pub(crate) const PAPER: &str = "#f6edd6";
pub(crate) const GOLD: &str = "#dcb760";
/// Every card has a border of this colour, so that a cut which is a little off does not show.
pub(crate) const BORDER: [u8; 3] = [0x17, 0x12, 0x0e];

pub(crate) const WIDTH: f32 = MILLIMETRES[0] as f32 * 10.0;
pub(crate) const HEIGHT: f32 = MILLIMETRES[1] as f32 * 10.0;
/// All that is within the border.
pub(crate) const FACE: Area = Area { x: 22.0, y: 22.0, width: WIDTH - 44.0, height: HEIGHT - 44.0 };

#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn middle(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub(crate) fn shrunk(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    pub(crate) fn svg(self, radius: f32, style: &str) -> String {
        let Self { x, y, width, height } = self;
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>"#)
    }
}

pub(crate) fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}" "#)
}

pub(crate) fn stroke(colour: &str, width: f32) -> String {
    format!(r#"stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" "#)
}

/// The fonts have one weight, so an outline thickens them.
pub(crate) fn bold(colour: &str, size: f32) -> String {
    fill(colour) + &stroke(colour, size / 42.0)
}

pub(crate) struct Proof<'a> {
    pub(crate) lettering: &'a Lettering,
    shelf: &'a Shelf,
    easel: Easel,
    pixmap: Pixmap,
    /// Pixels to the unit.
    scale: f32,
}

impl<'a> Proof<'a> {
    pub(crate) fn new(shelf: &'a Shelf, lettering: &'a Lettering, density: u32) -> Result<Self, PrintError> {
        let [width, height] = MILLIMETRES.map(|length| length * density);
        let mut pixmap = Pixmap::new(width, height).ok_or(PrintError::Nothing)?;
        pixmap.fill(Color::from_rgba8(BORDER[0], BORDER[1], BORDER[2], u8::MAX));
        let mut easel = Easel::default();
        easel.set_fonts(Arc::new(lettering.clone()));
        Ok(Self { lettering, shelf, easel, pixmap, scale: density as f32 / 10.0 })
    }

    /// The attribute that letters a name with the brush, where that suits it.
    pub(crate) fn family_for(&self, name: &str) -> String {
        if self.lettering.suits_brush(name) { format!(r#"font-family="{BRUSH}" "#) } else { String::new() }
    }

    pub(crate) fn draw(&mut self, body: &str) -> Result<(), PrintError> {
        if is_chinese(body) && !self.lettering.has_chinese() {
            return Err(PrintError::NoFont);
        }
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{body}</svg>"#);
        let tree = self.lettering.set(&svg).map_err(PrintError::failed)?;
        resvg::render(&tree, Transform::from_scale(self.scale, self.scale), &mut self.pixmap.as_mut());
        Ok(())
    }

    /// The first picture for this key that decodes, painted for the area that it is to have.
    pub(crate) fn find(
        &mut self,
        key: &Key,
        area: impl Fn(&Asset) -> Area,
    ) -> Option<(&'a Asset, Arc<Pixmap>)> {
        self.shelf.choices(key).find_map(|asset| {
            let Area { width, height, .. } = area(asset);
            let size = [width, height].map(|length| (length * self.scale).round() as u32);
            Some((asset, self.easel.paint(asset, size).ok()?))
        })
    }

    pub(crate) fn put(&mut self, picture: &Pixmap, area: Area) {
        let [x, y] = [area.x, area.y].map(|at| (at * self.scale).round() as i32);
        self.pixmap.draw_pixmap(x, y, picture.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }

    pub(crate) fn lay(&mut self, key: impl Into<Key>, area: Area) -> Option<&'a Asset> {
        let (asset, picture) = self.find(&key.into(), |_| area)?;
        self.put(&picture, area);
        Some(asset)
    }

    /// The border goes on last, and rounds the corners of whatever lies beneath.
    pub(crate) fn finish(mut self) -> Result<RgbImage, PrintError> {
        const REACH: f32 = 30.0;
        const RADIUS: f32 = 22.0;
        let unfilled = |colour, width| fill("none") + &stroke(colour, width);
        let border = FACE.shrunk(-REACH).svg(RADIUS + REACH, &unfilled(INK, 2.0 * REACH));
        self.draw(&(border + &FACE.svg(RADIUS, &unfilled(GOLD, 2.5))))?;
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let pixels = RgbaImage::from_raw(width, height, self.pixmap.take()).ok_or(PrintError::Nothing)?;
        Ok(DynamicImage::from(pixels).into_rgb8())
    }
}
