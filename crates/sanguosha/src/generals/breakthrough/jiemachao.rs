//! 界马超 Jie Ma Chao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let silence = |q: &Query, damage: &Damage| {
        let is_own_slash = damage.source == Some(q.owner) && damage.is_direct(EffectId::SLASH);
        Purpose::target(Exposed).provided(is_own_slash && q.has_defence_to_silence(damage.victim))
    };
    vec![
        Skill::new("jietieqi").purpose(Purpose::target(Harmed)).blow_forecast(silence).trigger(
            Trigger::optional(OnTarget::Targeted, tieqi).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
        Skill::new("jietieqi_effect").modifier(Modifier::Silenced),
    ]
}

/// 铁骑: your Slash's target is silenced for this turn, and cannot dodge unless they discard a card of the suit that you judge.
fn tieqi(cx: &mut Cx, aim: Aim) -> Flow {
    cx.add_effect(aim.target, "jietieqi_effect", Until::TurnEnd)?;
    let Some(Face { suit, .. }) = cx.verdict(cx.owner(), Test::anything(), None)? else { return Ok(()) };
    let matching = Selection::cards(1..=1, Zones::OWNED)
        .such(move |q, card| q.face(card).suit == suit)
        .topic(Topic::Suit(suit))
        .forecast(|q| {
            Purpose::user(Hurt).by(Way::Otherwise).priced(1).provided(q.left_in_hand(EffectId::JINK) > 0)
        })
        .purpose(Purpose::user(LosesCards).by(Way::UnlessJink).costing_cards());
    if cx.may_pay(aim.target, matching, None)? {
        Ok(())
    } else {
        cx.amend_target(|target| target.responses = 0)
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tieqi_silences_the_target_who_must_match_the_suit_to_use_a_jink() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiemachao", hand: ["slash", "duel"]),
                    (skills: ["yiji"], hand: ["jink ♦2", "peach ♥3"], equipment: ["chitu"]),
                    (),
                ],
                deck: ["♥4"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P1", skill: "jietieqi")],
            cases: [
                (title: "unpaid", steps: [
                    Until(who: "P2", asked: "jietieqi"),
                    Refused(step: Pick(who: "P2", card: "♦2"), because: "wrong_card"),
                    Pass(who: "P2"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jink", were: []),
                    Asked(for: "yiji", were: []),
                ]),
                (title: "paid from the hand", steps: [
                    Pick(who: "P2", card: "♥3"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
                (title: "paid from the equipment", steps: [
                    Pick(who: "P2", card: "chitu"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jink", were: ["P2"]),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Asked(for: "yiji", were: []),
                ]),
                (title: "the silence ends with the turn", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Has(who: "P2", effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn liuli_comes_before_tieqi_and_zhenlie_after() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiemachao", hand: ["slash"]),
                    (general: "daqiao", hand: ["jink"]),
                    (general: "wangyi"),
                ],
                deck: ["♠7"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "jink", on: ["P3"]),
                Invoke(who: "P1", skill: "jietieqi"),
                Damage([(to: "P3", from: "P1")]),
                Asked(for: "zhenlie", were: []),
                Has(who: "P2", effects: []),
            ])"#,
        );
    }

    #[test]
    fn qiuyuan_comes_before_tieqi_which_is_offered_for_each_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiemachao", hand: ["slash"]), (general: "fuhuanghou"), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", on: ["P3"]),
                Invoke(who: "P1", skill: "jietieqi"),
                Invoke(who: "P1", skill: "jietieqi"),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                Asked(for: "jink", were: []),
            ])"#,
        );
    }

    #[test]
    fn a_silenced_buqu_starts_no_dying_but_is_no_help_at_the_next_drop() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiemachao", hand: ["duel", "slash"]),
                    (general: "zhoutai", hp: 1, hand: ["peach"]),
                    (),
                ],
                deck: ["♣2", "♠7"],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Invoke(who: "P2", skill: "buqu"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "jietieqi"),
                Until(who: "P2", asked: "jietieqi"),
                Has(who: "P2", alive: true),
                Asked(for: "peach", were: []),
                Pass(who: "P2"),
                Has(who: "P2", alive: false),
                Asked(for: "buqu", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn others_cannot_work_a_silenced_skill() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiemachao", hand: ["slash", "jink"], kingdom: Qun),
                    (general: "zhangjiao", role: Lord),
                    (),
                ],
            ),
            cases: [
                (title: "silenced", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "jietieqi"),
                    Refused(step: Use(who: "P1", skill: "huangtian", card: "jink", on: ["P2"]),
                        because: "not_offered"),
                ]),
                (title: "otherwise", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", skill: "huangtian", card: "jink", on: ["P2"]),
                    Has(who: "P2", hand: ["jink"]),
                ]),
            ])"#,
        );
    }
}
