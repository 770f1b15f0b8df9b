//! 公孙渊 Gongsun Yuan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("huaiyi")
            .purpose(Purpose::user(Helped))
            .option("huaiyi_black", Purpose::user(Draws))
            .option("huaiyi_red", Purpose::user(LosesCards))
            .action(Selection::nothing(), huaiyi)
            .once_per_phase()
            .only_if(|q| q.has_cards(q.owner, Zones::HAND)),
    ]
}

/// 怀异: show your hand and discard all of one of its two colours. Take a card from each of up to as many others,
/// and lose 1 HP if you take two or more.
fn huaiyi(cx: &mut Cx, _: Draft) -> Flow {
    let (owner, hand) = (cx.owner(), cx.show_hand(cx.owner())?);
    if cx.read(|q| q.is_one_colour(&hand))? {
        return Ok(());
    }
    let red = cx.choose_option(&["huaiyi_black", "huaiyi_red"], None)? == Some("huaiyi_red");
    let cards: Cards = cx.read(|q| {
        hand.iter()
            .copied()
            .filter(|&card| q.face(card).is_red() == red && q.may_discard(card).is_ok())
            .collect()
    })?;
    cx.discard(owner, &cards)?;
    let theft = Purpose::target(LosesCards).by(Way::ToUser);
    let holders = Selection::nothing()
        .others(1..=cards.len())
        .who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::OWNED)))
        .purpose(theft)
        .bearing(
            move |q, picked, _| {
                if q.hp(q.owner) <= 2 && !picked.is_empty() { Purpose::UNKNOWN } else { theft }
            },
        );
    let (victims, mut taken) = (cx.select(owner, holders, None)?.unwrap_or_default().targets, 0);
    for seat in cx.ordered(&victims)? {
        let card = cx.pick_from(seat, Zones::OWNED)?;
        cx.take(owner, card.as_slice())?;
        taken += card.as_slice().len();
    }
    if taken >= 2 { cx.lose_hp(owner, 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn huaiyi_discards_one_colour_and_takes_from_as_many_others() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "gongsunyuan", hand: ["♠7", "♣2", "♥3"]),
                    (hand: ["jink"]),
                    (equipment: ["dilu"]),
                    (hand: ["duel"]),
                ],
            ),
            steps: [Use(who: "P1", skill: "huaiyi")],
            cases: [
                (title: "two cost 1 HP", steps: [
                    Pick(who: "P1", option: "huaiyi_black"),
                    Refused(step: Pick(who: "P1", on: ["P2", "P3", "P4"]), because: "too_many"),
                    Pick(who: "P1", on: ["P2", "P3"]),
                    Pick(who: "P1", card: "hidden"),
                    Pick(who: "P1", card: "dilu"),
                    Has(who: "P1", hp: 3, hand: ["♥3", "jink", "dilu"]),
                    Sees(who: "P4", cards: ["♥3"]),
                ]),
                (title: "one is free", steps: [
                    Pick(who: "P1", option: "huaiyi_black"),
                    Pick(who: "P1", on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hp: 4, hand: ["♥3", "jink"]),
                ]),
                (title: "red", steps: [
                    Pick(who: "P1", option: "huaiyi_red"),
                    Refused(step: Pick(who: "P1", on: ["P2", "P3"]), because: "too_many"),
                    Pick(who: "P1", on: ["P3"]),
                    Pick(who: "P1", card: "dilu"),
                    Has(who: "P1", hand: ["♠7", "♣2", "dilu"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huaiyi_is_spent_by_a_hand_of_one_colour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "gongsunyuan", hand: ["♠7", "♣2"]), (hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", skill: "huaiyi"),
                Has(who: "P1", hand_size: 2),
                Sees(who: "P2", cards: ["♠7", "♣2"]),
                Refused(step: Use(who: "P1", skill: "huaiyi"), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn huaiyi_needs_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "gongsunyuan"), (hand: ["jink"]), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "huaiyi"), because: "not_now")])"#,
        );
    }

    #[test]
    fn huaiyi_takes_nothing_if_no_card_could_be_discarded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "gongsunyuan", hand: ["slash ♠8", "slash ♠7", "jink"]),
                    (general: "yangxiu", hand: ["peach"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "♠8", on: ["P2"]),
                Invoke(who: "P2", skill: "jilei"),
                Pick(who: "P2", option: "jilei_basic"),
                Use(who: "P1", skill: "huaiyi"),
                Pick(who: "P1", option: "huaiyi_black"),
                Has(who: "P1", hand_size: 2),
                Has(who: "P2", hand_size: 1),
            ])"#,
        );
    }
}
