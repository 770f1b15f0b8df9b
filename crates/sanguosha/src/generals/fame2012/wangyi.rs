//! 王异 Wang Yi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers = |q: &Query, aim: &Aim| aim.card.is_slash_or_instant_trick() && aim.user != Some(q.owner);
    let bargain = |q: &Query, _| {
        q.being_spared().and(Purpose::target(LosesCards)).and(Purpose::user(Hurt)).provided(q.hp(q.owner) > 1)
    };
    vec![
        Skill::new("zhenlie")
            .purpose(Purpose::target(LosesCards).and(Purpose::user(Hurt)))
            .forecast(bargain)
            .trigger(Trigger::optional(OnTarget::BecameTarget, zhenlie).when(anothers)),
        Skill::new("miji")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), miji).when(if_wounded)),
    ]
}

/// 贞烈: lose 1 HP, and another's Slash or instant trick is ineffective on you. Discard one of its user's cards.
fn zhenlie(cx: &mut Cx, aim: Aim) -> Flow {
    cx.lose_hp(cx.owner(), 1)?;
    cx.amend_target(|target| target.ineffective = true)?;
    aim.user.map_or(Ok(()), |user| cx.discard_from(user, Zones::OWNED))
}

/// 秘计: draw as many cards as you have lost HP. You may then share out just as many hand cards.
fn miji(cx: &mut Cx, owner: Seat) -> Flow {
    let lost = cx.read(|q| q.lost_hp(owner))?;
    cx.draw(owner, lost)?;
    cx.share_hand(lost..=lost)
}
