//! Why a puzzle cannot be read, set up or won.

use std::io;

use taoyuan_files::ReadError;
use taoyuan_game::Misreading;
use taoyuan_sanguosha::modding::Remark;
use taoyuan_sanguosha::{ContentError, ScenarioError, Shortfall};
use taoyuan_text::MistakeWords;
use taoyuan_words::{Text, tr};

use crate::{Bound, Puzzle};

#[derive(Debug)]
pub enum Fault {
    Read(ReadError),
    Write(io::Error),
    Syntax(Misreading),
    Format(u32),
    Untitled,
    Wordy,
    MissingPack(String),
    NoSuchGeneral(String),
    /// Or none is left of it.
    NoSuchCard(String),
    /// Whatever else the rules say against the position or the packs.
    Position(Box<ScenarioError>),
    BeforePlay,
    /// It ends before anybody is asked anything.
    OverAtOnce(Option<Shortfall>),
    /// With what has cut some lines short, other than the end of the turn.
    NoWin {
        deck_spent: bool,
        luck: bool,
    },
    Unsettled(Bound),
}

impl Fault {
    pub fn describe(&self, text: &Text) -> String {
        let plain = |words: &str| Remark::from(words).to_string();
        match self {
            Self::Read(ReadError::Io(why)) if why.kind() == io::ErrorKind::NotFound => {
                tr!(text, "puzzle-missing")
            }
            Self::Read(ReadError::Io(why)) => tr!(text, "puzzle-unreadable", why = why.to_string()),
            Self::Read(ReadError::TooLarge(most)) => tr!(text, "puzzle-too-large", most = most.to_string()),
            Self::Read(ReadError::Encoding) => tr!(text, "puzzle-not-one"),
            Self::Write(why) => tr!(text, "puzzle-unwritable", why = why.to_string()),
            Self::Syntax(misreading) => text.misreading(misreading),
            &Self::Format(format) => tr!(text, "puzzle-format", format = format),
            Self::Untitled => tr!(text, "puzzle-untitled"),
            Self::Wordy => {
                tr!(text, "puzzle-wordy", title = Puzzle::LONGEST_TITLE, hint = Puzzle::LONGEST_HINT)
            }
            Self::MissingPack(id) => tr!(text, "puzzle-missing-pack", id = plain(id)),
            Self::NoSuchGeneral(name) => tr!(text, "puzzle-no-such-general", name = plain(name)),
            Self::NoSuchCard(name) => tr!(text, "puzzle-no-such-card", name = plain(name)),
            Self::Position(error) => text.scenario_error(error),
            Self::BeforePlay => tr!(text, "puzzle-before-play"),
            Self::OverAtOnce(Some(Shortfall::DeckSpent)) => tr!(text, "puzzle-deck-too-short"),
            Self::OverAtOnce(_) => tr!(text, "puzzle-over-at-once"),
            &Self::NoWin { deck_spent, luck } => {
                let sentences = [
                    (true, "puzzle-no-win"),
                    (deck_spent, "puzzle-no-win.deck"),
                    (luck, "puzzle-no-win.luck"),
                ];
                Vec::from_iter(sentences.into_iter().filter(|it| it.0).map(|(_, key)| tr!(text, key)))
                    .join("\n")
            }
            Self::Unsettled(Bound(steps)) => tr!(text, "puzzle-unsettled", steps = *steps),
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl From<ContentError> for Fault {
    fn from(error: ContentError) -> Self {
        match error {
            ContentError::UnknownPack { id, .. } | ContentError::Mod { id, .. } => Self::MissingPack(id),
            other => ScenarioError::Content(other).into(),
        }
    }
}

impl From<ScenarioError> for Fault {
    fn from(error: ScenarioError) -> Self {
        Self::Position(error.into())
    }
}
