//! Each folder of the window and of Sanguosha's rules uses only those that come before it.

use std::path::Path;

/// The folders of one layer may use each other. Tests at the foot of a file may use anything.
fn backward_uses(root: &str, layers: &[&[&str]]) -> Vec<String> {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(root), Vec::new());
    for (at, layer) in layers.iter().enumerate() {
        let mut paths: Vec<_> = layer.iter().map(|folder| root.join(folder)).collect();
        while let Some(path) = paths.pop() {
            if path.extension().is_none() {
                let entries = path.read_dir().unwrap().map(|entry| entry.unwrap().path());
                paths.extend(entries.filter(|path| !path.ends_with("tests") && !path.ends_with("tests.rs")));
                continue;
            }
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let each_of = |used| match str::strip_prefix(used, '{').and_then(|it| it.split('}').next()) {
                Some(group) => group.split(", ").collect(),
                None => vec![used],
            };
            for used in code.split("crate::").skip(1).flat_map(each_of) {
                let folder = used.split(|c: char| c != '_' && !c.is_alphanumeric()).next().unwrap();
                if !layers[..=at].concat().contains(&folder) {
                    found.push(format!("{} uses crate::{folder}", path.display()));
                }
            }
        }
    }
    found
}

#[test]
fn the_window_is_in_layers() {
    assert_eq!(
        backward_uses("src", &[&["app"], &["scene"], &["finder"], &["link"], &["table"], &["screens"]]),
        [""; 0]
    );
    assert!(!backward_uses("src", &[&["scene"], &["app"]]).is_empty());
}

#[test]
fn the_rules_are_in_layers() {
    let layers: &[&[&str]] = &[
        &["terms"],
        &["catalogue"],
        &["state"],
        &["mods"],
        &["flow", "skill"],
        &["cards"],
        &["generals"],
        &["modes"],
        &["loading"],
        &["view"],
    ];
    assert_eq!(backward_uses("crates/sanguosha/src", layers), [""; 0]);
}
