//! A mod's pictures and voices.

use std::fs;
use std::path::{Path, PathBuf};

use taoyuan_art::{ArtPack, Asset, Crop, Edit, Fault, Key, Library, Medium, Problem};
use taoyuan_files::{Packed, ReadError, make_aside, read_text_file, rename, write_file};
use taoyuan_sanguosha::modding::Mod;

use crate::document::Document;
use crate::document::Step::Field;
use crate::project::rewrite;
use crate::{Error, Project};

const CROPS: &str = "pack.ron";
/// The game passes over a folder whose name begins with a dot.
const ASIDE: &str = ".replaced";
const MAX_VOICE_MIB: u64 = 16;
const SOUND_ENDINGS: [&str; 3] = ["mp3", "ogg", "wav"];

fn problem(file: &Path, fault: Fault) -> Error {
    Error::from(Problem { file: file.file_name().unwrap_or_default().to_string_lossy().into_owned(), fault })
}

/// As the gallery keeps one: upright, no larger than need be, and without a camera's notes.
fn tidy_picture(file: &Path, scratch: &Path) -> Result<PathBuf, Error> {
    let edit = Edit::Replace(Key::General("picture".to_owned()), file.to_owned());
    taoyuan_art::Editor::new(&Library::new(scratch)).apply(edit)?;
    let kept = Packed::beneath(scratch, scratch, |_| true)?.into_iter().next();
    kept.map(|it| it.source).ok_or_else(|| problem(file, Fault::Empty))
}

/// A copy that is known to play.
fn checked_sound(file: &Path, scratch: &Path) -> Result<PathBuf, Error> {
    if fs::metadata(file).map_err(Error::at(file))?.len() > MAX_VOICE_MIB << 20 {
        return Err(Error::TooLarge { mebibytes: MAX_VOICE_MIB });
    }
    let is_its_own = |ending: &&str| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let copy =
        scratch.join("slash").with_extension(SOUND_ENDINGS.into_iter().find(is_its_own).unwrap_or("mp3"));
    fs::copy(file, &copy).map_err(Error::at(file))?;
    let pack = ArtPack::open(scratch);
    let sound = pack.assets().iter().find(|asset| asset.key().medium() == Medium::Sound);
    sound.map_or(Err(Fault::Unknown(Medium::Sound)), Asset::check).map_err(|fault| problem(file, fault))?;
    Ok(copy)
}

impl Project {
    /// Whether a dropped file is meant as a voice.
    pub fn is_sound(file: &Path) -> bool {
        let endings = SOUND_ENDINGS.into_iter().chain(["oga", "opus", "m4a", "aac", "flac", "wma"]);
        file.extension().is_some_and(|own| endings.into_iter().any(|ending| own.eq_ignore_ascii_case(ending)))
    }

    /// Copies a picture or a voice into the mod. What it replaces is set aside, and not deleted.
    pub fn put_media(&self, key: &Key, file: &Path) -> Result<(), Error> {
        let edition = self.edition()?;
        if edition.things().all(|(_, id, _)| Some(id) != key.id()) {
            return Err(Error::Overtaken(key.id().unwrap_or_default().to_owned()));
        }
        let scratch = tempfile::tempdir().map_err(Error::at(&std::env::temp_dir()))?;
        let prepare = if key.medium() == Medium::Picture { tidy_picture } else { checked_sound };
        let ready = prepare(file, scratch.path())?;
        let bytes = fs::read(&ready).map_err(Error::at(&ready))?;
        self.set_aside(&edition, key)?;
        let path = self.folder.join(key.to_string()).with_extension(ready.extension().unwrap_or_default());
        write_file(&path, bytes).map_err(Error::at(&path))
    }

    pub fn remove_media(&self, key: &Key) -> Result<(), Error> {
        self.set_aside(&*self.edition()?, key)
    }

    pub fn set_crop(&self, picture: &Asset, Crop { x, y, zoom }: Crop) -> Result<(), Error> {
        self.edit_crops(|crops| {
            crops.ensure(&[], "pictures", "{}")?;
            let entry = entries_for(crops, picture).pop().unwrap_or_else(|| picture.file().to_owned());
            crops.ensure(&[Field("pictures")], &entry, "()")?;
            let crop = format!("(x: {x:.3}, y: {y:.3}, zoom: {zoom:.3})");
            crops.set(&[Field("pictures"), Field(&entry)], "crop", Some(&crop))
        })
    }

    pub(crate) fn set_aside(&self, edition: &Mod, key: &Key) -> Result<(), Error> {
        let pack = ArtPack::of_mod(&self.folder, edition);
        for asset in pack.assets().iter().filter(|asset| asset.key() == key) {
            self.edit_crops(|crops| {
                entries_for(crops, asset).iter().try_for_each(|it| crops.set(&[Field("pictures")], it, None))
            })?;
            let (from, aside) = (self.folder.join(asset.file()), self.folder.join(ASIDE));
            let to =
                make_aside(&aside).map_err(Error::at(&aside))?.join(from.file_name().unwrap_or_default());
            rename(&from, &to).map_err(Error::at(&from))?;
        }
        Ok(())
    }

    fn edit_crops(&self, edit: impl FnOnce(&mut Document) -> Option<()>) -> Result<(), Error> {
        let (path, unreadable) = (self.file_called(CROPS)?, || Error::Unreadable(CROPS.to_owned()));
        let text = match read_text_file(&path) {
            Ok(text) if !text.trim().is_empty() => text,
            Err(ReadError::Io(why)) if path.exists() => return Err(Error::File(path, why)),
            Ok(_) | Err(ReadError::Io(_)) => "Pack(\n    format: 1,\n)\n".to_owned(),
            Err(_) => return Err(unreadable()),
        };
        let mut crops = Document::new(text.clone());
        edit(&mut crops).ok_or_else(unreadable)?;
        if crops.text() == text { Ok(()) } else { rewrite(&path, crops.text()) }
    }
}

/// Those of `pictures` that name its file, by its path or its name.
fn entries_for(crops: &Document, picture: &Asset) -> Vec<String> {
    let path = Path::new(picture.file());
    let names = [Some(path.as_os_str()), path.file_name(), path.file_stem()];
    let names_it = |entry: &String| names.iter().flatten().any(|name| name.eq_ignore_ascii_case(entry));
    crops.keys(&[Field("pictures")]).into_iter().filter(names_it).collect()
}
