//! The flags that say which games bots are to play.

use std::num::NonZeroUsize;
use std::path::Path;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use taoyuan_games::{AnyVariant, Playable, VariantFlags};
use taoyuan_mods::Mods;

use crate::{WrongCall, refused, wrong_call};

/// Games are played this many at a time and then added up in order, so that memory stays
/// flat and the report is the same on any number of threads.
const BATCH: u64 = 256;
const MAX_THREADS: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Deals {
    /// How many games to deal
    #[arg(long, value_name = "N")]
    pub(crate) games: u64,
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
    pub(crate) fn variant(&self, mods: &Mods, data_folder: &Path) -> anyhow::Result<AnyVariant> {
        self.variant.variant(mods, data_folder).map_err(refused)
    }

    pub(crate) fn deal<G: Playable>(
        &self,
        variant: &G::Variant,
        names: &G::Names,
        seed: u64,
    ) -> Result<G, WrongCall> {
        G::deal(variant, names, self.players, seed.into()).map_err(wrong_call)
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
