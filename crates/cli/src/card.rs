//! `card`: generals and cards for sharing or printing.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use indicatif::ProgressBar;
use serde_json::json;
use taoyuan_art::{ArtPack, Library, Stacking};
use taoyuan_mods::Mods;
use taoyuan_printing::{CARDS_ON_A_SHEET, PIXELS, PrintError, Printer, Subject};
use taoyuan_sanguosha::Content;
use taoyuan_text::Narrator;
use taoyuan_words::{Text, tr};

use crate::{Output, Verdict, print_json, printable, wrong_call};

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Write a general or a card as a finished PNG of 63×88 mm
    Render {
        /// Its id, or its name in Chinese or English
        id: String,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
        /// The packs and mods to look in [default: all that there are]
        #[arg(long, value_delimiter = ',', value_name = "A,B")]
        packs: Vec<String>,
    },
    /// Write whole packs or mods as a PDF of A4 sheets to cut out
    Sheets {
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
        /// The packs and mods to print, or "all" for all but hegemony
        #[arg(long, required = true, value_delimiter = ',', value_name = "A,B")]
        packs: Vec<String>,
        /// Leave out the rest
        #[arg(long)]
        only: Option<Only>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Only {
    Generals,
    Cards,
}

pub(crate) fn run(
    args: &Args,
    Output { text, json }: &Output,
    data_folder: &Path,
) -> anyhow::Result<Verdict> {
    let (Args::Render { output, packs, .. } | Args::Sheets { output, packs, .. }) = args;
    crate::check_new_name(output, text)?;
    let (mods, path) = (Mods::open(data_folder), output.display().to_string());
    let content = content_of(packs, &mods)?;
    let (found, of_mods) = art_of(data_folder, &mods);
    let shelf = Stacking::read(data_folder).shelf(&found, &of_mods);
    let refused = |error: PrintError| anyhow!(error.describe(text));
    let printer = Printer::new(Narrator { text, content: &content }, &shelf).map_err(refused)?;

    let (bytes, report, line) = match args {
        Args::Render { id, .. } => {
            let unknown = || wrong_call(tr!(text, "print-unknown", name = printable(id)));
            let bytes = printer.png(Subject::named(&content, id).ok_or_else(unknown)?).map_err(refused)?;
            let report = json!({ "file": path, "width": PIXELS[0], "height": PIXELS[1] });
            (bytes, report, tr!(text, "print-picture-made", path = &*path))
        }
        Args::Sheets { only, .. } => {
            let subjects = match only {
                None => Subject::all(&content),
                Some(Only::Generals) => Subject::generals(&content),
                Some(Only::Cards) => Subject::deck(&content),
            };
            let (cards, pages) = (subjects.len(), subjects.len().div_ceil(CARDS_ON_A_SHEET));
            let progress = ProgressBar::new(cards as u64);
            let bytes = printer.pdf(&subjects, |done| progress.set_position(done as u64)).map_err(refused)?;
            let report = json!({ "file": path, "cards": cards, "pages": pages });
            (bytes, report, tr!(text, "print-sheets-made", path = &*path, cards = cards, pages = pages))
        }
    };
    found.iter().chain(&of_mods).for_each(|pack| tell_problems(pack, text));
    taoyuan_files::write_file(output, bytes)
        .map_err(|why| anyhow!(tr!(text, "print-not-written", path = &*path, why = why.to_string())))?;
    if *json {
        print_json(&report)?;
    } else {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(Verdict::Fine)
}

fn content_of(packs: &[String], mods: &Mods) -> anyhow::Result<Arc<Content>> {
    let named: Vec<String> = packs.iter().map(|pack| pack.trim().to_lowercase()).collect();
    let content =
        if named.is_empty() { mods.everything() } else { mods.content(named.iter().map(String::as_str)) };
    Ok(content.map_err(wrong_call)?)
}

/// The player's packs, and what the mods bring.
fn art_of(data_folder: &Path, mods: &Mods) -> (Vec<Arc<ArtPack>>, Vec<Arc<ArtPack>>) {
    let library = Library::new(data_folder);
    library.learn(mods.names());
    (library.scan(&[]), mods.installed().iter().filter_map(|it| it.art.clone()).collect())
}

/// Of the pictures that were tried and passed over.
fn tell_problems(pack: &ArtPack, text: &Text) {
    for problem in pack.assets().iter().filter_map(|asset| asset.problem()) {
        let line = tr!(text, "pack-fault", pack = pack.name(text), problem = problem.describe(text));
        _ = writeln!(io::stderr(), "{line}");
    }
}
