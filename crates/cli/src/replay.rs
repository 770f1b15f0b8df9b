//! `replay`: reading, checking and fetching records.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use rayon::prelude::*;
use serde::Serialize;
use taoyuan_files::write_file;
use taoyuan_game::{Seat, Viewer};
use taoyuan_games::{AnyRecord, LaunchError, Playable, either};
use taoyuan_mods::Mods;
use taoyuan_records::{Archive, DealError, Record, Timeline};
use taoyuan_room::Code;

use crate::trusting::Trust;
use crate::{Output, Verdict, print_json, wrong_call};

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Print a record's log, from its events alone
    Show {
        file: PathBuf,
        /// Only what this seat could see, counting from 1 [default: everything]
        #[arg(long, value_name = "N")]
        seat: Option<usize>,
    },
    /// Run the answers of records, or of folders of them, again and compare the events
    Verify {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        trust: Trust,
    },
    /// Write a finished game's record from a server's data folder
    Export {
        #[arg(long, value_name = "R")]
        room: Code,
        /// Which of the room's games, counting from 1
        #[arg(long, value_name = "N")]
        round: u32,
        /// [default: room-R-N.taoyuan]
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Serialize)]
struct Verification {
    verified: usize,
    failed: usize,
    failures: Vec<Failure>,
}

#[derive(Serialize)]
struct Failure {
    file: String,
    message: String,
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    match args {
        Args::Show { file, seat } => {
            either!(AnyRecord::read(file).with_context(|| format!("{file:?}"))?, record => show(&record, *seat, output))
        }
        Args::Verify { files, trust } => verify(files, *trust, &Mods::open(data_folder), output),
        Args::Export { room, round, output: file } => {
            let stored = taoyuan_net::stored_record(data_folder, *room, *round);
            let text = stored.map_err(|error| anyhow!(error.explain(&output.text)))?.ok_or_else(|| {
                anyhow!("this server has no finished game for round {round} of room {room}")
            })?;
            let file =
                file.clone().unwrap_or_else(|| format!("room-{room}-{round}.{}", Archive::EXTENSION).into());
            write_file(&file, text).with_context(|| format!("{file:?}"))?;
            if output.json {
                print_json(&serde_json::json!({ "file": file.to_string_lossy() }))?;
            } else {
                writeln!(io::stdout(), "{}", file.display())?;
            }
            Ok(Verdict::Fine)
        }
    }
}

fn show<G: Playable>(record: &Record<G>, seat: Option<usize>, output: &Output) -> anyhow::Result<Verdict> {
    let seats = record.summary().seats.len();
    let viewer = match seat.map(|number| Seat::new(number.wrapping_sub(1)).filter(|_| number <= seats)) {
        None => Viewer::Omniscient,
        Some(Some(seat)) => Viewer::Seat(seat),
        Some(None) => bail!(wrong_call(format!("this game has seats 1 to {seats}"))),
    };
    let mut lines = Vec::new();
    Timeline::of(record).walk(viewer, |_, view, event| {
        lines.extend(G::line(&output.text, record.names(), view, event).map(|line| line.text))
    });
    if output.json {
        print_json(&serde_json::json!({ "lines": lines }))?;
    } else {
        writeln!(io::stdout(), "{}", lines.join("\n"))?;
    }
    Ok(Verdict::Fine)
}

fn verify(paths: &[PathBuf], trust: Trust, mods: &Mods, output: &Output) -> anyhow::Result<Verdict> {
    let within = |path: &PathBuf| {
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<PathBuf> = entries.filter(|file| Archive::is_record(file)).collect();
        files.sort();
        if files.is_empty() { vec![path.clone()] } else { files }
    };
    let files: Vec<PathBuf> = paths.iter().flat_map(within).collect();
    let check = |file: &Path| -> Result<_, LaunchError> {
        either!(AnyRecord::read(file)?, mut record => Ok(record.admit(mods).map(|()| record.verify())?))
    };
    // Those that need consent are asked about afterwards, one at a time.
    let outcomes: Vec<_> = files.par_iter().map(|file| check(file)).collect();
    let failure = |(file, outcome): (&PathBuf, _)| {
        let outcome = match outcome {
            Err(LaunchError::Deal(DealError::Untrusted(_))) => {
                trust.with_consent(mods, &output.text, || check(file))
            }
            outcome => outcome.map_err(Into::into),
        };
        let message = outcome.map_or_else(
            |error| Some(crate::describe(&error, &output.text)),
            |it| it.err().map(|it| it.to_string()),
        )?;
        Some(Failure { file: file.display().to_string(), message })
    };
    let failures: Vec<Failure> = files.iter().zip(outcomes).filter_map(failure).collect();
    let report = Verification { verified: files.len() - failures.len(), failed: failures.len(), failures };
    if output.json {
        print_json(&report)?;
    } else {
        report.failures.iter().for_each(|Failure { file, message }| eprintln!("{file:?}: {message}"));
        writeln!(io::stdout(), "{} verified, {} failed", report.verified, report.failed)?;
    }
    Ok(if report.failed == 0 { Verdict::Fine } else { Verdict::Fault })
}
