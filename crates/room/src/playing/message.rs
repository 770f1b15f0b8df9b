//! What passes between a game in play and those at its table.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Advice, Hosted, PromptId, Refusal, Seat, SeatSet, Signal, Switch};

use crate::protocol::{decode, encode};
use crate::{Denial, Petition};

/// What a person wants.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<G: Hosted> {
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
    /// What would a bot do at the open prompt? It is not answered where people play against each other by the clock.
    Hint,
    /// 预亮: sets one of the seat's switches. A secret question is declined for them unless one of its switches is armed.
    Arm(Switch, bool),
    /// For everybody at the table, bots included.
    Signal(Signal),
}

impl<G: Hosted> From<Request<G>> for Petition {
    fn from(request: Request<G>) -> Self {
        Self::Play(encode(&request))
    }
}

/// What a viewer is told. It holds nothing that they may not know.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Message<G: Hosted> {
    /// The table as it stands, which later events build on.
    Snapshot(G::View),
    /// How the table came to the last snapshot, for the log.
    Past {
        start: G::View,
        events: Vec<G::Event>,
        /// The latest, in order.
        signals: Vec<PastSignal>,
    },
    Events(Vec<G::Event>),
    /// What the events so far must have made of the view.
    Checkpoint(G::View),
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
    /// The people's seats that a bot is playing for at their wish, or after their timeouts.
    Delegated(SeatSet),
    /// The game's [`additions`](Hosted::additions). They name all that earlier ones did, so they can be used at once.
    Additions(String),
    /// For the open prompt.
    Hint(Advice<G::Answer>),
    /// The seat's switches, each with whether it is armed.
    Switches(Vec<(Switch, bool)>),
    Signalled {
        from: Seat,
        signal: Signal,
    },
    /// The person's own signal has reached nobody.
    Unheard(Denial),
}

/// A signal, with its place among a viewer's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastSignal {
    /// How many of them came before it.
    pub after: usize,
    pub from: Seat,
    pub signal: Signal,
}

impl<G: Hosted> Message<G> {
    /// Reads what a [`Notice::Play`](crate::Notice::Play) carries, unless it makes no sense.
    pub fn unpack(bytes: &[u8]) -> Option<Vec<Self>> {
        let plausible = |message: &Self| match message {
            Self::Snapshot(view) | Self::Checkpoint(view) | Self::Past { start: view, .. } => {
                G::is_plausible(view)
            }
            Self::Waiting { limit, .. } => *limit < Some(Duration::from_hours(24)),
            Self::Events(_)
            | Self::Prompt(_)
            | Self::Options { .. }
            | Self::Refused(_)
            | Self::Delegated(_)
            | Self::Additions(_)
            | Self::Hint(_)
            | Self::Switches(_)
            | Self::Signalled { .. }
            | Self::Unheard(_) => true,
        };
        decode::<Vec<Self>>(bytes).filter(|messages| messages.iter().all(plausible))
    }
}

/// A prompt, with enough of its options that an ordinary play needs no round trip.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Offer<G: Hosted> {
    pub id: PromptId,
    /// Whose prompt it is: the person's own, or that of a seat which they command. Those may share an id.
    pub seat: Seat,
    pub prompt: G::Prompt,
    /// The options with nothing picked, and after each possible first pick.
    pub options: Vec<(Vec<G::Pick>, G::Options)>,
}

impl<G: Hosted> Offer<G> {
    pub(super) fn of(game: &G, seat: Seat) -> Option<Self> {
        let (id, prompt) = (game.wait()?.prompt, game.prompt(seat)?);
        let after =
            |picked: Vec<G::Pick>| game.options(seat, id, &picked).ok().map(|options| (picked, options));
        let first = after(Vec::new())?;
        let mut options: Vec<_> = G::open_picks(&first.1).filter_map(|pick| after(vec![pick])).collect();
        options.insert(0, first);
        Some(Self { id, seat, prompt, options })
    }

    /// A seat's open prompt, also with the options that a room would be asked for on the way to these picks.
    pub fn leading_to(game: &G, seat: Seat, picks: &[G::Pick]) -> Option<Self> {
        let mut offer = Self::of(game, seat)?;
        for picked in (2..=picks.len()).map(|count| &picks[..count]) {
            offer.options.push((picked.to_vec(), game.options(seat, offer.id, picked).ok()?));
        }
        Some(offer)
    }

    /// The options after these picks, if the room has sent them.
    pub fn after(&self, picked: &[G::Pick]) -> Option<&G::Options> {
        self.options.iter().find(|(each, _)| each == picked).map(|(_, options)| options)
    }
}
