//! What a game needs in order to be played in a room, and over a network.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Events, Game, Seat, SeatSet};

/// Something that can be sent to a player.
pub trait Wire: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Wire for T {}

pub trait Hosted:
    Game<Event: Wire, View: Wire, Prompt: Wire, Pick: Wire, Options: Wire, Answer: Wire, Reason: Wire>
    + Send
    + 'static
{
    /// Whether this is a good moment to send the whole view again.
    fn ends_turn(event: &Self::Event) -> bool;
    /// Whether a view that came from elsewhere is of a table that could exist.
    fn is_plausible(view: &Self::View) -> bool;
    /// Nobody, until the game is over.
    fn winners(&self) -> SeatSet;
    /// The seat gives up. Until the rules let it leave, it must still be answered for.
    fn concede(&mut self, seat: Seat, events: &mut Events<Self::Event>);

    /// An answer as it is stored: by names, which keep their meaning in later versions.
    fn answer_in_words(&self, answer: &Self::Answer) -> String;
    fn answer_from_words(&self, words: &str) -> Option<Self::Answer>;
}
