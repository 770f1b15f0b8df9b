//! Who plays a seat, and when the room answers for them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Bot, Hosted, Seat, Switch, WaitKind};

use super::{Habit, Message};
use crate::Timers;
use crate::rate::Bucket;

/// For this long after a person's connection drops, nothing is played for them.
pub const GRACE: Duration = Duration::from_secs(15);
/// Whoever comes back to an open prompt has at least this long for it.
const AFTER_RETURN: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// How long a bot seems to think before it moves. Its replies are instant, or for a slow bot
    /// take a quarter as long, whether or not there was a choice, so that the wait tells nothing about its hand.
    pub think: Duration,
    /// With none, people have as long as they like.
    pub timers: Option<Timers>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// Their connection has dropped.
    Away,
    /// They have left, and a bot plays on in their seat.
    Gone,
}

/// One seat's players. Even a person has a bot beside them, which follows the game and can take over.
pub struct Chair<G: Hosted> {
    pub(super) bot: Box<dyn Bot<G>>,
    pub(super) person: Option<Person<G>>,
}

pub(super) struct Person<G: Hosted> {
    pub(super) outbox: Vec<Message<G>>,
    pub(super) presence: Presence,
    /// When their presence last changed.
    pub(super) since: Duration,
    pub(super) delegated: bool,
    /// Timeouts in a row.
    pub(super) timeouts: u8,
    /// The seat whose open prompt they have been sent: their own, or one that they command.
    pub(super) prompted: Option<Seat>,
    /// The switches that they have set.
    pub(super) armed: BTreeMap<Switch, bool>,
    /// What they were last told of their switches.
    pub(super) switches: Vec<(Switch, bool)>,
    /// How many of the events that are being held back they have been sent.
    pub(super) ahead: usize,
    pub(super) habit: Habit,
    pub(super) signals: Bucket,
    /// How long they are given at the open prompt if they can only pass. With none, no other person is playing.
    pub(super) veil: Option<Duration>,
}

/// The open prompts' clock.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub(super) kind: WaitKind,
    pub(super) opened: Duration,
    /// Nobody is left to see the game, so bots take no time.
    pub(super) hurried: bool,
}

/// What the room will do about a seat that has yet to answer.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// When it answers for the seat, if ever.
    pub(super) due: Option<Duration>,
    /// Whether the person is asked meanwhile.
    pub(super) asks: bool,
    /// Whether answering for them would be a timeout.
    pub(super) times_out: bool,
}

impl Plan {
    pub(super) fn unasked(due: Duration) -> Self {
        Self { due: Some(due), asks: false, times_out: false }
    }
}

impl<G: Hosted> Person<G> {
    /// Whether they make their own decisions, or will once they are back.
    pub(super) fn plays(&self) -> bool {
        self.presence != Presence::Gone && !self.delegated
    }
}

impl<G: Hosted> Chair<G> {
    pub fn bot(bot: Box<dyn Bot<G>>) -> Self {
        Self { bot, person: None }
    }

    pub fn person(stand_in: Box<dyn Bot<G>>) -> Self {
        let person = Person {
            outbox: Vec::new(),
            presence: Presence::Here,
            since: Duration::ZERO,
            delegated: false,
            timeouts: 0,
            prompted: None,
            armed: BTreeMap::new(),
            switches: Vec::new(),
            ahead: 0,
            habit: Habit::default(),
            signals: Bucket::default(),
            veil: None,
        };
        Self { bot: stand_in, person: Some(person) }
    }

    pub(super) fn plan(&self, clock: Clock, pace: Pace, can_only_pass: impl FnOnce() -> bool) -> Plan {
        let reply = if self.bot.is_slow() { pace.think / 4 } else { Duration::ZERO };
        let thought = if clock.kind == WaitKind::Move { pace.think } else { reply };
        let by_bot = clock.opened + if clock.hurried { Duration::ZERO } else { thought };
        let unasked = Plan::unasked;
        let Some(person) = self.person.as_ref().filter(|person| person.plays()) else {
            return unasked(by_bot);
        };
        // Dropping and returning again and again cannot hold the table up for ever.
        let limit = pace.timers.map(|timers| clock.opened + timers.limit(clock.kind));
        let bounded = |due: Duration| limit.map_or(due, |limit| due.min(limit + GRACE));
        if person.presence == Presence::Away {
            return unasked(bounded(by_bot.max(person.since + GRACE)));
        }
        // A move is always theirs to make, even with nothing to play, so that their turn does not flash by.
        match (clock.kind != WaitKind::Move && can_only_pass(), person.veil) {
            (true, None) => unasked(clock.opened),
            // People with no timers share a screen, and would see whom it was not handed to.
            (true, Some(_)) if limit.is_none() => Plan { due: None, asks: true, times_out: false },
            (true, Some(veil)) => {
                Plan { due: limit.min(Some(clock.opened + veil)), asks: true, times_out: false }
            }
            (false, _) => {
                let returned =
                    if person.since > clock.opened { person.since + AFTER_RETURN } else { Duration::ZERO };
                Plan { due: limit.map(|limit| bounded(limit.max(returned))), asks: true, times_out: true }
            }
        }
    }
}
