//! 李典 Li Dian

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let with_another = |q: &Query, damage: &Damage| {
        let both_live = q.lives(damage.victim) && damage.source.is_some_and(|source| source != damage.victim);
        if both_live { per_point(q, damage) } else { 0 }
    };
    vec![
        Skill::new("xunxun")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Draw), xunxun)),
        Skill::new("wangxi")
            .purpose(Purpose::user(Draws).and(Purpose::target(Draws).by(Way::InPassing)))
            .forecast(|_, _| Purpose::user(Draws).and(Purpose::target(Draws)))
            .trigger(Trigger::optional(OnDamage::Dealt, wangxi).times(with_another))
            .trigger(Trigger::optional(OnDamage::Received, wangxi).times(with_another)),
    ]
}

/// 恂恂: look at the top four cards, and put two on the deck and two under it.
fn xunxun(cx: &mut Cx, _: Seat) -> Flow {
    let cards = cx.look_at_deck(4)?;
    let (top, bottom) = cx.ask_order(cards, Some(2))?;
    cx.arrange_deck(&top, &bottom)
}

/// 忘隙: for each point of damage between you and another, each of you draws a card.
fn wangxi(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    cx.each_draws(&[source, damage.victim], 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xunxun_puts_two_cards_on_the_deck_and_two_under_it_before_the_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "lidian"), (), ()],
                phase: Draw, deck: ["slash ♠7", "jink ♦2", "peach ♥3", "duel ♠A", "wine"],
            ),
            steps: [
                Invoke(who: "P1", skill: "xunxun"),
                Refused(step: Arrange(who: "P1", top: ["♠7"], bottom: ["♦2", "♥3", "♠A"]), because: "needs_cards"),
                Arrange(who: "P1", top: ["♠A", "♦2"], bottom: ["♥3", "♠7"]),
                Has(who: "P1", hand: ["♠A", "♦2"]),
                Table(deck_top: ["wine"], deck_bottom: ["♥3", "♠7"]),
                CannotSee(who: "P2", cards: ["♠7", "♦2", "♥3", "♠A"]),
            ])"#,
        );
    }

    #[test]
    fn wangxi_has_both_draw_for_each_point_dealt_or_received() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "lidian", hand: ["wine", "slash", "duel"]), (hand: ["slash"]), ()],
                deck: ["jink", "peach", "nullify", "snatch"],
            ),
            cases: [
                (title: "dealt", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "wangxi"),
                    Invoke(who: "P1", skill: "wangxi"),
                    Has(who: "P1", hand: ["duel", "jink", "nullify"]),
                    Has(who: "P2", hand: ["slash", "peach", "snatch"]),
                ]),
                (title: "received", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Invoke(who: "P1", skill: "wangxi"),
                    Has(who: "P1", hand: ["wine", "slash", "jink"]),
                    Has(who: "P2", hand: ["peach"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wangxi_needs_another_character_who_lives() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "lidian", hand: ["slash ♠7", "slash ♠8", "fire_attack"]), (hp: 1), ()],
            ),
            cases: [
                (title: "dead", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Has(who: "P2", alive: false),
                    Asked(for: "wangxi", were: []),
                ]),
                (title: "yourself", steps: [
                    Use(who: "P1", card: "fire_attack", on: ["P1"]),
                    Pick(who: "P1", card: "♠7"),
                    Pick(who: "P1", card: "♠8"),
                    Damage([(to: "P1", from: "P1", nature: Fire)]),
                    Asked(for: "wangxi", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wangxi_is_not_offered_once_the_source_has_died() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hp: 1, hand: ["wine", "slash"]), (skills: ["wangxi", "jieganglie"]), (), ()],
                deck: ["♥3"],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jieganglie"),
                Has(who: "P1", alive: false),
                Asked(for: "wangxi", were: []),
                Asked(for: "skills", were: ["P2"]),
            ])"#,
        );
    }
}
