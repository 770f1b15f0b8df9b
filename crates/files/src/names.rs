//! Names that Windows does not allow for a file: `CON`, `a:b`, or one that ends in a dot.

use std::path::{Component, Path};

use sanitize_filename::{Options, is_sanitized, sanitize_with_options};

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

/// With a mark in front, a device's name keeps its letters and its ending.
fn for_windows(name: &str) -> String {
    sanitize_with_options(format!("_{name}"), Options { windows: true, truncate: true, replacement: "_" })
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
}
