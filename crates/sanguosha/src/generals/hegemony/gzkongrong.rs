//! 孔融 Kong Rong, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let from_hiding =
        |q: &Query, damage: &Damage| damage.source.is_some_and(|source| q.has_hidden_general(source));
    vec![
        // 名士: damage from anyone who has a hidden general is 1 less.
        Skill::new("gzmingshi")
            .locked()
            .purpose(Purpose::user(Shielded))
            .blow_forecast(|q, damage| {
                let is_from_hiding = damage.source.is_some_and(|source| q.has_hidden_general(source));
                Purpose::target(Shielded).provided(damage.victim == q.owner && is_from_hiding)
            })
            .trigger(Trigger::forced(OnDamage::Receiving, |cx, _| cx.change_amount(-1)).when(from_hiding)),
        Skill::new("gzlirang").purpose(Purpose::target(Draws)).trigger(
            Trigger::offered(OnMove::After, lirang).when(|q, moves| !discarded(q, moves).is_empty()),
        ),
    ]
}

/// The owner's cards that have just been discarded, and are still there.
fn discarded(q: &Query, moves: &Moves) -> Cards {
    q.lying_in(
        Zone::Discard,
        moves.iter().filter(|each| each.discarded_from() == Some(q.owner)).map(|each| each.card),
    )
}

/// 礼让: give any of your discarded cards to other characters.
fn lirang(cx: &mut Cx, moves: Moves) -> Flow {
    let (owner, mut receiver) = (cx.owner(), cx.offer_target(Selection::other(), None)?);
    while let Some(seat) = receiver {
        let left = cx.read(|q| discarded(q, &moves))?;
        let cards = if left.len() > 1 {
            cx.choose_cards(owner, Among::some(1..=left.len(), left), Purpose::target(Draws), Some(seat))?
        } else {
            left
        };
        cx.give(owner, seat, &cards)?;
        if cx.read(|q| discarded(q, &moves).is_empty())? {
            break;
        }
        let next = cx.may_select(owner, Selection::other().topic(Topic::Again), None)?;
        receiver = next.map(|picked| picked.targets[0]);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn mingshi_while_hidden_may_be_used_or_declined() {
        check_at_six(
            &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzkongrong]", "[gzmateng]"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P2", skill: "gzmingshi"),
            Damage([]),
            Has(who: "P2", generals: ["gzkongrong", "[gzmateng]"])"#,
        );
        check_at_six(
            &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzkongrong]", "[gzmateng]"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Damage([(to: "P2", from: "P1")]),
            Has(who: "P2", unknown: true)"#,
        );
    }

    #[test]
    fn mingshi_leaves_damage_with_no_source_alone() {
        check_at_six(
            &[r#"(generals: ["gzkongrong", "[gzmateng]"], max_hp: 4, judgement: ["lightning"])"#],
            r#"phase: Judgement, deck: ["slash ♠7"]"#,
            r#"Has(who: "P1", hp: 1)"#,
        );
    }

    #[test]
    fn mingshi_tests_chained_damage_too() {
        check_at_six(
            &[
                r#"(hand: ["fire_slash"])"#,
                "(chained: true)",
                r#"(generals: ["gzkongrong", "[gzmateng]"], chained: true)"#,
            ],
            "",
            r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
            Damage([(to: "P2", from: "P1", nature: Fire)]),
            Has(who: "P3", chained: true)"#,
        );
    }

    #[test]
    fn lirang_shares_out_what_he_has_discarded() {
        check_at_six(
            &[r#"(generals: ["[gzkongrong]", "[gzmateng]"], hp: 1, hand: ["slash", "jink", "peach"])"#],
            "",
            r#"Pass(who: "P1"),
            Pick(who: "P1", cards: ["slash", "jink"]),
            Pick(who: "P1", on: ["P3"]),
            Pick(who: "P1", card: "jink"),
            Pick(who: "P1", on: ["P4"]),
            Has(who: "P3", hand: ["jink"]),
            Has(who: "P4", hand: ["slash"]),
            Has(who: "P1", generals: ["gzkongrong", "[gzmateng]"])"#,
        );
    }

    #[test]
    fn lirang_is_not_for_a_card_that_he_uses() {
        check_at_six(
            &[r#"(generals: ["gzkongrong", "[gzmateng]"], hand: ["slash"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Asked(for: "gzlirang", were: [])"#,
        );
    }
}
