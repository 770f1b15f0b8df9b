//! What nearly every part of this table reads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use taoyuan_games::GameName;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_text::Narrator;

use super::layout::Layout;
use crate::app::Words;
use crate::table::staged::At;

pub(super) type Board = crate::table::board::Board<Sanguosha>;
pub(super) type Shown = crate::table::playback::Shown<Sanguosha>;
pub(super) type Link = crate::link::Link<Sanguosha>;
pub(super) type Request = taoyuan_room::Request<Sanguosha>;

pub(super) const AT_TABLE: At = At(GameName::Sanguosha);

#[derive(SystemParam)]
pub(super) struct Surroundings<'w> {
    pub(super) board: Res<'w, Board>,
    pub(super) layout: Res<'w, Layout>,
    pub(super) words: Res<'w, Words>,
}

impl Surroundings<'_> {
    pub(super) fn narrator(&self) -> Narrator<'_> {
        Narrator { text: &self.words, content: &self.board.content }
    }
}

pub(super) fn per_game<R: Resource + Default>(app: &mut App) {
    crate::table::staged::per_game::<Sanguosha, R>(app);
}
