//! 蔡文姬 Cai Wenji

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| damage.is_from(EffectId::SLASH) && q.lives(damage.victim);
    vec![
        Skill::new("beige")
            .purpose(Purpose::target(Draws))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Received, beige).for_anyone().when(slashed)),
        Skill::new("duanchang")
            .locked()
            .blow_forecast(|q, damage| Purpose::user(Harmed).amount(3).provided(q.would_die_of(damage)))
            .trigger(Trigger::forced(OnDeath::Died, duanchang).when(|q, &dead| q.killer_of(dead).is_some())),
    ]
}

/// 悲歌: after anybody takes a Slash's damage, discard a card and they judge. Hearts: they recover 1.
/// Diamonds: they draw two. Clubs: the source discards two. Spades: the source turns over.
fn beige(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(cost) = cx.offer(Selection::discarding(1..=1, Zones::OWNED), Some(damage.victim))? else {
        return Ok(());
    };
    cx.discard(cx.owner(), &cost.cards)?;
    let suit = cx.verdict(damage.victim, Test::anything(), None)?.map(|face| face.suit);
    match (suit, cx.living(damage.source)?) {
        (Some(Suit::Heart), _) => cx.recover(damage.victim, 1),
        (Some(Suit::Diamond), _) => cx.draw(damage.victim, 2),
        (Some(Suit::Club), Some(source)) => cx.must_discard(source, 2, Zones::OWNED),
        (Some(Suit::Spade), Some(source)) => cx.toggle(source, Flag::FaceDown),
        _ => Ok(()),
    }
}

/// 断肠: your killer loses all their skills.
fn duanchang(cx: &mut Cx, dead: Seat) -> Flow {
    cx.read(|q| q.killer_of(dead))?.map_or(Ok(()), |killer| cx.lose_all_skills(killer))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn beige_heals_the_victim_on_a_heart() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "wine", "duel"]),
                    (),
                    (general: "caiwenji", hand: ["jink"], equipment: ["crossbow"]),
                ],
                deck: ["♥"],
            ),
            cases: [
                (title: "once for two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P3", card: "jink"),
                    Has(who: "P2", hp: 3),
                    Has(who: "P3", hand: []),
                    Asked(for: "beige", were: ["P3"]),
                ]),
                (title: "yourself, paid with equipment", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Pick(who: "P3", card: "crossbow"),
                    Has(who: "P3", hp: 3, equipment: []),
                ]),
                (title: "not for a duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Asked(for: "beige", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn beige_has_the_victim_draw_two_on_a_diamond() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (), (general: "caiwenji", hand: ["jink"])], deck: ["♦"]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P3", card: "jink"),
                Has(who: "P2", hp: 3, hand_size: 2),
            ])"#,
        );
    }

    #[test]
    fn beige_has_the_source_discard_two_on_a_club() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel", "peach"], equipment: ["dilu"]),
                    (),
                    (general: "caiwenji", hand: ["jink"]),
                ],
                deck: ["♣"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P3", card: "jink"),
                Pick(who: "P1", cards: ["duel", "dilu"]),
                Has(who: "P1", hand: ["peach"], equipment: []),
            ])"#,
        );
    }

    #[test]
    fn beige_turns_the_source_over_on_a_spade() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (), (general: "caiwenji", hand: ["jink"])], deck: ["♠"]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P3", card: "jink"),
                Has(who: "P1", face_down: true),
                Has(who: "P2", face_down: false),
            ])"#,
        );
    }

    #[test]
    fn beige_comes_after_dying() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (hp: 1), (general: "caiwenji", hand: ["jink", "peach"]), (), ()],
                deck: ["♥"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
            ],
            cases: [
                (title: "so it cannot rescue", steps: [
                    Has(who: "P2", alive: false),
                    Asked(for: "beige", were: []),
                ]),
                (title: "but follows a rescue", steps: [
                    Use(who: "P3", card: "peach"),
                    Pick(who: "P3", card: "jink"),
                    Has(who: "P2", hp: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn beige_does_nothing_on_black_with_no_source() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hp: 1, hand: ["slash"]),
                    (general: "xiahoudun"),
                    (general: "caiwenji", hand: ["jink"]),
                    (),
                    (),
                ],
                deck: ["♣", "♠"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "ganglie"),
                Pick(who: "P3", card: "jink"),
                Has(who: "P1", alive: false, face_down: false),
                Has(who: "P2", face_down: false, hp: 3),
                Table(turn: "P2"),
            ])"#,
        );
    }

    #[test]
    fn beige_counts_chained_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["fire_slash"]),
                    (chained: true),
                    (chained: true),
                    (general: "caiwenji", hand: ["jink"]),
                ],
                deck: ["♥"],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Until(who: "P4", asked: "beige", about: "P3"),
                Pick(who: "P4", card: "jink"),
                Has(who: "P2", hp: 3),
                Has(who: "P3", hp: 4),
            ])"#,
        );
    }

    #[test]
    fn beige_counts_redirected_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "xiaoqiao", hand: ["peach ♥3"]),
                    (),
                    (general: "caiwenji", hand: ["jink"]),
                ],
                deck: ["♠"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "peach", on: ["P3"]),
                Pick(who: "P4", card: "jink"),
                Has(who: "P1", face_down: true),
            ])"#,
        );
    }

    #[test]
    fn beige_is_the_judgement_of_the_victim() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "guojia"),
                    (general: "caiwenji", hand: ["jink"]),
                    (general: "caopi", role: Lord),
                    (general: "xiaoqiao"),
                ],
                deck: ["wine ♠3"],
            ),
            cases: [
                (title: "tiandu and songwei", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P3", card: "jink"),
                    Invoke(who: "P2", skill: "tiandu"),
                    Invoke(who: "P2", skill: "songwei"),
                    Has(who: "P2", hand: ["wine"]),
                    Has(who: "P4", hand_size: 1),
                ]),
                (title: "hongyan", steps: [
                    Use(who: "P1", card: "slash", on: ["P5"]),
                    Pick(who: "P3", card: "jink"),
                    Has(who: "P5", hp: 3),
                    Has(who: "P1", face_down: false),
                ]),
            ])"#,
        );
    }

    #[test]
    fn duanchang_strips_your_killer_of_general_skills_only() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "sunce", role: Lord, max_hp: 3,
                     skills: ["jiang", "hunzi", "zhiba", "yingzi",
                     "yinghun"], spent: ["hunzi"], hand: ["slash ♠7", "slash ♠8"], equipment: ["crossbow"]),
                    (general: "caiwenji", role: Rebel, hp: 1),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "♠7", on: ["P2"]),
                Has(who: "P1", skills: [], max_hp: 3, role: Lord, equipment: ["crossbow"], hand_size: 4),
                Use(who: "P1", card: "♠8", on: ["P3"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn duanchang_leaves_the_penalty() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caocao", role: Lord, hand: ["slash", "jink"]),
                    (general: "caiwenji", role: Loyalist, hp: 1),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", skills: [], hand: []),
            ])"#,
        );
    }

    #[test]
    fn duanchang_leaves_access_to_huangtian() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash", "jink"]),
                    (general: "caiwenji", hp: 1),
                    (),
                    (),
                    (general: "zhangjiao", role: Lord),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", skills: []),
                Use(who: "P1", skill: "huangtian", cards: ["jink"], on: ["P5"]),
                Has(who: "P5", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn duanchang_leaves_access_to_zhiba() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "ganning", hand: ["slash", "jink ♦2"]),
                    (general: "caiwenji", hp: 1),
                    (),
                    (),
                    (general: "sunce", role: Lord, hand: ["peach", "duel"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", skill: "zhiba", on: ["P5"]),
                Pick(who: "P1", card: "jink ♦2"),
                Pick(who: "P5", card: "peach"),
                Invoke(who: "P5", skill: "zhiba"),
                Has(who: "P5", hand: ["peach", "duel", "jink"]),
            ])"#,
        );
    }

    #[test]
    fn duanchang_needs_a_killer() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiaxu"), (general: "caiwenji", hp: 1), (), (), ()]),
            steps: [
                Use(who: "P1", skill: "luanwu"),
                Has(who: "P2", alive: false),
                Has(who: "P1", skills: ["wansha", "luanwu", "weimu"]),
            ])"#,
        );
    }

    #[test]
    fn duanchang_leaves_what_was_already_won_this_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "taishici", hand: ["slash ♦K", "slash ♠7", "slash ♠8"]),
                    (general: "caiwenji", hp: 1),
                    (hand: ["jink ♦2"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "tianyi", on: ["P3"]),
                Pick(who: "P1", card: "♦K"),
                Pick(who: "P3", card: "jink"),
                Use(who: "P1", card: "♠7", on: ["P2"]),
                Has(who: "P1", skills: []),
                Use(who: "P1", card: "♠8", on: ["P4"]),
                Damage([(to: "P2", from: "P1"), (to: "P4", from: "P1")]),
            ])"#,
        );
    }
}
