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

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn baobian_gives_and_takes_skills_the_moment_hp_changes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xiahouba", hand: ["peach"], skills: ["baobian", "kurou"]), (), ()]),
            steps: [
                Has(who: "P1", skills: ["baobian", "kurou"]),
                Use(who: "P1", skill: "kurou"),
                Has(who: "P1", skills: ["baobian", "kurou", "tiaoxin"]),
                Use(who: "P1", skill: "kurou"),
                Has(who: "P1", skills: ["baobian", "kurou", "tiaoxin", "paoxiao"]),
                Use(who: "P1", skill: "kurou"),
                Has(who: "P1", skills: ["baobian", "kurou", "tiaoxin", "paoxiao", "shensu"]),
                Use(who: "P1", card: "peach"),
                Has(who: "P1", skills: ["baobian", "kurou", "tiaoxin", "paoxiao"]),
            ])"#,
        );
    }

    #[test]
    fn regaining_tiaoxin_does_not_renew_its_use() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiahouba", hp: 3, hand: ["peach"], skills: ["baobian", "kurou"]),
                    (hand: ["jink", "jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Use(who: "P1", card: "peach"),
                Refused(step: Use(who: "P1", skill: "tiaoxin", on: ["P2"]), because: "not_offered"),
                Use(who: "P1", skill: "kurou"),
                Refused(step: Use(who: "P1", skill: "tiaoxin", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn silencing_treats_each_skill_of_baobian_by_its_own_tag() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiahouba", hp: 3, hand: ["slash", "slash"]),
                    (general: "jiemachao", hand: ["slash", "jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                Use(who: "P2", card: "slash"),
                Invoke(who: "P2", skill: "jietieqi"),
                Has(who: "P1", hp: 2),
                Use(who: "P1", card: "slash", on: ["P3"]),
                Use(who: "P1", card: "slash", on: ["P3"]),
                Refused(step: Use(who: "P1", skill: "tiaoxin", on: ["P2"]), because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn baobian_needs_no_other_pack_and_goes_with_all_its_gifts() {
        check(
            r#"(format: 1, packs: ["standard", "mountain", "sp"],
            position: (
                seats: [(general: "xiahouba", hp: 1, hand: ["slash"]), (hp: 1, skills: ["duanchang"]), ()],
            ),
            steps: [
                Has(who: "P1", skills: ["baobian", "tiaoxin", "paoxiao", "shensu"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", skills: []),
            ])"#,
        );
    }
}
