//! 张郃 Zhang He

use crate::skill::prelude::*;

/// 巧变: discard a hand card to skip your judgement, draw, play or discard phase.
pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("qiaobian")
            .purpose(Purpose::user(Helped))
            .costs_cards()
            .trigger(Trigger::offered(OnPhase::Before(Phase::Judgement), skip_judgement))
            .trigger(Trigger::offered(OnPhase::Before(Phase::Draw), skip_draw))
            .trigger(Trigger::offered(OnPhase::Before(Phase::Play), skip_play))
            .trigger(Trigger::offered(OnPhase::Before(Phase::Discard), skip_discard)),
    ]
}

fn a_hand_card(purpose: Purpose, price: usize) -> Selection {
    Selection::discarding(1..=1, Zones::HAND).purpose(purpose.costing_cards().priced(price))
}

fn skip(cx: &mut Cx, phase: Phase, selection: Selection) -> Flow<Option<Draft>> {
    let Some(picked) = cx.offer(selection.topic(Topic::Phase(phase)), None)? else { return Ok(None) };
    cx.prevent()?;
    cx.discard(cx.owner(), &picked.cards)?;
    Ok(Some(picked))
}

fn skip_judgement(cx: &mut Cx, owner: Seat) -> Flow {
    let pointless = cx.read(|q| !q.has_cards(owner, Zones::JUDGEMENT))?;
    skip(cx, Phase::Judgement, a_hand_card(Purpose::user(Helped), pointless.into())).map(drop)
}

fn skip_discard(cx: &mut Cx, owner: Seat) -> Flow {
    let pointless = cx.read(|q| q.hand(owner).len() < q.hand_limit(owner) + 2)?;
    skip(cx, Phase::Discard, a_hand_card(Purpose::user(Helped), pointless.into())).map(drop)
}

/// In place of the draw, take a hand card from each of up to two others.
fn skip_draw(cx: &mut Cx, _: Seat) -> Flow {
    let victims = a_hand_card(Purpose::target(LosesCards).by(Way::ToUser), 0)
        .others(0..=2)
        .who(|q, _, seat| q.holds_a_card(seat));
    let Some(picked) = skip(cx, Phase::Draw, victims)? else { return Ok(()) };
    cx.take_blindly(&picked.targets)
}

/// In place of the play phase, move a card on the table from the first character picked to the second.
fn skip_play(cx: &mut Cx, owner: Seat) -> Flow {
    let heals = |q: &Query| q.left_in_hand(EffectId::PEACH).min(q.lost_hp(owner));
    let price = cx.read(|q| {
        q.playable_in_hand() * if q.others().iter().any(|it| q.hp(it) <= 1) { 5 } else { 2 } + heals(q)
    })?;
    let ends = a_hand_card(Purpose::of(Whom::Second, Draws).and(Purpose::target(LosesCards)), price)
        .characters(0..=2)
        .who(|q, picked, seat| match picked {
            [] => Reason::HasNoCards.unless(q.has_cards(seat, Zones::EQUIPMENT | Zones::JUDGEMENT)),
            [from, ..] => Reason::Unsuitable.unless(!movable(q, *from, seat).is_empty()),
        })
        .whole(|_, picked| Reason::NeedsTargets.unless(picked.targets.len() != 1));
    let Some(Draft { targets, .. }) = skip(cx, Phase::Play, ends)? else { return Ok(()) };
    let &[from, to] = &targets[..] else { return Ok(()) };
    let cards = cx.read(|q| movable(q, from, to))?;
    let chosen = cx.choose_cards(
        owner,
        Among::one(cards),
        Purpose::of(Whom::Second, Draws).and(Purpose::target(LosesCards)),
        Some(from),
    )?;
    chosen.first().map_or(Ok(()), |&card| cx.place_on(to, card))
}

/// Equipment needs an empty slot, and a delayed trick somebody who may be given it.
fn movable(q: &Query, from: Seat, to: Seat) -> Cards {
    let fits = |&card: &Card| match q.delayed_trick(card) {
        Some(trick) => q.may_receive(to, &trick).is_ok(),
        None => q.has_room_for(to, card),
    };
    q.cards(from, Zones::EQUIPMENT | Zones::JUDGEMENT).into_iter().filter(fits).collect()
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qiaobian_skips_judgement_and_leaves_delayed_tricks_in_place() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["jink"], equipment: ["dilu"], judgement: ["indulgence"]),
                    (),
                    (),
                ],
                phase: Judgement,
            ),
            steps: [
                Until(who: "P1", asked: "qiaobian"),
                Refused(step: Pick(who: "P1", card: "dilu"), because: "wrong_zone"),
                Pick(who: "P1", card: "jink"),
                Has(who: "P1", judgement: ["indulgence"], hand_size: 2),
                Table(turn: "P1", phase: Play, discard: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn qiaobian_takes_hand_cards_in_place_of_the_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["jink"]),
                    (hand: ["peach ♥3"]),
                    (hand: ["duel"]),
                    (hand: ["wine"]),
                    (equipment: ["dilu"]),
                ],
                phase: Draw,
            ),
            steps: [
                Until(who: "P1", asked: "qiaobian"),
            ],
            cases: [
                (title: "two", steps: [
                    Pick(who: "P1", card: "jink", on: ["P2", "P3"]),
                    Has(who: "P1", hand: ["peach", "duel"]),
                    CannotSee(who: "P4", cards: ["peach ♥3"]),
                ]),
                (title: "one", steps: [
                    Pick(who: "P1", card: "jink", on: ["P3"]),
                    Has(who: "P1", hand: ["duel"]),
                ]),
                (title: "none", steps: [
                    Pick(who: "P1", card: "jink"),
                    Has(who: "P1", hand: []),
                ]),
                (title: "limits", steps: [
                    Refused(step: Pick(who: "P1", card: "jink", on: ["P2", "P3", "P4"]), because: "too_many"),
                    Refused(step: Pick(who: "P1", card: "jink", on: ["P5"]), because: "has_no_cards"),
                    Refused(step: Pick(who: "P1", card: "jink", on: ["P1"]), because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qiaobian_moves_equipment_to_an_empty_slot_in_place_of_play() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["jink"]),
                    (equipment: ["crossbow"]),
                    (equipment: ["halberd"]),
                    (),
                ],
            ),
            steps: [
                Until(who: "P1", asked: "qiaobian"),
            ],
            cases: [
                (title: "to another", steps: [
                    Pick(who: "P1", card: "jink", on: ["P2", "P4"]),
                    Pick(who: "P1", card: "crossbow"),
                    Has(who: "P4", equipment: ["crossbow"]),
                    Has(who: "P2", equipment: []),
                    Table(turn: "P2"),
                ]),
                (title: "to yourself", steps: [
                    Pick(who: "P1", card: "jink", on: ["P2", "P1"]),
                    Pick(who: "P1", card: "crossbow"),
                    Has(who: "P1", equipment: ["crossbow"]),
                ]),
                (title: "not to a full slot", steps: [
                    Refused(step: Pick(who: "P1", card: "jink", on: ["P2", "P3"]), because: "unsuitable"),
                ]),
                (title: "or nothing", steps: [
                    Pick(who: "P1", card: "jink"),
                    Table(turn: "P2"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qiaobian_moves_a_delayed_trick_to_somebody_who_may_hold_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["jink"]),
                    (),
                    (judgement: ["indulgence ♠6"]),
                    (judgement: ["indulgence ♥6"]),
                    (general: "luxun"),
                    (general: "jiaxu"),
                    (),
                ],
            ),
            steps: [
                Until(who: "P1", asked: "qiaobian"),
                Refused(step: Pick(who: "P1", card: "jink", on: ["P3", "P4"]), because: "unsuitable"),
                Refused(step: Pick(who: "P1", card: "jink", on: ["P3", "P5"]), because: "unsuitable"),
                Refused(step: Pick(who: "P1", card: "jink", on: ["P3", "P6"]), because: "unsuitable"),
            ],
            cases: [
                (title: "with no window for nullify", steps: [
                    Pick(who: "P1", card: "jink", on: ["P3", "P7"]),
                    Pick(who: "P1", card: "indulgence"),
                    Has(who: "P7", judgement: ["indulgence ♠6"]),
                    Has(who: "P3", judgement: []),
                    Asked(for: "nullify", were: []),
                ]),
                (title: "a red one passes weimu", steps: [
                    Pick(who: "P1", card: "jink", on: ["P4", "P6"]),
                    Pick(who: "P1", card: "indulgence"),
                    Has(who: "P6", judgement: ["indulgence ♥6"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qiaobian_keeps_the_name_of_a_converted_delayed_trick() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhanghe", hand: ["jink"]), (judgement: ["slash ♦6 as indulgence"]), ()],
            ),
            steps: [
                Pick(who: "P1", card: "jink", on: ["P2", "P3"]),
                Pick(who: "P1", card: "♦6"),
                Has(who: "P3", judgement: ["indulgence ♦6"]),
            ])"#,
        );
    }

    #[test]
    fn qiaobian_skips_the_discard_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhanghe", hp: 1, hand: ["jink", "slash", "slash", "slash"]), (), ()],
                phase: Discard,
            ),
            steps: [
                Pick(who: "P1", card: "jink"),
                Table(turn: "P2"),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn qiaobian_is_not_offered_for_a_phase_already_lost() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["jink"], judgement: ["indulgence", "supply_shortage"]),
                    (),
                    (),
                ],
                phase: Judgement,
                deck: ["♠", "♠"],
            ),
            steps: [
                Table(turn: "P2"),
                Asked(for: "qiaobian", were: ["P1", "P1"]),
            ])"#,
        );
    }
}
