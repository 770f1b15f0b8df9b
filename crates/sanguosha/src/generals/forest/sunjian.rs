//! 孙坚 Sun Jian

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("yinghun")
            .purpose(
                Purpose::target(Draws).by(Way::AsChosen).and(Purpose::target(LosesCards).by(Way::AsChosen)),
            )
            .option("yinghun_draw", Purpose::target(Draws))
            .option("yinghun_discard", Purpose::target(LosesCards))
            .trigger(
                Trigger::offered(OnPhase::Start(Phase::Preparation), yinghun)
                    .when(|q, _| q.is_wounded(q.owner)),
            ),
    ]
}

/// 英魂: with X your lost HP, another character draws X and discards one, or draws one and discards X, as you choose.
fn yinghun(cx: &mut Cx, owner: Seat) -> Flow {
    let Some(picked) = cx.offer(Selection::nothing().others(1..=1), None)? else { return Ok(()) };
    let (seat, lost) = (picked.targets[0], cx.read(|q| q.lost_hp(owner))?);
    let options = &["yinghun_draw", "yinghun_discard"][..lost.clamp(1, 2)];
    let (drawn, discarded) =
        if cx.choose_option(options, Some(seat))? == Some("yinghun_draw") { (lost, 1) } else { (1, lost) };
    cx.draw(seat, drawn)?;
    cx.must_discard(seat, discarded, Zones::OWNED)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yinghun_has_another_draw_and_discard_by_your_lost_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "sunjian", hp: 1), (hand: ["slash", "wine"], equipment: ["dilu"]), ()],
                phase: Preparation,
                deck: ["jink", "peach", "duel"],
            ),
            steps: [
                Until(who: "P1", asked: "yinghun"),
                Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
            ],
            cases: [
                (title: "draw three and discard one", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Pick(who: "P1", option: "yinghun_draw"),
                    Pick(who: "P2", card: "dilu"),
                    Has(who: "P2", hand: ["slash", "wine", "jink", "peach", "duel"], equipment: []),
                ]),
                (title: "draw one and discard three", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Pick(who: "P1", option: "yinghun_discard"),
                    Refused(step: Pick(who: "P2", card: "slash"), because: "needs_cards"),
                    Pick(who: "P2", cards: ["slash", "jink", "dilu"]),
                    Has(who: "P2", hand: ["wine"], equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yinghun_takes_as_many_cards_as_there_are() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "sunjian", hp: 1), (), ()], phase: Preparation, deck: ["jink"]),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", option: "yinghun_discard"),
                Has(who: "P2", hand: []),
                Table(phase: Play, discard: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn yinghun_discards_in_a_single_move() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "sunjian", hp: 2), (general: "dengai", hand: ["slash", "peach"]), ()],
                phase: Preparation,
                deck: ["jink"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", option: "yinghun_discard"),
                Pick(who: "P2", cards: ["slash", "peach"]),
                Has(who: "P2", hand: ["jink"]),
                Asked(for: "tuntian", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn yinghun_has_one_outcome_with_one_hp_lost() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "sunjian", hp: 3), (hand: ["slash"]), ()],
                phase: Preparation,
                deck: ["jink"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P2", card: "slash"),
                Has(who: "P2", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn yinghun_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "sunjian"), (), ()], phase: Preparation),
            steps: [
                Asked(for: "yinghun", were: []),
            ])"#,
        );
    }
}
