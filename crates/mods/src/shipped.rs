//! The mod that comes with the game, and the one that a new mod starts as.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use taoyuan_art::read_mod;
use taoyuan_files::write_file;
use taoyuan_sanguosha::modding::{MANIFEST, ModSource};

use super::{Installed, compile};

macro_rules! files {
    ($folder:literal: $($file:literal),*) => {
        [$(($file, include_str!(concat!("../../../assets/mods/", $folder, "/", $file)))),*]
    };
}

pub(super) fn example() -> Option<Installed> {
    static EXAMPLE: LazyLock<Option<Installed>> = LazyLock::new(|| {
        let [(_, manifest), scripts @ ..] = files!("example": "mod.ron", "gongsunzan.rhai", "hetaihou.rhai", "kongrong.rhai", "zhangsong.rhai");
        // A checkout on Windows may have other line endings, and a record's scripts are known by their hash.
        let plain = |text: &str| text.replace("\r\n", "\n");
        let scripts = scripts.into_iter().map(|(file, text)| (file.to_owned(), plain(text))).collect();
        let (id, manifest) = ("example".to_owned(), plain(manifest));
        let edition = compile(ModSource { id: id.clone(), manifest, scripts }).ok()?;
        Some(Installed {
            id,
            folder: None,
            edition: Some(edition),
            faults: Vec::new(),
            clash: None,
            art: None,
        })
    });
    EXAMPLE.clone()
}

/// Writes a working mod, with a test, into a folder that is empty or not there yet.
pub fn write_starter_mod(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    if folder.read_dir()?.next().is_some() {
        return Err(io::ErrorKind::DirectoryNotEmpty.into());
    }
    let (id, _) = read_mod(folder);
    let prefix: String = id.chars().take(24).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
    let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"");
    let mut files = files!("starter": "mod.ron", "skills.rhai", "tests/fanshi.ron");
    // A watcher finds the mod whole.
    files.sort_by_key(|&(file, _)| file == MANIFEST);
    files.into_iter().try_for_each(|(file, text)| {
        let name = if file == MANIFEST { id.chars().take(40).collect() } else { id.clone() };
        write_file(&folder.join(file), text.replace("PREFIX", &prefix).replace("NAME", &quoted(&name)))
    })
}
