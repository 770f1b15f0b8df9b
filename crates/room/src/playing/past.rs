//! All that has happened in a game, for those who join it late.

use std::borrow::Cow;
use std::collections::VecDeque;

use taoyuan_game::{Hosted, Seat, Signal, Viewer};

use super::PastSignal;
use crate::protocol::encode;

/// A longer past than this, which no real game has, is not kept.
const LONGEST: usize = 50_000;
const SIGNALS_KEPT: usize = 200;

/// The events are kept encoded, in a small part of the memory that they would take as values.
#[derive(Default)]
pub(super) struct Past {
    bytes: Vec<u8>,
    events: usize,
    /// Their places count every event, whoever may know of it.
    signals: VecDeque<PastSignal>,
}

impl Past {
    pub(super) fn extend<G: Hosted>(&mut self, events: &[G::Event]) {
        self.events = self.events.saturating_add(events.len());
        if self.events <= LONGEST {
            events.iter().for_each(|event| self.bytes.extend(encode(event)));
        }
    }

    pub(super) fn note(&mut self, from: Seat, signal: Signal) {
        self.signals.push_back(PastSignal { after: self.events, from, signal });
        self.signals.drain(..self.signals.len().saturating_sub(SIGNALS_KEPT));
    }

    /// `None` if it has grown too long.
    pub(super) fn share<G: Hosted>(&self, viewer: Viewer) -> Option<(Vec<G::Event>, Vec<PastSignal>)> {
        let mut rest = &self.bytes[..];
        let events = std::iter::from_fn(|| {
            let (event, after) = postcard::take_from_bytes::<G::Event>(rest).ok()?;
            rest = after;
            Some(event)
        });
        let (mut shares, mut signals) = (Vec::new(), Vec::new());
        let mut unplaced = self.signals.iter().copied().peekable();
        for (index, event) in events.enumerate() {
            while let Some(signal) = unplaced.next_if(|it| it.after <= index) {
                signals.push(PastSignal { after: shares.len(), ..signal });
            }
            shares.extend(G::share(&event, viewer).map(Cow::into_owned));
        }
        signals.extend(unplaced.map(|signal| PastSignal { after: shares.len(), ..signal }));
        (self.events <= LONGEST).then_some((shares, signals))
    }
}
