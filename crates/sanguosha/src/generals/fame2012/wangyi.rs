//! 王异 Wang Yi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers = |q: &Query, aim: &Aim| aim.card.is_slash_or_instant_trick() && aim.user != Some(q.owner);
    let bargain = |q: &Query, _| {
        let gain = q.being_spared().and(Purpose::target(LosesCards));
        match q.hp(q.owner) {
            ..=1 => Purpose::UNKNOWN,
            // While there is HP to spare, 秘计 repays half of a point with its next card.
            4.. if q.has_skill(q.owner, "miji") => gain.priced(1),
            _ => gain.and(Purpose::user(Hurt)),
        }
    };
    vec![
        Skill::new("zhenlie")
            .purpose(Purpose::target(LosesCards).and(Purpose::user(Hurt)))
            .forecast(bargain)
            .trigger(Trigger::optional(OnTarget::BecameTarget, zhenlie).when(anothers)),
        Skill::new("miji")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), miji).when(if_wounded)),
    ]
}

/// 贞烈: lose 1 HP, and another's Slash or instant trick is ineffective on you. Discard one of its user's cards.
fn zhenlie(cx: &mut Cx, aim: Aim) -> Flow {
    cx.lose_hp(cx.owner(), 1)?;
    cx.amend_target(|target| target.ineffective = true)?;
    aim.user.map_or(Ok(()), |user| cx.discard_from(user, Zones::OWNED))
}

/// 秘计: draw as many cards as you have lost HP. You may then share out just as many hand cards.
fn miji(cx: &mut Cx, owner: Seat) -> Flow {
    let lost = cx.read(|q| q.lost_hp(owner))?;
    cx.draw(owner, lost)?;
    cx.share_hand(lost..=lost)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhenlie_pays_1_hp_to_void_a_slash_or_instant_trick_and_discard_a_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel", "indulgence"], equipment: ["crossbow"]),
                    (general: "wangyi"),
                    (),
                ],
            ),
            cases: [
                (title: "a Slash", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "zhenlie"),
                    Pick(who: "P2", card: "crossbow"),
                    Has(who: "P2", hp: 2),
                    Has(who: "P1", equipment: []),
                    Damage([]),
                    Asked(for: "jink", were: []),
                ]),
                (title: "a trick", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Invoke(who: "P2", skill: "zhenlie"),
                    Pick(who: "P2", card: "hidden"),
                    Has(who: "P1", hand_size: 1),
                    Damage([]),
                ]),
                (title: "no delayed trick", steps: [
                    Use(who: "P1", card: "indulgence", on: ["P2"]),
                    Asked(for: "zhenlie", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhenlie_does_not_answer_her_own_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "wangyi", hand: ["ex_nihilo"]), (), ()]),
            steps: [Use(who: "P1", card: "ex_nihilo"), Asked(for: "zhenlie", were: [])])"#,
        );
    }

    #[test]
    fn zhenlie_at_1_hp_discards_only_if_she_is_rescued() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"], equipment: ["crossbow"]),
                    (general: "wangyi", hp: 1, hand: ["peach"], role: Loyalist),
                    (),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P2", skill: "zhenlie")],
            cases: [
                (title: "rescued", steps: [
                    Use(who: "P2", card: "peach"),
                    Pick(who: "P2", card: "crossbow"),
                    Has(who: "P2", hp: 1),
                    Has(who: "P1", equipment: []),
                    Damage([]),
                ]),
                (title: "dead", steps: [
                    Has(who: "P2", alive: false),
                    Has(who: "P1", equipment: ["crossbow"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn miji_draws_the_lost_hp_and_shares_out_exactly_as_many_or_none() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "wangyi", hp: 1, hand: ["♠7"]), (), ()],
                phase: Finish, deck: ["♥2", "♦3", "♣2", "♣3"],
            ),
            steps: [Invoke(who: "P1", skill: "miji")],
            cases: [
                (title: "none", steps: [Has(who: "P1", hand: ["♠7", "♥2", "♦3"])]),
                (title: "to two", steps: [
                    Pick(who: "P1", card: "♠7", on: ["P2"]),
                    Refused(step: Pass(who: "P1"), because: "must_answer"),
                    Has(who: "P2", hand_size: 0),
                    Pick(who: "P1", card: "♥2", on: ["P3"]),
                    Has(who: "P1", hand: ["♦3"]),
                    Has(who: "P3", hand: ["♥2"]),
                    CannotSee(who: "P3", cards: ["♠7"]),
                ]),
                (title: "no more", steps: [
                    Until(who: "P1", asked: "miji"),
                    Refused(step: Pick(who: "P1", cards: ["♠7", "♥2", "♦3"], on: ["P2"]),
                        because: "too_many"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn miji_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "wangyi"), (), ()], phase: Finish),
            steps: [Asked(for: "miji", were: [])])"#,
        );
    }
}
