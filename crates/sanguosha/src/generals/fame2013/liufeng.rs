//! 刘封 Liu Feng

use crate::skill::prelude::*;

const REVOLT: &str = "revolt";

pub(super) fn skills() -> Vec<Skill> {
    let revolt = Supply::new(EffectId::SLASH, rise_up)
        .when(|q| q.others().iter().any(|seat| is_beset(q, seat)))
        .for_others_on(is_beset);
    vec![
        Skill::new("xiansi")
            .purpose(Purpose::target(LosesCards))
            .pile(REVOLT, true)
            .trigger(Trigger::offered(OnPhase::Start(Phase::Preparation), xiansi))
            .supply(revolt),
    ]
}

/// 陷嗣: put one card of each of up to two characters aside as Revolts.
fn xiansi(cx: &mut Cx, _: Seat) -> Flow {
    let holders = Selection::nothing()
        .characters(1..=2)
        .who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::OWNED)))
        .bearing(seizure);
    let Some(picked) = cx.offer(holders, None)? else { return Ok(()) };
    for seat in cx.ordered(&picked.targets)? {
        let card = cx.pick_from(seat, Zones::OWNED)?;
        cx.add_to_pile(REVOLT, card.as_slice())?;
    }
    Ok(())
}

/// The second Revolt opens him to a Slash, which counts when he could not bear one.
fn seizure(q: &Query, picked: &[Seat], seat: Seat) -> Purpose {
    let is_frail = q.hp(q.owner) + q.left_in_hand(EffectId::JINK) as i16 <= 2;
    let is_reached = q.others().iter().any(|other| q.in_range(other, q.owner));
    let arms_a_revolt = is_frail && is_reached && q.pile(REVOLT).len() + picked.len() == 1;
    let tells = q.has_cards(seat, Zones::EQUIPMENT) || q.hand(seat).len() == 1;
    let risk = Purpose::user(Hurt).by(Way::ByJudgement).provided(arms_a_revolt);
    Purpose::target(LosesCards).and(Purpose::target(Exposed).by(Way::ByJudgement).provided(tells)).and(risk)
}

fn is_beset(q: &Query, seat: Seat) -> bool {
    q.has_skill(seat, "xiansi") && q.on_behalf_of(seat).pile(REVOLT).len() >= 2
}

/// Anybody else may spend two Revolts to use a Slash on you.
fn rise_up(cx: &mut Cx, picked: Draft) -> Flow<Option<Played>> {
    let Some(&holder) = picked.targets.first() else { return Ok(None) };
    cx.spend_pile(holder, REVOLT, 2)?;
    cx.read(|q| Some(q.virtual_card(EffectId::SLASH)))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xiansi_stores_a_card_from_each_of_up_to_two_characters() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liufeng", equipment: ["dilu"]), (hand: ["♠7"]), (), (hand: ["jink"])],
                phase: Preparation,
            ),
            steps: [
                Until(who: "P1", asked: "xiansi"),
                Refused(step: Pick(who: "P1", on: ["P3"]), because: "has_no_cards"),
                Refused(step: Pick(who: "P1", on: ["P1", "P2", "P4"]), because: "too_many"),
                Pick(who: "P1", on: ["P1", "P2"]),
                Pick(who: "P1", card: "dilu"),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P1", equipment: [], piles: {"revolt": ["dilu", "♠7"]}),
                Sees(who: "P3", cards: ["♠7"]),
            ])"#,
        );
    }

    #[test]
    fn xiansi_lets_another_spend_two_revolts_for_a_slash_that_counts() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel"]),
                    (general: "liufeng", hand: ["slash"], piles: {"revolt": ["♠7", "♠8", "♠9", "♥2", "♥3"]}),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "it counts", steps: [
                    Use(who: "P1", skill: "xiansi", on: ["P2"]),
                    Pick(who: "P1", cards: ["♠7", "♥2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P2", piles: {"revolt": ["♠8", "♠9", "♥3"]}),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "it needs room", steps: [
                    Use(who: "P1", card: "slash", on: ["P4"]),
                    Refused(step: Use(who: "P1", skill: "xiansi", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "on him only", steps: [
                    Refused(step: Use(who: "P1", skill: "xiansi", on: ["P4"]), because: "unsuitable"),
                ]),
                (title: "never played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Until(who: "P1", asked: "slash"),
                    Refused(step: Play(who: "P1", skill: "xiansi"), because: "not_now"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xiansi_needs_two_revolts() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(), (general: "liufeng", piles: {"revolt": ["♠7"]}), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "xiansi", on: ["P2"]), because: "not_offered")])"#,
        );
    }

    #[test]
    fn xiansi_answers_collateral_only_against_him() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral"]),
                    (equipment: ["crossbow"]),
                    (general: "liufeng", piles: {"revolt": ["♠7", "♠8"]}),
                ],
            ),
            cases: [
                (title: "him", steps: [
                    Use(who: "P1", card: "collateral", on: ["P2", "P3"]),
                    Use(who: "P2", skill: "xiansi"),
                    Damage([(to: "P3", from: "P2")]),
                    Has(who: "P3", piles: {"revolt": []}),
                ]),
                (title: "another", steps: [
                    Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                    Until(who: "P2", asked: "slash"),
                    Refused(step: Use(who: "P2", skill: "xiansi"), because: "unsuitable"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xiansi_cannot_be_worked_while_silenced() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiemachao", hand: ["slash"], equipment: ["crossbow"]),
                    (general: "liufeng", piles: {"revolt": ["♠8", "♠9"]}),
                    (),
                ],
                deck: ["♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "jietieqi"),
                Refused(step: Use(who: "P1", skill: "xiansi", on: ["P2"]), because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn xiansi_takes_no_further_target_from_benxi() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "wuyi"), (general: "liufeng", piles: {"revolt": ["♠8", "♠9"]}), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "xiansi", on: ["P2", "P3"]), because: "unsuitable"),
                Use(who: "P1", skill: "xiansi", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }
}
