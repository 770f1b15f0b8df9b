//! The way in: a nickname, then hosting, an invite, or a known host.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_net::{Invite, Search};
use taoyuan_words::tr;

use super::persona::{Faces, PersonaForm};
use super::{hosts, question};
use crate::app::look::widgets::{self, Press, WIDE_BUTTON, field};
use crate::app::look::{Stage, palette, probe};
use crate::app::toast::Toast;
use crate::app::{Screen, Settings, UiStep, Words};
use crate::link::hosting;
use crate::link::{Connection, Failure, Intent, Network, Plan, Starting, go_back, hang_up};
use crate::scene::Pictures;

/// In characters.
const LONGEST_PASTE: usize = 2000;

#[derive(Resource, Default)]
struct Form {
    pasted: String,
    /// The player has chosen to host, and is being asked where their friends are.
    is_asked: bool,
    /// It runs only while this screen is up.
    search: Option<Search>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnExit(Screen::Online), |mut form: ResMut<Form>| form.search = None);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Online)));
}

#[derive(SystemParam)]
struct Entry<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    form: ResMut<'w, Form>,
    persona: ResMut<'w, PersonaForm>,
    pictures: Pictures<'w>,
    words: Res<'w, Words>,
    settings: ResMut<'w, Settings>,
    toast: ResMut<'w, Toast>,
    clipboard: ResMut<'w, EguiClipboard>,
    commands: Commands<'w, 's>,
}

fn show(
    mut entry: Entry,
    mut network: Option<ResMut<Network>>,
    failure: Option<Res<Failure>>,
    under_way: (Option<Res<Connection>>, Option<Res<Starting>>),
    stage: Res<Stage>,
) -> Result {
    let ctx = entry.contexts.ctx_mut()?.clone();
    widgets::dialog(&ctx, "online", stage.rect().center(), 700.0, |ui| match (&failure, &mut network) {
        (Some(failure), network) => entry.failed(ui, failure, network.is_some()),
        _ if under_way.0.is_some() || under_way.1.is_some() => entry.connecting(ui),
        _ if entry.form.is_asked => entry.question(ui),
        (None, Some(network)) => entry.choices(ui, network),
        (None, None) => entry.commands.set_state(Screen::Menu),
    });
    Ok(())
}

impl Entry<'_, '_> {
    fn failed(&mut self, ui: &mut egui::Ui, failure: &Failure, can_go_on: bool) {
        widgets::heading(ui, tr!(self.words, "online-title"));
        probe::fact(ui.ctx(), "failure", || failure.why.clone());
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            for line in failure.why.lines() {
                ui.colored_label(if line.starts_with('·') { palette::ROSE } else { palette::PAPER }, line);
            }
        });
        if let Some(plan) = failure.wants_identity
            && Press::new(&self.words, "host-new-identity").size(WIDE_BUTTON).clicked_twice(ui, &self.words)
        {
            self.commands.run_system_cached_with(hosting::start, Plan { new_identity: true, ..plan });
        }
        match Press::new(&self.words, "back").primary(true).clicked(ui) {
            true if can_go_on => self.commands.remove_resource::<Failure>(),
            true => self.commands.set_state(Screen::Menu),
            false => {}
        }
    }

    fn connecting(&mut self, ui: &mut egui::Ui) {
        widgets::heading(ui, tr!(self.words, "online-title"));
        ui.label(tr!(self.words, "connecting"));
        if Press::new(&self.words, "cancel").clicked(ui) {
            self.commands.queue(hang_up);
        }
    }

    fn question(&mut self, ui: &mut egui::Ui) {
        let plan = question::show(ui, &self.words, &mut self.settings);
        self.form.is_asked = !Press::new(&self.words, "back").clicked(ui) && plan.is_none();
        plan.into_iter().for_each(|plan| self.commands.run_system_cached_with(hosting::start, plan));
    }

    fn choices(&mut self, ui: &mut egui::Ui, network: &mut Network) {
        widgets::heading(ui, tr!(self.words, "online-title"));
        let mut faces = Faces { pictures: &mut self.pictures, contexts: &mut self.contexts };
        widgets::centred_row(ui, 520.0, |ui| self.persona.show(&mut faces, ui, &self.words, network));
        ui.separator();
        if network.has_seat() {
            self.way_back(ui, network);
        }
        if Press::new(&self.words, "online-host").size(WIDE_BUTTON).primary(!network.has_seat()).clicked(ui) {
            self.toast.clear();
            self.form.is_asked = true;
        }
        widgets::note(ui, tr!(self.words, "online-host-help"), palette::FADED);
        ui.separator();
        let pasted = self.pasted_invite(ui);
        let recent = hosts::recent(ui, &self.words, &mut network.profile, &mut self.toast);
        if let Some(invite) =
            pasted.or(recent).or(hosts::nearby(ui, &self.words, &mut self.form.search, &mut self.toast))
        {
            self.toast.clear();
            self.commands.insert_resource(Connection::open(network, invite, Intent::Visit));
        }
        ui.separator();
        if Press::new(&self.words, "back").clicked(ui) {
            self.commands.set_state(Screen::Menu);
        }
    }

    fn way_back(&mut self, ui: &mut egui::Ui, network: &mut Network) {
        widgets::centred_row(ui, WIDE_BUTTON.x + 10.0 + widgets::BUTTON.x, |ui| {
            if Press::new(&self.words, "menu-return").size(WIDE_BUTTON).primary(true).clicked(ui) {
                self.commands.run_system_cached(go_back);
            }
            if Press::new(&self.words, "online-forget").clicked(ui) {
                self.toast.show_error(network.profile.set_playing_at(None, false));
            }
        });
        ui.separator();
    }

    fn pasted_invite(&mut self, ui: &mut egui::Ui) -> Option<Invite> {
        let row = ui.horizontal(|ui| {
            let entered =
                field(ui, &self.words, "online-invite-hint", &mut self.form.pasted, LONGEST_PASTE, 446.0)
                    .lost_focus()
                    && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if Press::new(&self.words, "online-paste").clicked(ui) {
                let pasted = self.clipboard.get_text().unwrap_or_default();
                self.form.pasted = pasted
                    .chars()
                    .take(LONGEST_PASTE)
                    .map(|c| if c.is_control() { ' ' } else { c })
                    .collect();
            }
            let invite = self.form.pasted.parse::<Invite>();
            (
                Press::new(&self.words, "online-join").primary(true).enabled(invite.is_ok()).clicked(ui)
                    || entered,
                invite,
            )
        });
        let (goes, invite) = row.inner;
        let (remark, colour) = match &invite {
            _ if self.form.pasted.trim().is_empty() => (String::new(), palette::FADED),
            Ok(invite) => (invite.describe(&self.words), palette::JADE),
            Err(error) => (error.explain(&self.words), palette::ROSE),
        };
        widgets::note(ui, remark, colour);
        if invite.as_ref().is_ok_and(|invite| invite.relay().is_some()) {
            widgets::note(ui, tr!(self.words, "host-relay-notice"), palette::FADED);
        }
        invite.ok().filter(|_| goes)
    }
}
