//! The verbs that skills and card effects are written in.
//!
//! A routine reads from top to bottom, yet the game can be cloned in the middle of it. Its frame
//! keeps a journal of what each verb returned. A verb with no entry yet starts its work and
//! suspends the routine through `?`. When the work is done its result joins the journal and the
//! routine runs again from the top, with the earlier verbs answered from the journal. Reads are
//! journalled too, so a rerun takes the same branches. Only the safeguards of mods go round the journal.

mod ask;
mod cards;
mod characters;
mod claims;
mod generals;
mod occasion;
mod pairs;
mod picking;
mod using;

use std::sync::Arc;

use taoyuan_game::{Seat, SeatSet};

use super::query::Query;
use super::{Code, Journalled, Value};
use crate::flow::{Next, Running, Sanguosha};
use crate::state::{Deed, Note};
use crate::terms::{CardKind, Cause, EffectId, Event, Seats, SkillId};

pub(crate) type Flow<T = ()> = Result<T, Halt>;
pub(crate) type Routine = Code<dyn Fn(&mut Cx) -> Flow<Value> + Send + Sync>;

/// Why a routine stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Suspended,
    /// It has finished, and is to be offered again with a fresh journal.
    Again,
    Broken(&'static str),
}

impl Halt {
    pub(crate) const WRONG_EVENT: Self =
        Self::Broken("a routine acted on a kind of event that it is not about");
}

const NO_ARGUMENT: Halt = Halt::Broken("a routine was started without its argument");

/// Where a suspended routine's next journal entry will come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    Frame,
    Reply(Seat),
}

/// Wraps an effect whose argument is the first entry of its journal.
pub(crate) fn routine<E: Journalled>(effect: impl Fn(&mut Cx, E) -> Flow + Send + Sync + 'static) -> Routine {
    giving_routine(effect)
}

/// The same, for an effect that has a result.
pub(super) fn giving_routine<E: Journalled, T: Journalled>(
    effect: impl Fn(&mut Cx, E) -> Flow<T> + Send + Sync + 'static,
) -> Routine {
    Code(Arc::new(move |cx| {
        let argument = cx.replay().ok_or(NO_ARGUMENT)??;
        effect(cx, argument).map(T::into_value)
    }))
}

pub(crate) struct Cx<'a> {
    game: &'a mut Sanguosha,
    owner: Seat,
    cause: Cause,
    /// The place in the stack of the event that the routine is about.
    subject: usize,
    journal: &'a mut Vec<Value>,
    grants: &'a mut Vec<(Seat, SkillId)>,
    replayed: usize,
    suspended_on: Option<(Next, Awaiting)>,
}

impl<'a> Cx<'a> {
    /// Runs a routine from the top. If it suspends, this also gives what it is waiting for.
    #[inline(always)]
    pub(crate) fn run(
        game: &'a mut Sanguosha,
        script: &'a mut Running,
    ) -> (Flow<Value>, Option<(Next, Awaiting)>) {
        let Running { owner, cause, subject, routine, journal, grants, .. } = script;
        let mut cx = Self {
            game,
            owner: *owner,
            cause: *cause,
            subject: *subject,
            journal,
            grants,
            replayed: 0,
            suspended_on: None,
        };
        (routine(&mut cx), cx.suspended_on)
    }

    /// The skill's owner. For a card's effect: its user, or the holder of a delayed trick.
    pub(crate) fn owner(&self) -> Seat {
        self.owner
    }

    /// Looks at the state. What it returns must not be drawn from the face of a hidden card.
    pub(crate) fn read<T: Journalled + Clone>(&mut self, look: impl FnOnce(&Query) -> T) -> Flow<T> {
        let owner = self.owner;
        self.now(|game| look(&game.query(owner)))
    }

    /// The seat, if there is one and it is not dead.
    pub(crate) fn living(&mut self, seat: impl Into<Option<Seat>>) -> Flow<Option<Seat>> {
        let seat = seat.into();
        self.now(|game| game.if_living(seat))
    }

    /// The kind that a skill makes when it makes a card of this effect.
    pub(crate) fn plain_kind(&self, effect: EffectId) -> CardKind {
        self.game.content.plain_kind(effect)
    }

    /// These seats, starting with whoever's turn it is.
    pub(crate) fn in_action_order(&mut self, seats: impl FnOnce(&Query) -> SeatSet) -> Flow<Seats> {
        let first = self.now(|game| game.first_to_act())?;
        Ok(self.read(seats)?.starting_at(first).collect())
    }

    /// The same, for seats that have been picked.
    pub(crate) fn ordered(&mut self, seats: &[Seat]) -> Flow<Seats> {
        self.in_action_order(|_| seats.iter().copied().collect())
    }

    /// Keeps this in mind for the rest of the turn.
    pub(crate) fn note(&mut self, note: Note) -> Flow {
        let (seat, Cause::Skill(skill)) = (self.owner, self.cause) else { return Ok(()) };
        self.now(|game| game.note(Deed::Noted { seat, skill, note }))
    }

    /// Tells everyone that the skill is being used, which reveals a hidden general who has it.
    pub(crate) fn announce(&mut self, targets: &[Seat]) -> Flow {
        let (owner, Cause::Skill(skill)) = (self.owner, self.cause) else { return Ok(()) };
        let has_revealed = self.now(|game| {
            game.announce(owner, skill, targets);
            game.revealing.is_some()
        })?;
        if has_revealed {
            self.call(|game| game.revealing.take().map_or(Next::Continue, Next::from))
        } else {
            Ok(())
        }
    }

    /// What the routine was started with, whatever its type.
    pub(crate) fn argument(&mut self) -> Flow<Value> {
        self.replayed += 1;
        self.journal.first().cloned().ok_or(NO_ARGUMENT)
    }

    /// For the safeguards around a mod's script. A routine's path must not hang on anything that is read here.
    pub(crate) fn unjournalled(&mut self) -> &mut Sanguosha {
        self.game
    }

    fn emit(&mut self, event: Event) -> Flow {
        self.now(|game| game.emit(event))
    }

    fn replay<T: Journalled>(&mut self) -> Option<Flow<T>> {
        let entry = self.journal.get(self.replayed)?;
        self.replayed += 1;
        Some(T::from_value(entry).ok_or(Halt::Broken("a routine took another path when it was rerun")))
    }

    /// Does something that is over at once, unless it has been done already.
    pub(crate) fn now<T: Journalled + Clone>(&mut self, act: impl FnOnce(&mut Sanguosha) -> T) -> Flow<T> {
        self.replay().unwrap_or_else(|| {
            let result = act(self.game);
            if self.game.outcome.is_some() {
                return Err(Halt::Suspended);
            }
            self.journal.push(result.clone().into_value());
            self.replayed += 1;
            Ok(result)
        })
    }

    /// Starts something that must resolve before the routine goes on, unless it has resolved already.
    pub(crate) fn call<T: Journalled>(&mut self, start: impl FnOnce(&mut Sanguosha) -> Next) -> Flow<T> {
        self.wait(Awaiting::Frame, start)
    }

    fn wait<T: Journalled>(
        &mut self,
        awaiting: Awaiting,
        start: impl FnOnce(&mut Sanguosha) -> Next,
    ) -> Flow<T> {
        if self.replayed >= self.journal.len() {
            let next = start(self.game);
            self.begin(next, awaiting)?;
        }
        self.replay().unwrap_or(Err(Halt::Suspended))
    }

    /// What was over at once needs no rerun. A mod's safeguards count reruns, so they are left to it.
    fn begin(&mut self, next: Next, awaiting: Awaiting) -> Flow {
        let is_over = matches!((&next, awaiting), (Next::Continue, Awaiting::Frame));
        if is_over && !self.game.is_stopped() && !self.game.has_mods() {
            self.journal.push(Value::Nothing);
            return Ok(());
        }
        self.suspended_on = Some((next, awaiting));
        Err(Halt::Suspended)
    }
}
