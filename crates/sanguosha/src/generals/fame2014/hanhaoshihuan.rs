//! 韩浩史涣 Han Hao & Shi Huan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let burdened = |q: &Query, &seat: &Seat| q.in_range(q.owner, seat) && q.has_cards(seat, Zones::JUDGEMENT);
    vec![
        Skill::new("shenduan").purpose(Purpose::target(Hindered)).trigger(
            Trigger::offered(OnMove::After, shenduan).when(|q, moves| !black_basics(q, moves).is_empty()),
        ),
        Skill::new("yonglve").purpose(Purpose::target(Helped)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Judgement), yonglve).for_anyone().when(burdened),
        ),
    ]
}

fn black_basics(q: &Query, moves: &Moves) -> Cards {
    let discarded =
        moves.iter().filter(|each| each.from == Zone::Hand(q.owner) && each.reason == MoveReason::Discard);
    let mut cards = q.lying_in(Zone::Discard, discarded.map(|each| each.card));
    cards.retain(|card| q.face(*card).is_black() && q.type_of(*card) == CardType::Basic);
    cards
}

/// 慎断: use each black basic card that is discarded from your hand as Supply Shortage, at any distance.
fn shenduan(cx: &mut Cx, moves: Moves) -> Flow {
    for _ in 0..moves.len() {
        let mut cards = cx.read(|q| black_basics(q, &moves))?;
        let Some(&any) = cards.first() else { break };
        let shortage = cx.read(|q| q.card_as(q.plain_kind(EffectId::SUPPLY_SHORTAGE), any))?;
        let starved = Selection::other().who(move |q, _, seat| q.may_use_on(q.owner, seat, &shortage));
        let Some(seat) = cx.offer_target(starved, None)? else { break };
        if cards.len() > 1 {
            cards = cx.choose_cards(
                cx.owner(),
                Among::one(cards),
                Purpose::user(LosesCards).costing_cards(),
                Some(seat),
            )?;
        }
        cards.iter().try_for_each(|&card| cx.use_as(card, EffectId::SUPPLY_SHORTAGE, seat))?;
    }
    Ok(())
}

/// 勇略: as somebody in your range comes to judge, discard a delayed trick of theirs and Slash them. If it deals no damage, draw a card.
fn yonglve(cx: &mut Cx, seat: Seat) -> Flow {
    cx.discard_from(seat, Zones::JUDGEMENT)?;
    let Some(slash) = cx.use_virtual_on(cx.owner(), EffectId::SLASH, seat)? else { return Ok(()) };
    if cx.read(|q| q.damaged_by(&slash).is_empty())? { cx.draw(cx.owner(), 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn shenduan_uses_each_discarded_black_basic_card_as_supply_shortage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "hanhaoshihuan", hp: 1,
                        hand: ["slash ♠7", "wine ♣3", "jink ♦2", "duel ♠A", "peach"]),
                    (),
                    (),
                    (general: "jiaxu"),
                    (),
                ],
                phase: Discard,
            ),
            steps: [
                Pick(who: "P1", cards: ["♠7", "♣3", "♦2", "♠A"]),
                Until(who: "P1", asked: "shenduan"),
                Refused(step: Pick(who: "P1", on: ["P4"]), because: "forbidden"),
                Pick(who: "P1", on: ["P3"]),
                Pick(who: "P1", card: "♠7"),
                Until(who: "P1", asked: "shenduan"),
                Refused(step: Pick(who: "P1", on: ["P3"]), because: "already_has"),
                Pick(who: "P1", on: ["P5"]),
                Until(who: "P2", asked: "play"),
                Has(who: "P3", judgement: ["supply_shortage"]),
                Has(who: "P5", judgement: ["supply_shortage"]),
                Table(discard: ["♦2", "♠A"]),
            ])"#,
        );
    }

    #[test]
    fn shenduan_works_in_anothers_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["dismantle"]), (general: "hanhaoshihuan", hand: ["slash ♠7"]), ()]),
            steps: [
                Use(who: "P1", card: "dismantle", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Pick(who: "P2", skill: "shenduan", on: ["P1"]),
                Has(who: "P1", judgement: ["supply_shortage"]),
            ])"#,
        );
    }

    #[test]
    fn shenduan_ignores_a_card_that_is_used() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "hanhaoshihuan", hand: ["slash ♠7"]), (), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Asked(for: "shenduan", were: [])])"#,
        );
    }

    #[test]
    fn yonglve_discards_a_delayed_trick_and_slashes_its_holder() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["jink"], judgement: ["indulgence"]), (general: "hanhaoshihuan"), ()],
                phase: Judgement,
            ),
            steps: [Invoke(who: "P2", skill: "yonglve"), Pick(who: "P2", card: "indulgence")],
            cases: [
                (title: "a hit", steps: [
                    Damage([(to: "P1", from: "P2")]),
                    Has(who: "P1", judgement: []),
                    Has(who: "P2", hand_size: 0),
                ]),
                (title: "a miss", steps: [Use(who: "P1", card: "jink"), Has(who: "P2", hand_size: 1)]),
            ])"#,
        );
    }

    #[test]
    fn yonglve_only_discards_if_the_slash_is_not_legal() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhugeliang", judgement: ["indulgence"]), (general: "hanhaoshihuan"), ()],
                phase: Judgement,
            ),
            steps: [
                Invoke(who: "P2", skill: "yonglve"),
                Pick(who: "P2", card: "indulgence"),
                Damage([]),
                Has(who: "P1", judgement: []),
                Has(who: "P2", hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn yonglve_needs_a_delayed_trick() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(), (general: "hanhaoshihuan"), ()], phase: Judgement),
            steps: [Asked(for: "yonglve", were: [])])"#,
        );
    }

    #[test]
    fn yonglve_needs_range() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(judgement: ["lightning"]), (), (general: "hanhaoshihuan"), ()],
                phase: Judgement, deck: ["♥3"],
            ),
            steps: [Table(turn: "P1"), Asked(for: "yonglve", were: [])])"#,
        );
    }

    #[test]
    fn shenduan_works_with_a_deck_that_has_no_supply_shortage() {
        check(
            r#"(format: 1, packs: ["standard", "fame2014"],
            position: (
                seats: [(hand: ["dismantle"]), (general: "hanhaoshihuan", hand: ["slash ♠7"]), ()],
                deck: ["jink", "jink", "jink", "jink", "♥3"],
            ),
            steps: [
                Use(who: "P1", card: "dismantle", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Pick(who: "P2", skill: "shenduan", on: ["P3"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Table(turn: "P3"),
                Has(who: "P3", hand_size: 0),
            ])"#,
        );
    }
}
