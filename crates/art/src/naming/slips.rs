//! The name that somebody meant to give a file. A wrong guess is worse than none.

use pinyin::ToPinyin;

use super::catalogue::seniority;
use super::index::{NAMES, Name, Origin};
use crate::Medium;

/// Short enough that comparing with every name is quick.
const LONGEST: usize = 40;

/// The name that is nearest to this folded one, if any is near.
pub(super) fn nearest(folded: &str, medium: Medium) -> Option<&'static Name> {
    if !(1..=LONGEST).contains(&folded.chars().count()) {
        return None;
    }
    let near = NAMES.iter().filter_map(|(known, names)| {
        let name = names.iter().find(|name| name.key.medium() == medium && name.origin != Origin::Noname)?;
        Some(((distance(folded, known)?, name.origin, seniority(&name.key), known), name))
    });
    near.min_by_key(|&(order, _)| order).map(|(_, name)| name)
}

/// `None` unless the one could be a slip for the other.
fn distance(typed: &str, known: &str) -> Option<usize> {
    let lengths = [typed, known].map(|name| name.chars().count());
    let (shorter, longer) = (lengths[0].min(lengths[1]), lengths[0].max(lengths[1]));
    let is_within = typed.contains(known) || known.contains(typed);
    let distance = || strsim::osa_distance(typed, known);
    let is_off_by = |most: usize| longer - shorter <= most && distance() <= most;
    let is_slip = if known.is_ascii() {
        // The first letter is seldom the wrong one.
        is_within && shorter >= 4 && shorter * 3 >= longer * 2
            || typed.chars().next() == known.chars().next() && is_off_by(shorter / 5)
    } else {
        // An input method's slip is another character of the same sound.
        is_within && (shorter >= 2 || longer == 2)
            || is_off_by(shorter / 3)
            || shorter == longer && sounds_alike(typed, known)
    };
    is_slip.then(distance)
}

fn sounds_alike(one: &str, other: &str) -> bool {
    let mut syllables = one.to_pinyin().zip(other.to_pinyin());
    syllables.all(|(one, other)| one.zip(other).is_some_and(|(one, other)| one.plain() == other.plain()))
}
