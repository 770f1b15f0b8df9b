//! `mod`: checks a rules mod, or makes one to start from.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail};
use rayon::prelude::*;
use serde::Serialize;
use taoyuan_game::Chance;
use taoyuan_mods::{Installed, Mods, write_starter_mod};
use taoyuan_sanguosha::modding::{MANIFEST, Mod, ModFault, Noun};
use taoyuan_sanguosha::{Content, GeneralId, Offer, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

use crate::scenario::{self, Failure, Runner};
use crate::sim::Run;
use crate::{Output, Verdict, print_json, printable};

/// The packs that a mod's games are played with, besides itself.
const PACKS: [&str; 2] = ["standard", "maneuvering"];
const PLAYERS: usize = 5;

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

    let (found, mut report) = (Installed::read(folder), Report::default());
    found.faults.iter().for_each(|fault| report.add(fault, text));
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

    let (runner, mut scenarios) =
        (Runner::new([&others[..], std::slice::from_ref(&edition)].concat()), scenario::Report::default());
    let inside = folder.read_dir()?.flatten().filter(|it| it.file_name().eq_ignore_ascii_case("tests"));
    inside.for_each(|tests| runner.visit(&tests.path(), 0, &mut scenarios));
    report.scenarios = scenarios.passed + scenarios.failures.len();
    report.errors.extend(scenarios.failures.into_iter().map(|failure| {
        let file = Path::new(&failure.file).strip_prefix(folder).map(|within| within.display().to_string());
        Failure { file: file.unwrap_or(failure.file.clone()), ..failure }
    }));
    report.play(&edition, games, text)?;
    Ok(report)
}

impl Report {
    fn add(&mut self, fault: &ModFault, text: &Text) {
        let (file, line) = (fault.file.to_string(), fault.line);
        if !self.errors.iter().any(|known| line.is_some() && (&known.file, known.line) == (&file, line)) {
            self.errors.push(Failure { file, line, message: text.mod_cause(&fault.why) });
        }
    }

    /// Its generals take turns to be seated. Half of the games are by bots that try everything.
    fn play(&mut self, edition: &Arc<Mod>, games: u16, text: &Text) -> anyhow::Result<()> {
        let content =
            &Content::with_mods(PACKS.into_iter().chain([edition.id()]), std::slice::from_ref(edition))?;
        let own = edition.things().filter(|&(what, ..)| what == Noun::General);
        let generals: Vec<GeneralId> = own.filter_map(|(_, id, _)| content.find_general(id)).collect();
        let play = |number: u16| {
            let (mut setup, mut chance) = (Setup::identity(PLAYERS)?, Chance::new(u64::from(number).into()));
            let (due, mut seated) =
                (generals.iter().cycle().skip(usize::from(number / 2) * PLAYERS), Vec::new());
            for &general in due.take(PLAYERS.min(generals.len())) {
                if !seated.iter().any(|&other| content.is_same_person(other, general)) {
                    setup.reserve(None, Some(Offer::Only(general)), &mut chance)?;
                    seated.push(general);
                }
            }
            let level = if number.is_multiple_of(2) { Level::Normal } else { Level::Random };
            let game = Sanguosha::new(content.clone(), &setup, u64::from(number).into());
            game.map(|game| Run { level, check: true, log: None }.play(game, number.into()))
        };
        let played: Vec<_> = (0..games).into_par_iter().map(play).collect::<Result<_, _>>()?;

        self.games = played.len();
        played.iter().flat_map(|game| &game.tally.faults).for_each(|fault| self.add(fault, text));
        let trouble = played.iter().find_map(|game| game.trouble.as_ref()?.lines().next());
        self.errors.extend(trouble.map(|why| Failure {
            file: MANIFEST.to_owned(),
            line: None,
            message: why.to_owned(),
        }));
        let skills = generals.iter().flat_map(|&general| &content.general(general).skills);
        let unused = skills
            .filter(|skill| games > 0 && played.iter().all(|game| game.tally.skills[skill.index()] == 0));
        self.unused = unused.map(|&skill| content.skill(skill).id.clone()).collect();
        Ok(())
    }
}

fn print(report: &Report, Output { text, json }: &Output) -> anyhow::Result<Verdict> {
    if *json {
        print_json(report)?;
    } else {
        let mut out = io::stdout().lock();
        for Failure { file, line, message } in &report.errors {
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
