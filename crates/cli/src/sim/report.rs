//! The figures of a run.

use std::fmt;
use std::hash::Hasher;

use serde::{Serialize, Serializer};
use taoyuan_game::Ending;

use super::digest::Digest;
use super::game::{Counted, Summary};

#[derive(Default, Serialize)]
pub(super) struct Report<Totals> {
    games: u64,
    finished: u64,
    stuck: u64,
    failed: u64,
    decisions: u64,
    rounds_mean: f64,
    #[serde(flatten)]
    totals: Totals,
    #[serde(serialize_with = "as_hex")]
    digest: Digest,
    #[serde(skip)]
    rounds: u64,
}

fn as_hex<S: Serializer>(digest: &Digest, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{:016x}", digest.finish()))
}

impl<Totals> Report<Totals> {
    pub(super) fn add<G: Counted<Totals = Totals>>(&mut self, game: &Summary<G>) {
        self.games += 1;
        self.decisions += u64::from(game.playout.decisions);
        self.digest.write_u64(game.digest);
        G::add(&mut self.totals, game);
        match game.playout.ending {
            Ending::Stuck => self.stuck += 1,
            Ending::Failed(_) => self.failed += 1,
            Ending::Finished => {
                self.finished += 1;
                self.rounds += u64::from(G::round(&game.view));
                self.rounds_mean = self.rounds as f64 / self.finished as f64;
            }
        }
    }

    pub(super) fn all_finished(&self) -> bool {
        self.finished == self.games
    }
}

impl<Totals: fmt::Display> fmt::Display for Report<Totals> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, finished, stuck, failed, .. } = self;
        writeln!(f, "games      {games}: {finished} finished, {stuck} stuck, {failed} failed")?;
        writeln!(f, "decisions  {}", self.decisions)?;
        writeln!(f, "rounds     {:.2} on average", self.rounds_mean)?;
        writeln!(f, "{}digest     {:016x}", self.totals, self.digest.finish())
    }
}
