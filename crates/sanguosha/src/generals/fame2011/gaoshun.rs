//! 高顺 Gao Shun

use crate::skill::prelude::*;

const WON: &str = "xianzhen_won";

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("xianzhen")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .action(Selection::other().who(|q, _, seat| q.may_pindian(seat)).bearing(breach), xianzhen)
            .once_per_phase(),
        Skill::new(WON).modifier(Modifier::next_to_named(WON)).modifier(Modifier::UnlimitedOn(Box::new(
            |q, target, card| card.is(EffectId::SLASH) && q.named(WON).contains(target),
        ))),
        Skill::new("xianzhen_effect").modifier(Modifier::Unarmored),
        Skill::new("xianzhen_lost").modifier(Modifier::cannot_use(|card| card.is(EffectId::SLASH))),
        // 禁酒: the Wines in your hand are Slashes.
        Skill::new("jinjiu").locked().modifier(Modifier::turns_to_slashes(EffectId::WINE, |_| true)),
    ]
}

/// It pays by the Slashes that could not be used on them otherwise.
fn breach(q: &Query, _: &[Seat], seat: Seat) -> Purpose {
    let more = q.left_in_hand(EffectId::SLASH).saturating_sub(q.in_range(q.owner, seat).into());
    Purpose::target(Hurt).times(more).by(Way::ByPindian).and(Purpose::target(LosesCards)).priced(2)
}

/// 陷阵: pindian. If you win, this turn they are at distance 1, without armour, and open to any number of your Slashes.
/// If not, you cannot use a Slash this turn.
fn xianzhen(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    if !cx.pindian(seat)? {
        return cx.add_effect(owner, "xianzhen_lost", Until::TurnEnd);
    }
    cx.add_effect_naming(owner, WON, seat, Until::TurnEnd)?;
    cx.add_effect(seat, "xianzhen_effect", Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn winning_xianzhen_opens_one_character_to_any_number_of_slashes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "gaoshun", hand: ["♠K", "slash ♠7", "slash ♠8", "slash ♠9"]),
                    (),
                    (hand: ["♦2"], equipment: ["vine_armor", "dilu"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "xianzhen", on: ["P2"]), because: "has_no_cards"),
                Use(who: "P1", skill: "xianzhen", on: ["P3"]),
                Pick(who: "P1", card: "♠K"),
                Pick(who: "P3", card: "♦2"),
                Has(who: "P1", distance: {"P3": 1}),
            ],
            cases: [
                (title: "another first", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "another later", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "for this turn", steps: [
                    Pass(who: "P1"),
                    Has(who: "P1", distance: {"P3": 3}),
                    Has(who: "P3", effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xianzhen_needs_the_slash_to_be_on_that_character_alone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "gaoshun", hand: ["♠K", "slash", "slash"], equipment: ["halberd"]),
                    (hand: ["♦2"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "xianzhen", on: ["P2"]),
                Pick(who: "P1", card: "♠K"),
                Pick(who: "P2", card: "♦2"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2", "P3"]), because: "limit_reached"),
                Use(who: "P1", card: "slash", on: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn not_winning_xianzhen_forbids_slashes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "gaoshun", hand: ["jink ♦2", "slash", "peach"]),
                    (hand: ["jink ♥2", "jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "xianzhen", on: ["P2"]),
                Pick(who: "P1", card: "♦2"),
                Pick(who: "P2", card: "♥2"),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", skill: "xianzhen", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn jinjiu_makes_the_wines_in_your_hand_slashes_and_nothing_else() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "gaoshun", hp: 1, hand: ["wine ♠3"]), (hand: ["slash", "snatch"]), ()],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "♠3", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "no rescue", steps: [
                    Has(who: "P1", hand: ["slash ♠3"]),
                    Pass(who: "P1"),
                    Use(who: "P2", card: "slash", on: ["P1"]),
                    Until(who: "P1", asked: "peach"),
                    Refused(step: Use(who: "P1", card: "♠3"), because: "wrong_card"),
                ]),
                (title: "Wine again in other hands", steps: [
                    Pass(who: "P1"),
                    Use(who: "P2", card: "snatch", on: ["P1"]),
                    Pick(who: "P2", card: "hidden"),
                    Use(who: "P2", card: "wine"),
                    Use(who: "P2", card: "slash", on: ["P3"]),
                    Damage([(to: "P3", from: "P2", amount: 2)]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn a_virtual_wine_works_despite_jinjiu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "gaoshun", hp: 1),
                    (general: "chengpu", piles: {"brew": ["slash"]}),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P3", skill: "chunlao"),
                Has(who: "P2", hp: 1),
            ])"#,
        );
    }
}
