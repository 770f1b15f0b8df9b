//! The way in: a nickname, then hosting, an invite, or a game on the local network.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_net::{DEFAULT_PORT, Invite, InviteError, Search};
use taoyuan_room::MAX_NAME;
use taoyuan_text::tr;

use crate::args::Args;
use crate::look::widgets::{self, Press, WIDE_BUTTON, field};
use crate::look::{Stage, palette};
use crate::online::hosting::Starting;
use crate::online::{Connection, Intent, Network, NoNetwork, hang_up};
use crate::screen::{Screen, UiStep};
use crate::toast::Toast;
use crate::words::Words;

#[derive(Resource, Default)]
struct Form {
    nickname: Option<String>,
    pasted: String,
    /// It runs only while this screen is up, and only once asked for.
    search: Option<Search>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnExit(Screen::Online), |mut form: ResMut<Form>| form.search = None);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Online)));
}

#[derive(SystemParam)]
struct Entry<'w, 's> {
    form: ResMut<'w, Form>,
    words: Res<'w, Words>,
    args: Res<'w, Args>,
    mods: Res<'w, crate::mods::OwnMods>,
    toast: ResMut<'w, Toast>,
    clipboard: ResMut<'w, EguiClipboard>,
    commands: Commands<'w, 's>,
}

fn show(
    mut contexts: EguiContexts,
    mut entry: Entry,
    network: Option<ResMut<Network>>,
    trouble: Option<Res<NoNetwork>>,
    under_way: (Option<Res<Connection>>, Option<Res<Starting>>),
    stage: Res<Stage>,
) -> Result {
    widgets::dialog(contexts.ctx_mut()?, "online", stage.rect().center(), 700.0, |ui| {
        widgets::heading(ui, tr!(entry.words, "online-title"));
        if under_way.0.is_some() || under_way.1.is_some() {
            ui.label(tr!(entry.words, "connecting"));
            if Press::new(&entry.words, "cancel").clicked(ui) {
                entry.commands.run_system_cached(hang_up);
            }
            return;
        }
        match (network, trouble) {
            (Some(mut network), _) => entry.choices(ui, &mut network),
            (_, trouble) => {
                _ = ui.colored_label(
                    palette::ROSE,
                    tr!(
                        entry.words,
                        "online-failed",
                        why = trouble.map(|why| why.0.clone()).unwrap_or_default()
                    ),
                )
            }
        }
        if Press::new(&entry.words, "back").clicked(ui) {
            entry.commands.set_state(Screen::Menu);
        }
    });
    Ok(())
}

impl Entry<'_, '_> {
    fn choices(&mut self, ui: &mut egui::Ui, network: &mut Network) {
        let nickname = self.form.nickname.get_or_insert_with(|| network.profile.nickname().to_owned());
        let mut edited = false;
        widgets::centred_row(ui, 420.0, |ui| {
            ui.set_min_height(36.0);
            widgets::cell(ui, tr!(self.words, "online-nickname"), 130.0, palette::GOLD);
            edited = !field(ui, &self.words, "online-nickname", nickname, MAX_NAME, 280.0).has_focus();
        });
        if edited && !nickname.trim().is_empty() {
            self.toast.show_error(network.profile.set_nickname(nickname));
        }

        ui.separator();
        if Press::new(&self.words, "online-host").size(WIDE_BUTTON).primary(true).clicked(ui) {
            self.toast.clear();
            self.commands.insert_resource(Starting::new(
                &self.args,
                &self.mods,
                DEFAULT_PORT,
                Intent::OpenRoom,
            ));
        }
        widgets::note(ui, tr!(self.words, "online-host-help"), palette::FADED);
        ui.separator();
        let pasted = self.pasted_invite(ui);
        ui.separator();
        if let Some(invite) = pasted.or(self.neighbours(ui)) {
            self.toast.clear();
            self.commands.insert_resource(Connection::open(network, invite, Intent::Visit));
        }
        ui.separator();
    }

    fn pasted_invite(&mut self, ui: &mut egui::Ui) -> Option<Invite> {
        let invite = self.form.pasted.parse::<Invite>();
        let go = ui.horizontal(|ui| {
            let entered = field(ui, &self.words, "online-invite-hint", &mut self.form.pasted, 2000, 446.0)
                .lost_focus()
                && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if Press::new(&self.words, "online-paste").clicked(ui) {
                self.form.pasted = self
                    .clipboard
                    .get_text()
                    .unwrap_or_default()
                    .chars()
                    .take(2000)
                    .map(|c| if c.is_control() { ' ' } else { c })
                    .collect();
            }
            Press::new(&self.words, "online-join").primary(true).enabled(invite.is_ok()).clicked(ui)
                || entered
        });
        let (remark, colour) = match &invite {
            _ if self.form.pasted.trim().is_empty() => (String::new(), palette::FADED),
            Ok(invite) => (invite.address(), palette::JADE),
            Err(InviteError::CutOff) => (tr!(self.words, "invite-cut-off"), palette::ROSE),
            Err(_) => (tr!(self.words, "invite-not-found"), palette::ROSE),
        };
        widgets::note(ui, remark, colour);
        invite.ok().filter(|_| go.inner)
    }

    fn neighbours(&mut self, ui: &mut egui::Ui) -> Option<Invite> {
        let Some(search) = &mut self.form.search else {
            if Press::new(&self.words, "online-search").size(WIDE_BUTTON).clicked(ui) {
                let started = Search::start().map(|search| self.form.search = Some(search));
                self.toast.show_error(started);
            }
            return None;
        };
        widgets::note(ui, tr!(self.words, "online-searching"), palette::FADED);
        let list = egui::ScrollArea::vertical().max_height(150.0).show(ui, |ui| {
            let label = |neighbour: &taoyuan_net::Neighbour| {
                format!("{} · {}", neighbour.name, neighbour.invite.address())
            };
            search
                .found()
                .filter(|neighbour| {
                    Press::labelled("neighbour", label(neighbour)).size(WIDE_BUTTON).clicked(ui)
                })
                .last()
                .map(|neighbour| neighbour.invite.clone())
        });
        list.inner
    }
}
