//! 张春华 Zhang Chunhua

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let hand_changed = |q: &Query, moves: &Moves| {
        moves.iter().any(|each| [each.from, each.to].contains(&Zone::Hand(q.owner))) && shortfall(q) > 0
    };
    let hp_changed = |when: OnHp| Trigger::optional(when, |cx, _| shangshi(cx)).when(|q, _| shortfall(q) > 0);
    vec![
        Skill::new("jueqing").locked().trigger(
            Trigger::forced(OnDamage::Begins, jueqing)
                .for_anyone()
                .when(|q, damage| damage.source == Some(q.owner)),
        ),
        Skill::new("shangshi")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnMove::After, |cx, _| shangshi(cx)).when(hand_changed))
            .trigger(hp_changed(OnHp::Changed))
            .trigger(hp_changed(OnHp::MaxChanged)),
    ]
}

/// 绝情: whoever would take damage from you loses that much HP instead.
fn jueqing(cx: &mut Cx, damage: Damage) -> Flow {
    cx.prevent()?;
    cx.lose_hp(damage.victim, damage.amount)
}

fn shortfall(q: &Query) -> usize {
    if q.has_begun() { q.lost_hp(q.owner).saturating_sub(q.hand(q.owner).len()) } else { 0 }
}

/// 伤逝: whenever you hold fewer cards than you have lost HP, draw the difference.
fn shangshi(cx: &mut Cx) -> Flow {
    let count = cx.read(shortfall)?;
    cx.draw(cx.owner(), count)
}
