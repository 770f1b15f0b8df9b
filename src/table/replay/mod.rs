//! Watching a record. Its events go to the table as a room's would.

mod chart;
mod controls;
mod review;

use bevy::prelude::*;
use taoyuan_game::{Advice, Seat, Viewer};
use taoyuan_records::{Record, Timeline};
use taoyuan_room::{Message as RoomMessage, Offer};
use taoyuan_words::{Language, Text};

use chart::Chart;

use super::board::Board;
use super::log::Log;
use super::staged::{At, Staged, per_sitting};
use crate::app::{Step, Words};
use crate::link::{Link, Reel};

/// The viewer's Review button has been pressed.
#[derive(Message)]
pub(crate) struct ReviewWanted;

#[derive(Resource)]
pub(crate) struct Watching<G: Staged> {
    pub(crate) record: Record<G>,
    timeline: Timeline<G>,
    /// As the game ended, when every seat had its name.
    last: G::View,
    pub(super) chart: Chart,
    viewer: Viewer,
    /// The seat last watched, which stays at the bottom when all cards are turned face up.
    seat: Seat,
    /// How many events have gone to the table.
    pub(super) moment: usize,
    playing: bool,
    pub(super) speed: f32,
    wish: Option<Wish<G>>,
    /// The table is showing the prompt of a past decision.
    shows_prompt: bool,
    /// The moments that a review has marked, once one has been asked for.
    marks: Option<Vec<usize>>,
    /// The whole game as the viewer saw it, the moment after each of its lines, and whom and what language that is for.
    pub(super) log: Log,
    stops: Vec<usize>,
    told_for: Option<(Viewer, Language)>,
}

enum Wish<G: Staged> {
    Step,
    Seek(usize),
    /// A seek, after which the table is told of the prompt that was open then.
    Revisit(usize, Box<Offer<G>>, Advice<G::Answer>),
}

impl<G: Staged> Watching<G> {
    fn new(Reel(record, timeline): Reel<G>) -> Self {
        let viewer = record.summary().own_seat().map_or(Viewer::Omniscient, |(seat, _)| Viewer::Seat(seat));
        let (chart, log) = (Chart::of(&timeline), Log::default());
        Self {
            record,
            last: timeline.view(usize::MAX, Viewer::Spectator),
            timeline,
            chart,
            viewer,
            seat: viewer.seat().unwrap_or(Seat::FIRST),
            moment: 0,
            playing: true,
            speed: 1.0,
            wish: None,
            shows_prompt: false,
            marks: None,
            log,
            stops: Vec::new(),
            told_for: None,
        }
    }

    fn length(&self) -> usize {
        self.timeline.events().len()
    }

    /// Somebody who watches as one seat is not told of a general before that seat was.
    pub(super) fn name(&self, text: &Text, now: &G::View, seat: Seat) -> String {
        G::seat_name(
            text,
            self.record.names(),
            if self.viewer.seat().is_some() { now } else { &self.last },
            seat,
        )
    }

    fn stop_at(&mut self, moment: usize) {
        self.playing = false;
        self.seek(moment);
    }

    /// Stops at a decision, and has the table show its prompt with this advice.
    fn revisit(&mut self, moment: usize, offer: Offer<G>, advice: Advice<G::Answer>) {
        self.playing = false;
        self.wish = Some(Wish::Revisit(moment.min(self.length()), Box::new(offer), advice));
    }

    fn watch_as(&mut self, viewer: Viewer) {
        (self.viewer, self.seat) = (viewer, viewer.seat().unwrap_or(self.seat));
        self.seek(self.moment);
    }

    pub(super) fn seek(&mut self, moment: usize) {
        self.wish = Some(Wish::Seek(moment.min(self.length())));
    }

    /// How many lines of the log have happened.
    pub(super) fn lines_past(&self) -> usize {
        self.stops.partition_point(|&stop| stop <= self.moment)
    }

    pub(super) fn seek_line(&mut self, line: usize) {
        self.seek(self.stops.get(line).copied().unwrap_or(0));
    }

    fn step_back(&mut self) {
        self.playing = false;
        self.seek(self.stops.iter().copied().rfind(|&stop| stop < self.moment).unwrap_or(0));
    }

    fn set_table(&self, link: &mut Link<G>) {
        link.receive(vec![RoomMessage::Snapshot(self.timeline.view(self.moment, self.viewer))]);
    }

    fn tell(&mut self, words: &Words) {
        let mut lines = Vec::new();
        self.timeline.walk(self.viewer, |moment, view, event| {
            lines.extend(G::line(words, self.record.names(), view, event).map(|line| (moment, line)))
        });
        (self.stops, self.log) = (lines.iter().map(|&(moment, _)| moment).collect(), Log::default());
        self.log.me = self.viewer.seat();
        self.log.extend(lines.into_iter().map(|(_, line)| line));
    }

    /// Sends the table all that happens up to the log's next line.
    fn advance(&mut self, link: &mut Link<G>) {
        if std::mem::take(&mut self.shows_prompt) {
            link.receive(vec![RoomMessage::Prompt(None)]);
        }
        let next = self.stops.get(self.lines_past()).copied().unwrap_or(self.length());
        let events = self.timeline.events()[self.moment..next].iter();
        let shared = events.filter_map(|event| Some(G::share(event, self.viewer)?.into_owned()));
        link.receive(vec![RoomMessage::Events(shared.collect())]);
        (self.moment, self.playing) = (next, self.playing && next < self.length());
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_message::<ReviewWanted>().add_plugins((
        controls::plugin::<G>,
        review::plugin::<G>,
        per_sitting::<Watching<G>>,
    ));
    let steps =
        (thread::<G>.run_if(resource_exists::<Reel<G>>), feed::<G>.run_if(resource_exists::<Watching<G>>));
    app.add_systems(Update, steps.chain().in_set(Step::Room));
    let is_watching = resource_exists::<Watching<G>>.and_then(resource_exists::<Board<G>>);
    app.add_systems(Update, keep_seat::<G>.after(Step::Playback).before(At(G::GAME)).run_if(is_watching));
}

fn keep_seat<G: Staged>(watching: Res<Watching<G>>, mut board: ResMut<Board<G>>) {
    if board.me != watching.seat && G::seats_in(&board.view).contains(watching.seat) {
        board.me = watching.seat;
    }
}

/// Sets the table for a record's first moment.
fn thread<G: Staged>(world: &mut World) {
    let Some(watching) = world.remove_resource::<Reel<G>>().map(Watching::new) else { return };
    world.get_resource_mut::<Link<G>>().into_iter().for_each(|mut link| watching.set_table(&mut link));
    world.insert_resource(watching);
}

fn feed<G: Staged>(
    mut watching: ResMut<Watching<G>>,
    mut link: ResMut<Link<G>>,
    words: Res<Words>,
    mut commands: Commands,
) {
    let wanted = Some((watching.viewer, words.language()));
    if std::mem::replace(&mut watching.told_for, wanted) != wanted {
        watching.tell(&words);
    }
    let mut jump = |watching: &mut Watching<G>, link: &mut Link<G>, moment| {
        (watching.moment, watching.shows_prompt) = (moment, false);
        watching.set_table(link);
        commands.remove_resource::<Board<G>>();
    };
    match watching.wish.take() {
        Some(Wish::Seek(moment)) => jump(&mut watching, &mut link, moment),
        Some(Wish::Revisit(moment, offer, advice)) => {
            jump(&mut watching, &mut link, moment);
            link.receive(vec![RoomMessage::Prompt(Some(*offer)), RoomMessage::Hint(advice)]);
            watching.shows_prompt = true;
        }
        Some(Wish::Step) => watching.advance(&mut link),
        None if watching.playing && link.inbox.is_empty() && !link.allowance.is_zero() => {
            watching.advance(&mut link)
        }
        None => {}
    }
}
