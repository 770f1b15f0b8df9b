//! `arena`: one level of bot against a table of another, on the same deals with the seats rotated.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{Sender, channel};
use std::time::Instant;

use anyhow::bail;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use taoyuan_game::{Bot, Ending, Game, Scrutiny, Seat, SeatSet, play_out};
use taoyuan_games::ByGame;
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_sanguosha_bots::Level;

use crate::sim::{Counted, Deals};
use crate::{Output, Verdict, print_json, refused};

/// Thinking times are counted in steps of this many to the millisecond.
const TICKS: f64 = 100.0;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The level that takes each seat in turn: random, easy, normal or hard
    #[arg(long, value_name = "LEVEL")]
    challenger: Level,
    /// The level of the other seats
    #[arg(long, value_name = "LEVEL")]
    field: Level,
    #[command(flatten)]
    deals: Deals,
}

#[derive(Default, Serialize)]
struct Report {
    games: u64,
    #[serde(flatten)]
    rates: Rates,
    /// Half the width of the interval for the difference. Deals are independent, and one deal's seats are not.
    ci95: f64,
    by_role: BTreeMap<&'static str, Rates>,
    think_ms: Percentiles,
}

#[derive(Default, Serialize)]
struct Rates {
    challenger_win_rate: f64,
    field_win_rate: f64,
    seats: u64,
}

#[derive(Default, Serialize)]
struct Percentiles {
    p50: f64,
    p99: f64,
}

/// One deal: each seat's role, and whether the challenger and the field won in it.
struct Bout {
    seats: Vec<(&'static str, bool, bool)>,
    ticks: Vec<u64>,
}

struct Timed<G>(Box<dyn Bot<G>>, Sender<u64>);

impl<G: Game> Bot<G> for Timed<G> {
    fn observes(&self) -> bool {
        self.0.observes()
    }

    fn observe(&mut self, event: &G::Event) {
        self.0.observe(event);
    }

    fn answer(&mut self, sight: G::Sight<'_>) -> G::Answer {
        let (started, answer) = (Instant::now(), self.0.answer(sight));
        _ = self.1.send((started.elapsed().as_secs_f64() * 1000.0 * TICKS).ceil() as u64);
        answer
    }
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let mods = Mods::open(data_folder);
    match args.deals.variant(&mods, data_folder)? {
        ByGame::Sanguosha(variant) => compare::<Sanguosha>(&variant, args, output, &mods),
        ByGame::Mahjong(rules) => compare::<Mahjong>(&rules, args, output, &mods),
    }
}

fn compare<G: Counted>(
    variant: &G::Variant,
    args: &Args,
    output: &Output,
    mods: &Mods,
) -> anyhow::Result<Verdict> {
    let names = G::names_for(variant, mods).map_err(refused)?;
    let (pool, progress) = (args.deals.pool()?, ProgressBar::new(args.deals.games));
    let (mut report, mut squares, mut ticks) = (Report::default(), 0.0, BTreeMap::<u64, u64>::new());
    for seeds in args.deals.batches() {
        let play = |seed: u64| {
            let bout = args.play(&args.deals.deal::<G>(variant, &names, seed)?, seed);
            progress.inc(1);
            bout
        };
        for bout in pool.install(|| seeds.into_par_iter().map(play).collect::<anyhow::Result<Vec<_>>>())? {
            let mut lead = 0.0;
            for &(role, challenger, field) in &bout.seats {
                report.rates.add(challenger, field);
                report.by_role.entry(role).or_default().add(challenger, field);
                lead += (f64::from(challenger) - f64::from(field)) / bout.seats.len() as f64;
            }
            (report.games, squares) = (report.games + 1, squares + lead * lead);
            bout.ticks.into_iter().for_each(|taken| *ticks.entry(taken).or_default() += 1);
        }
    }
    progress.finish_and_clear();

    let (games, mean) = (report.games as f64, report.rates.gain());
    // One deal says nothing of the spread.
    report.ci95 = if games > 1.0 {
        1.96 * ((squares / games - mean * mean).max(0.0) / (games - 1.0)).sqrt()
    } else {
        1.0
    };
    report.think_ms = Percentiles { p50: percentile(&ticks, 50), p99: percentile(&ticks, 99) };
    if output.json {
        print_json(&report)?
    } else {
        report.print()?
    }
    Ok(Verdict::Fine)
}

impl Args {
    fn play<G: Counted>(&self, deal: &G, seed: u64) -> anyhow::Result<Bout> {
        let (clock, ticks) = channel();
        let winners = |challenger: Option<Seat>| -> anyhow::Result<SeatSet> {
            let bot = |seat| match Some(seat) == challenger {
                true => Box::new(Timed(deal.bot(self.challenger, seat, seed.into()), clock.clone())),
                false => deal.bot(self.field, seat, seed.into()),
            };
            let (mut game, mut bots) = (deal.clone(), Vec::from_iter(deal.seats().iter().map(bot)));
            match play_out(&mut game, &mut bots, Scrutiny::None, |_| ()).ending {
                Ending::Finished => Ok(game.winners()),
                ending => bail!("the game with --seed {seed} did not finish: {ending:?}"),
            }
        };
        let alone = winners(None)?;
        let seat = |seat| Ok((deal.role(seat), winners(Some(seat))?.contains(seat), alone.contains(seat)));
        Ok(Bout {
            seats: deal.seats().iter().map(seat).collect::<anyhow::Result<_>>()?,
            ticks: ticks.try_iter().collect(),
        })
    }
}

fn percentile(counts: &BTreeMap<u64, u64>, percent: u64) -> f64 {
    let mut left = (counts.values().sum::<u64>() * percent).div_ceil(100);
    let reached = counts.iter().find(|&(_, &count)| {
        left = left.saturating_sub(count);
        left == 0
    });
    reached.map_or(0.0, |(&ticks, _)| ticks as f64 / TICKS)
}

impl Rates {
    fn add(&mut self, challenger: bool, field: bool) {
        self.seats += 1;
        self.challenger_win_rate += (f64::from(challenger) - self.challenger_win_rate) / self.seats as f64;
        self.field_win_rate += (f64::from(field) - self.field_win_rate) / self.seats as f64;
    }

    fn gain(&self) -> f64 {
        self.challenger_win_rate - self.field_win_rate
    }
}

impl Report {
    fn print(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{:<10} {:>10} {:>7}", "", "challenger", "field")?;
        for (name, rates) in self.by_role.iter().chain([(&"all", &self.rates)]) {
            writeln!(
                out,
                "{name:<10} {:>9.1}% {:>6.1}%",
                rates.challenger_win_rate * 100.0,
                rates.field_win_rate * 100.0
            )?;
        }
        writeln!(
            out,
            "gain       {:+.1} ± {:.1} points over {} deals",
            self.rates.gain() * 100.0,
            self.ci95 * 100.0,
            self.games
        )?;
        writeln!(out, "thinking   p50 {} ms, p99 {} ms", self.think_ms.p50, self.think_ms.p99)
    }
}
