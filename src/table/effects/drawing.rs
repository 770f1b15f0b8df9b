//! What each effect looks like at each age. With reduced motion it holds one pose, and only fades.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use taoyuan_art::Part;
use taoyuan_game::Seat;

use super::{Burst, Effect, Effects, Kind};
use crate::app::look::Typeface;
use crate::app::look::palette::{FLAME, GOLD, INK, JADE, LIGHTNING, PAPER, VERMILION};
use crate::scene::{Art, Canvas, Layer, Pictures, Plaque};
use crate::table::board::Ending;

pub(crate) const VERDICT: Vec2 = Vec2::splat(62.0);
const BURST: Vec2 = Vec2::splat(200.0);
const GLINT: Vec2 = Vec2::splat(110.0);
const SPECK: Vec2 = Vec2::splat(24.0);
const RAYS: Vec2 = Vec2::splat(450.0);
const BANNER: Vec2 = vec2(200.0, 50.0);
const SPARKS: u8 = 9;
const PETALS: u8 = 36;

pub(crate) fn prepare(pictures: &mut Pictures) {
    let bursts = [Burst::Hit, Burst::Fire, Burst::Thunder, Burst::Heal, Burst::Dying, Burst::Death];
    let others =
        [(Burst::Equip, GLINT), (Burst::Spark, SPECK), (Burst::Good, VERDICT), (Burst::Bad, VERDICT)];
    for (effect, size) in bursts.map(|burst| (burst, BURST)).into_iter().chain(others) {
        pictures.prepare(effect.into(), size);
    }
    pictures.prepare(Part::Banner.into(), BANNER);
}

/// Numbers from 0 to 1 that look random but are spread evenly. Each `strand` is another such sequence.
fn scatter(index: u8, strand: u8) -> f32 {
    (f32::from(index + 1) * [0.618_034, 0.414_214, 0.732_051][usize::from(strand)]).fract()
}

pub(crate) struct Brush<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) typeface: &'a Typeface,
    pub(crate) stage: Rect,
    pub(crate) calm: bool,
}

impl Brush<'_> {
    /// `place` gives each seat's rectangle.
    pub(crate) fn effects(&mut self, effects: &Effects, place: impl Fn(Seat) -> Rect) {
        effects.live.iter().filter(|effect| effect.age >= 0.0).for_each(|effect| self.effect(effect, &place));
    }

    fn effect(&mut self, effect: &Effect, place: impl Fn(Seat) -> Rect) {
        let seat = place(effect.seat);
        let opacity = ((effect.life() - effect.age) * 4.0).min(1.0);
        let time = if self.calm { effect.life() / 2.0 } else { effect.age };
        let arrived = |seconds: f32| easing::cubic_out((time / seconds).min(1.0));
        let around = |offset, size| Rect::from_center_size(seat.center() + offset, size);
        match &effect.kind {
            &Kind::Line { to } => self.arrow(seat.center(), place(to).center(), arrived(0.3), opacity),
            Kind::Flash(name) => {
                let (scale, banner) = (1.4 - 0.4 * arrived(0.15), around(vec2(0.0, 8.0), BANNER));
                let banner = banner.translate(vec2((self.stage.right() - banner.right()).min(0.0), 0.0));
                self.put(Part::Banner, banner, opacity).stretch(0.3 + 0.7 * arrived(0.15), 1.0);
                self.put(Plaque::text(name, 28, GOLD).title(), banner.shrink2(vec2(32.0, 4.0)), opacity)
                    .scale(scale);
            }
            &Kind::Number(change) => {
                let colour = if change < 0 { VERMILION } else { JADE };
                if !self.calm {
                    self.put(Plaque::plate(colour, colour, 7), seat, 0.35 - time);
                }
                let number = Plaque::text(format!("{change:+}"), 40, colour).on(INK, colour, 24);
                self.put(number, around(vec2(8.0, 30.0 - 30.0 * time), vec2(72.0, 48.0)), opacity);
            }
            &Kind::Burst(burst) => self.burst(burst, seat, time / effect.life(), opacity),
            &Kind::Glint(at) => {
                let progress = time / effect.life();
                let glint = self.put(Burst::Equip, Rect::from_center_size(at, GLINT), opacity);
                glint.scale((PI * progress).sin().sqrt()).turn(progress - 0.5);
            }
            Kind::Bubble(text) => {
                let width = self.typeface.width(text, 17.0) + 22.0;
                let corner = pos2((seat.right() - width).max(4.0), seat.top() + 30.0);
                let bubble = Plaque::text(text, 17, INK).on(PAPER, GOLD, 12);
                self.put(bubble, Rect::from_min_size(corner, vec2(width, 32.0)), opacity);
            }
            Kind::Finale(ending, word) => self.finale(*ending, word, time, opacity.min(effect.age * 4.0)),
        }
    }

    fn put(&mut self, art: impl Into<Art>, rect: Rect, opacity: f32) -> &mut crate::scene::Picture {
        self.canvas.draw(Layer::Effects, art, rect).opacity(opacity)
    }

    fn burst(&mut self, burst: Burst, seat: Rect, progress: f32, opacity: f32) {
        let opened = easing::cubic_out((progress * 4.0).min(1.0));
        let (shift, scale, sparks) = match burst {
            Burst::Fire => (vec2(0.0, 14.0 - 34.0 * progress), 0.5 + 0.55 * opened, Some((FLAME, -70.0))),
            Burst::Thunder => (vec2(0.0, -70.0 * (1.0 - opened)), 1.05, Some((LIGHTNING, 0.0))),
            Burst::Heal => (vec2(0.0, 16.0 - 26.0 * progress), 0.7 + 0.25 * opened, Some((JADE, -60.0))),
            Burst::Dying => (Vec2::ZERO, 0.95 + 0.08 * (progress * 2.0 * TAU).sin(), None),
            Burst::Death => (Vec2::ZERO, 0.4 + 0.7 * opened, None),
            _ => (vec2(24.0, -24.0) * (1.0 - opened), 0.55 + 0.45 * opened, Some((VERMILION, 50.0))),
        };
        // The ink of a death lies under the seal that names the role.
        let layer = if burst == Burst::Death { Layer::Zones } else { Layer::Effects };
        let rect = Rect::from_center_size(seat.center() + shift, BURST);
        self.canvas.draw(layer, burst, rect).scale(scale).opacity(opacity);

        let Some((colour, fall)) = sparks.filter(|_| !self.calm) else { return };
        for index in 0..SPARKS {
            let reach = (60.0 + 55.0 * scatter(index, 1)) * easing::cubic_out(progress);
            let at =
                seat.center() + Vec2::angled(TAU * scatter(index, 0)) * reach + Vec2::Y * fall * progress;
            let spark = self.put(Burst::Spark, Rect::from_center_size(at, SPECK), opacity);
            spark.tint(colour).scale(1.2 - progress).turn(3.0 * progress);
        }
    }

    fn finale(&mut self, ending: Ending, word: &str, time: f32, opacity: f32) {
        let (centre, opened) =
            (self.stage.center() - vec2(0.0, 70.0), easing::cubic_out((time / 0.4).min(1.0)));
        let veil = Rect::from_center_size(self.stage.center(), Vec2::splat(16.0));
        let cover = self.stage.size() / 10.0;
        self.put(Plaque::plate(Color32::BLACK, Color32::BLACK, 0), veil, 0.6 * opacity)
            .stretch(cover.x, cover.y);
        if ending == Ending::Won {
            self.put(Burst::Rays, Rect::from_center_size(centre, RAYS), opacity)
                .scale(2.0 * opened)
                .turn(time * 0.25);
            for index in 0..if self.calm { 0 } else { PETALS } {
                let sway = (time * 2.5 + f32::from(index)).sin();
                let y = self.stage.height() * (scatter(index, 1) - 0.35)
                    + time * (110.0 + 90.0 * scatter(index, 2));
                let at = pos2(self.stage.width() * scatter(index, 0) + 26.0 * sway, y);
                self.put(Burst::Petal, Rect::from_center_size(at, SPECK * 1.3), opacity)
                    .turn(sway + f32::from(index));
            }
        }
        self.put(Part::Banner, Rect::from_center_size(centre, BANNER * 3.2), opacity).stretch(opened, 1.0);
        let word = Plaque::text(word, 92, ending.heading().1).title();
        self.put(word, Rect::from_center_size(centre, vec2(400.0, 120.0)), opacity).scale(1.6 - 0.6 * opened);
    }

    /// An arrow that has grown `grown` of the way.
    pub(crate) fn arrow(&mut self, from: Pos2, to: Pos2, grown: f32, opacity: f32) {
        const BEAM: Vec2 = vec2(16.0, 12.0);
        let (tip, angle) = (from.lerp(to, grown), (to - from).angle());
        let shaft =
            (Art::Beam, Rect::from_center_size(from.lerp(tip, 0.5), BEAM), from.distance(tip) / BEAM.x);
        for (art, rect, length) in [shaft, (Art::Arrowhead, Rect::from_center_size(tip, SPECK), 1.0)] {
            self.canvas
                .draw(Layer::Lines, art, rect)
                .stretch(length, 1.0)
                .turn(angle)
                .tint(VERMILION)
                .opacity(opacity);
        }
    }
}
