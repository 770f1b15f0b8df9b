//! A pack to start from: every default picture as a PNG, and a manifest that explains itself.

use std::fs;
use std::path::Path;

use taoyuan_words::{Language, Text, tr};

use crate::{ArtPack, Easel, Fault, Key, Medium, Problem, manifest};

/// Small pictures are written this many times their size on the table, which is enough for a 4K screen.
const ENLARGED: f32 = 4.0;
const LONGEST_SIDE: f32 = 1920.0;

/// Gives the number of pictures. The folder must be new or empty.
pub fn write_starter(folder: &Path, text: &Text) -> Result<usize, Problem> {
    write(folder, text).map_err(|fault| fault.of(folder.display().to_string()))
}

fn write(folder: &Path, text: &Text) -> Result<usize, Fault> {
    fs::create_dir_all(folder)?;
    if folder.read_dir()?.next().is_some() {
        return Err(Fault::NotEmpty);
    }
    let (pack, easel) = (ArtPack::built_in(), Easel::default());
    let pictures: Vec<_> = pack.assets().iter().filter(|it| it.key().medium() == Medium::Picture).collect();
    for asset in &pictures {
        let [width, height] = easel.size(asset)?;
        let (pixmap, _) = easel.whole(asset, (width.max(height) * ENLARGED).min(LONGEST_SIDE) as u32)?;
        let path = folder.join(file_name(asset.key(), text));
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, pixmap.encode_png().map_err(Fault::broken)?)?;
    }
    fs::write(folder.join(manifest::FILE), starter_manifest(text))?;
    Ok(pictures.len())
}

fn file_name(key: &Key, text: &Text) -> String {
    let folder = match key {
        _ if text.language() != Language::Chinese => return format!("{key}.png"),
        Key::Card(_) => "卡牌",
        Key::General(_) => "武将",
        Key::Tile(_) => "麻将",
        _ => "其他",
    };
    format!("{folder}/{}.png", key.name(text))
}

fn starter_manifest(text: &Text) -> String {
    let [help, name, style, pictures] =
        ["starter-help", "starter-name", "starter-style", "starter-pictures"].map(|key| tr!(text, key));
    let example = Key::Card("slash".to_owned()).name(text);
    format!(
        r#"// {help}
(
    format: 1,
    name: "{name}",
    author: "",
    licence: "",
    // {style}
    style: Art,
    // {pictures}
    pictures: {{
        // "{example}": (style: Face, crop: (x: 0.5, y: 0.3, zoom: 1.5)),
    }},
)
"#
    )
}
