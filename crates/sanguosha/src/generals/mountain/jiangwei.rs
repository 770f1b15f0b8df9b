//! 姜维 Jiang Wei

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let threat = Selection::nothing()
        .others(1..=1)
        .who(|q, _, seat| Reason::OutOfRange.unless(q.in_range(seat, q.owner)));
    vec![
        Skill::new("tiaoxin")
            .purpose(Purpose::target(LosesCards).by(Way::UnlessSlash))
            .action(threat, tiaoxin)
            .once_per_phase(),
        Skill::new("zhiji")
            .awakening()
            .option("zhiji_draw", Purpose::target(Draws))
            .option("zhiji_recover", Purpose::target(Healed))
            .trigger(
                Trigger::forced(OnPhase::Start(Phase::Preparation), zhiji)
                    .when(|q, _| q.hand(q.owner).is_empty()),
            ),
    ]
}

/// 挑衅: somebody who has you in range uses a Slash on you, or you discard one of their cards.
fn tiaoxin(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    if cx.request(seat, Need::using(EffectId::SLASH, Aimed::Including(owner)))?.is_some() {
        return Ok(());
    }
    cx.discard_from(seat, Zones::OWNED)
}

/// 志继: with no hand cards, draw two or recover 1. Then lose 1 max HP and gain 观星.
fn zhiji(cx: &mut Cx, owner: Seat) -> Flow {
    let wounded = cx.read(|q| q.is_wounded(owner))?;
    match cx.choose_option(&["zhiji_draw", "zhiji_recover"][..1 + usize::from(wounded)], None)? {
        Some("zhiji_recover") => cx.recover(owner, 1)?,
        _ => cx.draw(owner, 2)?,
    }
    cx.awaken(-1, &["guanxing"])
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tiaoxin_discards_a_card_of_somebody_who_will_not_slash_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiangwei", hand: ["jink"]),
                    (hand: ["slash"], equipment: ["crossbow"], judgement: ["lightning"]),
                    (hand: ["slash"]),
                    (general: "guanyu", hand: ["peach"], equipment: ["kirin_bow"]),
                    (),
                ],
            ),
            cases: [
                (title: "declined, once a phase", steps: [
                    Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                    Refused(step: Pick(who: "P1", card: "lightning"), because: "not_held"),
                    Pick(who: "P1", card: "crossbow"),
                    Has(who: "P2", equipment: []),
                    Table(discard: ["crossbow"]),
                    Refused(step: Use(who: "P1", skill: "tiaoxin", on: ["P4"]), because: "limit_reached"),
                ]),
                (title: "a hit", steps: [
                    Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                    Use(who: "P2", card: "slash"),
                    Damage([(to: "P1", from: "P2")]),
                    Table(discard: ["slash"]),
                ]),
                (title: "a miss is enough", steps: [
                    Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                    Use(who: "P2", card: "slash"),
                    Use(who: "P1", card: "jink"),
                    Damage([]),
                    Table(discard: ["slash", "jink"]),
                ]),
                (title: "converted, by their range", steps: [
                    Use(who: "P1", skill: "tiaoxin", on: ["P4"]),
                    Use(who: "P4", skill: "wusheng", cards: ["peach"]),
                    Damage([(to: "P1", from: "P4")]),
                ]),
                (title: "you must be in their range", steps: [
                    Refused(step: Use(who: "P1", skill: "tiaoxin", on: ["P3"]), because: "out_of_range"),
                    Refused(step: Use(who: "P1", skill: "tiaoxin", on: ["P1"]), because: "not_yourself"),
                ]),
                (title: "nothing to discard", steps: [
                    Use(who: "P1", skill: "tiaoxin", on: ["P5"]),
                    Table(discard: [], phase: Play),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tiaoxin_may_be_answered_through_jijiang() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiangwei"),
                    (general: "liubei", role: Lord, hand: ["jink"]),
                    (general: "guanyu", hand: ["slash"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                Use(who: "P2", skill: "jijiang"),
                Play(who: "P3", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
                Has(who: "P2", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn tiaoxin_discards_when_no_slash_is_legal() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(skills: ["tiaoxin", "kongcheng"]), (hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                Until(who: "P2", asked: "slash"),
                Refused(step: Use(who: "P2", card: "slash"), because: "forbidden"),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P2", hand: []),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn zhiji_awakens_with_no_hand_and_gives_guanxing_at_once() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiangwei", hp: 2), (), ()],
                phase: Preparation,
                deck: ["slash", "jink", "peach", "duel", "wine"],
            ),
            cases: [
                (title: "recover", steps: [
                    Pick(who: "P1", option: "zhiji_recover"),
                    Invoke(who: "P1", skill: "guanxing"),
                    Arrange(who: "P1", top: ["peach", "jink"], bottom: ["slash"]),
                    Has(who: "P1", hp: 3, max_hp: 3, hand: ["peach", "jink"],
                        skills: ["tiaoxin", "zhiji", "guanxing"]),
                ]),
                (title: "draw", steps: [
                    Pick(who: "P1", option: "zhiji_draw"),
                    Until(who: "P1", asked: "guanxing"),
                    Has(who: "P1", hp: 2, max_hp: 3, hand: ["slash", "jink"], spent: ["zhiji"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiji_sleeps_while_you_hold_a_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiangwei", hand: ["jink"]), (), ()], phase: Preparation),
            steps: [
                Has(who: "P1", max_hp: 4, skills: ["tiaoxin", "zhiji"]),
            ])"#,
        );
    }

    #[test]
    fn zhiji_awakens_only_once() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiangwei", spent: ["zhiji"]), (), ()], phase: Preparation),
            steps: [
                Has(who: "P1", max_hp: 4, hand_size: 2),
            ])"#,
        );
    }
}
