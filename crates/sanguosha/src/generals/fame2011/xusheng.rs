//! 徐盛 Xu Sheng

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| damage.is_direct(EffectId::SLASH) && q.lives(damage.victim);
    vec![
        Skill::new("pojun")
            .purpose(Purpose::target(TurnedOver))
            .forecast(|q, victim| {
                // The cards might stop the next Slash, after which there may be another chance.
                let is_early = q.is_own_phase(Phase::Play) && q.has_a_slash_to_come();
                Purpose::target(TurnedOver)
                    .and(Purpose::target(Draws).amount(victim.map_or(0, |it| q.hp(it).clamp(0, 5) as u8)))
                    .priced(if is_early { 3 } else { 0 })
            })
            .trigger(Trigger::optional(OnDamage::Dealt, pojun).when(slashed)),
    ]
}

/// 破军: whom your Slash has damaged draws as many cards as their HP, five at most, and turns over.
fn pojun(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let count = cx.read(|q| q.hp(victim).clamp(0, 5) as usize)?;
    cx.draw(victim, count)?;
    cx.toggle(victim, Flag::FaceDown)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn pojun_has_the_victim_draw_their_hp_up_to_five_and_flip() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xusheng", hand: ["slash", "duel"]),
                    (),
                    (hp: 1),
                    (hp: 8, max_hp: 8, face_down: true),
                ],
            ),
            cases: [
                (title: "three", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "pojun"),
                    Has(who: "P2", hand_size: 3, face_down: true),
                ]),
                (title: "five", steps: [
                    Use(who: "P1", card: "slash", on: ["P4"]),
                    Invoke(who: "P1", skill: "pojun"),
                    Has(who: "P4", hand_size: 5, face_down: false),
                ]),
                (title: "a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Asked(for: "pojun", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn pojun_needs_a_direct_hit_and_a_living_victim() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xusheng", hand: ["fire_slash"]), (hp: 1, chained: true), (chained: true)],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", nature: Fire), (to: "P3", from: "P1", nature: Fire)]),
                Asked(for: "pojun", were: []),
            ])"#,
        );
    }

    #[test]
    fn pojun_flips_a_victim_with_no_hp_who_draws_nothing() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xusheng", hand: ["slash"]), (general: "zhoutai", hp: 1), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "buqu"),
                Invoke(who: "P1", skill: "pojun"),
                Has(who: "P2", hand_size: 0, face_down: true),
            ])"#,
        );
    }
}
