//! Which scripts may be run without asking: those that have been in this computer's `mods` folder, and those
//! that the player has agreed to.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use taoyuan_files::read_text_within;
use taoyuan_sanguosha::modding::ModSource;

use super::Mods;

const FILE: &str = "trusted-scripts.txt";
const MAX_MIB: u64 = 16;

/// A SHA-256 in hex on each line.
#[derive(Default)]
pub(super) struct Ledger {
    path: Option<PathBuf>,
    digests: BTreeSet<String>,
}

fn digest(source: &ModSource) -> String {
    let each = |hasher: Sha256, text: &String| {
        hasher.chain_update((text.len() as u64).to_le_bytes()).chain_update(text)
    };
    hex::encode(source.scripts.values().fold(Sha256::new(), each).finalize())
}

impl Ledger {
    pub(super) fn open(data_folder: &Path) -> Self {
        let path = data_folder.join(FILE);
        let text = read_text_within(&path, MAX_MIB).unwrap_or_default();
        Self { path: Some(path), digests: text.lines().map(|line| line.trim().to_owned()).collect() }
    }

    /// If it cannot be written down, the player is asked again in some later run.
    pub(super) fn admit(&mut self, source: &ModSource, is_kept: bool) {
        let digest = digest(source);
        if !source.scripts.is_empty() && self.digests.insert(digest.clone()) && is_kept {
            self.path
                .iter()
                .filter_map(|path| path.parent())
                .for_each(|folder| _ = std::fs::create_dir_all(folder));
            let file = self
                .path
                .as_ref()
                .and_then(|path| std::fs::File::options().create(true).append(true).open(path).ok());
            file.into_iter().for_each(|mut file| _ = file.write_all(format!("{digest}\n").as_bytes()));
        }
    }
}

impl Mods {
    pub fn trusts(&self, source: &ModSource) -> bool {
        source.scripts.is_empty() || self.state().ledger.digests.contains(&digest(source))
    }

    /// The player has agreed to run these.
    pub fn trust(&self, sources: &[ModSource]) {
        sources.iter().for_each(|source| self.state().ledger.admit(source, true));
    }
}
