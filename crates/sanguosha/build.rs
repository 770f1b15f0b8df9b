//! Lists the generals' files and the modes' folders, so that adding one touches no other code.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A mode's `names.ron`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Names {
    id: String,
    /// Among the modes, wherever they are listed.
    place: u8,
    /// Each with its roles, and each of those with its seal.
    sides: Vec<(String, Vec<(String, String)>)>,
}

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=src/generals\ncargo::rerun-if-changed=src/modes");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(out.join("generals.rs"), generals()?)?;
    let (folders, names) = modes()?;
    fs::write(out.join("modes.rs"), folders)?;
    Ok(fs::write(out.join("mode_names.rs"), names)?)
}

/// The names of those entries of a folder that are wanted, in order and without their extensions.
fn stems(folder: impl AsRef<Path>, wanted: fn(&Path) -> bool) -> Fallible<Vec<String>> {
    let mut stems = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().and_then(|stem| stem.to_str());
        stems.extend(stem.filter(|stem| !stem.starts_with('.') && wanted(&path)).map(str::to_owned));
    }
    stems.sort();
    Ok(stems)
}

/// A macro that hands these tokens to another. Modules that are declared so are looked for beside the caller.
fn listing(tokens: &str) -> String {
    format!("macro_rules! with_listing {{ ($then:ident) => {{ $then! {{ {tokens} }} }}; }}")
}

fn generals() -> Fallible<String> {
    let mut packs = String::new();
    for pack in stems("src/generals", Path::is_dir)? {
        let files = stems(format!("src/generals/{pack}"), |path| path.extension() == Some("rs".as_ref()))?;
        writeln!(packs, "{pack}: [{}],", files.join(", "))?;
    }
    Ok(listing(&packs))
}

fn snake_case(name: &str) -> String {
    let apart = |(at, letter): (usize, char)| {
        (at > 0 && letter.is_uppercase()).then_some('_').into_iter().chain([letter])
    };
    name.char_indices().flat_map(apart).collect::<String>().to_lowercase()
}

fn modes() -> Fallible<(String, String)> {
    let mut modes = Vec::new();
    for folder in stems("src/modes", Path::is_dir)? {
        let path = format!("src/modes/{folder}/names.ron");
        let read = || Fallible::Ok(ron::from_str::<Names>(&fs::read_to_string(&path)?)?);
        modes.push((read().map_err(|error| format!("{path}: {error}"))?, folder));
    }
    modes.sort_by_key(|(names, _)| names.place);

    let (mut folders, mut all) = (String::new(), String::new());
    for (Names { id, sides, .. }, folder) in modes {
        let mode: String = folder.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        writeln!(folders, "{folder},")?;
        write!(all, "{mode} {id:?} {{")?;
        for (side, roles) in sides {
            let role = |(role, seal): &(String, String)| format!("{role} {:?} {seal}", snake_case(role));
            let roles: Vec<String> = roles.iter().map(role).collect();
            write!(all, " {side} {:?} [{}]", snake_case(&side), roles.join(", "))?;
        }
        writeln!(all, " }}")?;
    }
    Ok((listing(&folders), listing(&all)))
}
