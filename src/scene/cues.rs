//! Things that happen once: a card is launched, an effect plays, a seat shakes.

use std::any::Any;
use std::hash::Hash;

use bevy::prelude::Resource;
use bevy_egui::egui::Pos2;

use super::piece::{Key, Layer, Piece};
use super::pose::{Pose, Track};

pub(super) enum Cue {
    Pass { old: Key, new: Key },
    Nudge(Key, Track),
    End(Layer),
}

#[derive(Resource, Default)]
pub(crate) struct Cues {
    pub(super) effects: Vec<Piece>,
    /// Each with the seconds that it waits.
    pub(super) launches: Vec<(Piece, f32)>,
    pub(super) others: Vec<Cue>,
    anonymous: u64,
}

/// The key of a piece that nothing looks for again.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Anonymous(u64);

impl Cues {
    pub(super) fn is_empty(&self) -> bool {
        self.effects.is_empty() && self.launches.is_empty() && self.others.is_empty()
    }

    pub(crate) fn anonymous(&mut self) -> Anonymous {
        self.anonymous += 1;
        Anonymous(self.anonymous)
    }

    /// An effect, which lasts as long as its track. It takes the place of one with the same key.
    pub(crate) fn play(&mut self, key: impl Hash + Any, layer: Layer, at: Pos2, track: Track) -> &mut Piece {
        self.effects.push_mut(Piece { track: Some(track), ..Piece::new(Key::of(&key), layer, Pose::at(at)) })
    }

    /// Sends a piece from where it is, or else from `from`, to the zone that takes it up, or else to `to`, where it fades.
    pub(crate) fn launch(&mut self, key: impl Hash + Any, from: Pose, to: Pose, delay: f32) -> &mut Piece {
        let piece = Piece { exit: Some(to), ..Piece::new(Key::of(&key), Layer::Flying, from) };
        &mut self.launches.push_mut((piece, delay)).0
    }

    /// The piece of one key goes by another from now on.
    pub(crate) fn pass(&mut self, old: impl Hash + Any, new: impl Hash + Any) {
        self.others.push(Cue::Pass { old: Key::of(&old), new: Key::of(&new) });
    }

    /// Moves a piece about where it stands, unless motion is reduced.
    pub(crate) fn nudge(&mut self, key: impl Hash + Any, track: Track) {
        self.others.push(Cue::Nudge(Key::of(&key), track));
    }

    /// Ends a layer's effects early.
    pub(crate) fn end(&mut self, layer: Layer) {
        self.others.push(Cue::End(layer));
    }
}
