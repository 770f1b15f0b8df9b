//! What a game needs in order to be played in a room, and over a network.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Events, Game, Seat, SeatSet, Viewer};

/// Something that can be sent to a player.
pub trait Wire: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Wire for T {}

/// 预亮: by it a person says whether they want to be asked one kind of [secret question](crate::WaitKind::Secret).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Switch(pub u16);

pub trait Hosted:
    Game<Event: Wire, View: Wire, Prompt: Wire, Pick: Wire, Options: Wire, Answer: Wire, Reason: Wire>
    + Send
    + 'static
{
    /// Whether this is a good moment to send the whole view again.
    fn ends_turn(event: &Self::Event) -> bool;
    /// Whether a view that came from elsewhere is of a table that could exist.
    fn is_plausible(view: &Self::View) -> bool;
    fn viewer(view: &Self::View) -> Viewer;

    fn seats_in(view: &Self::View) -> SeatSet;

    /// Zero until play has begun.
    fn round(view: &Self::View) -> u16;

    /// `None` until the game is over, and nobody for a draw.
    fn winners_in(view: &Self::View) -> Option<SeatSet>;

    /// Whether a seat has no more part in the game.
    fn is_out(view: &Self::View, seat: Seat) -> bool;

    fn is_pass(answer: &Self::Answer) -> bool;
    /// Nobody, until the game is over.
    fn winners(&self) -> SeatSet;
    /// The seat gives up. Until the rules let it leave, it must still be answered for.
    fn concede(&mut self, seat: Seat, events: &mut Events<Self::Event>);

    /// The seat's switches, each with whether it starts armed even where other people are at the table.
    fn switches(&self, _seat: Seat) -> Vec<(Switch, bool)> {
        Vec::new()
    }

    /// Those that the open secret question is about.
    fn switches_asked(&self) -> Vec<Switch> {
        Vec::new()
    }

    /// The seat whose person also plays this one, if nobody else sits here. Its view has all that this seat's has.
    fn commander_of(&self, _seat: Seat) -> Option<Seat> {
        None
    }

    /// The host changes the rules, in words that are stored like an answer. Says whether the game takes them.
    fn amend(&mut self, _amendment: &str, _events: &mut Events<Self::Event>) -> bool {
        false
    }

    /// The names and texts of whatever the host has added to the rules, which a client needs in order to follow.
    fn additions(&self) -> Option<String> {
        None
    }

    /// An answer as it is stored: by names, which keep their meaning in later versions.
    fn answer_in_words(&self, answer: &Self::Answer) -> String;
    fn answer_from_words(&self, words: &str) -> Option<Self::Answer>;
}

const CONCESSION: &str = "concede";

/// Anything that moves a game on, and so must be stored.
pub enum Deed<G: Hosted> {
    Answer(G::Answer),
    Concession,
    Amendment(String),
}

impl<G: Hosted> Deed<G> {
    pub fn from_words(game: &G, words: &str) -> Self {
        match game.answer_from_words(words) {
            Some(answer) => Self::Answer(answer),
            None if words == CONCESSION => Self::Concession,
            None => Self::Amendment(words.to_owned()),
        }
    }

    pub fn into_words(self, game: &G) -> String {
        match self {
            Self::Answer(answer) => game.answer_in_words(&answer),
            Self::Concession => CONCESSION.to_owned(),
            Self::Amendment(words) => words,
        }
    }

    /// Says whether the rules take it.
    pub fn apply(&self, game: &mut G, seat: Seat, events: &mut Events<G::Event>) -> bool {
        match self {
            Self::Answer(answer) => {
                game.wait().is_some_and(|wait| game.answer(seat, wait.prompt, answer, events).is_ok())
            }
            Self::Concession => game.seats().contains(seat).then(|| game.concede(seat, events)).is_some(),
            Self::Amendment(words) => game.amend(words, events),
        }
    }
}
