//! A dead seat's next general entering (登场) as a new character.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::opening::STARTING_HAND;
use super::{Next, Resolve, Returned};
use crate::skill::{OnTurn, Value};
use crate::state::Player;
use crate::terms::{Event, GeneralId, MoveReason};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entering {
    seat: Seat,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Show,
    Deal,
    Begin,
    Done,
}

impl Resolve for Entering {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let seat = self.seat;
        let (step, next) = match self.step {
            Step::Show => {
                game.enter(seat);
                (Step::Deal, game.fire(OnTurn::BeforeDeal, seat))
            }
            Step::Deal => (Step::Begin, game.draw(seat, STARTING_HAND, MoveReason::Deal, None)),
            Step::Begin => (Step::Done, game.fire(OnTurn::GameStart, seat)),
            Step::Done => return Next::Done,
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }
}

impl Sanguosha {
    /// Seats the first of these generals. The rest wait their turn in secret.
    pub(crate) fn line_up(&mut self, seat: Seat, mut generals: Vec<GeneralId>) {
        if generals.is_empty() {
            return;
        }
        let first = generals.remove(0);
        self.player_mut(seat).line_up = generals;
        self.tell_line_up(seat, SeatSet::only(seat));
        self.draft.iter_mut().filter(|it| it.general == first).for_each(|it| it.entered = true);
        self.seat_general(seat, first, 0);
    }

    pub(super) fn tell_line_up(&mut self, seat: Seat, seen_by: SeatSet) {
        let generals = self.player(seat).line_up.clone();
        self.emit(Event::LinedUp { seat, count: generals.len() as u8, generals, seen_by });
    }

    /// Nothing of the last character is left but the side.
    fn enter(&mut self, seat: Seat) {
        let Player { role, allegiance, asides, .. } = *self.player(seat);
        let last = std::mem::replace(
            self.player_mut(seat),
            Player { asides, ..Player::new(role, allegiance, true) },
        );
        self.spare_generals.extend(last.avatars.held);
        self.extra_turns.retain(|&each| each != seat);
        (self.living, self.awaited) = (self.living.with(seat), self.awaited.without(seat));
        self.emit(Event::Entered { seat });
        self.refresh_skills(seat);
        self.line_up(seat, last.line_up);
    }

    /// For moments at which nothing is resolving. Whoever died in their own turn waits until that is over.
    #[inline(always)]
    pub(super) fn next_entrance(&self, turn: Option<Seat>) -> Option<Next> {
        if self.awaited.is_empty() { None } else { self.entrance(turn) }
    }

    fn entrance(&self, turn: Option<Seat>) -> Option<Next> {
        let seat = self.awaited.iter().find(|&seat| Some(seat) != turn)?;
        Some(Entering { seat, step: Step::Show }.into())
    }
}
