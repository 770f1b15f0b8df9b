//! The game that the command line asks for.

use std::path::PathBuf;
use std::process::ExitCode;

use taoyuan_games::{AnyRecord, LaunchError, LocalGame};
use taoyuan_mods::Mods;
use taoyuan_words::{Language, Text};

use super::room::THINK;
use super::sitting::Sitting;
use crate::app::Args;

impl Args {
    /// A game against bots as the flags describe it, with this seed in place of theirs.
    pub(crate) fn deal(&self, mods: &Mods, seed: Option<u64>) -> Result<Sitting, LaunchError> {
        let game = seed.map_or_else(|| self.game.clone(), |seed| self.game.seeded(seed));
        game.deal(self.variant.variant(mods, &self.data_folder())?, mods, THINK).map(Sitting::play_any)
    }

    /// The game that the flags ask for. It is dealt before the window opens, so that a mistake is reported plainly.
    pub(crate) fn first_game(&self, mods: &Mods) -> Result<Option<Sitting>, (ExitCode, String)> {
        let describe =
            |error: LaunchError| error.describe(&Text::new(self.lang.unwrap_or_else(Language::of_system)));
        let wrong_call = |error: LaunchError| {
            (ExitCode::from(if matches!(error, LaunchError::HouseRule(..)) { 1 } else { 2 }), describe(error))
        };
        let bad_file = |path: &PathBuf, error: LaunchError| {
            (ExitCode::FAILURE, format!("{path:?}: {}", describe(error)))
        };
        let wishes = self.game.wishes(Default::default());
        let sitting = match (&self.scenario, &self.replay) {
            (Some(path), _) => LocalGame::from_scenario(path, &wishes, mods, THINK)
                .map(Sitting::play)
                .map_err(|error| bad_file(path, error))?,
            (_, Some(path)) => AnyRecord::read(path)
                .map(|record| Sitting::watch(record, mods))
                .map_err(|error| bad_file(path, error.into()))?,
            _ if self.quick => self.deal(mods, None).map_err(wrong_call)?,
            _ => return Ok(None),
        };
        Ok(Some(sitting))
    }
}
