//! Instant tricks (锦囊牌).

use crate::skill::Effect;
use crate::skill::prelude::*;
use crate::terms::{Reach, Targeting};

/// 过河拆桥
pub(super) fn dismantle() -> Effect {
    Effect {
        suitable: Some(Box::new(|q, target| q.might_discard(target, Zones::ALL))),
        ..Effect::trick("dismantle", Purpose::target(LosesCards), Targeting::Other)
    }
    .does(|cx, aim| cx.discard_from(aim.target, Zones::ALL))
}

/// 顺手牵羊
pub(super) fn snatch() -> Effect {
    Effect {
        suitable: Some(Box::new(|q, target| Reason::HasNoCards.unless(q.has_cards(target, Zones::ALL)))),
        reach: Reach::Distance(1),
        ..Effect::trick("snatch", Purpose::target(LosesCards).by(Way::ToUser), Targeting::Other)
    }
    .does(|cx, aim| cx.take_from(aim.target, Zones::ALL))
}

/// 无中生有
pub(super) fn ex_nihilo() -> Effect {
    Effect::trick("ex_nihilo", Purpose::target(Draws), Targeting::User).does(|cx, aim| cx.draw(aim.target, 2))
}

/// 决斗
pub(super) fn duel() -> Effect {
    Effect::trick("duel", Purpose::target(Hurt).by(Way::InDuel), Targeting::Other).does(|cx, aim| {
        let (mut answering, mut waiting) = ((aim.target, aim.responses), (cx.owner(), aim.users_responses));
        while cx.request_all(
            answering.0,
            Need::play(EffectId::SLASH).against(waiting.0),
            answering.1.max(1),
        )? {
            std::mem::swap(&mut answering, &mut waiting);
        }
        cx.damage_by_card(&aim, Some(waiting.0), answering.0, 1)
    })
}

/// 借刀杀人
pub(super) fn collateral() -> Effect {
    let armed = |q: &Query, target| Reason::HasNoWeapon.unless(q.equipped(target, Slot::Weapon).is_some());
    Effect {
        suitable: Some(Box::new(armed)),
        ..Effect::trick(
            "collateral",
            Purpose::target(LosesCards)
                .by(Way::UnlessSlash)
                .and(Purpose::of(Whom::Second, Hurt).by(Way::UnlessJink)),
            Targeting::OtherAndVictim,
        )
    }
    .does(|cx, aim| {
        let holder = aim.target;
        let victim = cx.read(|q| {
            aim.victim
                .filter(|&victim| q.may_target(holder, victim, &q.virtual_card(EffectId::SLASH)).is_ok())
        })?;
        if let Some(victim) = victim
            && cx.request(holder, Need::using(EffectId::SLASH, Aimed::Including(victim)))?.is_some()
        {
            return Ok(());
        }
        let weapon = cx.read(|q| q.equipped(holder, Slot::Weapon))?;
        cx.give(holder, cx.owner(), weapon.as_slice())
    })
}

fn play_or_suffer(cx: &mut Cx, aim: &Aim, wanted: EffectId) -> Flow {
    if aim.responses > 0 && cx.request_all(aim.target, Need::play(wanted), aim.responses)? {
        return Ok(());
    }
    cx.damage_by_card(aim, aim.source, aim.target, 1)
}

/// 南蛮入侵
pub(super) fn barbarian_invasion() -> Effect {
    Effect::trick(
        "barbarian_invasion",
        Purpose::of(Whom::Others, Hurt).by(Way::UnlessSlash),
        Targeting::Others,
    )
    .does(|cx, aim| play_or_suffer(cx, &aim, EffectId::SLASH))
}

/// 万箭齐发
pub(super) fn arrow_barrage() -> Effect {
    Effect::trick("arrow_barrage", Purpose::of(Whom::Others, Hurt).by(Way::UnlessJink), Targeting::Others)
        .does(|cx, aim| play_or_suffer(cx, &aim, EffectId::JINK))
}

/// 桃园结义
pub(super) fn peach_garden() -> Effect {
    Effect {
        affects: |q, target| q.is_wounded(target),
        ..Effect::trick("peach_garden", Purpose::of(Whom::Everyone, Healed), Targeting::Everyone)
    }
    .does(|cx, aim| cx.recover(aim.target, 1))
}

/// 五谷丰登
pub(super) fn harvest() -> Effect {
    let reveal = routine(|cx, _: Aim| {
        let living = cx.read(|q| q.living().len())?;
        cx.lay_out(living)
    });
    Effect {
        prepare: Some(reveal),
        ..Effect::trick("harvest", Purpose::of(Whom::Everyone, Draws), Targeting::Everyone)
    }
    .does(|cx, aim| {
        let left = cx.laid_out()?;
        let card = cx.choose_card(aim.target, left)?;
        cx.take(aim.target, card.as_slice())
    })
}

/// 无懈可击
pub(super) fn nullify() -> Effect {
    Effect::trick("nullify", Purpose::of(Whom::Anyone, Shielded), Targeting::Response)
}

/// 火攻: the target shows a hand card, and the user may discard one of its suit to deal 1 fire damage.
pub(super) fn fire_attack() -> Effect {
    Effect {
        suitable: Some(Box::new(|q, target| q.holds_a_card(target))),
        ..Effect::trick("fire_attack", Purpose::target(Hurt).by(Way::BySuit), Targeting::Any(1))
    }
    .does(|cx, aim| {
        let Some(shown) = cx.select_to_show(aim.target)? else { return Ok(()) };
        let matching =
            Selection::cards(1..=1, Zones::HAND).which(move |q, _, card| q.face(card).suit == shown);
        if cx.may_pay(
            cx.owner(),
            matching.topic(Topic::Suit(shown)).purpose(Purpose::target(Harmed).costing_cards()),
            Some(aim.target),
        )? {
            cx.damage_by_card(&aim, aim.source, aim.target, 1)?;
        }
        Ok(())
    })
}

/// 铁索连环
pub(super) fn iron_chain() -> Effect {
    Effect { recasts: true, ..Effect::trick("iron_chain", Purpose::target(Chained), Targeting::Any(2)) }
        .does(|cx, aim| cx.toggle(aim.target, Flag::Chained))
}
