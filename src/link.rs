//! The line between the window and its room. For a local game the room lives here, and a system drives it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use taoyuan_launch::LocalGame;
use taoyuan_sanguosha::{Content, Sanguosha};
use taoyuan_table::Seat;

use crate::screen::Step;

pub(crate) type Request = taoyuan_room::Request<Sanguosha>;
pub(crate) type RoomMessage = taoyuan_room::Message<Sanguosha>;

/// How long a bot takes over a move, at normal speed.
pub(crate) const THINK: Duration = Duration::from_millis(550);
/// Roughly how long one answer's events take to show. At high speed several fit into a frame.
const SHOWING: Duration = Duration::from_millis(400);

/// Inserting one starts a game at the table.
#[derive(Resource)]
pub(crate) struct Link {
    game: LocalGame,
    now: Duration,
    requests: Vec<Request>,
    pub(crate) inbox: VecDeque<RoomMessage>,
    /// How much time may pass in the room this frame. It is zero while the table is still
    /// showing what has happened, so that bots never get ahead of the screen.
    pub(crate) allowance: Duration,
}

impl Link {
    pub(crate) fn new(game: LocalGame) -> Self {
        Self {
            game,
            now: Duration::ZERO,
            requests: Vec::new(),
            inbox: VecDeque::new(),
            allowance: Duration::ZERO,
        }
    }

    pub(crate) fn send(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Whether the game will go on without the player doing anything.
    pub(crate) fn is_busy(&self) -> bool {
        !self.requests.is_empty() || !self.inbox.is_empty() || self.game.room.deadline().is_some()
    }

    pub(crate) fn seat(&self) -> Seat {
        self.game.seat
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        &self.game.content
    }

    pub(crate) fn seed(&self) -> u64 {
        self.game.seed
    }

    /// Says whether anything happened that takes time to show.
    fn collect(&mut self) -> bool {
        let messages = self.game.room.collect(self.game.seat);
        let eventful = messages.iter().any(|message| matches!(message, RoomMessage::Events(_)));
        self.inbox.extend(messages);
        eventful
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, drive_room.in_set(Step::Room).run_if(resource_exists::<Link>));
}

fn drive_room(link: ResMut<Link>) {
    let link = link.into_inner();
    for request in link.requests.drain(..) {
        link.game.room.handle(link.game.seat, request, link.now);
    }
    if link.collect() || link.allowance.is_zero() {
        return;
    }
    let until = link.now + link.allowance;
    while let Some(due) = link.game.room.deadline().filter(|&due| due.max(link.now) <= until) {
        link.now = link.now.max(due);
        link.game.room.tick(link.now);
        if link.collect() {
            link.now += SHOWING;
        }
    }
    link.now = until;
}
