//! Where the player's things are kept.

use std::path::{Path, PathBuf};

/// Beside the program, it keeps the data there too.
const PORTABLE: &str = "portable.txt";
pub(crate) const MACHINE: &str = "machine";

/// The one named, or a portable copy's own, or else the platform's own place.
pub fn data_folder(named: Option<&Path>) -> PathBuf {
    let portable = || program_folder().filter(|it| it.join(PORTABLE).is_file()).map(|it| it.join("data"));
    let platforms_own =
        || directories::ProjectDirs::from("", "", "Taoyuan").map(|dirs| dirs.data_dir().to_owned());
    named.map(Path::to_owned).or_else(portable).or_else(platforms_own).unwrap_or_else(|| ".".into())
}

/// For what is true of this computer alone, and so is never exported.
pub fn machine_folder(data_folder: &Path) -> PathBuf {
    data_folder.join(MACHINE)
}

pub fn program_folder() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.to_owned())
}
