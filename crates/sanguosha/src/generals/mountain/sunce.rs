//! 孙策 Sun Ce

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let draw = |when| Trigger::optional(when, |cx, _| cx.draw(cx.owner(), 1));
    let the_lord = Selection::nothing().others(1..=1).who(|q, _, seat| {
        Reason::Unsuitable.unless(q.has_skill(seat, "zhiba"))?;
        q.may_pindian(seat)
    });
    vec![
        // 激昂: draw a card when you use a red Slash or a Duel, or are the target of one.
        Skill::new("jiang")
            .purpose(Purpose::user(Helped))
            .blow_forecast(|q, damage| {
                let owner = if damage.victim == q.owner { Whom::Target } else { Whom::User };
                Purpose::of(owner, Draws)
                    .by(Way::InPassing)
                    .provided(damage.card.as_ref().is_some_and(is_stirring))
            })
            .trigger(draw(OnTarget::Targeted).when(|_, aim| aim.first && is_stirring(&aim.card)))
            .trigger(draw(OnTarget::BecameTarget).when(|_, aim| is_stirring(&aim.card))),
        // 魂姿: at 1 HP, lose 1 max HP and gain 英姿 and 英魂.
        Skill::new("hunzi").awakening().trigger(
            Trigger::forced(OnPhase::Start(Phase::Preparation), |cx, _| {
                cx.awaken(-1, &["yingzi", "yinghun"])
            })
            .when(|q, _| q.hp(q.owner) == 1),
        ),
        Skill::new("zhiba")
            .lord()
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .action(the_lord, zhiba)
            .once_per_phase()
            .for_others_of(Kingdom::Wu),
    ]
}

fn is_stirring(card: &Played) -> bool {
    card.is(EffectId::DUEL) || card.is(EffectId::SLASH) && card.colour == Some(Colour::Red)
}

/// 制霸: another Wu character starts a pindian with the lord, who may refuse once awakened. Unless they win, the lord may take both cards.
fn zhiba(cx: &mut Cx, picked: Draft) -> Flow {
    let (subject, lord) = (cx.owner(), picked.targets[0]);
    if cx.read(|q| q.has_spent(lord, "hunzi"))? && !cx.confirm(lord, Topic::Accept, Some(subject))? {
        return Ok(());
    }
    let showdown = cx.showdown(lord)?;
    if showdown.winner != Some(subject) && cx.confirm(lord, Topic::Take, None)? {
        let left = cx.read(|q| q.still_processing(&showdown.cards))?;
        cx.take(lord, &left)?;
    }
    cx.clear(&showdown.cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jiang_draws_for_using_a_red_slash_or_any_duel() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "sunce", hand: ["slash ♥10", "slash ♠7", "duel ♠A"]), (), ()],
                deck: ["peach"],
            ),
            cases: [
                (title: "before any response", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Invoke(who: "P1", skill: "jiang"),
                    Until(who: "P2", asked: "jink"),
                    Has(who: "P1", hand: ["♠7", "duel", "peach"]),
                ]),
                (title: "a black duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Invoke(who: "P1", skill: "jiang"),
                    Has(who: "P1", hand: ["♥10", "♠7", "peach"]),
                ]),
                (title: "not a black slash", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Asked(for: "jiang", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiang_draws_for_being_the_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♥10", "slash ♠7", "duel ♠A"]),
                    (general: "sunce", hand: ["slash ♦6"]),
                    (),
                ],
                deck: ["jink"],
            ),
            cases: [
                (title: "in time to dodge", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiang"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
                (title: "playing a red slash gives no more", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiang"),
                    Play(who: "P2", card: "slash"),
                    Has(who: "P2", hand: ["jink"]),
                    Asked(for: "jiang", were: ["P2"]),
                ]),
                (title: "not a black slash", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Asked(for: "jiang", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiang_draws_one_card_for_several_targets() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "sunce", hand: ["slash ♥10"], equipment: ["halberd"]), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Invoke(who: "P1", skill: "jiang"),
                Has(who: "P1", hand_size: 1),
                Asked(for: "jiang", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn hunzi_awakens_at_one_hp_with_skills_for_this_very_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "sunce", hp: 1), (), ()],
                phase: Preparation,
                deck: ["jink", "peach"],
            ),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", option: "yinghun_draw"),
                Has(who: "P2", hand: ["jink", "peach"]),
                Pick(who: "P2", card: "jink"),
                Invoke(who: "P1", skill: "yingzi"),
                Has(who: "P1", hp: 1, max_hp: 3, hand_size: 3,
                    skills: ["jiang", "hunzi", "yingzi", "yinghun"]),
            ])"#,
        );
    }

    #[test]
    fn hunzi_ignores_having_been_at_one_hp_earlier() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash ♠7", "peach_garden"]), (general: "sunce", hp: 2), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "peach_garden"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Table(turn: "P2"),
                Has(who: "P2", hp: 2, max_hp: 4, spent: []),
            ])"#,
        );
    }

    #[test]
    fn zhiba_gives_you_both_cards_unless_the_other_wins() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "ganning", hand: ["slash ♠9", "slash ♦K", "jink ♦2"]),
                    (general: "sunce", role: Lord, hand: ["slash ♣9", "duel"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "zhiba", on: ["P2"]),
                Refused(step: Pass(who: "P2"), because: "must_answer"),
            ],
            cases: [
                (title: "they lose, once a phase", steps: [
                    Pick(who: "P1", card: "jink"),
                    Pick(who: "P2", card: "slash"),
                    Invoke(who: "P2", skill: "zhiba"),
                    Has(who: "P2", hand: ["slash", "duel", "jink"]),
                    Refused(step: Use(who: "P1", skill: "zhiba", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "a tie", steps: [
                    Pick(who: "P1", card: "♠9"),
                    Pick(who: "P2", card: "slash"),
                    Invoke(who: "P2", skill: "zhiba"),
                    Has(who: "P2", hand: ["♠9", "♣9", "duel"]),
                ]),
                (title: "you may leave them", steps: [
                    Pick(who: "P1", card: "♠9"),
                    Pick(who: "P2", card: "slash"),
                    Table(discard: ["♠9", "♣9"]),
                ]),
                (title: "they win", steps: [
                    Pick(who: "P1", card: "♦K"),
                    Pick(who: "P2", card: "slash"),
                    Refused(step: Invoke(who: "P2", skill: "zhiba"), because: "not_asked"),
                    Table(discard: ["♦K", "♣9"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiba_may_be_refused_once_awakened() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "ganning", hand: ["jink ♦2", "peach"]),
                    (general: "sunce", role: Lord, spent: ["hunzi"], hand: ["slash ♣9", "duel"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "zhiba", on: ["P2"]),
            ],
            cases: [
                (title: "which uses up the attempt", steps: [
                    Pass(who: "P2"),
                    Has(who: "P1", hand_size: 2),
                    Refused(step: Use(who: "P1", skill: "zhiba", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "or accepted", steps: [
                    Invoke(who: "P2", skill: "zhiba"),
                    Pick(who: "P1", card: "jink"),
                    Pick(who: "P2", card: "slash"),
                    Invoke(who: "P2", skill: "zhiba"),
                    Has(who: "P2", hand: ["slash", "duel", "jink"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiba_is_only_for_wu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["jink"]), (general: "sunce", role: Lord, hand: ["slash"]), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "zhiba", on: ["P2"]), because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn zhiba_is_only_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "ganning", hand: ["jink"]), (general: "sunce", hand: ["slash"]), ()],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "zhiba", on: ["P2"]), because: "not_offered"),
            ])"#,
        );
    }
}
