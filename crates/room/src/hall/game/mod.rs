//! A hall's hold on one game. Orders wait here while the game is away, so that a slow one holds up no other.

mod job;
mod resuming;

use std::sync::Arc;
use std::time::Duration;

use job::Seated;
pub(super) use job::{Ending, LONGEST_RECORD, Order, Outcome, Tempo, Ticket};
pub use job::{Finished, Job};

use super::limits::REQUESTS_WAITING;
use super::{Dealer, Line, StoredGame, Terms};
use crate::{Code, Progress};

/// After a job that took this long, the prompts that it opened get their whole time again.
const LONG_JOB: Duration = Duration::from_secs(1);

pub(super) struct Runner {
    ticket: Ticket,
    /// `None` while a job has it.
    seated: Option<Box<Seated>>,
    orders: Vec<Order>,
    /// The end of the game, which nobody hears of until its record is made.
    withheld: Option<Box<Outcome>>,
    /// That of the last job.
    tempo: Tempo,
}

impl Runner {
    /// `stored` is for a game that has come from the store. Either kind is dealt by its first job.
    pub(super) fn new(room: Code, terms: Terms, stored: Option<StoredGame>) -> Self {
        let (ticket, is_restored) = (Ticket { room, seed: terms.seed }, stored.is_some());
        let (stored, audience, clock) = (stored.unwrap_or_default(), Vec::new(), Default::default());
        let seated = Seated { terms, stored, is_restored, game: None, audience, clock };
        Self {
            ticket,
            seated: Some(Box::new(seated)),
            orders: Vec::new(),
            withheld: None,
            tempo: Tempo::Asleep,
        }
    }

    /// An order takes the place of those that it makes needless, so that few ever wait.
    pub(super) fn order(&mut self, order: Order) {
        let welcomed = self.orders.iter().position(|waiting| {
            matches!((waiting, &order), (Order::Welcome(one, _), Order::Welcome(other, _)) if one == other)
        });
        welcomed.into_iter().for_each(|at| _ = self.orders.remove(at));
        self.orders.retain(|waiting| match (waiting, &order) {
            (Order::Welcome(one, _), Order::Forget(other)) => one != other,
            (Order::RestartClocks, Order::RestartClocks) => false,
            _ => true,
        });
        self.orders.push(order);
    }

    /// Whether so many of a line's requests are waiting that it may add no more.
    pub(super) fn is_swamped_by(&self, line: Line) -> bool {
        let is_theirs = |order: &&Order| matches!(order, Order::Request { line: from, .. } if *from == line);
        self.orders.iter().filter(is_theirs).count() >= REQUESTS_WAITING
    }

    /// When a job is next due at this tempo. With a job under way, none is.
    pub(super) fn deadline(&self, tempo: Tempo) -> Option<Duration> {
        let seated = self.seated.as_ref()?;
        let is_awaited = |order: &Order| matches!(order, Order::Welcome(..));
        match &seated.game {
            // A stored game is left as it is until somebody comes for it.
            None if tempo == Tempo::Asleep => self.orders.iter().any(is_awaited).then_some(Duration::ZERO),
            Some(game) if self.orders.is_empty() && tempo == self.tempo => {
                game.deadline().filter(|_| tempo != Tempo::Asleep)
            }
            _ => Some(Duration::ZERO),
        }
    }

    /// The job that is due, and whether it is sure to be quick.
    pub(super) fn job(
        &mut self,
        dealer: &Arc<dyn Dealer>,
        tempo: Tempo,
        now: Duration,
    ) -> Option<(Job, bool)> {
        self.deadline(tempo).filter(|&due| due <= now)?;
        let (seated, orders) = (self.seated.take()?, std::mem::take(&mut self.orders));
        let is_quick = seated.terms.pinned.is_none()
            && (seated.game.is_some() || !seated.is_restored)
            && tempo != Tempo::Hurried
            && self.withheld.is_none();
        let (ticket, dealer, outcome) =
            (self.ticket, dealer.clone(), self.withheld.take().unwrap_or_default());
        self.tempo = tempo;
        Some((Job { ticket, dealer, seated, orders, tempo, now, outcome }, is_quick))
    }

    pub(super) fn awaits(&self, finished: &Finished) -> bool {
        self.ticket == finished.ticket && self.seated.is_none()
    }

    /// Takes the game back, and gives what has come of the job.
    pub(super) fn take_back(
        &mut self,
        finished: Finished,
        now: Duration,
    ) -> Result<(Box<Outcome>, Progress), String> {
        let (seated, outcome, progress) = finished.result?;
        self.seated = Some(seated);
        if now >= finished.began + LONG_JOB && (!outcome.answers.is_empty() || outcome.bookmark.is_some()) {
            self.order(Order::RestartClocks);
        }
        Ok((outcome, progress))
    }

    /// Has the next job add to this outcome.
    pub(super) fn withhold(&mut self, outcome: Box<Outcome>, order: Order) {
        self.withheld = Some(outcome);
        self.orders.insert(0, order);
    }
}
