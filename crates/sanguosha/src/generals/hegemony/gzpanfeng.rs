//! 潘凤 Pan Feng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH)
            && q.lives(damage.victim)
            && q.has_cards(damage.victim, Zones::EQUIPMENT)
    };
    vec![
        Skill::new("kuangfu")
            .purpose(Purpose::target(LosesCards))
            .option("kuangfu_move", Purpose::user(Draws))
            .option("kuangfu_discard", Purpose::UNKNOWN)
            .trigger(Trigger::optional(OnDamage::Dealt, kuangfu).when(slashed)),
    ]
}

/// 狂斧: after your Slash damages its target, discard a piece of their equipment, or move it to an empty slot of yours.
fn kuangfu(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let (owner, Some(card)) = (cx.owner(), cx.pick_from(victim, Zones::EQUIPMENT)?) else { return Ok(()) };
    let options = [("kuangfu_move", cx.read(|q| q.has_room_for(owner, card))?), ("kuangfu_discard", true)];
    match cx.choose_possible(owner, &options, Some(victim))? {
        Some("kuangfu_move") => cx.place_on(owner, card),
        _ => cx.discard(owner, &[card]),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn kuangfu_moves_a_card_only_to_an_empty_slot() {
        check_at_six(
            &[r#"(generals: ["gzpanfeng", "[gzmateng]"], hand: ["slash"])"#, r#"(equipment: ["chitu"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P1", skill: "kuangfu"),
            Pick(who: "P1", card: "chitu"),
            Pick(who: "P1", option: "kuangfu_move"),
            Has(who: "P1", equipment: ["chitu"]),
            Has(who: "P2", equipment: [])"#,
        );
        check_at_six(
            &[
                r#"(generals: ["gzpanfeng", "[gzmateng]"], hand: ["slash"], equipment: ["dayuan"])"#,
                r#"(equipment: ["chitu"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P1", skill: "kuangfu"),
            Pick(who: "P1", card: "chitu"),
            Has(who: "P1", equipment: ["dayuan"]),
            Table(discard: ["slash", "chitu"])"#,
        );
    }

    #[test]
    fn a_triblade_just_taken_serves_for_the_same_damage() {
        check_at_six(
            &[
                r#"(generals: ["[gzpanfeng]", "[gzmateng]"], hand: ["slash", "jink"])"#,
                r#"(equipment: ["sanjianliangrendao"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P1", skill: "kuangfu"),
            Pick(who: "P1", card: "sanjianliangrendao"),
            Pick(who: "P1", option: "kuangfu_move"),
            Pick(who: "P1", card: "jink", on: ["P3"]),
            Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")])"#,
        );
    }

    #[test]
    fn kuangfu_is_not_for_chained_damage() {
        check_at_six(
            &[
                r#"(generals: ["gzpanfeng", "[gzmateng]"], hand: ["fire_slash"])"#,
                "(chained: true)",
                r#"(chained: true, equipment: ["chitu"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "fire_slash", on: ["P2"]),
            Has(who: "P3", hp: 3),
            Asked(for: "kuangfu", were: [])"#,
        );
    }

    #[test]
    fn the_target_has_lost_what_is_moved() {
        check_at_six(
            &[
                r#"(generals: ["gzpanfeng", "[gzmateng]"], hand: ["slash"])"#,
                r#"(equipment: ["silver_lion"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P1", skill: "kuangfu"),
            Pick(who: "P1", card: "silver_lion"),
            Pick(who: "P1", option: "kuangfu_move"),
            Has(who: "P2", hp: 4)"#,
        );
    }
}
