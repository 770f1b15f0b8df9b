//! What a piece of the scene is made of: pictures that move as one.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::art::{Art, GLOW, Plaque};
use super::pose::{Pose, Track};
use crate::app::look::palette;

/// From the back to the front. Within a layer, what a zone draws later lies on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Layer {
    Backdrop,
    Ground,
    Seats,
    /// What lies on a seat's portrait.
    Zones,
    /// Stamps across a whole seat.
    Stamps,
    Middle,
    Lines,
    Hand,
    Effects,
    /// What a prompt lays out to be picked from.
    Tray,
    Controls,
    /// What the player has opened to look at.
    Inspection,
    Flying,
    /// Names of skills, numbers and speech.
    Words,
    Finale,
    /// The side panel, which nothing may dim or cross, since egui draws its text.
    Panel,
}

/// Stands for any value that can be hashed, and tells apart values of different types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    pub(super) fn of<T: Hash + Any>(value: &T) -> Self {
        let mut hasher = DefaultHasher::new();
        (value.type_id(), value).hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    pub(super) art: Art,
    /// From its piece's middle. The art is made at this size, so keep it steady and animate by scaling.
    pub(super) rect: Rect,
    pub(super) tint: Color32,
    pub(super) opacity: f32,
    pub(super) scale: Vec2,
    pub(super) angle: f32,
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
        self.scale = vec2(x, y);
        self
    }

    /// Clockwise, in radians.
    pub(crate) fn turn(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }
}

/// Its pictures are placed on the stage as if it stood upright at its full size.
#[derive(Clone)]
pub(crate) struct Piece {
    pub(super) key: Key,
    pub(super) layer: Layer,
    pub(super) pose: Pose,
    pub(super) pictures: Vec<Picture>,
    pub(super) lands: bool,
    pub(super) entry: Option<Pose>,
    pub(super) exit: Option<Pose>,
    pub(super) track: Option<Track>,
}

impl Piece {
    pub(super) fn new(key: Key, layer: Layer, pose: Pose) -> Self {
        Self { key, layer, pose, pictures: Vec::new(), lands: false, entry: None, exit: None, track: None }
    }

    /// A rectangle of this size round its middle.
    pub(crate) fn rect(&self, size: Vec2) -> Rect {
        Rect::from_center_size(self.pose.at, size)
    }

    pub(crate) fn draw(&mut self, art: impl Into<Art>, rect: Rect) -> &mut Picture {
        self.pictures.push_mut(Picture {
            art: art.into(),
            rect: rect.translate(-self.pose.at.to_vec2()),
            tint: Color32::WHITE,
            opacity: 1.0,
            scale: Vec2::splat(1.0),
            angle: 0.0,
        })
    }

    /// Draws round its middle.
    pub(crate) fn wear(&mut self, art: impl Into<Art>, size: Vec2) -> &mut Picture {
        self.draw(art, self.rect(size))
    }

    /// A halo round something of this size. Draw it before the thing itself.
    pub(crate) fn glow(&mut self, size: Vec2, colour: Color32) -> &mut Picture {
        self.wear(Art::Glow, size + Vec2::splat(2.0 * GLOW)).tint(colour)
    }

    /// A word across the foot of a card.
    pub(crate) fn ribbon(&mut self, word: String, fill: Color32) -> &mut Picture {
        let card = self.rect(super::art::CARD);
        let rect =
            Rect::from_min_size(card.left_bottom() + vec2(5.0, -33.0), vec2(card.width() - 10.0, 28.0));
        self.draw(Plaque::text(word, 19, palette::PAPER).on(fill, fill, 4), rect)
    }

    /// Where it comes from, if it is not on the stage already.
    pub(crate) fn entering(&mut self, from: Pose) -> &mut Self {
        self.entry = Some(from);
        self
    }

    /// Where it goes and fades once no zone holds it. Otherwise it is simply gone.
    pub(crate) fn leaving(&mut self, to: Pose) -> &mut Self {
        self.exit = Some(to);
        self
    }

    /// If it has been launched, it looks as it did then until it arrives.
    pub(crate) fn changing_on_arrival(&mut self) -> &mut Self {
        self.lands = true;
        self
    }
}
