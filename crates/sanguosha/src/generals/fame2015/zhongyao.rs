//! 钟繇 Zhong Yao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let fresh = Makes::named(|q, kind| {
        kind.category == Category::Basic && q.cards_used(q.owner).all(|used| used != kind.effect)
    });
    let ink = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.face(card).is_black() && q.type_of(card) != CardType::Basic);
    vec![
        Skill::new("huomo")
            .costs_cards()
            .forecast(|_, _| Purpose::UNKNOWN)
            .supply(Supply::new(fresh, huomo).costing(ink).only_used()),
        Skill::new("zuoding")
            .purpose(Purpose::target(Draws))
            .windfall_forecast(|q, it| {
                it.target == Some(q.owner) && it.face.suit == Suit::Spade && is_quiet(q)
            })
            .trigger(Trigger::offered(OnTarget::Targeted, zuoding).for_anyone().when(is_a_quiet_spade)),
    ]
}

/// 活墨: put a black card that is not basic on the deck, to use a basic card that you have not used this turn.
fn huomo(cx: &mut Cx, picked: Draft) -> Flow<Option<Played>> {
    cx.put_on_deck(picked.cards[0])?;
    cx.read(|q| picked.kind.map(|kind| q.virtual_kind(kind)))
}

fn is_a_quiet_spade(q: &Query, aim: &Aim) -> bool {
    aim.first
        && aim.card.suit == Some(Suit::Spade)
        && aim.user.is_some_and(|user| user != q.owner && q.is_phase_of(user, Phase::Play))
        && is_quiet(q)
}

fn is_quiet(q: &Query) -> bool {
    !q.deeds(Span::Phase).any(|deed| matches!(deed, Deed::Damaged { .. }))
}

/// 佐定: when another uses a spade in their play phase before anyone has been damaged in it, one of its targets draws a card.
fn zuoding(cx: &mut Cx, aim: Aim) -> Flow {
    let a_target = Selection::anyone()
        .among(|q, seat| q.targets().contains(seat))
        .bearing(|_, _, _| Purpose::target(Draws));
    cx.offer_target(a_target, aim.user)?.map_or(Ok(()), |seat| cx.draw(seat, 1))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn huomo_puts_a_black_card_on_the_deck_for_a_basic_card_not_yet_used() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhongyao", hp: 1,
                        hand: ["duel ♠A", "snatch ♠3", "slash ♣2", "ex_nihilo", "peach"],
                            equipment: ["crossbow ♣A"]),
                    (),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "a Slash of any nature", steps: [
                    Use(who: "P1", skill: "huomo", claim: "fire_slash", card: "♠A", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                    Table(deck_top: ["♠A"]),
                    Sees(who: "P3", cards: ["♠A"]),
                    Refused(step: Use(who: "P1", skill: "huomo", claim: "slash", card: "♠3",
                        on: ["P2"]), because: "not_offered"),
                ]),
                (title: "from equipment and it counts", steps: [
                    Use(who: "P1", skill: "huomo", claim: "slash", card: "♣A", on: ["P2"]),
                    Refused(step: Use(who: "P1", card: "♣2", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "another name", steps: [
                    Use(who: "P1", card: "♣2", on: ["P2"]),
                    Use(who: "P1", skill: "huomo", claim: "peach", card: "♠A"),
                    Has(who: "P1", hp: 2),
                ]),
                (title: "a real use bars the name", steps: [
                    Use(who: "P1", card: "peach"),
                    Refused(step: Use(who: "P1", skill: "huomo", claim: "peach", card: "♠A"),
                        because: "not_offered"),
                ]),
                (title: "range holds", steps: [
                    Refused(step: Use(who: "P1", skill: "huomo", claim: "slash", card: "♠A",
                        on: ["P3"]), because: "out_of_range"),
                ]),
                (title: "the cost", steps: [
                    Refused(step: Use(who: "P1", skill: "huomo", claim: "slash", card: "♣2",
                        on: ["P2"]), because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "huomo", claim: "slash", card: "ex_nihilo",
                        on: ["P2"]), because: "wrong_card"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huomo_supplies_a_used_card_but_not_a_played_one() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "slash", "arrow_barrage"], equipment: ["crossbow"]),
                    (general: "zhongyao", hp: 1, hand: ["duel ♠A", "snatch ♠3"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "one Jink a turn", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "huomo", claim: "jink", card: "♠A"),
                    Damage([]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Use(who: "P2", skill: "huomo", claim: "jink", card: "♠3"),
                        because: "not_now"),
                ]),
                (title: "a rescue", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "peach"),
                    Use(who: "P2", skill: "huomo", claim: "wine", card: "♠A"),
                    Has(who: "P2", hp: 1),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Play(who: "P2", skill: "huomo", claim: "jink", card: "♠A"),
                        because: "not_now"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zuoding_gives_a_target_of_a_spade_a_card_until_somebody_is_damaged() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["barbarian_invasion ♠7", "jueying", "slash ♣2", "dilu"]),
                    (general: "zhongyao"),
                    (),
                ],
            ),
            cases: [
                (title: "once for the card", steps: [
                    Use(who: "P1", card: "♠7"),
                    Until(who: "P2", asked: "zuoding"),
                    Refused(step: Pick(who: "P2", on: ["P1"]), because: "unsuitable"),
                    Pick(who: "P2", on: ["P3"]),
                    Has(who: "P3", hand_size: 1),
                    Asked(for: "zuoding", were: ["P2"]),
                ]),
                (title: "equipment", steps: [
                    Use(who: "P1", card: "jueying"),
                    Pick(who: "P2", skill: "zuoding", on: ["P1"]),
                    Has(who: "P1", hand_size: 4),
                ]),
                (title: "a club", steps: [Use(who: "P1", card: "dilu"), Asked(for: "zuoding", were: [])]),
                (title: "after damage", steps: [
                    Use(who: "P1", card: "♣2", on: ["P3"]),
                    Use(who: "P1", card: "jueying"),
                    Asked(for: "zuoding", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zuoding_ignores_his_own_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhongyao", hand: ["jueying"]), (), ()]),
            steps: [Use(who: "P1", card: "jueying"), Asked(for: "zuoding", were: [])])"#,
        );
    }

    #[test]
    fn huomo_names_only_what_the_deck_has() {
        check(
            r#"(format: 1, packs: ["standard", "fame2015"],
            position: (seats: [(general: "zhongyao", hand: ["duel ♠A"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "huomo", claim: "wine", card: "♠A"),
                    because: "not_offered"),
                Use(who: "P1", skill: "huomo", claim: "slash", card: "♠A", on: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn huomos_peach_is_stopped_by_wansha() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hand: ["slash"]),
                    (hp: 1),
                    (general: "zhongyao", hand: ["duel ♠A"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P3", asked: "peach"),
                Refused(step: Use(who: "P3", skill: "huomo", claim: "peach", card: "♠A"),
                    because: "forbidden"),
            ])"#,
        );
    }

    #[test]
    fn huomo_rescues_another_with_a_peach_only() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (hp: 1), (general: "zhongyao", hand: ["duel ♠A"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P3", asked: "peach"),
                Refused(step: Use(who: "P3", skill: "huomo", claim: "wine", card: "♠A"),
                    because: "not_offered"),
                Use(who: "P3", skill: "huomo", claim: "peach", card: "♠A"),
                Has(who: "P2", hp: 1),
            ])"#,
        );
    }

    #[test]
    fn huomo_cannot_reach_with_the_weapon_that_pays_for_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhongyao", equipment: ["qinggang_sword"]), (), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "huomo", claim: "slash", card: "qinggang_sword",
                    on: ["P3"]), because: "out_of_range"),
            ])"#,
        );
    }
}
