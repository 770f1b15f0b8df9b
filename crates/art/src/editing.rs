//! The player's own changes, kept as an ordinary pack that the gallery writes to.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use taoyuan_files::{allowed_name, free_path, name_of, write_file};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;

use crate::manifest::{self, Manifest};
use crate::media::Format;
use crate::naming::FileName;
use crate::source::{Source, format_of, read_file};
use crate::{Adjustment, ArtPackId, Asset, Fault, Keepsake, Key, Library, Medium, Problem, limits, picture};

pub(crate) const FOLDER: &str = "my-art";
const EXTENSIONS: [&str; 3] = ["jpg", "png", "svg"];
const UNDO_STEPS: usize = 30;

#[derive(Clone, Debug)]
pub enum Edit {
    Replace(Key, PathBuf),
    /// A picture of another pack is copied first, so that pack stays as it is.
    Adjust(Asset, Adjustment),
    /// Takes the player's picture away, so that the one beneath shows.
    Restore(Key),
    Undo,
}

impl Edit {
    /// Whether this file is a picture, rather than a pack.
    pub fn takes(path: &Path) -> bool {
        let medium = format_of(path).map_or(FileName::parse(&name_of(path)).intended, Format::medium);
        !path.is_dir() && medium == Some(Medium::Picture)
    }

    /// The picture that a file is named after.
    pub fn named_by(path: &Path, mods: &crate::ModNames) -> Option<Key> {
        let mut keys = FileName::parse(&name_of(path)).meanings(mods).into_iter().map(|meaning| meaning.key);
        keys.find(|key| key.medium() == Medium::Picture)
    }
}

impl From<ZipError> for Fault {
    fn from(error: ZipError) -> Self {
        Self::broken(error)
    }
}

/// All that the pack holds for one key.
#[derive(Clone)]
struct State {
    key: Key,
    picture: Option<(Vec<u8>, &'static str)>,
    adjustment: Option<Adjustment>,
}

pub struct Editor {
    folder: PathBuf,
    exports: PathBuf,
    before: VecDeque<State>,
}

impl Editor {
    pub fn new(library: &Library) -> Self {
        let (folder, exports) = (library.folder().join(FOLDER), library.exports());
        Self { folder, exports, before: VecDeque::new() }
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    /// Gives the key whose picture has changed. A refused edit changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Key>, Problem> {
        let wanted = match edit {
            Edit::Replace(key, path) => {
                let Keepsake { bytes, ending } = Keepsake::picture(&path)?;
                State { key, picture: Some((bytes, ending)), adjustment: None }
            }
            Edit::Adjust(asset, adjustment) => {
                let own = self.state(asset.key())?.picture.filter(|_| *asset.pack() == ArtPackId::mine());
                let copied = || asset.decode(picture::tidy).map_err(|fault| fault.of(asset.file()));
                let picture = Some(own.map_or_else(copied, Ok)?);
                State { key: asset.key().clone(), picture, adjustment: Some(adjustment) }
            }
            Edit::Restore(key) => State { key, picture: None, adjustment: None },
            Edit::Undo => {
                let Some(state) = self.before.back().cloned() else { return Ok(None) };
                self.write(&state)?;
                return Ok(self.before.pop_back().map(|state| state.key));
            }
        };
        let before = self.state(&wanted.key)?;
        self.write(&wanted)?;
        self.before.push_back(before);
        self.before.drain(..self.before.len().saturating_sub(UNDO_STEPS));
        Ok(Some(wanted.key))
    }

    /// Writes the pack as a new zip, and gives its path.
    pub fn export(&self) -> Result<PathBuf, Problem> {
        let export = || {
            let source = Source::Folder(self.folder.clone());
            let (mut reader, mut zip) = (source.open()?, zip::ZipWriter::new(Cursor::new(Vec::new())));
            for entry in source.list()?.entries {
                zip.start_file(&entry.path, SimpleFileOptions::default())?;
                zip.write_all(&reader.read(&entry, limits::FILE_BYTES)?)?;
            }
            let path = free_path(&self.exports, FOLDER, ".zip")?;
            write_file(&path, zip.finish()?.into_inner())?;
            Ok(path)
        };
        export().map_err(|fault: Fault| fault.of(FOLDER))
    }

    fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, Problem> {
        let path = self.folder.join(name);
        match path.symlink_metadata() {
            Err(_) => Ok(None),
            Ok(metadata) if metadata.is_symlink() => Err(Fault::Link),
            Ok(metadata) if metadata.len() > limit => Err(Fault::TooManyBytes { limit }),
            Ok(_) => read_file(&path, limit).map(Some),
        }
        .map_err(|fault| fault.of(name))
    }

    fn manifest(&self) -> Result<Manifest, Problem> {
        let bytes = self.read(manifest::FILE, limits::MANIFEST_BYTES)?.unwrap_or_default();
        Manifest::parse(&bytes).map_err(|fault| fault.of(manifest::FILE))
    }

    fn state(&self, key: &Key) -> Result<State, Problem> {
        let (stem, mut picture) = (allowed_name(&key.stem()), None);
        for extension in EXTENSIONS {
            let bytes = self.read(&format!("{stem}.{extension}"), limits::FILE_BYTES)?;
            picture = picture.or(bytes.map(|bytes| (bytes, extension)));
        }
        Ok(State { key: key.clone(), picture, adjustment: self.manifest()?.pictures.remove(&stem) })
    }

    /// Files lie in the folder itself, so that no link in it can lead a write elsewhere.
    fn write(&self, state: &State) -> Result<(), Problem> {
        let (stem, mut manifest) = (allowed_name(&state.key.stem()), self.manifest()?);
        let old = match state.adjustment {
            Some(adjustment) => manifest.pictures.insert(stem.clone(), adjustment),
            None => manifest.pictures.remove(&stem),
        };
        let write = || {
            let path = |extension| self.folder.join(format!("{stem}.{extension}"));
            if let Some((bytes, extension)) = &state.picture {
                write_file(&path(*extension), bytes)?;
            }
            let kept = state.picture.as_ref().map(|(_, extension)| *extension);
            for extension in EXTENSIONS.into_iter().filter(|&extension| Some(extension) != kept) {
                match fs::remove_file(path(extension)) {
                    Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                    _ => {}
                }
            }
            if old != state.adjustment {
                write_file(&self.folder.join(manifest::FILE), manifest.to_text()?)?;
            }
            Ok(())
        };
        write().map_err(|fault: Fault| fault.of(FOLDER))
    }
}
