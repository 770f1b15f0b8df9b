//! A position as a puzzle, and as an editor of puzzles wants it.

use std::sync::Arc;

use super::error::ScenarioError;
use crate::flow::Sanguosha;
use crate::skill::Content;
use crate::state::{Position, Rest};

impl Position {
    /// The game from here as a puzzle for the seat whose turn it is. Its deck has only the cards that are named.
    pub fn pose(
        &self,
        content: &Arc<Content>,
        aliases: &dyn Fn(&str) -> Vec<String>,
    ) -> Result<Sanguosha, ScenarioError> {
        let mut game = self.build_as_named(content, aliases)?;
        game.pose();
        game.run();
        game.mind_luck();
        game.events.clear();
        Ok(game)
    }

    /// The same table with nothing left to a default, ids for names, and every card exact.
    pub fn spelt_out(
        &self,
        content: &Arc<Content>,
        aliases: &dyn Fn(&str) -> Vec<String>,
    ) -> Result<Self, ScenarioError> {
        let game = self.build_as_named(content, aliases)?;
        Ok(Self {
            phase: self.phase,
            after: self.after.clone(),
            ..game.position_at(game.first_to_act(), None)
        })
    }

    fn build_as_named(
        &self,
        content: &Arc<Content>,
        aliases: &dyn Fn(&str) -> Vec<String>,
    ) -> Result<Sanguosha, ScenarioError> {
        Self { rest: Rest::Out, ..self.clone() }.build(content, aliases).map_err(ScenarioError::Position)
    }
}
