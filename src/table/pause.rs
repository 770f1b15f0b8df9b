//! The menu at the table, and the notice that a game has failed.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_room::Petition;
use taoyuan_words::tr;

use super::board::Board;
use super::exit::Exit;
use super::keeping::Keeping;
use super::staged::{At, Staged};
use super::tempo::Tempo;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};
use crate::app::{Settings, UiStep, Words, settings_form};
use crate::link::{ClosingHost, Connection, Link, restart};

const BUTTON: egui::Vec2 = egui::vec2(190.0, 42.0);

/// What the menu can do that cannot be undone.
#[derive(Clone, Copy)]
enum Offer {
    Restart,
    Surrender,
    Dissolve,
}

impl Offer {
    fn take<G: Staged>(self, connection: Option<&Connection>, commands: &mut Commands) {
        match (self, connection) {
            (Self::Restart, _) => commands.run_system_cached(restart::<G>),
            (Self::Surrender, None) => {
                commands.run_system_cached(|mut link: ResMut<Link<G>>| link.surrender())
            }
            (Self::Surrender, Some(connection)) => connection.ask(Petition::Surrender),
            (Self::Dissolve, _) => connection.iter().for_each(|it| it.ask(Petition::Dissolve)),
        }
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_menu::<G>, show_failure::<G>).in_set(UiStep::Dialogs).in_set(At(G::GAME)),
    );
}

fn modal(ctx: &egui::Context, name: &str, content: impl FnOnce(&mut egui::Ui)) {
    widgets::modal(ctx, name, widgets::row_width(4, BUTTON.x), content);
}

fn show_menu<G: Staged>(
    mut contexts: EguiContexts,
    (board, words): (Res<Board<G>>, Res<Words>),
    (connection, mut closing): (Option<Res<Connection>>, ClosingHost),
    mut tempo: ResMut<Tempo>,
    mut settings: ResMut<Settings>,
    mut keeping: Keeping<G>,
    (mut exit, mut commands): (MessageWriter<Exit>, Commands),
) -> Result {
    if !tempo.paused {
        return Ok(());
    }
    let text = &**words;
    let is_online = keeping.link.online_game().is_some();
    let is_local = keeping.link.local_game().is_some() && !keeping.link.is_exercise();
    let playing = is_online && board.i_am_seated() && !board.is_over();
    let can_yield = board.i_am_playing() && G::round(&board.view) > 0 && !board.has_quit(board.me);
    let owns = connection.as_ref().and_then(|connection| connection.room()?.me()).is_some_and(|me| me.owner);
    let offers = [
        (is_local, "restart", Offer::Restart),
        (can_yield && (is_local || is_online), "room-surrender", Offer::Surrender),
        (owns, "room-dissolve", Offer::Dissolve),
    ];
    let offers: Vec<_> = offers.into_iter().filter(|&(applies, ..)| applies).collect();
    modal(contexts.ctx_mut()?, "pause", |ui| {
        widgets::heading(ui, tr!(text, if connection.is_some() { "open-menu" } else { "paused" }));
        settings_form(ui, text, &mut settings, G::GAME);
        keeping.show(ui, text);
        widgets::centred_row(ui, widgets::row_width(2 + offers.len(), BUTTON.x), |ui| {
            tempo.paused = !Press::new(text, "resume").size(BUTTON).primary(true).clicked(ui);
            for (_, key, offer) in offers {
                if Press::new(text, key).size(BUTTON).clicked_twice(ui, text) {
                    offer.take::<G>(connection.as_deref(), &mut commands);
                    tempo.paused = false;
                }
            }
            let leave = Press::new(
                text,
                if playing {
                    "abandon"
                } else if keeping.is_saved() {
                    "saves-leave"
                } else {
                    "leave"
                },
            )
            .size(BUTTON);
            if if playing { leave.clicked_twice(ui, text) } else { leave.clicked(ui) } {
                exit.write(Exit::Leave);
            }
        });
        tempo.paused &= !closing.button(ui, text, BUTTON);
    });
    Ok(())
}

fn show_failure<G: Staged>(
    mut contexts: EguiContexts,
    words: Res<Words>,
    mut keeping: Keeping<G>,
    mut exit: MessageWriter<Exit>,
) -> Result {
    let Some(report) = keeping.link.failure() else { return Ok(()) };
    modal(contexts.ctx_mut()?, "failure", |ui| {
        widgets::heading(ui, tr!(words, "failed"));
        widgets::note(ui, report.lines().next().unwrap_or_default().to_owned(), palette::ROSE);
        if Press::new(&words, "copy-report").size(BUTTON).clicked(ui) {
            ui.ctx().copy_text(report);
        }
        keeping.report_button(ui, &words);
        if Press::new(&words, "leave").size(BUTTON).primary(true).clicked(ui) {
            exit.write(Exit::Leave);
        }
    });
    Ok(())
}
