//! Handing a shared screen from one person to the next.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_words::tr;

use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use crate::app::look::widgets::{self, Press, WIDE_BUTTON};
use crate::app::look::{palette, probe};
use crate::app::{Step, UiStep};
use crate::table::tempo::Tempo;

#[derive(Message)]
struct Ready(Seat);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ready>();
    app.add_systems(
        Update,
        hand_over.in_set(Step::Room).after(crate::link::Driving).run_if(resource_exists::<Board>),
    );
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

/// Once the person at the screen has seen all that happened, it goes to whoever the game waits for.
fn hand_over(mut link: ResMut<Link>, mut ready: MessageReader<Ready>, mut commands: Commands) {
    if let Some(&Ready(seat)) = ready.read().last() {
        link.seat(seat);
        return commands.remove_resource::<Board>();
    }
    let caught_up = link.handover.is_none() && link.inbox.is_empty() && !link.allowance.is_zero();
    if let Some(next) = link.local_game().filter(|_| caught_up).and_then(|game| game.next_person()) {
        link.draw_curtain(next);
        commands.remove_resource::<Board>();
    }
}

fn show(
    mut contexts: EguiContexts,
    scene: Surroundings,
    tempo: Res<Tempo>,
    link: Res<Link>,
    mut ready: MessageWriter<Ready>,
) -> Result {
    let Some(next) = link.handover.filter(|_| !tempo.paused) else { return Ok(()) };
    let (ctx, narrator, view) = (contexts.ctx_mut()?, scene.narrator(), &scene.board.view);
    let name = |seat: Seat| {
        let general = view
            .seat(seat)
            .filter(|seat| seat.general.is_some())
            .and_then(|seat| narrator.generals_of(seat))
            .map(|generals| format!(" · {generals}"));
        tr!(narrator.text, "seat-number", number = seat.number()) + &*general.unwrap_or_default()
    };
    probe::fact(ctx, "curtain", || next.to_string());
    let centre = egui::pos2(scene.layout.table.center().x, scene.layout.dashboard.top() - 30.0);
    widgets::dialog(ctx, "curtain", centre, 640.0, |ui| {
        ui.label(
            RichText::new(tr!(narrator.text, "curtain-title", who = name(next)))
                .size(30.0)
                .color(palette::GOLD),
        );
        if let Some(game) = link.local_game().filter(|_| view.round == 0) {
            ui.label(tr!(
                narrator.text,
                "curtain-first",
                seats = narrator.list(game.people.iter().map(|&seat| name(seat)))
            ));
        }
        ui.label(tr!(narrator.text, "curtain-help"));
        if Press::new(narrator.text, "curtain-ready").size(WIDE_BUTTON).primary(true).clicked(ui) {
            ready.write(Ready(next));
        }
    });
    Ok(())
}
