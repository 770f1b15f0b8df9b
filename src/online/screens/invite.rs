//! The invite, and for a host the addresses that it can have and what to do behind a router.

use bevy_egui::egui::{self, vec2};
use taoyuan_net::{Announcement, Reach, RouterError};
use taoyuan_text::{Text, tr};

use crate::look::palette;
use crate::look::widgets::{self, Press};
use crate::online::hosting::Router;
use crate::online::{Connection, Hosting};
use crate::probe;
use crate::toast::Toast;

const SMALL: egui::Vec2 = vec2(60.0, 32.0);

pub(super) fn show(
    ui: &mut egui::Ui,
    text: &Text,
    connection: &Connection,
    hosting: Option<&mut Hosting>,
    nickname: &str,
    toast: &mut Toast,
) {
    let server = hosting.as_ref().map_or_else(|| connection.invite.clone(), |hosting| hosting.invite());
    let invite = server.to_room(connection.room.as_ref().map(|room| room.code)).to_string();
    probe::fact(ui.ctx(), "invite", || invite.clone());
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    ui.horizontal(|ui| {
        if Press::new(text, "invite-copy").size(SMALL).primary(true).clicked(ui) {
            ui.ctx().copy_text(invite.clone());
            toast.show(tr!(text, "invite-copied"));
        }
        ui.label(egui::RichText::new(tr!(text, "invite-title")).color(palette::GOLD));
    });
    ui.add(egui::Label::new(egui::RichText::new(invite).small()).selectable(true).wrap());
    let Some(hosting) = hosting else { return };

    egui::ScrollArea::vertical().id_salt("addresses").max_height(80.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (index, (address, reach)) in hosting.addresses.iter().enumerate() {
                let key = match reach {
                    Reach::Internet => "reach-internet",
                    Reach::Lan => "reach-lan",
                    Reach::InternetV6 => "reach-v6",
                    Reach::ThisMachine => "reach-self",
                };
                if Press::labelled(key, format!("{} {address}", tr!(text, key)))
                    .size(SMALL)
                    .primary(index == hosting.chosen)
                    .clicked(ui)
                {
                    hosting.chosen = index;
                }
            }
        });
    });
    let (help, colour) = match &hosting.router {
        Router::NotAsked => (tr!(text, "host-help", port = hosting.port().to_string()), palette::FADED),
        Router::Asking(_) => (tr!(text, "router-asking"), palette::PAPER),
        Router::Answered(Ok(())) => (tr!(text, "router-opened"), palette::JADE),
        Router::Answered(Err(RouterError::Refused(why))) => {
            (tr!(text, "router-refused", why = why.as_str()), palette::ROSE)
        }
        Router::Answered(Err(RouterError::BehindAnother)) => {
            (tr!(text, "router-behind-another"), palette::ROSE)
        }
        Router::Answered(Err(_)) => (tr!(text, "router-none"), palette::ROSE),
    };
    widgets::note(ui, help, colour);
    ui.horizontal(|ui| {
        if Press::new(text, "host-open-port")
            .size(SMALL)
            .enabled(!matches!(hosting.router, Router::Asking(_)))
            .clicked(ui)
        {
            hosting.ask_router();
        }
        let mut shown = hosting.announcement.is_some();
        let tick = ui.checkbox(&mut shown, egui::RichText::new(tr!(text, "host-announce")).size(16.0));
        probe::control(&tick, "host-announce");
        if tick.changed() {
            let started = shown.then(|| Announcement::start(&server, nickname)).transpose();
            toast.show_error(started.map(|announcement| hosting.announcement = announcement));
        }
    });
}
