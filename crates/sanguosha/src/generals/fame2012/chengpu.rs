//! 程普 Cheng Pu

use crate::skill::prelude::*;

const BREW: &str = "brew";

pub(super) fn skills() -> Vec<Skill> {
    let has_burnt = |q: &Query, card: &Played| {
        q.has_noted("lihuo", Note::Use(card.serial)) && !q.damaged_by(card).is_empty()
    };
    let is_fire_slash = |_: &Query, card: &Played| card.is(EffectId::SLASH) && card.nature == Nature::Fire;
    vec![
        Skill::new("lihuo")
            .purpose(Purpose::target(Hurt).by(Way::UnlessJink))
            .trigger(
                Trigger::optional(OnUse::Declared, kindle)
                    .when(|_, card| card.is_plain_slash())
                    .purpose(Purpose::user(Helped))
                    .price(|q| {
                        u8::from(
                            q.hp(q.owner) < 3 || q.others().iter().all(|seat| may_spread(q, seat).is_err()),
                        )
                    }),
            )
            .trigger(Trigger::offered(OnUse::TargetsChosen, spread).when(is_fire_slash))
            .trigger(Trigger::forced(OnUse::Finished, |cx, _| cx.lose_hp(cx.owner(), 1)).when(has_burnt)),
        Skill::new("chunlao")
            .purpose(Purpose::target(Healed))
            .pile(BREW, true)
            .trigger(
                Trigger::offered(OnPhase::Start(Phase::Finish), brew).when(|q, _| q.pile(BREW).is_empty()),
            )
            .trigger(Trigger::optional(OnDeath::Rescue, serve).when(|q, &dying| {
                q.hp(dying) <= 0
                    && !q.pile(BREW).is_empty()
                    && q.may_use_on(dying, dying, &q.virtual_card(EffectId::WINE)).is_ok()
            })),
    ]
}

/// 疠火: a plain Slash becomes a Fire Slash, and costs you 1 HP if it deals damage.
fn kindle(cx: &mut Cx, card: Played) -> Flow {
    cx.give_nature(&card, Nature::Fire)?;
    cx.note(Note::Use(card.serial))
}

fn may_spread(q: &Query, seat: Seat) -> Result<(), Reason> {
    q.may_add(seat)?;
    Reason::OutOfRange.unless(q.in_range(q.owner, seat))
}

/// Any Fire Slash of yours may have one more target in your range.
fn spread(cx: &mut Cx, _: Played) -> Flow {
    let another = Selection::other().who(|q, _, seat| may_spread(q, seat));
    cx.offer_target(another, None)?.map_or(Ok(()), |seat| cx.add_target(seat))
}

/// 醇醪: as you finish with no Brew, put Slashes from your hand aside as Brews.
fn brew(cx: &mut Cx, _: Seat) -> Flow {
    let slashes = Selection::cards(Selection::ANY_NUMBER, Zones::HAND)
        .such(|q, card| q.is(card, EffectId::SLASH))
        .purpose(Purpose::user(Helped).costing_cards());
    cx.offer(slashes, None)?.map_or(Ok(()), |picked| cx.add_to_pile(BREW, &picked.cards))
}

/// Spend a Brew, and a dying character uses a Wine.
fn serve(cx: &mut Cx, dying: Seat) -> Flow {
    cx.spend_pile(cx.owner(), BREW, 1)?;
    cx.use_virtual_on(dying, EffectId::WINE, dying)?;
    cx.count_as_rescue()
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn lihuo_kindles_a_slash_at_1_hp_if_it_deals_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "chengpu", hand: ["slash ♠7", "thunder_slash", "fire_slash"]),
                    (hand: ["jink"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "a hit", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Invoke(who: "P1", skill: "lihuo"),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                    Has(who: "P1", hp: 3),
                ]),
                (title: "a miss", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Invoke(who: "P1", skill: "lihuo"),
                    Use(who: "P2", card: "jink"),
                    Has(who: "P1", hp: 4),
                ]),
                (title: "declined", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", hp: 4),
                    Asked(for: "lihuo", were: ["P1"]),
                ]),
                (title: "no Thunder Slash", steps: [
                    Use(who: "P1", card: "thunder_slash", on: ["P2"]),
                    Asked(for: "lihuo", were: []),
                ]),
                (title: "one more in range", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P4"]),
                    Until(who: "P1", asked: "lihuo"),
                    Refused(step: Pick(who: "P1", on: ["P3"]), because: "out_of_range"),
                    Pick(who: "P1", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire), (to: "P4", from: "P1", nature: Fire)]),
                    Has(who: "P1", hp: 4),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lihuo_charges_nothing_for_the_fans_fire() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "chengpu", hand: ["slash ♠7"], equipment: ["vermilion_fan"]), (), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "vermilion_fan"),
                Pick(who: "P1", skill: "lihuo", on: ["P3"]),
                Damage([(to: "P2", from: "P1", nature: Fire), (to: "P3", from: "P1", nature: Fire)]),
                Has(who: "P1", hp: 4),
            ])"#,
        );
    }

    #[test]
    fn chunlao_stores_slashes_from_the_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "chengpu", hand: ["slash ♠7", "fire_slash", "jink"]), (), ()],
                phase: Finish,
            ),
            steps: [
                Until(who: "P1", asked: "chunlao"),
                Refused(step: Pick(who: "P1", card: "jink"), because: "wrong_card"),
                Pick(who: "P1", cards: ["♠7", "fire_slash"]),
                Has(who: "P1", hand: ["jink"], piles: {"brew": ["♠7", "fire_slash"]}),
            ])"#,
        );
    }

    #[test]
    fn chunlao_stores_nothing_while_a_brew_is_left() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "chengpu", hand: ["slash"], piles: {"brew": ["♠7"]}), (), ()],
                phase: Finish,
            ),
            steps: [Asked(for: "chunlao", were: [])])"#,
        );
    }

    #[test]
    fn chunlao_has_the_dying_use_a_wine_and_a_fresh_circuit_starts_with_him() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash ♣2"]),
                    (hp: 1),
                    (general: "chengpu", piles: {"brew": ["♠7"]}),
                    (hand: ["peach"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P3", skill: "chunlao"),
                Use(who: "P4", card: "peach"),
                Has(who: "P2", hp: 1),
                Has(who: "P3", piles: {"brew": []}),
                Asked(for: "peach", were: ["P1", "P2", "P3", "P4"]),
            ])"#,
        );
    }

    #[test]
    fn lihuos_price_is_not_paid_by_the_dead() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "chengpu", hp: 1, hand: ["slash ♠7"], chained: true),
                    (chained: true),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "lihuo"),
                Damage([(to: "P2", from: "P1", nature: Fire), (to: "P1", from: "P1", nature: Fire)]),
                Has(who: "P1", alive: false),
                Invoked(skill: "lihuo", times: 1),
            ])"#,
        );
    }
}
