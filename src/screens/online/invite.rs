//! The invite, and for a host who can reach it and the ways to let more in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, vec2};
use taoyuan_net::{Announcement, News, RelayState};
use taoyuan_words::{Text, tr};

use crate::app::Settings;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::app::toast::Toast;
use crate::link::{Connection, Hosting, Network, Router, ask_router};

const SMALL: egui::Vec2 = vec2(60.0, 32.0);

#[derive(SystemParam)]
pub(super) struct Inviting<'w, 's> {
    pub(super) hosting: Option<ResMut<'w, Hosting>>,
    network: Res<'w, Network>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) commands: Commands<'w, 's>,
}

impl Inviting<'_, '_> {
    pub(super) fn show(
        &mut self,
        ui: &mut egui::Ui,
        text: &Text,
        connection: &Connection,
        toast: &mut Toast,
    ) {
        let server =
            self.hosting.as_ref().map_or_else(|| connection.invite.clone(), |hosting| hosting.invite());
        // Copied now, it would lack the route that most friends need.
        let is_whole =
            self.hosting.as_ref().is_none_or(|hosting| hosting.server.relay_state() != RelayState::Calling);
        let invite =
            is_whole.then(|| server.to_room(connection.room.as_ref().map(|room| room.code)).to_string());
        probe::fact(ui.ctx(), "invite", || invite.clone().unwrap_or_default());
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.horizontal(|ui| {
            if Press::new(text, "invite-copy").size(SMALL).primary(true).enabled(is_whole).clicked(ui) {
                ui.ctx().copy_text(invite.clone().unwrap_or_default());
                toast.show(tr!(text, "invite-copied"));
            }
            ui.label(egui::RichText::new(tr!(text, "invite-title")).color(palette::GOLD));
        });
        ui.add(
            egui::Label::new(egui::RichText::new(invite.unwrap_or_default()).small()).selectable(true).wrap(),
        );
        if let Some(hosting) = &self.hosting {
            let (reach, colour) = reach(hosting, text);
            probe::fact(ui.ctx(), "reach", || reach.clone());
            widgets::note(ui, reach, colour);
            let (note, colour) = match &hosting.router {
                Router::NotAsked if hosting.server.relay_state() == RelayState::Off => {
                    (String::new(), palette::FADED)
                }
                Router::NotAsked => (tr!(text, "host-relay-notice"), palette::FADED),
                Router::Asking(_) => (tr!(text, "router-asking"), palette::PAPER),
                Router::Answered(Ok(_)) => (tr!(text, "router-opened"), palette::JADE),
                Router::Answered(Err(error)) => (error.explain(text), palette::ROSE),
            };
            widgets::note(ui, note, colour);
            ui.horizontal(|ui| self.ways_in(ui, text, toast));
        }
    }

    fn ways_in(&mut self, ui: &mut egui::Ui, text: &Text, toast: &mut Toast) {
        let Some(hosting) = &mut self.hosting else { return };
        if hosting.server.relay_state() == RelayState::Off {
            let open = Press::new(text, "host-open-to-all").size(SMALL).show(ui);
            match open.on_hover_text(tr!(text, "host-relay-notice")).clicked().then(|| self.settings.relays())
            {
                Some(Ok(relays)) => hosting.open_to_all(relays),
                Some(Err(error)) => toast.show(error.explain(text)),
                None => {}
            }
        }
        let may_ask = matches!(hosting.router, Router::NotAsked | Router::Answered(Err(_)));
        let ask = Press::new(text, "host-open-port").size(SMALL).enabled(may_ask).show(ui);
        if ask
            .on_hover_text(tr!(text, "host-help", port = hosting.server.address().port().to_string()))
            .clicked()
        {
            self.commands.queue(ask_router);
        }
        let mut shown = hosting.announcement.is_some();
        let tick = ui.checkbox(&mut shown, egui::RichText::new(tr!(text, "host-announce")).size(16.0));
        probe::control(&tick, "host-announce");
        if tick.changed() {
            let started = shown
                .then(|| Announcement::start(&hosting.server, self.network.profile.nickname()))
                .transpose();
            toast.show_error(started.map(|announcement| hosting.announcement = announcement));
        }
    }
}

/// Who can use the invite.
fn reach(hosting: &Hosting, text: &Text) -> (String, Color32) {
    let state = hosting.server.relay_state();
    let colour = match state {
        RelayState::Off if matches!(hosting.router, Router::Answered(Ok(_))) => {
            return (String::new(), palette::JADE);
        }
        RelayState::Off | RelayState::Calling => palette::AMBER,
        RelayState::Silent => palette::ROSE,
        RelayState::Answering => palette::JADE,
    };
    let relay = hosting.invite().relay().map(|relay| format!(" ({})", relay.address));
    (format!("{}{}", News::Relay(state).explain(text), relay.unwrap_or_default()), colour)
}
