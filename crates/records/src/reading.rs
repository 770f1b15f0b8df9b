//! Reading a record, or only its summary.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use taoyuan_files::{ReadError, read_text_within};
use taoyuan_game::{Misreading, Viewer, misreading};
use taoyuan_sanguosha::ContentError;
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_text::MistakeWords;
use taoyuan_words::{Text, tr};

use super::{FORMAT, File, Record, Summary, notation};
use crate::Recorded;

/// In MiB. A game of eight takes about an eighth of one.
const MAX_SIZE: u64 = 32;
/// In bytes: the first three lines are within this.
const HEAD: u64 = 16 << 10;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it is not a Taoyuan record")]
    Foreign,
    #[error("it is in format {0}, and this version of Taoyuan reads format {FORMAT}")]
    Format(u32),
    #[error("it is cut off at line {0}; perhaps it was not fully copied or downloaded")]
    CutOff(usize),
    #[error(transparent)]
    Syntax(Misreading),
    #[error("it is a game of {0:?}, which this version of Taoyuan does not have")]
    Game(String),
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error("its table cannot exist")]
    Table,
}

impl RecordError {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Read(error) => text.message(&error.flaw().message()),
            Self::Foreign => tr!(text, "record-foreign"),
            Self::Format(format) => tr!(text, "scenario-format", format = format.to_string()),
            Self::CutOff(line) => tr!(text, "record-cut-off", line = line.to_string()),
            Self::Syntax(misreading) => text.misreading(misreading),
            Self::Game(game) => tr!(text, "record-other-game", game = format!("{game:?}")),
            Self::Content(error) => text.content_error(error),
            Self::Table => tr!(text, "record-no-table"),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Record")]
struct Head {
    format: u32,
    summary: Summary,
}

/// What must be known before the events can be read.
#[derive(Deserialize)]
#[serde(rename = "Record")]
struct Editions {
    #[serde(default)]
    mods: Vec<ModSource>,
    steps: Vec<Said>,
}

#[derive(Deserialize)]
struct Said {
    answer: String,
}

impl Editions {
    fn all(self) -> Vec<ModSource> {
        self.mods
            .into_iter()
            .chain(self.steps.iter().filter_map(|step| ModSource::reloaded_by(&step.answer)))
            .collect()
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, RecordError> {
    notation().from_str(text).map_err(|error| {
        let lines = text.lines().count();
        if error.span.end.line >= lines && error.code != ron::Error::ExceededRecursionLimit {
            RecordError::CutOff(lines)
        } else {
            RecordError::Syntax(misreading(text, &notation(), error))
        }
    })
}

/// The first three lines, as they are written, make a whole value when closed.
fn head_as_written(lines: impl Iterator<Item = impl AsRef<str>>) -> Option<Summary> {
    let text = lines.take(3).fold(String::new(), |text, line| text + line.as_ref()) + ")";
    parse::<Head>(&text).ok().filter(|head| head.format == FORMAT).map(|head| head.summary)
}

/// A record's text, within the limit on its size.
pub fn read_record(path: &Path) -> Result<String, RecordError> {
    Ok(read_text_within(path, MAX_SIZE)?)
}

impl Summary {
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        // A newer file may not parse at all, and should be refused for the right reason.
        let start = text.trim_start().strip_prefix("Record").ok_or(RecordError::Foreign)?;
        let digits = start.split_once("format:").and_then(|(_, rest)| rest.split(',').next());
        match digits.and_then(|digits| digits.trim().parse().ok()) {
            Some(FORMAT) => {
                head_as_written(text.lines()).map_or_else(|| parse::<Head>(text).map(|head| head.summary), Ok)
            }
            Some(format) => Err(RecordError::Format(format)),
            None => Err(RecordError::Foreign),
        }
    }

    pub(super) fn read(path: &Path) -> Result<Self, RecordError> {
        let head = BufReader::new(std::fs::File::open(path).map_err(ReadError::from)?.take(HEAD));
        head_as_written(head.lines().map_while(Result::ok))
            .map_or_else(|| Summary::parse(&read_record(path)?), Ok)
    }
}

impl<G: Recorded> Record<G> {
    pub fn read(path: &Path) -> Result<Self, RecordError> {
        Self::parse(&read_record(path)?)
    }

    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let summary = Summary::parse(text)?;
        if summary.game != G::ID {
            return Err(RecordError::Game(summary.game));
        }
        let names = G::described(&summary.packs, || Ok(parse::<Editions>(text)?.all()))?;
        let file: File<G> = G::by_name(&names, || parse(text))?;
        let mut view = file.opening.clone();
        let stays_plausible = |event| {
            G::apply(&mut view, event);
            G::is_plausible(&view)
        };
        let sound = G::is_plausible(&file.opening)
            && file.steps.iter().flat_map(|step| &step.events).all(stays_plausible)
            && G::viewer(&file.opening) == Viewer::Omniscient
            && G::seats_in(&file.opening).len() == summary.seats.len();
        // Reloading, even of a mod with no scripts, takes a compiler.
        let rules = G::mods(&names).is_empty().then(|| names.clone());
        if sound { Ok(Self { file, names, rules }) } else { Err(RecordError::Table) }
    }
}
