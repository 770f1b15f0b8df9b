//! `pack`: checks an art pack, or makes one to start from.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use taoyuan_art::{ArtPack, write_starter};
use taoyuan_mods::Mods;
use taoyuan_words::tr;

use crate::scenario::Failure;
use crate::{Output, Verdict, print_json};

/// A picture at the limit takes 256 MB while it is checked, so only this many are open at once.
const AT_ONCE: usize = 4;

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Show what a folder or a zip would replace, and what is wrong with it
    Check { path: PathBuf },
    /// Write a starter pack, with every default picture as a PNG
    New { dir: PathBuf },
}

#[derive(Default, Serialize)]
struct Report {
    matched: BTreeMap<String, String>,
    /// Further skins and takes.
    alternatives: BTreeMap<String, Vec<String>>,
    unmatched: Vec<String>,
    suggestions: BTreeMap<String, String>,
    errors: Vec<Failure>,
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    match args {
        Args::Check { path } => check(path, output, mods),
        Args::New { dir } => {
            let text = &output.text;
            crate::check_new_name(dir, text)?;
            let count =
                write_starter(dir, text).map_err(|problem| anyhow::anyhow!(problem.describe(text)))?;
            let path = dir.display().to_string();
            if output.json {
                print_json(&serde_json::json!({ "folder": path, "pictures": count }))?;
            } else {
                writeln!(io::stdout(), "{}", tr!(text, "pack-made", path = path, count = count))?;
            }
            Ok(Verdict::Fine)
        }
    }
}

fn check(path: &Path, Output { text, json }: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    let pack = ArtPack::among_mods(path, &mods.names());
    let share = pack.assets().len().div_ceil(AT_ONCE).max(1);
    pack.assets().par_chunks(share).flatten_iter().for_each(|asset| _ = asset.check());

    let mut report = Report::default();
    for asset in pack.assets().iter().filter(|asset| asset.problem().is_none()) {
        let (key, file) = (asset.key().to_string(), asset.file().to_owned());
        if *report.matched.entry(key.clone()).or_insert_with(|| file.clone()) != file {
            report.alternatives.entry(key).or_default().push(file);
        }
    }
    report.errors.extend(pack.problems().map(|problem| Failure::in_art(problem, text)));

    if *json {
        for unmatched in pack.unmatched() {
            report.unmatched.push(unmatched.file.clone());
            report.suggestions.extend(unmatched.suggestion().map(|name| (unmatched.file.clone(), name)));
        }
        print_json(&report)?;
    } else {
        let mut out = io::stdout().lock();
        for (key, file) in &report.matched {
            let files = [file].into_iter().chain(report.alternatives.get(key).into_iter().flatten());
            let files = files.map(String::as_str).collect::<Vec<_>>().join(", ");
            writeln!(out, "{key:<28} {}", files.replace(char::is_control, "\u{fffd}"))?;
        }
        let slips = pack.unmatched().iter().filter(|file| file.is_slip()).map(|file| file.describe(text));
        slips.chain(pack.foreign_note(text)).try_for_each(|line| writeln!(out, "{line}"))?;
        pack.problems().try_for_each(|problem| writeln!(out, "{}", problem.describe(text)))?;
        let (matched, unmatched, errors) =
            (report.matched.len(), pack.unmatched().len(), report.errors.len());
        writeln!(
            out,
            "{}",
            tr!(text, "pack-summary", matched = matched, unmatched = unmatched, errors = errors)
        )?;
    }
    Ok(if report.errors.is_empty() { Verdict::Fine } else { Verdict::Fault })
}
