//! 陈群 Chen Qun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let new_type_and_character = Selection::discarding(1..=1, Zones::OWNED)
        .such(|q, card| !q.has_noted("pindi", Note::Type(q.type_of(card))))
        .others(1..=1)
        .who(|q, _, seat| Reason::LimitReached.unless(!q.has_used_on("pindi", seat, Span::Turn)))
        .bearing(|q, _, _| {
            let count = 1 + q.times_used("pindi", Span::Turn);
            // The first use is also what makes the next ones worth more.
            Purpose::target(Draws).by(Way::AsChosen).times(count).and(
                Purpose::user(Helped).by(Way::ByJudgement).provided(count == 1 && q.hand(q.owner).len() > 2),
            )
        });
    let pardon = |when: OnFlag| Trigger::optional(when, |cx, seat| cx.draw(seat, 1)).for_anyone();
    vec![
        Skill::new("pindi")
            .purpose(
                Purpose::target(Draws).by(Way::AsChosen).and(Purpose::target(LosesCards).by(Way::AsChosen)),
            )
            .costs_cards()
            .option("pindi_draw", Purpose::target(Draws))
            .option("pindi_discard", Purpose::target(LosesCards))
            .action(new_type_and_character, pindi),
        // 法恩: whoever turns face up or becomes chained draws a card.
        Skill::new("faen")
            .purpose(Purpose::target(Draws))
            .trigger(pardon(OnFlag::TurnedOver).when(|q, &seat| !q.is_face_down(seat)))
            .trigger(pardon(OnFlag::ChainChanged).when(|q, &seat| q.is_chained(seat))),
    ]
}

/// 品第: discard a card of a new type, and a new character draws or discards one card for each use this turn.
/// If they are wounded, you become chained.
fn pindi(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let (count, paid) =
        (cx.read(|q| q.times_used("pindi", Span::Turn))?, cx.read(|q| q.type_of(picked.cards[0]))?);
    cx.note(Note::Type(paid))?;
    cx.discard(owner, &picked.cards)?;
    let has_cards = cx.read(|q| q.has_cards(seat, Zones::OWNED))?;
    match cx.choose_possible(owner, &[("pindi_draw", true), ("pindi_discard", has_cards)], Some(seat))? {
        Some("pindi_discard") => cx.must_discard(seat, count, Zones::OWNED)?,
        _ => cx.draw(seat, count)?,
    }
    if cx.read(|q| q.lives(seat) && q.is_wounded(seat))? {
        cx.set(owner, Flag::Chained, true)
    } else {
        Ok(())
    }
}
