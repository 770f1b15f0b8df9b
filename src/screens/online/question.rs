//! The one question that a host is asked: where their friends are.

use bevy_egui::egui::{Ui, vec2};
use taoyuan_words::{Text, tr};

use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};
use crate::app::{Settings, relays_row};
use crate::link::Plan;

pub(super) fn show(ui: &mut Ui, text: &Text, settings: &mut Settings) -> Option<Plan> {
    let choice = |key| Press::new(text, key).size(vec2(320.0, 54.0));
    widgets::heading(ui, tr!(text, "host-question"));
    let anywhere = choice("host-anywhere").primary(true).enabled(settings.relays().is_ok()).clicked(ui);
    ui.label(tr!(text, "host-anywhere-help"));
    widgets::note(ui, tr!(text, "host-relay-notice"), palette::FADED);
    relays_row(ui, text, settings);
    ui.separator();
    let nearby = choice("host-nearby").clicked(ui);
    ui.label(tr!(text, "host-nearby-help"));
    ui.separator();
    (anywhere || nearby).then_some(Plan { anywhere, new_identity: false })
}
