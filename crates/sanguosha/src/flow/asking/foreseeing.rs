//! Finding the forecast and the bearings that go with an answer in the making.

use taoyuan_game::Seat;

use super::{Asker, Rule, Selection};
use crate::skill::{Forecast, Forecaster, Skill};
use crate::terms::{Cause, Pick, Purpose};

impl<'a> Asker<'a> {
    fn selection(&self, first: Option<Pick>) -> Option<&'a Selection> {
        match (&self.ask.rule, first) {
            (Rule::Select(selection), _) => Some(selection),
            (Rule::Card(_), Some(Pick::Skill(skill))) => {
                Some(&self.game.content.rules(skill).action.as_ref()?.selection)
            }
            _ => None,
        }
    }

    fn asking_skill(&self) -> Option<&'a Skill> {
        Some(self.game.content.rules(self.ask.cause.and_then(Cause::skill)?))
    }

    fn forecaster(&self, first: Option<Pick>) -> Option<&'a Forecaster> {
        match (&self.ask.rule, first) {
            (Rule::Select(selection), _) => selection.forecast.as_ref(),
            (Rule::Card(_) | Rule::Skill(_), Some(Pick::Skill(skill))) => {
                self.game.content.rules(skill).forecast.as_ref()
            }
            (Rule::Confirm | Rule::Among(_), _) | (Rule::Take(_), None | Some(Pick::Card(_)))
                if self.ask.from == Some(self.seat) =>
            {
                self.asking_skill()?.forecast.as_ref()
            }
            (Rule::Option(_), Some(Pick::Option(option))) => {
                let id = &self.game.content.option(option).id;
                self.asking_skill()?.option_forecasts.iter().find(|(each, _)| each == id).map(|(_, it)| it)
            }
            _ => None,
        }
    }

    pub(crate) fn foresees(&self, first: Option<Pick>) -> bool {
        self.forecaster(first).is_some() || self.selection(first).is_some_and(Selection::has_bearing)
    }

    pub(crate) fn forecast(&self, picks: &[Pick]) -> Option<Forecast> {
        let tell = self.forecaster(picks.first().copied())?;
        let draft = self.draft(picks).ok()?;
        Some(tell(&self.trying(draft.skill).query().spending(&draft.cards), self.ask.to))
    }

    /// What making `seat` the next target would do, where the prompt's purpose does not say.
    pub(crate) fn bearing(&self, picks: &[Pick], seat: Seat) -> Option<Purpose> {
        let selection = self.selection(picks.first().copied()).filter(|it| it.has_bearing())?;
        let draft = self.draft(picks).ok().filter(|draft| selection.takes_targets(draft))?;
        selection.bearing_on(self.trying(draft.skill).query(), &draft, seat)
    }
}
