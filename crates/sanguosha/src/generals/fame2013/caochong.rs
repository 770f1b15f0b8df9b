//! 曹冲 Cao Chong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let at_the_brink = |q: &Query, damage: &Damage| damage.victim != q.owner && q.hp(damage.victim) == 1;
    vec![
        Skill::new("chengxiang")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnDamage::Received, chengxiang)),
        Skill::new("renxin")
            .purpose(Purpose::target(Shielded).and(Purpose::user(TurnedOver)))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Receiving, renxin).for_anyone().when(at_the_brink)),
    ]
}

/// 称象: after taking damage, turn up four cards and take some whose ranks total 13 or less.
fn chengxiang(cx: &mut Cx, _: Damage) -> Flow {
    let cards = cx.turn_up(4)?;
    let light_enough = Among::some(1..=4, cards.clone()).which(|q, picked, card| {
        picked.iter().chain([&card]).map(|&it| q.face(it).rank.number()).sum::<u8>() <= 13
    });
    let taken = cx.choose_cards(cx.owner(), light_enough, Purpose::user(Draws), None)?;
    cx.take(cx.owner(), &taken)?;
    cx.clear(&cards)
}

/// 仁心: discard an equipment card and turn over, to prevent damage to another character who has 1 HP.
fn renxin(cx: &mut Cx, damage: Damage) -> Flow {
    let equipment = Selection::cards(1..=1, Zones::OWNED).such(|q, card| q.is_equipment(card));
    if cx.offer_for(equipment, Some(damage.victim))?.is_none() {
        return Ok(());
    }
    cx.toggle(cx.owner(), Flag::FaceDown)?;
    cx.prevent()
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn chengxiang_takes_cards_whose_ranks_total_13_or_less() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash ♣2"]), (general: "caochong"), ()],
                deck: ["♠6", "♠7", "♥K", "♦A"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "chengxiang"),
                Refused(step: Pass(who: "P2"), because: "must_answer"),
                Refused(step: Pick(who: "P2", cards: ["♥K", "♦A"]), because: "wrong_card"),
                Pick(who: "P2", cards: ["♠6", "♠7"]),
                Has(who: "P2", hand: ["♠6", "♠7"]),
                Table(discard: ["♣2", "♥K", "♦A"]),
            ])"#,
        );
    }

    #[test]
    fn renxin_prevents_all_damage_to_another_at_1_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash", "duel"]),
                    (hp: 1),
                    (general: "caochong", hp: 1, hand: ["crossbow", "jink"], equipment: ["dilu"]),
                    (hp: 2),
                ],
            ),
            cases: [
                (title: "from the hand", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P3", asked: "renxin"),
                    Refused(step: Pick(who: "P3", card: "jink"), because: "wrong_card"),
                    Pick(who: "P3", card: "crossbow"),
                    Damage([]),
                    Has(who: "P3", face_down: true, hand: ["jink"]),
                ]),
                (title: "face down too", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P3", card: "dilu"),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Pick(who: "P3", card: "crossbow"),
                    Damage([]),
                    Has(who: "P3", face_down: false),
                ]),
                (title: "not at 2 HP", steps: [
                    Use(who: "P1", card: "slash", on: ["P4"]),
                    Asked(for: "renxin", were: []),
                ]),
                (title: "not himself", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Asked(for: "renxin", were: []),
                ]),
            ])"#,
        );
    }
}
