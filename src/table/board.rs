//! What the player has been shown of the game so far.

use std::sync::Arc;

use bevy::prelude::Resource;
use taoyuan_sanguosha::{Content, Life, SeatView, View};
use taoyuan_table::{Seat, SeatSet};

#[derive(Resource)]
pub(crate) struct Board {
    pub(crate) view: View,
    pub(super) content: Arc<Content>,
    pub(super) me: Seat,
    pub(super) waiting_for: SeatSet,
    /// The seconds left of the wait and the seconds that it began with, if it has a limit.
    pub(super) countdown: Option<(f32, f32)>,
    pub(super) delegated: SeatSet,
    /// Why the game cannot go on.
    pub(crate) failure: Option<String>,
}

impl Board {
    pub(super) fn new(view: View, content: Arc<Content>, me: Seat) -> Self {
        Self {
            view,
            content,
            me,
            waiting_for: SeatSet::EMPTY,
            countdown: None,
            delegated: SeatSet::EMPTY,
            failure: None,
        }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &SeatView)> {
        SeatSet::ALL.iter().zip(&self.view.seats)
    }

    pub(super) fn mine(&self) -> &SeatView {
        &self.view.seats[self.me.index()]
    }

    pub(super) fn i_am_dead(&self) -> bool {
        self.mine().life == Life::Dead
    }

    pub(super) fn i_am_delegated(&self) -> bool {
        self.delegated.contains(self.me)
    }
}
