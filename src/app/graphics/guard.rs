//! Bevy and wgpu panic at a window that an adapter cannot draw on, and at a device that is lost in the middle of a
//! frame. Here such a panic costs the device, and not the program.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderGraph};
use bevy::render::view::{ExtractedWindows, ViewTarget, ViewTargetAttachments, WindowSurfaces};
use bevy::render::{Render, RenderApp, RenderScheduleOrder};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

pub(super) fn plugin(app: &mut App) {
    let render = app.sub_app_mut(RenderApp);
    // OpenGL's context belongs to one thread at a time, and a table is too little work to share out.
    render.edit_schedule(Render, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    render.add_systems(GuardedRender, draw);
    let mut order = render.world_mut().resource_mut::<RenderScheduleOrder>();
    order.insert_after(Render, GuardedRender);
    order.labels.retain(|&label| label != Render.intern());
}

fn draw(world: &mut World) {
    let drawn = world.schedule_scope(Render, |world, schedule| {
        let drawn = catch_unwind(AssertUnwindSafe(|| schedule.run(world)));
        // It would go on from the system that panicked.
        drawn.inspect_err(|_| _ = schedule.set_executor(SingleThreadedExecutor::new()))
    });
    match drawn {
        Ok(()) => {}
        Err(_) if world.resource::<Schedules>().contains(RenderGraph) => give_up(world.resource()),
        // A schedule that was running inside has gone with the panic.
        Err(panic) => resume_unwind(panic),
    }
}

/// Bevy hears that the device is lost when it is next polled.
pub(super) fn give_up(device: &RenderDevice) {
    device.wgpu_device().destroy();
    attempt(|| _ = device.poll(wgpu::PollType::wait_indefinitely()));
}

/// A window takes a new swap chain only when nothing is left of the old one.
pub(super) fn release_window(render: &mut World) {
    let targets: Vec<Entity> = render.query_filtered::<Entity, With<ViewTarget>>().iter(render).collect();
    targets.into_iter().for_each(|camera| _ = render.entity_mut(camera).remove::<ViewTarget>());
    render.insert_resource(ViewTargetAttachments::default());
    let mut windows = std::mem::take(&mut *render.resource_mut::<ExtractedWindows>());
    // Dropping a frame of a lost device panics, where presenting it only fails.
    attempt(move || windows.values_mut().for_each(|window| window.present()));
    give_up(render.resource());
    let surfaces = std::mem::take(&mut *render.resource_mut::<WindowSurfaces>());
    attempt(|| drop(surfaces));
}

fn attempt(step: impl FnOnce()) {
    _ = catch_unwind(AssertUnwindSafe(step));
}
