//! The puzzle's card at the head of the side panel: its goal, whatever the seats do not show, and its idea.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::SeatSet;
use taoyuan_sanguosha::{Colour, Face, View};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::{Puzzling, ask_for_solution};
use crate::app::UiStep;
use crate::app::look::passage::prose;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::table::sanguosha::surroundings::{AT_TABLE, Surroundings};
use crate::table::side_panel::{self, SidePanel};

const PADDING: i8 = 7;
const GAP: f32 = 4.0;
const LETTERING: f32 = 15.0;
/// Of the panel's height. The log has the rest.
const MOST_SHARE: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Panels).in_set(AT_TABLE).run_if(resource_exists::<Puzzling>),
    );
}

fn show(
    mut contexts: EguiContexts,
    scene: Surroundings,
    (mut puzzling, mut panel): (ResMut<Puzzling>, ResMut<SidePanel>),
    mut commands: Commands,
) -> Result {
    let (text, body) = (&**scene.words, side_panel::body(scene.layout.panel));
    let width = body.width() - 2.0 * f32::from(PADDING) - 2.0;
    let puzzle = &puzzling.attempt.listed().puzzle;
    let (title, idea) = (puzzle.title_in(text), puzzle.hint.get(text.language().code()));
    let card = |ui: &mut Ui| {
        ui.set_width(width);
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(GAP, GAP), vec2(2.0, 2.0));
        probe::fact(ui.ctx(), "puzzle", || title.clone());
        ui.label(RichText::new(title).size(19.0).color(palette::GOLD));
        let most = body.height() * MOST_SHARE;
        egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
            match idea.clone().filter(|_| puzzling.shows_idea) {
                Some(idea) => {
                    probe::fact(ui.ctx(), "idea", || idea.clone());
                    prose(ui, idea, LETTERING, palette::SKY);
                }
                None => goal(&scene).for_each(|line| prose(ui, line, LETTERING, palette::PAPER)),
            }
            if let Some((deck, whole)) = &puzzling.open {
                unseen(&scene, whole).into_iter().for_each(|line| prose(ui, line, LETTERING, palette::AMBER));
                show_deck(ui, scene.narrator(), deck);
            }
        });
        ui.horizontal(|ui| {
            let keys = ["puzzle-idea", "puzzle-retry", "puzzle-solution"];
            let widths =
                widgets::shares(keys.map(|key| tr!(text, key)).iter().map(String::as_str), width, GAP);
            let [hint, retry, solution] =
                std::array::from_fn(|at| Press::new(text, keys[at]).size(vec2(widths[at], 30.0)));
            if hint.enabled(idea.is_some()).primary(puzzling.shows_idea).clicked(ui) {
                puzzling.shows_idea ^= true;
            }
            if retry.clicked(ui) {
                commands.queue(puzzling.attempt.again());
            }
            if solution.enabled(!puzzling.is_proving).clicked(ui) {
                commands.run_system_cached(ask_for_solution);
            }
        });
    };
    let frame = widgets::panel().fill(palette::NIGHT).inner_margin(PADDING).corner_radius(8);
    let shown =
        widgets::place(contexts.ctx_mut()?, "puzzle", Align2::LEFT_TOP, body.min, |ui| frame.show(ui, card));
    panel.headroom = shown.response.rect.height() + GAP;
    Ok(())
}

fn goal(scene: &Surroundings) -> impl Iterator<Item = String> {
    let of_role = scene.board.mine().role.map(|role| scene.narrator().goal(role));
    [tr!(scene.words, "puzzle-goal")].into_iter().chain(of_role)
}

fn show_deck(ui: &mut Ui, narrator: Narrator, deck: &[Face]) {
    probe::fact(ui.ctx(), "deck", || narrator.cards(deck));
    prose(
        ui,
        tr!(narrator.text, if deck.is_empty() { "puzzle-no-deck" } else { "puzzle-deck" }),
        LETTERING,
        palette::AMBER,
    );
    if deck.is_empty() {
        return;
    }
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(10.0, 0.0), LETTERING);
        ui.horizontal_wrapped(|ui| {
            for &face in deck {
                let ink = if face.suit.colour() == Colour::Red { palette::ROSE } else { palette::PAPER };
                ui.add(
                    egui::Label::new(RichText::new(narrator.card(face)).size(LETTERING).color(ink)).extend(),
                );
            }
        });
    });
}

/// What other seats keep face down in a real game: their reserves, and some piles.
fn unseen(scene: &Surroundings, whole: &View) -> Vec<String> {
    let (narrator, mut lines) = (scene.narrator(), Vec::new());
    for ((seat, all), seen) in SeatSet::ALL.iter().zip(&whole.seats).zip(&scene.board.view.seats) {
        let reserves = (all.line_up.len() > seen.line_up.len()).then(|| {
            (
                tr!(narrator.text, "puzzle-reserves"),
                narrator.list(all.line_up.iter().map(|&it| narrator.general(it))),
            )
        });
        let is_face_down = |id| seen.piles.iter().any(|pile| pile.id == id && pile.cards.len() < pile.size);
        let piles = all.piles.iter().filter(|pile| is_face_down(pile.id));
        for (what, things) in
            reserves.into_iter().chain(piles.map(|it| (narrator.pile(it.id), narrator.cards(&it.cards))))
        {
            let who = narrator.seat(&scene.board.view, seat);
            lines.push(tr!(narrator.text, "puzzle-holds", who = who, what = what, things = things));
        }
    }
    lines
}
