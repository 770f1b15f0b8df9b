//! 周仓 Zhou Cang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let dodged = |q: &Query, aim: &Aim| {
        aim.card.is(EffectId::SLASH) && q.is_own_phase(Phase::Play) && !jinks(q).is_empty()
    };
    vec![
        Skill::new("zhongyong")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnTarget::Offset, zhongyong).when(dodged)),
    ]
}

fn jinks(q: &Query) -> Cards {
    q.lying_in(Zone::Discard, q.answers().iter().copied())
}

/// 忠勇: give the Jink that dodged your Slash to anyone but its user. If that is not you, you may Slash the same target again.
fn zhongyong(cx: &mut Cx, Aim { target, .. }: Aim) -> Flow {
    let owner = cx.owner();
    let receiver = Selection::anyone().among(move |_, seat| seat != target).bearing(|q, _, seat| {
        Purpose::target(Draws)
            .and(Purpose::user(Empowered).provided(seat != q.owner && q.left_in_hand(EffectId::SLASH) > 0))
    });
    let Some(seat) = cx.offer_target(receiver, Some(target))? else {
        return Ok(());
    };
    let cards = cx.read(jinks)?;
    cx.give(owner, seat, &cards)?;
    if seat != owner && cx.read(|q| q.may_slash(owner, target).is_ok())? {
        cx.request(owner, Need::using(EffectId::SLASH, Aimed::At(target)))?;
    }
    Ok(())
}
