//! Basic cards (基本牌).

use crate::skill::Effect;
use crate::skill::prelude::*;
use crate::terms::{Defence, Reach, Targeting};

/// 杀
pub(super) fn slash() -> Effect {
    Effect {
        reach: Reach::AttackRange,
        limit: Some(1),
        defence: Defence::Jink,
        ..Effect::new("slash", Purpose::target(Hurt).by(Way::UnlessJink), Targeting::Other)
    }
    .does(|cx, aim| cx.damage_by_card(&aim, aim.source, aim.target, 1 + aim.bonus))
}

/// 闪
pub(super) fn jink() -> Effect {
    Effect::new("jink", Purpose::user(Shielded), Targeting::Response)
}

/// 桃
pub(super) fn peach() -> Effect {
    Effect {
        suitable: Some(Box::new(|q, target| Reason::NotWounded.unless(q.is_wounded(target)))),
        ..Effect::new("peach", Purpose::target(Healed), Targeting::User)
    }
    .does(|cx, aim| cx.recover(aim.target, 1))
}

/// 酒: it strengthens its user's next Slash this turn, or while they are dying restores 1 HP.
pub(super) fn wine() -> Effect {
    Effect {
        once_a_turn: true,
        stands_in_for: Some(EffectId::PEACH),
        ..Effect::new("wine", Purpose::user(Empowered), Targeting::User)
    }
    .does(|cx, aim| {
        if cx.read(|q| q.is_dying(aim.target))? {
            cx.recover(aim.target, 1)
        } else {
            cx.add_effect(aim.target, "drunk", Until::TurnEnd)
        }
    })
}

pub(super) fn drunk() -> Skill {
    let spend = Trigger::quiet(OnUse::Declared, |cx, _| {
        cx.strengthen(1)?;
        cx.wear_off()
    });
    Skill::new("drunk")
        .purpose(Purpose::user(Empowered))
        .trigger(spend.when(|_, card| card.is(EffectId::SLASH)))
}
