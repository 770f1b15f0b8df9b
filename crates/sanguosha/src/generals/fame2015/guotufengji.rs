//! 郭图逢纪 Guo Tu & Feng Ji

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let would_lose_more = |q: &Query| u8::from(q.hand(q.owner).len() > 3 && q.hp(q.owner) > 1);
    vec![
        Skill::new("jigong")
            .purpose(Purpose::user(Draws).amount(2))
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
