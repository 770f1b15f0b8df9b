//! 夏侯氏 Lady Xiahou

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let alike =
        |q: &Query, &seat: &Seat| q.others().contains(seat) && q.hand(seat).len() == q.hand(q.owner).len();
    let gather =
        Trigger::optional(OnPhase::Start(Phase::Finish), |cx, seat| cx.each_draws(&[cx.owner(), seat], 1));
    let a_slash = Selection::cards(1..=1, Zones::HAND).such(|q, card| q.is(card, EffectId::SLASH));
    vec![
        // 樵拾: as another finishes with as many hand cards as you, each of you draws one.
        Skill::new("qiaoshi")
            .purpose(Purpose::user(Draws).and(Purpose::target(Draws).by(Way::InPassing)))
            .forecast(|_, _| Purpose::user(Draws).and(Purpose::target(Draws)))
            .trigger(gather.for_anyone().when(alike)),
        Skill::new("yanyu")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .costs_cards()
            .forecast(|q, _| match q.times_used("yanyu", Span::Phase) {
                0 => Purpose::user(Draws).and(Purpose::user(Helped).by(Way::ByJudgement)),
                1 => Purpose::user(Draws).and(Purpose::of(Whom::Anyone, Helped)),
                2..8 => Purpose::user(Draws),
                // A deck that has run out would give the same Slash back for ever.
                _ => Purpose::UNKNOWN,
            })
            .action(a_slash, |cx, picked| cx.recast(&picked.cards))
            .trigger(
                Trigger::offered(OnPhase::End(Phase::Play), yanyu)
                    .when(|q, _| q.times_used("yanyu", Span::Phase) >= 2),
            ),
    ]
}

/// 燕语: recast Slashes. If you do so twice in a phase, a man draws two as it ends.
fn yanyu(cx: &mut Cx, _: Seat) -> Flow {
    let a_man =
        Selection::anyone().among(|q, seat| q.is_male(seat)).purpose(Purpose::target(Draws).amount(2));
    cx.offer_target(a_man, None)?.map_or(Ok(()), |seat| cx.draw(seat, 2))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qiaoshi_draws_for_both_when_the_hands_are_equal() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(), (), (general: "xiahoushi")], phase: Finish),
            steps: [
                Invoke(who: "P3", skill: "qiaoshi"),
                Has(who: "P1", hand_size: 1),
                Has(who: "P3", hand_size: 1),
            ])"#,
        );
    }

    #[test]
    fn qiaoshi_needs_equal_hands() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["jink"]), (), (general: "xiahoushi")], phase: Finish),
            steps: [Asked(for: "qiaoshi", were: [])])"#,
        );
    }

    #[test]
    fn qiaoshi_is_not_for_her_own_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xiahoushi"), (), ()], phase: Finish),
            steps: [Asked(for: "qiaoshi", were: [])])"#,
        );
    }

    #[test]
    fn yanyu_recasts_slashes_and_two_earn_a_man_two_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiahoushi", hand: ["slash ♠7", "fire_slash", "jink"]),
                    (gender: Female),
                    (),
                ],
                deck: ["peach", "duel"],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "yanyu", card: "jink"), because: "wrong_card"),
                Use(who: "P1", skill: "yanyu", card: "♠7"),
                Has(who: "P1", hand: ["fire_slash", "jink", "peach"]),
            ],
            cases: [
                (title: "once", steps: [Pass(who: "P1"), Asked(for: "yanyu", were: [])]),
                (title: "twice", steps: [
                    Use(who: "P1", skill: "yanyu", card: "fire_slash"),
                    Pass(who: "P1"),
                    Until(who: "P1", asked: "yanyu"),
                    Refused(step: Pick(who: "P1", on: ["P2"]), because: "unsuitable"),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hand_size: 2),
                ]),
            ])"#,
        );
    }
}
