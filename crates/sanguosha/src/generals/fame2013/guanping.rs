//! 关平 Guan Ping

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let in_their_play_phase = |q: &Query, card: &Played| {
        card.is(EffectId::SLASH) && card.by.is_some_and(|user| q.is_phase_of(user, Phase::Play))
    };
    vec![
        Skill::new("longyin")
            .purpose(Purpose::target(Empowered))
            .costs_cards()
            .trigger(Trigger::offered(OnUse::Used, longyin).for_anyone().when(in_their_play_phase)),
    ]
}

/// 龙吟: discard a card, and a Slash does not count towards its user's limit. If it is red, draw a card.
fn longyin(cx: &mut Cx, slash: Played) -> Flow {
    let red = slash.colour == Some(Colour::Red);
    let purpose = if red {
        Purpose::target(Empowered).and(Purpose::user(Draws))
    } else {
        Purpose::target(Empowered).priced(1)
    };
    if cx
        .offer_for(Selection::cards(1..=1, Zones::OWNED).purpose(purpose.costing_cards()), slash.by)?
        .is_none()
    {
        return Ok(());
    }
    cx.uncount()?;
    cx.draw(cx.owner(), red.into())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn longyin_takes_a_slash_off_the_count_and_draws_if_it_is_red() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanping", hand: ["slash ♠7", "slash ♥10", "slash ♣2"], equipment: ["dilu"]),
                    (),
                    (),
                ],
                deck: ["peach"],
            ),
            cases: [
                (title: "black", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Pick(who: "P1", skill: "longyin", card: "dilu"),
                    Has(who: "P1", hand_size: 2),
                    Use(who: "P1", card: "♣2", on: ["P2"]),
                    Refused(step: Use(who: "P1", card: "♥10", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "red", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Pick(who: "P1", skill: "longyin", card: "dilu"),
                    Has(who: "P1", hand: ["♠7", "♣2", "peach"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn longyin_is_only_for_the_users_own_play_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral"]),
                    (hand: ["slash"], equipment: ["crossbow"]),
                    (general: "guanping", hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                Use(who: "P2", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
                Asked(for: "longyin", were: []),
            ])"#,
        );
    }
}
