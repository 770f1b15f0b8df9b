//! 周仓 Zhou Cang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let dodged = |q: &Query, aim: &Aim| {
        aim.card.is(EffectId::SLASH) && q.is_own_phase(Phase::Play) && !jinks(q).is_empty()
    };
    vec![
        Skill::new("zhongyong")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnTarget::Offset, zhongyong).when(dodged)),
    ]
}

fn jinks(q: &Query) -> Cards {
    q.lying_in(Zone::Discard, q.answers().iter().copied())
}

/// 忠勇: give the Jink that dodged your Slash to anyone but its user. If that is not you, you may Slash the same target again.
fn zhongyong(cx: &mut Cx, Aim { target, .. }: Aim) -> Flow {
    let owner = cx.owner();
    let Some(seat) =
        cx.offer_target(Selection::anyone().among(move |_, seat| seat != target), Some(target))?
    else {
        return Ok(());
    };
    let cards = cx.read(jinks)?;
    cx.give(owner, seat, &cards)?;
    if seat != owner && cx.read(|q| q.may_slash(owner, target).is_ok())? {
        cx.request(owner, Need::using(EffectId::SLASH, Aimed::At(target)))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhongyong_hands_on_the_jink_and_may_slash_again() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhoucang", hand: ["slash ♠7", "slash ♠8"]),
                    (hand: ["jink ♦2", "jink ♦3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "♠7", on: ["P2"]),
                Use(who: "P2", card: "♦2"),
                Until(who: "P1", asked: "zhongyong"),
                Refused(step: Pick(who: "P1", on: ["P2"]), because: "unsuitable"),
            ],
            cases: [
                (title: "to another", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Use(who: "P1", card: "♠8"),
                    Use(who: "P2", card: "♦3"),
                    Pick(who: "P1", skill: "zhongyong", on: ["P3"]),
                    Has(who: "P3", hand: ["♦2", "♦3"]),
                ]),
                (title: "to himself", steps: [
                    Pick(who: "P1", on: ["P1"]),
                    Has(who: "P1", hand: ["♠8", "♦2"]),
                    Asked(for: "slash", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhongyong_needs_a_physical_jink() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhoucang", hand: ["slash"]), (equipment: ["eight_trigrams"]), ()],
                deck: ["♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "eight_trigrams"),
                Damage([]),
                Asked(for: "zhongyong", were: []),
            ])"#,
        );
    }

    #[test]
    fn zhongyong_gives_both_jinks_used_against_wushuang() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhoucang", skills: ["zhongyong", "wushuang"], hand: ["slash"]),
                    (hand: ["jink ♦2", "jink ♦3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "♦2"),
                Use(who: "P2", card: "♦3"),
                Pick(who: "P1", skill: "zhongyong", on: ["P1"]),
                Has(who: "P1", hand: ["♦2", "♦3"]),
            ])"#,
        );
    }

    #[test]
    fn zhongyong_is_for_his_own_play_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral", "jink"]),
                    (general: "zhoucang", hand: ["slash"], equipment: ["crossbow"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                Use(who: "P2", card: "slash"),
                Use(who: "P1", card: "jink"),
                Asked(for: "zhongyong", were: []),
            ])"#,
        );
    }
}
