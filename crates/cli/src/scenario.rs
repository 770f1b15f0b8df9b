//! `scenario`: runs scenario files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use taoyuan_art::Problem;
use taoyuan_files::{ReadError, name_of, read_text_file};
use taoyuan_mods::Mods;
use taoyuan_sanguosha::modding::Mod;
use taoyuan_sanguosha::{Scenario, ScenarioError};
use taoyuan_text::{Aliases, MistakeWords};
use taoyuan_words::{Text, tr};

use crate::{Output, Verdict, print_json, printable};

/// Deep enough for any real folder, and an end to links that lead in a circle.
const MAX_DEPTH: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scenario files, or folders to search for *.ron
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Default, Serialize)]
pub(crate) struct Report {
    pub(crate) passed: usize,
    failed: usize,
    pub(crate) failures: Vec<Failure>,
}

#[derive(Serialize)]
pub(crate) struct Failure {
    pub(crate) file: String,
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
    /// The rules' whole state where a step failed, for programmers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) dump: Option<String>,
}

impl Failure {
    pub(crate) fn new(file: String, line: Option<usize>, message: String) -> Self {
        Self { file, line, message, dump: None }
    }

    fn of(path: &Path, message: String) -> Self {
        Self::new(path.display().to_string(), None, message)
    }

    pub(crate) fn in_art(problem: Problem, text: &Text) -> Self {
        Self::new(problem.file, problem.fault.line(), problem.fault.describe(text))
    }
}

/// What scenarios can name.
pub(crate) struct Runner<'a> {
    text: &'a Text,
    aliases: Aliases,
    mods: Vec<Arc<Mod>>,
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    let (runner, mut report) = (Runner::new(mods.editions(), &output.text), Report::default());
    for path in &args.files {
        let before = report.passed + report.failed;
        runner.visit(path, 0, &mut report);
        if report.passed + report.failed == before {
            report.fail(Failure::of(path, tr!(output.text, "scenario-no-files")));
        }
    }
    for Failure { file, line, message, .. } in &report.failures {
        let place = line.map(|line| format!(":{line}")).unwrap_or_default();
        let told =
            tr!(output.text, "scenario-failed", place = format!("{file}{place}"), why = message.as_str());
        eprintln!("{}\n", printable(&told));
    }
    if output.json {
        print_json(&report)?;
    } else {
        let [passed, failed] = [report.passed, report.failed].map(|count| count.to_string());
        writeln!(io::stdout(), "{}", tr!(output.text, "scenario-totals", passed = passed, failed = failed))?;
    }
    Ok(if report.failed == 0 { Verdict::Fine } else { Verdict::Fault })
}

impl<'a> Runner<'a> {
    pub(crate) fn new(mods: Vec<Arc<Mod>>, text: &'a Text) -> Self {
        Self { text, aliases: Aliases::load(), mods }
    }

    pub(crate) fn visit(&self, path: &Path, depth: usize, report: &mut Report) {
        if !path.is_dir() {
            return match self.check(path) {
                Ok(()) => report.passed += 1,
                Err(failure) => report.fail(failure),
            };
        }
        match entries(path) {
            _ if depth == MAX_DEPTH => {
                report.fail(Failure::of(path, tr!(self.text, "scenario-deep-folders", limit = MAX_DEPTH)))
            }
            Ok(entries) => entries.iter().for_each(|entry| self.visit(entry, depth + 1, report)),
            Err(error) => report.fail(Failure::of(path, self.unreadable(error.into()))),
        }
    }

    fn check(&self, path: &Path) -> Result<(), Failure> {
        let source = read_text_file(path).map_err(|error| Failure::of(path, self.unreadable(error)))?;
        let check = |scenario: Scenario| scenario.with_mods(&self.mods).check(&|name| self.aliases.ids(name));
        Scenario::parse(&source).and_then(check).map_err(|error| Failure {
            line: error.line_in(&source),
            dump: if let ScenarioError::Failed(step) = &error { Some(step.state.clone()) } else { None },
            ..Failure::of(path, self.text.scenario_error(&error))
        })
    }

    fn unreadable(&self, error: ReadError) -> String {
        self.text.message(&error.flaw().message())
    }
}

/// A folder's scenarios and folders, in order, without hidden litter such as `._S01.ron`.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = name_of(path).to_lowercase();
        // Notepad adds an ending of its own.
        !name.starts_with('.')
            && (path.is_dir() || name.strip_suffix(".txt").unwrap_or(&name).ends_with(".ron"))
    });
    paths.sort();
    Ok(paths)
}

impl Report {
    fn fail(&mut self, failure: Failure) {
        self.failed += 1;
        self.failures.push(failure);
    }
}
