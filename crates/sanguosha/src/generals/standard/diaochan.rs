//! 貂蝉 Diao Chan

use crate::skill::prelude::*;

/// 离间 under this id. `duel` has the first man picked use a Duel on the second.
pub(in crate::generals) fn lijian(id: &str, duel: fn(&mut Cx, Seat, Seat) -> Flow) -> Skill {
    let two_men = Selection::discarding(1..=1, Zones::OWNED).others(2..=2).who(|q, picked, seat| {
        Reason::Unsuitable.unless(q.is_male(seat))?;
        picked
            .first()
            .map_or(Ok(()), |&challenger| q.may_target(challenger, seat, &q.virtual_card(EffectId::DUEL)))
    });
    Skill::new(id)
        .purpose(Purpose::of(Whom::Second, Hurt).by(Way::InDuel).and(Purpose::target(Hurt).by(Way::InDuel)))
        .costs_cards()
        .action(two_men, move |cx, picked| {
            cx.discard(cx.owner(), &picked.cards)?;
            cx.living(picked.targets[0])?.map_or(Ok(()), |challenger| duel(cx, challenger, picked.targets[1]))
        })
        .once_per_phase()
}

pub(super) fn skills() -> Vec<Skill> {
    vec![
        lijian("lijian", unstoppable_duel),
        // 闭月: draw a card as your finish phase starts.
        Skill::new("biyue")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), |cx, owner| cx.draw(owner, 1))),
    ]
}

/// 离间: discard a card, and the first man picked uses a Duel on the second, which cannot be nullified.
fn unstoppable_duel(cx: &mut Cx, challenger: Seat, rival: Seat) -> Flow {
    let duel = cx.read(|q| q.virtual_card(EffectId::DUEL))?;
    cx.use_unstoppably(challenger, duel, rival)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn lijian_makes_one_man_duel_another_and_cannot_be_nullified() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "diaochan", hand: ["jink"], equipment: ["chitu"]),
                    (hand: ["slash", "nullify"]),
                    (hand: ["slash"]),
                    (gender: Female),
                ],
            ),
            cases: [
                (title: "the target answers first", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2", "P3"]),
                    Damage([(to: "P3", from: "P2")]),
                    Asked(for: "slash", were: ["P3"]),
                    Asked(for: "nullify", were: []),
                    Refused(step: Use(who: "P1", skill: "lijian", cards: ["chitu"], on: ["P2", "P3"]),
                        because: "limit_reached"),
                ]),
                (title: "the user may lose", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["chitu"], on: ["P3", "P2"]),
                    Play(who: "P2", card: "slash"),
                    Damage([(to: "P3", from: "P2")]),
                    Has(who: "P1", equipment: []),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2", "P4"]),
                        because: "unsuitable"),
                    Refused(step: Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P4", "P2"]),
                        because: "unsuitable"),
                    Refused(step: Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P1", "P2"]),
                        because: "not_yourself"),
                    Refused(step: Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2"]),
                        because: "needs_targets"),
                    Refused(step: Use(who: "P1", skill: "lijian"), because: "needs_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lijian_leaves_the_reward_or_penalty_to_the_winner() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "diaochan", hand: ["jink", "peach"]),
                    (role: Lord, hand: ["jink"]),
                    (role: Rebel, hp: 1),
                    (role: Loyalist, hp: 1),
                ],
            ),
            cases: [
                (title: "a rebel", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2", "P3"]),
                    Has(who: "P2", hand_size: 4),
                    Has(who: "P1", hand: ["peach"]),
                ]),
                (title: "a loyalist", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2", "P4"]),
                    Has(who: "P2", hand: []),
                    Has(who: "P1", hand: ["peach"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lijian_duel_is_subject_to_wushuang() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "diaochan", hand: ["jink"]),
                    (general: "lvbu", hand: ["slash"]),
                    (hand: ["slash"]),
                ],
            ),
            cases: [
                (title: "as its user", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P2", "P3"]),
                    Play(who: "P3", card: "slash"),
                    Damage([(to: "P3", from: "P2")]),
                    Asked(for: "slash", were: ["P3", "P3"]),
                ]),
                (title: "as its target", steps: [
                    Use(who: "P1", skill: "lijian", cards: ["jink"], on: ["P3", "P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P3", card: "slash"),
                    Damage([(to: "P3", from: "P2")]),
                    Asked(for: "slash", were: ["P2", "P3", "P3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn biyue_draws_after_the_discard_phase() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "diaochan", hp: 1, hand: ["slash", "jink"]), (), ()],
                deck: ["peach ♥3"],
            ),
            steps: [Pass(who: "P1"), Pick(who: "P1", card: "slash")],
            cases: [
                (title: "invoked", steps: [
                    Invoke(who: "P1", skill: "biyue"),
                    Has(who: "P1", hand: ["jink", "peach ♥3"]),
                    Table(turn: "P2"),
                    CannotSee(who: "P2", cards: ["peach ♥3"]),
                ]),
                (title: "declined", steps: [Has(who: "P1", hand: ["jink"])]),
                (title: "only in your own turn", steps: [
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Table(turn: "P3"),
                    Asked(for: "biyue", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lijian_duel_has_no_colour_for_weimu_to_stop() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "diaochan", hand: ["♠7"]), (), (general: "jiaxu")]),
            steps: [
                Use(who: "P1", skill: "lijian", card: "♠7", on: ["P2", "P3"]),
                Damage([(to: "P3", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn lijian_duel_sets_off_jiang() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "diaochan", hand: ["♠7"]), (), (general: "sunce")]),
            cases: [
                (title: "as its target", steps: [
                    Use(who: "P1", skill: "lijian", card: "♠7", on: ["P2", "P3"]),
                    Invoke(who: "P3", skill: "jiang"),
                    Has(who: "P3", hand_size: 1),
                    Damage([(to: "P3", from: "P2")]),
                ]),
                (title: "as its user", steps: [
                    Use(who: "P1", skill: "lijian", card: "♠7", on: ["P3", "P2"]),
                    Invoke(who: "P3", skill: "jiang"),
                    Has(who: "P3", hand_size: 1),
                    Damage([(to: "P2", from: "P3")]),
                ]),
            ])"#,
        );
    }
}
