//! What is wrong with a file that a player has written.

use taoyuan_game::{Message, Misreading};
use taoyuan_sanguosha::{ContentError, Expected, Failure, Happened, Misplaced, Reading, ScenarioError};
use taoyuan_words::{Arg, Text, tr};

use crate::{Narrator, SanguoshaWords};

pub trait MistakeWords {
    fn message(&self, message: &Message) -> String;

    /// With its line and column.
    fn misreading(&self, misreading: &Misreading) -> String;

    fn content_error(&self, error: &ContentError) -> String;

    /// A step that failed takes several lines.
    fn scenario_error(&self, error: &ScenarioError) -> String;
}

impl MistakeWords for Text {
    fn message(&self, message: &Message) -> String {
        let argument = |(name, value): (_, String)| {
            let noun = str::starts_with(name, "noun").then(|| self.find(&format!("noun-{value}"), &[]));
            (name, Arg::from(noun.flatten().unwrap_or(value)))
        };
        self.format(message.key(), &Vec::from_iter(message.arguments().map(argument)))
    }

    fn misreading(&self, Misreading { line, column, flaw }: &Misreading) -> String {
        let why = self.message(&flaw.message());
        tr!(self, "file-fault-at", line = line.to_string(), column = column.to_string(), why = why)
    }

    fn content_error(&self, error: &ContentError) -> String {
        match error {
            ContentError::UnknownPack { id, known } => self.message(&Message::new(
                "scenario-unknown-pack",
                [("name", id.clone()), ("known", known.join(", "))],
            )),
            ContentError::Mod { id, fault } => {
                tr!(self, "mods-fault", name = &**id, fault = self.mod_fault(fault))
            }
            // These are faults of the game's own packs.
            error => error.to_string(),
        }
    }

    fn scenario_error(&self, error: &ScenarioError) -> String {
        match error {
            ScenarioError::Syntax(misreading) => self.misreading(misreading),
            ScenarioError::Format(format) => tr!(self, "scenario-format", format = format.to_string()),
            ScenarioError::Content(error) => self.content_error(error),
            ScenarioError::Position(Misplaced { seat, why }) => {
                let why = self.message(&why.message());
                let why = seat.map_or(why.clone(), |seat| {
                    tr!(self, "scenario-seat", seat = seat.to_string(), why = why)
                });
                tr!(self, "scenario-position", why = why)
            }
            ScenarioError::Empty => tr!(self, "scenario-empty"),
            ScenarioError::Failed(failure) => failed_step(self, failure),
        }
    }
}

fn failed_step(text: &Text, failure: &Failure) -> String {
    let mut step = tr!(text, "scenario-step", number = failure.number, step = &*failure.step);
    if !failure.case.is_empty() {
        step = tr!(text, "scenario-case", case = &*failure.case, step = step);
    }
    let narrator = Narrator { text, content: &failure.table.content };
    let reading =
        |it: &Reading| tr!(text, "scenario-reading", what = &*it.what, value = narrator.checked(&it.value));
    let expected = match &failure.expected {
        Expected::That(it) => text.message(&it.message()),
        Expected::Reading(it) => reading(it),
    };
    let happened = match &failure.happened {
        Happened::Reading(it) => reading(it),
        Happened::Instead(all) => (all.iter().map(|it| text.message(&it.message())))
            .reduce(|first, second| tr!(text, "scenario-then", first = first, second = second))
            .unwrap_or_default(),
        Happened::ScriptFailed(fault) => text.mod_fault(fault),
    };
    let expected = tr!(text, "scenario-expected", what = expected);
    let happened = tr!(text, "scenario-happened", what = happened);
    format!("{step}\n  {expected}\n  {happened}\n{}", narrator.failed_table(&failure.table))
}
