//! The one system that moves pieces, and the time that it moves them by.

use bevy::prelude::*;
use bevy_egui::egui;

use super::piece::{Key, Layer};
use super::pool::Pool;
use super::pose::{Pose, Track};
use super::sprites::{Look, Opacity};
use crate::app::look::Stage;

/// The way that is left shrinks by e this many times a second: within a zone, and from one to another.
const SETTLING: f32 = 14.0;
const FLYING: f32 = 9.0;
/// Within this of its goal, a piece has arrived.
const ARRIVED: f32 = 12.0;
/// In a frame that stands for more seconds than this, a piece has time both to arrive and to fade.
const COME_AND_GONE: f32 = 1.5;

/// The table's own time, which follows the speed setting.
#[derive(Resource, Default)]
pub(crate) struct Timeline {
    /// The seconds of animation that this frame stands for.
    pub(crate) delta: f32,
    /// The player wants reduced motion.
    pub(crate) calm: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// A zone holds it.
    Stays,
    /// It fades once it has arrived.
    Leaves,
    /// It ends with its track.
    Plays,
}

#[derive(Component)]
pub(super) struct Tween {
    pub(super) key: Key,
    pub(super) now: Pose,
    pub(super) goal: Pose,
    pub(super) layer: Layer,
    pub(super) rank: usize,
    pub(super) fate: Fate,
    /// It has been launched, and passes over the rest until it arrives.
    pub(super) flies: bool,
    /// Seconds until it sets off.
    pub(super) wait: f32,
    /// With the seconds that it has played.
    pub(super) track: Option<(Track, f32)>,
}

impl Tween {
    /// How many pieces of a layer can be told apart in depth.
    pub(super) const RANKS: usize = 240;

    pub(super) fn new(key: Key, pose: Pose) -> Self {
        let (layer, fate) = (Layer::Flying, Fate::Stays);
        Self { key, now: pose, goal: pose, layer, rank: 0, fate, flies: false, wait: 0.0, track: None }
    }

    pub(super) fn play(&mut self, track: Track) {
        let age = -track.delay;
        self.track = Some((track, age));
    }

    fn is_at_rest(&self) -> bool {
        self.fate == Fate::Stays && self.now == self.goal && self.track.is_none() && !self.flies
    }

    fn glide(&mut self, timeline: &Timeline, real: f32) {
        self.wait = (self.wait - timeline.delta).max(0.0);
        if self.wait > 0.0 {
            return;
        }
        // Never slower than normal within a zone, or the hand would lag behind the pointer.
        let travels = self.flies || self.fate == Fate::Leaves;
        let decay = if travels { FLYING * timeline.delta } else { SETTLING * timeline.delta.max(real) };
        let next = self.now.towards(self.goal, 1.0 - (-decay).exp());
        let next = if timeline.calm { self.goal.faded(next.opacity) } else { next };
        self.now = if next.is_near(self.goal) { self.goal } else { next };
        if self.now.at.distance(self.goal.at) < ARRIVED {
            self.flies = false;
            self.goal.opacity = if self.fate == Fate::Leaves { 0.0 } else { self.goal.opacity };
            if self.fate == Fate::Leaves && timeline.delta > COME_AND_GONE {
                self.now.opacity = 0.0;
            }
        }
    }

    /// How it stands now, with its track's part in that.
    fn perform(&mut self, timeline: &Timeline) -> Pose {
        let is_effect = self.fate == Fate::Plays;
        self.track.take_if(|(track, age)| {
            *age += timeline.delta;
            *age >= track.length() || timeline.calm && !is_effect
        });
        match &self.track {
            Some((track, age)) if *age >= 0.0 || !is_effect => self.now.with(track.pose(*age, timeline.calm)),
            _ if is_effect => self.now.faded(0.0),
            _ => self.now,
        }
    }

    fn is_finished(&self) -> bool {
        match self.fate {
            Fate::Stays => false,
            Fate::Leaves => self.now.opacity == 0.0 && self.goal.opacity == 0.0,
            Fate::Plays => self.track.is_none(),
        }
    }
}

/// From stage units to the camera's.
pub(super) fn to_camera(stage: &Stage, at: egui::Pos2, layer: Layer, rank: usize) -> Transform {
    let centre = (at.to_vec2() - stage.size / 2.0) * stage.zoom;
    let depth = f32::from(layer as u8) * 122.0 - 980.0 + 0.5 * rank.min(Tween::RANKS) as f32;
    Transform::from_xyz(centre.x, -centre.y, depth).with_scale(Vec3::new(stage.zoom, stage.zoom, 1.0))
}

pub(super) fn advance(
    mut pieces: Query<(&mut Tween, &mut Transform, &mut Opacity, &mut Look)>,
    (timeline, time, stage): (Res<Timeline>, Res<Time<Real>>, Res<Stage>),
    mut pool: ResMut<Pool>,
) {
    for (mut tween, mut transform, mut opacity, mut look) in &mut pieces {
        if tween.is_at_rest() && !tween.is_changed() && !stage.is_changed() {
            continue;
        }
        tween.glide(&timeline, time.delta_secs());
        let pose = tween.perform(&timeline);
        if !tween.flies && tween.fate == Fate::Stays && !look.in_flight.is_empty() {
            look.in_flight.clear();
        }
        let layer = if tween.flies { Layer::Flying } else { tween.layer };
        let mut placed = to_camera(&stage, stage.snap(pose.at.to_vec2()).to_pos2(), layer, tween.rank);
        placed.scale *= Vec3::new(pose.scale.x, pose.scale.y, 1.0);
        transform.set_if_neq(placed.with_rotation(Quat::from_rotation_z(-pose.angle)));
        opacity.set_if_neq(Opacity(pose.opacity.clamp(0.0, 1.0)));
        if tween.is_finished() {
            // At high speed most end in the frame that they began in, and need neither sprites nor art.
            *look = Look::default();
            pool.finished.push(tween.key);
        }
    }
}
