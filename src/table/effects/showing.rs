//! Puts effects on the stage.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use taoyuan_art::{Effect, Part};
use taoyuan_game::Seat;

use super::motions;
use crate::app::look::Stage;
use crate::app::look::palette::{GOLD, INK, JADE, VERMILION};
use crate::scene::{Art, Cues, Layer, Pictures, Piece, Plaque, Pose, Timeline, Track};

pub(crate) const VERDICT: Vec2 = Vec2::splat(62.0);
const BURST: Vec2 = Vec2::splat(200.0);
const SPECK: Vec2 = Vec2::splat(24.0);
const BANNER: Vec2 = vec2(200.0, 50.0);
const BEAM: Vec2 = vec2(16.0, 12.0);
const SPARKS: u8 = 9;

/// The key of a seat's own piece.
#[derive(Clone, Copy, Hash)]
pub(crate) struct SeatPiece(pub(crate) Seat);

/// A seat shows one of each at a time.
#[derive(Hash)]
enum Showing {
    Name(Seat),
    Number(Seat),
}

pub(crate) fn prepare(pictures: &mut Pictures) {
    let common = [Effect::Hit, Effect::Heal, Effect::Slash, Effect::Jink, Effect::Peach];
    common.into_iter().for_each(|effect| pictures.prepare(effect.into(), BURST));
    pictures.prepare(Effect::Spark.into(), SPECK);
    pictures.prepare(Part::Banner.into(), BANNER);
}

/// Numbers from 0 to 1 that look random but are spread evenly. Each `strand` is another such sequence.
pub(crate) fn scatter(index: u8, strand: u8) -> f32 {
    (f32::from(index + 1) * [0.618_034, 0.414_214, 0.732_051][usize::from(strand)]).fract()
}

pub(crate) fn arrow(piece: &mut Piece, from: Pos2, to: Pos2) {
    let (angle, shaft) = ((to - from).angle(), Rect::from_center_size(from.lerp(to, 0.5), BEAM));
    piece.draw(Art::Beam, shaft).stretch(from.distance(to) / BEAM.x, 1.0).turn(angle).tint(VERMILION);
    piece.draw(Art::Arrowhead, Rect::from_center_size(to, SPECK)).scale(1.3).turn(angle).tint(VERMILION);
}

#[derive(SystemParam)]
pub(crate) struct Show<'w> {
    pub(crate) cues: ResMut<'w, Cues>,
    pub(crate) timeline: Res<'w, Timeline>,
    pub(crate) stage: Res<'w, Stage>,
}

impl Show<'_> {
    pub(crate) fn once(&mut self, layer: Layer, at: Pos2, track: Track) -> &mut Piece {
        let key = self.cues.anonymous();
        self.cues.play(key, layer, at, track)
    }

    /// An effect's picture in its own motion, this many times its usual size, after this many seconds.
    pub(crate) fn burst(&mut self, effect: Effect, at: Pos2, size: f32, delay: f32) {
        // The ink of a death lies under the seal that names the role.
        let layer = if effect == Effect::Death { Layer::Zones } else { Layer::Effects };
        self.once(layer, at, motions::track(effect).after(delay)).wear(effect, BURST * size);
        let Some((colour, fall)) = motions::sparks(effect).filter(|_| !self.timeline.calm) else { return };
        for index in 0..SPARKS {
            let reach = Vec2::angled(TAU * scatter(index, 0)) * (60.0 + 55.0 * scatter(index, 1)) * size;
            let end = Pose::REST.moved(reach + Vec2::Y * fall).scaled(0.4).turned(2.0);
            let track = Track::from(Pose::REST.scaled(1.2)).to(end, 0.55).fade().after(delay);
            self.once(Layer::Words, at, track).wear(Effect::Spark, SPECK).tint(colour);
        }
    }

    /// A line that shoots from a user to a target.
    pub(crate) fn line(&mut self, from: Pos2, to: Pos2) {
        let track = Track::from(Pose::REST.scaled(0.0)).to(Pose::REST, 0.25).hold(0.7).fade();
        arrow(self.once(Layer::Lines, from, track), from, to);
    }

    /// A skill's name, or a call, on a banner this many times the usual size.
    pub(crate) fn name(&mut self, seat: Seat, at: Pos2, name: String, size: f32) {
        let at = self.stage.rect().shrink2(BANNER * size / 2.0).clamp(at);
        let track = Track::from(Pose::UNSEEN.scaled(1.0 + 0.5 * size * size)).to(Pose::REST, 0.14);
        let piece = self.cues.play(Showing::Name(seat), Layer::Words, at, track.hold(0.8).fade());
        piece.wear(Part::Banner, BANNER * size);
        piece.wear(Plaque::text(name, (28.0 * size) as u8, GOLD).title(), (BANNER - vec2(64.0, 8.0)) * size);
    }

    /// A change of HP or of a score. A loss shakes the seat.
    pub(crate) fn number(&mut self, seat: Seat, at: Pos2, change: i32) {
        let colour = if change < 0 { VERMILION } else { JADE };
        let track = Track::from(Pose::UNSEEN.moved([0.0, 30.0]))
            .to(Pose::REST, 0.15)
            .to(Pose::REST.moved([0.0, -18.0]), 0.7);
        let number = Plaque::text(format!("{change:+}"), 40, colour).on(INK, colour, 24);
        self.cues
            .play(Showing::Number(seat), Layer::Words, at + vec2(8.0, 45.0), track.fade())
            .wear(number, vec2(72.0, 48.0));
        if change < 0 {
            self.shake(SeatPiece(seat));
        }
    }

    pub(crate) fn shake(&mut self, key: impl std::hash::Hash + 'static) {
        let swing = |track: Track, across| track.to(Pose::REST.moved([across, 0.0]), 0.07);
        self.cues.nudge(key, [10.0, -8.0, 6.0, -3.0, 0.0].into_iter().fold(Track::from(Pose::REST), swing));
    }
}
