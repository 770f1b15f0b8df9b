//! 界黄盖 Jie Huang Gai

use crate::skill::prelude::*;

const EFFECT: &str = "zhaxiang_effect";

pub(super) fn skills() -> Vec<Skill> {
    let no_jink = Trigger::forced(OnTarget::Targeted, |cx, _| cx.amend_target(|target| target.responses = 0));
    vec![
        Skill::new("jiekurou")
            .purpose(Purpose::user(Draws).and(Purpose::user(Hurt)))
            .costs_cards()
            .forecast(|q, _| {
                Purpose::user(Draws)
                    .amount(3)
                    .and(Purpose::user(Hurt))
                    .and(Purpose::user(Empowered).provided(q.hp(q.owner) > 2))
            })
            .action(Selection::discarding(1..=1, Zones::OWNED), kurou)
            .once_per_phase(),
        Skill::new("zhaxiang")
            .locked()
            .trigger(Trigger::forced(OnHp::Lost, zhaxiang).times(|q, _| q.hp_being_lost())),
        Skill::adding_up(EFFECT)
            .modifier(Modifier::more_slashes(|q| q.total(EFFECT)))
            .modifier(Modifier::any_distance(|card| card.is_slash_of(Colour::Red)))
            .trigger(no_jink.when(|_, aim| aim.card.is_slash_of(Colour::Red))),
    ]
}

/// 苦肉: discard a card and lose 1 HP.
fn kurou(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.lose_hp(cx.owner(), 1)
}

/// 诈降: draw three for each HP lost. In your play phase you also get one more Slash, and red ones reach anywhere and cannot be dodged.
fn zhaxiang(cx: &mut Cx, owner: Seat) -> Flow {
    cx.draw(owner, 3)?;
    if cx.read(|q| q.is_own_phase(Phase::Play))? {
        cx.add_up(owner, EFFECT, 1, Until::PhaseEnd)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn kurou_costs_a_card_and_a_point_of_hp_once_in_a_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiehuanggai", hand: ["jink"], equipment: ["crossbow"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "jiekurou"), because: "needs_cards"),
                Use(who: "P1", skill: "jiekurou", card: "crossbow"),
                Has(who: "P1", hp: 3, hand_size: 4, equipment: []),
                Damage([]),
                Refused(step: Use(who: "P1", skill: "jiekurou", card: "jink"), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn zhaxiang_gives_one_more_slash_and_frees_red_slashes_for_the_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiehuanggai", hand: ["jink", "slash ♥10", "slash ♠7", "slash ♠8"]),
                    (),
                    (),
                    (),
                ],
                deck: ["peach", "peach", "peach"],
            ),
            steps: [
                Use(who: "P1", skill: "jiekurou", card: "jink"),
                Refused(step: Use(who: "P1", card: "♠7", on: ["P3"]), because: "out_of_range"),
                Use(who: "P1", card: "♥10", on: ["P3"]),
                Use(who: "P1", card: "♠7", on: ["P2"]),
                Asked(for: "jink", were: ["P2"]),
                Refused(step: Use(who: "P1", card: "♠8", on: ["P2"]), because: "limit_reached"),
                Pass(who: "P1"),
                Pick(who: "P1", card: "peach"),
                Has(who: "P1", effects: []),
            ])"#,
        );
    }

    #[test]
    fn zhaxiang_adds_up_for_every_loss_of_hp_but_not_for_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["kurou", "zhaxiang"], hp: 5, max_hp: 5,
                        hand: ["slash", "slash", "slash", "slash", "duel"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            cases: [
                (title: "two losses", steps: [
                    Use(who: "P1", skill: "kurou"),
                    Use(who: "P1", skill: "kurou"),
                    Has(who: "P1", hand_size: 15),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "damage", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Has(who: "P1", hp: 4, hand_size: 4),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhaxiang_draws_for_each_point_and_only_draws_in_anothers_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhangchunhua", hand: ["wine", "slash"]), (general: "jiehuanggai"), ()],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", hp: 2, hand_size: 6, effects: []),
            ])"#,
        );
    }

    #[test]
    fn dying_comes_before_zhaxiang() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiehuanggai", hp: 1, hand: ["jink"]), (hand: ["peach"]), ()]),
            steps: [
                Use(who: "P1", skill: "jiekurou", card: "jink"),
                Until(who: "P2", asked: "peach"),
                Has(who: "P1", hand_size: 0),
                Use(who: "P2", card: "peach"),
                Has(who: "P1", hp: 1, hand_size: 3),
            ])"#,
        );
    }
}
