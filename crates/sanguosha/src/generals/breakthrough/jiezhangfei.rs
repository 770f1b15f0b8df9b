//! 界张飞 Jie Zhang Fei

use crate::skill::prelude::*;

const STORED: &str = "jiepaoxiao_effect";

pub(super) fn skills() -> Vec<Skill> {
    let store = Trigger::forced(OnTarget::Offset, |cx, _| cx.add_up(cx.owner(), STORED, 1, Until::TurnEnd));
    vec![
        // 咆哮: use any number of Slashes. Each that is offset adds 1 to the next that deals damage this turn.
        Skill::new("jiepaoxiao")
            .locked()
            .modifier(Modifier::any_number_of(EffectId::SLASH))
            .trigger(store.when(|_, aim| aim.card.is(EffectId::SLASH))),
        Skill::adding_up(STORED).blow_forecast(stored).trigger(
            Trigger::forced(OnDamage::Dealing, roar).when(|_, damage| damage.is_direct(EffectId::SLASH)),
        ),
        Skill::new("tishen").limited().purpose(Purpose::user(Healed)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Preparation), tishen)
                .when(if_wounded)
                .price(|q| u8::from(q.lost_hp(q.owner) < 2)),
        ),
    ]
}

fn stored(q: &Query, damage: &Damage) -> Purpose {
    Purpose::target(Hurt).times(q.total(STORED).max(0) as usize).provided(q.would_slash(damage))
}

fn roar(cx: &mut Cx, _: Damage) -> Flow {
    let stored = cx.read(|q| q.total(STORED))?;
    cx.change_amount(stored)?;
    cx.wear_off()
}

/// 替身: recover to your max HP, and draw a card for each point recovered.
fn tishen(cx: &mut Cx, owner: Seat) -> Flow {
    let (before, most) = (cx.read(|q| q.hp(owner))?, cx.read(|q| q.max_hp(owner))?);
    cx.recover(owner, most - before)?;
    let recovered = cx.read(|q| usize::try_from(q.hp(owner) - before).unwrap_or(0))?;
    cx.draw(owner, recovered)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn paoxiao_stores_each_offset_slash_for_the_next_hit_of_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhangfei", hand: ["slash", "slash", "slash", "duel"]),
                    (hand: ["jink"]),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Use(who: "P2", card: "jink")],
            cases: [
                (title: "spent once", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P3", from: "P1", amount: 2), (to: "P2", from: "P1")]),
                ]),
                (title: "not by a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P3", from: "P1"), (to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "not in a later turn", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Until(who: "P3", asked: "play"),
                    Pass(who: "P3"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn paoxiao_strengthens_the_axes_own_hit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhangfei", hand: ["slash", "peach", "peach"], equipment: ["stone_axe"]),
                    (hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P1", cards: ["peach", "peach"]),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }

    #[test]
    fn an_ineffective_slash_stores_nothing() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhangfei", hand: ["slash ♠7", "slash ♠8"]),
                    (equipment: ["renwang_shield"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "♠7", on: ["P2"]),
                Use(who: "P1", card: "♠8", on: ["P3"]),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn tishen_recovers_in_full_and_draws_as_many_once_in_a_game() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiezhangfei", hp: 1), (hand: ["slash"]), ()], phase: Preparation),
            steps: [
                Invoke(who: "P1", skill: "tishen"),
                Has(who: "P1", hp: 4, hand_size: 5, spent: ["tishen"]),
                Pass(who: "P1"),
                Pick(who: "P1", card: "any"),
                Use(who: "P2", card: "slash", on: ["P1"]),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Pass(who: "P3"),
                Has(who: "P1", hp: 3),
                Asked(for: "tishen", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn tishen_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiezhangfei"), (), ()], phase: Preparation),
            steps: [Asked(for: "tishen", were: [])])"#,
        );
    }
}
