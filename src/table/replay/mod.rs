//! Watching a record. Its events go to the table as a room's would.

mod chart;
mod controls;
mod review;

use bevy::prelude::*;
use taoyuan_launch::{Record, Timeline};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_table::{Game, Viewer};
use taoyuan_text::{Language, Narrator};

pub(super) use chart::Chart;

use super::Board;
use super::log::Log;
use crate::link::{Link, RoomMessage};
use crate::screen::Step;
use crate::words::Words;

#[derive(Resource)]
pub(super) struct Watching {
    pub(super) record: Record,
    timeline: Timeline,
    pub(super) chart: Chart,
    viewer: Viewer,
    /// How many events have gone to the table.
    pub(super) moment: usize,
    playing: bool,
    pub(super) speed: f32,
    wish: Option<Wish>,
    review: Option<review::Review>,
    /// The whole game as the viewer saw it, the moment after each of its lines, and whom and what language that is for.
    pub(super) log: Log,
    stops: Vec<usize>,
    told_for: Option<(Viewer, Language)>,
}

#[derive(Clone, Copy)]
enum Wish {
    Step,
    Seek(usize),
}

impl Watching {
    pub(super) fn new(record: Record) -> Self {
        let timeline = Timeline::of(&record);
        let viewer = record.summary().own_seat().map_or(Viewer::Omniscient, |(seat, _)| Viewer::Seat(seat));
        let (chart, log) = (Chart::of(&timeline), Log::default());
        Self {
            record,
            timeline,
            chart,
            viewer,
            moment: 0,
            playing: true,
            speed: 1.0,
            wish: None,
            review: None,
            log,
            stops: Vec::new(),
            told_for: None,
        }
    }

    fn length(&self) -> usize {
        self.timeline.events().len()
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

    pub(super) fn set_table(&mut self, link: &mut Link) {
        link.receive(vec![RoomMessage::Snapshot(self.timeline.view(self.moment, self.viewer))]);
    }

    fn tell(&mut self, words: &Words) {
        let (narrator, mut lines) = (Narrator { text: words, content: self.record.content() }, Vec::new());
        self.timeline.walk(self.viewer, |moment, view, event| {
            lines.extend(narrator.event(view, event).map(|line| (moment, line)))
        });
        (self.stops, self.log) = (lines.iter().map(|&(moment, _)| moment).collect(), Log::default());
        self.log.extend(lines.into_iter().map(|(_, line)| line));
    }

    /// Sends the table all that happens up to the log's next line.
    fn advance(&mut self, link: &mut Link) {
        let next = self.stops.get(self.lines_past()).copied().unwrap_or(self.length());
        let events = self.timeline.events()[self.moment..next].iter();
        let shared = events.filter_map(|event| Some(Sanguosha::share(event, self.viewer)?.into_owned()));
        link.receive(vec![RoomMessage::Events(shared.collect())]);
        (self.moment, self.playing) = (next, self.playing && next < self.length());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((controls::plugin, review::plugin))
        .add_systems(Update, feed.in_set(Step::Room).run_if(resource_exists::<Watching>));
}

fn feed(mut watching: ResMut<Watching>, mut link: ResMut<Link>, words: Res<Words>, mut commands: Commands) {
    let wanted = Some((watching.viewer, words.language()));
    if std::mem::replace(&mut watching.told_for, wanted) != wanted {
        watching.tell(&words);
    }
    match watching.wish.take() {
        Some(Wish::Seek(moment)) => {
            watching.moment = moment;
            watching.set_table(&mut link);
            commands.remove_resource::<Board>();
        }
        Some(Wish::Step) => watching.advance(&mut link),
        None if watching.playing && link.inbox.is_empty() && !link.allowance.is_zero() => {
            watching.advance(&mut link)
        }
        None => {}
    }
}
