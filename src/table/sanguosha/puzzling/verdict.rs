//! How an attempt has ended, and the ways on. It stands in the prompt's place, and leaves the table in view.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::Shortfall;
use taoyuan_words::tr;

use super::{Puzzling, ask_for_solution};
use crate::app::UiStep;
use crate::app::look::widgets::{self, BUTTON, Press};
use crate::app::look::{palette, probe};
use crate::table::exit::Exit;
use crate::table::finale::Finale;
use crate::table::sanguosha::surroundings::{AT_TABLE, Link, Surroundings};
use crate::table::tempo::Tempo;

const WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Dialogs).in_set(AT_TABLE).run_if(resource_exists::<Puzzling>),
    );
}

fn show(
    mut contexts: EguiContexts,
    (scene, link, puzzling): (Surroundings, Res<Link>, Res<Puzzling>),
    (finale, tempo): (Res<Finale>, Res<Tempo>),
    (mut exit, mut commands): (MessageWriter<Exit>, Commands),
) -> Result {
    let Some(outcome) = scene.board.view.outcome.filter(|_| !finale.is_playing() && !tempo.paused) else {
        return Ok(());
    };
    let (text, attempt, is_won) =
        (&**scene.words, &puzzling.attempt, outcome.winners.contains(scene.board.me));
    let (key, colour) = match link.local_game().and_then(|local| local.recorder.game.shortfall()) {
        _ if is_won && attempt.is_shown => ("puzzle-shown", palette::PAPER),
        _ if is_won => ("puzzle-won", palette::GOLD),
        Some(Shortfall::TurnOver) => ("puzzle-turn-over", palette::ROSE),
        Some(Shortfall::DeckSpent) => ("puzzle-deck-spent", palette::ROSE),
        Some(Shortfall::Luck) => ("puzzle-luck", palette::ROSE),
        None => ("puzzle-lost", palette::ROSE),
    };
    let (is_solved, next) = (is_won && !attempt.is_shown, attempt.next());
    widgets::dialog(contexts.ctx_mut()?, "puzzle verdict", scene.layout.prompt.center(), WIDTH, |ui| {
        probe::fact(ui.ctx(), "result", || key.to_owned());
        ui.label(RichText::new(tr!(text, key)).size(22.0).color(colour));
        let count = 2 + usize::from(!is_won) + usize::from(next.is_some());
        widgets::centred_row(ui, widgets::row_width(count, BUTTON.x), |ui| {
            if Press::labelled("verdict/retry", tr!(text, "puzzle-retry")).primary(!is_solved).clicked(ui) {
                commands.queue(attempt.again());
            }
            let solution = Press::labelled("verdict/solution", tr!(text, "puzzle-solution"));
            if !is_won && solution.enabled(!puzzling.is_proving).clicked(ui) {
                commands.run_system_cached(ask_for_solution);
            }
            if let Some(next) =
                next.filter(|_| Press::new(text, "puzzle-next").primary(is_solved).clicked(ui))
            {
                commands.queue(next);
            }
            if Press::new(text, "puzzle-leave").clicked(ui) {
                exit.write(Exit::Leave);
            }
        });
    });
    Ok(())
}
