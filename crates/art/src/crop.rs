//! Where a picture goes in a window of another shape. It is scaled evenly, never stretched.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crop {
    /// The point of the picture to put in the middle, from 0 at its left to 1 at its right.
    pub x: f32,
    pub y: f32,
    pub zoom: f32,
}

impl Default for Crop {
    fn default() -> Self {
        Self { x: 0.5, y: 0.5, zoom: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The picture fills the window, and the rest is cut off.
    Cover,
    /// All of the picture shows.
    Contain,
    /// A picture with transparent corners is contained, and any other covers.
    ContainCutouts,
}

/// A picture's place, in the window's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub corner: [f32; 2],
    pub scale: f32,
}

impl Crop {
    pub const MAX_ZOOM: f32 = 8.0;

    pub(crate) fn is_valid(self) -> bool {
        [self.x, self.y].iter().all(|at| (0.0..=1.0).contains(at))
            && (1.0..=Self::MAX_ZOOM).contains(&self.zoom)
    }

    /// The picture is kept from sliding off the window's edges.
    pub fn place(self, picture: [f32; 2], window: [f32; 2], fit: Fit) -> Placement {
        let [across, down] = [0, 1].map(|axis| window[axis] / picture[axis]);
        let scale = self.zoom * if fit == Fit::Cover { across.max(down) } else { across.min(down) };
        let corner = [0, 1].map(|axis| {
            let length = picture[axis] * scale;
            let spare = window[axis] - length;
            let wanted = window[axis] / 2.0 - [self.x, self.y][axis] * length;
            if spare < 0.0 { wanted.clamp(spare, 0.0) } else { spare / 2.0 }
        });
        Placement { corner, scale }
    }

    /// The crop after the picture has been dragged this far.
    pub fn panned(self, by: [f32; 2], picture: [f32; 2], window: [f32; 2], fit: Fit) -> Self {
        let Placement { corner, scale } = self.place(picture, window, fit);
        let [x, y] = [0, 1].map(|axis| {
            ((window[axis] / 2.0 - corner[axis] - by[axis]) / (picture[axis] * scale)).clamp(0.0, 1.0)
        });
        Self { x, y, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDE: [f32; 2] = [400.0, 100.0];
    const SQUARE: [f32; 2] = [50.0, 50.0];

    #[test]
    fn a_covering_picture_never_leaves_a_gap() {
        let corner = |x| Crop { x, ..Crop::default() }.place(WIDE, SQUARE, Fit::Cover).corner;
        assert_eq!([corner(0.0), corner(0.5), corner(1.0)], [[0.0, 0.0], [-75.0, 0.0], [-150.0, 0.0]]);
    }

    #[test]
    fn a_contained_picture_is_centred() {
        let placement = Crop::default().place(WIDE, SQUARE, Fit::Contain);
        assert_eq!(placement, Placement { corner: [0.0, 18.75], scale: 0.125 });
    }

    #[test]
    fn dragging_back_from_an_edge_moves_the_picture_at_once() {
        let drag = |crop: Crop, x| crop.panned([x, 0.0], WIDE, SQUARE, Fit::Cover);
        let crop = drag(drag(Crop::default(), 900.0), -25.0);
        assert_eq!(crop.place(WIDE, SQUARE, Fit::Cover).corner, [-25.0, 0.0]);
    }
}
