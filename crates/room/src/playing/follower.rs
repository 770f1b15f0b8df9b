//! The least that a client keeps: the view and the open prompt.

use taoyuan_game::Hosted;

use super::{Message, Offer};

pub struct Follower<G: Hosted> {
    pub view: Option<G::View>,
    /// Holds every set of options that has come for the prompt.
    pub offer: Option<Offer<G>>,
    /// How often a checkpoint has differed from what the events made.
    pub desyncs: u32,
}

impl<G: Hosted> Default for Follower<G> {
    fn default() -> Self {
        Self { view: None, offer: None, desyncs: 0 }
    }
}

impl<G: Hosted> Follower<G> {
    /// Takes in a message. `witness` is shown each event, past ones too, with the view just after it.
    pub fn hear(&mut self, message: Message<G>, mut witness: impl FnMut(&G::View, &G::Event)) {
        let mut replay = |view: &mut G::View, events: Vec<G::Event>| {
            for event in &events {
                G::apply(view, event);
                witness(view, event);
            }
        };
        match (message, &mut self.view) {
            (Message::Snapshot(view), _) => (self.view, self.offer) = (Some(view), None),
            (Message::Past { mut start, events, .. }, view) => {
                replay(&mut start, events);
                self.desyncs += u32::from(Some(start) != *view);
            }
            (Message::Events(events), Some(view)) => replay(view, events),
            (Message::Checkpoint(afresh), Some(view)) => {
                self.desyncs += u32::from(afresh != *view);
                *view = afresh;
            }
            (Message::Prompt(offer), _) => self.offer = offer,
            (Message::Options { prompt, picked, options }, _) => {
                if let Some(offer) = self.offer.as_mut().filter(|offer| offer.id == prompt) {
                    offer.options.push((picked, options));
                }
            }
            _ => {}
        }
    }
}
