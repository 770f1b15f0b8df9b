//! 曹真 Cao Zhen

use crate::skill::prelude::*;

const WATCH: &str = "watch";

pub(super) fn skills() -> Vec<Skill> {
    let a_jink =
        |q: &Query, card: &Played| card.is(EffectId::JINK) && (card.by == Some(q.owner) || q.is_own_turn());
    let anothers = |q: &Query, &seat: &Seat| seat != q.owner && !q.pile(WATCH).is_empty();
    vec![
        Skill::new("sidi")
            .purpose(Purpose::target(Hindered))
            .pile(WATCH, true)
            .trigger(
                Trigger::optional(OnUse::Used, watch)
                    .for_anyone()
                    .when(a_jink)
                    .topic(Topic::Store)
                    .purpose(Purpose::user(Helped)),
            )
            .trigger(Trigger::optional(OnPhase::Start(Phase::Play), hinder).for_anyone().when(anothers)),
        Skill::adding_up("sidi_effect").modifier(Modifier::more_slashes(|q| -q.total("sidi_effect"))),
    ]
}

/// 司敌: when you use a Jink, or anyone does in your turn, put the deck's top card aside as a Watch.
fn watch(cx: &mut Cx, _: Played) -> Flow {
    let top = cx.top_cards(1)?;
    cx.add_to_pile(WATCH, &top)
}

/// Spend a Watch as another's play phase starts, and they have one Slash fewer in it.
fn hinder(cx: &mut Cx, seat: Seat) -> Flow {
    cx.spend_pile(cx.owner(), WATCH, 1)?;
    cx.add_up(seat, "sidi_effect", 1, Until::PhaseEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn sidi_stores_a_card_for_any_jink_used_in_his_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "caozhen", hand: ["slash", "arrow_barrage"]), (hand: ["jink"]), ()],
                deck: ["♣4"],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P1", skill: "sidi"),
                    Has(who: "P1", piles: {"watch": ["♣4"]}),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", card: "jink"),
                    Asked(for: "sidi", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn sidi_stores_only_for_his_own_jink_in_anothers_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "caozhen", hand: ["jink"]), (hand: ["jink"])],
                deck: ["♣4"],
            ),
            cases: [
                (title: "his", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "sidi"),
                    Has(who: "P2", piles: {"watch": ["♣4"]}),
                ]),
                (title: "another's", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Use(who: "P3", card: "jink"),
                    Asked(for: "sidi", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn sidi_spends_a_watch_to_lower_the_slash_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "slash", "crossbow"]),
                    (general: "caozhen", piles: {"watch": ["♣4"]}),
                    (),
                ],
            ),
            steps: [
                Invoke(who: "P2", skill: "sidi"),
                Has(who: "P2", piles: {"watch": []}),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                Use(who: "P1", card: "crossbow"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn sidi_lasts_for_one_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liaohua", hand: ["slash"]),
                    (general: "caozhen", piles: {"watch": ["♣4"]}),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Invoke(who: "P2", skill: "sidi"),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                Pass(who: "P1"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }
}
