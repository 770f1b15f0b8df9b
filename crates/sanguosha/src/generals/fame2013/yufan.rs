//! 虞翻 Yu Fan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let is_not_about_to_draw = |q: &Query| u8::from(!q.is_own_phase(Phase::Discard));
    vec![
        Skill::new("zongxuan").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnMove::After, zongxuan)
                .when(|q, moves| !discards(q, moves).is_empty())
                .price(is_not_about_to_draw),
        ),
        Skill::new("zhiyan")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), zhiyan)),
    ]
}

fn discards(q: &Query, moves: &Moves) -> Cards {
    q.lying_in(
        Zone::Discard,
        moves.iter().filter(|each| each.discarded_from() == Some(q.owner)).map(|each| each.card),
    )
}

/// 纵玄: put any of your cards that have just been discarded on top of the deck.
fn zongxuan(cx: &mut Cx, moves: Moves) -> Flow {
    let cards = cx.read(|q| discards(q, &moves))?;
    let chosen = cx.choose_any(cards, Purpose::of(Whom::Anyone, Draws))?;
    cx.stack_on_deck(chosen)
}

/// 直言: anyone draws a card and shows it. If it is equipment, they use it and recover 1.
fn zhiyan(cx: &mut Cx, _: Seat) -> Flow {
    let Some(seat) = cx.offer_target(Selection::anyone(), None)? else { return Ok(()) };
    let Some(card) = cx.draw_shown(seat)? else { return Ok(()) };
    // A skill may have passed it on as soon as it was drawn.
    let is_held = cx.read(|q| q.zone_of(card) == Zone::Hand(seat))?;
    if is_held {
        cx.show(seat, &[card], SeatSet::ALL)?;
    }
    let Some(equipment) = cx.read(|q| q.is_equipment(card).then(|| q.card_as(q.face(card).kind, card)))?
    else {
        return Ok(());
    };
    if is_held {
        cx.use_on(seat, equipment, seat)?;
    }
    cx.recover(seat, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zongxuan_puts_his_discards_on_the_deck_in_an_order_that_all_see() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "yufan", hp: 1, hand: ["♠7", "♥2", "♦3", "♣4"]), (), ()],
                phase: Discard,
            ),
            steps: [
                Pick(who: "P1", cards: ["♠7", "♥2", "♦3"]),
                Invoke(who: "P1", skill: "zongxuan"),
                Pick(who: "P1", cards: ["♠7", "♥2"]),
                Arrange(who: "P1", top: ["♥2", "♠7"]),
                Has(who: "P2", hand: ["♥2", "♠7"]),
                Table(discard: ["♦3"]),
                Sees(who: "P3", cards: ["♥2", "♠7"]),
            ])"#,
        );
    }

    #[test]
    fn zongxuan_answers_anothers_discard_but_not_from_the_judgement_zone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["dismantle"]),
                    (general: "yufan", equipment: ["dilu"], judgement: ["indulgence"]),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "dismantle", on: ["P2"])],
            cases: [
                (title: "equipment", steps: [
                    Pick(who: "P1", card: "dilu"),
                    Invoke(who: "P2", skill: "zongxuan"),
                    Table(deck_top: ["dilu"]),
                ]),
                (title: "a delayed trick", steps: [
                    Pick(who: "P1", card: "indulgence"),
                    Asked(for: "zongxuan", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zongxuan_and_luoying_go_in_action_order() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["dismantle", "dismantle"]),
                    (general: "yufan", equipment: ["dilu"]),
                    (general: "caozhi"),
                    (general: "yufan", equipment: ["renwang_shield"]),
                ],
            ),
            cases: [
                (title: "he is first", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Pick(who: "P1", card: "dilu"),
                    Invoke(who: "P2", skill: "zongxuan"),
                    Asked(for: "luoying", were: []),
                ]),
                (title: "he is second", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P4"]),
                    Pick(who: "P1", card: "renwang_shield"),
                    Invoke(who: "P3", skill: "luoying"),
                    Asked(for: "zongxuan", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiyan_has_drawn_equipment_used_and_heals() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yufan"), (), (hp: 2)], phase: Finish, deck: ["crossbow"]),
            steps: [
                Pick(who: "P1", skill: "zhiyan", on: ["P3"]),
                Has(who: "P3", hp: 3, hand_size: 0, equipment: ["crossbow"]),
            ])"#,
        );
    }

    #[test]
    fn zhiyan_only_shows_any_other_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yufan", hp: 2), (), ()], phase: Finish, deck: ["peach ♥3"]),
            steps: [
                Pick(who: "P1", skill: "zhiyan", on: ["P1"]),
                Has(who: "P1", hp: 2, hand: ["♥3"]),
                Sees(who: "P3", cards: ["♥3"]),
            ])"#,
        );
    }

    #[test]
    fn zhiyan_heals_even_if_the_equipment_has_been_given_away() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "yufan"), (), (general: "jiexiahoudun", hp: 2)],
                phase: Finish, deck: ["crossbow"],
            ),
            steps: [
                Pick(who: "P1", skill: "zhiyan", on: ["P3"]),
                Pick(who: "P3", skill: "qingjian", card: "crossbow", on: ["P1"]),
                Has(who: "P1", hand: ["crossbow"]),
                Has(who: "P3", hp: 3, equipment: []),
                Sees(who: "P2", cards: ["crossbow"]),
            ])"#,
        );
    }

    #[test]
    fn zhiyan_heals_even_if_the_equipment_is_banned() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "yufan", hp: 2, effects: [("jilei_equipment", TurnEnd)]), (), ()],
                phase: Finish, deck: ["crossbow"],
            ),
            steps: [
                Pick(who: "P1", skill: "zhiyan", on: ["P1"]),
                Has(who: "P1", hp: 3, hand: ["crossbow"], equipment: []),
            ])"#,
        );
    }
}
