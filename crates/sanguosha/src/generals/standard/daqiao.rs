//! 大乔 Da Qiao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 国色: a diamond serves as Indulgence.
        Skill::new("guose").converts(Conversion::of(
            Zones::OWNED,
            |_, face| face.suit == Suit::Diamond,
            EffectId::INDULGENCE,
        )),
        Skill::new("liuli")
            .purpose(Purpose::target(Hurt).by(Way::Instead))
            .costs_cards()
            .blow_forecast(passed_on)
            .trigger(
                Trigger::offered(OnTarget::BecomingTarget, liuli).when(|_, aim| aim.card.is(EffectId::SLASH)),
            ),
    ]
}

/// Whoever it is passed on to is likely to be the dealer's friend.
fn passed_on(q: &Query, damage: &Damage) -> Purpose {
    let has_another =
        || q.others().iter().any(|seat| Some(seat) != damage.source && q.in_range(q.owner, seat));
    let can =
        damage.victim == q.owner && damage.is_direct(EffectId::SLASH) && q.has_cards(q.owner, Zones::OWNED);
    Purpose::user(Harmed).by(Way::InPassing).provided(can && has_another())
}

/// 流离: discard a card to pass a Slash on to somebody in your range, other than its user.
fn liuli(cx: &mut Cx, aim: Aim) -> Flow {
    let (user, slash) = (aim.user, aim.card.clone());
    let stand_in = Selection::discarding(1..=1, Zones::OWNED).others(1..=1).who(move |q, _, seat| {
        Reason::Unsuitable.unless(Some(seat) != user)?;
        Reason::OutOfRange.unless(q.in_range(q.owner, seat))?;
        q.may_aim(user.unwrap_or(q.owner), seat, &slash)
    });
    let Some(picked) = cx.offer(stand_in, user)? else { return Ok(()) };
    cx.discard(cx.owner(), &picked.cards)?;
    cx.redirect(&aim.card, cx.owner(), picked.targets[0])
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn guose_uses_a_diamond_as_indulgence() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "daqiao", hand: ["jink ♦2", "peach ♥3", "indulgence", "snatch ♠3"],
                     equipment: ["zixing"]),
                    (),
                    (),
                ],
                deck: ["♠"],
            ),
            cases: [
                (title: "it skips the play phase", steps: [
                    Use(who: "P1", skill: "guose", cards: ["♦2"], on: ["P2"]),
                    Pass(who: "P1"),
                    Table(turn: "P3"),
                ]),
                (title: "from the equipment", steps: [
                    Use(who: "P1", skill: "guose", cards: ["zixing"], on: ["P2"]),
                    Has(who: "P2", judgement: ["indulgence ♦13"]),
                ]),
                (title: "no second one joins it", steps: [
                    Use(who: "P1", skill: "guose", cards: ["♦2"], on: ["P2"]),
                    Refused(step: Use(who: "P1", card: "indulgence", on: ["P2"]), because: "already_has"),
                    Refused(step: Use(who: "P1", skill: "guose", cards: ["zixing"], on: ["P2"]),
                        because: "already_has"),
                ]),
                (title: "it is itself again in a hand", steps: [
                    Use(who: "P1", skill: "guose", cards: ["♦2"], on: ["P2"]),
                    Use(who: "P1", card: "snatch", on: ["P2"]),
                    Pick(who: "P1", card: "♦2"),
                    Has(who: "P1", hand: ["jink ♦2", "peach", "indulgence"]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "guose", cards: ["♥3"], on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "guose", cards: ["♦2"], on: ["P1"]),
                        because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn liuli_passes_a_slash_to_somebody_in_your_range() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "daqiao", hand: ["jink"], equipment: ["chitu"]),
                    (hand: ["jink"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Until(who: "P2", asked: "liuli")],
            cases: [
                (title: "beyond the range of its user", steps: [
                    Pick(who: "P2", card: "jink", on: ["P4"]),
                    Damage([(to: "P4", from: "P1")]),
                    Has(who: "P2", hand: []),
                ]),
                (title: "the new target may dodge", steps: [
                    Pick(who: "P2", card: "chitu", on: ["P3"]),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                    Asked(for: "jink", were: ["P3"]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Pick(who: "P2", card: "jink", on: ["P1"]), because: "unsuitable"),
                    Refused(step: Pick(who: "P2", card: "jink", on: ["P2"]), because: "not_yourself"),
                    Refused(step: Pick(who: "P2", card: "jink", on: ["P5"]), because: "out_of_range"),
                    Refused(step: Pick(who: "P2", card: "chitu", on: ["P4"]), because: "out_of_range"),
                    Refused(step: Pick(who: "P2"), because: "needs_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn liuli_gets_no_range_from_a_weapon_it_discards() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "daqiao", hand: ["jink"], equipment: ["kirin_bow"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "liuli"),
                Refused(step: Pick(who: "P2", card: "kirin_bow", on: ["P4"]), because: "out_of_range"),
                Pick(who: "P2", card: "jink", on: ["P4"]),
                Damage([(to: "P4", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn liuli_may_be_used_again_by_the_new_target() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "daqiao", hand: ["jink"]),
                    (skills: ["liuli"], hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "jink", on: ["P3"]),
                Pick(who: "P3", card: "jink", on: ["P4"]),
                Damage([(to: "P4", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn liuli_may_make_another_target_face_the_slash_twice() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash"], equipment: ["halberd"]), (general: "daqiao", hand: ["jink"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Pick(who: "P2", card: "jink", on: ["P3"]),
                Damage([(to: "P3", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn liuli_keeps_the_skills_of_the_user() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash"]),
                    (general: "daqiao", hand: ["peach"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "peach", on: ["P3"]),
                Use(who: "P3", card: "jink"),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn liuli_is_for_slashes_only() {
        check(
            r#"(format: 1,
            position: (seats: [(hand: ["duel"]), (general: "daqiao", hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "liuli", were: []),
            ])"#,
        );
    }

    #[test]
    fn guose_card_stays_an_indulgence_when_qiaobian_moves_it() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["♣2"]),
                    (judgement: ["jink ♦2 as indulgence"]),
                    (),
                    (judgement: ["indulgence ♠6"]),
                ],
                phase: Draw,
            ),
            steps: [
                Pass(who: "P1"),
                Until(who: "P1", asked: "qiaobian"),
                Refused(step: Pick(who: "P1", card: "♣2", on: ["P2", "P4"]), because: "unsuitable"),
                Pick(who: "P1", card: "♣2", on: ["P2", "P3"]),
                Pick(who: "P1", card: "♦2"),
                Has(who: "P2", judgement: []),
                Has(who: "P3", judgement: ["indulgence ♦2"]),
            ])"#,
        );
    }

    #[test]
    fn liuli_keeps_the_nature_and_the_bonus_of_wine() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["wine", "fire_slash"]), (general: "daqiao", hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Pick(who: "P2", card: "jink", on: ["P3"]),
                Damage([(to: "P3", from: "P1", amount: 2, nature: Fire)]),
            ])"#,
        );
    }

    #[test]
    fn liuli_gives_the_new_target_their_xiangle() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "daqiao", hand: ["jink"]), (general: "liushan")]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "jink", on: ["P3"]),
                Damage([]),
                Asked(for: "jink", were: []),
            ])"#,
        );
    }
}
