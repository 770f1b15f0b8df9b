//! What a skill can read of the events under way. Of several of a kind, it reads the innermost.

use taoyuan_game::{Seat, SeatSet};

use super::Query;
use crate::flow::{Frame, Pindian};
use crate::state::Card;
use crate::terms::{Clause, Purpose, Whom};

impl<'a> Query<'a> {
    fn frames(&self) -> impl Iterator<Item = &'a Frame> + use<'a> {
        self.game.stack.iter().rev()
    }

    /// The living targets of the card in use.
    pub(crate) fn targets(&self) -> SeatSet {
        self.game.using().iter().flat_map(|using| using.seats()).filter(|&seat| self.lives(seat)).collect()
    }

    /// What the card in use does to a target.
    pub(crate) fn purpose_in_use(&self) -> Purpose {
        let chief = self.game.using().map(|using| self.game.content.kind(using.card.kind).purpose.chief());
        Purpose::of_clauses(chief.map(|clause| Clause { whom: Whom::Target, ..clause }))
    }

    /// The physical cards with which its target in question has answered the card in use.
    pub(crate) fn answers(&self) -> &'a [Card] {
        self.game.using().map_or(&[], |using| &using.answers)
    }

    /// How much HP is being lost.
    pub(crate) fn hp_being_lost(&self) -> usize {
        let amount = self
            .frames()
            .find_map(|frame| if let Frame::HpChange(it) = frame { Some(it.amount) } else { None });
        amount.and_then(|amount| amount.try_into().ok()).unwrap_or(0)
    }

    /// How many cards the draw phase is to give.
    pub(crate) fn draw_count(&self) -> usize {
        self.game.phase_frame().and_then(|(_, phase)| phase.draw_count.try_into().ok()).unwrap_or(0)
    }

    pub(crate) fn pindian(&self) -> Option<&'a Pindian> {
        self.frames().find_map(|frame| if let Frame::Pindian(it) = frame { Some(it) } else { None })
    }

    /// Who dealt the damage of which `seat` is dying.
    pub(crate) fn endangerer_of(&self, seat: Seat) -> Option<Seat> {
        self.frames()
            .find_map(|frame| if let Frame::Dying(it) = frame { it.killer_of(seat) } else { None })?
    }

    /// For the card in use, if it is used directly against an instant trick: the allies of that trick's target whose go is yet to come.
    pub(crate) fn allies_to_come(&self) -> SeatSet {
        let mut uses =
            self.frames().filter_map(|frame| if let Frame::Using(it) = frame { Some(it) } else { None });
        uses.nth(1).map_or(SeatSet::EMPTY, |trick| trick.allies_to_come(self.game))
    }

    /// Whether the reveal under way leaves both of a pair revealed for the first time.
    pub(crate) fn completes_pair(&self) -> bool {
        let reveal =
            self.frames().find_map(|frame| if let Frame::Revealing(it) = frame { Some(it) } else { None });
        reveal.is_some_and(|it| it.completes)
    }

    /// Of a death that is being resolved.
    pub(crate) fn killer_of(&self, dead: Seat) -> Option<Seat> {
        self.game.if_living(self.game.killer_of(dead))
    }
}
