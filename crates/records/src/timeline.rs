//! A record's events, arranged for going to any moment. It runs no rules.

use taoyuan_game::Viewer;

use super::Record;
use crate::Recorded;

/// A view is kept after every so many events, or in a very long game every 200th part of them.
const STRIDE: usize = 256;

pub struct Timeline<G: Recorded> {
    names: G::Names,
    events: Vec<G::Event>,
    stride: usize,
    keyframes: Vec<G::View>,
}

impl<G: Recorded> Timeline<G> {
    pub fn of(record: &Record<G>) -> Self {
        let events: Vec<G::Event> = record.events().cloned().collect();
        let (stride, mut view) = (STRIDE.max(events.len() / 200), record.file.opening.clone());
        let mut keyframes = vec![view.clone()];
        for stretch in events.chunks(stride) {
            stretch.iter().for_each(|event| G::apply(&mut view, event));
            keyframes.push(view.clone());
        }
        Self { names: record.names.clone(), events, stride, keyframes }
    }

    /// With everything face up.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// The table after this many events.
    pub fn view(&self, moment: usize, viewer: Viewer) -> G::View {
        let moment = moment.min(self.events.len());
        let mut view = self.keyframes[moment / self.stride].clone();
        self.events[moment - moment % self.stride..moment]
            .iter()
            .for_each(|event| G::apply(&mut view, event));
        G::restricted(view, viewer, &self.names, (&self.keyframes[0], &self.events[..moment]))
    }

    /// Shows `witness` each event that the viewer had a share of, with the moment and the view just after it.
    pub fn walk(&self, viewer: Viewer, mut witness: impl FnMut(usize, &G::View, &G::Event)) {
        let mut view = self.view(0, viewer);
        for (index, event) in self.events.iter().enumerate() {
            if let Some(shared) = G::share(event, viewer) {
                G::apply(&mut view, &shared);
                witness(index + 1, &view, &shared);
            }
        }
    }
}
