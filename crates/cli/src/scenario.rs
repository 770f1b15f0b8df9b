//! `scenario`: runs scenario files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use taoyuan_art::Problem;
use taoyuan_files::read_text_file;
use taoyuan_mods::Mods;
use taoyuan_sanguosha::modding::Mod;
use taoyuan_sanguosha::{Scenario, ScenarioError};
use taoyuan_text::Aliases;
use taoyuan_words::Text;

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
pub(crate) struct Runner {
    aliases: Aliases,
    mods: Vec<Arc<Mod>>,
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    let (runner, mut report) = (Runner::new(mods.editions()), Report::default());
    for path in &args.files {
        let before = report.passed + report.failed;
        runner.visit(path, 0, &mut report);
        if report.passed + report.failed == before {
            report.fail(path, None, "this folder holds no .ron file");
        }
    }
    for Failure { file, message, .. } in &report.failures {
        eprintln!("{}\n", printable(&format!("FAILED {file}: {message}")));
    }
    if output.json {
        print_json(&report)?;
    } else {
        writeln!(io::stdout(), "{} passed, {} failed", report.passed, report.failed)?;
    }
    Ok(if report.failed == 0 { Verdict::Fine } else { Verdict::Fault })
}

impl Runner {
    pub(crate) fn new(mods: Vec<Arc<Mod>>) -> Self {
        Self { aliases: Aliases::load(), mods }
    }

    pub(crate) fn visit(&self, path: &Path, depth: usize, report: &mut Report) {
        if !path.is_dir() {
            return match self.check(path) {
                Ok(()) => report.passed += 1,
                Err(error) => match error.downcast_ref() {
                    Some(&ScenarioError::Syntax { line, .. }) => report.fail(path, Some(line), error),
                    _ => report.fail(path, None, error),
                },
            };
        }
        match entries(path) {
            _ if depth == MAX_DEPTH => {
                report.fail(path, None, format!("folders are nested more than {MAX_DEPTH} deep"))
            }
            Ok(entries) => entries.iter().for_each(|entry| self.visit(entry, depth + 1, report)),
            Err(error) => report.fail(path, None, error),
        }
    }

    fn check(&self, path: &Path) -> anyhow::Result<()> {
        Ok(Scenario::parse(&read_text_file(path)?)?
            .with_mods(&self.mods)
            .check(&|name| self.aliases.ids(name))?)
    }
}

/// A folder's scenarios and folders, in order, without hidden litter such as `._S01.ron`.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    let hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| {
        !hidden(path)
            && (path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")))
    });
    paths.sort();
    Ok(paths)
}

impl Report {
    fn fail(&mut self, path: &Path, line: Option<usize>, why: impl ToString) {
        self.failed += 1;
        self.failures.push(Failure { file: path.display().to_string(), line, message: why.to_string() });
    }
}
