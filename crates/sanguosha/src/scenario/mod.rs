//! Scenario files: a position, what the players do, and what must follow.
//!
//! The format is described in `docs/scenarios.md`.

mod acting;
mod checking;
mod error;
mod laying_out;
mod pairs;
mod posing;
mod reading;
mod run;
mod step;
mod walkthrough;
mod words;

use std::sync::Arc;

use ron::extensions::Extensions;
use serde::Deserialize;
use taoyuan_game::{Turn, plain_punctuation, read_ron};

use crate::catalogue::{plain_id, qualified_id};
use crate::flow::Sanguosha;
use crate::loading::ContentError;
use crate::mods::Mod;
use crate::skill::Content;
use crate::state::Position;
use error::FORMAT;
pub use error::{Expected, FailedTable, Failure, Happened, Misplaced, ScenarioError};
pub use reading::{Checked, Reading};
use run::Run;
use step::Step;
pub use walkthrough::{Cue, Speech, Walkthrough};

const MAX_NESTING: usize = 64;

/// A parsed scenario file.
#[derive(Clone, Debug)]
pub struct Scenario {
    file: File,
    mods: Vec<Arc<Mod>>,
    /// What its mode's own pack is called beside these mods.
    own_pack: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default, rename = "title")]
    _title: String,
    packs: Option<Vec<String>>,
    position: Position,
    #[serde(default)]
    steps: Vec<Step>,
    /// Each starts afresh from the position and the steps above.
    #[serde(default)]
    cases: Vec<Case>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    title: String,
    steps: Vec<Step>,
}

impl Scenario {
    pub fn parse(text: &str) -> Result<Self, ScenarioError> {
        #[derive(Deserialize)]
        #[serde(rename = "Scenario")]
        struct Header {
            format: u32,
        }

        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
            .with_recursion_limit(MAX_NESTING);
        // A newer file is likely not to parse as a whole, and should be refused for the right reason.
        match options.from_str::<Header>(&plain_punctuation(text)) {
            Ok(Header { format }) if format != FORMAT => Err(ScenarioError::Format(format)),
            _ => Ok(Self::new(read_ron(text, &options)?, &[])),
        }
    }

    /// Lets its `packs` name these mods.
    pub fn with_mods(self, mods: &[Arc<Mod>]) -> Self {
        Self::new(self.file, mods)
    }

    fn new(file: File, mods: &[Arc<Mod>]) -> Self {
        let called =
            |id: &str| if mods.iter().any(|it| it.id() == id) { qualified_id(id) } else { id.to_owned() };
        Self { own_pack: file.position.mode.own_pack().map(called), file, mods: mods.to_vec() }
    }

    /// The game at the scenario's position, before any of its steps.
    /// `aliases` gives the ids that a name in some language may stand for.
    pub fn start(&self, aliases: &dyn Fn(&str) -> Vec<String>) -> Result<Sanguosha, ScenarioError> {
        self.start_in(&self.content()?, aliases)
    }

    /// The same with this content, whatever packs it names.
    pub fn start_in(
        &self,
        content: &Arc<Content>,
        aliases: &dyn Fn(&str) -> Vec<String>,
    ) -> Result<Sanguosha, ScenarioError> {
        let mut game = self.file.position.build(content, aliases).map_err(ScenarioError::Position)?;
        game.run();
        game.events.clear();
        Ok(game)
    }

    /// Plays every case, and stops at the first step that fails.
    pub fn check(&self, aliases: &dyn Fn(&str) -> Vec<String>) -> Result<(), ScenarioError> {
        self.walkthrough(aliases).map(drop)
    }

    /// Checks it, and gives the answers of its last case.
    pub fn walkthrough(&self, aliases: &dyn Fn(&str) -> Vec<String>) -> Result<Walkthrough, ScenarioError> {
        self.check_with(&self.content()?, aliases)
    }

    fn content(&self) -> Result<Arc<Content>, ContentError> {
        Content::with_mods(self.packs(), &self.mods)
    }

    pub fn packs(&self) -> Vec<&str> {
        let own = self.own_pack.as_deref();
        let Some(named) = &self.file.packs else { return vec![own.unwrap_or("standard")] };
        let mut packs: Vec<&str> = named.iter().map(String::as_str).collect();
        packs.extend(own.filter(|&own| named.iter().all(|id| id != own && plain_id(id) != own)));
        packs
    }

    fn check_with(
        &self,
        content: &Arc<Content>,
        aliases: &dyn Fn(&str) -> Vec<String>,
    ) -> Result<Walkthrough, ScenarioError> {
        let mut walkthrough = Walkthrough::default();
        let File { position, steps, cases, .. } = &self.file;
        let game = position.build(content, aliases).map_err(ScenarioError::Position)?;
        let only = [Case::default()];
        for (number, case) in if cases.is_empty() { &only[..] } else { cases }.iter().enumerate() {
            if steps.is_empty() && case.steps.is_empty() {
                return Err(ScenarioError::Empty);
            }
            let mut run = Run::new(
                game.clone(),
                words::Words { content, aliases, mode: position.mode, seats: position.seats.len() },
            );
            for (index, step) in steps.iter().chain(&case.steps).enumerate() {
                run.step(step).map_err(|miss| {
                    let (case, step, state) = (case.title.clone(), step.to_string(), run.dump());
                    let way = match index.checked_sub(steps.len()) {
                        None => vec![Turn::Field("steps"), Turn::Item(index)],
                        Some(own) => vec![
                            Turn::Field("cases"),
                            Turn::Item(number),
                            Turn::Field("steps"),
                            Turn::Item(own),
                        ],
                    };
                    ScenarioError::Failed(Box::new(Failure {
                        case,
                        number: index + 1,
                        step,
                        expected: miss.expected,
                        happened: miss.happened,
                        table: run.table(),
                        state,
                        way,
                    }))
                })?;
            }
            walkthrough = run.walkthrough;
        }
        Ok(walkthrough)
    }
}

/// Runs a scenario written in a test, with these further skills.
#[cfg(test)]
#[track_caller]
pub(crate) fn check_with(skills: Vec<crate::skill::Skill>, text: &str) {
    if let Err(error) = Scenario::parse(text).and_then(|scenario| {
        scenario.check_with(&Content::with_skills(scenario.packs(), skills), &|_| Vec::new())
    }) {
        panic!("{error}");
    }
}

/// Runs a scenario written in a test.
#[cfg(test)]
#[track_caller]
pub(crate) fn check(text: &str) {
    check_with(Vec::new(), text);
}

/// Runs a scenario of this mode. `position` has the position's other fields.
#[cfg(test)]
#[track_caller]
pub(crate) fn check_in(mode: crate::terms::Mode, position: &str, steps: &str) {
    let pack = mode.own_pack().unwrap_or("all");
    check(&format!(
        "(format: 1, packs: [{pack:?}], position: (mode: {mode:?}, {position}), steps: [{steps}])"
    ));
}

/// The same in Kingdom Wars, at a table of six. Those who follow these seats are unknown, and have no skills.
#[cfg(test)]
#[track_caller]
pub(crate) fn check_at_six(seats: &[&str], position: &str, steps: &str) {
    let seats = Vec::from_iter(seats.iter().copied().chain(std::iter::repeat("()")).take(6)).join(", ");
    check_in(crate::terms::Mode::Hegemony, &format!("seats: [{seats}], {position}"), steps);
}
