//! Gives Bevy a graphics device, and another whenever that one fails. The game and a hosted room go on meanwhile.

mod devices;
mod guard;
mod rehearsal;

use std::time::{Duration, Instant};

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::RenderResources;
use bevy::render::{GpuResourceAppExt, RenderApp, RenderPlugin};
use bevy::sprite_render::{ImageBindGroups, SpriteMeta};
use bevy::window::RequestRedraw;
use bevy::winit::DisplayHandleWrapper;
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::args::Args;
use crate::app::look::probe;
use crate::app::obstacle::Obstacle;
use crate::app::screen::Wakeful;
use devices::{Devices, Software};

/// A device has shown that it works once it has drawn for this long and this often, since shaders compile meanwhile.
const TRIAL: Duration = Duration::from_secs(3);
const TRIAL_FRAMES: u32 = 30;
/// A driver that is being updated is away for a while. Until then, drawing in software is no answer.
const DRIVER_AWAY: Duration = Duration::from_secs(20);
const SEARCH_EVERY: Duration = Duration::from_secs(2);

/// Everything that was on the old device has to be made again.
#[derive(Message)]
pub(crate) struct DeviceReplaced;

enum Phase {
    OnTrial {
        since: Instant,
        frames: u32,
    },
    Working,
    Searching {
        next: Instant,
    },
    /// Bevy has yet to take this one up, and may still report the old one's errors.
    Replacing(RenderResources),
}

#[derive(Resource)]
struct Graphics {
    devices: Devices,
    phase: Phase,
    /// `None` until a device has worked, and with it the game.
    software_from: Option<Instant>,
    replacements: u32,
}

impl Phase {
    fn on_trial() -> Self {
        Self::OnTrial { since: Instant::now(), frames: 0 }
    }
}

/// Stands in for Bevy's `RenderPlugin`, which tries one adapter and gives OpenGL no display to draw on.
pub(crate) struct Renderer;

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        let world = app.world();
        let (display, args) = (world.resource::<DisplayHandleWrapper>().0.clone(), world.resource::<Args>());
        let mut devices = Devices::new(display, &args.data_folder());
        let render_creation =
            devices.open(Software::Allowed).unwrap_or_else(|| Obstacle::NoGraphics.raise()).into();
        app.insert_resource(Graphics {
            devices,
            phase: Phase::on_trial(),
            software_from: None,
            replacements: 0,
        });
        app.insert_resource(RenderErrorHandler(replace))
            .add_plugins(RenderPlugin { render_creation, ..default() });
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, |graphics: Res<Graphics>, mut wakeful: MessageWriter<Wakeful>| {
        wakeful.write_batch((!matches!(graphics.phase, Phase::Working)).then_some(Wakeful));
    });
    app.add_plugins((guard::plugin, rehearsal::plugin)).add_message::<DeviceReplaced>();
    app.add_systems(First, (take_up, end_trial).chain()).add_systems(EguiPrimaryContextPass, tell_probe);
    // These hold parts of a device, but Bevy and bevy_egui make them once only.
    let render = app.sub_app_mut(RenderApp).init_gpu_resource::<SpecializedRenderPipelines<EguiPipeline>>();
    render.init_gpu_resource::<SpriteMeta>().init_gpu_resource::<ImageBindGroups>();
    render.init_gpu_resource::<EguiTransforms>().init_gpu_resource::<EguiRenderData>();
}

/// Bevy calls this in each frame until it is given a device.
fn replace(_: &RenderError, main: &mut World, render: &mut World) -> RenderErrorPolicy {
    let (now, graphics) = (Instant::now(), main.resource_mut::<Graphics>().into_inner());
    match graphics.phase {
        Phase::Replacing(ref device) => return RenderErrorPolicy::Recover(device.clone().into()),
        Phase::Searching { next } if now < next => return RenderErrorPolicy::StopRendering,
        Phase::Searching { .. } => graphics.devices.forgive_all(),
        Phase::OnTrial { .. } => graphics.devices.condemn(),
        Phase::Working if graphics.devices.is_software() => graphics.software_from = Some(now),
        Phase::Working => graphics.software_from = Some(now + DRIVER_AWAY),
    }
    guard::release_window(render);
    let software = if graphics.software_from > Some(now) { Software::Refused } else { Software::Allowed };
    if let Some(device) = graphics.devices.open(software) {
        graphics.phase = Phase::Replacing(device.clone());
        return RenderErrorPolicy::Recover(device.into());
    }
    graphics.phase = Phase::Searching { next: Instant::now() + SEARCH_EVERY };
    if graphics.software_from.is_none() {
        main.write_message(Obstacle::NoGraphics.exit());
    }
    RenderErrorPolicy::StopRendering
}

fn take_up(
    device: Res<RenderDevice>,
    mut graphics: ResMut<Graphics>,
    mut images: ResMut<Assets<Image>>,
    mut replaced: MessageWriter<DeviceReplaced>,
) {
    if !device.is_changed() || !matches!(graphics.phase, Phase::Replacing(_)) {
        return;
    }
    graphics.phase = Phase::on_trial();
    graphics.replacements += 1;
    replaced.write(DeviceReplaced);
    // Bevy uploads again only what the old device had already received.
    let kept = images.iter().filter(|(_, image)| image.asset_usage.contains(RenderAssetUsages::MAIN_WORLD));
    for id in kept.map(|(id, _)| id).collect::<Vec<_>>() {
        images.get_mut(id).map(|image| image.into_inner());
    }
}

fn end_trial(mut graphics: ResMut<Graphics>, mut redraw: MessageWriter<RequestRedraw>) {
    // A resting window would take a second over each step.
    redraw.write_batch(
        matches!(graphics.phase, Phase::OnTrial { .. } | Phase::Replacing(_)).then_some(RequestRedraw),
    );
    let Phase::OnTrial { since, frames } = &mut graphics.phase else { return };
    *frames += 1;
    if *frames > TRIAL_FRAMES && since.elapsed() > TRIAL {
        graphics.devices.approve();
        (graphics.phase, graphics.software_from) = (Phase::Working, Some(Instant::now()));
    }
}

/// Quitting during a trial is no fault of the driver's.
impl Drop for Graphics {
    fn drop(&mut self) {
        if matches!(self.phase, Phase::OnTrial { .. }) && !std::thread::panicking() {
            self.devices.approve();
        }
    }
}

fn tell_probe(mut contexts: EguiContexts, graphics: Res<Graphics>) -> Result {
    probe::fact(contexts.ctx_mut()?, "graphics", || {
        let state = if matches!(graphics.phase, Phase::Working) { "working" } else { "on trial" };
        format!("{}, replaced {} times, {state}", graphics.devices, graphics.replacements)
    });
    Ok(())
}
