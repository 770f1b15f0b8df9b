//! 沮授 Ju Shou

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 渐营: in your play phase, draw a card when you use one that shares its suit or rank with the one before.
        Skill::new("jianying")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnUse::Used, |cx, _| cx.draw(cx.owner(), 1)).when(follows_on)),
        Skill::new("shibei").locked().trigger(Trigger::forced(OnDamage::Received, shibei)),
    ]
}

fn follows_on(q: &Query, card: &Played) -> bool {
    let last = q.deeds(Span::Phase).rev().find_map(|deed| match deed {
        Deed::Presented { seat, manner: Manner::Use, suit, rank, serial, .. }
            if seat == q.owner && serial != card.serial =>
        {
            Some(suit.zip(rank))
        }
        _ => None,
    });
    q.is_own_phase(Phase::Play)
        && last.flatten().is_some_and(|(suit, rank)| card.suit == Some(suit) || card.rank == Some(rank))
}

/// 矢北: recover 1 after the first damage that you take in a turn, and lose 1 HP after any other.
fn shibei(cx: &mut Cx, damage: Damage) -> Flow {
    if damage.first { cx.recover(cx.owner(), 1) } else { cx.lose_hp(cx.owner(), 1) }
}
