//! The result screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, RichText};
use taoyuan_games::ByGame;
use taoyuan_records::sanguosha::Reckoning;
use taoyuan_words::tr;

use super::{Dialog, scoreboard};
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, probe};
use crate::table::board::Ending;
use crate::table::exit::Exit;
use crate::table::finale::Finale;
use crate::table::result;
use crate::table::sanguosha::surroundings::{AT_TABLE, Link, per_game};

/// There are none until the game's record has come.
#[derive(Resource, Default)]
struct Figures(Option<Reckoning>);

/// The player has put the result aside to look at the table.
#[derive(Resource, Default)]
struct PutAside(bool);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((per_game::<PutAside>, per_game::<Figures>))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(
    mut dialog: Dialog,
    link: Res<Link>,
    stage: Res<Stage>,
    finale: Res<Finale>,
    mut aside: ResMut<PutAside>,
    mut figures: ResMut<Figures>,
    mut exit: MessageWriter<Exit>,
) -> Result {
    let Some(outcome) =
        dialog.scene.board.view.outcome.filter(|_| {
            !link.is_replay() && !link.is_exercise() && !dialog.tempo.paused && !finale.is_playing()
        })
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
    if let (None, Some(ByGame::Sanguosha(record))) = (&figures.0, link.finished_record()) {
        figures.0 = Some(Reckoning::of(record));
    }
    widgets::dialog(&ctx, "result", stage.rect().center(), scoreboard::WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.label(widgets::title(tr!(dialog.scene.words, key), 44.0).color(colour));
        ui.label(RichText::new(dialog.scene.narrator().outcome(outcome)).size(21.0));
        scoreboard::show(&mut dialog, ui, outcome.winners, figures.0.as_ref());
        aside.0 = result::foot(ui, &dialog.scene.words, &dialog.scene.board, &link, &mut exit);
    });
    Ok(())
}
