//! Takes the room's messages one at a time, pausing over each event for long enough to follow it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use taoyuan_game::{Seat, Signal};
use taoyuan_room::{Message as RoomMessage, PastSignal};
use taoyuan_text::Line;
use taoyuan_words::tr;

use super::board::Board;
use super::log::Log;
use super::remarks::Signalled;
use super::replay::Watching;
use super::staged::{Answering, Staged, per_game};
use super::tempo::{Countdown, Tempo};
use crate::app::toast::Toast;
use crate::app::{Args, Settings, Step, Words};
use crate::link::{Chat, Link};
use crate::scene::Timeline;

/// How much faster things go when the player has asked for it, while only watching.
const HURRY: f32 = 6.0;
/// A slow frame counts as no more than this, so that a hitch skips nothing.
const LONGEST_FRAME: f32 = 0.1;

/// An event that has just reached the view.
#[derive(Message)]
pub(crate) struct Shown<G: Staged>(pub(crate) G::Event);

#[derive(Resource)]
struct Playback<G: Staged> {
    events: VecDeque<G::Event>,
    /// Seconds until the next event.
    pause: f32,
}

impl<G: Staged> Default for Playback<G> {
    fn default() -> Self {
        Self { events: VecDeque::new(), pause: 0.0 }
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_message::<Shown<G>>();
    app.add_plugins((
        per_game::<G, Playback<G>>,
        per_game::<G, Tempo>,
        per_game::<G, Countdown>,
        per_game::<G, Log>,
    ));
    let playing = (keep_time::<G>, play::<G>).chain().run_if(resource_exists::<Board<G>>);
    let steps = (sit_down::<G>.run_if(not(resource_exists::<Board<G>>)), playing).chain();
    app.add_systems(Update, steps.in_set(Step::Playback).run_if(resource_exists::<Link<G>>));
}

/// The first snapshot sets the table.
fn sit_down<G: Staged>(mut link: ResMut<Link<G>>, mut commands: Commands) {
    if let Some(RoomMessage::Snapshot(view)) =
        link.inbox.pop_front_if(|message| matches!(message, RoomMessage::Snapshot(_)))
    {
        commands.insert_resource(Board::<G>::new(view, link.content().clone()));
    }
}

fn keep_time<G: Staged>(
    time: Res<Time<Real>>,
    args: Res<Args>,
    settings: Res<Settings>,
    link: Res<Link<G>>,
    tempo: Res<Tempo>,
    (mut timeline, mut countdown): (ResMut<Timeline>, ResMut<Countdown>),
    watching: Option<Res<Watching<G>>>,
) {
    let speed = watching
        .map_or(args.speed.unwrap_or(settings.speed), |it| it.speed * args.speed.unwrap_or(1.0))
        * if tempo.hurried { HURRY } else { 1.0 };
    timeline.calm = settings.reduced_motion;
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
    timeline.delta = if tempo.paused && local {
        0.0
    } else {
        time.delta_secs().min(LONGEST_FRAME) * speed * (1.0 + 0.7 * behind as f32)
    };
    if let Some((left, of)) = countdown.0 {
        let left = if local { left - timeline.delta } else { of - link.wait_heard.elapsed().as_secs_f32() };
        countdown.set_if_neq(Countdown(Some((left.max(0.0), of))));
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Audience<'w, G: Staged> {
    board: ResMut<'w, Board<G>>,
    choosing: ResMut<'w, <G as Staged>::Choosing>,
    countdown: ResMut<'w, Countdown>,
    log: ResMut<'w, Log>,
    words: Res<'w, Words>,
    toast: ResMut<'w, Toast>,
    chat: Res<'w, Chat>,
    shown: MessageWriter<'w, Shown<G>>,
    signalled: MessageWriter<'w, Signalled>,
}

fn play<G: Staged>(
    mut link: ResMut<Link<G>>,
    mut playback: ResMut<Playback<G>>,
    mut audience: Audience<G>,
    timeline: Res<Timeline>,
    mouse: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    // Animation never swallows input: with a prompt on its way, a press brings it up at once and then acts on it.
    let prompt_is_coming = link.inbox.iter().any(|message| matches!(message, RoomMessage::Prompt(Some(_))));
    let impatient =
        prompt_is_coming && (mouse.get_just_pressed().len() > 0 || keys.get_just_pressed().len() > 0);
    playback.pause -= timeline.delta * if prompt_is_coming { 1.6 } else { 1.0 };
    link.allowance = Duration::ZERO;
    if std::mem::take(&mut link.answered) {
        playback.pause = playback.pause.min(0.0);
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
            let waits = |message: &RoomMessage<G>| {
                matches!(message, RoomMessage::Events(_)) && playback.pause > 0.0 && !impatient
            };
            let next = link.inbox.pop_front_if(|message| !waits(message));
            if next.is_some() {
                audience.board.content.clone_from(link.content());
            }
            match next {
                Some(RoomMessage::Events(events)) => playback.events = events.into(),
                Some(message) => audience.hear(message),
                None => break,
            }
        } else if playback.pause > 0.0 && !impatient {
            return;
        } else if let Some(event) = playback.events.pop_front() {
            let pause = audience.see(event);
            playback.pause = if impatient { 0.0 } else { playback.pause + pause };
        }
    }
    if playback.pause <= 0.0 {
        playback.pause = playback.pause.max(-timeline.delta);
        link.allowance = Duration::from_secs_f32(timeline.delta);
    }
}

impl<G: Staged> Audience<'_, G> {
    /// Gives how long to pause over it.
    fn see(&mut self, event: G::Event) -> f32 {
        G::apply(&mut self.board.view, &event);
        self.board.waiting_for = Default::default();
        let line = G::line(&self.words, &self.board.content, &self.board.view, &event);
        if let Some(line) = line.as_ref().filter(|_| G::is_announced(&event)) {
            self.toast.show(line.text.clone());
        }
        self.log.extend(line);
        let pause = G::pause_after(&self.board.view, &event);
        self.shown.write(Shown(event));
        pause
    }

    /// `None` if its giver is muted, or could not have given it.
    fn signal_line(&self, view: &G::View, from: Seat, signal: Signal) -> Option<Line> {
        let is_muted = self.board.person(from).is_some_and(|person| self.chat.is_muted(person.id));
        let is_heard = !is_muted && G::signals(view, from).contains(&signal);
        G::signalled(&self.words, &self.board.content, view, from, signal).filter(|_| is_heard)
    }

    /// Writes the log afresh, from the game's start.
    fn recall(&mut self, mut view: G::View, events: &[G::Event], signals: Vec<PastSignal>) {
        let (mut log, mut signals) = (Log::default(), signals.into_iter().peekable());
        for count in 0..=events.len() {
            while let Some(PastSignal { from, signal, .. }) = signals.next_if(|it| it.after <= count) {
                log.extend(self.signal_line(&view, from, signal));
            }
            if let Some(event) = events.get(count) {
                G::apply(&mut view, event);
                log.extend(G::line(&self.words, &self.board.content, &view, event));
            }
        }
        *self.log = log;
    }

    fn hear(&mut self, message: RoomMessage<G>) {
        match message {
            RoomMessage::Snapshot(view) => {
                self.board.correct(view);
                self.choosing.open(None);
            }
            RoomMessage::Checkpoint(view) => self.board.correct(view),
            RoomMessage::Past { start, events, signals } => self.recall(start, &events, signals),
            RoomMessage::Signalled { from, signal } => {
                if let Some(line) = self.signal_line(&self.board.view, from, signal) {
                    self.log.extend([line]);
                    self.signalled.write(Signalled { from, signal });
                }
            }
            RoomMessage::Unheard(denial) => {
                self.toast.show(tr!(self.words, &format!("denied-{}", denial.id())))
            }
            RoomMessage::Waiting { seats, limit } => {
                self.board.waiting_for = seats;
                self.countdown.0 = limit.map(|limit| (limit.as_secs_f32(), limit.as_secs_f32()));
            }
            RoomMessage::Prompt(offer) => {
                offer.iter().for_each(|offer| self.board.act_for(offer.seat));
                self.choosing.open(offer);
            }
            RoomMessage::Switches(switches) => self.board.switches = switches,
            RoomMessage::Options { prompt, picked, options } => self.choosing.learn(prompt, picked, options),
            RoomMessage::Hint(advice) => self.choosing.take_hint(advice),
            RoomMessage::Refused(refusal) => self.choosing.refused(Some(refusal)),
            RoomMessage::Delegated(seats) => self.board.delegated = seats,
            RoomMessage::Events(_) | RoomMessage::Additions(_) => {}
        }
    }
}
