//! 大乔 Da Qiao

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 国色: a diamond serves as Indulgence.
        Skill::new("guose").converts(Conversion::of(
            Zones::OWNED,
            |_, face| face.suit == Suit::Diamond,
            EffectId::INDULGENCE,
        )),
        Skill::new("liuli").purpose(Purpose::Redirect).costs_cards().trigger(
            Trigger::offered(OnTarget::BecomingTarget, liuli).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
    ]
}

/// 流离: discard a card to pass a Slash on to somebody in your range, other than its user.
fn liuli(cx: &mut Cx, aim: Aim) -> Flow {
    let (user, slash) = (aim.user, aim.card.clone());
    let stand_in = Selection::cards(1..=1, Zones::OWNED).others(1..=1).who(move |q, _, seat| {
        Reason::Unsuitable.unless(Some(seat) != user)?;
        Reason::OutOfRange.unless(q.in_range(q.owner, seat))?;
        q.may_receive(seat, &slash)
    });
    let Some(picked) = cx.offer(stand_in, user)? else { return Ok(()) };
    cx.discard(cx.owner(), &picked.cards)?;
    cx.redirect(&aim.card, cx.owner(), picked.targets[0])
}
