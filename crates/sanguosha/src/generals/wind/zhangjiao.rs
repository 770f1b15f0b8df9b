//! 张角 Zhang Jiao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let jink = |_: &Query, card: &Played| card.is(EffectId::JINK);
    let tribute = Selection::cards(1..=1, Zones::HAND)
        .which(|q, _, card| [EffectId::JINK, EffectId::LIGHTNING].contains(&q.effect_of(q.face(card))))
        .others(1..=1)
        .who(|q, _, seat| Reason::Unsuitable.unless(q.has_skill(seat, "huangtian")));
    vec![
        Skill::new("leiji")
            .purpose(Purpose::target(Harmed))
            .blow_forecast(thunder_back)
            .trigger(Trigger::offered(OnUse::Used, leiji).when(jink))
            .trigger(Trigger::offered(OnUse::Played, leiji).when(jink)),
        Skill::new("guidao")
            .purpose(Purpose::of(Whom::Anyone, Helped).by(Way::ByJudgement))
            .trigger(Trigger::offered(OnJudgement::BeforeResult, guidao).for_anyone()),
        Skill::new("huangtian")
            .lord()
            .purpose(Purpose::target(Draws))
            .action(tribute, huangtian)
            .once_per_phase()
            .for_others_of(Kingdom::Qun),
    ]
}

/// With a spade on show it is as good as sure.
fn thunder_back(q: &Query, damage: &Damage) -> Purpose {
    let shows_a_spade = q.cards(q.owner, Zones::EQUIPMENT).iter().any(|&it| q.face(it).suit == Suit::Spade);
    let points = 1 + usize::from(shows_a_spade);
    Purpose::user(Hurt).by(Way::Otherwise).times(points).provided(damage.victim == q.owner)
}

/// 雷击: when you use or play a Jink, a character judges. On a spade you deal them 2 thunder damage.
fn leiji(cx: &mut Cx, _: Played) -> Flow {
    let Some(picked) = cx.offer(Selection::nothing().characters(1..=1), None)? else { return Ok(()) };
    if cx.judge(picked.targets[0], Test::suit(Suit::Spade).dreaded())? {
        cx.deal(Damage::new(Some(cx.owner()), picked.targets[0], 2, Nature::Thunder))?;
    }
    Ok(())
}

/// 鬼道: play a black card in place of anyone's judgement card, and take the old one.
fn guidao(cx: &mut Cx, _: Judgement) -> Flow {
    let black = Selection::cards(1..=1, Zones::OWNED).which(|q, _, card| q.face(card).is_black());
    let Some(card) = cx.offer_retrial(black)? else { return Ok(()) };
    cx.exchange_judgement(card)
}

/// 黄天: another Qun character gives the lord a Jink or a Lightning, in sight of everyone.
fn huangtian(cx: &mut Cx, picked: Draft) -> Flow {
    cx.show(cx.owner(), &picked.cards, SeatSet::ALL)?;
    cx.give(cx.owner(), picked.targets[0], &picked.cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn leiji_deals_two_thunder_damage_on_a_spade() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "arrow_barrage"]), (general: "zhangjiao", hand: ["jink"]), ()],
                deck: ["♠10"],
            ),
            cases: [
                (title: "a Jink used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Pick(who: "P2", on: ["P1"]),
                    Damage([(to: "P1", from: "P2", amount: 2, nature: Thunder)]),
                ]),
                (title: "a Jink played, on a bystander", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", card: "jink"),
                    Pick(who: "P2", on: ["P3"]),
                    Damage([(to: "P3", from: "P2", amount: 2, nature: Thunder), (to: "P3", from: "P1")]),
                ]),
                (title: "on yourself", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Pick(who: "P2", on: ["P2"]),
                    Damage([(to: "P2", from: "P2", amount: 2, nature: Thunder)]),
                ]),
                (title: "declined", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                    Table(deck_top: ["♠10"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn leiji_misses_on_a_club() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "zhangjiao", hp: 2, hand: ["jink"]), ()],
                deck: ["♣5"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P2", on: ["P1"]),
                Damage([]),
                Has(who: "P2", hp: 2),
                Table(discard: ["slash", "jink", "♣5"]),
            ])"#,
        );
    }

    #[test]
    fn leiji_counts_the_jink_of_eight_trigrams() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "arrow_barrage"]),
                    (general: "zhangjiao", equipment: ["eight_trigrams"]),
                    (),
                ],
                deck: ["♥", "♠10"],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "eight_trigrams"),
                    Pick(who: "P2", on: ["P1"]),
                    Damage([(to: "P1", from: "P2", amount: 2, nature: Thunder)]),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", skill: "eight_trigrams"),
                    Pick(who: "P2", on: ["P1"]),
                    Damage([(to: "P1", from: "P2", amount: 2, nature: Thunder), (to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn leiji_counts_each_jink_against_wushuang() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash"]),
                    (general: "zhangjiao", hand: ["jink", "jink"]),
                    (),
                ],
                deck: ["♠10", "♠9"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P2", on: ["P1"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P2", on: ["P3"]),
                Damage([
                    (to: "P1", from: "P2", amount: 2, nature: Thunder),
                    (to: "P3", from: "P2", amount: 2, nature: Thunder),
                ]),
            ])"#,
        );
    }

    #[test]
    fn leiji_has_no_card_and_spreads_along_chains() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caocao", hand: ["slash"], chained: true),
                    (general: "zhangjiao", hand: ["jink"]),
                    (chained: true),
                ],
                deck: ["♠10"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P2", on: ["P1"]),
                Damage([
                    (to: "P1", from: "P2", amount: 2, nature: Thunder),
                    (to: "P3", from: "P2", amount: 2, nature: Thunder),
                ]),
                Asked(for: "jianxiong", were: []),
            ])"#,
        );
    }

    #[test]
    fn guidao_swaps_a_black_card_for_the_judgement_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (judgement: ["lightning"]),
                    (general: "zhangjiao", hand: ["slash ♠8", "peach"], equipment: ["jueying"]),
                    (),
                ],
                phase: Judgement,
                deck: ["jink ♦2"],
            ),
            steps: [
                Until(who: "P2", asked: "guidao"),
            ],
            cases: [
                (title: "from the hand", steps: [
                    Play(who: "P2", card: "♠8"),
                    Damage([(to: "P1", amount: 3, nature: Thunder)]),
                    Has(who: "P2", hand: ["peach", "jink ♦2"]),
                ]),
                (title: "from the equipment", steps: [
                    Play(who: "P2", card: "jueying"),
                    Damage([(to: "P1", amount: 3, nature: Thunder)]),
                    Has(who: "P2", hand: ["slash", "peach", "jink ♦2"], equipment: []),
                ]),
                (title: "not a red card", steps: [
                    Refused(step: Play(who: "P2", card: "peach"), because: "wrong_card"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guidao_works_on_your_own_leiji() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "zhangjiao", hand: ["jink", "slash ♠8"]), ()],
                deck: ["peach ♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P2", on: ["P1"]),
                Play(who: "P2", card: "♠8"),
                Damage([(to: "P1", from: "P2", amount: 2, nature: Thunder)]),
                Has(who: "P2", hand: ["peach ♥3"]),
            ])"#,
        );
    }

    #[test]
    fn guidao_takes_the_card_of_an_earlier_replacer() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (judgement: ["lightning"]),
                    (general: "simayi", hand: ["slash ♣5", "peach"]),
                    (general: "zhangjiao", hand: ["slash ♠8"]),
                ],
                phase: Judgement,
                deck: ["jink ♦2"],
            ),
            steps: [
                Play(who: "P2", card: "♣5"),
                Play(who: "P3", card: "♠8"),
                Damage([(to: "P1", amount: 3, nature: Thunder)]),
                Has(who: "P3", hand: ["slash ♣5"]),
                Asked(for: "guicai", were: ["P2"]),
                Table(discard: ["jink ♦2", "slash ♠8", "lightning"]),
            ])"#,
        );
    }

    #[test]
    fn huangtian_lets_another_of_qun_give_a_jink_or_a_lightning_once_a_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["longdan"], hand: ["jink ♦2", "lightning", "slash"]),
                    (general: "zhangjiao", role: Lord),
                    (),
                ],
            ),
            cases: [
                (title: "a Jink, shown to all", steps: [
                    Use(who: "P1", skill: "huangtian", card: "jink", on: ["P2"]),
                    Has(who: "P2", hand: ["jink ♦2"]),
                    Sees(who: "P3", cards: ["jink ♦2"]),
                    Asked(for: "huangtian", were: []),
                ]),
                (title: "a Lightning", steps: [
                    Use(who: "P1", skill: "huangtian", card: "lightning", on: ["P2"]),
                    Has(who: "P2", hand: ["lightning"]),
                ]),
                (title: "once", steps: [
                    Use(who: "P1", skill: "huangtian", card: "jink", on: ["P2"]),
                    Refused(step: Use(who: "P1", skill: "huangtian", card: "lightning", on: ["P2"]),
                        because: "limit_reached"),
                ]),
                (title: "no conversion", steps: [
                    Refused(step: Use(who: "P1", skill: "huangtian", card: "slash", on: ["P2"]),
                        because: "wrong_card"),
                ]),
                (title: "only to the lord", steps: [
                    Refused(step: Use(who: "P1", skill: "huangtian", card: "jink", on: ["P3"]),
                        because: "unsuitable"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huangtian_is_for_each_other_character_of_qun() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhangjiao", role: Lord, hand: ["jink"]),
                    (hand: ["jink"]),
                    (hand: ["jink"]),
                    (kingdom: Wei, hand: ["jink"]),
                ],
                deck: ["slash", "slash", "slash", "slash", "slash", "slash"],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "huangtian", card: "jink", on: ["P1"]),
                    because: "not_offered"),
                Pass(who: "P1"),
                Use(who: "P2", skill: "huangtian", card: "jink", on: ["P1"]),
                Pass(who: "P2"),
                Use(who: "P3", skill: "huangtian", card: "jink", on: ["P1"]),
                Pass(who: "P3"),
                Refused(step: Use(who: "P4", skill: "huangtian", card: "jink", on: ["P1"]),
                    because: "not_offered"),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn huangtian_needs_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["jink"]), (general: "zhangjiao"), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "huangtian", card: "jink", on: ["P2"]),
                    because: "not_offered"),
            ])"#,
        );
    }
}
