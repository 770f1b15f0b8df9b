//! Marks the decisions that cost the watched player most.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_games::Misstep;
use taoyuan_records::DealError;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_words::tr;

use super::surroundings::{AT_TABLE, Board, Surroundings};
use crate::app::look::{palette, probe, widgets};
use crate::app::{Consent, Mailbox, OwnMods, Step, UiStep};
use crate::table::replay::ReviewWanted;

type Watching = crate::table::replay::Watching<Sanguosha>;

const WIDTH: f32 = 724.0;
/// The height of the viewer's own controls.
const VIEWER: f32 = 90.0;

#[derive(Resource)]
struct Review {
    seat: Seat,
    /// Its thread fills this in, with `None` if the record does not verify.
    missteps: std::sync::Arc<std::sync::OnceLock<Option<Vec<Misstep>>>>,
}

/// Only wakes the window.
struct Reviewed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Reviewed>>();
    app.add_systems(Update, (|mailbox: Res<Mailbox<Reviewed>>| _ = mailbox.take()).in_set(Step::Files));
    app.add_systems(Update, begin.in_set(Step::React).run_if(on_message::<ReviewWanted>));
    let is_open = resource_exists::<Review>.and_then(resource_exists::<Watching>);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).in_set(AT_TABLE).run_if(is_open));
}

fn show(
    mut contexts: EguiContexts,
    scene: Surroundings,
    review: Res<Review>,
    mut watching: ResMut<Watching>,
) -> Result {
    // It is of one seat in one record.
    watching.marks.take_if(|_| review.seat != scene.board.me);
    let Some(marks) = &mut watching.marks else { return Ok(()) };
    *marks = review.missteps().iter().map(|misstep| misstep.moment).collect();
    let at = egui::pos2(scene.layout.prompt.center().x, scene.layout.buttons.bottom() - VIEWER);
    let clicked = widgets::place(contexts.ctx_mut()?, "review", egui::Align2::CENTER_BOTTOM, at, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::panel().inner_margin(10).show(ui, |ui| review.show(ui, &scene)).inner
    });
    clicked.into_iter().for_each(|moment| watching.stop_at(moment));
    Ok(())
}

/// For the seat at the bottom of the screen.
fn begin(world: &mut World) {
    let Some(seat) = world.get_resource::<Board>().map(|board| board.me) else { return };
    let mods = taoyuan_mods::Mods::clone(world.resource::<OwnMods>());
    let Some(mut watching) = world.get_resource_mut::<Watching>() else { return };
    if let Err(DealError::Untrusted(sources)) = watching.record.admit(&mods) {
        return world.insert_resource(Consent::new(sources, begin));
    }
    let review = Review { seat, missteps: Default::default() };
    let (record, missteps) = (watching.record.clone(), review.missteps.clone());
    watching.marks = Some(Vec::new());
    world.insert_resource(review);
    world.resource::<Mailbox<Reviewed>>().order(move || {
        _ = missteps.set(taoyuan_games::review(&record, seat));
        Reviewed
    });
}

impl Review {
    fn missteps(&self) -> &[Misstep] {
        self.missteps.get().and_then(Option::as_deref).unwrap_or_default()
    }

    /// A line for each. Gives the moment of one that is clicked.
    fn show(&self, ui: &mut Ui, scene: &Surroundings) -> Option<usize> {
        ui.set_width(WIDTH);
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
            let response = ui.add_sized([WIDTH, 26.0], button);
            probe::control(&response, format!("misstep/{index}"));
            clicked = clicked.or(response.clicked().then_some(*moment));
        }
        clicked
    }
}
