//! 徐庶 Xu Shu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let stop = |when: OnDamage| Trigger::forced(when, |cx, _| cx.prevent()).when(by_a_trick);
    vec![
        // 无言: you neither deal nor take damage by a trick.
        Skill::new("wuyan")
            .locked()
            .purpose(Purpose::user(Shielded))
            .blow_forecast(|q, damage| Purpose::target(Shielded).provided(by_a_trick(q, damage)))
            .trigger(stop(OnDamage::Dealing))
            .trigger(stop(OnDamage::Receiving)),
        Skill::new("jujian")
            .purpose(Purpose::target(Draws).amount(2))
            .costs_cards()
            .option("jujian_draw", Purpose::user(Draws).amount(2))
            .option("jujian_recover", Purpose::user(Healed))
            .option("jujian_reset", Purpose::user(TurnedOver))
            .option_forecast(|q, _| Purpose::user(if q.is_face_down(q.owner) { TurnedOver } else { Chained }))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), jujian)),
    ]
}

fn by_a_trick(_: &Query, damage: &Damage) -> bool {
    damage.card.as_ref().is_some_and(|card| card.card_type() == CardType::Trick)
}

/// 举荐: discard a card that is not basic. Another character draws two, recovers 1, or turns face up and is unchained.
fn jujian(cx: &mut Cx, _: Seat) -> Flow {
    let cost = Selection::cards(1..=1, Zones::OWNED).such(|q, card| q.type_of(card) != CardType::Basic);
    let relief = |q: &Query, _: &[Seat], seat| match q.hp(seat) {
        _ if q.is_face_down(seat) => Purpose::target(TurnedOver),
        ..=2 if q.is_wounded(seat) => Purpose::target(Healed),
        _ => Purpose::target(Draws).amount(2),
    };
    let Some(picked) = cx.offer_for(cost.others(1..=1).bearing(relief), None)? else { return Ok(()) };
    let seat = picked.targets[0];
    let options = [
        ("jujian_draw", true),
        ("jujian_recover", cx.read(|q| q.is_wounded(seat))?),
        ("jujian_reset", cx.read(|q| q.is_face_down(seat) || q.is_chained(seat))?),
    ];
    match cx.choose_possible(seat, &options, None)? {
        Some("jujian_recover") => cx.recover(seat, 1),
        Some("jujian_reset") => {
            [Flag::FaceDown, Flag::Chained].into_iter().try_for_each(|flag| cx.set(seat, flag, false))
        }
        _ => cx.draw(seat, 2),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wuyan_prevents_damage_by_tricks_from_you_and_to_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xushu", hand: ["duel", "barbarian_invasion", "slash"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            cases: [
                (title: "dealt", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Asked(for: "slash", were: ["P2", "P3"]),
                    Damage([]),
                ]),
                (title: "received", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Damage([]),
                ]),
                (title: "a Slash", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wuyan_covers_lightning() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xushu", judgement: ["lightning"]), (), ()],
                phase: Judgement, deck: ["♠7"],
            ),
            steps: [Damage([]), Has(who: "P1", judgement: [])])"#,
        );
    }

    #[test]
    fn wuyan_covers_a_chained_fire_attack() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["fire_attack", "slash ♠7"]),
                    (chained: true, hand: ["slash ♠8"]),
                    (general: "xushu", chained: true),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_attack", on: ["P2"]),
                Pick(who: "P2", card: "♠8"),
                Pick(who: "P1", card: "♠7"),
                Damage([(to: "P2", from: "P1", nature: Fire)]),
            ])"#,
        );
    }

    #[test]
    fn wuyan_does_not_stop_an_invasion_whose_source_is_another() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xushu", hand: ["barbarian_invasion"]), (general: "menghuo"), ()]),
            steps: [Use(who: "P1", card: "barbarian_invasion"), Damage([(to: "P3", from: "P2")])])"#,
        );
    }

    #[test]
    fn jujian_discards_a_card_that_is_not_basic_for_anothers_choice_of_help() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xushu", hand: ["slash", "duel"], equipment: ["crossbow"]),
                    (hp: 2, face_down: true, chained: true),
                    (),
                    (hp: 3),
                ],
            ),
            steps: [
                Pass(who: "P1"),
                Until(who: "P1", asked: "jujian"),
                Refused(step: Pick(who: "P1", card: "slash", on: ["P2"]), because: "wrong_card"),
                Refused(step: Pick(who: "P1", card: "duel", on: ["P1"]), because: "not_yourself"),
            ],
            cases: [
                (title: "two cards", steps: [
                    Pick(who: "P1", card: "duel", on: ["P2"]),
                    Pick(who: "P2", option: "jujian_draw"),
                    Has(who: "P2", hand_size: 2),
                    Has(who: "P1", hand: ["slash"]),
                ]),
                (title: "recovery", steps: [
                    Pick(who: "P1", card: "crossbow", on: ["P2"]),
                    Pick(who: "P2", option: "jujian_recover"),
                    Has(who: "P2", hp: 3),
                ]),
                (title: "a reset", steps: [
                    Pick(who: "P1", card: "duel", on: ["P2"]),
                    Pick(who: "P2", option: "jujian_reset"),
                    Has(who: "P2", face_down: false, chained: false),
                    Table(turn: "P2"),
                ]),
                (title: "nothing to reset", steps: [
                    Pick(who: "P1", card: "duel", on: ["P4"]),
                    Refused(step: Pick(who: "P4", option: "jujian_reset"), because: "not_offered"),
                ]),
                (title: "nothing to choose", steps: [
                    Pick(who: "P1", card: "duel", on: ["P3"]),
                    Asked(for: "jujian", were: ["P1"]),
                    Has(who: "P3", hand_size: 4),
                ]),
            ])"#,
        );
    }
}
