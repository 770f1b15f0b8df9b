//! A player's signals, as sentences.

use taoyuan_game::{Seat, Signal};
use taoyuan_sanguosha::View;
use taoyuan_words::tr;

use crate::phrase::{Phrase, phrase};
use crate::{Line, Narrator, Tone};

impl Narrator<'_> {
    /// What is called out.
    pub fn signal(&self, view: &View, signal: Signal) -> String {
        match signal {
            Signal::Attack(seat) => tr!(self.text, "signal-attack", whom = self.seat(view, seat)),
            Signal::SaveMe => tr!(self.text, "signal-save-me"),
            Signal::CanHeal => tr!(self.text, "signal-can-heal"),
        }
    }

    /// Its line in the log.
    pub fn signalled(&self, view: &View, from: Seat, signal: Signal) -> Line {
        let call = match signal {
            Signal::Attack(seat) => phrase!(self.text, "signal-attack", whom = self.player(view, seat)),
            Signal::SaveMe | Signal::CanHeal => self.signal(view, signal).into(),
        };
        let Phrase { text, spans } =
            phrase!(self.text, "log-signal", who = self.player(view, from), call = call);
        Line { text, tone: Tone::Skill, spans }
    }
}
