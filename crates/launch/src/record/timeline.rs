//! A record's events, arranged for going to any moment. It runs no rules.

use std::sync::Arc;

use taoyuan_sanguosha::{Content, Event, Life, Sanguosha, View};
use taoyuan_table::{Game, Seat, SeatSet, Viewer};

use super::Record;

/// A view is kept after every so many events, or in a very long game every 200th part of them.
const STRIDE: usize = 256;

pub struct Timeline {
    content: Arc<Content>,
    events: Vec<Event>,
    stride: usize,
    keyframes: Vec<View>,
    /// The moment from which each dead seat's role is known.
    reveals: Vec<(usize, Seat)>,
}

impl Timeline {
    pub fn of(record: &Record) -> Self {
        let events: Vec<Event> = record.file.steps.iter().flat_map(|step| &step.events).cloned().collect();
        let (stride, mut view) = (STRIDE.max(events.len() / 200), record.file.opening.clone());
        let mut keyframes = vec![view.clone()];
        for stretch in events.chunks(stride) {
            stretch.iter().for_each(|event| Sanguosha::apply(&mut view, event));
            keyframes.push(view.clone());
        }
        let dead = SeatSet::ALL
            .iter()
            .zip(&keyframes[0].seats)
            .filter(|(_, seat)| seat.life == Life::Dead)
            .map(|(seat, _)| (0, seat));
        let deaths = (1..).zip(&events).filter_map(|(moment, event)| {
            if let &Event::Died { seat, .. } = event { Some((moment, seat)) } else { None }
        });
        let reveals = dead.chain(deaths).collect();
        Self { content: record.content.clone(), events, stride, keyframes, reveals }
    }

    /// With everything face up.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The table after this many events.
    pub fn view(&self, moment: usize, viewer: Viewer) -> View {
        let moment = moment.min(self.events.len());
        let mut view = self.keyframes[moment / self.stride].clone();
        self.events[moment - moment % self.stride..moment]
            .iter()
            .for_each(|event| Sanguosha::apply(&mut view, event));
        let revealed =
            self.reveals.iter().filter(|&&(from, _)| from <= moment).map(|&(_, seat)| seat).collect();
        view.restricted(viewer, revealed, &self.content)
    }

    /// Shows `witness` each event that the viewer had a share of, with the moment and the view just after it.
    pub fn walk(&self, viewer: Viewer, mut witness: impl FnMut(usize, &View, &Event)) {
        let mut view = self.view(0, viewer);
        for (index, event) in self.events.iter().enumerate() {
            if let Some(shared) = Sanguosha::share(event, viewer) {
                Sanguosha::apply(&mut view, &shared);
                witness(index + 1, &view, &shared);
            }
        }
    }
}
