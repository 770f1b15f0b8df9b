//! `puzzle check`: proves that puzzles can be won.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use taoyuan_mods::Mods;
use taoyuan_puzzles::{Bound, Fault, Proof, Puzzle};
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::{Text, tr};

use crate::{Output, Verdict, print_json, printable};

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Prove that each puzzle can be won whatever the opponents answer
    Check {
        /// Puzzle files, or folders to search for *.taoyuan-puzzle and *.ron
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Also print how each is won
        #[arg(long)]
        solution: bool,
        /// Give up on a puzzle after this many steps of the search
        #[arg(long, value_name = "N", default_value_t = Bound::PROOF.0)]
        steps: u32,
    },
}

#[derive(Default, Serialize)]
struct Report {
    solved: usize,
    failed: usize,
    failures: Vec<Failure>,
    puzzles: Vec<Solved>,
}

#[derive(Serialize)]
struct Failure {
    file: String,
    message: String,
}

#[derive(Serialize)]
struct Solved {
    file: String,
    title: String,
    moves: u8,
    steps: u32,
    normal_wins: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    let (&Args::Check { ref paths, solution, steps }, text) = (args, &output.text);
    let mut report = Report::default();
    for path in paths {
        let files = files_in(path);
        if files.is_empty() {
            report.fail(path, tr!(text, "puzzle-none-in-folder"));
        }
        for (file, found) in files {
            match found.and_then(|()| check(&file, Bound(steps), solution, mods, text)) {
                Ok(solved) if output.json => report.pass(solved),
                Ok(solved) => {
                    writeln!(io::stdout(), "{}", printable(&solved.describe(text)))?;
                    report.pass(solved);
                }
                Err(fault) => report.fail(&file, fault.describe(text)),
            }
        }
    }
    if output.json {
        print_json(&report)?;
    } else {
        writeln!(
            io::stdout(),
            "{}",
            tr!(text, "puzzle-tally", solved = report.solved, failed = report.failed)
        )?;
    }
    Ok(if report.failed == 0 { Verdict::Fine } else { Verdict::Fault })
}

/// The file itself, or a folder's puzzles in order, without hidden litter such as `._01.ron`.
fn files_in(path: &Path) -> Vec<(PathBuf, Result<(), Fault>)> {
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let found = entries.filter_entry(is_visible).filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() || entry.depth() > 0 && !Puzzle::may_be(entry.path()) => None,
        Ok(entry) => Some((entry.into_path(), Ok(()))),
        Err(error) => {
            Some((error.path().unwrap_or(path).to_owned(), Err(Fault::Read(io::Error::from(error).into()))))
        }
    });
    found.collect()
}

fn check(file: &Path, bound: Bound, tells_how: bool, mods: &Mods, text: &Text) -> Result<Solved, Fault> {
    let puzzle = Puzzle::read(file)?;
    let proof = Proof::of(puzzle.start(mods)?, bound)?;
    Ok(Solved {
        file: file.display().to_string(),
        title: puzzle.title_in(text),
        moves: proof.moves,
        steps: proof.steps,
        normal_wins: proof.is_found_by(|game, seat| Level::Normal.bot(game, seat, 0.into())),
        solution: tells_how.then(|| proof.solution(text)),
    })
}

impl Solved {
    fn describe(&self, text: &Text) -> String {
        let verdict = tr!(text, "puzzle-proved", moves = self.moves);
        let heading = format!("{} ({}): {verdict}", self.file, self.title);
        self.solution.iter().flatten().fold(heading, |lines, line| format!("{lines}\n    {line}"))
    }
}

impl Report {
    fn pass(&mut self, solved: Solved) {
        self.solved += 1;
        self.puzzles.push(solved);
    }

    fn fail(&mut self, file: &Path, message: String) {
        let file = file.display().to_string();
        eprintln!("{}", printable(&format!("{file}: {message}")));
        self.failed += 1;
        self.failures.push(Failure { file, message });
    }
}
