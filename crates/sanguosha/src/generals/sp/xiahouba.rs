//! 夏侯霸 Xiahou Ba

use crate::skill::prelude::*;

/// 豹变: you have 挑衅 at 3 HP or less, 咆哮 at 2 or less, and 神速 at 1 or less.
pub(super) fn skills() -> Vec<Skill> {
    let from = |hp, skill: &str| Modifier::Grants(skill.to_owned(), Box::new(move |q| q.hp(q.owner) <= hp));
    vec![
        Skill::new("baobian")
            .locked()
            .modifier(from(3, "tiaoxin"))
            .modifier(from(2, "paoxiao"))
            .modifier(from(1, "shensu")),
    ]
}
