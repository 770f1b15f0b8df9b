//! Judgement (判定), with its chances for a retrial.

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::{Next, Resolve, Returned};
use crate::skill::{Journalled, OnJudgement, Value};
use crate::state::{Card, Moves};
use crate::terms::{Cause, Event, Face, MoveReason, Test, Zone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) seat: Seat,
    pub(crate) cause: Cause,
    pub(crate) test: Test,
    pub(crate) card: Card,
    /// What the card counts as for the character being judged.
    pub(crate) face: Face,
    /// As things stand, it will go into their hand when the judgement ends.
    pub(crate) is_kept: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judging {
    seat: Seat,
    cause: Cause,
    test: Test,
    pub(crate) card: Option<Card>,
    /// The final card's face, which holds even if the card is then taken away.
    verdict: Option<Face>,
    /// Where the card goes if it passes.
    kept_in: Option<Zone>,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    TurnUp,
    Begins,
    Retrial,
    Result,
    PutAway,
    Done,
}

impl Judging {
    pub(crate) fn new(seat: Seat, cause: Cause, test: Test, kept_in: Option<Zone>) -> Self {
        Self { seat, cause, test, card: None, verdict: None, kept_in, step: Step::TurnUp }
    }

    pub(crate) fn judgement(&self, game: &Sanguosha) -> Option<Judgement> {
        let Self { seat, cause, test, .. } = *self;
        let card = self.card?;
        let face = self.verdict.unwrap_or_else(|| game.query(seat).face_for(seat, card));
        let is_kept = self.kept_in == Some(Zone::Hand(seat)) && test.passes(face);
        Some(Judgement { seat, cause, test, card, face, is_kept })
    }
}

impl Resolve for Judging {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        let Self { seat, cause, test, .. } = *self;
        let (step, next) = match (self.step, self.judgement(game)) {
            (Step::TurnUp, _) if game.lives(seat) => {
                let top = game.top_cards(1);
                self.card = top.first().copied();
                (Step::Begins, game.carry(game.moves(&top, Zone::Processing, MoveReason::Judge, Some(seat))))
            }
            (Step::Begins, Some(_)) => (Step::Retrial, game.fire(OnJudgement::Begins, seat)),
            (Step::Retrial, Some(_)) => (Step::Result, game.fire(OnJudgement::BeforeResult, seat)),
            (Step::Result, Some(Judgement { card, face, .. })) => {
                game.note_faces(seat, &[card]);
                self.verdict = Some(face);
                game.emit(Event::Judged { seat, cause, card: face, test });
                (Step::PutAway, game.fire(OnJudgement::AfterResult, seat))
            }
            (Step::PutAway, Some(Judgement { card, face, .. })) => {
                let mut moves = match self.kept_in.filter(|_| test.passes(face) && game.lives(seat)) {
                    Some(Zone::Processing) => Moves::new(),
                    Some(zone) => {
                        let reason =
                            if zone == Zone::Hand(seat) { MoveReason::Take } else { MoveReason::Place };
                        game.moves(&game.still_processing(&[card]), zone, reason, Some(seat))
                    }
                    None => game.clearing(&[card]),
                };
                moves.iter_mut().for_each(|each| (each.skill, each.judged) = (cause.skill(), Some(seat)));
                (Step::Done, game.carry(moves))
            }
            (_, judgement) => return returned.give(judgement.into_value()),
        };
        self.step = step;
        next
    }

    fn occasion(&self, game: &Sanguosha) -> Value {
        self.judgement(game).into_value()
    }
}
