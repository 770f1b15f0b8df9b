//! Generals' skills, one file for each general. The generals themselves are data.

mod fire;
mod forest;
mod god;
mod mountain;
mod standard;
mod wind;

use crate::skill::Skill;

pub(crate) fn skills() -> impl Iterator<Item = Skill> {
    let packs = [standard::ALL, wind::ALL, fire::ALL, forest::ALL, mountain::ALL, god::ALL];
    packs.into_iter().flatten().flat_map(|general| general())
}
