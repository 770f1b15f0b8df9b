//! The keyboard's pointer: a frame that steps from spot to spot, and clicks the one that it is on.

use std::any::Any;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::art::Plaque;
use super::canvas::{Canvas, Zones};
use super::piece::Layer;
use super::pointing::{Act, Focused, Hovered, Touch};
use crate::app::look::palette;

#[derive(SystemParam)]
pub(crate) struct Cursor<'w> {
    zones: Res<'w, Zones>,
    focused: ResMut<'w, Focused>,
    touches: MessageWriter<'w, Touch>,
}

impl Cursor<'_> {
    /// Goes to the next spot or the one before, among those that have a rank: by rank, then as one reads.
    pub(crate) fn step<S: Any + Copy, R: Ord>(&mut self, backwards: bool, rank: impl Fn(S) -> Option<R>) {
        let ranked = self.zones.spots().filter_map(|spot| Some((rank(spot.get()?)?, spot)));
        let mut spots = Vec::from_iter(
            ranked.map(|(rank, spot)| ((rank, spot.rect.bottom() as i32, spot.rect.left() as i32), spot.key)),
        );
        spots.sort_by(|one, other| if backwards { other.0.cmp(&one.0) } else { one.0.cmp(&other.0) });
        let at = spots.iter().rposition(|&(_, key)| Some(key) == self.focused.0);
        let next = at.and_then(|at| spots.get(at + 1)).or(spots.first());
        self.focused.0 = next.map(|&(_, key)| key);
    }

    pub(crate) fn act(&mut self, act: Act) {
        self.touches.write_batch(self.focused.among(&self.zones).map(|spot| Touch(spot.clone(), act)));
    }
}

/// A zone, for a table that has a cursor.
pub(crate) fn draw_cursor(mut canvas: Canvas, hovered: Res<Hovered>, focused: Res<Focused>) {
    canvas.blank();
    if let Some(rect) = hovered.rect().filter(|_| focused.0.is_some()) {
        for margin in [1.0, 2.0, 3.0] {
            canvas.draw(
                Layer::Words,
                Plaque::plate(Color32::TRANSPARENT, palette::PAPER, 8),
                rect.expand(margin),
            );
        }
    }
}
