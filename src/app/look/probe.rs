//! `--probe FILE`: tells the window's tests what is on the screen and where, so that they can click it for real.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::egui;
use serde::Serialize;

use super::stage::Stage;
use crate::app::args::Args;

#[derive(Serialize)]
struct Sight {
    frame: u32,
    /// The middle of each thing that can be clicked to some effect, in pixels.
    controls: BTreeMap<String, (i32, i32)>,
    facts: BTreeMap<String, String>,
}

#[derive(Resource)]
struct Probe(PathBuf);

/// What has been noted this frame, kept in egui's context since that is at hand wherever a control is made.
#[derive(Clone, Default)]
struct Notes(Vec<(String, egui::Pos2)>, BTreeMap<String, String>);

pub(crate) fn is_on(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp::<bool>(egui::Id::new("probing")).is_some())
}

fn with_notes(ctx: &egui::Context, note: impl FnOnce(&mut Notes)) {
    if is_on(ctx) {
        ctx.data_mut(|data| note(data.get_temp_mut_or_default(egui::Id::NULL)));
    }
}

pub(crate) fn control(response: &egui::Response, name: impl ToString) {
    if response.enabled() {
        control_at(&response.ctx, &name, response.rect.center());
    }
}

pub(crate) fn control_at(ctx: &egui::Context, name: &impl ToString, at: egui::Pos2) {
    with_notes(ctx, |notes| notes.0.push((name.to_string(), at)));
}

pub(crate) fn fact(ctx: &egui::Context, name: &str, value: impl FnOnce() -> String) {
    // Worked out first, since it may read the context that noting it holds locked.
    let Some(value) = is_on(ctx).then(value) else { return };
    with_notes(ctx, |notes| _ = notes.1.insert(name.to_owned(), value));
}

pub(crate) fn plugin(app: &mut App) {
    if let Some(path) = app.world().resource::<Args>().probe.clone() {
        app.insert_resource(Probe(path)).add_systems(Last, write);
    }
}

fn write(
    mut contexts: bevy_egui::EguiContexts,
    stage: Res<Stage>,
    frames: Res<FrameCount>,
    probe: Res<Probe>,
) -> Result {
    let Notes(controls, facts) = contexts.ctx_mut()?.data_mut(|data| {
        data.insert_temp(egui::Id::new("probing"), true);
        std::mem::take(data.get_temp_mut_or_default::<Notes>(egui::Id::NULL))
    });
    let in_pixels = |(name, at): (String, egui::Pos2)| {
        (name, ((at.x * stage.pixels) as i32, (at.y * stage.pixels) as i32))
    };
    let sight = Sight { frame: frames.0, controls: controls.into_iter().map(in_pixels).collect(), facts };
    let draft = probe.0.with_extension("new");
    std::fs::write(&draft, serde_json::to_string_pretty(&sight)?)?;
    Ok(std::fs::rename(draft, &probe.0)?)
}
