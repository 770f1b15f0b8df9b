//! `sim`: bots play many games.

mod digest;
mod game;
mod report;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressBar;
use rayon::prelude::*;
use taoyuan_bots::Level;
use taoyuan_launch::{Archive, GameName, Mods, Recorder, VariantFlags};
use taoyuan_text::write_file;

use crate::{Output, Verdict, print_json, wrong_call};
pub(crate) use game::Table;
use report::Report;

/// Games are played this many at a time and then added up in order, so that memory stays
/// flat and the report is the same on any number of threads.
const BATCH: u64 = 256;
const MAX_THREADS: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: u64,
    #[arg(long, value_enum, default_value_t)]
    game: GameName,
    #[command(flatten)]
    variant: VariantFlags,
    /// 2 to 10 [default: 8, or as many as the mode has]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The first game's seed; each further game takes the next number
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// random, easy or normal
    #[arg(long, default_value = "normal", value_name = "LEVEL")]
    bots: Level,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Run the conformance test after every answer
    #[arg(long)]
    check: bool,
    /// Print each game's log, with every card shown
    #[arg(long)]
    log: bool,
    /// Write each game's record into this folder, named by its seed
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    let variant = match args.game {
        GameName::Sanguosha => args.variant.variant(mods).map_err(wrong_call)?,
    };
    let (content, setup) =
        (variant.content(mods).map_err(wrong_call)?, variant.setup(args.players).map_err(wrong_call)?);
    let table = Table {
        content: &content,
        setup: &setup,
        level: args.bots,
        check: args.check,
        log: args.log.then_some(&output.text),
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, |threads| threads.get().min(MAX_THREADS)))
        .build()?;
    let progress = if args.log { ProgressBar::hidden() } else { ProgressBar::new(args.games) };

    let started = Instant::now();
    let (mut report, mut told) = (Report::default(), BTreeSet::new());
    for first in (0..args.games).step_by(BATCH as usize) {
        let play = |index| {
            let seed = args.seed.wrapping_add(index);
            let game = table.play(seed).map_err(wrong_call)?;
            if let Some(folder) = args.records.as_ref().filter(|_| game.trouble.is_none()) {
                let path = folder.join(format!("{seed}.{}", Archive::EXTENSION));
                let record = Recorder::of_bots(&variant, &content, args.players, args.bots, seed)?;
                write_file(&path, record.text(None)).with_context(|| format!("{path:?}"))?;
            }
            progress.inc(1);
            anyhow::Ok(game)
        };
        let batch: Result<Vec<_>, _> = pool.install(|| {
            (first..args.games.min(first.saturating_add(BATCH))).into_par_iter().map(play).collect()
        });
        for game in batch? {
            if output.json {
                io::stderr().write_all(game.log.as_bytes())
            } else {
                io::stdout().write_all(game.log.as_bytes())
            }?;
            if let Some(trouble) = &game.trouble {
                progress.suspend(|| eprintln!("{trouble}"));
            }
            for fault in game.faults.iter().map(|fault| output.text.mod_fault(fault)) {
                if told.insert(fault.clone()) {
                    progress.suspend(|| eprintln!("{fault}"));
                }
            }
            report.add(&game, &content);
        }
    }
    progress.finish_and_clear();

    if output.json {
        print_json(&report)?;
    } else {
        write!(io::stdout(), "{report}")?;
    }
    eprintln!("{:.0} games a second", args.games as f64 / started.elapsed().as_secs_f64());
    Ok(if report.all_finished() { Verdict::Fine } else { Verdict::Fault })
}
