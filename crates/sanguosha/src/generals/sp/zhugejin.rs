//! 诸葛瑾 Zhuge Jin

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let has_a_card =
        |q: &Query, judgement: &Judgement| q.lives(judgement.seat) && q.has_cards(q.owner, Zones::OWNED);
    vec![
        Skill::new("huanshi")
            .purpose(Purpose::target(Helped).by(Way::ByJudgement))
            .trigger(Trigger::offered(OnJudgement::BeforeResult, huanshi).for_anyone().when(has_a_card)),
        Skill::new("hongyuan")
            .purpose(Purpose::of(Whom::Anyone, Helped))
            .forecast(|_, _| Purpose::of(Whom::Anyone, Draws).amount(2).priced(1))
            .trigger(Trigger::optional(OnPhase::DrawCount, hongyuan).when(|q, _| q.draw_count() > 0)),
        Skill::new("hongyuan_effect")
            .unlisted()
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::quiet(OnPhase::End(Phase::Draw), lend_aid)),
        // 明哲: draw a card for each red one that you use, play or have discarded outside your turn.
        Skill::new("mingzhe")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 1)).times(red_cards_spent)),
    ]
}

/// 缓释: whoever is judging sees your hand, and picks one of your cards for you to play as their judgement card.
fn huanshi(cx: &mut Cx, Judgement { seat, test, face, .. }: Judgement) -> Flow {
    let owner = cx.owner();
    let can_mend =
        cx.read(|q| q.cards(owner, Zones::OWNED).iter().any(|&card| test.favours(q.face(card))))?;
    let purpose = if can_mend && !test.favours(face) {
        Purpose::target(Helped).by(Way::ByJudgement)
    } else {
        Purpose::UNKNOWN.priced(1)
    };
    if !cx.agrees(owner, Topic::Give, purpose, Some(seat))? {
        return Ok(());
    }
    cx.announce(&[seat])?;
    let (hand, cards) =
        (cx.read(|q| q.cards(owner, Zones::HAND))?, cx.read(|q| q.cards(owner, Zones::OWNED))?);
    if seat != owner && !hand.is_empty() {
        cx.show(owner, &hand, SeatSet::only(seat))?;
    }
    cx.choose_retrial(seat, cards)?.map_or(Ok(()), |card| cx.replace_judgement(card))
}

/// 弘援: draw one fewer.
fn hongyuan(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_amount(-1)?;
    cx.add_effect(owner, "hongyuan_effect", Until::PhaseEnd)
}

/// Up to two others then each draw a card.
fn lend_aid(cx: &mut Cx, owner: Seat) -> Flow {
    cx.select(owner, Selection::nothing().others(1..=2), None)?
        .map_or(Ok(()), |picked| cx.each_draws(&picked.targets, 1))
}

fn red_cards_spent(q: &Query, moves: &Moves) -> usize {
    let is_spent = |each: &&Move| {
        each.loser() == Some(q.owner)
            && matches!(each.reason, MoveReason::Use | MoveReason::Play | MoveReason::Discard)
            && q.face_for(q.owner, each.card).is_red()
    };
    if q.is_own_turn() || !q.has_begun() { 0 } else { moves.iter().filter(is_spent).count() }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn huanshi_lets_the_judging_character_pick_your_card_as_the_judgement() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (judgement: ["indulgence"]),
                    (general: "zhugejin", hand: ["peach ♥3", "duel ♠A"], equipment: ["chitu"]),
                    (),
                ],
                phase: Judgement, deck: ["♠7"],
            ),
            steps: [
                Invoke(who: "P2", skill: "huanshi"),
                Refused(step: Pass(who: "P1"), because: "must_answer"),
            ],
            cases: [
                (title: "held", steps: [
                    Play(who: "P1", card: "♥3"),
                    Table(turn: "P1", discard: ["♠7", "♥3", "indulgence"]),
                    Sees(who: "P1", cards: ["♠A"]),
                    CannotSee(who: "P3", cards: ["♠A"]),
                    Asked(for: "mingzhe", were: ["P2"]),
                ]),
                (title: "equipped", steps: [
                    Play(who: "P1", card: "chitu"),
                    Table(turn: "P1"),
                    Has(who: "P2", equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huanshi_needs_a_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(judgement: ["indulgence"]), (general: "zhugejin"), ()], phase: Judgement),
            steps: [Asked(for: "huanshi", were: [])])"#,
        );
    }

    #[test]
    fn huanshi_cannot_play_a_banned_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhugejin", hand: ["slash", "jink", "duel"]),
                    (general: "yangxiu", skills: ["jilei", "ganglie"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jilei"),
                Pick(who: "P2", option: "jilei_basic"),
                Invoke(who: "P2", skill: "ganglie"),
                Invoke(who: "P1", skill: "huanshi"),
                Refused(step: Play(who: "P2", card: "jink"), because: "wrong_card"),
                Play(who: "P2", card: "duel"),
            ])"#,
        );
    }

    #[test]
    fn hongyuan_draws_one_fewer_and_then_up_to_two_others_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhugejin"), (), (), ()],
                phase: Draw, deck: ["slash", "jink", "peach"],
            ),
            steps: [
                Invoke(who: "P1", skill: "hongyuan"),
                Refused(step: Pick(who: "P1", on: ["P2", "P3", "P4"]), because: "too_many"),
                Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
            ],
            cases: [
                (title: "two", steps: [
                    Pick(who: "P1", on: ["P4", "P2"]),
                    Has(who: "P1", hand: ["slash"]),
                    Has(who: "P2", hand: ["jink"]),
                    Has(who: "P4", hand: ["peach"]),
                ]),
                (title: "one", steps: [Pick(who: "P1", on: ["P3"]), Has(who: "P3", hand: ["jink"])]),
            ])"#,
        );
    }

    #[test]
    fn mingzhe_draws_for_each_red_card_used_played_or_discarded_outside_your_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel", "dismantle", "snatch"], skills: ["tianyi"]),
                    (general: "zhugejin", hand: ["jink ♦2", "slash ♥10", "slash ♠7"],
                        equipment: ["chitu", "serpent_spear"]),
                    (),
                ],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "mingzhe"),
                    Has(who: "P2", hand_size: 3),
                ]),
                (title: "played, for each card", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", skill: "serpent_spear", cards: ["♦2", "♥10"]),
                    Invoke(who: "P2", skill: "mingzhe"),
                    Invoke(who: "P2", skill: "mingzhe"),
                    Has(who: "P2", hand_size: 3),
                ]),
                (title: "discarded by another", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Pick(who: "P1", card: "chitu"),
                    Invoke(who: "P2", skill: "mingzhe"),
                    Has(who: "P2", hand_size: 4),
                ]),
                (title: "black, taken or compared", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "♠7"),
                    Use(who: "P1", card: "snatch", on: ["P2"]),
                    Pick(who: "P1", card: "chitu"),
                    Use(who: "P1", skill: "tianyi", on: ["P2"]),
                    Pick(who: "P1", card: "slash"),
                    Pick(who: "P2", card: "♦2"),
                    Asked(for: "mingzhe", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn mingzhe_does_nothing_in_your_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhugejin", hand: ["slash ♥10"]), (), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Asked(for: "mingzhe", were: [])])"#,
        );
    }
}
