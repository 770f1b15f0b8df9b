//! The mahjong table.

mod choosing;
mod controls;
mod feedback;
mod hand;
mod layout;
mod motion;
mod plates;
mod racks;
mod rivers;
mod settlement;
mod staging;
mod waits;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use taoyuan_art::Part;
use taoyuan_game::Seat;
use taoyuan_games::GameName;
use taoyuan_mahjong::Mahjong;
use taoyuan_text::Announcer;
use taoyuan_words::tr;

use choosing::Choosing;
use layout::Layout;

use crate::canvas::{Canvas, Layer};
use crate::look::Stage;
use crate::screen::Step;
use crate::table::{self, At};
use crate::words::Words;

type Board = table::Board<Mahjong>;
type Shown = table::Shown<Mahjong>;
type Link = crate::link::Link<Mahjong>;

const AT_TABLE: At = At(GameName::Mahjong);

/// What nearly every part of the table reads.
#[derive(SystemParam)]
struct Scene<'w> {
    board: Res<'w, Board>,
    layout: Res<'w, Layout>,
    words: Res<'w, Words>,
}

impl Scene<'_> {
    fn say(&self) -> Announcer<'_> {
        Announcer(&self.words)
    }

    /// Who is in a seat, where that is known.
    fn player(&self, seat: Seat) -> Option<String> {
        let is_me = self.board.view.viewer().seat() == Some(seat);
        self.board
            .person(seat)
            .map(|person| person.name.clone())
            .or_else(|| is_me.then(|| tr!(self.words, "result-you")))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((table::stage::<Mahjong>, layout::plugin, choosing::plugin, motion::plugin));
    app.add_plugins((plates::plugin, racks::plugin, rivers::plugin, hand::plugin, waits::plugin));
    app.add_plugins((controls::plugin, feedback::plugin, settlement::plugin));
    app.add_systems(Update, draw_felt.in_set(Step::Draw).run_if(resource_exists::<Link>));
}

fn draw_felt(mut canvas: ResMut<Canvas>, stage: Res<Stage>) {
    canvas.draw(Layer::Backdrop, Part::Felt, stage.rect());
}
