//! 郭图逢纪 Guo Tu & Feng Ji

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let would_lose_more = |q: &Query| u8::from(q.hand(q.owner).len() > 3 && q.hp(q.owner) > 1);
    vec![
        Skill::new("jigong")
            .purpose(Purpose::user(Draws).amount(2))
            .forecast(|q, _| worth_of_haste(q))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Play), jigong).price(would_lose_more)),
        Skill::new("jigong_effect").modifier(Modifier::HandBase(Box::new(damage_in_that_phase))),
        Skill::new("shifei")
            .purpose(Purpose::user(Helped).and(Purpose::of(Whom::Anyone, LosesCards).by(Way::InPassing)))
            .forecast(|q, _| shift_of_blame(q))
            .supplies(EffectId::JINK, |q| q.current().is_some(), shifei),
    ]
}

/// 急攻: draw two as your play phase starts. This turn your hand limit starts from the damage that you deal in it.
fn jigong(cx: &mut Cx, owner: Seat) -> Flow {
    cx.draw(owner, 2)?;
    cx.add_effect(owner, "jigong_effect", Until::TurnEnd)
}

/// About one of the two cards can be played at once, and a hit lets another stay. What would have been kept is lost.
fn worth_of_haste(q: &Query) -> Purpose {
    let may_hit = q.has_a_slash_to_come() && q.others().iter().any(|seat| q.in_range(q.owner, seat));
    let kept = q.idle_in_hand().min(q.hand_limit(q.owner));
    Purpose::user(Draws).times(1 + usize::from(may_hit)).priced(kept)
}

fn damage_in_that_phase(q: &Query) -> i16 {
    let (mut total, mut counting) = (0_i16, false);
    for deed in q.deeds(Span::Turn) {
        match deed {
            Deed::Invoked { seat, skill, .. } if seat == q.owner && q.is_called(skill, "jigong") => {
                (total, counting) = (0, true)
            }
            Deed::PhaseBegan => counting = false,
            _ if counting => total = total.saturating_add(deed.damage_by(q.owner)),
            _ => {}
        }
    }
    total
}

fn fullest_hands(q: &Query) -> SeatSet {
    q.those(|seat| q.living().iter().all(|other| q.hand(other).len() <= q.hand(seat).len()))
}

fn shift_of_blame(q: &Query) -> Purpose {
    let after = |seat| q.hand(seat).len() + usize::from(q.current() == Some(seat));
    let fullest = q.those(|seat| q.living().iter().all(|other| after(other) <= after(seat)));
    let fails = q.current().is_some_and(|current| fullest == SeatSet::only(current));
    Purpose::UNKNOWN.priced(if fails { usize::MAX } else { fullest.without(q.owner).is_empty().into() })
}

/// 饰非: the current character draws a card. Unless they alone then hold most, discard a card of somebody who does, and that is your Jink.
fn shifei(cx: &mut Cx) -> Flow<Option<Played>> {
    let Some(current) = cx.read(|q| q.current())? else { return Ok(None) };
    cx.draw(current, 1)?;
    let fullest = cx.read(fullest_hands)?;
    if fullest == SeatSet::only(current) {
        return Ok(None);
    }
    let one_of_them =
        Selection::anyone().among(move |_, seat| fullest.contains(seat)).purpose(Purpose::target(LosesCards));
    if let Some(seat) = cx.select_target(cx.owner(), one_of_them, None)? {
        cx.discard_from(seat, Zones::OWNED)?;
    }
    cx.read(|q| Some(q.virtual_card(EffectId::JINK)))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jigong_draws_two_and_sets_the_hand_limit_by_damage_dealt() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "guotufengji", hand: ["wine", "slash"]), (), ()],
                deck: ["jink", "jink"],
            ),
            steps: [
                Invoke(who: "P1", skill: "jigong"),
                Has(who: "P1", hand_size: 4, hand_limit: 0),
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", hand_limit: 2),
                Pass(who: "P1"),
                Has(who: "P1", hand_size: 2, hand_limit: 3),
            ])"#,
        );
    }

    #[test]
    fn shifei_is_a_jink_unless_the_current_character_alone_holds_most() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "arrow_barrage"]), (general: "guotufengji"), (hand: ["♠3", "♠4"])],
                deck: ["peach"],
            ),
            cases: [
                (title: "a tie", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "shifei"),
                    Refused(step: Pick(who: "P2", on: ["P2"]), because: "unsuitable"),
                    Pick(who: "P2", on: ["P3"]),
                    Pick(who: "P2", card: "hidden"),
                    Damage([]),
                    Has(who: "P1", hand_size: 2),
                    Has(who: "P3", hand_size: 1),
                ]),
                (title: "played and on the current character", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", skill: "shifei"),
                    Pick(who: "P2", on: ["P1"]),
                    Pick(who: "P2", card: "hidden"),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P1", hand_size: 1),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shifei_may_fail_once_and_leave_him_to_answer() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash", "duel"]), (general: "guotufengji", hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "shifei"),
                Until(who: "P2", asked: "jink"),
                Has(who: "P1", hand_size: 2),
                Refused(step: Use(who: "P2", skill: "shifei"), because: "already_tried"),
                Use(who: "P2", card: "jink"),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn shifei_may_cost_his_own_card_and_is_tried_for_each_jink() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash"]),
                    (general: "guotufengji", hand: ["♠3", "♠4", "♠5"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "shifei"),
                Pick(who: "P2", on: ["P2"]),
                Pick(who: "P2", card: "♠3"),
                Use(who: "P2", skill: "shifei"),
                Pick(who: "P2", on: ["P2"]),
                Pick(who: "P2", card: "♠4"),
                Damage([]),
                Has(who: "P1", hand_size: 2),
                Has(who: "P2", hand: ["♠5"]),
            ])"#,
        );
    }

    #[test]
    fn shifei_needs_a_living_current_character() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hp: 1, hand: ["arrow_barrage"]),
                    (general: "xiahoudun"),
                    (general: "guotufengji"),
                    (),
                ],
                deck: ["♠7"],
            ),
            steps: [
                Use(who: "P1", card: "arrow_barrage"),
                Invoke(who: "P2", skill: "ganglie"),
                Until(who: "P3", asked: "jink"),
                Has(who: "P1", alive: false),
                Refused(step: Play(who: "P3", skill: "shifei"), because: "not_now"),
            ])"#,
        );
    }
}
