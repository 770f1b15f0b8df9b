//! Turns, and the order in which they come.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::mode::Due;
use super::{Flag, Flipping, Frame, Next, PhaseFrame, Resolve, Returned, Shortfall};
use crate::skill::{OnTurn, Value};
use crate::state::Until;
use crate::terms::{Event, Phase};

/// The frame at the bottom of the stack.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rounds {
    /// Who had the last regular turn.
    last: Option<Seat>,
    /// The mode has been told that it is over.
    is_noted: bool,
}

impl Resolve for Rounds {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        if let Some(last) = self.last.filter(|_| !std::mem::replace(&mut self.is_noted, true)) {
            game.rules.after_turn(game, last);
        }
        // An answer about whose turn it is must not be lost to a death's own prompts.
        if let Some(change) =
            game.next_entrance(None).or_else(|| game.next_concession()).filter(|_| game.replies.is_empty())
        {
            return change;
        }
        if let Some(interlude) = game.rules.between_turns(game) {
            return interlude;
        }
        if let Some(seat) = game.extra_turns.pop() {
            return if game.lives(seat) { self.begin(game, seat) } else { Next::Continue };
        }
        match game.rules.next_turn(game, self.last) {
            Due::Turn(seat) => {
                *self = Self { last: Some(seat), is_noted: false };
                self.begin(game, seat)
            }
            Due::Question(question) => question,
            Due::Nothing => Next::Done,
        }
    }
}

impl Rounds {
    fn begin(&self, game: &mut Sanguosha, seat: Seat) -> Next {
        game.move_bookmark(seat, self.last);
        Turn::new(seat).into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    seat: Seat,
    step: Step,
    skipped: [bool; 6],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Begin,
    Reveal,
    Start,
    /// The index of the next phase.
    Phases(usize),
    After,
    Expire,
}

impl Turn {
    fn new(seat: Seat) -> Self {
        Self { seat, step: Step::Begin, skipped: [false; 6] }
    }

    /// Moves on to the next regular phase, if the turn has come as far as its phases and has one left.
    #[inline]
    pub(super) fn next_phase(&mut self, living: SeatSet) -> Option<Phase> {
        let Step::Phases(index) = &mut self.step else { return None };
        let &phase = Phase::ALL.get(*index).filter(|_| living.contains(self.seat))?;
        *index += 1;
        Some(phase)
    }
}

impl Resolve for Turn {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let seat = self.seat;
        match self.step {
            Step::Begin => {
                game.turn = Some(seat);
                game.emit(Event::TurnBegan { seat });
                if game.player(seat).face_down {
                    self.step = Step::Expire;
                    return Flipping::new(seat, Flag::FaceDown).into();
                }
                game.expire(Until::TurnOf(seat));
                self.step = Step::Reveal;
                game.offer_to_reveal(seat)
            }
            Step::Reveal => {
                self.step = Step::Start;
                game.take_reply(seat).map_or(Next::Continue, |picked| game.reveal_picked(seat, &picked))
            }
            Step::Start => {
                game.note_veil(seat);
                self.step = Step::Phases(0);
                game.fire(OnTurn::Start, seat)
            }
            Step::Phases(_) => match self.next_phase(game.living) {
                Some(phase) => PhaseFrame::new(seat, phase).into(),
                None => {
                    self.step = Step::After;
                    game.fire(OnTurn::End, seat)
                }
            },
            Step::After => {
                self.step = Step::Expire;
                game.fire(OnTurn::After, seat)
            }
            Step::Expire => {
                game.expire(Until::TurnEnd);
                game.log.clear();
                game.emit(Event::TurnEnded { seat });
                game.fall_short(Shortfall::TurnOver);
                Next::Done
            }
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }
}

impl Sanguosha {
    /// Starts play at `seat`'s turn: at the start of `phase`, or else of the turn itself.
    /// `last` had the last regular turn.
    pub(crate) fn resume_at(&mut self, seat: Seat, last: Seat, phase: Option<Phase>) {
        self.turn = Some(seat);
        let step = phase.map_or(Step::Begin, |phase| Step::Phases(phase as usize));
        self.stack.push(Frame::Rounds(Rounds { last: Some(last), is_noted: false }));
        self.stack.push(Frame::Turn(Turn { step, ..Turn::new(seat) }));
    }

    pub(crate) fn begin_round(&mut self) {
        self.round = self.round.saturating_add(1);
        self.emit(Event::RoundBegan { round: self.round });
    }

    pub(crate) fn skip_phase(&mut self, phase: Phase) {
        for frame in self.stack.iter_mut() {
            if let Frame::Turn(turn) = frame {
                turn.skipped[phase as usize] = true;
            }
        }
    }

    #[inline]
    pub(crate) fn is_skipped(&self, phase: Phase) -> bool {
        // A turn is never within another, so it lies right on the rounds.
        matches!(self.stack.get(1), Some(Frame::Turn(turn)) if turn.skipped[phase as usize])
    }
}
