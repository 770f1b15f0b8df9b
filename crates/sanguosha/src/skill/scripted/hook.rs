//! A script's function, where the rules expect one of their own.

use std::sync::Arc;

use taoyuan_game::Seat;

use super::arguments::{Argument, Arguments};
use super::occasions;
use super::secrecy::Sees;
use super::words::{Look, Meaning, meaning};
use crate::flow::{Sanguosha, note_mishap};
use crate::mods::{Datum, Host, MANIFEST, Program, Stop, Word};
use crate::skill::content::Content;
use crate::skill::query::Query;
use crate::skill::{Code, Cx, Flow, Halt, Routine, Value};
use crate::state::Cards;
use crate::terms::{Cause, ModFault, Noun, Why};

#[derive(Clone)]
pub(super) struct Hook {
    /// `None` where a mod only names things.
    program: Option<Arc<dyn Program>>,
    function: Arc<str>,
    /// The id of its mod.
    pub(super) speaker: Arc<str>,
    /// What is switched off if it fails.
    pub(super) cause: Cause,
}

/// The game once a routine's function has ended. No word can have one.
#[derive(Clone, Copy)]
pub(super) struct Ended<'a>(&'a Sanguosha);

impl<'a> Ended<'a> {
    pub(super) fn game(self) -> &'a Sanguosha {
        self.0
    }
}

/// Turns what a routine was started with, and what its function gave back, into its frame's result.
type Ending = dyn Fn(Ended, &Value, Argument) -> Result<Value, Why> + Send + Sync;

impl Hook {
    pub(super) fn new(
        program: Option<&Arc<dyn Program>>,
        speaker: Arc<str>,
        function: &str,
        cause: Cause,
    ) -> Result<Self, Why> {
        match program {
            Some(program) if !program.has(function) => {
                Err(Why::unknown(Noun::Function, function, program.functions()))
            }
            _ => Ok(Self { program: program.cloned(), function: function.into(), speaker, cause }),
        }
    }

    /// Another function of the same script, given by its name or written in place.
    pub(super) fn sibling(&self, function: Argument) -> Result<Self, Why> {
        let name = if let Datum::Function(name) = function.value { name } else { function.text()? };
        Self::new(self.program.as_ref(), self.speaker.clone(), name, self.cause)
    }

    pub(super) fn may_say(&self, word: &str) -> bool {
        self.program.as_ref().is_some_and(|program| program.may_say(&self.function, word))
    }

    fn blame(&self, why: Why) -> ModFault {
        match &self.program {
            Some(program) => program.blame(&self.function, why),
            None => why.in_file(MANIFEST, None),
        }
    }

    fn call<T>(
        &self,
        arguments: Vec<Datum>,
        host: &mut dyn Host,
        read: impl FnOnce(&Datum) -> Result<T, Why>,
    ) -> Result<T, ModFault> {
        let result = self
            .program
            .as_ref()
            .map_or(Ok(Datum::Nothing), |it| it.call(&self.function, arguments, host))?;
        read(&result).map_err(|why| self.blame(why))
    }

    /// Calls it as a pure query. One that fails, or has failed before, gives `None`.
    pub(super) fn ask<T>(
        &self,
        q: &Query,
        sees: Sees,
        arguments: Vec<Datum>,
        read: impl FnOnce(Argument) -> Result<T, Why>,
    ) -> Option<T> {
        if q.game.safeguards.is_off(self.cause) {
            return None;
        }
        let host = &mut Asking { look: Look { q: *q, sees, cause: self.cause }, hook: self };
        let result = self.call(arguments, host, |value| {
            read(Argument { content: &q.game.content, speaker: &self.speaker, name: "the result", value })
        });
        // Switching it off would be told to all, so a failure that comes of a hidden general waits for the reveal.
        let is_secret = || {
            let skills = &q.game.player(q.owner).skills;
            q.supposed.is_some() || self.cause.skill().is_some_and(|it| skills.dormant_slot(it).is_some())
        };
        result.map_err(|fault| (!is_secret()).then(|| note_mishap(self.cause, fault))).ok()
    }

    pub(super) fn holds(&self, q: &Query, sees: Sees, arguments: Vec<Datum>) -> bool {
        self.ask(q, sees, arguments, |result| result.flag()).unwrap_or(false)
    }

    /// As a routine that is started with an argument, and has no result.
    pub(super) fn routine(self) -> Routine {
        self.giving(Box::new(|_, _, _| Ok(Value::Nothing)))
    }

    pub(super) fn giving(self, ending: Box<Ending>) -> Routine {
        Code(Arc::new(move |cx| {
            let argument = cx.argument()?;
            let found: Cards = cx.now(|game| game.processing.iter().copied().collect())?;
            let result = self.perform(cx, &argument, &*ending);
            if result != Err(Halt::Suspended) {
                let supplied = if let Ok(Value::Played(card)) = &result { &card.cards[..] } else { &[] };
                cx.unjournalled().clear_leftovers(&[&found, supplied].concat());
            }
            result
        }))
    }

    fn perform(&self, cx: &mut Cx, argument: &Value, ending: &Ending) -> Flow<Value> {
        let game = cx.unjournalled();
        if game.safeguards.is_off(self.cause) {
            return Ok(Value::Nothing);
        }
        let content = game.content.clone();
        let result = game.allow_pass(self.cause).map_err(|why| self.blame(why)).and_then(|()| {
            let mut host = Performing { cx, content: &content, hook: self, halt: None };
            let result =
                self.call(vec![occasions::describe(&content, argument)], &mut host, |it| Ok(it.clone()));
            match host.halt {
                Some(halt) => Ok(Err(halt)),
                None => {
                    let result = Argument {
                        content: &content,
                        speaker: &self.speaker,
                        name: "the result",
                        value: &result?,
                    };
                    ending(Ended(cx.unjournalled()), argument, result).map(Ok).map_err(|why| self.blame(why))
                }
            }
        });
        result.unwrap_or_else(|fault| {
            cx.unjournalled().switch_off(self.cause, fault);
            Ok(Value::Nothing)
        })
    }
}

struct Asking<'a> {
    look: Look<'a>,
    hook: &'a Hook,
}

impl Host for Asking<'_> {
    fn owner(&self) -> Seat {
        self.look.q.owner
    }

    fn is_journalled(&self) -> bool {
        false
    }

    fn say(&mut self, word: &'static Word, values: &[Datum]) -> Result<Datum, Stop> {
        let arguments = Arguments {
            content: &self.look.q.game.content,
            hook: self.hook,
            names: &word.parameters,
            values,
        };
        match meaning(word) {
            Meaning::Query(query) => {
                query(&self.look, &arguments).map_err(|why| Stop::Failed(why.in_call_to(word.name)))
            }
            Meaning::Verb(_) => Err(Stop::Failed(Why::NotHere(word.name.into()))),
        }
    }
}

struct Performing<'a, 'game> {
    cx: &'a mut Cx<'game>,
    content: &'a Content,
    hook: &'a Hook,
    /// Once this is set, nothing that the script does counts.
    halt: Option<Halt>,
}

/// Why a verb gave no result.
pub(super) enum Break {
    Halt(Halt),
    Fault(Why),
}

impl From<Halt> for Break {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Broken(why) if halt != Halt::WRONG_EVENT => Self::Fault(Why::Other(why.into())),
            _ => Self::Halt(halt),
        }
    }
}

impl From<Why> for Break {
    fn from(why: Why) -> Self {
        Self::Fault(why)
    }
}

impl Host for Performing<'_, '_> {
    fn owner(&self) -> Seat {
        self.cx.owner()
    }

    fn is_journalled(&self) -> bool {
        true
    }

    fn say(&mut self, word: &'static Word, values: &[Datum]) -> Result<Datum, Stop> {
        if self.halt.is_some() {
            return Err(Stop::Suspended);
        }
        let arguments = Arguments { content: self.content, hook: self.hook, names: &word.parameters, values };
        let result = match meaning(word) {
            Meaning::Verb(verb) => verb(self.cx, &arguments),
            Meaning::Query(query) => {
                let (mut failure, cause) = (None, self.hook.cause);
                let read = self.cx.read(|&q| {
                    let answer = query(&Look { q, sees: Sees::Public, cause }, &arguments);
                    answer.map_err(|why| failure = Some(why)).unwrap_or(Datum::Nothing)
                });
                failure.map_or(read.map_err(Break::from), |why| Err(why.into()))
            }
        };
        result.map_err(|stop| match stop {
            Break::Fault(why) => Stop::Failed(why.in_call_to(word.name)),
            Break::Halt(Halt::WRONG_EVENT) => Stop::Failed(Why::WrongEvent(word.name.into())),
            Break::Halt(halt) => {
                self.halt = Some(halt);
                Stop::Suspended
            }
        })
    }
}
