//! A mod's folder: its manifest and scripts.

use std::path::{Path, PathBuf};

use taoyuan_files::{Member, decode_text, is_litter, name_of};
use taoyuan_game::{Flaw, Message};
use taoyuan_sanguosha::modding::{MANIFEST, MAX_BYTES, ModFault, ModSource, Slip, Why};

use crate::source::Source;
use crate::{Fault, limits};

const MAX_MODS: usize = 128;
const MAX_SCRIPTS: usize = 256;

/// The mods in a folder of them, by name.
pub fn mod_folders(folder: &Path) -> Vec<PathBuf> {
    let found = folder.read_dir().into_iter().flatten().flatten().map(|found| found.path());
    let mut paths: Vec<PathBuf> = found.filter(|path| path.is_dir() && !is_litter(&name_of(path))).collect();
    paths.sort();
    paths.truncate(MAX_MODS);
    paths
}

/// Whether a file has this ending, even if Notepad has put its own after it.
fn is_named(entry: &Member, ending: &str) -> bool {
    let path = entry.path.to_lowercase();
    path.strip_suffix(".txt").unwrap_or(&path).ends_with(ending)
}

/// Gives the mod's id, which is its folder's name in small letters, whether or not it can be read.
pub fn read_mod(folder: &Path) -> (String, Result<ModSource, ModFault>) {
    let named = if folder.file_name().is_some() {
        folder.to_owned()
    } else {
        folder.canonicalize().unwrap_or_default()
    };
    let id = name_of(&named).trim().to_lowercase();
    (id.clone(), read_texts(folder, id))
}

fn read_texts(folder: &Path, id: String) -> Result<ModSource, ModFault> {
    let unreadable = |file: &str, fault| {
        let why = match fault {
            Fault::Io(why) => Flaw::Unreadable { why }.into(),
            Fault::TooManyBytes { .. } => {
                Why::OutOfBounds { what: "KiB".into(), least: 0, most: MAX_BYTES as i64 >> 10 }
            }
            Fault::TooDeep => {
                Message::new("scenario-deep-folders", [("limit", limits::DEPTH.to_string())]).into()
            }
            _ => Slip::Folder { limit: limits::ENTRIES.to_string() }.into(),
        };
        Why::in_file(why, file, None)
    };
    if !folder.is_dir() {
        return Err(Why::from(Flaw::NotFound).in_file(MANIFEST, None));
    }
    let source = Source::Folder(folder.to_owned());
    let listing = source.list().map_err(|fault| unreadable(MANIFEST, fault))?;
    let mut reader = source.open().map_err(|fault| unreadable(MANIFEST, fault))?;
    let mut allowance = MAX_BYTES as u64 * 2;
    let mut read = |entry: &Member| {
        let bytes = reader.read(entry, allowance).map_err(|fault| unreadable(&entry.path, fault))?;
        allowance -= bytes.len() as u64;
        decode_text(&bytes).ok_or_else(|| Why::from(Flaw::Encoding).in_file(&entry.path, None))
    };
    // Unpacking a zip often puts one folder inside another.
    let manifests = listing.entries.iter().filter(|it| crate::manifest::is_called(&it.path, MANIFEST));
    let manifest = manifests.min_by_key(|entry| entry.path.len());
    let manifest = read(manifest.ok_or_else(|| Why::from(Slip::NoManifest).in_file(MANIFEST, None))?)?;
    let scripts: Vec<&Member> = listing.entries.iter().filter(|entry| is_named(entry, ".rhai")).collect();
    if scripts.len() > MAX_SCRIPTS {
        return Err(Why::OutOfBounds { what: "scripts".into(), least: 0, most: MAX_SCRIPTS as i64 }
            .in_file(MANIFEST, None));
    }
    let scripts =
        scripts.into_iter().map(|entry| Ok((entry.path.clone(), read(entry)?))).collect::<Result<_, _>>()?;
    Ok(ModSource { id, manifest, scripts })
}
