//! 张嶷 Zhang Yi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("wurong")
            .purpose(Purpose::target(Harmed))
            .action(Selection::other().who(|q, _, seat| q.may_pindian(seat)), wurong)
            .once_per_phase(),
        // 矢志: while you have 1 HP, the Jinks in your hand are Slashes.
        Skill::new("shizhi")
            .locked()
            .modifier(Modifier::turns_to_slashes(EffectId::JINK, |q| q.hp(q.owner) == 1)),
    ]
}

/// 怃戎: you and another each show a hand card at once. Your Slash against no Jink deals them 1 damage, and
/// anything else against a Jink takes one of their cards. Either way you discard yours.
fn wurong(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let (Some(mine), Some(theirs)) =
        (cx.pick_to_show(owner, Some(seat))?, cx.pick_to_show(seat, Some(seat))?)
    else {
        return Ok(());
    };
    cx.show(owner, &[mine], SeatSet::ALL)?;
    cx.show(seat, &[theirs], SeatSet::ALL)?;
    let (slash, jink) =
        (cx.read(|q| q.is(mine, EffectId::SLASH))?, cx.read(|q| q.is(theirs, EffectId::JINK))?);
    if slash == jink {
        return Ok(());
    }
    cx.discard(owner, &[mine])?;
    if slash { cx.damage(seat, 1) } else { cx.take_from(seat, Zones::OWNED) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wurong_compares_two_cards_shown_together() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhangyi", hand: ["slash ♠7", "peach ♥3"]),
                    (hand: ["jink ♦2", "duel ♠A"], equipment: ["dilu"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "wurong", on: ["P3"]), because: "has_no_cards"),
                Use(who: "P1", skill: "wurong", on: ["P2"]),
            ],
            cases: [
                (title: "a Slash and no Jink", steps: [
                    Pick(who: "P1", card: "♠7"),
                    CannotSee(who: "P2", cards: ["♠7"]),
                    Pick(who: "P2", card: "♠A"),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", hand: ["peach"]),
                    Has(who: "P2", hand_size: 2),
                    Sees(who: "P3", cards: ["♠7", "♠A"]),
                    Refused(step: Use(who: "P1", skill: "wurong", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "no Slash and a Jink", steps: [
                    Pick(who: "P1", card: "♥3"),
                    Pick(who: "P2", card: "♦2"),
                    Pick(who: "P1", card: "dilu"),
                    Damage([]),
                    Has(who: "P1", hand: ["♠7", "dilu"]),
                ]),
                (title: "a Slash and a Jink", steps: [
                    Pick(who: "P1", card: "♠7"),
                    Pick(who: "P2", card: "♦2"),
                    Damage([]),
                    Has(who: "P1", hand_size: 2),
                    Has(who: "P2", hand_size: 2),
                ]),
                (title: "neither", steps: [
                    Pick(who: "P1", card: "♥3"),
                    Pick(who: "P2", card: "♠A"),
                    Damage([]),
                    Has(who: "P1", hand_size: 2),
                    Has(who: "P2", hand_size: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wurong_needs_a_hand_card_of_his_own() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhangyi"), (hand: ["jink"]), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "wurong", on: ["P2"]), because: "needs_cards")])"#,
        );
    }

    #[test]
    fn shizhi_makes_jinks_slashes_at_exactly_1_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhangyi", hp: 1, hand: ["jink ♦2", "peach"]), (), ()]),
            cases: [
                (title: "at 1", steps: [
                    Use(who: "P1", card: "♦2", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "at 2", steps: [
                    Use(who: "P1", card: "peach"),
                    Refused(step: Use(who: "P1", card: "♦2", on: ["P2"]), because: "only_in_response"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shizhi_leaves_him_only_eight_trigrams_to_dodge_with() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "zhangyi", hp: 1, hand: ["jink ♦2"], equipment: ["eight_trigrams"]),
                    (),
                ],
                deck: ["♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "jink"),
                Refused(step: Use(who: "P2", card: "♦2"), because: "wrong_card"),
                Use(who: "P2", skill: "eight_trigrams"),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn wurong_counts_his_jink_as_a_slash_at_1_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhangyi", hp: 1, hand: ["jink ♦2"]), (hand: ["peach"]), ()]),
            steps: [
                Use(who: "P1", skill: "wurong", on: ["P2"]),
                Pick(who: "P1", card: "♦2"),
                Pick(who: "P2", card: "peach"),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }
}
