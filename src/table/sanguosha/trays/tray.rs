//! A tray's panel, and the places on it.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use taoyuan_art::Part;

use crate::app::look::palette::GOLD;
use crate::scene::{Canvas, Layer, Plaque, Pose};
use crate::table::sanguosha::layout;

const MARGIN: f32 = 8.0;
const GAP: f32 = 10.0;
/// The height of a line beneath a thing.
pub(crate) const CAPTION: f32 = 18.0;
const GROUND: Color32 = Color32::from_rgb(0x1d, 0x15, 0x10);

/// It keeps the pointer off what lies beneath.
#[derive(Hash)]
struct Panel;

/// Gives the room inside it.
pub(crate) fn panel(canvas: &mut Canvas, layer: Layer, rect: Rect) -> Rect {
    canvas.draw(layer, Plaque::plate(GROUND, GOLD, 10), rect);
    let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
    for (corner, inwards) in corners.into_iter().map(|corner| (corner, rect.center() - corner)) {
        let way = vec2(inwards.x.signum(), inwards.y.signum());
        canvas
            .draw(layer, Part::Corner, Rect::from_center_size(corner + way * 23.0, Vec2::splat(40.0)))
            .stretch(way.x, way.y)
            .opacity(0.4);
    }
    canvas.spot(Panel, layer, rect);
    rect.shrink(MARGIN)
}

/// Things of one size, in one row or two, whichever shows them larger.
pub(crate) struct Tray {
    area: Rect,
    count: usize,
    across: usize,
    size: Vec2,
    scale: f32,
    /// The room beneath each for words, which only a single row has.
    foot: f32,
}

impl Tray {
    pub(crate) fn new(area: Rect, count: usize, size: Vec2, foot: f32) -> Self {
        let scale_for = |rows: usize, foot: f32| {
            let across = count.div_ceil(rows).max(1) as f32;
            ((area.width() / across - 4.0) / size.x)
                .min(((area.height() - foot) / rows as f32 - 4.0) / size.y)
                .min(1.0)
        };
        let (rows, foot) = if scale_for(1, foot) >= scale_for(2, 0.0) { (1, foot) } else { (2, 0.0) };
        // Rather than become too small to read, they overlap.
        let scale = scale_for(rows, foot).max(0.6);
        Self { area, count, across: count.div_ceil(rows).max(1), size, scale, foot }
    }

    /// The panel that `count` things need, within `most`.
    pub(crate) fn fit(most: Rect, count: usize, size: Vec2) -> Rect {
        let width = (count as f32 * (size.x + GAP) + 60.0).clamp(320.0, most.width());
        Rect::from_center_size(most.center(), vec2(width, most.height()))
    }

    fn pitch(&self) -> f32 {
        layout::pitch(self.across, self.size.x * self.scale, GAP, self.area.width())
    }

    pub(crate) fn rect(&self, index: usize) -> Rect {
        let (row, rows) = (index / self.across, self.count.div_ceil(self.across));
        let in_row = self.across.min(self.count - row * self.across);
        let place = vec2(
            (index % self.across) as f32 - (in_row - 1) as f32 / 2.0,
            row as f32 - (rows - 1) as f32 / 2.0,
        );
        let down = layout::pitch(rows, self.size.y * self.scale, 4.0, self.area.height());
        let offset = place * vec2(self.pitch(), down) - vec2(0.0, self.foot / 2.0);
        Rect::from_center_size(self.area.center() + offset, self.size * self.scale)
    }

    pub(crate) fn pose(&self, index: usize) -> Pose {
        Pose::at(self.rect(index).center()).scaled(self.scale)
    }

    /// A line beneath a thing, if there is room for it.
    pub(crate) fn caption(&self, index: usize, line: usize) -> Option<Rect> {
        let (under, down) = (self.rect(index).center_bottom(), CAPTION * (line + 1) as f32);
        (down <= self.foot).then(|| {
            Rect::from_center_size(under + vec2(0.0, down - 6.0), vec2(self.pitch().floor(), CAPTION + 2.0))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::CARD;

    #[test]
    fn any_number_of_cards_stays_on_the_tray_and_readable() {
        for (height, count) in [160.0, 210.0].into_iter().flat_map(|it| (1..60).map(move |count| (it, count)))
        {
            let area = Rect::from_min_size(Default::default(), vec2(740.0, height));
            let tray = Tray::new(area, count, CARD, 24.0);
            assert!((0..count).all(|index| area.expand(0.1).contains_rect(tray.rect(index))), "{count}");
            assert!(tray.pitch() >= 20.0, "{count}");
        }
    }
}
