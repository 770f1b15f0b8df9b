//! Cards and tiles easing towards where they belong.

use std::collections::HashMap;
use std::hash::Hash;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::tempo::Tempo;

/// Where each piece is now.
#[derive(Resource)]
pub(crate) struct Glides<Piece> {
    /// Putting a piece here launches it from that place.
    pub(crate) places: HashMap<Piece, Pos2>,
    /// How much of the remaining way is covered this frame.
    stride: f32,
}

impl<Piece> Default for Glides<Piece> {
    fn default() -> Self {
        Self { places: HashMap::new(), stride: 0.0 }
    }
}

impl<Piece: Eq + Hash> Glides<Piece> {
    /// Begins a frame. The remaining way decays by `rate` per second.
    pub(crate) fn pace(&mut self, rate: f32, tempo: &Tempo, time: &Time<Real>) {
        // Never slower than normal, or the hand would lag behind the pointer.
        self.stride = if tempo.calm { 1.0 } else { 1.0 - (-rate * tempo.delta.max(time.delta_secs())).exp() };
    }

    pub(crate) fn place(&self, piece: Piece) -> Option<Pos2> {
        self.places.get(&piece).copied()
    }

    /// Moves a piece on by a frame. One that has not been launched is simply at its goal.
    pub(crate) fn towards(&mut self, piece: Piece, goal: Pos2) -> Pos2 {
        let place = self.places.entry(piece).or_insert(goal);
        *place = if place.distance(goal) < 0.5 { goal } else { place.lerp(goal, self.stride) };
        *place
    }
}
