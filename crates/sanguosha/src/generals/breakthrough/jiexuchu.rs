//! 界许褚 Jie Xu Chu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let attack = |_: &Query, damage: &Damage| {
        (damage.is_from(EffectId::SLASH) || damage.is_from(EffectId::DUEL))
            && !damage.chained
            && !damage.transferred
    };
    vec![
        Skill::new("jieluoyi")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Draw), luoyi)),
        Skill::new("jieluoyi_effect")
            .locked()
            .trigger(Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(attack)),
    ]
}

fn suits_a_brawl(q: &Query, card: Card) -> bool {
    matches!(q.category(card), Category::Basic | Category::Equipment(Slot::Weapon))
        || q.is(card, EffectId::DUEL)
}

/// 裸衣: turn up three cards. In place of the draw you may take the basic cards, weapons and Duels among them,
/// and until your next turn your Slashes and Duels deal 1 more.
fn luoyi(cx: &mut Cx, owner: Seat) -> Flow {
    let cards = cx.turn_up(3)?;
    let prize: Cards = cx.read(|q| cards.iter().copied().filter(|&card| suits_a_brawl(q, card)).collect())?;
    let purpose = if prize.len() >= 2 {
        Purpose::user(Helped)
    } else {
        Purpose::user(Empowered).priced(1 - prize.len())
    };
    if cx.agrees(owner, Topic::Take, purpose, None)? {
        cx.prevent()?;
        cx.take(owner, &prize)?;
        cx.add_effect(owner, "jieluoyi_effect", Until::TurnOf(owner))?;
    }
    cx.clear(&cards)
}
