//! Measures frames and memory, for `--autoplay` to print.

use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::screen::{Step, UiStep};

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    /// In the game's own systems, so far this frame.
    own: Duration,
    whole_frames: Vec<Duration>,
    own_frames: Vec<Duration>,
}

#[derive(SystemParam)]
pub(crate) struct Meter<'w, 's> {
    stopwatch: ResMut<'w, Stopwatch>,
    time: Res<'w, Time<Real>>,
    images: Res<'w, Assets<Image>>,
    entities: Query<'w, 's, Entity>,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>();
    app.add_systems(Update, (start.before(Step::Files), stop.after(Step::Sprites)));
    app.add_systems(EguiPrimaryContextPass, (start.before(UiStep::Theme), stop.after(UiStep::Dialogs)));
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Some(Instant::now());
}

fn stop(mut stopwatch: ResMut<Stopwatch>) {
    let spent = stopwatch.started.take().map(|started| started.elapsed());
    stopwatch.own += spent.unwrap_or_default();
}

impl Meter<'_, '_> {
    pub(crate) fn count_frame(&mut self) {
        let own = std::mem::take(&mut self.stopwatch.own);
        self.stopwatch.own_frames.push(own);
        self.stopwatch.whole_frames.push(self.time.delta());
    }

    pub(crate) fn holdings(&self) -> String {
        let memory = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem / 1_000_000);
        format!("{} entities, {} textures, {memory} MB resident", self.entities.count(), self.images.len())
    }

    pub(crate) fn times(&mut self) -> String {
        let spread = |times: &mut [Duration]| {
            times.sort();
            let at = |percent: usize| times.get(times.len().saturating_sub(1) * percent / 100);
            let [p50, p99, longest] =
                [50, 99, 100].map(|it| at(it).map_or(0.0, |at| at.as_secs_f32() * 1000.0));
            format!("p50 {p50:.2} ms, p99 {p99:.2} ms, longest {longest:.2} ms")
        };
        let Stopwatch { whole_frames, own_frames, .. } = &mut *self.stopwatch;
        format!(
            "frames: {}, {}\nown systems: {}",
            whole_frames.len(),
            spread(whole_frames),
            spread(own_frames)
        )
    }
}
