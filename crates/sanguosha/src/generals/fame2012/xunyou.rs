//! 荀攸 Xun You

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let any_trick =
        Makes::named(|_, kind| kind.category == Category::Trick && kind.effect != EffectId::NULLIFY);
    let is_due = |q: &Query| q.is_own_phase(Phase::Play) && q.times_used("qice", Span::Phase) == 0;
    vec![
        // 奇策: once in your play phase, your whole hand serves as any instant trick.
        Skill::new("qice")
            .purpose(Purpose::user(LosesCards).amount(Clause::ALL))
            .forecast(|q, _| q.at_the_cost_of(q.hand(q.owner), Purpose::UNKNOWN))
            .converts(Conversion::of_whole_hand(any_trick).when(is_due)),
        Skill::new("zhiyu")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnDamage::Received, zhiyu)),
    ]
}

/// 智愚: after taking damage, draw a card and show your hand. If it is all one colour, the source discards a hand card.
fn zhiyu(cx: &mut Cx, damage: Damage) -> Flow {
    cx.draw(cx.owner(), 1)?;
    let hand = cx.show_hand(cx.owner())?;
    match cx.living(damage.source)? {
        Some(source) if cx.read(|q| !hand.is_empty() && q.is_one_colour(&hand))? => {
            cx.must_discard(source, 1, Zones::HAND)
        }
        _ => Ok(()),
    }
}
