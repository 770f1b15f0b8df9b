//! What the player has been shown of the game so far.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::Color32;
use taoyuan_room::MemberView;
use taoyuan_sanguosha::{Content, Life, Outcome, SeatView, View};
use taoyuan_table::{Seat, SeatSet};

use crate::look::palette;

#[derive(Resource)]
pub(crate) struct Board {
    pub(crate) view: View,
    pub(super) content: Arc<Content>,
    /// The seat at the bottom of the screen: the player's own, or for a spectator the first.
    pub(super) me: Seat,
    pub(super) waiting_for: SeatSet,
    /// The seconds left of the wait and the seconds that it began with, if it has a limit.
    pub(super) countdown: Option<(f32, f32)>,
    pub(super) delegated: SeatSet,
    /// Who is in each seat, online.
    pub(super) people: Vec<MemberView>,
}

impl Board {
    pub(super) fn new(view: View, content: Arc<Content>) -> Self {
        let me = view.viewer().seat().unwrap_or(Seat::FIRST);
        Self {
            view,
            content,
            me,
            waiting_for: SeatSet::EMPTY,
            countdown: None,
            delegated: SeatSet::EMPTY,
            people: Vec::new(),
        }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &SeatView)> {
        SeatSet::ALL.iter().zip(&self.view.seats)
    }

    /// Takes the room's word for the view, unless that is of some other table.
    pub(super) fn correct(&mut self, view: View) {
        if (view.seats.len(), view.viewer()) == (self.view.seats.len(), self.view.viewer()) {
            self.view = view;
        }
    }

    pub(super) fn mine(&self) -> &SeatView {
        &self.view.seats[self.me.index()]
    }

    pub(super) fn i_am_seated(&self) -> bool {
        self.view.viewer().seat().is_some()
    }

    pub(super) fn i_am_dead(&self) -> bool {
        self.i_am_seated() && self.mine().life == Life::Dead
    }

    pub(super) fn i_am_delegated(&self) -> bool {
        self.i_am_seated() && self.delegated.contains(self.me)
    }
}

/// What an outcome means to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Lost,
    Drawn,
    Watched,
}

impl Ending {
    pub(super) fn of(outcome: Outcome, board: &Board) -> Self {
        match (outcome.side, outcome.winners.contains(board.me)) {
            (None, _) => Self::Drawn,
            _ if !board.i_am_seated() => Self::Watched,
            (_, true) => Self::Won,
            (_, false) => Self::Lost,
        }
    }

    /// The key and the colour of the word for it.
    pub(super) fn heading(self) -> (&'static str, Color32) {
        match self {
            Self::Won => ("result-won", palette::GOLD),
            Self::Lost => ("result-lost", palette::ROSE),
            Self::Drawn => ("result-draw", palette::PAPER),
            Self::Watched => ("result-over", palette::PAPER),
        }
    }
}
