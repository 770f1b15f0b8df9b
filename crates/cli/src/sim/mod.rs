//! `sim`: bots play many games.

mod deals;
mod digest;
mod game;
mod harm;
mod mahjong;
mod report;
mod sanguosha;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressBar;
use rayon::prelude::*;
use taoyuan_files::write_file;
use taoyuan_games::ByGame;
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_records::Archive;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_sanguosha_bots::Level;

use crate::{Output, Verdict, print_json, refused};
pub(crate) use deals::Deals;
pub(crate) use game::{Counted, Run, Summary};
use report::Report;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    deals: Deals,
    /// random, easy, normal or hard
    #[arg(long, default_value = "normal", value_name = "LEVEL")]
    bots: Level,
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

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let mods = Mods::open(data_folder);
    match args.deals.variant(&mods, data_folder)? {
        ByGame::Sanguosha(variant) => simulate::<Sanguosha>(&variant, args, output, &mods),
        ByGame::Mahjong(rules) => simulate::<Mahjong>(&rules, args, output, &mods),
    }
}

fn simulate<G: Counted>(
    variant: &G::Variant,
    args: &Args,
    output: &Output,
    mods: &Mods,
) -> anyhow::Result<Verdict> {
    let names = G::names_for(variant, mods).map_err(refused)?;
    let table = Run { level: args.bots, check: args.check, log: args.log.then_some(&output.text) };
    let pool = args.deals.pool()?;
    let progress = if args.log { ProgressBar::hidden() } else { ProgressBar::new(args.deals.games) };

    let started = Instant::now();
    let (mut report, mut told) = (Report::default(), BTreeSet::new());
    for seeds in args.deals.batches() {
        let play = |seed| {
            let game = table.play(args.deals.deal::<G>(variant, &names, seed)?, seed);
            if let Some(folder) = args.records.as_ref().filter(|_| game.trouble.is_none()) {
                let path = folder.join(format!("{seed}.{}", Archive::EXTENSION));
                let record =
                    taoyuan_games::record_of_bots::<G>(variant, &names, args.deals.players, args.bots, seed)?;
                write_file(&path, record.text(None)).with_context(|| format!("{path:?}"))?;
            }
            progress.inc(1);
            anyhow::Ok(game)
        };
        let batch: Result<Vec<_>, _> = pool.install(|| seeds.into_par_iter().map(play).collect());
        for game in batch? {
            if output.json {
                io::stderr().write_all(game.log.as_bytes())
            } else {
                io::stdout().write_all(game.log.as_bytes())
            }?;
            if let Some(trouble) = &game.trouble {
                progress.suspend(|| eprintln!("{trouble}"));
            }
            for fault in G::complaints(&game.tally, &output.text) {
                if told.insert(fault.clone()) {
                    progress.suspend(|| eprintln!("{fault}"));
                }
            }
            report.add(&game);
        }
    }
    progress.finish_and_clear();

    if output.json {
        print_json(&report)?;
    } else {
        write!(io::stdout(), "{report}")?;
    }
    eprintln!("{:.0} games a second", args.deals.games as f64 / started.elapsed().as_secs_f64());
    Ok(if report.all_finished() { Verdict::Fine } else { Verdict::Fault })
}
