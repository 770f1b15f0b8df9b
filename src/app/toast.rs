//! A line across the top of any screen.

use std::fmt::Display;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::screen::{UiStep, Wakeful};
use crate::app::look::{Stage, palette, probe, widgets};

/// A line stays this long, and longer by its length in bytes, so that Chinese gets more time for each character.
const SECONDS: f32 = 3.0;
const SECONDS_A_BYTE: f32 = 0.04;

#[derive(Resource, Default)]
pub(crate) struct Toast {
    line: String,
    seconds_left: f32,
}

impl Toast {
    pub(crate) fn show(&mut self, line: String) {
        *self = Self { seconds_left: SECONDS + SECONDS_A_BYTE * line.len() as f32, line };
    }

    /// For something that takes reading. A click on it puts it away.
    pub(crate) fn show_until_dismissed(&mut self, line: String) {
        *self = Self { line, seconds_left: f32::INFINITY };
    }

    pub(crate) fn show_error(&mut self, outcome: Result<(), impl Display>) {
        if let Err(error) = outcome {
            self.show(error.to_string());
        }
    }

    pub(crate) fn clear(&mut self) {
        self.seconds_left = 0.0;
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs));
    app.add_systems(OnEnter(crate::app::Screen::Menu), |mut toast: ResMut<Toast>| toast.clear());
}

fn show(
    mut contexts: EguiContexts,
    mut toast: ResMut<Toast>,
    stage: Res<Stage>,
    time: Res<Time<Real>>,
    mut wakeful: MessageWriter<Wakeful>,
) -> Result {
    // The frame that brings it may follow a long sleep.
    toast.seconds_left -= time.delta_secs().min(1.0);
    wakeful.write_batch((toast.seconds_left > 0.0 && toast.seconds_left.is_finite()).then_some(Wakeful));
    if toast.seconds_left > 0.0
        && banner(
            contexts.ctx_mut()?,
            "toast",
            stage.rect().center_top() + egui::vec2(0.0, 52.0),
            toast.line.clone(),
        )
        .clicked()
    {
        toast.clear();
    }
    Ok(())
}

/// A line in a box, above everything else.
pub(crate) fn banner(ctx: &egui::Context, name: &str, centre: egui::Pos2, line: String) -> egui::Response {
    probe::fact(ctx, name, || line.clone());
    let area = widgets::topmost(ctx, name)
        .pivot(egui::Align2::CENTER_CENTER)
        .fixed_pos(centre)
        .sense(egui::Sense::CLICK);
    let framed = |ui: &mut egui::Ui| {
        ui.set_max_width(820.0);
        widgets::panel()
            .fill(palette::LACQUER_DARK)
            .inner_margin(12)
            .show(ui, |ui| ui.label(egui::RichText::new(line).size(19.0)));
    };
    area.show(ctx, framed).response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toast_keeps_the_pointer_off_the_scene_and_a_tooltip_does_not() {
        let (ctx, toast, tip) = (egui::Context::default(), egui::pos2(500.0, 50.0), egui::pos2(50.0, 400.0));
        for _ in 0..3 {
            let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
                banner(ui.ctx(), "toast", toast, "Saved".to_owned());
                let area = egui::Area::new("tip".into()).order(egui::Order::Tooltip).fixed_pos(tip);
                area.show(ui.ctx(), |ui| ui.label("Slash"));
            });
            output.textures_delta.clear();
        }
        assert!(widgets::covers(&ctx, toast));
        assert!(!widgets::covers(&ctx, tip + egui::vec2(4.0, 4.0)));
    }
}
