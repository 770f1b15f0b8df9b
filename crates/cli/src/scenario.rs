//! `scenario`: runs scenario files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use taoyuan_art::Problem;
use taoyuan_files::{ReadError, read_text_file};
use taoyuan_mods::Mods;
use taoyuan_sanguosha::Scenario;
use taoyuan_sanguosha::modding::Mod;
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
}

impl Failure {
    pub(crate) fn in_art(problem: Problem, text: &Text) -> Self {
        Self { line: problem.fault.line(), message: problem.fault.describe(text), file: problem.file }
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
            report.fail(path, None, tr!(output.text, "scenario-no-files"));
        }
    }
    for Failure { file, line, message } in &report.failures {
        let place = line.map(|line| format!(":{line}")).unwrap_or_default();
        eprintln!("{}\n", printable(&format!("FAILED {file}{place}: {message}")));
    }
    if output.json {
        print_json(&report)?;
    } else {
        writeln!(io::stdout(), "{} passed, {} failed", report.passed, report.failed)?;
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
                Err((line, why)) => report.fail(path, line, why),
            };
        }
        match entries(path) {
            _ if depth == MAX_DEPTH => {
                report.fail(path, None, tr!(self.text, "scenario-deep-folders", limit = MAX_DEPTH))
            }
            Ok(entries) => entries.iter().for_each(|entry| self.visit(entry, depth + 1, report)),
            Err(error) => report.fail(path, None, self.unreadable(error.into())),
        }
    }

    fn check(&self, path: &Path) -> Result<(), (Option<usize>, String)> {
        let source = read_text_file(path).map_err(|error| (None, self.unreadable(error)))?;
        let check = |scenario: Scenario| scenario.with_mods(&self.mods).check(&|name| self.aliases.ids(name));
        Scenario::parse(&source)
            .and_then(check)
            .map_err(|error| (error.line_in(&source), self.text.scenario_error(&error)))
    }

    fn unreadable(&self, error: ReadError) -> String {
        self.text.message(&error.flaw().message())
    }
}

/// A folder's scenarios and folders, in order, without hidden litter such as `._S01.ron`.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Notepad adds an ending of its own.
        !name.starts_with('.')
            && (path.is_dir() || name.strip_suffix(".txt").unwrap_or(&name).ends_with(".ron"))
    });
    paths.sort();
    Ok(paths)
}

impl Report {
    fn fail(&mut self, path: &Path, line: Option<usize>, message: String) {
        self.failed += 1;
        self.failures.push(Failure { file: path.display().to_string(), line, message });
    }
}
