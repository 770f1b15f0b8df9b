//! 简雍 Jian Yong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let has_targets = |q: &Query, card: &Played| {
        matches!(card.category, Category::Basic | Category::Trick) && !q.targets().is_empty()
    };
    vec![
        Skill::new("qiaoshui")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Play), qiaoshui)),
        Skill::new("qiaoshui_won")
            .trigger(Trigger::quiet(OnUse::TargetsChosen, talk_round).when(has_targets)),
        Skill::new("qiaoshui_lost")
            .modifier(Modifier::cannot_use(|card| card.card_type() == CardType::Trick)),
        Skill::new("jianyongzongshi")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPindian::Settled, zongshi).when(|q, _| prize(q).is_some())),
    ]
}

/// 巧说: pindian as your play phase starts. If you do not win, you cannot use tricks this turn.
fn qiaoshui(cx: &mut Cx, owner: Seat) -> Flow {
    let Some(seat) = cx.offer_target(Selection::other().who(|q, _, seat| q.may_pindian(seat)), None)? else {
        return Ok(());
    };
    let effect = if cx.pindian(seat)? { "qiaoshui_won" } else { "qiaoshui_lost" };
    cx.add_effect(owner, effect, Until::TurnEnd)
}

/// If you win, your next basic card or instant trick may have one more target at any distance, or one fewer.
fn talk_round(cx: &mut Cx, _: Played) -> Flow {
    cx.wear_off()?;
    let more_or_fewer =
        Selection::anyone()
            .who(
                |q, _, seat| {
                    if q.targets().contains(seat) && q.targets().len() > 1 { Ok(()) } else { q.may_add(seat) }
                },
            )
            .purpose(Purpose::target(Helped).by(Way::AsChosen))
            .bearing(|q, _, seat| {
                if q.targets().contains(seat) { q.purpose_in_use().undone() } else { q.purpose_in_use() }
            });
    let Some(seat) = cx.offer_target(more_or_fewer, None)? else { return Ok(()) };
    if cx.read(|q| q.targets().contains(seat))? { cx.remove_target(seat) } else { cx.add_target(seat) }
}

fn prize(q: &Query) -> Option<Card> {
    let pindian = q.pindian()?;
    let own = usize::from(pindian.seats[1] == q.owner);
    let card = *pindian.cards.get(if pindian.winner == Some(q.owner) { 1 - own } else { own })?;
    (q.zone_of(card) == Zone::Processing).then_some(card)
}

/// 纵适: after a pindian, take the other card if you won, and otherwise your own.
fn zongshi(cx: &mut Cx, _: Seat) -> Flow {
    let card = cx.read(prize)?;
    cx.take(cx.owner(), card.as_slice())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qiaoshui_won_changes_the_targets_of_the_next_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong",
                        hand: ["♠K", "slash ♣2", "ex_nihilo", "barbarian_invasion ♣7", "wine", "peach",
                            "crossbow", "indulgence"], hp: 2),
                    (hand: ["♦3"]),
                    (hp: 3),
                    (),
                ],
            ),
            steps: [
                Pick(who: "P1", skill: "qiaoshui", on: ["P2"]),
                Pick(who: "P1", card: "♠K"),
                Pick(who: "P2", card: "♦3"),
            ],
            cases: [
                (title: "one more at any distance", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P1", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "one fewer", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Pick(who: "P1", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P4", from: "P1")]),
                ]),
                (title: "not the only one", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P1", asked: "qiaoshui_won"),
                    Refused(step: Pick(who: "P1", on: ["P2"]), because: "already_picked"),
                ]),
                (title: "Ex Nihilo", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hand_size: 2),
                    Has(who: "P1", hand_size: 8),
                ]),
                (title: "Wine", steps: [
                    Use(who: "P1", card: "wine"),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", effects: ["drunk"]),
                ]),
                (title: "Peach", steps: [
                    Use(who: "P1", card: "peach"),
                    Until(who: "P1", asked: "qiaoshui_won"),
                    Refused(step: Pick(who: "P1", on: ["P2"]), because: "not_wounded"),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hp: 4),
                    Has(who: "P1", hp: 3),
                ]),
                (title: "spent though declined", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Asked(for: "qiaoshui_won", were: ["P1"]),
                ]),
                (title: "not spent by equipment or a delayed trick", steps: [
                    Use(who: "P1", card: "crossbow"),
                    Use(who: "P1", card: "indulgence", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P1", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qiaoshui_is_not_spent_by_a_jink_or_a_nullify() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong",
                        hand: ["♠K", "jink", "nullify ♣Q", "slash ♣2"], skills: ["qiaoshui", "tiaoxin"]),
                    (hand: ["♦3", "slash ♠7"]),
                    (),
                ],
            ),
            steps: [
                Pick(who: "P1", skill: "qiaoshui", on: ["P2"]),
                Pick(who: "P1", card: "♠K"),
                Pick(who: "P2", card: "♦3"),
                Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                Use(who: "P2", card: "slash"),
                Use(who: "P1", card: "jink"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P1", on: ["P3"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn qiaoshui_adds_a_target_to_collateral_with_its_own_victim() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong", hand: ["♠K", "collateral"]),
                    (hand: ["♦3"], equipment: ["crossbow"]),
                    (equipment: ["halberd"], hand: ["slash"]),
                    (),
                ],
            ),
            steps: [
                Pick(who: "P1", skill: "qiaoshui", on: ["P2"]),
                Pick(who: "P1", card: "♠K"),
                Pick(who: "P2", card: "♦3"),
                Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                Pick(who: "P1", on: ["P3"]),
                Pick(who: "P1", on: ["P4"]),
                Use(who: "P3", card: "slash"),
                Damage([(to: "P4", from: "P3")]),
                Has(who: "P1", hand: ["crossbow"]),
            ])"#,
        );
    }

    #[test]
    fn qiaoshui_not_won_bans_tricks_but_not_recasting() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong", hand: ["♠3", "duel", "indulgence", "iron_chain", "slash"]),
                    (hand: ["♦3"]),
                    (),
                ],
            ),
            steps: [
                Pick(who: "P1", skill: "qiaoshui", on: ["P2"]),
                Pick(who: "P1", card: "♠3"),
                Pick(who: "P2", card: "♦3"),
                Refused(step: Use(who: "P1", card: "duel", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", card: "indulgence", on: ["P2"]), because: "forbidden"),
                Use(who: "P1", card: "iron_chain"),
                Has(who: "P1", hand_size: 4),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn jianyongzongshi_takes_the_losers_card_or_his_own_back() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jianyong", hand: ["♠K", "♠2"]), (hand: ["♦3"]), ()]),
            steps: [Pick(who: "P1", skill: "qiaoshui", on: ["P2"])],
            cases: [
                (title: "won", steps: [
                    Pick(who: "P1", card: "♠K"),
                    Pick(who: "P2", card: "♦3"),
                    Invoke(who: "P1", skill: "jianyongzongshi"),
                    Has(who: "P1", hand: ["♠2", "♦3"]),
                    Table(discard: ["♠K"]),
                ]),
                (title: "lost", steps: [
                    Pick(who: "P1", card: "♠2"),
                    Pick(who: "P2", card: "♦3"),
                    Invoke(who: "P1", skill: "jianyongzongshi"),
                    Has(who: "P1", hand: ["♠2", "♠K"]),
                    Table(discard: ["♦3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jianyongzongshi_comes_before_zhiba() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong", kingdom: Wu, hand: ["♠2"]),
                    (general: "sunce", role: Lord, hand: ["♦3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "zhiba", on: ["P2"]),
                Pick(who: "P1", card: "♠2"),
                Pick(who: "P2", card: "♦3"),
                Invoke(who: "P1", skill: "jianyongzongshi"),
                Invoke(who: "P2", skill: "zhiba"),
                Has(who: "P1", hand: ["♠2"]),
                Has(who: "P2", hand: ["♦3"]),
            ])"#,
        );
    }

    #[test]
    fn jianyongzongshi_works_in_anothers_pindian() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "taishici", hand: ["♠2"]), (general: "jianyong", hand: ["♦3"]), ()]),
            steps: [
                Use(who: "P1", skill: "tianyi", on: ["P2"]),
                Pick(who: "P1", card: "♠2"),
                Pick(who: "P2", card: "♦3"),
                Invoke(who: "P2", skill: "jianyongzongshi"),
                Has(who: "P2", hand: ["♠2"]),
            ])"#,
        );
    }

    #[test]
    fn qiaoshui_not_won_lasts_for_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong", hand: ["♠3", "nullify ♣Q", "slash ♣2"]),
                    (hand: ["♦3"]),
                    (general: "liubiao"),
                ],
            ),
            steps: [
                Pick(who: "P1", skill: "qiaoshui", on: ["P2"]),
                Pick(who: "P1", card: "♠3"),
                Pick(who: "P2", card: "♦3"),
                Has(who: "P1", effects: ["qiaoshui_lost"]),
                Pass(who: "P1"),
                Has(who: "P1", effects: []),
            ])"#,
        );
    }

    #[test]
    fn qiaoshuis_ban_covers_nullify() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong", effects: [("qiaoshui_lost", TurnEnd)],
                        hand: ["nullify"], judgement: ["indulgence"]),
                    (),
                    (),
                ],
                phase: Judgement,
            ),
            steps: [
                Until(who: "P1", asked: "nullify"),
                Refused(step: Use(who: "P1", card: "nullify"), because: "forbidden"),
            ])"#,
        );
    }
}
