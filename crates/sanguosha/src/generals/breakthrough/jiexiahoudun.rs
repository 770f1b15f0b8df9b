//! 界夏侯惇 Jie Xiahou Dun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gained = |q: &Query, moves: &Moves| {
        q.has_begun() && !q.is_own_phase(Phase::Draw) && moves.iter().any(|each| each.is_gain_of(q.owner))
    };
    vec![
        Skill::new("jieganglie").purpose(Purpose::target(Hurt).by(Way::ByJudgement)).trigger(
            Trigger::optional(OnDamage::Received, ganglie)
                .times(|q, damage| if has_a_source(q, damage) { per_point(q, damage) } else { 0 }),
        ),
        Skill::new("qingjian")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnMove::After, qingjian).when(gained).once_per(Span::Turn)),
        Skill::adding_up("qingjian_effect")
            .modifier(Modifier::HandLimit(Box::new(|q| q.total("qingjian_effect")))),
    ]
}

/// 刚烈: for each point of damage taken, judge. Red deals the source 1 damage, and black discards one of their cards.
fn ganglie(cx: &mut Cx, damage: Damage) -> Flow {
    let red = cx.judge(cx.owner(), Test::colour(Colour::Red))?;
    let Some(source) = cx.living(damage.source)? else { return Ok(()) };
    if red { cx.damage(source, 1) } else { cx.discard_from(source, Zones::OWNED) }
}

/// 清俭: after gaining cards, show and give away any cards. Each type among them raises the current character's hand limit.
fn qingjian(cx: &mut Cx, _: Moves) -> Flow {
    let gift = Selection::cards(Selection::ANY_NUMBER, Zones::OWNED)
        .others(1..=1)
        .bearing(|q, _, _| Purpose::target(Draws).times(q.paying().len()));
    let Some(Draft { cards, targets, .. }) = cx.offer(gift, None)? else { return Ok(()) };
    let types = cx.read(|q| {
        CardType::ALL.into_iter().filter(|&it| cards.iter().any(|&card| q.type_of(card) == it)).count() as i16
    })?;
    cx.give_shown(cx.owner(), targets[0], &cards)?;
    let Some(current) = cx.read(|q| q.current())? else { return Ok(()) };
    cx.add_up(current, "qingjian_effect", types, Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn ganglie_deals_damage_on_red_and_discards_on_black() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7", "jink ♦3"], equipment: ["crossbow"], skills: ["guicai"]),
                    (general: "jiexiahoudun"),
                    (),
                ],
                deck: ["♣2"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P2", skill: "jieganglie")],
            cases: [
                (title: "red", steps: [
                    Play(who: "P1", card: "♦3"),
                    Damage([(to: "P2", from: "P1"), (to: "P1", from: "P2")]),
                    Has(who: "P1", equipment: ["crossbow"]),
                ]),
                (title: "black", steps: [
                    Pick(who: "P2", card: "crossbow"),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", equipment: [], hand: ["jink"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn ganglie_needs_a_living_source() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hp: 1, hand: ["wine", "slash"]), (general: "jiexiahoudun"), ()], deck: ["♥3"]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jieganglie"),
                Has(who: "P1", alive: false),
                Asked(for: "jieganglie", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn ganglie_answers_its_owners_own_damage_until_a_black_card_comes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiexiahoudun", hand: ["fire_attack", "slash ♠7", "slash ♠8", "jink"]),
                    (),
                    (),
                ],
                deck: ["♥4", "♣2"],
            ),
            steps: [
                Use(who: "P1", card: "fire_attack", on: ["P1"]),
                Pick(who: "P1", card: "♠7"),
                Pick(who: "P1", card: "♠8"),
                Invoke(who: "P1", skill: "jieganglie"),
                Invoke(who: "P1", skill: "jieganglie"),
                Pick(who: "P1", card: "jink"),
                Damage([(to: "P1", from: "P1", nature: Fire), (to: "P1", from: "P1")]),
                Has(who: "P1", hand: ["slash"]),
            ])"#,
        );
    }

    #[test]
    fn qingjian_gives_any_cards_once_a_turn_and_each_type_raises_the_hand_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiexiahoudun", hand: ["ex_nihilo", "ex_nihilo", "slash ♠7", "duel ♠A"],
                        equipment: ["chitu"]),
                    (),
                    (),
                ],
                deck: ["jink ♦2", "peach ♥3"],
            ),
            steps: [Use(who: "P1", card: "ex_nihilo")],
            cases: [
                (title: "three types", steps: [
                    Pick(who: "P1", cards: ["♠7", "duel", "chitu"], on: ["P2"]),
                    Has(who: "P1", hand_limit: 7),
                    Has(who: "P2", hand: ["♠7", "duel", "chitu"]),
                    Sees(who: "P3", cards: ["♠7", "duel ♠A"]),
                    CannotSee(who: "P3", cards: ["♦2"]),
                ]),
                (title: "one type, for this turn", steps: [
                    Pick(who: "P1", cards: ["♠7", "♦2"], on: ["P2"]),
                    Has(who: "P1", hand_limit: 5),
                    Pass(who: "P1"),
                    Has(who: "P1", hand_limit: 4),
                ]),
                (title: "once", steps: [
                    Pick(who: "P1", card: "♠7", on: ["P2"]),
                    Use(who: "P1", card: "ex_nihilo"),
                    Asked(for: "qingjian", were: ["P1"]),
                ]),
                (title: "declining spends nothing", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Pick(who: "P1", card: "♠7", on: ["P2"]),
                    Asked(for: "qingjian", were: ["P1", "P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qingjian_ignores_the_opening_deal_and_your_own_draw_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiexiahoudun"), (), ()], opening: true),
            steps: [Has(who: "P1", hand_size: 6), Asked(for: "qingjian", were: [])])"#,
        );
    }

    #[test]
    fn qingjian_answers_a_gain_in_anothers_draw_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(skills: ["hongyuan"]), (general: "jiexiahoudun"), ()], phase: Draw),
            steps: [
                Invoke(who: "P1", skill: "hongyuan"),
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P2", card: "any", on: ["P3"]),
                Has(who: "P1", hand_limit: 5),
                Has(who: "P2", hand_limit: 4),
            ])"#,
        );
    }
}
