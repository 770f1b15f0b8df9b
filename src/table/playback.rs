//! Takes the room's messages one at a time, pausing over each event for long enough to follow it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use taoyuan_sanguosha::{Event, Life, MoveReason, Sanguosha};
use taoyuan_table::Game;
use taoyuan_text::Narrator;

use super::log::Log;
use super::replay::Watching;
use super::{Board, Choosing, per_game};
use crate::args::Args;
use crate::link::{Link, RoomMessage};
use crate::screen::Step;
use crate::settings::Settings;
use crate::toast::Toast;
use crate::words::Words;

/// How much faster things go when the player has asked for it, after dying.
const HURRY: f32 = 6.0;
/// A slow frame counts as no more than this, so that a hitch skips nothing.
const LONGEST_FRAME: f32 = 0.1;

/// An event that has just reached the view.
#[derive(Message)]
pub(super) struct Shown(pub(super) Event);

/// The table's own time, which follows the speed setting.
#[derive(Resource, Default)]
pub(super) struct Tempo {
    /// The seconds of animation that this frame stands for.
    pub(super) delta: f32,
    pub(super) hurried: bool,
    /// The menu is open. A local game waits meanwhile.
    pub(super) paused: bool,
    /// The player wants reduced motion.
    pub(super) calm: bool,
}

#[derive(Resource, Default)]
struct Playback {
    events: VecDeque<Event>,
    /// Seconds until the next event.
    pause: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shown>().add_plugins((per_game::<Playback>, per_game::<Tempo>, per_game::<Log>));
    let playing = (keep_time, play).chain().run_if(resource_exists::<Board>);
    app.add_systems(
        Update,
        (sit_down.run_if(not(resource_exists::<Board>)), playing)
            .chain()
            .in_set(Step::Playback)
            .run_if(resource_exists::<Link>),
    );
}

/// The first snapshot sets the table.
fn sit_down(mut link: ResMut<Link>, mut commands: Commands) {
    if let Some(RoomMessage::Snapshot(view)) =
        link.inbox.pop_front_if(|message| matches!(message, RoomMessage::Snapshot(_)))
    {
        commands.insert_resource(Board::new(view, link.content().clone()));
    }
}

fn keep_time(
    time: Res<Time<Real>>,
    args: Res<Args>,
    settings: Res<Settings>,
    link: Res<Link>,
    mut tempo: ResMut<Tempo>,
    mut board: ResMut<Board>,
    watching: Option<Res<Watching>>,
) {
    let speed = watching
        .map_or(args.speed.unwrap_or(settings.speed), |it| it.speed * args.speed.unwrap_or(1.0))
        * if tempo.hurried { HURRY } else { 1.0 };
    tempo.calm = settings.reduced_motion;
    let local = link.online_game().is_none();
    // A server waits for nobody's animations, so the further behind the table is, the faster it goes.
    let behind = if local {
        0
    } else {
        link.inbox
            .iter()
            .filter(|message| matches!(message, RoomMessage::Events(_) | RoomMessage::Prompt(Some(_))))
            .count()
    };
    tempo.delta = if tempo.paused && local {
        0.0
    } else {
        time.delta_secs().min(LONGEST_FRAME) * speed * (1.0 + 0.7 * behind as f32)
    };
    if let Some((left, of)) = &mut board.countdown {
        *left =
            if local { *left - tempo.delta } else { *of - link.wait_heard.elapsed().as_secs_f32() }.max(0.0);
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Audience<'w> {
    board: ResMut<'w, Board>,
    choosing: ResMut<'w, Choosing>,
    log: ResMut<'w, Log>,
    words: Res<'w, Words>,
    toast: ResMut<'w, Toast>,
    shown: MessageWriter<'w, Shown>,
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
    if !Arc::ptr_eq(&audience.board.content, link.content()) {
        audience.board.content = link.content().clone();
    }
    if matches!(link.inbox.front(), Some(RoomMessage::Snapshot(_))) {
        *playback = Playback::default();
    }
    if std::mem::take(&mut link.denied) {
        audience.choosing.refused(None);
    }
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
        let line =
            Narrator { text: &self.words, content: &self.board.content }.event(&self.board.view, &event);
        if let (Some(line), Event::SwitchedOff { .. } | Event::Reloaded { .. }) = (&line, &event) {
            self.toast.show(line.text.clone());
        }
        self.log.extend(line);
        self.shown.write(Shown(event));
    }

    fn hear(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Snapshot(view) => {
                self.board.correct(view);
                self.choosing.open(None);
            }
            RoomMessage::Checkpoint(view) => self.board.correct(view),
            RoomMessage::Past { mut start, events } => {
                let narrator = Narrator { text: &self.words, content: &self.board.content };
                let line = |event| {
                    Sanguosha::apply(&mut start, event);
                    narrator.event(&start, event)
                };
                *self.log = Log::default();
                self.log.extend(events.iter().filter_map(line));
            }
            RoomMessage::Waiting { seats, limit } => {
                self.board.waiting_for = seats;
                self.board.countdown = limit.map(|limit| (limit.as_secs_f32(), limit.as_secs_f32()));
            }
            RoomMessage::Prompt(offer) => self.choosing.open(offer),
            RoomMessage::Options { prompt, picked, options } => self.choosing.learn(prompt, picked, options),
            RoomMessage::Hint(advice) => self.choosing.take_hint(advice),
            RoomMessage::Refused(refusal) => self.choosing.refused(Some(refusal)),
            RoomMessage::Delegated(seats) => self.board.delegated = seats,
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
            | MoveReason::Recast
            | MoveReason::Resolve => 0.4,
            MoveReason::Deal => 0.22,
            MoveReason::Place => 0.15,
            _ => 0.0,
        },
        Event::Used { cards, .. } | Event::Played { cards, .. } if cards.is_empty() => 0.6,
        Event::Invoked { .. }
        | Event::Redirected { .. }
        | Event::Ineffective { .. }
        | Event::SuitNamed { .. }
        | Event::Declared { .. }
        | Event::Voided { .. }
        | Event::ShapeChanged { .. }
        | Event::TurnedOver { .. }
        | Event::PhaseSkipped { .. } => 0.5,
        Event::Damaged { .. }
        | Event::HpLost { .. }
        | Event::Recovered { .. }
        | Event::LifeChanged { life: Life::Dying, .. } => 0.5,
        Event::Judged { .. } | Event::PindianSettled { .. } | Event::Shown { .. } => 0.8,
        Event::Died { .. } => 1.3,
        Event::TurnBegan { .. } | Event::Challenged { .. } | Event::ChainChanged { .. } => 0.3,
        _ => 0.0,
    }
}
