//! The flags that say which games bots are to play.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use taoyuan_launch::{GameName, Mods, Variant, VariantFlags};
use taoyuan_sanguosha::{Content, Setup};

use crate::{WrongCall, wrong_call};

/// Games are played this many at a time and then added up in order, so that memory stays
/// flat and the report is the same on any number of threads.
const BATCH: u64 = 256;
const MAX_THREADS: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Deals {
    /// How many games to deal
    #[arg(long, value_name = "N")]
    pub(crate) games: u64,
    #[arg(long, value_enum, default_value_t)]
    game: GameName,
    #[command(flatten)]
    variant: VariantFlags,
    /// 2 to 10 [default: 8, or as many as the mode has]
    #[arg(long, value_name = "N")]
    pub(super) players: Option<usize>,
    /// The first game's seed; each further game takes the next number
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Deals {
    pub(crate) fn table(&self, mods: &Mods) -> Result<(Variant, Arc<Content>, Setup), WrongCall> {
        let variant = match self.game {
            GameName::Sanguosha => self.variant.variant(mods).map_err(wrong_call)?,
        };
        let (content, setup) =
            (variant.content(mods).map_err(wrong_call)?, variant.setup(self.players).map_err(wrong_call)?);
        Ok((variant, content, setup))
    }

    pub(crate) fn pool(&self) -> Result<ThreadPool, ThreadPoolBuildError> {
        ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, |threads| threads.get().min(MAX_THREADS)))
            .build()
    }

    /// The seeds, a batch at a time.
    pub(crate) fn batches(&self) -> impl Iterator<Item = Vec<u64>> {
        let batch = |first: u64| {
            (first..self.games.min(first.saturating_add(BATCH)))
                .map(|at| self.seed.wrapping_add(at))
                .collect()
        };
        (0..self.games).step_by(BATCH as usize).map(batch)
    }
}
