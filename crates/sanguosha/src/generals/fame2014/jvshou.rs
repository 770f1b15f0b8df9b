//! 沮授 Ju Shou

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 渐营: in your play phase, draw a card when you use one that shares its suit or rank with the one before.
        Skill::new("jianying")
            .purpose(Purpose::user(Draws))
            .windfall_forecast(|q, it| {
                let card = Played {
                    suit: Some(it.face.suit),
                    rank: Some(it.face.rank),
                    ..q.virtual_kind(it.face.kind)
                };
                it.is_used && it.by == q.owner && follows_on(q, &card)
            })
            .trigger(Trigger::optional(OnUse::Used, |cx, _| cx.draw(cx.owner(), 1)).when(follows_on)),
        Skill::new("shibei")
            .locked()
            .blow_forecast(rebound)
            .trigger(Trigger::forced(OnDamage::Received, shibei)),
    ]
}

fn follows_on(q: &Query, card: &Played) -> bool {
    let last = q.deeds(Span::Phase).rev().find_map(|deed| match deed {
        Deed::Presented { seat, manner: Manner::Use, suit, rank, serial, .. }
            if seat == q.owner && serial != card.serial =>
        {
            Some(suit.zip(rank))
        }
        _ => None,
    });
    q.is_own_phase(Phase::Play)
        && last.flatten().is_some_and(|(suit, rank)| card.suit == Some(suit) || card.rank == Some(rank))
}

/// The first blow of a turn only opens the way for a second.
fn rebound(q: &Query, damage: &Damage) -> Purpose {
    let is_earlier = |deed| matches!(deed, Deed::Damaged { victim, .. } if victim == q.owner);
    match damage.victim == q.owner && !q.would_die_of(damage) {
        true if q.deeds(Span::Turn).any(is_earlier) => Purpose::target(Hurt),
        true => Purpose::target(Healed).and(Purpose::target(Exposed)),
        false => Purpose::UNKNOWN,
    }
}

/// 矢北: recover 1 after the first damage that you take in a turn, and lose 1 HP after any other.
fn shibei(cx: &mut Cx, damage: Damage) -> Flow {
    if damage.first { cx.recover(cx.owner(), 1) } else { cx.lose_hp(cx.owner(), 1) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jianying_draws_for_the_suit_or_rank_of_the_last_card_used() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jvshou",
                        hand: ["duel ♠A", "slash ♠7", "crossbow ♣A", "serpent_spear", "jink ♦2",
                            "jink ♦3", "dismantle ♠3", "slash ♥10"]),
                    (hand: ["slash"]),
                    (),
                ],
                deck: ["peach"],
            ),
            cases: [
                (title: "suit", steps: [
                    Use(who: "P1", card: "♠A", on: ["P3"]),
                    Use(who: "P1", card: "♠7", on: ["P3"]),
                    Invoke(who: "P1", skill: "jianying"),
                    Has(who: "P1", hand_size: 7),
                ]),
                (title: "rank", steps: [
                    Use(who: "P1", card: "♠A", on: ["P3"]),
                    Use(who: "P1", card: "♣A"),
                    Invoke(who: "P1", skill: "jianying"),
                    Has(who: "P1", hand_size: 7),
                ]),
                (title: "only the last", steps: [
                    Use(who: "P1", card: "♠7", on: ["P3"]),
                    Use(who: "P1", card: "♣A"),
                    Use(who: "P1", card: "serpent_spear"),
                    Asked(for: "jianying", were: []),
                ]),
                (title: "a card without either breaks the run", steps: [
                    Use(who: "P1", card: "serpent_spear"),
                    Use(who: "P1", skill: "serpent_spear", cards: ["♦2", "♦3"], on: ["P3"]),
                    Use(who: "P1", card: "♠A", on: ["P3"]),
                    Asked(for: "jianying", were: []),
                ]),
                (title: "playing does not", steps: [
                    Use(who: "P1", card: "♠A", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "♥10"),
                    Use(who: "P1", card: "♠7", on: ["P3"]),
                    Asked(for: "jianying", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shibei_heals_the_first_damage_of_a_turn_and_worsens_the_rest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash", "duel"]),
                    (general: "jvshou", hp: 5, max_hp: 5),
                    (hand: ["slash"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", hp: 4),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Has(who: "P2", hp: 2),
                Pass(who: "P1"),
                Pass(who: "P2"),
            ],
            cases: [
                (title: "afresh in the next turn", steps: [
                    Use(who: "P3", card: "slash", on: ["P2"]),
                    Has(who: "P2", hp: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shibei_comes_after_dying() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "jvshou", hp: 1, hand: ["peach"]), (), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "rescued", steps: [Use(who: "P2", card: "peach"), Has(who: "P2", hp: 2)]),
                (title: "not rescued", steps: [Has(who: "P2", alive: false)]),
            ])"#,
        );
    }

    #[test]
    fn jianying_is_for_his_own_play_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "slash"], equipment: ["crossbow"]),
                    (general: "jvshou", hand: ["jink ♦2", "jink ♦3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "♦2"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "♦3"),
                Asked(for: "jianying", were: []),
            ])"#,
        );
    }
}
