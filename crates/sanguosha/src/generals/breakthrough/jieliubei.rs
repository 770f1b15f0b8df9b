//! 界刘备 Jie Liu Bei

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gift = Selection::cards(Selection::ANY_NUMBER, Zones::HAND)
        .others(1..=1)
        .who(|q, _, seat| Reason::LimitReached.unless(!q.has_used_on("jierende", seat, Span::Phase)))
        .bearing(|q, _, _| {
            let (before, count) = (q.count_kept("jierende"), q.paying().len());
            let reward = Purpose::user(if q.is_wounded(q.owner) { Healed } else { Helped });
            Purpose::target(Draws).times(count).and(reward.provided(before < 2 && before + count >= 2))
        });
    vec![Skill::new("jierende").purpose(Purpose::target(Draws)).action(gift, rende)]
}

/// 仁德: give hand cards to somebody new. On first reaching two in the phase, you may use a basic card of your naming.
fn rende(cx: &mut Cx, picked: Draft) -> Flow {
    let before = cx.add_to_count(picked.cards.len())?;
    cx.give(cx.owner(), picked.targets[0], &picked.cards)?;
    if before < 2 && before + picked.cards.len() >= 2 {
        cx.conjure(Category::Basic)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn rende_gives_hand_cards_to_each_character_once_in_a_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jieliubei", hand: ["jink", "jink"], equipment: ["crossbow"]), (), ()],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jierende", card: "crossbow", on: ["P2"]),
                    because: "wrong_zone"),
                Use(who: "P1", skill: "jierende", card: "jink", on: ["P2"]),
                Has(who: "P2", hand: ["jink"]),
                Asked(for: "jierende", were: []),
                Refused(step: Use(who: "P1", skill: "jierende", card: "jink", on: ["P2"]),
                    because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn the_second_card_of_rende_earns_one_basic_card_as_an_ordinary_use() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jieliubei", hand: ["jink", "jink", "jink", "slash", "wine"]), (), (), ()],
            ),
            steps: [
                Use(who: "P1", skill: "jierende", cards: ["jink", "jink"], on: ["P2"]),
                Until(who: "P1", asked: "jierende"),
            ],
            cases: [
                (title: "a Slash counts", steps: [
                    Use(who: "P1", claim: "fire_slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "a Wine is the turn's one", steps: [
                    Use(who: "P1", claim: "wine"),
                    Refused(step: Use(who: "P1", card: "wine"), because: "limit_reached"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", claim: "slash", on: ["P3"]), because: "out_of_range"),
                    Refused(step: Use(who: "P1", claim: "peach"), because: "not_wounded"),
                    Refused(step: Use(who: "P1", claim: "duel", on: ["P2"]), because: "not_offered"),
                ]),
                (title: "it cannot be saved", steps: [
                    Pass(who: "P1"),
                    Use(who: "P1", skill: "jierende", card: "jink", on: ["P3"]),
                    Asked(for: "jierende", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn rende_names_only_cards_that_the_deck_has() {
        check(
            r#"(format: 1, packs: ["standard", "breakthrough"],
            position: (seats: [(general: "jieliubei", hand: ["jink", "jink"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "jierende", cards: ["jink", "jink"], on: ["P2"]),
                Until(who: "P1", asked: "jierende"),
                Refused(step: Use(who: "P1", claim: "wine"), because: "not_offered"),
                Refused(step: Use(who: "P1", claim: "fire_slash", on: ["P2"]), because: "not_offered"),
                Use(who: "P1", claim: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn rendes_slash_obeys_prohibitions() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jieliubei", hand: ["jink", "jink"]), (), (general: "zhugeliang")]),
            steps: [
                Use(who: "P1", skill: "jierende", cards: ["jink", "jink"], on: ["P2"]),
                Until(who: "P1", asked: "jierende"),
                Refused(step: Use(who: "P1", claim: "slash", on: ["P3"]), because: "forbidden"),
            ])"#,
        );
    }
}
