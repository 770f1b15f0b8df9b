//! Choosing a general among too many to take in at a glance.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_game::PromptId;
use taoyuan_sanguosha::{GeneralId, Pick, Question, Role};
use taoyuan_text::Roster;
use taoyuan_words::tr;

use super::Dialog;
use super::general::{offered, picked, situation};
use crate::app::look::{palette, probe, widgets};
use crate::app::{Settings, UiStep};
use crate::finder::{self, Finder, Gesture, Tools};
use crate::table::sanguosha::surroundings::{AT_TABLE, per_game};

const FINDER: egui::Vec2 = egui::vec2(776.0, 510.0);
const CARD: egui::Vec2 = egui::vec2(270.0, FINDER.y);

#[derive(Resource, Default)]
struct Searching(Option<((PromptId, taoyuan_game::Seat), Finder<GeneralId>)>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Searching>);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog, mut searching: ResMut<Searching>, mut settings: ResMut<Settings>) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::General) else { return Ok(()) };
    let generals = offered(&dialog);
    if generals.len() <= Roster::MOST_AT_A_GLANCE {
        return Ok(());
    }
    // Those who share a screen are asked together, and must not see what the last one looked for.
    let occasion = (prompt.id, dialog.scene.board.me);
    searching.0.take_if(|(earlier, _)| *earlier != occasion);
    let roster = || Roster::new(dialog.scene.board.content.clone(), generals);
    let (_, finder) = searching.0.get_or_insert_with(|| (occasion, Finder::new(roster(), Vec::new())));
    dialog.show(&prompt, FINDER.x + CARD.x + 10.0, |dialog, ui| {
        situation(dialog, ui, &prompt);
        ui.horizontal_top(|ui| {
            let described = search(dialog, ui, finder, settings.reborrow());
            let is_lord = dialog.scene.board.mine().role == Some(Role::Lord);
            widgets::column(ui, CARD, |ui| match described {
                Some(general) => finder::describe(ui, dialog.scene.narrator(), general, is_lord),
                None => widgets::note(ui, tr!(dialog.scene.words, "finder-choose-help"), palette::FADED),
            });
        });
        dialog.confirm_picks(ui);
    })
}

/// The finder's current general is the one that is picked. Gives the one to describe.
fn search(
    dialog: &mut Dialog,
    ui: &mut egui::Ui,
    finder: &mut Finder<GeneralId>,
    settings: Mut<Settings>,
) -> Option<GeneralId> {
    // A hint picks for the player.
    picked(dialog).into_iter().for_each(|general| finder.go_to(general));
    let (pictures, contexts, content) =
        (&mut dialog.pictures, &mut dialog.contexts, &dialog.scene.board.content);
    let mut tools = Tools { text: &dialog.scene.words, pictures, contexts, settings };
    let doings = finder.show(ui, FINDER, &mut tools, |_, general, response| {
        probe::control(response, format!("dialog/general/{}", content.general(general).id))
    });
    match (doings.gesture, finder.current()) {
        (Some((Gesture::DoubleClicked | Gesture::Entered, general)), _) => {
            dialog.choosing.commit(&[Pick::General(general)])
        }
        (_, current) if current == picked(dialog) => {}
        (_, Some(general)) => dialog.choosing.toggle(Pick::General(general)),
        (_, None) => dialog.choosing.clear(),
    }
    doings.hovered.or(finder.current())
}
