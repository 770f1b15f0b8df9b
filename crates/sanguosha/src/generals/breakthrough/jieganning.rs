//! 界甘宁 Jie Gan Ning

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let on_several =
        |q: &Query, aim: &Aim| aim.first && aim.card.card_type() == CardType::Trick && q.targets().len() > 1;
    vec![
        Skill::new("fenwei")
            .limited()
            .purpose(Purpose::target(Shielded))
            .trigger(Trigger::offered(OnTarget::Targeted, fenwei).for_anyone().when(on_several)),
    ]
}

/// 奋威: once a game, a trick with several targets is ineffective on those of your choice.
fn fenwei(cx: &mut Cx, aim: Aim) -> Flow {
    let spared = Selection::nothing()
        .characters(Selection::ANY_NUMBER)
        .among(|q, seat| q.targets().contains(seat))
        .purpose(Purpose::target(Shielded).priced(3))
        .bearing(|q, _, _| q.purpose_in_use().undone());
    cx.offer(spared, aim.user)?.map_or(Ok(()), |picked| cx.spare(&picked.targets))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn fenwei_spares_any_targets_of_a_trick_once_in_a_game() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["arrow_barrage", "barbarian_invasion", "duel", "iron_chain"]),
                    (),
                    (),
                    (general: "jieganning"),
                ],
            ),
            cases: [
                (title: "once", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Until(who: "P4", asked: "fenwei"),
                    Refused(step: Pick(who: "P4", on: ["P1"]), because: "unsuitable"),
                    Pick(who: "P4", on: ["P2", "P4"]),
                    Damage([(to: "P3", from: "P1")]),
                    Use(who: "P1", card: "barbarian_invasion"),
                    Asked(for: "fenwei", were: ["P4"]),
                ]),
                (title: "not a target himself", steps: [
                    Use(who: "P1", card: "iron_chain", on: ["P2", "P3"]),
                    Pick(who: "P4", on: ["P3"]),
                    Has(who: "P2", chained: true),
                    Has(who: "P3", chained: false),
                ]),
                (title: "one target", steps: [
                    Use(who: "P1", card: "duel", on: ["P4"]),
                    Use(who: "P1", card: "iron_chain", on: ["P2"]),
                    Asked(for: "fenwei", were: []),
                ]),
            ])"#,
        );
    }
}
