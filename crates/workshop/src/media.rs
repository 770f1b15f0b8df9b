//! A mod's pictures and voices.

use std::path::Path;

use taoyuan_art::{ArtPack, Asset, Crop, Keepsake, Key, Medium};
use taoyuan_files::{ReadError, make_aside, read_text_file, rename, write_file};
use taoyuan_sanguosha::modding::Mod;

use crate::document::Document;
use crate::document::Step::Field;
use crate::project::rewrite;
use crate::{Error, Project};

const CROPS: &str = "pack.ron";
/// The game passes over a folder whose name begins with a dot.
const ASIDE: &str = ".replaced";
const MAX_VOICE_MIB: u64 = 16;

impl Project {
    /// Copies a picture or a voice into the mod. What it replaces is set aside, and not deleted.
    pub fn put_media(&self, key: &Key, file: &Path) -> Result<(), Error> {
        let edition = self.edition()?;
        if edition.things().all(|(_, id, _)| Some(id) != key.id()) {
            return Err(Error::Overtaken(key.id().unwrap_or_default().to_owned()));
        }
        let Keepsake { bytes, ending } = match key.medium() {
            Medium::Picture => Keepsake::picture(file)?,
            _ => Keepsake::sound(file, MAX_VOICE_MIB << 20)?,
        };
        self.set_aside(&edition, key)?;
        let path = self.folder.join(key.to_string()).with_extension(ending);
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
