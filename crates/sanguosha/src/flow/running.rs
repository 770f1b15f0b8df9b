//! The frame of a running skill or card effect.

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::{Frame, Next, Resolve, Returned};
use crate::skill::{Awaiting, Cx, Halt, Journalled, Routine, Value};
use crate::terms::{Cause, SkillId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Running {
    pub(crate) owner: Seat,
    pub(crate) cause: Cause,
    /// The place in the stack of the event that it is about.
    pub(crate) subject: usize,
    pub(crate) routine: Routine,
    pub(crate) journal: Vec<Value>,
    /// The lasting effects that it has given, and that have yet to wear off for it.
    pub(crate) grants: Vec<(Seat, SkillId)>,
    awaiting: Option<Awaiting>,
}

impl Running {
    /// What a routine returns when it asks to be offered again.
    const AGAIN: Value = Value::Flag(true);

    pub(super) fn asks_again(result: &Value) -> bool {
        matches!(result, Value::Flag(true))
    }

    #[inline(always)]
    pub(super) fn new(
        owner: Seat,
        cause: Cause,
        subject: usize,
        routine: Routine,
        argument: Option<Value>,
    ) -> Self {
        let mut journal = Vec::with_capacity(8);
        if let Some(argument) = argument {
            journal.push(argument);
        }
        Self { owner, cause, subject, routine, journal, grants: Vec::new(), awaiting: None }
    }
}

impl Resolve for Running {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        match self.awaiting.take() {
            Some(Awaiting::Frame) => self.journal.push(returned.take()),
            Some(Awaiting::Reply(seat)) => self.journal.push(game.take_reply(seat).into_value()),
            None => {}
        }
        match Cx::run(game, self) {
            (Ok(value), _) => returned.give(value),
            (Err(Halt::Again), _) => returned.give(Self::AGAIN),
            (Err(Halt::Suspended), Some((next, awaiting))) => {
                self.awaiting = Some(awaiting);
                next
            }
            // The game has ended under it.
            (Err(Halt::Suspended), None) => Next::Done,
            (Err(Halt::Broken(why)), _) => {
                game.fail(why);
                Next::Continue
            }
        }
    }
}

impl Sanguosha {
    /// The innermost routine under way that has given this effect has had its due. Says whether an outer one has not.
    pub(crate) fn redeem(&mut self, grant: (Seat, SkillId)) -> bool {
        let grants = self.stack.iter_mut().rev().filter_map(|frame| {
            if let Frame::Running(script) = frame { Some(&mut script.grants) } else { None }
        });
        let mut owed = grants.filter(|grants| grants.contains(&grant));
        owed.next().into_iter().for_each(|grants| grants.retain(|&each| each != grant));
        owed.next().is_some()
    }
}
