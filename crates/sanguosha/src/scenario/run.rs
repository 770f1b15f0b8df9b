//! One case of a scenario being played: moving from prompt to prompt, and keeping what was seen.

use taoyuan_game::{Deed, Events, Game, Refusal, Seat, Testable, Viewer};

use super::acting::word;
use super::error::{Expected, FailedTable, Happened};
use super::reading::{Checked, Reading};
use super::step::{Moment, Step};
use super::walkthrough::{Cue, Walkthrough};
use super::words::Words;
use crate::flow::Sanguosha;
use crate::terms::{Answer, Event, Misfit, Prompt, Question, Reason};
use crate::view::View;

/// More passes than any rest between two steps needs.
const MAX_PASSES: usize = 2_000;

/// How a step failed.
pub(super) struct Miss {
    pub(super) expected: Expected,
    pub(super) happened: Happened,
}

impl Miss {
    pub(super) fn new(expected: Misfit, happened: Misfit) -> Self {
        Self { expected: Expected::That(expected), happened: Happened::Instead(vec![happened]) }
    }

    /// A check found another value than the step has.
    pub(super) fn of_values(what: &str, expected: impl Into<Checked>, actual: impl Into<Checked>) -> Self {
        let reading = |value| Reading { what: what.to_owned(), value };
        Self {
            expected: Expected::Reading(reading(expected.into())),
            happened: Happened::Reading(reading(actual.into())),
        }
    }
}

/// A word in the step could not be read.
impl From<Misfit> for Miss {
    fn from(why: Misfit) -> Self {
        Self::new(Misfit::Understood, why)
    }
}

pub(super) struct Run<'a> {
    pub(super) game: Sanguosha,
    pub(super) words: Words<'a>,
    /// Each seat's view at the start, and a spectator's.
    pub(super) first_views: Vec<View>,
    pub(super) events: Events<Event>,
    /// Every prompt so far. Those opened together are in action order.
    pub(super) prompts: Vec<(Seat, Prompt)>,
    /// `Until` has stopped at a prompt, so checks look at this moment.
    held: bool,
    /// How many events have been searched for a walkthrough's failure.
    checked: usize,
    pub(super) walkthrough: Walkthrough,
}

impl<'a> Run<'a> {
    pub(super) fn new(mut game: Sanguosha, words: Words<'a>) -> Self {
        let viewers = game.everyone().iter().map(Viewer::Seat).chain([Viewer::Spectator]);
        let first_views = viewers.map(|viewer| game.view(viewer)).collect();
        game.run();
        let mut events = Events::for_views();
        events.list = std::mem::take(&mut game.events);
        let mut run = Self {
            game,
            words,
            first_views,
            events,
            prompts: Vec::new(),
            held: false,
            checked: 0,
            walkthrough: Walkthrough::default(),
        };
        run.note_prompts();
        run
    }

    pub(super) fn dump(&self) -> String {
        self.game.dump()
    }

    pub(super) fn table(&self) -> FailedTable {
        let (game, asked) = (&self.game, self.game.unanswered());
        FailedTable {
            content: game.content.clone(),
            view: game.view(Viewer::Omniscient),
            deck: game.deck.iter().rev().map(|&card| game.printed(card)).collect(),
            waiting: asked.iter().find_map(|seat| Some((asked, game.prompt(seat)?))),
        }
    }

    pub(super) fn step(&mut self, step: &Step) -> Result<(), Miss> {
        let outcome = self.carry_out(step);
        // A bug report's answers are given whatever comes of them.
        let fault = self.events.list[self.checked..].iter().find_map(|event| match event {
            Event::SwitchedOff { fault, .. } if !matches!(step, Step::Answer { .. }) => Some(fault),
            _ => None,
        });
        let miss = fault.map(|fault| Miss {
            expected: Expected::That(Misfit::ScriptsWork),
            happened: Happened::ScriptFailed(fault.clone()),
        });
        self.checked = self.events.list.len();
        miss.map_or(outcome, Err)
    }

    fn carry_out(&mut self, step: &Step) -> Result<(), Miss> {
        match step {
            Step::Say(speech) => {
                self.walkthrough.closing = Some(speech.clone());
                Ok(())
            }
            Step::Answer { who, words } => self.answer_exactly(who, words),
            Step::Until(moment) => self.until(moment),
            Step::Refused { step, because } => self.come_to_rest().and_then(|()| self.refuse(step, because)),
            step if step.actor().is_some() => self.act(step).map(|()| self.walkthrough.explain_last()),
            check => self.come_to_rest().and_then(|()| self.check(check)),
        }?;
        let broken =
            self.game.fault.map(str::to_owned).or_else(|| Some(self.game.check().err()?.to_string()));
        broken.map_or(Ok(()), |why| Err(Miss::new(Misfit::RulesGoOn, Misfit::Broken { why })))
    }

    pub(super) fn give(&mut self, seat: Seat, answer: &Answer) -> Result<(), Refusal<Reason>> {
        let (prompt, wait) = (self.game.prompt_id, self.game.wait());
        self.game.answer(seat, prompt, answer, &mut self.events)?;
        self.held = false;
        self.walkthrough.cues.push(Cue { prompt, seat, answer: answer.clone(), speech: None });
        if self.game.wait() != wait {
            self.note_prompts();
        }
        Ok(())
    }

    fn answer_exactly(&mut self, who: &str, words: &str) -> Result<(), Miss> {
        let seat = self.words.seat(who)?;
        match Deed::from_words(&self.game, words) {
            Deed::Answer(answer) => self.give(seat, &answer).map_err(|refusal| {
                Miss::new(Misfit::Taken, Misfit::Refused { reason: word(refusal).to_owned() })
            }),
            deed if deed.apply(&mut self.game, seat, &mut self.events) => Ok(()),
            _ => Err(Misfit::NotAnAnswer { name: words.to_owned() }.into()),
        }
    }

    fn note_prompts(&mut self) {
        let asked = self.game.in_action_order(self.game.unanswered());
        self.prompts.extend(asked.filter_map(|seat| Some((seat, self.game.prompt(seat)?))));
    }

    /// Lets one open prompt go by, unless it must be answered or is a play phase's.
    fn pass_one(&mut self) -> bool {
        let Some(seat) = self.game.in_action_order(self.game.unanswered()).next() else { return false };
        self.game.prompt(seat).is_some_and(|prompt| prompt.question != Question::Play)
            && self.give(seat, &Answer::Pass).is_ok()
    }

    /// Lets prompts go by until `found` says that the right one has come.
    pub(super) fn pass_until(
        &mut self,
        mut found: impl FnMut(&mut Self) -> Result<bool, Miss>,
    ) -> Result<bool, Miss> {
        for _ in 0..MAX_PASSES {
            if found(self)? {
                return Ok(true);
            }
            if !self.pass_one() {
                break;
            }
        }
        Ok(false)
    }

    fn come_to_rest(&mut self) -> Result<(), Miss> {
        self.pass_until(|run| Ok(run.held)).map(drop)
    }

    fn until(&mut self, moment: &Moment) -> Result<(), Miss> {
        let seat = self.words.seat(&moment.who)?;
        let about = moment.about.as_ref().map(|name| self.words.seat(name)).transpose()?;
        let topic = self.topic_named(&moment.asked)?;
        let is_it = |run: &mut Self| {
            Ok(run.game.prompt(seat).is_some_and(|prompt| {
                run.topic(&prompt) == topic && about.is_none_or(|about| prompt.to == Some(about))
            }))
        };
        self.held = self.pass_until(is_it)?;
        if self.held {
            Ok(())
        } else {
            Err(Miss::new(
                Misfit::Asked { seat: seat.to_string(), topic: topic.to_owned() },
                self.standstill(),
            ))
        }
    }

    /// The word for a prompt: the card that it asks for, or else the card or skill that is asking.
    pub(super) fn topic(&self, prompt: &Prompt) -> &'a str {
        let content = self.words.content;
        match (prompt.question, prompt.cause) {
            (Question::Card { kind, .. } | Question::Counter { kind, .. }, _) => &content.kind(kind).id,
            (_, Some(cause)) => content.cause_id(cause),
            (Question::Play, None) => "play",
            (Question::Invoke, None) => "skills",
            (Question::Kingdom, None) => "kingdom",
            (Question::Pair, None) => "pair",
            (Question::Reveal, None) => "reveal",
            (Question::Draft { .. }, None) => "draft",
            (Question::LineUp, None) => "line_up",
            (Question::NextToAct, None) => "next_to_act",
            (Question::Lull, None) => "lull",
            (_, None) => "discard",
        }
    }

    pub(super) fn topic_named(&self, name: &str) -> Result<&'a str, Misfit> {
        let content = self.words.content;
        let plain = [
            "play",
            "skills",
            "discard",
            "kingdom",
            "pair",
            "reveal",
            "draft",
            "line_up",
            "next_to_act",
            "lull",
        ]
        .into_iter()
        .find(|word| word.eq_ignore_ascii_case(name));
        let card = || Some(content.kind(self.words.kind(name).ok()?).id.as_str());
        let skill = || Some(content.skill(self.words.skill(name).ok()?).id.as_str());
        plain.or_else(card).or_else(skill).ok_or_else(|| Misfit::Topic { name: name.to_owned() })
    }

    /// Where the game has come to a stop.
    pub(super) fn standstill(&self) -> Misfit {
        let waiting = self.game.unanswered().iter().find_map(|seat| Some((seat, self.game.prompt(seat)?)));
        waiting.map_or(Misfit::Ended, |(seat, prompt)| Misfit::CameTo {
            seat: seat.to_string(),
            topic: self.topic(&prompt).to_owned(),
        })
    }
}
