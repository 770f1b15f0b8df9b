//! `load`: fills a server with rooms of bot clients, over real connections.

mod client;
mod policy;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;
use taoyuan_games::{ByGame, VariantFlags};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_net::{Dialer, Invite, Profile};
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::Sanguosha;
use tokio::task::JoinSet;

use crate::{Output, Verdict, print_json, refused, wrong_call};
use client::{Player, Tally};
use policy::Policy;

/// Rooms are opened one after another, so that their handshakes do not all fall in one instant.
const BETWEEN_ROOMS: Duration = Duration::from_millis(30);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    invite: Invite,
    /// How many rooms to fill; each plays one game
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=5000))]
    rooms: u16,
    /// Clients in each room, 2 to 10 [default: 8, or as many as the mode has]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How long a client takes over each decision
    #[arg(long, default_value_t = 0, value_name = "MS")]
    think_ms: u32,
    /// Stop after this long, finished or not
    #[arg(long, default_value_t = 3600, value_name = "MAX")]
    seconds: u32,
    #[command(flatten)]
    variant: VariantFlags,
}

#[derive(Serialize)]
struct Report {
    rooms: u16,
    finished: u16,
    errors: u64,
    desyncs: u64,
    lost: u64,
    reconnects: u64,
    routes: Routes,
    answers: usize,
    latency_ms: Latency,
}

/// Connections, as they ended.
#[derive(Serialize)]
struct Routes {
    direct: u32,
    relayed: u32,
}

#[derive(Serialize)]
struct Latency {
    p50: f64,
    p99: f64,
    max: f64,
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let variant = args.variant.variant(&Mods::open(data_folder), data_folder).map_err(refused)?;
    let mut options = RoomOptions::default();
    (options.seats, options.bots, options.public) = (args.players.unwrap_or(options.seats), None, false);
    variant.set_room(&mut options);
    if let Some(players) = args.players.filter(|&players| players != options.seats) {
        anyhow::bail!(wrong_call(format!("no table of that game seats {players}")));
    }
    let dialer = Dialer::new()?;
    let progress = ProgressBar::new(args.rooms.into());
    let tallies = match variant {
        ByGame::Sanguosha(_) => {
            dialer.runtime().block_on(fill::<Sanguosha>(args, &options, &dialer, &progress))
        }
        ByGame::Mahjong(_) => dialer.runtime().block_on(fill::<Mahjong>(args, &options, &dialer, &progress)),
    };
    progress.finish_and_clear();

    let report = sum_up(args.rooms, &tallies, options.seats, output);
    let Report { rooms, finished, errors, desyncs, lost, reconnects, answers, .. } = report;
    let (Latency { p50, p99, max }, Routes { direct, relayed }) = (&report.latency_ms, &report.routes);
    if output.json {
        print_json(&report)?;
    } else {
        let mut out = io::stdout();
        writeln!(
            out,
            "{finished} of {rooms} games finished: {errors} errors, {desyncs} desyncs, {lost} lost answers, {reconnects} reconnects"
        )?;
        writeln!(out, "{answers} answers: p50 {p50:.1} ms, p99 {p99:.1} ms, longest {max:.1} ms")?;
        writeln!(out, "{direct} connections ended direct, and {relayed} relayed")?;
    }
    Ok(if finished == rooms && errors + desyncs + lost == 0 { Verdict::Fine } else { Verdict::Fault })
}

/// Prints each kind of error once.
fn sum_up(rooms: u16, tallies: &[Tally], seats: usize, output: &Output) -> Report {
    let mut causes = BTreeMap::<String, u64>::new();
    for error in tallies.iter().flat_map(|tally| &tally.errors) {
        *causes.entry(error.explain(&output.text)).or_default() += 1;
    }
    causes.iter().for_each(|(cause, times)| eprintln!("{times} × {cause}"));

    let mut latencies: Vec<Duration> =
        tallies.iter().flat_map(|tally| tally.latencies.iter().copied()).collect();
    latencies.sort();
    let at = |percent: usize| {
        let latency = latencies.get((latencies.len().max(1) - 1) * percent / 100);
        latency.map_or(0.0, |latency| latency.as_micros() as f64 / 1000.0)
    };
    let total = |count: fn(&Tally) -> u32| tallies.iter().map(|tally| u64::from(count(tally))).sum();
    let ended = |relayed| {
        tallies.iter().filter(|it| it.ping.is_some_and(|ping| ping.relayed == relayed)).count() as u32
    };
    Report {
        rooms,
        finished: tallies.chunks(seats).filter(|room| room.iter().all(|tally| tally.finished)).count() as u16,
        errors: causes.values().sum(),
        desyncs: total(|tally| tally.desyncs),
        lost: total(|tally| tally.lost),
        reconnects: total(|tally| tally.reconnects),
        routes: Routes { direct: ended(false), relayed: ended(true) },
        answers: latencies.len(),
        latency_ms: Latency { p50: at(50), p99: at(99), max: at(100) },
    }
}

/// Gives every client's tally, room by room.
async fn fill<G: Policy>(
    args: &Args,
    options: &RoomOptions,
    dialer: &Dialer,
    progress: &ProgressBar,
) -> Vec<Tally> {
    let deadline = tokio::time::Instant::now() + Duration::from_secs(args.seconds.into());

    let (mut players, ended) = (JoinSet::new(), Arc::new(AtomicU64::new(0)));
    for room in (0..usize::from(args.rooms)).take_while(|_| tokio::time::Instant::now() < deadline) {
        let profiles: Vec<Profile> =
            (0..options.seats).map(|seat| Profile::guest(&format!("load {room}-{seat}"))).collect();
        let code = tokio::sync::watch::Sender::new(None);
        for (index, client) in dialer.connect_all(&args.invite, &profiles).into_iter().enumerate() {
            let number = room * options.seats + index;
            let player = Player::<G>::new(
                client,
                (index == 0).then(|| options.clone()),
                code.clone(),
                Duration::from_millis(args.think_ms.into()),
                number as u64,
            );
            let (progress, ended, each) = (progress.clone(), ended.clone(), options.seats as u64);
            players.spawn(async move {
                let tally = player.play(deadline).await;
                progress.set_position((ended.fetch_add(1, Ordering::Relaxed) + 1) / each);
                (number, tally)
            });
        }
        tokio::time::sleep(BETWEEN_ROOMS).await;
    }
    let mut tallies = players.join_all().await;
    tallies.sort_by_key(|&(number, _)| number);
    // Lets the last clients' farewells go out.
    tokio::time::sleep(Duration::from_millis(200)).await;
    tallies.into_iter().map(|(_, tally)| tally).collect()
}
