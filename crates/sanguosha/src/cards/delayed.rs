//! Delayed tricks (延时锦囊). Their effects run in the holder's judgement phase.

use super::{Effect, Targeting};
use crate::flow::Aim;
use crate::skill::{Cx, Flow, routine};
use crate::{Phase, Purpose, Suit, Test, Zone};

/// 乐不思蜀
pub(super) fn indulgence() -> Effect {
    Effect::trick("indulgence", Purpose::Hinder, Targeting::Other).does(|cx, aim| {
        if cx.judge(aim.target, Test::anything_but(Suit::Heart).dreaded())? {
            cx.skip_phase(Phase::Play)?;
        }
        Ok(())
    })
}

/// 闪电
pub(super) fn lightning() -> Effect {
    Effect {
        when_offset: Some(routine(pass_on)),
        ..Effect::trick("lightning", Purpose::Hazard, Targeting::User)
    }
    .does(|cx, aim| {
        if cx.judge(aim.target, Test::suit(Suit::Spade).ranks(2, 9).dreaded())? {
            cx.damage_by_card(&aim, None, aim.target, 3)
        } else {
            pass_on(cx, aim)
        }
    })
}

/// To the next character who may hold it, who in the end is its holder again.
fn pass_on(cx: &mut Cx, aim: Aim) -> Flow {
    match cx.read(|q| q.living().after(aim.target).find(|&seat| q.may_receive(seat, &aim.card).is_ok()))? {
        Some(next) => cx.place(&aim.card, Zone::Judgement(next)),
        None => Ok(()),
    }
}
