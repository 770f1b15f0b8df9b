//! The presets that this computer has: the built-in ones, and the house rules in the data folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use taoyuan_files::{ReadError, name_of, read_text_file};
use taoyuan_mahjong::{Preset, PresetError};
use taoyuan_text::{Announcer, MistakeWords};
use taoyuan_words::Text;

use crate::LaunchError;

const MOST_FILES: usize = 100;

#[derive(Clone, Debug)]
pub struct Presets {
    folder: PathBuf,
    house_rules: Vec<HouseRule>,
}

/// One file, which may be wrong.
#[derive(Clone, Debug)]
pub struct HouseRule {
    pub path: PathBuf,
    /// The file's name, without its ending.
    pub id: String,
    pub preset: Result<Preset, HouseRuleError>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum HouseRuleError {
    #[error(transparent)]
    Read(Arc<ReadError>),
    #[error(transparent)]
    Wrong(PresetError),
}

impl HouseRuleError {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Read(error) => text.message(&error.flaw().message()),
            Self::Wrong(error) => Announcer(text).preset_error(error),
        }
    }
}

/// Notepad adds an ending of its own.
fn id_of(path: &Path) -> Option<String> {
    let name = name_of(path);
    let lower = name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".txt").unwrap_or(&lower).strip_suffix(".ron")?;
    Some(name[..stem.len()].trim().to_owned()).filter(|id| !id.starts_with('.'))
}

impl HouseRule {
    /// The file may be anywhere.
    pub fn read(path: &Path) -> Self {
        let id = id_of(path)
            .or_else(|| Some(path.file_stem()?.to_string_lossy().into_owned()))
            .unwrap_or_default();
        let text = read_text_file(path).map_err(|error| HouseRuleError::Read(error.into()));
        let preset = text.and_then(|text| Preset::parse(&id, &text).map_err(HouseRuleError::Wrong));
        Self { path: path.to_owned(), id, preset }
    }
}

impl Presets {
    /// Reads the `mahjong` folder, once.
    pub fn open(data_folder: &Path) -> Self {
        let folder = data_folder.join("mahjong");
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> = paths.filter(|path| path.is_file() && id_of(path).is_some()).collect();
        paths.sort();
        Self {
            house_rules: paths.iter().take(MOST_FILES).map(|path| HouseRule::read(path)).collect(),
            folder,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn house_rules(&self) -> &[HouseRule] {
        &self.house_rules
    }

    /// Those that can be played.
    pub fn all(&self) -> impl Iterator<Item = &Preset> {
        Preset::built_in().iter().chain(self.house_rules.iter().filter_map(|it| it.preset.as_ref().ok()))
    }

    pub fn find(&self, id: &str) -> Result<&Preset, LaunchError> {
        let is_wanted = |other: &str| other.to_lowercase() == id.trim().to_lowercase();
        self.all().find(|preset| is_wanted(&preset.id)).ok_or_else(|| {
            match self.house_rules.iter().find(|it| is_wanted(&it.id)) {
                Some(HouseRule { path, preset: Err(error), .. }) => {
                    LaunchError::HouseRule(path.clone(), error.clone())
                }
                _ => {
                    let ids = self.all().map(|preset| &*preset.id).collect::<Vec<_>>().join(", ");
                    LaunchError::Mode(format!("mahjong has no preset {id:?}; there are {ids}"))
                }
            }
        })
    }
}
