//! What passes between a room and the person in a seat.

use std::time::Duration;

use taoyuan_table::{Game, PromptId, Refusal, Seat, SeatSet};

/// The longest line of chat, in characters.
pub const MAX_CHAT: usize = 120;

/// What a person wants.
#[non_exhaustive]
pub enum Request<G: Game> {
    Answer {
        prompt: PromptId,
        answer: G::Answer,
    },
    /// What may follow these picks?
    Options {
        prompt: PromptId,
        picked: Vec<G::Pick>,
    },
    /// 托管: hands the seat to a bot, or takes it back.
    Delegate(bool),
    /// A line of chat. Only its first [`MAX_CHAT`] characters are passed on.
    Say(String),
}

/// What a person is told. It holds nothing that their seat may not know.
#[non_exhaustive]
pub enum Message<G: Game> {
    /// The table as it stands, which later events build on.
    Snapshot(G::View),
    Events(Vec<G::Event>),
    /// Who the game is waiting for, and for how long at most, if there is a limit.
    Waiting {
        seats: SeatSet,
        limit: Option<Duration>,
    },
    /// The seat's open prompt, or that it no longer has one.
    Prompt(Option<Offer<G>>),
    Options {
        prompt: PromptId,
        picked: Vec<G::Pick>,
        options: G::Options,
    },
    Refused(Refusal<G::Reason>),
    /// The people's seats that a bot is playing for.
    Delegated(SeatSet),
    Said {
        seat: Seat,
        text: String,
    },
    /// The game cannot go on. The text is for a bug report.
    Failed(String),
}

/// A prompt, with enough of its options that an ordinary play needs no round trip.
#[non_exhaustive]
pub struct Offer<G: Game> {
    pub id: PromptId,
    pub prompt: G::Prompt,
    /// The options with nothing picked, and after each possible first pick.
    pub options: Vec<(Vec<G::Pick>, G::Options)>,
}
