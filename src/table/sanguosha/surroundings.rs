//! What nearly every part of this table reads.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use taoyuan_games::GameName;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_text::Narrator;

use super::layout::Layout;
use crate::app::{Step, Words};
use crate::scene::Backstage;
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

/// Adds a system that says where its pieces belong. Give it a condition, so that it runs only when they may have moved.
pub(super) fn zone<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, system.in_set(Step::Draw).in_set(AT_TABLE));
}

/// Adds a system that acts on what the pointer has done.
pub(super) fn handler<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, system.in_set(Step::Answer).in_set(AT_TABLE));
}

/// The layout follows the stage and the board, so it need not be asked.
pub(super) fn on_board(backstage: Backstage, board: Option<Res<Board>>) -> bool {
    backstage.has_changed() || board.is_some_and(|board| board.is_changed())
}
