//! How a piece stands, and how that changes over an animation.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Pos2, Vec2, lerp, vec2};

/// In a [`Track`], it is relative to where the piece otherwise stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) at: Pos2,
    pub(crate) scale: Vec2,
    /// Clockwise, in radians.
    pub(crate) angle: f32,
    pub(crate) opacity: f32,
}

impl Pose {
    pub(crate) const REST: Self = Self::at(Pos2::ZERO);
    pub(crate) const UNSEEN: Self = Self::REST.faded(0.0);

    pub(crate) const fn at(at: Pos2) -> Self {
        Self { at, scale: Vec2::splat(1.0), angle: 0.0, opacity: 1.0 }
    }

    pub(crate) fn moved(self, by: impl Into<Vec2>) -> Self {
        Self { at: self.at + by.into(), ..self }
    }

    pub(crate) const fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    pub(crate) const fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: vec2(x, y), ..self }
    }

    pub(crate) const fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(crate) const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub(super) fn towards(self, goal: Self, share: f32) -> Self {
        Self {
            at: self.at.lerp(goal.at, share),
            scale: self.scale + (goal.scale - self.scale) * share,
            angle: lerp(self.angle..=goal.angle, share),
            opacity: lerp(self.opacity..=goal.opacity, share),
        }
    }

    pub(super) fn is_near(self, other: Self) -> bool {
        let apart =
            [(self.scale - other.scale).length(), self.angle - other.angle, self.opacity - other.opacity];
        self.at.distance(other.at) < 0.5 && apart.iter().all(|it| it.abs() < 0.01)
    }

    pub(super) fn with(self, relative: Self) -> Self {
        Self {
            at: self.at + relative.at.to_vec2(),
            scale: self.scale * relative.scale,
            angle: self.angle + relative.angle,
            opacity: self.opacity * relative.opacity,
        }
    }
}

/// Poses in time. With reduced motion it holds the second of them, and only fades.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Track {
    keys: Vec<(f32, Pose)>,
    ease: Ease,
    pub(super) delay: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ease {
    Out,
    Even,
}

impl Track {
    const FADE: f32 = 0.25;

    pub(crate) fn from(first: Pose) -> Self {
        Self { keys: vec![(0.0, first)], ease: Ease::Out, delay: 0.0 }
    }

    /// Goes on to a pose, over this many seconds.
    pub(crate) fn to(mut self, pose: Pose, seconds: f32) -> Self {
        self.keys.push((self.length() + seconds, pose));
        self
    }

    pub(crate) fn hold(self, seconds: f32) -> Self {
        let last = self.pose(f32::MAX, false);
        self.to(last, seconds)
    }

    pub(crate) fn fade(self) -> Self {
        let last = self.pose(f32::MAX, false);
        self.to(last.faded(0.0), Self::FADE)
    }

    /// At a steady speed, where each stretch would otherwise slow to a stop.
    pub(crate) fn evenly(self) -> Self {
        Self { ease: Ease::Even, ..self }
    }

    pub(crate) fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub(crate) fn length(&self) -> f32 {
        self.keys.last().map_or(0.0, |&(time, _)| time)
    }

    pub(crate) fn pose(&self, age: f32, calm: bool) -> Pose {
        let next = self.keys.partition_point(|&(time, _)| time <= age);
        let pose = match (self.keys.get(next.wrapping_sub(1)), self.keys.get(next)) {
            (Some(&(start, from)), Some(&(end, to))) => {
                let share = (age - start) / (end - start);
                from.towards(to, if self.ease == Ease::Out { easing::quadratic_out(share) } else { share })
            }
            (Some(&(_, only)), None) | (None, Some(&(_, only))) => only,
            (None, None) => Pose::REST,
        };
        self.keys.get(1).filter(|_| calm).map_or(pose, |&(_, held)| held.faded(pose.opacity))
    }
}
