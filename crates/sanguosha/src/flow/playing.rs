//! Playing (打出) a card, which only presents it.

use taoyuan_game::Seat;
use taoyuan_game::SeatSet;

use super::game::Sanguosha;
use super::{Next, Played, Resolve, Response, Returned};
use crate::skill::{OnUse, Value};
use crate::terms::{Event, Manner};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playing {
    seat: Seat,
    card: Played,
    step: Step,
    cleared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Present,
    Played,
    Clear,
    Done,
}

impl Playing {
    pub(crate) fn new(seat: Seat, card: Played) -> Self {
        Self { seat, card: Played { by: Some(seat), ..card }, step: Step::Present, cleared: true }
    }

    /// The card stays in the processing zone for the event that asked for it, which must clear it.
    pub(crate) fn leaving_it_out(self) -> Self {
        Self { cleared: false, ..self }
    }
}

impl Resolve for Playing {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        let seat = self.seat;
        match self.step {
            Step::Present => {
                self.step = Step::Played;
                game.emit(Event::Played { seat, kind: self.card.kind, cards: game.faces(&self.card) });
                game.present(seat, &mut self.card, Manner::Play, SeatSet::EMPTY)
            }
            Step::Played => {
                self.step = if self.cleared { Step::Clear } else { Step::Done };
                game.fire(OnUse::Played, seat)
            }
            Step::Clear => {
                self.step = Step::Done;
                game.clear(&self.card.cards)
            }
            Step::Done => {
                returned.give(Value::Response(Response { seat, card: self.card.clone(), offset: false }))
            }
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Played(self.card.clone())
    }
}
