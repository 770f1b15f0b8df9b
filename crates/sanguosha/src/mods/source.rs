//! A mod as text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The newest version of the manifest and the script API.
pub const API: u32 = 1;

pub const MANIFEST: &str = "mod.ron";

/// Of a mod's manifest and scripts together.
pub const MAX_BYTES: usize = 512 << 10;

/// A mod's text, as records store it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModSource {
    /// It is named like a pack by this.
    pub id: String,
    pub manifest: String,
    /// By the name of the file.
    #[serde(default)]
    pub scripts: BTreeMap<String, String>,
}

impl ModSource {
    pub(crate) fn size(&self) -> usize {
        self.manifest.len() + self.scripts.iter().map(|(name, text)| name.len() + text.len()).sum::<usize>()
    }

    /// What a guest is given.
    pub(crate) fn without_scripts(&self) -> Self {
        Self { id: self.id.clone(), manifest: self.manifest.clone(), scripts: BTreeMap::new() }
    }
}
