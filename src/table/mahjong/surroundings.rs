//! What nearly every part of this table reads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use taoyuan_game::Seat;
use taoyuan_games::GameName;
use taoyuan_mahjong::Mahjong;
use taoyuan_text::Announcer;
use taoyuan_words::tr;

use super::layout::Layout;
use crate::app::Words;
use crate::table::staged::At;

pub(super) type Board = crate::table::board::Board<Mahjong>;
pub(super) type Shown = crate::table::playback::Shown<Mahjong>;
pub(super) type Link = crate::link::Link<Mahjong>;

pub(super) const AT_TABLE: At = At(GameName::Mahjong);

#[derive(SystemParam)]
pub(super) struct Surroundings<'w> {
    pub(super) board: Res<'w, Board>,
    pub(super) layout: Res<'w, Layout>,
    pub(super) words: Res<'w, Words>,
}

impl Surroundings<'_> {
    pub(super) fn say(&self) -> Announcer<'_> {
        Announcer(&self.words)
    }

    /// Who is in a seat, where that is known.
    pub(super) fn player(&self, seat: Seat) -> Option<String> {
        let is_me = self.board.view.viewer().seat() == Some(seat);
        self.board
            .persona(&self.words, seat)
            .map(|it| it.name)
            .or_else(|| is_me.then(|| tr!(self.words, "result-you")))
    }
}
