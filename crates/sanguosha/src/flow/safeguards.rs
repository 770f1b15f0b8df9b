//! Keeps a game going when a script fails, or never stops firing.

use std::cell::Cell;

use taoyuan_game::{PromptId, Seat};

use super::asking::{Effort, Rule};
use super::game::Sanguosha;
use crate::flow::Frame;
use crate::state::{Card, Cards};
use crate::terms::{Cause, Event, ModFault, Pick, Picks, Question, Why};

/// How often one skill's functions may be started or resumed in a round.
const MAX_PASSES: u16 = 3_000;
/// Of events within events. Two skills that answer each other's damage take three frames a blow.
const MAX_DEPTH: usize = 600;

thread_local! {
    /// A query cannot change the game, so its failure waits here. Only one that is met while the game
    /// runs is acted on: what a client or a bot happens to ask must make no difference.
    static MISHAP: Cell<Option<Box<(Cause, ModFault)>>> = const { Cell::new(None) };
}

/// The innermost failure is the one that counts.
pub(crate) fn note_mishap(cause: Cause, fault: ModFault) {
    MISHAP.set(MISHAP.take().or_else(|| Some(Box::new((cause, fault)))));
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Safeguards {
    pub(crate) switched_off: Vec<Cause>,
    passes: Vec<(Cause, u16)>,
    /// The round and the prompt at which `passes` was last cleared.
    since: (u16, PromptId),
}

impl Safeguards {
    pub(crate) fn is_off(&self, cause: Cause) -> bool {
        self.switched_off.contains(&cause)
    }
}

impl Sanguosha {
    pub(crate) fn allow_pass(&mut self, cause: Cause) -> Result<(), Why> {
        let Safeguards { passes, since, .. } = &mut self.safeguards;
        // Rounds in which nobody is asked anything count as one.
        if since.0 != self.round && since.1 != self.prompt_id {
            (*passes, *since) = (Vec::new(), (self.round, self.prompt_id));
        }
        let count =
            1 + passes.extract_if(.., |(each, _)| *each == cause).map(|(_, count)| count).sum::<u16>();
        passes.push((cause, count));
        if count > MAX_PASSES || self.stack.len() > MAX_DEPTH { Err(Why::Endless) } else { Ok(()) }
    }

    pub(crate) fn switch_off(&mut self, cause: Cause, fault: ModFault) {
        if !self.safeguards.is_off(cause) {
            self.safeguards.switched_off.push(cause);
            self.emit(Event::SwitchedOff { cause, fault: Box::new(fault) });
            self.everyone().iter().for_each(|seat| self.refresh_skills(seat));
        }
    }

    /// Puts away whatever a script has left on the table, but for these cards and a judgement's.
    pub(crate) fn clear_leftovers(&mut self, kept: &[Card]) {
        let judged =
            |card| self.stack.iter().any(|it| matches!(it, Frame::Judging(it) if it.card == Some(card)));
        let laid_out =
            |card| self.stack.iter().any(|it| matches!(it, Frame::Using(it) if it.laid_out.contains(&card)));
        let left =
            self.processing.iter().copied().filter(|&it| !kept.contains(&it) && !judged(it) && !laid_out(it));
        self.shift(&mut self.clearing(&left.collect::<Cards>()));
    }

    pub(crate) fn forget_mishaps() {
        MISHAP.take();
    }

    /// Between two steps: switches off what has failed, and takes up a reload if it can be.
    pub(crate) fn mind_mods(&mut self) {
        self.settle_all_grants();
        while !self.is_stopped() {
            self.try_prompt();
            let Some((cause, fault)) = MISHAP.take().map(|mishap| *mishap) else { break };
            self.switch_off(cause, fault);
            // The only answer may have hung on a modifier that is now off.
            let is_stuck = self.open.as_ref().is_some_and(|open| {
                !open.ask.may_pass && open.unanswered.iter().any(|seat| !self.is_answerable(seat, &open.ask))
            });
            self.open.take_if(|open| {
                (is_stuck || open.ask.cause == Some(cause))
                    && matches!(open.ask.rule, Rule::Select(_) | Rule::Among(_))
            });
        }
        // Scripts that are nested can pass a card between them so that each takes it for the other's.
        if self.is_at_rest() {
            self.clear_leftovers(&[]);
        }
        self.take_up_revision();
    }

    /// Looks through a new prompt as its players will, so that the scripts behind its options fail here if anywhere.
    fn try_prompt(&self) {
        let Some(open) = &self.open else { return };
        let scripted =
            |seat: Seat| self.player(seat).skills.active().any(|it| self.content.rules(it.skill).scripted);
        let for_all = open.ask.question == Question::Play
            || open.ask.cause.is_some_and(|it| self.content.is_scripted(it));
        for asker in
            open.asked.iter().filter(|&seat| for_all || scripted(seat)).filter_map(|seat| self.asker(seat))
        {
            let asker = asker.with_effort(Effort::Token);
            let Ok(options) = asker.options(&[]) else { continue };
            let skills = options.open().filter(|&pick| match pick {
                Pick::Skill(it) => self.content.rules(it).scripted,
                _ => matches!(pick, Pick::Option(_)),
            });
            _ = options.unfinished.is_none().then(|| asker.forecast(&[]));
            for first in skills.chain(options.open().next()) {
                let mut picks = Picks::from_slice(&[first]);
                // The last choice is a target, where there is one.
                while let Some(next) = asker.options(&picks).ok().and_then(|options| options.open().last()) {
                    picks.push(next);
                }
                _ = asker.forecast(&picks);
                if let [earlier @ .., Pick::Target(seat)] = &picks[..] {
                    _ = asker.bearing(earlier, *seat);
                }
            }
        }
        if open.ask.question == Question::Play {
            for seat in self.living.iter().filter(|&seat| scripted(seat)) {
                let q = self.query(seat);
                (_, _) = (q.excess(seat), q.range(seat));
                q.others().iter().for_each(|other| _ = (q.distance(seat, other), q.distance(other, seat)));
            }
        }
    }
}
