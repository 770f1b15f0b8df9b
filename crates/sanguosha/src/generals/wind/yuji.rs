//! 于吉 Yu Ji

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("guhuo").purpose(Purpose::user(Helped).by(Way::ByBluff)).claims(guhuo)]
}

/// 蛊惑: claim that a hand card is any basic card or instant trick. Unchallenged, it is. If it is true,
/// each challenger loses 1 HP and only a heart takes effect. If it is false, each draws a card.
fn guhuo(cx: &mut Cx, claim: Claim) -> Flow<Option<Played>> {
    let owner = cx.owner();
    let doubters = cx.read(|q| q.others().iter().filter(|&seat| q.hp(seat) > 0).collect::<SeatSet>())?;
    let challengers = cx.invite_challenges(&claim, &doubters.starting_at(owner).collect::<Vec<_>>())?;

    let (card, honest) = cx.expose(&claim)?;
    for &challenger in &challengers {
        if honest { cx.lose_hp(challenger, 1)? } else { cx.draw(challenger, 1)? }
    }
    if challengers.is_empty() || honest && card.suit == Some(Suit::Heart) {
        return Ok(Some(card));
    }
    cx.void(&claim).map(|()| None)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn guhuo_unchallenged_takes_effect_and_is_revealed() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hp: 2, hand: ["jink ♦2"]), (), ()]),
            cases: [
                (title: "a basic card", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "guhuo", were: ["P2", "P3"]),
                    Sees(who: "P3", cards: ["jink ♦2"]),
                ]),
                (title: "a Peach", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "peach", card: "jink"),
                    Has(who: "P1", hp: 3),
                ]),
                (title: "an instant trick", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "ex_nihilo", card: "jink"),
                    Has(who: "P1", hand_size: 2),
                    Table(discard: ["jink ♦2"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_challenged_depends_on_the_truth_and_the_suit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["slash ♥10", "slash ♠7", "jink ♥2"]), (), (), ()]),
            cases: [
                (title: "a true heart", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "♥10", on: ["P2"]),
                    Challenge(who: "P2"),
                    Challenge(who: "P4"),
                    Until(who: "P2", asked: "jink"),
                    Has(who: "P2", hp: 3),
                    Has(who: "P3", hp: 4),
                    Has(who: "P4", hp: 3),
                    Pass(who: "P2"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "guhuo", were: ["P2", "P3", "P4"]),
                ]),
                (title: "true, but no heart", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "♠7", on: ["P2"]),
                    Challenge(who: "P3"),
                    Damage([]),
                    Has(who: "P3", hp: 3, hand_size: 0),
                    Table(discard: ["slash ♠7"]),
                ]),
                (title: "false", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "♥2", on: ["P2"]),
                    Challenge(who: "P2"),
                    Challenge(who: "P3"),
                    Damage([]),
                    Has(who: "P2", hp: 4, hand_size: 1),
                    Has(who: "P3", hand_size: 1),
                    Has(who: "P4", hand_size: 0),
                    Table(discard: ["jink ♥2"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_asks_those_with_hp_in_order_from_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "yuji", hand: ["peach"]),
                    (general: "zhoutai", hp: 0, piles: {"wounds": ["♣5"]}),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "guhuo", claim: "jink", card: "peach"),
                Damage([]),
                Asked(for: "guhuo", were: ["P4", "P1"]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_answers_requests_to_play_and_to_nullify() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["duel"]), (general: "yuji", hand: ["peach"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
            ],
            cases: [
                (title: "a Slash played", steps: [
                    Play(who: "P2", skill: "guhuo", claim: "slash", card: "peach"),
                    Damage([(to: "P1", from: "P2")]),
                ]),
                (title: "a Nullify", steps: [
                    Use(who: "P2", skill: "guhuo", claim: "nullify", card: "peach"),
                    Damage([]),
                    Asked(for: "slash", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_void_does_not_count_towards_the_slash_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["jink", "peach", "slash"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P2"]),
                Challenge(who: "P2"),
                Use(who: "P1", skill: "guhuo", claim: "slash", card: "peach", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn guhuo_void_lets_you_answer_the_same_request_again() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "duel"]), (general: "yuji", hand: ["peach", "jink", "nullify"]), ()],
            ),
            cases: [
                (title: "with a real card", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "guhuo", claim: "jink", card: "peach"),
                    Challenge(who: "P1"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
                (title: "with another claim", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "guhuo", claim: "jink", card: "peach"),
                    Challenge(who: "P1"),
                    Use(who: "P2", skill: "guhuo", claim: "jink", card: "nullify"),
                    Damage([]),
                ]),
                (title: "in a Nullify window", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Use(who: "P2", skill: "guhuo", claim: "nullify", card: "peach"),
                    Challenge(who: "P1"),
                    Use(who: "P2", card: "nullify"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_void_was_never_used() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(skills: ["guhuo", "jizhi"], hand: ["jink"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "guhuo", claim: "ex_nihilo", card: "jink"),
                Challenge(who: "P2"),
                Asked(for: "jizhi", were: []),
                Asked(for: "nullify", were: []),
                Has(who: "P1", hand: []),
            ])"#,
        );
    }

    #[test]
    fn guhuo_keeps_the_suit_of_the_physical_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "yuji", hand: ["duel ♠1", "jink ♦2"]), (equipment: ["renwang_shield"]), ()],
            ),
            cases: [
                (title: "black", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "duel", on: ["P2"]),
                    Damage([]),
                ]),
                (title: "red", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_must_be_legal_in_itself() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["jink", "slash"], equipment: ["dilu"]), (), (), ()]),
            cases: [
                (title: "range", steps: [
                    Refused(step: Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P3"]),
                        because: "out_of_range"),
                ]),
                (title: "the limit", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Refused(step: Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P2"]),
                        because: "limit_reached"),
                ]),
                (title: "a hand card", steps: [
                    Refused(step: Use(who: "P1", skill: "guhuo", claim: "slash", card: "dilu", on: ["P2"]),
                        because: "wrong_zone"),
                ]),
                (title: "no delayed trick or equipment", steps: [
                    Refused(step: Use(who: "P1", skill: "guhuo", claim: "indulgence", card: "jink",
                        on: ["P2"]), because: "not_offered"),
                    Refused(step: Use(who: "P1", skill: "guhuo", claim: "crossbow", card: "jink"),
                        because: "not_offered"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_cannot_claim_a_peach_under_wansha() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hand: ["slash"]),
                    (hp: 1),
                    (general: "yuji", hand: ["jink"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P3", asked: "peach"),
                Refused(step: Use(who: "P3", skill: "guhuo", claim: "peach", card: "jink"),
                    because: "forbidden"),
            ])"#,
        );
    }

    #[test]
    fn guhuo_is_not_stopped_by_weimu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["slash ♠7"]), (general: "jiaxu"), ()]),
            steps: [
                Use(who: "P1", skill: "guhuo", claim: "duel", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_takes_any_slash_for_a_plain_one_but_a_nature_must_match() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["fire_slash ♥4", "slash ♥10"]), (), ()]),
            cases: [
                (title: "a Fire Slash is a Slash", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "slash", card: "♥4", on: ["P2"]),
                    Challenge(who: "P3"),
                    Has(who: "P3", hp: 3),
                    Has(who: "P2", hp: 3),
                ]),
                (title: "and a Fire Slash", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "fire_slash", card: "♥4", on: ["P2"]),
                    Challenge(who: "P3"),
                    Has(who: "P3", hp: 3),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                ]),
                (title: "but no Thunder Slash", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "thunder_slash", card: "♥4", on: ["P2"]),
                    Challenge(who: "P3"),
                    Has(who: "P3", hp: 4, hand_size: 1),
                    Damage([]),
                ]),
                (title: "a plain one is no Fire Slash", steps: [
                    Use(who: "P1", skill: "guhuo", claim: "fire_slash", card: "♥10", on: ["P2"]),
                    Challenge(who: "P3"),
                    Has(who: "P3", hp: 4, hand_size: 1),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_may_leave_a_challenger_dying_inside_another_rescue() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (hp: 1),
                    (general: "yuji", hand: ["peach ♥3"]),
                    (hp: 1),
                    (hand: ["peach"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P3", skill: "guhuo", claim: "peach", card: "peach"),
                Challenge(who: "P4"),
                Until(who: "P5", asked: "peach", about: "P4"),
                Has(who: "P2", hp: 0),
            ],
            cases: [
                (title: "saved", steps: [
                    Use(who: "P5", card: "peach"),
                    Has(who: "P4", hp: 1),
                    Has(who: "P2", hp: 1),
                ]),
                (title: "not saved", steps: [
                    Pass(who: "P5"),
                    Has(who: "P4", alive: false),
                    Has(who: "P2", hp: 1),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guhuo_hides_the_card_until_everybody_has_answered() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["jink ♦2"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P2"]),
                Challenge(who: "P2"),
                Until(who: "P3", asked: "guhuo"),
                CannotSee(who: "P2", cards: ["jink ♦2"]),
                CannotSee(who: "P3", cards: ["jink ♦2"]),
                Has(who: "P2", hand_size: 0),
                Pass(who: "P3"),
                Sees(who: "P3", cards: ["jink ♦2"]),
            ])"#,
        );
    }
}
