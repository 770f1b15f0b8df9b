//! 张昭张纮 Zhang Zhao and Zhang Hong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let bare_slot = Selection::cards(1..=1, Zones::HAND)
        .which(|q, _, card| q.category(card).slot().is_some())
        .others(1..=1)
        .who(|q, _, seat| {
            Reason::AlreadyHas.unless(q.paying().iter().all(|&card| q.has_room_for(seat, card)))
        });
    let gift = Purpose::target(Equipped).and(Purpose::user(Draws));
    let discarded_from_hand =
        |q: &Query, &seat: &Seat| seat != q.owner && q.lives(seat) && !still_there(q, Some(seat)).is_empty();
    vec![
        Skill::new("zhijian").purpose(gift).action(bare_slot.bearing(move |_, _, _| gift), zhijian),
        Skill::new("guzheng").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnPhase::End(Phase::Discard), guzheng).for_anyone().when(discarded_from_hand),
        ),
    ]
}

/// 直谏: put equipment from your hand into another character's empty slot, and draw a card.
fn zhijian(cx: &mut Cx, picked: Draft) -> Flow {
    cx.place_on(picked.targets[0], picked.cards[0])?;
    cx.draw(cx.owner(), 1)
}

/// What was discarded in this phase and is still in the discard pile: all of it, or what came from one hand.
fn still_there(q: &Query, hand: Option<Seat>) -> Cards {
    let mut cards = Cards::new();
    for (card, from) in q.discarded() {
        if q.zone_of(card) == Zone::Discard
            && hand.is_none_or(|seat| from == Zone::Hand(seat))
            && !cards.contains(&card)
        {
            cards.push(card);
        }
    }
    cards
}

/// 固政: as another's discard phase ends, give them back one card that they discarded, and you may take all the rest.
fn guzheng(cx: &mut Cx, seat: Seat) -> Flow {
    let (owner, theirs) = (cx.owner(), cx.read(|q| still_there(q, Some(seat)))?);
    let returned = cx.choose_cards(owner, Among::one(theirs), Purpose::target(Draws), Some(seat))?;
    cx.give(owner, seat, &returned)?;
    let rest = cx.read(|q| still_there(q, None))?;
    if !rest.is_empty() && cx.confirm(owner, Topic::Take, Some(seat))? {
        cx.take(owner, &rest)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhijian_fills_an_empty_slot_of_another_and_draws() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "erzhang", hand: ["eight_trigrams", "crossbow", "jink"], equipment: ["dilu"]),
                    (equipment: ["renwang_shield"]),
                    (),
                ],
                deck: ["peach", "duel"],
            ),
            cases: [
                (title: "again and again", steps: [
                    Use(who: "P1", skill: "zhijian", cards: ["eight_trigrams"], on: ["P3"]),
                    Use(who: "P1", skill: "zhijian", cards: ["crossbow"], on: ["P2"]),
                    Has(who: "P3", equipment: ["eight_trigrams"]),
                    Has(who: "P2", equipment: ["renwang_shield", "crossbow"]),
                    Has(who: "P1", hand: ["jink", "peach", "duel"]),
                    Asked(for: "zhijian", were: []),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "zhijian", cards: ["eight_trigrams"], on: ["P2"]),
                        because: "already_has"),
                    Refused(step: Use(who: "P1", skill: "zhijian", cards: ["crossbow"], on: ["P1"]),
                        because: "not_yourself"),
                    Refused(step: Use(who: "P1", skill: "zhijian", cards: ["jink"], on: ["P3"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "zhijian", cards: ["dilu"], on: ["P3"]),
                        because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guzheng_returns_one_discard_and_may_take_the_rest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hp: 1, hand: ["slash", "jink", "peach", "duel", "crossbow", "wine"]),
                    (general: "erzhang"),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "crossbow"),
                Pass(who: "P1"),
                Pick(who: "P1", cards: ["slash", "jink", "peach"]),
            ],
            cases: [
                (title: "all, and no second discard", steps: [
                    Invoke(who: "P2", skill: "guzheng"),
                    Refused(step: Pick(who: "P2", card: "wine"), because: "not_held"),
                    Pick(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "guzheng"),
                    Table(turn: "P2", discard: ["wine"]),
                    Has(who: "P1", hand: ["duel", "jink"]),
                    Has(who: "P2", hand: ["slash", "peach", "any", "any"]),
                ]),
                (title: "or nothing", steps: [
                    Invoke(who: "P2", skill: "guzheng"),
                    Pick(who: "P2", card: "jink"),
                    Table(turn: "P2", discard: ["wine", "slash", "peach"]),
                ]),
                (title: "declined", steps: [
                    Table(turn: "P2", discard: ["wine", "slash", "jink", "peach"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guzheng_gains_nothing_from_a_single_discard() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hp: 1, hand: ["slash", "jink"]), (), (general: "erzhang")], phase: Discard),
            steps: [
                Pick(who: "P1", card: "jink"),
                Invoke(who: "P3", skill: "guzheng"),
                Pick(who: "P3", card: "jink"),
                Table(turn: "P2"),
                Has(who: "P1", hand: ["slash", "jink"]),
                Has(who: "P3", hand: []),
            ])"#,
        );
    }

    #[test]
    fn guzheng_needs_a_discard_by_another() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "erzhang", hp: 1, hand: ["slash", "jink"]), (), ()], phase: Discard),
            steps: [
                Pick(who: "P1", card: "jink"),
                Pass(who: "P2"),
                Table(turn: "P3"),
                Asked(for: "guzheng", were: []),
            ])"#,
        );
    }

    #[test]
    fn guzheng_cannot_reach_cards_that_were_reshuffled() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hp: 2, hand: ["slash", "jink", "peach", "duel"], skills: ["qinyin"]),
                    (general: "erzhang"),
                    (general: "zhoutai", hp: 1),
                ],
                phase: Discard,
                discard: ["wine", "wine", "wine"],
                rest: Out,
            ),
            steps: [
                Pick(who: "P1", cards: ["slash", "jink"]),
                Pick(who: "P1", option: "qinyin_lose"),
                Invoke(who: "P3", skill: "buqu"),
                Table(discard: []),
                Asked(for: "guzheng", were: []),
            ])"#,
        );
    }
}
