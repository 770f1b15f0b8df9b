//! 马良 Ma Liang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gained = |q: &Query, moves: &Moves| {
        let otherwise = |each: &Move| {
            each.is_gain_of(q.owner) && each.skill.is_none_or(|skill| !q.is_called(skill, "zishu"))
        };
        q.has_begun() && q.is_own_turn() && moves.iter().any(otherwise)
    };
    let is_left = |q: &Query, card: &Played| {
        q.is_own_turn()
            && !q.still_processing(&card.cards).is_empty()
            && !q.has_noted("yingyuan", Note::Name(card.effect))
    };
    vec![
        // 自书: draw one more whenever you gain cards in your turn, and keep none that you gain in another's.
        Skill::new("zishu")
            .locked()
            .trigger(Trigger::forced(OnMove::After, |cx, _| cx.draw(cx.owner(), 1)).when(gained))
            .trigger(
                Trigger::forced(OnTurn::End, give_up)
                    .for_anyone()
                    .when(|q, &seat| seat != q.owner && !gains(q).is_empty()),
            ),
        Skill::new("yingyuan")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnUse::Finished, yingyuan).when(is_left)),
    ]
}

fn gains(q: &Query) -> Cards {
    q.hand(q.owner).iter().copied().filter(|&card| q.gain_of(card).is_some()).collect()
}

fn give_up(cx: &mut Cx, _: Seat) -> Flow {
    let cards = cx.read(gains)?;
    cx.put_away(&cards)
}

/// 应援: give a card that you have used in your turn to another character, once for each name.
fn yingyuan(cx: &mut Cx, card: Played) -> Flow {
    let Some(seat) = cx.offer_target(Selection::other(), None)? else { return Ok(()) };
    cx.note(Note::Name(card.effect))?;
    let left = cx.read(|q| q.still_processing(&card.cards))?;
    cx.give(cx.owner(), seat, &left)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zishu_draws_one_more_for_each_gain_in_your_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "maliang", hand: ["ex_nihilo"]), (), ()], phase: Draw),
            steps: [
                Has(who: "P1", hand_size: 4),
                Use(who: "P1", card: "ex_nihilo"),
                Has(who: "P1", hand_size: 6),
            ])"#,
        );
    }

    #[test]
    fn zishu_puts_away_what_you_gained_in_anothers_turn_at_its_end() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liubei", hand: ["slash ♣2"]),
                    (),
                    (general: "maliang", hand: ["peach"], skills: ["zishu", "mingzhe"]),
                    (general: "caozhi"),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "rende", card: "♣2", on: ["P3"]),
                Has(who: "P3", hand_size: 2),
                Pass(who: "P1"),
                Has(who: "P3", hand: ["peach"]),
                Table(discard: ["♣2"]),
                Asked(for: "luoying", were: []),
            ])"#,
        );
    }

    #[test]
    fn yingyuan_gives_away_a_used_card_once_for_each_name() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "maliang", hand: ["slash ♠7", "fire_slash", "duel", "crossbow", "lightning"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "crossbow"),
                Use(who: "P1", card: "lightning"),
                Asked(for: "yingyuan", were: []),
                Use(who: "P1", card: "♠7", on: ["P2"]),
            ],
            cases: [
                (title: "all Slashes are one name", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Use(who: "P1", card: "fire_slash", on: ["P2"]),
                    Asked(for: "yingyuan", were: ["P1"]),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hand: ["♠7", "duel"]),
                ]),
                (title: "declining spends nothing", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P2"]),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hand: ["fire_slash"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yingyuan_needs_your_own_turn_and_a_card_still_on_the_table() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "maliang", hand: ["slash", "jink"]),
                    (general: "caocao", hand: ["slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jianxiong"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Use(who: "P2", card: "slash", on: ["P1"]),
                Use(who: "P1", card: "jink"),
                Asked(for: "yingyuan", were: []),
            ])"#,
        );
    }

    #[test]
    fn yingyuan_gives_away_a_nullify_used_in_your_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "maliang", hand: ["duel", "nullify"]), (hand: ["nullify"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Pass(who: "P1"),
                Use(who: "P2", card: "nullify"),
                Use(who: "P1", card: "nullify"),
                Pick(who: "P1", on: ["P3"]),
                Has(who: "P3", hand: ["nullify"]),
            ])"#,
        );
    }
}
