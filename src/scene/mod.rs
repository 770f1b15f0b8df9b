//! Drawing with sprites. Each frame, plugins list the pictures that they want on the stage,
//! and a pool of sprites is made to match the list.

mod art;
mod painter;
mod pool;
mod studio;
mod svg;
mod textures;

use bevy::prelude::{App, Resource};
use bevy_egui::egui::{Color32, Rect, vec2};

pub(crate) use art::{Art, CARD, CARD_WINDOW, Plaque, SEAT, TILE};
pub(crate) use textures::Pictures;

/// From the back to the front. Within a layer, what is drawn later lies on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Backdrop,
    Seats,
    /// What lies on a seat's portrait.
    Zones,
    /// Stamps across a whole seat.
    Stamps,
    Middle,
    Lines,
    Hand,
    Flying,
    Effects,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    layer: Layer,
    art: Art,
    /// The art is made at this size, so keep it steady and animate with [`scale`](Self::scale).
    rect: Rect,
    tint: Color32,
    opacity: f32,
    scale: (f32, f32),
    angle: f32,
}

impl Picture {
    pub(crate) fn tint(&mut self, tint: Color32) -> &mut Self {
        self.tint = tint;
        self
    }

    pub(crate) fn opacity(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity.clamp(0.0, 1.0);
        self
    }

    pub(crate) fn scale(&mut self, scale: f32) -> &mut Self {
        self.stretch(scale, scale)
    }

    pub(crate) fn stretch(&mut self, x: f32, y: f32) -> &mut Self {
        self.scale = (x, y);
        self
    }

    /// Where it is and how it is turned, whatever its colour.
    #[cfg(test)]
    pub(crate) fn pose(&self) -> (Rect, (f32, f32), f32) {
        (self.rect, self.scale, self.angle)
    }

    /// Clockwise, in radians.
    pub(crate) fn turn(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }
}

#[derive(Resource, Default)]
pub(crate) struct Canvas(Vec<Picture>);

impl Canvas {
    /// This frame's pictures so far.
    pub(crate) fn pictures(&self) -> &[Picture] {
        &self.0
    }

    pub(crate) fn draw(&mut self, layer: Layer, art: impl Into<Art>, rect: Rect) -> &mut Picture {
        self.0.push_mut(Picture {
            layer,
            art: art.into(),
            rect,
            tint: Color32::WHITE,
            opacity: 1.0,
            scale: (1.0, 1.0),
            angle: 0.0,
        })
    }

    /// A halo round `rect`. Draw it before the thing itself.
    pub(crate) fn glow(&mut self, layer: Layer, rect: Rect, colour: Color32) -> &mut Picture {
        self.draw(layer, Art::Glow, rect.expand(art::GLOW)).tint(colour)
    }

    /// A word across the foot of a card.
    pub(crate) fn ribbon(&mut self, layer: Layer, card: Rect, word: String, fill: Color32) -> &mut Picture {
        let rect =
            Rect::from_min_size(card.left_bottom() + vec2(5.0, -30.0), vec2(card.width() - 10.0, 25.0));
        self.draw(layer, Plaque::text(word, 16, crate::app::look::palette::PAPER).on(fill, fill, 4), rect)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_plugins((textures::plugin, pool::plugin));
}
