//! What a person tells the whole table, bots included.

use std::time::Duration;

use taoyuan_game::{Game, Hosted, Seat, Signal, Viewer, WaitKind};

use super::Room;
use crate::Denial;
use crate::playing::Message;
use crate::rate::CHAT;

/// All the signals that a seat can give, at the table of this view.
pub type Signals<G> = fn(&<G as Game>::View, Seat) -> Vec<Signal>;

impl<G: Hosted> Room<G> {
    pub(super) fn signal(&mut self, from: Seat, signal: Signal, now: Duration) -> Result<(), Denial> {
        // By the game as the table knows it, or a refusal could tell of another's secret question.
        let known = self.withheld.as_ref().map_or(&self.game, |withheld| &withheld.before);
        if !(self.signals)(&known.view(Viewer::Spectator), from).contains(&signal) {
            return Err(Denial::NotNow);
        }
        // With no timers everybody is at one screen, where the room's clock may stand still.
        if self.pace.timers.is_some() && !self.person(from).is_some_and(|it| it.signals.spend(CHAT, 1, now)) {
            return Err(Denial::TooFast);
        }
        self.chairs.iter_mut().for_each(|chair| chair.bot.hear(from, signal));
        self.past.note(from, signal);
        self.tell_all(|_, _| Message::Signalled { from, signal });
        self.think_again(now);
        Ok(())
    }

    /// A move that was being thought about is thought about afresh. A reply is not, since the delay would show
    /// who had a choice: there the signal counts from the next prompt.
    fn think_again(&mut self, now: Duration) {
        if self.open.is_some_and(|(wait, _)| wait.kind == WaitKind::Move) {
            self.thinking.forget();
            let bots = self.slow_bots();
            self.pondering.retain(|&(seat, _)| !bots.contains(seat));
            self.pondering.extend(bots.iter().map(|seat| (seat, now)));
        }
    }
}
