//! `mod`: checks a rules mod, or makes one to start from.

mod trial;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use taoyuan_game::Ending;
use taoyuan_mods::{Installed, Mods, test_folders, write_starter_mod};
use taoyuan_sanguosha::Misfit;
use taoyuan_sanguosha::modding::{MANIFEST, Mod, ModFault};
use taoyuan_text::{MistakeWords, SanguoshaWords};
use taoyuan_words::{Text, tr};

use crate::scenario::{self, Failure, Runner};
use crate::{Output, Verdict, print_json, printable};
use trial::Trial;

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Look for errors, run the scenarios in its `tests` folder, and let bots play its generals
    Check {
        path: PathBuf,
        /// How many games the bots play
        #[arg(long, value_name = "N", default_value_t = 24)]
        games: u16,
    },
    /// Write a working mod, with a scenario test
    New { dir: PathBuf },
}

#[derive(Default, Serialize)]
struct Report {
    errors: Vec<Failure>,
    scenarios: usize,
    games: usize,
    /// The skills of its generals that the bots never used.
    unused: BTreeSet<String>,
    /// The function that games were cut short for.
    #[serde(skip_serializing_if = "Option::is_none")]
    slow: Option<Failure>,
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    match args {
        Args::Check { path, games } => print(&check(path, *games, &output.text, mods)?, output),
        Args::New { dir } => {
            crate::check_new_name(dir, &output.text)?;
            let path = printable(&dir.display().to_string());
            match write_starter_mod(dir) {
                Err(error) if error.kind() == io::ErrorKind::DirectoryNotEmpty => {
                    bail!(tr!(output.text, "mod-taken", path = path))
                }
                written => written.with_context(|| format!("{dir:?}"))?,
            }
            if output.json {
                print_json(&serde_json::json!({ "folder": path }))?;
            } else {
                writeln!(io::stdout(), "{}", tr!(output.text, "mod-made", path = path))?;
            }
            Ok(Verdict::Fine)
        }
    }
}

fn check(path: &Path, games: u16, text: &Text, mods: &Mods) -> anyhow::Result<Report> {
    // People name the manifest, or an installed mod, as often as the folder.
    let installed = mods.folder().map(|folder| folder.join(path)).filter(|it| !path.exists() && it.is_dir());
    let folder = installed.as_deref().or(path.parent().filter(|_| path.is_file())).unwrap_or(path);
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };

    let progress = ProgressBar::new(games.into())
        .with_style(ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}/{len}")?)
        .with_message(tr!(text, "mod-stage-reading"))
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));

    let (found, mut report) = (Installed::read(folder), Report::default());
    found.faults.iter().chain(found.slips()).for_each(|fault| report.add(fault, text));
    let Some(edition) = found.edition else { return Ok(report) };
    let mut others = mods.editions();
    others.retain(|other| other.id() != edition.id());
    // A copy of what comes with the game is bound to clash with it.
    let own =
        |other: &&Arc<Mod>| mods.installed().iter().any(|it| it.id == other.id() && it.folder.is_some());
    others
        .iter()
        .filter(own)
        .filter_map(|other| edition.clash_with(other))
        .for_each(|clash| report.add(&clash, text));
    if let Some(art) = &found.art {
        art.assets().iter().for_each(|asset| _ = asset.check());
        report.errors.extend(art.problems().map(|problem| Failure::in_art(problem, text)));
    }

    progress.set_message(tr!(text, "mod-stage-scenarios"));
    let runner = Runner::new([&others[..], std::slice::from_ref(&edition)].concat(), text);
    let mut scenarios = scenario::Report::default();
    test_folders(folder).iter().for_each(|tests| runner.visit(tests, 0, &mut scenarios));
    report.scenarios = scenarios.passed + scenarios.failures.len();
    report.errors.extend(scenarios.failures.into_iter().map(|failure| {
        let file = Path::new(&failure.file).strip_prefix(folder).map(|within| within.display().to_string());
        Failure { file: file.unwrap_or(failure.file.clone()), ..failure }
    }));
    progress.set_message(tr!(text, "mod-stage-games"));
    report.add_trial(Trial::hold(&edition, games, &progress)?, text);
    Ok(report)
}

impl Report {
    fn add(&mut self, fault: &ModFault, text: &Text) {
        let (file, line) = (fault.file.to_string(), fault.line);
        let message = text.mod_cause(&fault.why);
        let is_same = |known: &Failure| {
            (&known.file, known.line) == (&file, line) && (line.is_some() || known.message == message)
        };
        if !self.errors.iter().any(is_same) {
            self.errors.push(Failure::new(file, line, message));
        }
    }

    fn add_trial(&mut self, trial: Trial, text: &Text) {
        (self.games, self.unused) = (trial.games, trial.unused);
        trial.faults.iter().for_each(|fault| self.add(fault, text));
        self.errors.extend(trial.trouble.map(|(seed, ending)| {
            let message = match ending {
                Ending::Failed(fault) => {
                    text.message(&Misfit::Broken { why: format!("{fault} (--seed {seed})") }.message())
                }
                _ => tr!(text, "mod-stuck", seed = seed),
            };
            Failure::new(MANIFEST.to_owned(), None, message)
        }));
        self.slow = trial.slow.map(|(dearest, games)| {
            Failure::new(
                dearest.file,
                dearest.line,
                tr!(text, "mod-slow", function = dearest.function, games = games),
            )
        });
    }
}

fn print(report: &Report, Output { text, json }: &Output) -> anyhow::Result<Verdict> {
    if *json {
        print_json(report)?;
    } else {
        let mut out = io::stdout().lock();
        for Failure { file, line, message, .. } in report.errors.iter().chain(&report.slow) {
            let place = line.map(|line| format!(":{line}")).unwrap_or_default();
            writeln!(out, "{}", printable(&format!("{file}{place}: {message}")))?;
        }
        if !report.unused.is_empty() {
            writeln!(
                out,
                "{}",
                tr!(text, "mod-unused", skills = Vec::from_iter(report.unused.iter().cloned()).join(", "))
            )?;
        }
        let (scenarios, games, errors) = (report.scenarios, report.games, report.errors.len());
        writeln!(out, "{}", tr!(text, "mod-summary", scenarios = scenarios, games = games, errors = errors))?;
    }
    Ok(if report.errors.is_empty() { Verdict::Fine } else { Verdict::Fault })
}
