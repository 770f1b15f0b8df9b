//! Hosts that need no invite: those that the player has played with, and those on the local network.

use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_net::{Invite, Profile, Search};
use taoyuan_words::{Text, tr};

use crate::app::look::palette;
use crate::app::look::probe;
use crate::app::look::widgets::{self, Press, WIDE_BUTTON};
use crate::app::toast::Toast;

const HOST: egui::Vec2 = vec2(167.0, 34.0);
const IN_A_ROW: usize = 4;

fn host(ui: &mut Ui, name: &str, label: String) -> egui::Response {
    let response = ui.add_sized(HOST, egui::Button::new(egui::RichText::new(label).size(16.0)).truncate());
    probe::control(&response, name);
    response
}

/// A click joins one, and a right click forgets it.
pub(super) fn recent(ui: &mut Ui, text: &Text, profile: &mut Profile, toast: &mut Toast) -> Option<Invite> {
    let (hosts, mut chosen) = (profile.recent_hosts(), None);
    if !hosts.is_empty() {
        widgets::note(ui, tr!(text, "online-recent"), palette::GOLD);
    }
    for row in hosts.chunks(IN_A_ROW) {
        widgets::centred_row(ui, widgets::row_width(row.len(), HOST.x), |ui| {
            for (invite, name) in row {
                let place = invite.describe(text);
                let button = host(
                    ui,
                    &format!("recent/{name}"),
                    if name.is_empty() { place.clone() } else { name.clone() },
                );
                if button.secondary_clicked() {
                    toast.show_error(profile.set_recent_host(invite, None));
                } else if button.on_hover_text(tr!(text, "online-recent-help", place = place)).clicked() {
                    chosen = Some(invite.clone());
                }
            }
        });
    }
    chosen
}

/// The search runs only once the player has asked for it.
pub(super) fn nearby(
    ui: &mut Ui,
    text: &Text,
    search: &mut Option<Search>,
    toast: &mut Toast,
) -> Option<Invite> {
    let Some(running) = search else {
        if Press::new(text, "online-search").size(vec2(WIDE_BUTTON.x, 38.0)).clicked(ui) {
            toast.show_error(Search::start().map(|started| *search = Some(started)));
        }
        return None;
    };
    widgets::note(ui, tr!(text, "online-searching"), palette::FADED);
    let (found, mut chosen) = (Vec::from_iter(running.found()), None);
    egui::ScrollArea::vertical().max_height(80.0).show(ui, |ui| {
        for row in found.chunks(IN_A_ROW) {
            widgets::centred_row(ui, widgets::row_width(row.len(), HOST.x), |ui| {
                for neighbour in row {
                    let button = host(ui, "neighbour", neighbour.name.clone());
                    if button.on_hover_text(neighbour.invite.describe(text)).clicked() {
                        chosen = Some(neighbour.invite.clone());
                    }
                }
            });
        }
    });
    chosen
}
