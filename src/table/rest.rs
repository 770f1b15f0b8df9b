//! Spares the battery while nothing moves: a table is not redrawn until something happens, and a menu only now and then.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContexts, EguiInput, EguiPreUpdateSet, egui};
use taoyuan_games::either;

use crate::app::look::probe;
use crate::app::{Step, Wakeful};
use crate::link::AnyLink;

/// Longer than any pause between two events.
const STILL_FOR: Duration = Duration::from_secs(3);
const RESTING_FRAME: Duration = Duration::from_secs(1);
/// Bevy cannot add an endless wait to the time. It would keep the last deadline, and draw without pause once that had passed.
const SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

type Altered = Or<(Changed<Transform>, Changed<Sprite>)>;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, rest_when_still.after(Step::Sprites));
    app.add_systems(
        PreUpdate,
        drop_false_news.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// bevy_egui reports the modifier keys as changed in every frame, and egui asks for another frame after any event.
fn drop_false_news(mut inputs: Query<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| !matches!(*event, egui::Event::ModifiersChanged(now) if std::mem::replace(&mut *held, now) == now));
    }
}

fn rest_when_still(
    moved: Query<(), Altered>,
    mut link: AnyLink,
    time: Res<Time<Real>>,
    (mut input, mut wakeful): (MessageReader<WindowEvent>, MessageReader<Wakeful>),
    (mut winit, mut contexts): (ResMut<WinitSettings>, EguiContexts),
    mut last_change: Local<Duration>,
) {
    if input.read().count() > 0
        || !moved.is_empty()
        || link.get().is_some_and(|link| either!(link, it => it.is_busy()))
    {
        *last_change = time.elapsed();
    }
    let (is_still, may_sleep) =
        (time.elapsed() > *last_change + STILL_FOR, wakeful.read().count() == 0 && link.get().is_some());
    let mode = match is_still {
        true => UpdateMode::reactive_low_power(if may_sleep { SLEEP } else { RESTING_FRAME }),
        false => UpdateMode::Continuous,
    };
    if let Ok(ctx) = contexts.ctx_mut() {
        probe::fact(ctx, "rest", || if is_still && may_sleep { "asleep" } else { "awake" }.to_owned());
    }
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
