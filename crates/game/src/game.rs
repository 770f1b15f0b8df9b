//! The contract between a game's rules and whatever drives them.

use std::borrow::Cow;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use crate::{Advice, Seat, SeatSet, Seed, Signal, Viewer};

/// Tells one prompt from the next, so that a late answer cannot land on the wrong one.
/// Prompts that are open together share an id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PromptId {
    /// It counts the prompts that all know of.
    number: u32,
    /// For a secret question: how many its seat has had. Secret questions thus leave no gap in anybody else's ids.
    aside: u16,
}

impl PromptId {
    pub fn next(self) -> Self {
        Self { number: self.number.wrapping_add(1), aside: 0 }
    }

    /// For a seat's secret question, of which it has now had this many.
    pub fn aside(self, count: u16) -> Self {
        Self { aside: count, ..self }
    }

    pub(crate) fn previous(self) -> Self {
        Self { number: self.number.wrapping_sub(1), ..self }
    }
}

/// Why an answer was not taken. A refused answer changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Refusal<Reason: Debug> {
    #[error("the game is over")]
    Over,
    #[error("nothing is being asked of this seat")]
    NotAsked,
    #[error("that prompt is no longer open")]
    Stale,
    #[error("the rules do not allow it: {0:?}")]
    Illegal(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Over,
    /// The rules met a state that they cannot go on from.
    Failed(&'static str),
}

/// What everyone may know about the open prompts, unless they are a [secret](WaitKind::Secret).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub prompt: PromptId,
    /// Everyone who was asked, whether or not they have answered.
    pub seats: SeatSet,
    pub kind: WaitKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitKind {
    /// The seat decides what happens next.
    Move,
    /// The seats react to something under way.
    Reply,
    /// The seats make their choices before play begins.
    Setup,
    /// The seat may save somebody.
    Rescue,
    /// Any of the seats may cut in.
    Interrupt,
    /// That the seat is asked at all is its secret. If it declines, others must not be able to tell that it was.
    Secret,
    /// A moment at which secret questions are likely. The seat can only pass, and a table of people pauses here.
    Lull,
}

/// Where a game puts the events that an answer causes.
#[derive(Clone, Debug, PartialEq)]
pub struct Events<E> {
    pub list: Vec<E>,
    feeds_views: bool,
    skips_forced: bool,
}

impl<E> Events<E> {
    /// Collects all that is needed to keep a view up to date.
    pub fn for_views() -> Self {
        Self { list: Vec::new(), feeds_views: true, skips_forced: false }
    }

    /// Lets the game leave out events that only restate what follows from its state.
    pub fn for_bots() -> Self {
        Self { list: Vec::new(), feeds_views: false, skips_forced: false }
    }

    /// The same, and lets the game give forced answers itself as it goes, as [`Game::skip_forced`] does.
    pub fn for_self_play() -> Self {
        Self { skips_forced: true, ..Self::for_bots() }
    }

    pub fn skips_forced(&self) -> bool {
        self.skips_forced
    }

    pub fn feeds_views(&self) -> bool {
        self.feeds_views
    }
}

/// A game as a value. Its set-up, seed and answers decide everything.
pub trait Game: Clone {
    /// Something that happened, along with who may know what about it.
    type Event: Clone + Debug + PartialEq;
    /// The table as one viewer knows it.
    type View: Clone + Debug + PartialEq;
    /// A borrowed window on the game that offers only what one seat may know.
    type Sight<'a>
    where
        Self: 'a;
    type Prompt: Clone + Debug + PartialEq;
    /// One step of an answer: a card, a target.
    type Pick: Clone + Debug + PartialEq;
    /// What can be picked next, and why the rest cannot.
    type Options: Clone + Debug + PartialEq;
    type Answer: Clone + Debug + PartialEq;
    /// The rule that an illegal answer breaks.
    type Reason: Clone + Debug + PartialEq;

    fn seats(&self) -> SeatSet;
    fn status(&self) -> Status;

    /// The public side of the open prompts. `None` once the game has stopped.
    fn wait(&self) -> Option<Wait>;
    /// The seats that have yet to answer. This is a secret of the driver's.
    fn unanswered(&self) -> SeatSet;
    fn prompt(&self, seat: Seat) -> Option<Self::Prompt>;

    /// What may follow `picked`. Pure.
    fn options(
        &self,
        seat: Seat,
        prompt: PromptId,
        picked: &[Self::Pick],
    ) -> Result<Self::Options, Refusal<Self::Reason>>;
    /// The picks that `options` leaves open.
    fn open_picks(options: &Self::Options) -> impl Iterator<Item = Self::Pick>;
    /// The answer to give for a seat that can do nothing but pass.
    fn forced_answer(&self, seat: Seat) -> Option<Self::Answer>;
    /// Gives forced answers to the open prompts, as many as it can without closing them, and says how many that was.
    /// It is a short cut for a driver that keeps no record and has no people waiting, so it may give none.
    fn skip_forced(&mut self) -> usize {
        0
    }
    /// The answer that declines the open question, if that is a [secret](WaitKind::Secret).
    fn declining(&self) -> Option<Self::Answer> {
        None
    }

    /// Takes an answer and runs on to the next open prompts.
    fn answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        answer: &Self::Answer,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Refusal<Self::Reason>>;

    /// As much of an event as `viewer` may know.
    fn share(event: &Self::Event, viewer: Viewer) -> Option<Cow<'_, Self::Event>>;
    fn view(&self, viewer: Viewer) -> Self::View;
    /// Brings a view up to date with its viewer's share of an event.
    fn apply(view: &mut Self::View, event: &Self::Event);
    fn sight(&self, seat: Seat) -> Self::Sight<'_>;

    /// A copy that keeps what `seat` knows and deals everything else afresh.
    fn redeal(&self, seat: Seat, seed: Seed) -> Self;
    /// The whole state, secrets included, for someone chasing a fault.
    fn dump(&self) -> String;
}

/// Thinking that takes a while. It has all that it needs, so any thread can do it.
pub type Thought<G> = Box<dyn FnOnce() -> Advice<<G as Game>::Answer> + Send>;

/// A computer player for one seat.
pub trait Bot<G: Game>: Send + Sync {
    /// Whether [`observe`](Self::observe) is worth calling.
    fn observes(&self) -> bool;
    /// Takes in the seat's share of an event.
    fn observe(&mut self, event: &G::Event);
    /// Answers the seat's open prompt.
    fn answer(&mut self, sight: G::Sight<'_>) -> G::Answer;

    /// Takes in a signal that a person has given to the whole table. `from` may be the bot's own seat.
    fn hear(&mut self, _from: Seat, _signal: Signal) {}

    /// Whether it answers by a [`Thought`], which a driver with other things to do should run elsewhere.
    fn is_slow(&self) -> bool {
        false
    }

    /// Answers with no [`Thought`], for when there is no time for one.
    fn answer_at_once(&mut self, sight: G::Sight<'_>) -> G::Answer {
        self.answer(sight)
    }

    /// The best that it can do for the seat's open prompt, given time.
    fn ponder(&mut self, _sight: G::Sight<'_>) -> Option<Thought<G>> {
        None
    }

    /// Hands over the share of `events` that `seat` may know.
    fn catch_up(&mut self, seat: Seat, events: &[G::Event]) {
        if self.observes() {
            for shared in events.iter().filter_map(|event| G::share(event, Viewer::Seat(seat))) {
                self.observe(&shared);
            }
        }
    }
}
