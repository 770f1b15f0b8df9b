//! Files' names, and those that Windows does not allow: `CON`, `a:b`, or one that ends in a dot.

use std::io;
use std::path::{Component, Path, PathBuf};

use sanitize_filename::{Options, is_sanitized, sanitize_with_options};

/// In characters. At four bytes each, that leaves room for a number and an ending.
pub const LONGEST_NAME: usize = 56;
const WINDOWS: Options = Options { windows: true, truncate: true, replacement: "_" };

/// The last part of a path, as text, even if it is in GBK.
pub fn name_of(path: &Path) -> String {
    crate::decode_name(path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes())
}

/// In any letter case. `ending` has no dot.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn is_allowed(name: &str) -> bool {
    !cfg!(windows) || is_sanitized(name)
}

/// The first part of a path that this system cannot have. Windows would take it for a device, a stream or another name.
pub fn forbidden_name(path: &Path) -> Option<String> {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|part| part.as_os_str().to_string_lossy().into_owned()).find(|name| !is_allowed(name))
}

/// A name from another system, changed only if this one cannot have it.
pub fn allowed_name(name: &str) -> String {
    if is_allowed(name) { name.to_owned() } else { for_windows(name) }
}

/// Whether every system allows it, and shows it rather than hiding it.
pub(crate) fn is_portable(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('.')
        && !name.ends_with('~')
        && sanitize_with_options(name, WINDOWS) == name
}

/// Anybody's words as the stem of a file's name, on any system.
pub fn portable_name(words: &str) -> String {
    let words: String = words.trim().chars().take(LONGEST_NAME).collect();
    if is_portable(&words) { words } else { for_windows(&words) }
}

/// A path in `folder`, with a number after the stem if need be so that nothing is written over.
pub fn free_path(folder: &Path, stem: &str, ending: &str) -> io::Result<PathBuf> {
    let stems = [stem.to_owned()].into_iter().chain((2..1000).map(|number| format!("{stem} ({number})")));
    let mut paths = stems.map(|stem| folder.join(stem + ending));
    paths.find(|path| path.symlink_metadata().is_err()).ok_or_else(|| io::ErrorKind::AlreadyExists.into())
}

/// With a mark in front, a device's name keeps its letters and its ending.
fn for_windows(name: &str) -> String {
    sanitize_with_options(format!("_{name}"), WINDOWS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_changed_or_refused_only_where_it_is_forbidden() {
        for (name, changed) in [("CON", "_CON"), ("aux.png", "_aux.png"), ("a:b", "_a_b"), ("蜀.", "_蜀_")]
        {
            assert_eq!(for_windows(name), changed);
            assert_eq!(allowed_name(name), if cfg!(windows) { changed } else { name });
            let path = format!("../张三 的/{name}/mod.ron");
            assert_eq!(forbidden_name(Path::new(&path)).as_deref(), cfg!(windows).then_some(name));
        }
        assert_eq!(allowed_name("水墨 包.v2"), "水墨 包.v2");
    }

    #[test]
    #[cfg(unix)]
    fn a_name_in_gbk_is_read() {
        let path: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"gift/\xb9\xd8\xd3\xf0.ZIP");
        assert!(name_of(path.as_ref()) == "关羽.ZIP" && has_ending(path.as_ref(), "zip"));
    }

    #[test]
    fn no_words_lead_out_of_a_folder_or_write_over_a_file() {
        assert_eq!(["关羽", "../关羽", "", "nul"].map(portable_name), ["关羽", "_.._关羽", "_", "_nul"]);
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("关羽.png"), "").unwrap();
        assert_eq!(free_path(folder.path(), "关羽", ".png").unwrap(), folder.path().join("关羽 (2).png"));
    }
}
