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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub(super) fn tallies(&self) -> &[(Tally, u16)] {
        &self.tallies
    }

    pub(super) fn cut_short(&mut self) {
        self.cut_short = true;
    }

    /// A regular phase hands its frame on to the next, which saves going back to the turn for it.
    #[inline(always)]
    fn finish(&mut self, game: &mut Sanguosha) -> Next {
        if !self.inserted
            && !game.has_mods()
            && !game.is_stopped()
            && let Some(Frame::Turn(turn)) = game.stack.last_mut()
            && let Some(phase) = turn.next_phase(game.living)
        {
            self.pending.clear();
            self.tallies.clear();
            (self.phase, self.step, self.outer) = (phase, Step::Before, None);
            (self.cut_short, self.draw_count) = (false, CARDS_DRAWN);
            return Next::Continue;
        }
        Next::Done
    }

    #[inline(always)]
    fn start(&mut self, game: &mut Sanguosha) -> Next {
        self.outer = game.phase.replace(self.phase);
        game.note(Deed::PhaseBegan);
        game.emit(Event::PhaseChanged { phase: Some(self.phase) });
        self.step = Step::Body;
        game.fire(OnPhase::Start(self.phase), self.seat).or_on_to(|| self.body(game))
    }

    fn body(&mut self, game: &mut Sanguosha) -> Next {
        let seat = self.seat;
        match self.phase {
            Phase::Preparation | Phase::Finish => {}
            Phase::Judgement if game.player(seat).judgement.is_empty() => {}
            Phase::Judgement => {
                self.pending = game.cards_in(seat, Zones::JUDGEMENT).collect();
                self.step = Step::NextTrick;
                return Next::Continue;
            }
            Phase::Draw => {
                self.step = Step::Draw;
                return game.fire(OnPhase::DrawCount, seat);
            }
            Phase::Play => {
                self.step = Step::End;
                return Demand::play_phase(seat).into();
            }
            Phase::Discard => {
                if game.player(seat).skills.index.modifies.includes(Sorts::LIMITS.union(Sorts::UNCOUNTED)) {
                    game.note_effect(seat, |q| q.excess(seat));
                }
                if let excess @ 1.. = game.query(seat).excess(seat) {
                    self.step = Step::Discard;
                    return Next::ask(SeatSet::only(seat), discarding(game, seat, excess));
                }
            }
        }
        self.end(game)
    }

    #[inline(always)]
    fn end(&mut self, game: &mut Sanguosha) -> Next {
        (self.step, self.cut_short) = (Step::Close, false);
        game.fire(OnPhase::End(self.phase), self.seat).or_on_to(|| self.close(game))
    }

    #[inline(always)]
    fn close(&mut self, game: &mut Sanguosha) -> Next {
        game.expire(Until::PhaseEnd);
        game.phase = self.outer;
        game.emit(Event::PhaseChanged { phase: self.outer });
        self.finish(game)
    }
}

#[inline(never)]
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
        if !self.inserted
            && let Some(entrance) = game.next_entrance(Some(seat))
        {
            return entrance;
        }
        match self.step {
            Step::Before | Step::Start if !game.lives(seat) => Next::Done,
            Step::Before | Step::Start if self.cut_short || !self.inserted && game.is_skipped(phase) => {
                game.note(Deed::Skipped(phase));
                game.emit(Event::PhaseSkipped { seat, phase });
                self.finish(game)
            }
            Step::Before => {
                self.step = Step::Start;
                game.fire(OnPhase::Before(phase), seat).or_on_to(|| self.start(game))
            }
            Step::Start => self.start(game),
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
                game.draw(seat, self.draw_count.try_into().unwrap_or(0), MoveReason::Draw, None)
            }
            Step::Discard => {
                self.step = Step::End;
                let picked = game.take_reply(seat).unwrap_or_default();
                game.carry(game.moves(&picked.cards, Zone::Discard, MoveReason::Discard, Some(seat)))
            }
            Step::End => self.end(game),
            Step::Close => self.close(game),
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
