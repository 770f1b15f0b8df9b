//! Basic cards (基本牌).

use super::{Defence, Effect, Reach, Targeting};
use crate::{Purpose, Reason};

/// 杀
pub(super) fn slash() -> Effect {
    Effect {
        reach: Reach::AttackRange,
        limit: Some(1),
        defence: Defence::Jink,
        ..Effect::new("slash", Purpose::Attack, Targeting::Other)
    }
    .does(|cx, aim| cx.damage_by_card(&aim, aim.user, aim.target, 1))
}

/// 闪
pub(super) fn jink() -> Effect {
    Effect::new("jink", Purpose::Dodge, Targeting::Response)
}

/// 桃
pub(super) fn peach() -> Effect {
    Effect {
        suits: |q, target| Reason::NotWounded.unless(q.is_wounded(target)),
        ..Effect::new("peach", Purpose::Heal, Targeting::User)
    }
    .does(|cx, aim| cx.recover(aim.target, 1))
}
