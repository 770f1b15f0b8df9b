//! 朱桓 Zhu Huan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let skip =
        |phase| Trigger::optional(OnPhase::Before(phase), |cx, _| cx.prevent()).topic(Topic::Phase(phase));
    let worn = |q: &Query, seat| q.count_cards(seat, Zones::EQUIPMENT);
    let gains_by_it = |q: &Query| q.excess(q.owner) > 0 || q.has_skill(q.owner, "pingkou");
    vec![
        // 奋励: skip your draw if nobody holds more, your play if nobody has more HP, and your discard if nobody wears more.
        Skill::new("fenli")
            .purpose(Purpose::user(Helped))
            .trigger(
                skip(Phase::Draw)
                    .when(|q, _| leads(q, |seat| q.hand(seat).len()))
                    .price(|q| u8::from(q.hand(q.owner).len() < 4)),
            )
            .trigger(
                skip(Phase::Play)
                    .when(|q, _| leads(q, |seat| q.hp(seat)))
                    .price(|q| u8::from(q.excess(q.owner) > 1)),
            )
            .trigger(skip(Phase::Discard).when(move |q, &owner| {
                worn(q, owner) > 0 && leads(q, |seat| worn(q, seat)) && gains_by_it(q)
            })),
        Skill::new("pingkou")
            .purpose(Purpose::target(Hurt))
            .trigger(Trigger::offered(OnTurn::End, pingkou).when(|q, _| skipped(q) > 0)),
    ]
}

fn leads<T: Ord>(q: &Query, measure: impl Fn(Seat) -> T) -> bool {
    q.others().iter().all(|seat| measure(seat) <= measure(q.owner))
}

fn skipped(q: &Query) -> usize {
    q.deeds(Span::Turn).filter(|deed| matches!(deed, Deed::Skipped(_))).count()
}

/// 平寇: as your turn ends, deal 1 damage to up to as many others as you skipped phases.
fn pingkou(cx: &mut Cx, owner: Seat) -> Flow {
    let most = cx.read(skipped)?;
    cx.offer(Selection::nothing().others(1..=most), None)?
        .map_or(Ok(()), |picked| cx.damage_each(owner, &picked.targets))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn fenli_skips_each_phase_in_which_he_leads_and_pingkou_strikes_for_each() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhuhuan", hand: ["jink"], equipment: ["dilu"]),
                    (hand: ["jink"], equipment: ["chitu"]),
                    (),
                    (),
                ],
                phase: Draw,
            ),
            cases: [
                (title: "all three", steps: [
                    Invoke(who: "P1", skill: "fenli"),
                    Invoke(who: "P1", skill: "fenli"),
                    Invoke(who: "P1", skill: "fenli"),
                    Until(who: "P1", asked: "pingkou"),
                    Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
                    Pick(who: "P1", on: ["P2", "P3", "P4"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1"), (to: "P4", from: "P1")]),
                    Has(who: "P1", hand_size: 1),
                ]),
                (title: "one", steps: [
                    Invoke(who: "P1", skill: "fenli"),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Until(who: "P1", asked: "pingkou"),
                    Refused(step: Pick(who: "P1", on: ["P2", "P3"]), because: "too_many"),
                    Pick(who: "P1", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "none", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Asked(for: "pingkou", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fenli_is_not_offered_when_he_does_not_lead() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhuhuan", hp: 3, equipment: ["dilu"]),
                    (hand: ["jink"], equipment: ["chitu", "crossbow"]),
                    (),
                ],
                phase: Draw,
            ),
            steps: [Pass(who: "P1"), Asked(for: "fenli", were: [])])"#,
        );
    }

    #[test]
    fn fenli_needs_equipment_to_skip_the_discard() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhuhuan"), (), ()], phase: Discard),
            steps: [Asked(for: "fenli", were: [])])"#,
        );
    }

    #[test]
    fn pingkou_counts_delayed_tricks_and_each_phase_once() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhuhuan", judgement: ["indulgence", "supply_shortage"]), (), (), ()],
                phase: Judgement, deck: ["♠7", "♠8"],
            ),
            steps: [
                Until(who: "P1", asked: "pingkou"),
                Asked(for: "fenli", were: []),
                Refused(step: Pick(who: "P1", on: ["P2", "P3", "P4"]), because: "too_many"),
                Pick(who: "P1", on: ["P2", "P3"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn pingkou_goes_on_with_no_source_once_he_is_dead() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhuhuan", hp: 1, judgement: ["indulgence"]),
                    (general: "xiahoudun"),
                    (),
                    (),
                ],
                phase: Judgement, deck: ["♠7", "♠8"],
            ),
            steps: [
                Invoke(who: "P1", skill: "fenli"),
                Pick(who: "P1", skill: "pingkou", on: ["P2", "P3"]),
                Invoke(who: "P2", skill: "ganglie"),
                Damage([(to: "P2", from: "P1"), (to: "P1", from: "P2"), (to: "P3")]),
            ])"#,
        );
    }
}
