//! Mods: generals, skills and cards that are added at run time. `docs/mods.md` is their manual.
//!
//! A mod's manifest is data, and is all that a guest or the viewer of a record reads. Its scripts are run by a
//! [`Program`], which this crate does not supply: it offers the [`WORDS`] that a script can say, through a [`Host`].

mod arguments;
mod assembling;
mod datum;
mod fault;
mod hook;
mod lint;
mod locating;
mod manifest;
mod occasions;
mod program;
mod reloading;
mod safeguards;
mod selecting;
mod timings;
mod wording;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use assembling::{effect, skill};
pub use datum::{Datum, Handle};
pub use fault::{ModFault, Noun, Remark, Why, nearest};
pub(crate) use locating::{locate, locate_within};
pub(crate) use manifest::Manifest;
pub use occasions::FIELDS;
pub use program::{Call, Compile, Host, Program, Stop};
pub(crate) use safeguards::Safeguards;
pub use timings::timing_names;
pub use wording::Wording;
pub use words::{WORDS, Word};

use crate::{Content, ContentError};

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

/// One edition of a mod.
pub struct Mod {
    source: ModSource,
    pub(crate) manifest: Manifest,
    /// Without these, it only names things.
    compiled: Option<(Compile, Arc<dyn Program>)>,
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

impl Mod {
    /// Reads the manifest alone. The result has names and texts, and no game can be played with its scripts.
    pub fn describe(source: ModSource) -> Result<Arc<Self>, ModFault> {
        Ok(Arc::new(Self { manifest: Manifest::parse(&source)?, source, compiled: None }))
    }

    /// Reads all of it, and finds what can be found wrong without playing.
    pub fn compile(source: ModSource, compile: Compile) -> Result<Arc<Self>, Vec<ModFault>> {
        let (manifest, program) = match (Manifest::parse(&source), compile(&source)) {
            (Ok(manifest), Ok(program)) => (manifest, program),
            (manifest, program) => {
                return Err(manifest.err().into_iter().chain(program.err().into_iter().flatten()).collect());
            }
        };
        let edition = Arc::new(Self { manifest, source, compiled: Some((compile, program.clone())) });
        let faults = match Content::with_mods(["all", edition.id()], std::slice::from_ref(&edition)) {
            Ok(content) => lint::calls(&*program, &content),
            Err(ContentError::Mod { fault, .. }) => vec![*fault],
            Err(error) => vec![Why::Other(error.to_string().into()).in_file(MANIFEST, None)],
        };
        if faults.is_empty() { Ok(edition) } else { Err(faults) }
    }

    pub fn id(&self) -> &str {
        &self.source.id
    }

    pub fn source(&self) -> &ModSource {
        &self.source
    }

    pub fn name(&self) -> &Wording {
        &self.manifest.name
    }

    pub fn about(&self) -> &Wording {
        &self.manifest.text
    }

    /// Whether its rules are all there: it has been compiled, or has no scripts.
    pub fn is_playable(&self) -> bool {
        self.compiled.is_some() || self.source.scripts.is_empty()
    }

    /// The id and the name of each general, card, skill, mark, pile and option that it brings.
    pub fn things(&self) -> impl Iterator<Item = (Noun, &str, &Wording)> {
        self.manifest.things()
    }

    /// An id that both mods bring, which keeps them out of the same game.
    pub fn clash_with(&self, other: &Self) -> Option<ModFault> {
        let (what, id, _) =
            self.things().find(|&(what, id, _)| other.things().any(|it| (it.0, it.1) == (what, id)))?;
        Some(locate(&self.source, id, Why::Clash { what, id: id.to_owned(), with: other.id().to_owned() }))
    }
}

impl std::fmt::Debug for Mod {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id())
    }
}
