//! The window's size and place: as the player left it, and within the monitor that it is on.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;

use super::args::{Args, SMALLEST};
use super::settings::{Settings, WindowShape};

/// winit does not tell the work area. In logical pixels, Windows 11's task bar and title bar take the most.
const TASK_BAR: u32 = 48;
const TITLE_BAR: u32 = 32;
/// A drag has ended when nothing has moved for this long.
const SETTLED: Duration = Duration::from_millis(500);

pub(crate) fn first_window(args: &Args, settings: &Settings) -> Window {
    Window {
        title: "桃园 Taoyuan".to_owned(),
        // It ties the window to its desktop entry and icon.
        name: Some("taoyuan".to_owned()),
        resolution: args.size.unwrap_or(settings.window.size).into(),
        ..default()
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, (keep_on_screen, set_fullscreen.run_if(resource_changed::<Settings>)).chain());
}

/// For what Bevy's `Window` does not offer. It works on the main thread only.
pub(crate) fn with_native(window: Entity, work: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|all| all.get_window(window).map(|window| work(window)));
}

/// The largest window that a monitor of this many pixels has room for, in logical pixels.
fn room(pixels: UVec2, scale: f64) -> UVec2 {
    (pixels.as_dvec2() / scale)
        .as_uvec2()
        .saturating_sub(UVec2::new(0, TASK_BAR + TITLE_BAR))
        .max(UVec2::splat(200))
}

#[derive(Default)]
struct Seen {
    is_placed: bool,
    /// The monitor that the window was last fitted to, and its room.
    fitted: Option<(MonitorHandle, UVec2)>,
    moved_at: Option<Duration>,
}

fn keep_on_screen(
    window: Single<Entity, With<PrimaryWindow>>,
    (args, time): (Res<Args>, Res<Time<Real>>),
    mut events: MessageReader<WindowEvent>,
    mut settings: ResMut<Settings>,
    mut seen: Local<Seen>,
    _on_the_main_thread: NonSendMarker,
) {
    use WindowEvent::{WindowMoved, WindowResized, WindowScaleFactorChanged};
    let moves = |event: &&WindowEvent| {
        matches!(event, WindowMoved(_) | WindowResized(_) | WindowScaleFactorChanged(_))
    };
    if events.read().filter(moves).count() > 0 {
        seen.moved_at = Some(time.elapsed());
    }
    if seen.is_placed && seen.moved_at.take_if(|at| time.elapsed() > *at + SETTLED).is_none() {
        return;
    }
    with_native(*window, |window| {
        let is_new = !std::mem::replace(&mut seen.is_placed, true);
        if window.fullscreen().is_some() || window.is_minimized() == Some(true) {
            return;
        }
        if args.size.is_some() {
            return window.set_min_inner_size(Some(LogicalSize::<u32>::from(SMALLEST)));
        }
        let size = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
        let shape = match is_new {
            true => settings.window,
            false if window.is_maximized() => WindowShape { maximised: true, ..settings.window },
            false => WindowShape { size, maximised: false },
        };
        if settings.window != shape {
            settings.window = shape;
        }
        let Some(monitor) = window.current_monitor() else { return };
        let room = room(UVec2::from(<[u32; 2]>::from(monitor.size())), window.scale_factor());
        if seen.fitted.replace((monitor.clone(), room)) != Some((monitor.clone(), room)) {
            fit(window, &monitor, room, shape, is_new);
        }
    });
}

/// A window that is too large is maximised, since only the system knows just how much room there is.
fn fit(
    window: &winit::window::Window,
    monitor: &MonitorHandle,
    room: UVec2,
    shape: WindowShape,
    is_new: bool,
) {
    let logical = |size: UVec2| LogicalSize::new(size.x, size.y);
    window.set_min_inner_size(Some(logical(room.min(SMALLEST.into()))));
    let size = room.min(shape.size.into());
    let is_cut = size != shape.size.into();
    if !window.is_maximized() && (is_cut || is_new) {
        let (margin, corner) = (((room - size) / 2).as_dvec2() * window.scale_factor(), monitor.position());
        _ = window.request_inner_size(logical(size));
        window.set_outer_position(PhysicalPosition::new(
            corner.x + margin.x as i32,
            corner.y + margin.y as i32,
        ));
        window.set_maximized(is_cut || shape.maximised);
    }
}

fn set_fullscreen(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
