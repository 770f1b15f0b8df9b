//! `backup`, `restore` and `prune`: looking after a server's data.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use taoyuan_net::{Contents, Pruned};
use taoyuan_words::tr;

use super::log;
use crate::{Output, Verdict, agrees, print_json, printable};

#[derive(clap::Args)]
pub(crate) struct BackupArgs {
    /// The file to write. It holds the server's key, so keep it private
    file: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct RestoreArgs {
    /// A file that `backup` has written
    file: PathBuf,
    /// Replace the server and mods that are there without asking; they are moved to a folder beside them
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub(crate) struct PruneArgs {
    /// How many of the latest records to keep
    #[arg(long, value_name = "N")]
    keep: u32,
}

fn report(contents: Contents, key: &str, output: &Output) -> anyhow::Result<Verdict> {
    let Contents { players, rooms, records } = contents;
    match output.json {
        true => print_json(&contents)?,
        false => writeln!(
            io::stdout(),
            "{}",
            tr!(output.text, key, players = players, rooms = rooms, records = records)
        )?,
    }
    Ok(Verdict::Fine)
}

pub(crate) fn backup(args: &BackupArgs, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let contents = taoyuan_net::back_up(data_folder, &args.file);
    report(contents.map_err(|error| anyhow!(error.explain(&output.text)))?, "backup-written", output)
}

pub(crate) fn restore(args: &RestoreArgs, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let (text, shown) = (&output.text, |path: &Path| printable(&path.to_string_lossy()));
    let may_replace =
        || args.force || agrees(&tr!(text, "backup-ask", path = shown(data_folder))).unwrap_or(false);
    let restored = taoyuan_net::restore(&args.file, data_folder, may_replace)
        .map_err(|error| anyhow!(error.explain(text)))?;
    restored.replaced.iter().for_each(|path| log(&tr!(text, "backup-moved-aside", path = shown(path))));
    report(restored.contents, "backup-restored", output)
}

pub(crate) fn prune(args: &PruneArgs, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let pruned = taoyuan_net::prune_records(data_folder, args.keep)
        .map_err(|error| anyhow!(error.explain(&output.text)))?;
    let Pruned { deleted, kept } = pruned;
    match output.json {
        true => print_json(&pruned)?,
        false => {
            writeln!(io::stdout(), "{}", tr!(output.text, "server-pruned", deleted = deleted, kept = kept))?
        }
    }
    Ok(Verdict::Fine)
}
