//! One edition of a mod: its text, its manifest and its compiled scripts.

use std::sync::{Arc, OnceLock};

use super::locating::locate;
use super::manifest::Manifest;
use super::program::{Compile, Program};
use super::source::ModSource;
use crate::terms::{ModFault, Noun, Why, Wording};

/// One edition of a mod.
pub struct Mod {
    pub(crate) source: ModSource,
    pub(crate) manifest: Manifest,
    /// Without these, it only names things.
    pub(crate) compiled: Option<(Compile, Arc<dyn Program>)>,
    pub(crate) slips: OnceLock<Vec<ModFault>>,
}

impl Mod {
    /// Reads the manifest alone. The result has names and texts, and no game can be played with its scripts.
    pub fn describe(source: ModSource) -> Result<Arc<Self>, ModFault> {
        Ok(Arc::new(Self {
            manifest: Manifest::parse(&source)?,
            source,
            compiled: None,
            slips: OnceLock::new(),
        }))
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

    /// The title (称号) of one of its generals.
    pub fn title(&self, general: &str) -> Option<&Wording> {
        self.manifest.generals.iter().find(|it| it.id == general).map(|it| &it.title)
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
        Some(locate(
            &self.source,
            (what, id),
            Why::Clash { what, id: id.to_owned(), with: other.id().to_owned() },
        ))
    }
}

impl std::fmt::Debug for Mod {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id())
    }
}
