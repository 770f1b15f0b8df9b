//! The result screen, with every role.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, RichText, vec2};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Life, Outcome};
use taoyuan_words::tr;

use super::Dialog;
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, company, palette, probe};
use crate::scene::SEAT;
use crate::table::board::Ending;
use crate::table::effects::Effects;
use crate::table::exit::Exit;
use crate::table::result;
use crate::table::sanguosha::seats;
use crate::table::sanguosha::surroundings::{AT_TABLE, Link, per_game};
use crate::table::sanguosha::tuition::Tuition;

const PORTRAIT: egui::Vec2 = vec2(SEAT.x * 0.7, SEAT.y * 0.7);

/// The player has put the result aside to look at the table.
#[derive(Resource, Default)]
struct PutAside(bool);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<PutAside>).add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Dialogs).in_set(AT_TABLE).run_if(not(resource_exists::<Tuition>)),
    );
}

fn show(
    mut dialog: Dialog,
    link: Res<Link>,
    stage: Res<Stage>,
    effects: Res<Effects>,
    mut aside: ResMut<PutAside>,
    mut exit: MessageWriter<Exit>,
) -> Result {
    let Some(outcome) = dialog
        .scene
        .board
        .view
        .outcome
        .filter(|_| !link.is_replay() && !dialog.tempo.paused && !effects.in_finale())
    else {
        return Ok(());
    };
    let ctx = dialog.contexts.ctx_mut()?.clone();
    if aside.0 {
        let at = dialog.scene.layout.prompt.center_bottom();
        aside.0 = !widgets::place(&ctx, "show result", Align2::CENTER_TOP, at, |ui| {
            Press::new(&dialog.scene.words, "result-show").primary(true).clicked(ui)
        });
        return Ok(());
    }

    let (key, colour) = Ending::of(outcome.winners, &dialog.scene.board).heading();
    probe::fact(&ctx, "result", || key.to_owned());
    let seats: Vec<Seat> = dialog.scene.board.seats().map(|(seat, _)| seat).collect();
    let row = widgets::row_width(seats.len(), PORTRAIT.x);
    widgets::dialog(&ctx, "result", stage.rect().center() - vec2(0.0, 40.0), row.max(560.0), |ui| {
        ui.label(widgets::title(tr!(dialog.scene.words, key), 56.0).color(colour));
        ui.label(RichText::new(dialog.scene.narrator().outcome(outcome)).size(21.0));
        widgets::centred_row(ui, row, |ui| {
            seats.into_iter().for_each(|seat| show_seat(&mut dialog, ui, seat, outcome))
        });
        aside.0 = result::foot(ui, &dialog.scene.words, &dialog.scene.board, &link, &mut exit);
    });
    Ok(())
}

fn show_seat(dialog: &mut Dialog, ui: &mut egui::Ui, seat: Seat, outcome: Outcome) {
    let (column, _) = ui.allocate_exact_size(PORTRAIT + vec2(0.0, 80.0), egui::Sense::hover());
    let portrait = egui::Rect::from_min_size(column.min + vec2(0.0, 22.0), PORTRAIT);
    let art = seats::portrait(dialog.scene.narrator(), seat, &dialog.scene.board.view.seats[seat.index()]);
    dialog.paint(ui, art, portrait);

    let (board, narrator, painter) = (&dialog.scene.board, dialog.scene.narrator(), ui.painter());
    let view = &board.view.seats[seat.index()];
    let write = |at, text: String, colour| {
        painter.text(at, Align2::CENTER_CENTER, text, FontId::proportional(17.0), colour)
    };
    let nickname = board
        .person(seat)
        .map(|person| person.name.chars().take(if person.name.is_ascii() { 11 } else { 6 }).collect());
    if let Some(name) =
        (board.view.viewer().seat() == Some(seat)).then(|| tr!(narrator.text, "result-you")).or(nickname)
    {
        write(column.center_top() + vec2(0.0, 9.0), name, palette::SKY);
    }
    if view.life == Life::Dead {
        painter.rect_filled(portrait, 5.0, egui::Color32::from_black_alpha(150));
        write(portrait.center_bottom() - vec2(0.0, 18.0), tr!(narrator.text, "result-dead"), palette::PAPER);
    }
    if let Some(role) = view.role {
        let seal = egui::Rect::from_min_size(portrait.left_bottom() + vec2(0.0, 5.0), vec2(PORTRAIT.x, 26.0));
        painter.rect_filled(seal, 4.0, palette::role(role));
        write(seal.center(), narrator.role(role), palette::PAPER);
    }
    let foot = column.center_bottom() - vec2(0.0, 11.0);
    let quitter = board.person(seat).filter(|person| person.has_quit());
    if let Some((word, _)) = quitter.and_then(|person| company::absence(narrator.text, person)) {
        write(foot, word, palette::ROSE);
    } else if outcome.winners.contains(seat) {
        write(foot, tr!(narrator.text, "result-winner"), palette::GOLD);
    }
}
