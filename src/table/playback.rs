//! Takes the room's messages one at a time, pausing over each event for long enough to follow it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use taoyuan_sanguosha::{Event, Life, MoveReason, Sanguosha};
use taoyuan_table::{Game, Seat};
use taoyuan_text::{Line, Narrator};

use super::{Board, Choosing, per_game};
use crate::args::Args;
use crate::link::{Link, RoomMessage};
use crate::screen::Step;
use crate::settings::Settings;
use crate::words::Words;

/// How much faster things go when the player has asked for it, after dying.
const HURRY: f32 = 6.0;
/// A slow frame counts as no more than this, so that a hitch skips nothing.
const LONGEST_FRAME: f32 = 0.1;

/// An event that has just reached the view.
#[derive(Message)]
pub(super) struct Shown(pub(super) Event);

#[derive(Message)]
pub(super) struct Said(pub(super) Seat, pub(super) String);

/// The table's own time, which follows the speed setting.
#[derive(Resource, Default)]
pub(super) struct Tempo {
    /// The seconds of animation that this frame stands for.
    pub(super) delta: f32,
    pub(super) hurried: bool,
    /// A local game waits while its menu is open.
    pub(super) paused: bool,
}

#[derive(Resource, Default)]
pub(super) struct Log(pub(super) Vec<Line>);

#[derive(Resource, Default)]
struct Playback {
    events: VecDeque<Event>,
    /// Seconds until the next event.
    pause: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shown>().add_message::<Said>().add_plugins((
        per_game::<Playback>,
        per_game::<Tempo>,
        per_game::<Log>,
    ));
    let playing = (keep_time, play).chain().run_if(resource_exists::<Board>);
    app.add_systems(
        Update,
        (sit_down, playing).chain().in_set(Step::Playback).run_if(resource_exists::<Link>),
    );
}

/// A snapshot sets the table afresh.
fn sit_down(mut link: ResMut<Link>, mut commands: Commands) {
    if let Some(RoomMessage::Snapshot(view)) =
        link.inbox.pop_front_if(|message| matches!(message, RoomMessage::Snapshot(_)))
    {
        commands.insert_resource(Board::new(view, link.content().clone(), link.seat()));
    }
}

fn keep_time(
    time: Res<Time<Real>>,
    args: Res<Args>,
    settings: Res<Settings>,
    mut tempo: ResMut<Tempo>,
    mut board: ResMut<Board>,
) {
    let speed = args.speed.unwrap_or(settings.speed) * if tempo.hurried { HURRY } else { 1.0 };
    tempo.delta = if tempo.paused { 0.0 } else { time.delta_secs().min(LONGEST_FRAME) * speed };
    if let Some((left, _)) = &mut board.countdown {
        *left = (*left - tempo.delta).max(0.0);
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Audience<'w> {
    board: ResMut<'w, Board>,
    choosing: ResMut<'w, Choosing>,
    log: ResMut<'w, Log>,
    words: Res<'w, Words>,
    shown: MessageWriter<'w, Shown>,
    said: MessageWriter<'w, Said>,
}

fn play(
    mut link: ResMut<Link>,
    mut playback: ResMut<Playback>,
    mut audience: Audience,
    tempo: Res<Tempo>,
    mouse: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    // Animation never swallows input: with a prompt on its way, a press brings it up at once and then acts on it.
    let prompt_is_coming = link.inbox.iter().any(|message| matches!(message, RoomMessage::Prompt(Some(_))));
    let impatient =
        prompt_is_coming && (mouse.get_just_pressed().len() > 0 || keys.get_just_pressed().len() > 0);
    playback.pause -= tempo.delta * if prompt_is_coming { 1.6 } else { 1.0 };
    link.allowance = Duration::ZERO;
    loop {
        if playback.events.is_empty() {
            // Only further events wait for the last one's pause.
            let waits = |message: &RoomMessage| {
                matches!(message, RoomMessage::Events(_)) && playback.pause > 0.0 && !impatient
            };
            match link.inbox.pop_front_if(|message| !waits(message)) {
                Some(RoomMessage::Events(events)) => playback.events = events.into(),
                Some(message) => audience.hear(message),
                None => break,
            }
        } else if playback.pause > 0.0 && !impatient {
            return;
        } else if let Some(event) = playback.events.pop_front() {
            playback.pause = if impatient { 0.0 } else { playback.pause + pause_after(&event) };
            audience.see(event);
        }
    }
    if playback.pause <= 0.0 {
        playback.pause = playback.pause.max(-tempo.delta);
        link.allowance = Duration::from_secs_f32(tempo.delta);
    }
}

impl Audience<'_> {
    fn see(&mut self, event: Event) {
        Sanguosha::apply(&mut self.board.view, &event);
        self.board.waiting_for = Default::default();
        self.log.0.extend(
            Narrator { text: &self.words, content: &self.board.content }.event(&self.board.view, &event),
        );
        self.shown.write(Shown(event));
    }

    fn hear(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Snapshot(view) => self.board.view = view,
            RoomMessage::Waiting { seats, limit } => {
                self.board.waiting_for = seats;
                self.board.countdown = limit.map(|limit| (limit.as_secs_f32(), limit.as_secs_f32()));
            }
            RoomMessage::Prompt(offer) => self.choosing.open(offer),
            RoomMessage::Options { prompt, picked, options } => self.choosing.learn(prompt, picked, options),
            RoomMessage::Refused(refusal) => self.choosing.refused(refusal),
            RoomMessage::Delegated(seats) => self.board.delegated = seats,
            RoomMessage::Said { seat, text } => _ = self.said.write(Said(seat, text)),
            RoomMessage::Failed(why) => self.board.failure = Some(why),
            _ => {}
        }
    }
}

/// In seconds at normal speed.
fn pause_after(event: &Event) -> f32 {
    match event {
        Event::Moved(moved) => match moved.reason {
            MoveReason::Use
            | MoveReason::Play
            | MoveReason::Judge
            | MoveReason::Reveal
            | MoveReason::Pindian => 0.6,
            MoveReason::Draw
            | MoveReason::Discard
            | MoveReason::Take
            | MoveReason::Give
            | MoveReason::Resolve => 0.4,
            MoveReason::Deal | MoveReason::Place => 0.15,
            _ => 0.0,
        },
        Event::Used { cards, .. } | Event::Played { cards, .. } if cards.is_empty() => 0.6,
        Event::Invoked { .. }
        | Event::Redirected { .. }
        | Event::Ineffective { .. }
        | Event::SuitNamed { .. }
        | Event::PhaseSkipped { .. } => 0.5,
        Event::Damaged { .. }
        | Event::HpLost { .. }
        | Event::Recovered { .. }
        | Event::LifeChanged { life: Life::Dying, .. } => 0.5,
        Event::Judged { .. } | Event::PindianSettled { .. } => 0.8,
        Event::Died { .. } => 1.3,
        Event::TurnBegan { .. } => 0.3,
        _ => 0.0,
    }
}
