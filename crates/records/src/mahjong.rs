//! Mahjong, as it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Chance, Game, Seat, Viewer};
use taoyuan_mahjong::{Event, Mahjong, Rules, SEATS, Standing, View};
use taoyuan_mods::Mods;
use taoyuan_sanguosha::modding::ModSource;

use crate::{DealError, Named, Outcome, RecordError, Recorded, StoredSeed, Summary};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    pub rules: Arc<Rules>,
    pub seed: StoredSeed,
    pub from: Standing,
}

impl Named for Mahjong {
    /// Its views hold their own rules.
    type Names = ();

    fn names(&self) {}

    fn described(
        _: &[String],
        _: impl FnOnce() -> Result<Vec<ModSource>, RecordError>,
    ) -> Result<(), RecordError> {
        Ok(())
    }

    fn compiled(_: &[String], _: &[ModSource], _: &Mods) -> Result<(), DealError> {
        Ok(())
    }
}

impl Recorded for Mahjong {
    const ID: &'static str = "mahjong";
    type Origin = Origin;
    type Position = Standing;

    fn origin_at(origin: &Origin, from: Standing) -> Origin {
        Origin { from, ..origin.clone() }
    }

    fn number(origin: &Origin) -> Option<u64> {
        origin.seed.number()
    }

    fn start(origin: &Origin, (): &()) -> Result<(Self, Vec<Seat>), DealError> {
        let seed = origin.seed.seed()?;
        let seat = Seat::new(Chance::new(seed.derive(Seat::LIMIT as u64)).below(SEATS));
        Ok((Self::resumed(origin.rules.clone(), seed, origin.from), Vec::from_iter(seat)))
    }

    fn position(&self) -> Option<Standing> {
        Some(self.standing())
    }

    fn summarise(&self, summary: &mut Summary) {
        let view = self.view(Viewer::Spectator);
        (summary.preset, summary.rounds) = (Some(view.rules.preset().id.clone()), view.round.into());
        summary.outcome = view.winners.map(|winners| Outcome { side: None, winners });
        summary
            .seats
            .iter_mut()
            .zip(view.seats())
            .for_each(|(each, (_, seat))| each.score = Some(seat.score));
    }

    fn restricted(view: View, viewer: Viewer, (): &(), _: (&View, &[Event])) -> View {
        view.restricted(viewer)
    }
}
