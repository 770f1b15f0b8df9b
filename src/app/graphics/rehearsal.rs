//! With `--probe`, the window's tests can have the device lost at a chosen step of a frame, by a file in the data folder.

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::app::args::Args;

pub(super) fn plugin(app: &mut App) {
    let args = app.world().resource::<Args>();
    let Some(folder) = args.probe.is_some().then(|| args.data_folder()) else { return };
    for (step, after, before) in [
        ("acquiring", RenderSystems::Specialize, RenderSystems::PrepareViews),
        ("uploading", RenderSystems::PhaseSort, RenderSystems::Prepare),
        ("drawing", RenderSystems::Prepare, RenderSystems::Render),
        ("resting", RenderSystems::Render, RenderSystems::Cleanup),
    ] {
        let cue = folder.join(format!("lose-while-{step}"));
        let lose = move |device: Res<RenderDevice>| {
            if std::fs::remove_file(&cue).is_ok() {
                super::guard::give_up(&device);
                if step == "uploading" {
                    // As Bevy does whenever a buffer is new. With a lost device, it panics.
                    let usage = wgpu::BufferUsages::VERTEX;
                    device.create_buffer_with_data(&wgpu::util::BufferInitDescriptor {
                        label: None,
                        contents: &[0; 4],
                        usage,
                    });
                }
            }
        };
        app.sub_app_mut(RenderApp).add_systems(Render, lose.after(after).before(before));
    }
}
