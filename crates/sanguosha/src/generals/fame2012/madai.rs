//! 马岱 Ma Dai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let ban = |id, colour| {
        Skill::new(id).modifier(Modifier::ban_on_hand(&[Handling::Used, Handling::Played], move |card| {
            card.colour == Some(colour)
        }))
    };
    vec![
        Skill::new("qianxi")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), qianxi)),
        ban("qianxi_red", Colour::Red),
        ban("qianxi_black", Colour::Black),
    ]
}

/// 潜袭: judge. This turn somebody at distance 1 cannot use or play hand cards of that colour.
fn qianxi(cx: &mut Cx, owner: Seat) -> Flow {
    let ban = if cx.judge(owner, Test::colour(Colour::Red))? { "qianxi_red" } else { "qianxi_black" };
    let near = Selection::other().who(|q, _, seat| Reason::OutOfRange.unless(q.distance(q.owner, seat) == 1));
    let Some(seat) = cx.select_target(owner, near.purpose(Purpose::target(Harmed)), None)? else {
        return Ok(());
    };
    cx.add_effect(seat, ban, Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qianxi_bans_hand_cards_of_the_judged_colour_at_distance_1() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "madai", hand: ["slash ♠7", "duel"]),
                    (),
                    (hand: ["jink ♦2", "slash ♥10", "slash ♣2"]),
                    (),
                    (),
                    (),
                ],
                phase: Preparation, deck: ["♥3"],
            ),
            steps: [
                Invoke(who: "P1", skill: "qianxi"),
                Refused(step: Pick(who: "P1", on: ["P4"]), because: "out_of_range"),
                Pick(who: "P1", on: ["P3"]),
            ],
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash ♠7", on: ["P3"]),
                    Until(who: "P3", asked: "jink"),
                    Refused(step: Use(who: "P3", card: "jink"), because: "forbidden"),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Until(who: "P3", asked: "slash"),
                    Refused(step: Play(who: "P3", card: "♥10"), because: "forbidden"),
                    Play(who: "P3", card: "♣2"),
                    Damage([(to: "P1", from: "P3")]),
                ]),
                (title: "this turn only", steps: [Pass(who: "P1"), Has(who: "P3", effects: [])]),
            ])"#,
        );
    }

    #[test]
    fn qianxi_on_black_leaves_red_cards_alone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "madai", hand: ["slash ♠7", "duel"]), (hand: ["jink ♦2", "slash ♣2"]), ()],
                phase: Preparation, deck: ["♠3"],
            ),
            steps: [
                Invoke(who: "P1", skill: "qianxi"),
                Pick(who: "P1", on: ["P2"]),
                Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Until(who: "P2", asked: "slash"),
                Refused(step: Play(who: "P2", card: "♣2"), because: "forbidden"),
            ])"#,
        );
    }

    #[test]
    fn qianxi_spares_virtual_cards_and_equipped_ones() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "madai", hand: ["slash ♠7", "duel"]),
                    (general: "guanyu", equipment: ["eight_trigrams", "chitu"]),
                    (),
                ],
                phase: Preparation, deck: ["♥3", "♠3", "♠4", "♥4"],
            ),
            steps: [
                Invoke(who: "P1", skill: "qianxi"),
                Pick(who: "P1", on: ["P2"]),
                Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                Use(who: "P2", skill: "eight_trigrams"),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", skill: "wusheng", card: "chitu"),
                Damage([(to: "P1", from: "P2")]),
            ])"#,
        );
    }
}
