//! The lobby: a server's public rooms, and ways into one.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_room::{Code, Denial, Listing, MAX_PASSWORD, Petition};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, half_width, tr};

use crate::app::look::widgets::{self, Press, field};
use crate::app::look::{Stage, palette};
use crate::app::{Screen, Settings, UiStep, Words};
use crate::link::{ClosingHost, Connection, hang_up};

const REFRESH: Duration = Duration::from_secs(2);
const SMALL: egui::Vec2 = vec2(84.0, 32.0);
const BUTTON: egui::Vec2 = vec2(190.0, 42.0);

#[derive(Resource, Default)]
struct Form {
    code: String,
    password: String,
    refresh_at: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(OnEnter(Screen::Lobby), fill_in);
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Panels).run_if(in_state(Screen::Lobby)).run_if(resource_exists::<Connection>),
    );
}

/// An invite that wanted a password, or came too late for a seat, leaves its code ready for another try.
fn fill_in(mut form: ResMut<Form>, connection: Option<Res<Connection>>) {
    let refused = connection
        .filter(|connection| connection.denial.is_some())
        .and_then(|connection| connection.invite.room);
    form.refresh_at = Duration::ZERO;
    if let Some(code) = refused.filter(|_| form.code.is_empty()) {
        form.code = code.to_string();
    }
}

fn show(
    mut contexts: EguiContexts,
    mut form: ResMut<Form>,
    mut connection: ResMut<Connection>,
    (mut closing, settings): (ClosingHost, Res<Settings>),
    (words, stage, time): (Res<Words>, Res<Stage>, Res<Time<Real>>),
    mut commands: Commands,
) -> Result {
    if time.elapsed() >= form.refresh_at {
        form.refresh_at = time.elapsed() + REFRESH;
        connection.ask(Petition::List);
    }
    let mut wish = None;
    widgets::dialog(contexts.ctx_mut()?, "lobby", stage.rect().center(), 760.0, |ui| {
        widgets::heading(ui, tr!(words, "lobby-title"));
        let stats = tr!(
            words,
            "lobby-stats",
            games = connection.stats.games,
            wins = connection.stats.wins,
            points = connection.stats.points
        );
        widgets::note(ui, format!("{} · {stats}", connection.invite.describe(&words)), palette::FADED);
        ui.separator();
        let mut chosen = None;
        egui::ScrollArea::vertical().max_height(270.0).min_scrolled_height(270.0).auto_shrink(false).show(
            ui,
            |ui| {
                if connection.listings.is_empty() {
                    widgets::note(ui, tr!(words, "lobby-empty"), palette::FADED);
                }
                connection
                    .listings
                    .iter()
                    .for_each(|listing| chosen = chosen.or(listing_row(ui, &words, listing)));
            },
        );
        ui.separator();
        ui.horizontal(|ui| {
            field(ui, &words, "lobby-code", &mut form.code, 12, 200.0);
            field(ui, &words, "lobby-password", &mut form.password, MAX_PASSWORD, 330.0);
            let code = half_width(form.code.trim()).parse::<Code>().ok();
            chosen = chosen.or(code.zip(join_buttons(ui, &words, code.is_some(), code.is_some())));
        });
        if let Some((code, watch)) = chosen {
            form.code = code.to_string();
            wish = Some(Petition::Join { code, password: form.password.clone(), watch });
        }
        let denial = connection.denial.map(|denial: Denial| tr!(words, &format!("denied-{}", denial.id())));
        crate::app::look::probe::fact(ui.ctx(), "denial", || denial.clone().unwrap_or_default());
        ui.colored_label(palette::ROSE, denial.unwrap_or_default());
        if let Some(code) = connection.vacated
            && Press::new(&words, "lobby-return").size(widgets::WIDE_BUTTON).clicked(ui)
        {
            connection.join(code);
        }
        widgets::centred_row(ui, widgets::row_width(3, BUTTON.x), |ui| {
            if Press::new(&words, "lobby-quick").size(BUTTON).primary(true).clicked(ui) {
                wish = Some(Petition::QuickMatch);
            }
            if Press::new(&words, "lobby-create").size(BUTTON).clicked(ui) {
                connection.denial = None;
                connection.open_room(settings.room_to_open(), form.password.clone());
            }
            closing.button(ui, &words, BUTTON);
            if !closing.is_host() && Press::new(&words, "lobby-disconnect").size(BUTTON).clicked(ui) {
                commands.queue(hang_up);
            }
        });
    });
    if let Some(ask) = wish {
        connection.denial = None;
        connection.ask(ask);
    }
    Ok(())
}

/// Gives whether the player chose to watch, if they chose at all.
fn join_buttons(ui: &mut egui::Ui, text: &Text, may_sit: bool, may_watch: bool) -> Option<bool> {
    let sit = Press::new(text, "online-join").size(SMALL).primary(true).enabled(may_sit).clicked(ui);
    let watch = Press::new(text, "lobby-watch").size(SMALL).enabled(may_watch).clicked(ui);
    (sit || watch).then_some(watch)
}

fn listing_row(ui: &mut egui::Ui, text: &Text, listing: &Listing) -> Option<(Code, bool)> {
    let state = tr!(text, &format!("room-state-{}", listing.state.id()));
    let locked = if listing.locked { tr!(text, "lobby-locked") } else { String::new() };
    let cells = [
        (listing.code.to_string(), 80.0),
        (listing.owner.clone(), 150.0),
        (
            text.find(&format!("mode-{}", listing.mode), &[])
                .unwrap_or_else(|| Announcer(text).preset(&listing.mode)),
            80.0,
        ),
        (format!("{}/{}", listing.people, listing.seats), 56.0),
        (state, 76.0),
        (locked, 80.0),
    ];
    let row = ui.horizontal(|ui| {
        cells.into_iter().for_each(|(cell, width)| widgets::cell(ui, cell, width, palette::PAPER));
        join_buttons(ui, text, !listing.state.is_in_play() && listing.people < listing.seats, true)
    });
    row.inner.map(|watch| (listing.code, watch))
}
