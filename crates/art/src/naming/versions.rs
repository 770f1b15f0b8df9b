//! Files that are for two versions of one general, or of one skill.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::place::Program;
use crate::Key;

/// What the id of a later version has before that of the first.
const PREFIXES: [&str; 3] = ["jie", "jiang", "gz"];

static STEMS: LazyLock<HashMap<Program, HashMap<String, String>>> =
    LazyLock::new(|| ron::from_str(include_str!("../../data/versions.ron")).unwrap_or_default());

/// The general that a program means by a folded stem, where that is not the one that we mean by it.
pub(super) fn meant_by(program: Program, stem: &str) -> Option<Key> {
    STEMS.get(&program)?.get(stem).cloned().map(Key::General)
}

pub(crate) fn are_versions(one: &Key, other: &Key) -> bool {
    let revises = |later: &Key, first: &Key| {
        let prefix = later.id().zip(first.id()).and_then(|(later, first)| later.strip_suffix(first));
        prefix.is_some_and(|prefix| PREFIXES.contains(&prefix))
    };
    std::mem::discriminant(one) == std::mem::discriminant(other)
        && (revises(one, other) || revises(other, one))
}
