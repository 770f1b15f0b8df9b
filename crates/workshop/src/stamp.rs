//! The last line of a script that the workshop has written: the recipe, and digests that show whether anything made
//! from it has since been changed by hand. A stored format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Bilingual;

const OPENING: &str = "// workshop: ";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stamp<R> {
    format: u32,
    /// Of the skill or the card.
    #[serde(alias = "skill")]
    pub(crate) id: String,
    pub(crate) recipe: R,
    /// Of the rest of the script.
    script: String,
    /// Of its fields in the manifest that the recipe decides.
    rules: String,
    text: String,
}

/// Spaces do not count, so that a change of layout is no change.
fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let each = |hasher: Sha256, part: &str| hasher.chain_update(part.replace(char::is_whitespace, "") + "\n");
    hex::encode(&parts.into_iter().fold(Sha256::new(), each).finalize()[..6])
}

impl<R: Clone + Serialize + DeserializeOwned> Stamp<R> {
    /// The whole script.
    pub(crate) fn put_on(script: &str, id: &str, recipe: &R, rules: &[&str], text: &Bilingual) -> String {
        let stamp = Self {
            format: FORMAT,
            id: id.to_owned(),
            recipe: recipe.clone(),
            script: digest([script]),
            rules: digest(rules.iter().copied()),
            text: digest([&*text.zh, &*text.en]),
        };
        format!("{script}\n{OPENING}{}\n", ron::to_string(&stamp).unwrap_or_default())
    }

    /// `None` unless the script is as the workshop wrote it.
    pub(crate) fn of(script: &str) -> Option<Self> {
        let (written, line) = script.rsplit_once(OPENING)?;
        let line = Some(line.trim()).filter(|line| line.ends_with(')') && !line.contains('\n'))?;
        ron::from_str(line).ok().filter(|it: &Self| it.format == FORMAT && it.script == digest([written]))
    }

    pub(crate) fn has_rules(&self, rules: &[&str]) -> bool {
        self.rules == digest(rules.iter().copied())
    }

    pub(crate) fn has_text(&self, text: &Bilingual) -> bool {
        self.text == digest([&*text.zh, &*text.en])
    }
}
