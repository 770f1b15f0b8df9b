//! `pack.ron`, which a pack may have. A stored format: a field may be added, but not removed or renamed.

use std::collections::BTreeMap;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};
use taoyuan_files::decode_text;
use taoyuan_game::{plain_punctuation, read_ron};

use crate::{Crop, Fault};

pub(crate) const FILE: &str = "pack.ron";
const FORMAT: u32 = 1;

/// What the picture of a card or a seal is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    /// Art, to go inside the card's frame.
    #[default]
    #[serde(alias = "art")]
    Art,
    /// The whole face, name and all.
    #[serde(alias = "face")]
    Face,
    /// The whole face, on which the game is to write the name.
    #[serde(alias = "unlettered")]
    Unlettered,
}

/// How one picture is to be shown, where that is not the usual way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Adjustment {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crop: Option<Crop>,
}

impl Adjustment {
    pub fn new(style: Style, crop: Crop) -> Self {
        Self { style: Some(style), crop: Some(crop) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Pack", default, deny_unknown_fields)]
pub(crate) struct Manifest {
    format: u32,
    pub(crate) name: String,
    pub(crate) author: String,
    #[serde(alias = "license")]
    pub(crate) licence: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) style: Option<Style>,
    /// By a file's path or name, or by the name of what it shows.
    pub(crate) pictures: BTreeMap<String, Adjustment>,
    /// The file without its comments, for finding lines.
    #[serde(skip)]
    text: String,
}

impl Default for Manifest {
    fn default() -> Self {
        let (name, author, licence, style, pictures, text) = Default::default();
        Self { format: FORMAT, name, author, licence, style, pictures, text }
    }
}

/// Notepad adds `.txt` where its user cannot see it.
pub(crate) fn is_called(path: &str, file: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_ascii_lowercase();
    name.strip_suffix(".txt").unwrap_or(&name) == file
}

pub(crate) fn is_manifest(path: &str) -> bool {
    is_called(path, FILE)
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl Manifest {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(rename = "Pack")]
        struct Header {
            format: u32,
        }

        let text = plain_punctuation(&decode_text(bytes).ok_or(Fault::Encoding)?);
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        if let Ok(Header { format }) = options().from_str(&text)
            && format > FORMAT
        {
            return Err(Fault::Newer { format });
        }
        let manifest =
            read_ron(&text, &options()).map_err(|error| Fault::Syntax(error.flaw).at_line(error.line))?;
        Ok(Self { text, ..manifest })
    }

    pub(crate) fn to_text(&self) -> Result<String, Fault> {
        let text = options().to_string_pretty(self, ron::ser::PrettyConfig::new().depth_limit(2));
        Ok(text.map_err(Fault::broken)? + "\n")
    }

    /// The line of this entry of `pictures`.
    pub(crate) fn line_of(&self, picture: &str) -> usize {
        let quoted = format!("\"{picture}\"");
        let names_it = |line: &str| line.contains(&quoted) && !line.trim_start().starts_with("//");
        self.text.lines().position(names_it).map_or(1, |index| index + 1)
    }
}
