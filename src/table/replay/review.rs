//! Marks the decisions that cost the watched player most.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_games::Misstep;
use taoyuan_records::DealError;
use taoyuan_words::{Text, tr};

use super::{ReviewWanted, Watching};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::app::{Consent, Mailbox, OwnMods, Step, UiStep, Words};
use crate::table::board::Board;
use crate::table::staged::{At, Furniture, Staged};

/// From the side panel's edge to its body, which lies between its tabs and its buttons.
const INSET: egui::Vec2 = egui::vec2(4.0, 46.0);
const PADDING: i8 = 6;
const CLOSE: egui::Vec2 = egui::vec2(64.0, 28.0);

#[derive(Resource)]
struct Review<G: Staged> {
    seat: Seat,
    /// Its marks stay on the timeline when its list is closed.
    is_listed: bool,
    /// Its thread fills this in, with `None` if the record does not verify.
    missteps: Arc<OnceLock<Option<Vec<Misstep<G>>>>>,
}

/// Only wakes the window.
struct Reviewed;

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.init_resource::<Mailbox<Reviewed>>();
    app.add_systems(Update, (|mailbox: Res<Mailbox<Reviewed>>| _ = mailbox.take()).in_set(Step::Files));
    app.add_systems(Update, begin::<G>.in_set(Step::React).run_if(on_message::<ReviewWanted>));
    let is_open = resource_exists::<Review<G>>.and_then(resource_exists::<Watching<G>>);
    app.add_systems(
        EguiPrimaryContextPass,
        show::<G>.in_set(UiStep::Panels).in_set(At(G::GAME)).run_if(is_open),
    );
}

fn show<G: Staged>(
    mut contexts: EguiContexts,
    (board, furniture, words): (Res<Board<G>>, Res<Furniture>, Res<Words>),
    mut review: ResMut<Review<G>>,
    mut watching: ResMut<Watching<G>>,
) -> Result {
    // It is of one seat in one record.
    watching.marks.take_if(|_| review.seat != board.me);
    let Some(marks) = &mut watching.marks else { return Ok(()) };
    *marks = review.missteps().iter().map(|misstep| misstep.moment).collect();
    if !review.is_listed {
        return Ok(());
    }
    let body = furniture.panel.shrink2(INSET);
    let area = egui::Area::new("review".into()).order(egui::Order::Foreground).fade_in(false);
    area.fixed_pos(body.min).show(contexts.ctx_mut()?, |ui| {
        let frame = egui::Frame::new().fill(palette::EBONY).inner_margin(PADDING);
        frame.show(ui, |ui| {
            widgets::column(ui, body.shrink(PADDING.into()).size(), |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) =
                    (6.0, egui::vec2(8.0, 4.0));
                let title = RichText::new(tr!(words, "review")).size(19.0).color(palette::GOLD);
                let close = Press::new(&words, "review-close").size(CLOSE);
                let (_, closed) =
                    egui::Sides::new().height(CLOSE.y).show(ui, |ui| ui.label(title), |ui| close.clicked(ui));
                review.is_listed = !closed;
                if let Some(misstep) =
                    egui::ScrollArea::vertical().show(ui, |ui| review.show(ui, &words, &board)).inner
                {
                    watching.revisit(misstep.moment, misstep.offer.clone(), misstep.advice());
                }
            });
        });
    });
    Ok(())
}

/// For the seat at the bottom of the screen.
fn begin<G: Staged>(world: &mut World) {
    let Some(seat) = world.get_resource::<Board<G>>().map(|board| board.me) else { return };
    let is_marked = world.get_resource::<Watching<G>>().is_some_and(|watching| watching.marks.is_some());
    if let Some(mut review) = world.get_resource_mut::<Review<G>>().filter(|it| is_marked && it.seat == seat)
    {
        review.is_listed = true;
        return;
    }
    let mods = taoyuan_mods::Mods::clone(world.resource::<OwnMods>());
    let Some(mut watching) = world.get_resource_mut::<Watching<G>>() else { return };
    if let Err(DealError::Untrusted(sources)) = watching.record.admit(&mods) {
        return world.insert_resource(Consent::new(sources, begin::<G>));
    }
    let review = Review::<G> { seat, is_listed: true, missteps: Default::default() };
    let (record, missteps) = (watching.record.clone(), review.missteps.clone());
    watching.marks = Some(Vec::new());
    world.insert_resource(review);
    world.resource::<Mailbox<Reviewed>>().order(move || {
        _ = missteps.set(taoyuan_games::review(&record, seat));
        Reviewed
    });
}

impl<G: Staged> Review<G> {
    fn missteps(&self) -> &[Misstep<G>] {
        self.missteps.get().and_then(Option::as_deref).unwrap_or_default()
    }

    /// An entry for each. Gives the one that is clicked.
    fn show(&self, ui: &mut Ui, text: &Text, board: &Board<G>) -> Option<&Misstep<G>> {
        let state = match self.missteps.get() {
            None => Some("review-working"),
            Some(None) => Some("review-impossible"),
            Some(Some(missteps)) => missteps.is_empty().then_some("review-clean"),
        };
        probe::fact(ui.ctx(), "review", || state.unwrap_or("review-marked").to_owned());
        state.into_iter().for_each(|key| {
            widgets::note(
                ui,
                tr!(text, key, who = G::seat_name(text, &board.content, &board.view, self.seat)),
                palette::FADED,
            )
        });
        let mut clicked = None;
        for (index, misstep) in self.missteps().iter().enumerate() {
            let line = G::misstep(text, &board.content, &board.view, misstep);
            let label = (RichText::new(line).small().color(palette::AMBER), egui::Atom::grow());
            let size = egui::vec2(ui.available_width(), 0.0);
            let response = ui.add(egui::Button::new(label).gap(0.0).wrap().min_size(size));
            probe::control(&response, format!("misstep/{index}"));
            clicked = clicked.or(response.clicked().then_some(misstep));
        }
        clicked
    }
}
