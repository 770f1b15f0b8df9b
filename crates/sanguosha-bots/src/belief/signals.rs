//! What players have signalled. A signal stands until its sender's second turn from then, or their next of its kind.

use taoyuan_game::{Seat, Signal};

use super::Belief;
use super::roles::Deed;

const TURNS: u8 = 2;
/// Beside a real attack, how much calling for one says about the caller. Talk is cheap.
const TALK: f32 = 0.3;

/// With the sender's turns that each has left.
#[derive(Clone, Copy, Default)]
struct Said {
    attack: Option<(Seat, u8)>,
    save_me: u8,
    can_heal: u8,
    /// Only a seat's first call in a round is taken as evidence, or repeating it would prove anything.
    has_called: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Signals {
    said: [Said; Seat::LIMIT],
    any: bool,
}

impl Signals {
    pub(super) fn note_turn(&mut self, seat: Seat) {
        let Said { attack, save_me, can_heal, .. } = self.said[seat.index()];
        self.said[seat.index()] = Said {
            attack: attack.filter(|&(_, left)| left > 1).map(|(target, left)| (target, left - 1)),
            save_me: save_me.saturating_sub(1),
            can_heal: can_heal.saturating_sub(1),
            has_called: false,
        };
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.any
    }

    pub(crate) fn stands(&self, from: Seat, signal: Signal) -> bool {
        let said = self.said[from.index()];
        match signal {
            Signal::Attack(seat) => said.attack.is_some_and(|(target, _)| target == seat),
            Signal::SaveMe => said.save_me > 0,
            Signal::CanHeal => said.can_heal > 0,
        }
    }
}

impl Belief {
    pub(crate) fn hear(&mut self, from: Seat, signal: Signal) {
        self.signals.any = true;
        let said = &mut self.signals.said[from.index()];
        match signal {
            Signal::SaveMe => said.save_me = TURNS,
            Signal::CanHeal => said.can_heal = TURNS,
            Signal::Attack(target) => {
                said.attack = Some((target, TURNS));
                if !std::mem::replace(&mut said.has_called, true)
                    && let Some(act) = self.describe(from, target, Deed::Harms, None)
                {
                    self.suspect(act, TALK);
                }
            }
        }
    }
}
