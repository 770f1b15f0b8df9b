//! `scenario`: runs scenario files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use taoyuan_sanguosha::Scenario;
use taoyuan_text::{Aliases, read_text_file};

use crate::{Output, Verdict, print_json};

/// Deep enough for any real folder, and an end to links that lead in a circle.
const MAX_DEPTH: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scenario files, or folders to search for *.ron
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Default, Serialize)]
struct Report {
    passed: usize,
    failed: usize,
    failures: Vec<Failure>,
}

#[derive(Serialize)]
struct Failure {
    file: String,
    message: String,
}

pub(crate) fn run(args: &Args, output: &Output) -> anyhow::Result<Verdict> {
    let aliases = Aliases::load();
    let mut report = Report::default();
    for path in &args.files {
        let before = report.passed + report.failed;
        visit(path, 0, &aliases, &mut report);
        if report.passed + report.failed == before {
            report.fail(path, "this folder holds no .ron file");
        }
    }
    if output.json {
        print_json(&report)?;
    } else {
        writeln!(io::stdout(), "{} passed, {} failed", report.passed, report.failed)?;
    }
    Ok(if report.failed == 0 { Verdict::Fine } else { Verdict::Fault })
}

fn visit(path: &Path, depth: usize, aliases: &Aliases, report: &mut Report) {
    if !path.is_dir() {
        return match check(path, aliases) {
            Ok(()) => report.passed += 1,
            Err(error) => report.fail(path, error),
        };
    }
    match entries(path) {
        _ if depth == MAX_DEPTH => {
            report.fail(path, format!("folders are nested more than {MAX_DEPTH} deep"))
        }
        Ok(entries) => entries.iter().for_each(|entry| visit(entry, depth + 1, aliases, report)),
        Err(error) => report.fail(path, error),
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

fn check(path: &Path, aliases: &Aliases) -> anyhow::Result<()> {
    Ok(Scenario::parse(&read_text_file(path)?)?.check(&|name| aliases.ids(name))?)
}

impl Report {
    fn fail(&mut self, path: &Path, why: impl ToString) {
        let failure = Failure { file: path.display().to_string(), message: why.to_string() };
        // What a file or its name holds must not be able to drive the terminal.
        let shown = format!("FAILED {}: {}", failure.file, failure.message)
            .replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
        eprintln!("{shown}\n");
        self.failed += 1;
        self.failures.push(failure);
    }
}
