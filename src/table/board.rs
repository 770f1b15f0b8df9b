//! What the player has been shown of the game so far.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use taoyuan_art::Cue;
use taoyuan_game::{Seat, SeatSet, Switch};
use taoyuan_games::Playable;
use taoyuan_room::{MemberId, MemberView, Ping, Presence};

use super::log::Log;
use super::personas::Cast;
use super::staged::At;
use crate::app::Step;
use crate::app::look::palette;
use crate::link::{Chat, Connection};
use crate::scene::Struck;

#[derive(Resource)]
pub(crate) struct Board<G: Playable> {
    pub(crate) view: G::View,
    pub(crate) content: G::Names,
    /// The seat at the bottom of the screen: the player's own, or for a spectator the first.
    pub(crate) me: Seat,
    /// Another seat that the player answers for, while the dashboard shows it.
    lent: Option<Seat>,
    /// 预亮: the player's switches, each with whether it is armed.
    pub(crate) switches: Vec<(Switch, bool)>,
    pub(crate) waiting_for: SeatSet,
    pub(crate) delegated: SeatSet,
    /// Who is in each seat, online.
    pub(crate) people: Vec<MemberView>,
    pub(super) cast: Cast,
    pings: Vec<(MemberId, Ping)>,
}

impl<G: Playable> Board<G> {
    pub(crate) fn new(view: G::View, content: G::Names) -> Self {
        let me = G::viewer(&view).seat().unwrap_or(Seat::FIRST);
        Self {
            view,
            content,
            me,
            lent: None,
            switches: Vec::new(),
            waiting_for: SeatSet::EMPTY,
            delegated: SeatSet::EMPTY,
            people: Vec::new(),
            cast: Cast::default(),
            pings: Vec::new(),
        }
    }

    /// Takes the room's word for the view, unless that is of some other table.
    pub(super) fn correct(&mut self, view: G::View) {
        if (G::seats_in(&view), G::viewer(&view)) == (G::seats_in(&self.view), G::viewer(&self.view)) {
            self.view = view;
        }
    }

    /// The seat whose hand and skills are on the dashboard.
    pub(crate) fn acting(&self) -> Seat {
        self.lent.unwrap_or(self.me)
    }

    pub(super) fn act_for(&mut self, seat: Seat) {
        self.lent = (seat != self.me && G::seats_in(&self.view).contains(seat)).then_some(seat);
    }

    pub(crate) fn person(&self, seat: Seat) -> Option<&MemberView> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    pub(crate) fn ping(&self, seat: Seat) -> Option<Ping> {
        let person = self.person(seat).filter(|person| person.presence == Presence::Here)?;
        self.pings.iter().find(|&&(id, _)| id == person.id).map(|&(_, ping)| ping)
    }

    /// Whoever has left or surrendered does not win, whatever becomes of their seat.
    pub(crate) fn has_quit(&self, seat: Seat) -> bool {
        self.person(seat).map_or(self.cast.quitters.contains(seat), MemberView::has_quit)
    }

    /// The room gives none where people play against each other online.
    pub(crate) fn has_hints(&self) -> bool {
        self.people.len() <= 1
    }

    pub(crate) fn is_over(&self) -> bool {
        G::winners_in(&self.view).is_some()
    }

    pub(crate) fn i_am_seated(&self) -> bool {
        G::viewer(&self.view).seat().is_some()
    }

    pub(crate) fn i_am_playing(&self) -> bool {
        self.i_am_seated() && !G::is_out(&self.view, self.me) && !self.is_over()
    }

    pub(crate) fn i_am_delegated(&self) -> bool {
        self.i_am_seated() && self.delegated.contains(self.me)
    }
}

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_observer(|_: On<Insert, Board<G>>, mut struck: ResMut<Struck>| struck.set_changed());
    app.add_observer(|_: On<Remove, Board<G>>, mut struck: ResMut<Struck>| struck.set_changed());
    app.add_systems(
        Update,
        note_people::<G>.in_set(Step::React).in_set(At(G::GAME)).run_if(resource_exists::<Connection>),
    );
}

/// Seats are cleared when the room moves on, but the result on this table still needs its names.
fn note_people<G: Playable>(
    connection: Res<Connection>,
    mut board: ResMut<Board<G>>,
    (mut chat, mut log): (ResMut<Chat>, ResMut<Log>),
) {
    let Some(room) = connection.room().filter(|room| room.deal.is_some()) else { return };
    // Those who leave once it is over keep their names too.
    let departed =
        board.people.iter().filter(|it| it.seat.is_some() && room.members.iter().all(|now| now.id != it.id));
    let people: Vec<MemberView> = room.members.iter().chain(departed).cloned().collect();
    if (&people, connection.pings()) != (&board.people, &board.pings[..]) {
        (board.people, board.pings) = (people, connection.pings().to_vec());
    }
    log.extend(std::mem::take(&mut chat.unlogged));
}

/// What the end of a game means to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
    Drawn,
    Watched,
}

impl Ending {
    pub(crate) fn of<G: Playable>(winners: SeatSet, board: &Board<G>) -> Self {
        match winners.contains(board.me) {
            _ if winners.is_empty() || winners == G::seats_in(&board.view) => Self::Drawn,
            _ if !board.i_am_seated() => Self::Watched,
            true if !board.has_quit(board.me) => Self::Won,
            _ => Self::Lost,
        }
    }

    pub(super) fn cue(self) -> Cue {
        if matches!(self, Self::Won | Self::Watched) { Cue::Victory } else { Cue::Defeat }
    }

    /// The key and the colour of the word for it.
    pub(crate) fn heading(self) -> (&'static str, Color32) {
        match self {
            Self::Won => ("result-won", palette::GOLD),
            Self::Lost => ("result-lost", palette::ROSE),
            Self::Drawn => ("result-draw", palette::PAPER),
            Self::Watched => ("result-over", palette::PAPER),
        }
    }
}
