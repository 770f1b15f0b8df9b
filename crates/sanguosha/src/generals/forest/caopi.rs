//! 曹丕 Cao Pi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let leaves_cards = |q: &Query, &dead: &Seat| dead != q.owner && q.has_cards(dead, Zones::OWNED);
    let black_for_wei = |q: &Query, judgement: &Judgement| {
        judgement.face.is_black() && q.others_of(Kingdom::Wei).contains(judgement.seat)
    };
    vec![
        Skill::new("xingshang")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnDeath::Died, xingshang).for_anyone().when(leaves_cards)),
        Skill::new("fangzhu")
            .purpose(Purpose::target(TurnedOver))
            .trigger(Trigger::offered(OnDamage::Received, fangzhu)),
        Skill::new("songwei")
            .lord()
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnJudgement::AfterResult, songwei).for_anyone().when(black_for_wei)),
    ]
}

/// 行殇: take the hand and equipment of another character who dies.
fn xingshang(cx: &mut Cx, dead: Seat) -> Flow {
    let cards = cx.read(|q| q.cards(dead, Zones::OWNED))?;
    cx.take(cx.owner(), &cards)
}

/// 放逐: after you take damage, another character draws as many cards as you have lost HP, and turns over.
fn fangzhu(cx: &mut Cx, _: Damage) -> Flow {
    offer_exile(cx)?.map_or(Ok(()), |seat| exile(cx, seat))
}

pub(in crate::generals) fn offer_exile(cx: &mut Cx) -> Flow<Option<Seat>> {
    Ok(cx
        .offer(Selection::nothing().others(1..=1).purpose(Purpose::target(TurnedOver)), None)?
        .map(|picked| picked.targets[0]))
}

pub(in crate::generals) fn exile(cx: &mut Cx, seat: Seat) -> Flow {
    let lost = cx.read(|q| q.lost_hp(q.owner))?;
    cx.draw(seat, lost)?;
    cx.toggle(seat, Flag::FaceDown)
}

/// 颂威: another Wei character whose judgement is black may let you draw a card.
fn songwei(cx: &mut Cx, judgement: Judgement) -> Flow {
    if cx.offer_to(judgement.seat)? { cx.draw(cx.owner(), 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xingshang_takes_the_hand_and_equipment_of_the_dead() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caopi", hand: ["slash ♠7"]),
                    (hp: 1, hand: ["jink ♦2", "duel ♣A"], equipment: ["chitu"], judgement: ["indulgence"],
                     skills: ["tuntian"], piles: {"fields": ["wine ♣3"]}),
                    (),
                    (),
                    (),
                ],
                deck: ["peach", "peach", "peach"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
            ],
            cases: [
                (title: "not their judgement zone or piles, and unseen", steps: [
                    Invoke(who: "P1", skill: "xingshang"),
                    Has(who: "P1", hand: ["jink ♦2", "duel ♣A", "chitu", "peach", "peach", "peach"],
                        equipment: []),
                    Table(discard: ["slash", "indulgence", "wine"]),
                    CannotSee(who: "P3", cards: ["jink ♦2", "duel ♣A"]),
                ]),
                (title: "declined", steps: [
                    Has(who: "P1", hand: ["peach", "peach", "peach"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xingshang_comes_before_the_penalty_for_killing_a_loyalist() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caopi", role: Lord, hand: ["slash"]),
                    (role: Loyalist, hp: 1, hand: ["jink"], equipment: ["crossbow"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "xingshang"),
                Has(who: "P1", hand: []),
                Table(discard: ["slash", "jink", "crossbow"]),
            ])"#,
        );
    }

    #[test]
    fn xingshang_is_not_for_your_own_death() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "caopi", hp: 1, hand: ["duel"]), (), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Asked(for: "xingshang", were: []),
                Asked(for: "fangzhu", were: []),
            ])"#,
        );
    }

    #[test]
    fn fangzhu_has_another_draw_your_lost_hp_and_turn_over() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash", "wine"]), (general: "caopi"), (), (face_down: true)]),
            cases: [
                (title: "once for two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P3"]),
                    Has(who: "P3", hand_size: 2, face_down: true),
                    Asked(for: "fangzhu", were: ["P2"]),
                ]),
                (title: "the face down turn up", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P4"]),
                    Has(who: "P4", hand_size: 1, face_down: false),
                ]),
                (title: "the current turn goes on", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P1"]),
                    Has(who: "P1", hand_size: 2, face_down: true),
                    Table(turn: "P1", phase: Play),
                ]),
                (title: "not yourself", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "fangzhu"),
                    Refused(step: Pick(who: "P2", on: ["P2"]), because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn songwei_lets_another_of_wei_give_you_a_card_for_each_black_judgement() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhenji"), (general: "caopi", role: Lord), ()],
                phase: Preparation,
                deck: ["♠7", "jink", "♣8", "peach", "♥2"],
            ),
            steps: [
                Invoke(who: "P1", skill: "luoshen"),
            ],
            cases: [
                (title: "agreed", steps: [
                    Invoke(who: "P1", skill: "songwei"),
                    Invoke(who: "P1", skill: "luoshen"),
                    Invoke(who: "P1", skill: "songwei"),
                    Invoke(who: "P1", skill: "luoshen"),
                    Has(who: "P2", hand: ["jink", "peach"]),
                    Asked(for: "songwei", were: ["P1", "P1"]),
                ]),
                (title: "declined", steps: [
                    Has(who: "P2", hand: []),
                    Asked(for: "songwei", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn songwei_looks_only_at_the_final_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Wei, judgement: ["indulgence"]),
                    (general: "caopi", role: Lord),
                    (general: "simayi", hand: ["jink ♦2", "slash ♣8"]),
                ],
                phase: Judgement,
                deck: ["♠7"],
            ),
            cases: [
                (title: "turned red", steps: [
                    Play(who: "P3", card: "jink"),
                    Asked(for: "songwei", were: []),
                ]),
                (title: "still black", steps: [
                    Play(who: "P3", card: "slash"),
                    Invoke(who: "P1", skill: "songwei"),
                    Table(turn: "P2"),
                    Has(who: "P2", hand_size: 3),
                    Asked(for: "songwei", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn songwei_is_not_for_other_kingdoms_or_yourself() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (judgement: ["indulgence"]),
                    (general: "caopi", role: Lord, judgement: ["indulgence"]),
                    (),
                ],
                phase: Judgement,
                deck: ["♠7", "any", "any", "♠8"],
            ),
            steps: [
                Table(turn: "P3"),
                Asked(for: "songwei", were: []),
            ])"#,
        );
    }

    #[test]
    fn songwei_is_only_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(kingdom: Wei, judgement: ["indulgence"]), (general: "caopi"), ()],
                phase: Judgement,
                deck: ["♠7"],
            ),
            steps: [
                Asked(for: "songwei", were: []),
            ])"#,
        );
    }
}
