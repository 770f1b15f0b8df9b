//! 界吕布 Jie Lü Bu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| {
        damage.is_from(EffectId::SLASH)
            && q.others().contains(damage.victim)
            && q.has_cards(damage.victim, Zones::ALL)
    };
    vec![
        Skill::new("liyu")
            .purpose(Purpose::user(Draws).and(Purpose::of(Whom::Anyone, Hurt).by(Way::InPassing)))
            .forecast(loot)
            .trigger(Trigger::optional(OnDamage::Dealt, liyu).when(slashed)),
    ]
}

/// For equipment, the victim would name the owner's dearest friend.
fn loot(q: &Query, victim: Option<Seat>) -> Purpose {
    let is_equipment = match q.paying() {
        &[card] => q.is_equipment(card),
        _ => victim.is_some_and(|victim| q.hand(victim).is_empty()),
    };
    match is_equipment {
        true => Purpose::target(LosesCards).by(Way::ToUser).priced(if q.others().len() > 1 { 3 } else { 0 }),
        false => Purpose::user(Draws),
    }
}

/// 利驭: take a card from whom your Slash has damaged. They draw a card, or if it is equipment, name somebody for you to Duel.
fn liyu(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let owner = cx.owner();
    let Some(card) = cx.pick_from(victim, Zones::ALL)? else { return Ok(()) };
    let is_equipment = cx.read(|q| q.category_of(q.face_for(owner, card)).slot().is_some())?;
    cx.take_shown(owner, &[card])?;
    if !is_equipment {
        return cx.draw(victim, 1);
    }
    let third = Selection::other().purpose(Purpose::target(Hurt)).who(move |q, _, seat| {
        Reason::Unsuitable.unless(seat != owner)?;
        q.may_use_on(owner, seat, &q.virtual_card(EffectId::DUEL))
    });
    let Some(seat) = cx.select_target(victim, third, None)? else { return Ok(()) };
    cx.use_virtual_on(owner, EffectId::DUEL, seat).map(drop)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn liyu_takes_a_card_openly_and_the_victim_draws_unless_it_is_equipment() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jielvbu", hand: ["slash", "duel"]),
                    (hand: ["jink ♦2"], equipment: ["chitu"], judgement: ["lightning"]),
                    (hand: ["nullify"]),
                    (),
                ],
            ),
            cases: [
                (title: "a hand card", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "liyu"),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand: ["duel", "♦2"]),
                    Has(who: "P2", hand_size: 1),
                    Sees(who: "P3", cards: ["♦2"]),
                ]),
                (title: "a delayed trick", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "liyu"),
                    Pick(who: "P1", card: "lightning"),
                    Has(who: "P2", hand_size: 2, judgement: []),
                ]),
                (title: "equipment", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "liyu"),
                    Pick(who: "P1", card: "chitu"),
                    Refused(step: Pick(who: "P2", on: ["P1"]), because: "unsuitable"),
                    Refused(step: Pick(who: "P2", on: ["P2"]), because: "not_yourself"),
                    Pick(who: "P2", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                    Has(who: "P2", hand_size: 1),
                ]),
                (title: "the Duel can be nullified", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "liyu"),
                    Pick(who: "P1", card: "chitu"),
                    Pick(who: "P2", on: ["P4"]),
                    Use(who: "P3", card: "nullify"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "not a Slash, or nothing to take", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P4"]),
                    Asked(for: "liyu", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn liyu_ends_if_nobody_can_be_duelled() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jielvbu", hand: ["slash"]), (hand: ["crossbow"]), (general: "zhugeliang")],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "liyu"),
                Pick(who: "P1", card: "hidden"),
                Damage([(to: "P2", from: "P1")]),
                Has(who: "P2", hand_size: 0),
                Asked(for: "liyu", were: ["P1", "P1"]),
            ])"#,
        );
    }

    #[test]
    fn liyu_counts_chained_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jielvbu", hand: ["fire_slash"]),
                    (chained: true),
                    (chained: true, hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Invoke(who: "P1", skill: "liyu"),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P1", hand: ["jink"]),
            ])"#,
        );
    }
}
