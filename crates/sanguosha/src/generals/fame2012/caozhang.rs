//! 曹彰 Cao Zhang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jiangchi")
            .purpose(Purpose::user(Helped))
            .option("jiangchi_rest", Purpose::user(Draws).and(Purpose::user(Hindered)))
            .option("jiangchi_charge", Purpose::user(Empowered).and(Purpose::user(LosesCards)))
            .trigger(Trigger::offered(OnPhase::DrawCount, jiangchi)),
        Skill::new("jiangchi_resting").modifier(Modifier::Bans(Box::new(|_, handling, card| {
            handling != Handling::Discarded && card.is(EffectId::SLASH)
        }))),
        Skill::new("jiangchi_charging")
            .modifier(Modifier::more_slashes(|_| 1))
            .modifier(Modifier::any_distance(|card| card.is(EffectId::SLASH))),
    ]
}

/// 将驰: draw one more and go without Slashes this turn, or one fewer and have one more Slash, each at any distance.
fn jiangchi(cx: &mut Cx, owner: Seat) -> Flow {
    let can_spare = cx.read(|q| q.draw_count() > 0)?;
    let (change, effect) =
        match cx.offer_options(&["jiangchi_rest", "jiangchi_charge"][..1 + usize::from(can_spare)])? {
            Some("jiangchi_rest") => (1, "jiangchi_resting"),
            Some(_) => (-1, "jiangchi_charging"),
            None => return Ok(()),
        };
    cx.change_amount(change)?;
    cx.add_effect(owner, effect, Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jiangchi_trades_slashes_for_a_card_or_a_card_for_slashes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caozhang", hand: ["slash", "slash", "slash", "duel"]),
                    (hand: ["slash"]),
                    (),
                    (),
                ],
                phase: Draw, deck: ["jink", "jink", "jink"],
            ),
            cases: [
                (title: "one more and none used", steps: [
                    Pick(who: "P1", option: "jiangchi_rest"),
                    Has(who: "P1", hand_size: 7),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "forbidden"),
                ]),
                (title: "nor played", steps: [
                    Pick(who: "P1", option: "jiangchi_rest"),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Until(who: "P1", asked: "slash"),
                    Refused(step: Play(who: "P1", card: "slash"), because: "forbidden"),
                ]),
                (title: "one fewer", steps: [
                    Pick(who: "P1", option: "jiangchi_charge"),
                    Has(who: "P1", hand_size: 5),
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                    Damage([(to: "P3", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "declined", steps: [
                    Has(who: "P1", hand_size: 6),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P3"]), because: "out_of_range"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiangchi_ends_with_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caozhang", hand: ["slash"]), (hand: ["duel"]), ()], phase: Draw),
            steps: [
                Pick(who: "P1", option: "jiangchi_rest"),
                Pass(who: "P1"),
                Use(who: "P2", card: "duel", on: ["P1"]),
                Play(who: "P1", card: "slash"),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }
}
