//! The six phases.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule, Selection};
use super::game::Sanguosha;
use super::{Demand, Frame, Next, Resolve, Returned, Using};
use crate::skill::{OnPhase, Value};
use crate::state::{Cards, Deed, Sorts, Until, Zones};
use crate::terms::{Change, EffectId, Event, MoveReason, Phase, Purpose, SkillId, Zone};

const CARDS_DRAWN: i16 = 2;

/// Something that is counted for one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tally {
    /// Free uses of such cards.
    Card(EffectId),
    /// Uses of this skill.
    Skill(SkillId),
    /// Whatever this character's skill counts.
    Count(Seat, SkillId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PhaseFrame {
    seat: Seat,
    phase: Phase,
    step: Step,
    /// An extra phase is not affected by the skipping of the regular one.
    inserted: bool,
    /// The phase that this one interrupts.
    outer: Option<Phase>,
    cut_short: bool,
    pub(crate) draw_count: i16,
    /// Delayed tricks still to be resolved; the last goes first.
    pending: Cards,
    tallies: SmallVec<[(Tally, u16); 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Before,
    Start,
    Body,
    NextTrick,
    Draw,
    Discard,
    End,
    Close,
}

impl PhaseFrame {
    #[inline(always)]
    pub(super) fn new(seat: Seat, phase: Phase) -> Self {
        let (pending, tallies) = Default::default();
        Self {
            seat,
            phase,
            step: Step::Before,
            inserted: false,
            outer: None,
            cut_short: false,
            draw_count: CARDS_DRAWN,
            pending,
            tallies,
        }
    }

    pub(crate) fn inserted(seat: Seat, phase: Phase) -> Self {
        Self { inserted: true, ..Self::new(seat, phase) }
    }

    pub(super) fn cut_short(&mut self) {
        self.cut_short = true;
    }

    #[inline(always)]
    fn body(&mut self, game: &mut Sanguosha) -> Next {
        let seat = self.seat;
        let (step, next) = match self.phase {
            Phase::Preparation | Phase::Finish => (Step::End, Next::Continue),
            Phase::Judgement => {
                game.player(seat).judgement.iter().for_each(|&(card, _)| self.pending.push(card));
                (Step::NextTrick, Next::Continue)
            }
            Phase::Draw => (Step::Draw, Next::fire(OnPhase::DrawCount, seat)),
            Phase::Play => (Step::End, Demand::play_phase(seat).into()),
            Phase::Discard => {
                game.note_effect(seat, |q| q.excess(seat));
                match game.query(seat).excess(seat) {
                    0 => (Step::End, Next::Continue),
                    excess => (Step::Discard, Next::ask(SeatSet::only(seat), discarding(game, seat, excess))),
                }
            }
        };
        self.step = step;
        next
    }
}

fn discarding(game: &Sanguosha, seat: Seat, excess: usize) -> Ask {
    let mut selection = Selection::discarding(excess..=excess, Zones::HAND).or_as_many_as_can_be();
    if game.player(seat).skills.index.modifies.includes(Sorts::UNCOUNTED) {
        selection = selection.which(|q, _, card| q.counts_for_limit(q.owner, card));
    }
    let purpose = Purpose::user(Change::LosesCards).costing_cards();
    Ask { purpose, ..Ask::new(selection.question(), Rule::Select(selection.into())) }
}

impl Resolve for PhaseFrame {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let (seat, phase) = (self.seat, self.phase);
        if let Some(entrance) = game.next_entrance(Some(seat)).filter(|_| !self.inserted) {
            return entrance;
        }
        match self.step {
            Step::Before | Step::Start if !game.lives(seat) => Next::Done,
            Step::Before | Step::Start if self.cut_short || !self.inserted && game.is_skipped(phase) => {
                game.note(Deed::Skipped(phase));
                game.emit(Event::PhaseSkipped { seat, phase });
                Next::Done
            }
            Step::Before => {
                self.step = Step::Start;
                Next::fire(OnPhase::Before(phase), seat)
            }
            Step::Start => {
                self.outer = game.phase.replace(phase);
                game.note(Deed::PhaseBegan);
                game.emit(Event::PhaseChanged { phase: Some(phase) });
                self.step = Step::Body;
                Next::fire(OnPhase::Start(phase), seat)
            }
            Step::Body | Step::NextTrick | Step::Draw if self.cut_short || !game.lives(seat) => {
                self.step = Step::End;
                Next::Continue
            }
            Step::Body => self.body(game),
            Step::NextTrick => {
                let Some(card) = self.pending.pop() else {
                    self.step = Step::End;
                    return Next::Continue;
                };
                let held = game.player(seat).judgement.iter().find(|&&(each, _)| each == card).copied();
                held.map_or(Next::Continue, |(card, kind)| Using::delayed(game, seat, card, kind).into())
            }
            Step::Draw => {
                self.step = Step::End;
                game.draw(seat, self.draw_count.try_into().unwrap_or(0), MoveReason::Draw)
            }
            Step::Discard => {
                self.step = Step::End;
                let picked = game.take_reply(seat).unwrap_or_default();
                game.carry(game.moves(&picked.cards, Zone::Discard, MoveReason::Discard, Some(seat)))
            }
            Step::End => {
                (self.step, self.cut_short) = (Step::Close, false);
                Next::fire(OnPhase::End(phase), seat)
            }
            Step::Close => {
                game.expire(Until::PhaseEnd);
                game.phase = self.outer;
                game.emit(Event::PhaseChanged { phase: self.outer });
                Next::Done
            }
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }

    fn is_stopped(&self) -> bool {
        self.cut_short
    }
}

impl Sanguosha {
    /// The present phase's frame, with its place in the stack.
    pub(crate) fn phase_frame(&self) -> Option<(usize, &PhaseFrame)> {
        self.stack.iter().enumerate().rev().find_map(|(at, frame)| {
            if let Frame::PhaseFrame(phase) = frame { Some((at, phase)) } else { None }
        })
    }

    pub(crate) fn tally(&self, tally: Tally) -> u16 {
        let counted =
            self.phase_frame().and_then(|(_, phase)| phase.tallies.iter().find(|&&(each, _)| each == tally));
        counted.map_or(0, |&(_, count)| count)
    }

    /// Counts a use against the card's limits for the phase and for the turn.
    pub(crate) fn count_use(&mut self, effect: EffectId) {
        self.add_to_tally(Tally::Card(effect), 1);
        self.note(Deed::Counted(effect));
    }

    /// Gives the count before.
    pub(crate) fn add_to_tally(&mut self, tally: Tally, amount: i16) -> u16 {
        let innermost = self.stack.iter_mut().rev().find_map(|frame| match frame {
            Frame::PhaseFrame(phase) => Some(&mut phase.tallies),
            _ => None,
        });
        let Some(tallies) = innermost else { return 0 };
        match tallies.iter_mut().find(|(each, _)| *each == tally) {
            Some((_, count)) => std::mem::replace(count, count.saturating_add_signed(amount)),
            None => {
                tallies.push((tally, 0_u16.saturating_add_signed(amount)));
                0
            }
        }
    }
}
