//! All that has happened in a game, for those who join it late.

use taoyuan_game::{Hosted, Viewer};

use crate::protocol::encode;

/// A longer past than this, which no real game has, is not kept.
const LONGEST: usize = 50_000;

/// The events are kept encoded, in a small part of the memory that they would take as values.
#[derive(Default)]
pub(super) struct Past {
    bytes: Vec<u8>,
    events: usize,
}

impl Past {
    pub(super) fn extend<G: Hosted>(&mut self, events: &[G::Event]) {
        self.events = self.events.saturating_add(events.len());
        if self.events <= LONGEST {
            events.iter().for_each(|event| self.bytes.extend(encode(event)));
        }
    }

    /// `None` if it has grown too long.
    pub(super) fn share<G: Hosted>(&self, viewer: Viewer) -> Option<Vec<G::Event>> {
        let mut rest = &self.bytes[..];
        let events = std::iter::from_fn(|| {
            let (event, after) = postcard::take_from_bytes::<G::Event>(rest).ok()?;
            rest = after;
            Some(event)
        });
        let shares = events.filter_map(|event| Some(G::share(&event, viewer)?.into_owned()));
        (self.events <= LONGEST).then(|| shares.collect())
    }
}
