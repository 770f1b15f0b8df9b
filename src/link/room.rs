//! The line between the table and its room. A local room lives here and a system drives it; online,
//! the network plugin carries the same messages. The table cannot tell which it has.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use taoyuan_game::{Seat, Viewer};
use taoyuan_games::{AnyRecord, ByGame, LocalGame, Playable};
use taoyuan_mahjong::Mahjong;
use taoyuan_room::{AnyRoom, Code, Message as RoomMessage, Request};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_sanguosha::modding::Mod;

use super::chat::Chat;
use crate::app::{Screen, Step, Words};

/// How long a local bot takes over a move, at normal speed.
pub(crate) const THINK: Duration = Duration::from_millis(550);
/// Roughly how long one answer's events take to show. At high speed several fit into a frame.
const SHOWING: Duration = Duration::from_millis(400);
/// How much of a frame goes to playing out a game that everybody has surrendered.
const PLAYING_OUT: Duration = Duration::from_millis(15);

/// A game's record, which the keeper's thread fills in soon after the game is over.
pub(super) type Finished = Arc<OnceLock<AnyRecord>>;

enum Source<G: Playable> {
    Local {
        game: Box<LocalGame<G>>,
        now: Duration,
    },
    /// The room's code, and which of its games this is.
    Online((Code, u32)),
    /// The viewer puts a record's events in the inbox.
    Replay,
}

/// Inserting one starts a game at the table.
#[derive(Resource)]
pub(crate) struct Link<G: Playable> {
    source: Source<G>,
    content: G::Names,
    requests: Vec<Request<G>>,
    pub(crate) inbox: VecDeque<RoomMessage<G>>,
    /// How much time may pass in a local room this frame. It is zero while the table is still
    /// showing what has happened, so that bots never get ahead of the screen.
    pub(crate) allowance: Duration,
    /// When the latest word of a wait came. A server's clock runs on while animations play.
    pub(crate) wait_heard: Instant,
    /// The server has turned a request away before it reached the game.
    pub(crate) denied: bool,
    /// The player has just answered, and so has seen enough of what came before.
    pub(crate) answered: bool,
    /// Whether the seed that the server revealed is the one that it promised.
    pub(crate) fair: Option<bool>,
    /// An online game's last turn as a scenario, once it is over.
    pub(crate) report: Option<String>,
    pub(super) finished: Finished,
    /// Where a local game was last saved.
    pub(super) saved_at: Option<PathBuf>,
    /// Whom a shared screen is being handed to. The game waits meanwhile.
    pub(crate) handover: Option<Seat>,
    /// For a lesson or a puzzle, the screen that it was started from.
    pub(crate) exercise_of: Option<Screen>,
}

impl Link<Sanguosha> {
    /// Offers a local game a new edition of a mod. Says whether it has that mod and cannot take it up.
    pub(crate) fn refuses_reload(&mut self, edition: &Mod) -> bool {
        let Source::Local { game, now } = &mut self.source else { return false };
        game.refuses_reload(edition, *now)
    }
}

impl<G: Playable> Link<G> {
    pub(crate) fn local(game: LocalGame<G>) -> Self {
        let (first, shared) = (game.next_person().unwrap_or(game.seat), game.people.len() > 1);
        let mut link = Self::new(game.names(), Source::Local { game: Box::new(game), now: Duration::ZERO });
        if shared {
            link.draw_curtain(first)
        } else {
            link.seat(first)
        }
        link
    }

    pub(crate) fn replay(content: G::Names) -> Self {
        Self::new(content, Source::Replay)
    }

    /// Starts the table afresh with only what is public, until this person says that they are ready.
    pub(crate) fn draw_curtain(&mut self, next: Seat) {
        if let Source::Local { game, now } = &mut self.source {
            (self.inbox, self.handover) = (game.room.welcome(Viewer::Spectator, *now).into(), Some(next));
        }
    }

    /// Starts the table afresh as this person sees it.
    pub(crate) fn seat(&mut self, seat: Seat) {
        if let Source::Local { game, now } = &mut self.source {
            let messages = game.sit_down(seat, *now);
            G::follow_additions(&mut self.content, &messages);
            (self.inbox, self.handover) = (messages.into(), None);
        }
    }

    pub(crate) fn online(game: (Code, u32), content: G::Names) -> Self {
        Self::new(content, Source::Online(game))
    }

    fn new(content: G::Names, source: Source<G>) -> Self {
        let (requests, inbox) = Default::default();
        Self {
            source,
            content,
            requests,
            inbox,
            allowance: Duration::ZERO,
            wait_heard: Instant::now(),
            denied: false,
            answered: false,
            fair: None,
            report: None,
            finished: Finished::default(),
            saved_at: None,
            handover: None,
            exercise_of: None,
        }
    }

    pub(crate) fn send(&mut self, request: Request<G>) {
        self.answered |= matches!(request, Request::Answer { .. });
        self.requests.push(request);
    }

    /// The person at the screen gives up a local game.
    pub(crate) fn surrender(&mut self) {
        if let Source::Local { game, now } = &mut self.source {
            AnyRoom::concede(&mut game.room, game.seat, *now);
        }
    }

    pub(crate) fn finished_record(&self) -> Option<&AnyRecord> {
        self.finished.get()
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request<G>> {
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn receive(&mut self, messages: Vec<RoomMessage<G>>) {
        G::follow_additions(&mut self.content, &messages);
        for message in messages {
            match message {
                // It makes whatever has not been shown yet needless.
                RoomMessage::Snapshot(_) => self.inbox.clear(),
                RoomMessage::Waiting { .. } => self.wait_heard = Instant::now(),
                _ => {}
            }
            self.inbox.push_back(message);
        }
    }

    pub(crate) fn content(&self) -> &G::Names {
        &self.content
    }

    pub(crate) fn local_game(&self) -> Option<&LocalGame<G>> {
        if let Source::Local { game, .. } = &self.source { Some(game) } else { None }
    }

    pub(crate) fn local_game_mut(&mut self) -> Option<&mut LocalGame<G>> {
        if let Source::Local { game, .. } = &mut self.source { Some(game) } else { None }
    }

    /// A lesson or a puzzle is not saved, and takes no changes to mods.
    pub(crate) fn is_exercise(&self) -> bool {
        self.exercise_of.is_some()
    }

    pub(crate) fn is_replay(&self) -> bool {
        matches!(self.source, Source::Replay)
    }

    pub(crate) fn online_game(&self) -> Option<(Code, u32)> {
        if let Source::Online(game) = self.source { Some(game) } else { None }
    }

    /// Why a local game cannot go on, with all that a bug report needs.
    pub(crate) fn failure(&self) -> Option<String> {
        let game = self.local_game()?;
        Some(format!("{}\nTaoyuan {}, seed {}", game.room.failure()?, env!("CARGO_PKG_VERSION"), game.seed))
    }

    /// Whether the game will go on without anybody doing anything.
    pub(crate) fn is_busy(&self) -> bool {
        !self.requests.is_empty()
            || !self.inbox.is_empty()
            || self.handover.is_none() && self.local_game().is_some_and(|game| game.room.deadline().is_some())
    }
}

/// The link that there is, for systems that serve every game.
#[derive(SystemParam)]
pub(crate) struct AnyLink<'w>(Option<ResMut<'w, Link<Sanguosha>>>, Option<ResMut<'w, Link<Mahjong>>>);

impl AnyLink<'_> {
    pub(crate) fn get(&mut self) -> Option<ByGame<&mut Link<Sanguosha>, &mut Link<Mahjong>>> {
        self.0.as_deref_mut().map(ByGame::Sanguosha).or(self.1.as_deref_mut().map(ByGame::Mahjong))
    }
}

/// Where a local room plays on.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Driving;

pub(crate) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        drive_room::<G>.in_set(Driving).in_set(Step::Room).run_if(resource_exists::<Link<G>>),
    );
}

fn drive_room<G: Playable>(link: ResMut<Link<G>>, mut chat: ResMut<Chat>, words: Res<Words>) {
    let Link {
        source: Source::Local { game, now }, requests, inbox, allowance, content, handover: None, ..
    } = link.into_inner()
    else {
        return;
    };
    chat.echo(&words, game.seat);
    let quitters = game.recorder.summary.quitters();
    if game.people.iter().all(|&seat| quitters.contains(seat)) && game.room.deadline().is_some() {
        requests.clear();
        if let Some(ending) = play_out(game, now) {
            G::follow_additions(content, &ending);
            *inbox = ending.into();
        }
        return;
    }
    requests.drain(..).for_each(|request| game.room.handle(game.seat, request, *now));

    // Says whether anything happened that takes time to show.
    let mut collect = |game: &mut LocalGame<G>| {
        let messages = game.collect();
        G::follow_additions(content, &messages);
        let eventful = messages.iter().any(|message| matches!(message, RoomMessage::Events(_)));
        inbox.extend(messages);
        eventful
    };
    if collect(game) || allowance.is_zero() {
        return;
    }
    let until = *now + *allowance;
    while let Some(due) = game.room.deadline().map(|due| due.max(*now)).filter(|&due| due <= until) {
        game.room.tick(due);
        *now = if collect(game) { due + SHOWING } else { due };
    }
    *now = until;
}

/// Has the bots play on unseen, for a part of this frame. Gives the table as it stands once they have finished.
fn play_out<G: Playable>(game: &mut LocalGame<G>, now: &mut Duration) -> Option<Vec<RoomMessage<G>>> {
    AnyRoom::set_hurried(&mut game.room, true);
    let began = Instant::now();
    while let Some(due) = game.room.deadline() {
        if began.elapsed() > PLAYING_OUT {
            return None;
        }
        *now = due.max(*now);
        game.room.tick(*now);
    }
    Some(game.sit_down(game.seat, *now))
}
