//! Finds the line of a manifest that a fault is on.

use super::source::{MANIFEST, ModSource};
use crate::terms::{ModFault, Why};

/// Puts a fault on the line of the manifest that defines this id, or else on the first that has this string.
pub(crate) fn locate(source: &ModSource, quoted: &str, why: Why) -> ModFault {
    locate_within(source, quoted, quoted, why)
}

/// Puts a fault on the first line with this string, from the one that defines `id` on.
pub(crate) fn locate_within(source: &ModSource, id: &str, quoted: &str, why: Why) -> ModFault {
    let (lines, quoted) = (source.manifest.lines().enumerate(), format!("\"{quoted}\""));
    let defined = format!("id:\"{id}\"");
    let start = lines.clone().position(|(_, line)| line.replace(' ', "").contains(&defined)).unwrap_or(0);
    let found = lines.clone().skip(start).chain(lines).find(|(_, line)| line.contains(&quoted));
    why.in_file(MANIFEST, found.map(|(at, _)| at + 1))
}
