//! A line across the top of any screen.

use std::fmt::Display;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::screen::{UiStep, Wakeful};
use crate::app::look::{Stage, palette, probe, widgets};

/// A line stays this long, and longer by its length in bytes, so that Chinese gets more time for each character.
const SECONDS: f32 = 3.0;
const SECONDS_A_BYTE: f32 = 0.04;
/// Of a list, only the latest are shown.
const MOST_LINES: usize = 6;

#[derive(Resource, Default)]
pub(crate) struct Toast {
    line: String,
    seconds_left: f32,
    /// It tells of things that have arrived, and more can join it.
    is_a_list: bool,
}

fn time_to_read(line: &str) -> f32 {
    SECONDS + SECONDS_A_BYTE * line.len() as f32
}

impl Toast {
    pub(crate) fn show(&mut self, line: String) {
        *self = Self { seconds_left: time_to_read(&line), line, is_a_list: false };
    }

    /// For something that takes reading. A click on it puts it away.
    pub(crate) fn show_until_dismissed(&mut self, line: String) {
        *self = Self { line, seconds_left: f32::INFINITY, is_a_list: false };
    }

    /// For one of several things that arrive together, which must not hide the others.
    pub(crate) fn add(&mut self, line: String) {
        if !self.is_a_list || self.seconds_left <= 0.0 {
            *self = Self { is_a_list: true, ..Self::default() };
        }
        let earlier = self.line.lines().skip((self.line.lines().count() + 1).saturating_sub(MOST_LINES));
        self.line = Vec::from_iter(earlier.chain([&*line])).join("\n");
        self.seconds_left = self.seconds_left.max(time_to_read(&self.line));
    }

    pub(crate) fn add_until_dismissed(&mut self, line: String) {
        self.add(line);
        self.seconds_left = f32::INFINITY;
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
    fn things_that_arrive_together_are_told_together() {
        let mut toast = Toast::default();
        toast.show("Saved".to_owned());
        toast.add_until_dismissed("0".to_owned());
        (1..=MOST_LINES).for_each(|number| toast.add(number.to_string()));
        assert_eq!((&*toast.line, toast.seconds_left), ("1\n2\n3\n4\n5\n6", f32::INFINITY));
        toast.clear();
        toast.add("7".to_owned());
        assert!(toast.line == "7" && toast.seconds_left.is_finite());
    }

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
