//! 孟获 Meng Huo

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers_raid = |q: &Query, aim: &Aim| {
        aim.card.is(EffectId::BARBARIAN_INVASION) && aim.first && aim.user != Some(q.owner)
    };
    vec![
        // 祸首: Barbarian Invasion has no effect on you, and you are the source of its damage.
        Skill::new("huoshou")
            .locked()
            .trigger(Trigger::immune(|_, aim| aim.card.is(EffectId::BARBARIAN_INVASION)))
            .trigger(
                Trigger::forced(OnTarget::Targeted, |cx, _| cx.become_source())
                    .for_anyone()
                    .when(anothers_raid),
            ),
        Skill::new("zaiqi").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Draw), zaiqi)
                .when(|q, _| q.is_wounded(q.owner))
                .price(|q| u8::from(q.lost_hp(q.owner) < 2)),
        ),
    ]
}

/// 再起: instead of drawing, turn up as many cards as you have lost HP. Recover 1 for each heart, and take the rest.
fn zaiqi(cx: &mut Cx, owner: Seat) -> Flow {
    cx.prevent()?;
    let lost = cx.read(|q| q.lost_hp(owner))?;
    let cards = cx.top_cards(lost)?;
    cx.reveal(&cards)?;
    let hearts = cx.read(|q| {
        cards.iter().copied().filter(|&card| q.face(card).suit == Suit::Heart).collect::<Cards>()
    })?;
    cx.recover(owner, hearts.len() as i16)?;
    cx.clear(&hearts)?;
    let rest = cx.read(|q| q.still_processing(&cards))?;
    cx.take(owner, &rest)?;
    cx.clear(&rest)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn huoshou_spares_you_barbarian_invasion_and_makes_you_its_source() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "huangyueying", hand: ["barbarian_invasion", "arrow_barrage"]),
                    (),
                    (general: "menghuo"),
                    (),
                ],
            ),
            cases: [
                (title: "the user is unchanged", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Invoke(who: "P1", skill: "jizhi"),
                    Damage([(to: "P2", from: "P3"), (to: "P4", from: "P3")]),
                    Asked(for: "slash", were: ["P2", "P4"]),
                    Has(who: "P1", hand_size: 2),
                ]),
                (title: "no other trick", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1"), (to: "P4", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn huoshou_brings_you_the_reward() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["barbarian_invasion"]), (role: Rebel, hp: 1), (general: "menghuo"), (), ()],
            ),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Has(who: "P3", hand_size: 3),
                Has(who: "P1", hand: []),
            ])"#,
        );
    }

    #[test]
    fn huoshou_brings_you_the_penalty() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["barbarian_invasion"]),
                    (role: Loyalist, hp: 1),
                    (general: "menghuo", role: Lord, hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Has(who: "P3", hand: []),
            ])"#,
        );
    }

    #[test]
    fn huoshou_brings_retaliation_and_leaves_no_source_if_you_die() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["barbarian_invasion"]),
                    (general: "xiahoudun"),
                    (general: "menghuo", hp: 1),
                    (),
                    (),
                ],
                deck: ["♠"],
            ),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Invoke(who: "P2", skill: "ganglie"),
                Damage([(to: "P2", from: "P3"), (to: "P3", from: "P2"), (to: "P4"), (to: "P5")]),
            ])"#,
        );
    }

    #[test]
    fn zaiqi_recovers_for_hearts_and_takes_the_rest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "menghuo", hp: 1), (general: "simayi", hand: ["slash"]), ()],
                phase: Draw,
                deck: ["peach ♥3", "slash ♠7", "jink ♥2", "duel"],
            ),
            cases: [
                (title: "invoked", steps: [
                    Invoke(who: "P1", skill: "zaiqi"),
                    Has(who: "P1", hp: 3, hand: ["slash ♠7"]),
                    Table(discard: ["peach ♥3", "jink ♥2"], deck_top: ["duel"], processing: []),
                    Sees(who: "P3", cards: ["slash ♠7"]),
                    Asked(for: "guicai", were: []),
                ]),
                (title: "declined", steps: [
                    Has(who: "P1", hp: 1, hand: ["peach ♥3", "slash ♠7"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zaiqi_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "menghuo"), (), ()], phase: Draw),
            steps: [
                Has(who: "P1", hand_size: 2),
                Asked(for: "zaiqi", were: []),
            ])"#,
        );
    }
}
