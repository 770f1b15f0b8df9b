//! The puzzles that come with the game, and the player's own.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use taoyuan_files::{name_of, read_text_file, write_file};
use taoyuan_words::Text;

use crate::{Fault, Puzzle};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/puzzles");

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// Progress is stored under it.
    pub id: String,
    /// Only the player's own have one.
    pub file: Option<PathBuf>,
    pub puzzle: Puzzle,
}

impl Listed {
    /// In rising order. The number that a file's name starts with is no part of its id, so the order can change.
    pub fn shipped() -> Vec<Self> {
        let mut files = Vec::from_iter(SHIPPED.files());
        files.sort_by_key(|file| file.path());
        let listed = |file: &include_dir::File| {
            let (_, id) = file.path().file_stem()?.to_str()?.split_once('-')?;
            Some(Self { id: id.to_owned(), file: None, puzzle: Puzzle::parse(file.contents_utf8()?).ok()? })
        };
        files.into_iter().filter_map(listed).collect()
    }

    fn own(file: PathBuf, puzzle: Puzzle) -> Self {
        let id = format!("own/{}", name_of(&file));
        Self { id, file: Some(file), puzzle }
    }
}

/// Where the player's own puzzles are kept.
#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn within(data_folder: &Path) -> Self {
        Self(data_folder.join("puzzles"))
    }

    /// By name, and then the files that cannot be read.
    pub fn list(&self) -> (Vec<Listed>, Vec<(PathBuf, Fault)>) {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut files = Vec::from_iter(visible.map(|entry| entry.path()).filter(|path| Puzzle::may_be(path)));
        files.sort();
        let (mut listed, mut faulty) = (Vec::new(), Vec::new());
        for file in files {
            match Puzzle::read(&file) {
                Ok(puzzle) => listed.push(Listed::own(file, puzzle)),
                Err(fault) => faulty.push((file, fault)),
            }
        }
        (listed, faulty)
    }

    /// Copies a puzzle in, unless the very same is here already.
    pub fn install(&self, file: &Path, text: &Text) -> Result<Listed, Fault> {
        let source = read_text_file(file)?;
        let puzzle = Puzzle::parse(&source)?;
        match self.list().0.into_iter().find(|listed| listed.puzzle == puzzle) {
            Some(listed) => Ok(listed),
            None => keep(self.unused(&puzzle, text), source, puzzle),
        }
    }

    /// Writes over the file that it came from, or else makes a new one.
    pub fn save(&self, puzzle: &Puzzle, file: Option<&Path>, text: &Text) -> Result<Listed, Fault> {
        keep(
            file.map_or_else(|| self.unused(puzzle, text), Path::to_owned),
            puzzle.written()?,
            puzzle.clone(),
        )
    }

    fn unused(&self, puzzle: &Puzzle, text: &Text) -> PathBuf {
        let stem = puzzle.file_stem(text);
        let named = |number: &str| self.0.join(format!("{stem}{number}.{}", Puzzle::EXTENSION));
        let mut files = [named("")].into_iter().chain((2..).map(|number: u64| named(&format!(" {number}"))));
        files.find(|file| !file.exists()).unwrap_or_default()
    }
}

fn keep(file: PathBuf, source: String, puzzle: Puzzle) -> Result<Listed, Fault> {
    write_file(&file, source).map_err(Fault::Write)?;
    Ok(Listed::own(file, puzzle))
}
