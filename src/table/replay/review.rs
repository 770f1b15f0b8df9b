//! Marks the decisions that cost the watched player most.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use taoyuan_launch::{LaunchError, Misstep};
use taoyuan_table::Seat;
use taoyuan_text::tr;

use super::Watching;
use crate::look::{palette, widgets};
use crate::mailbox::Mailbox;
use crate::mods::{Consent, OwnMods};
use crate::probe;
use crate::screen::Step;
use crate::table::{Board, Scene};

pub(super) struct Review {
    seat: Seat,
    /// Its thread fills this in, with `None` if the record does not verify.
    missteps: std::sync::Arc<std::sync::OnceLock<Option<Vec<Misstep>>>>,
}

/// Only wakes the window.
struct Reviewed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Reviewed>>();
    app.add_systems(Update, (|mailbox: Res<Mailbox<Reviewed>>| _ = mailbox.take()).in_set(Step::Files));
}

/// For the seat at the bottom of the screen.
pub(super) fn begin(world: &mut World) {
    let Some(seat) = world.get_resource::<Board>().map(|board| board.me) else { return };
    let mods = taoyuan_launch::Mods::clone(world.resource::<OwnMods>());
    let Some(mut watching) = world.get_resource_mut::<Watching>() else { return };
    if let Err(LaunchError::Untrusted(sources)) = watching.record.admit(&mods) {
        return world.insert_resource(Consent::new(sources, begin));
    }
    let review = Review { seat, missteps: Default::default() };
    let (record, missteps) = (watching.record.clone(), review.missteps.clone());
    watching.review = Some(review);
    world.resource::<Mailbox<Reviewed>>().order(move || {
        _ = missteps.set(record.review(seat));
        Reviewed
    });
}

impl Review {
    pub(super) fn is_of(&self, seat: Seat) -> bool {
        self.seat == seat
    }

    pub(super) fn missteps(&self) -> &[Misstep] {
        self.missteps.get().and_then(Option::as_deref).unwrap_or_default()
    }

    /// A line for each. Gives the moment of one that is clicked.
    pub(super) fn show(&self, ui: &mut Ui, scene: &Scene, width: f32) -> Option<usize> {
        let (narrator, view) = (scene.narrator(), &scene.board.view);
        let state = match self.missteps.get() {
            None => Some("review-working"),
            Some(None) => Some("review-impossible"),
            Some(Some(missteps)) => missteps.is_empty().then_some("review-clean"),
        };
        probe::fact(ui.ctx(), "review", || state.unwrap_or("review-marked").to_owned());
        state.into_iter().for_each(|key| {
            widgets::note(ui, tr!(scene.words, key, who = narrator.seat(view, self.seat)), palette::FADED)
        });
        let mut clicked = None;
        for (index, Misstep { moment, question, given, regret, .. }) in self.missteps().iter().enumerate() {
            let [before, after] =
                [regret.before, regret.after].map(|chance| (chance * 100.0).round().max(0.0) as u8);
            let [given, better] =
                [given, &regret.better].map(|answer| narrator.answer(view, *question, answer));
            let line = tr!(
                scene.words,
                "review-misstep",
                before = before,
                after = after,
                given = given,
                better = better
            );
            let button =
                egui::Button::new((RichText::new(line).size(16.0).color(palette::AMBER), egui::Atom::grow()))
                    .truncate();
            let response = ui.add_sized([width, 26.0], button);
            probe::control(&response, format!("misstep/{index}"));
            clicked = clicked.or(response.clicked().then_some(*moment));
        }
        clicked
    }
}
