//! 界马超 Jie Ma Chao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jietieqi").purpose(Purpose::target(Harmed)).trigger(
            Trigger::optional(OnTarget::Targeted, tieqi).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
        Skill::new("jietieqi_effect").modifier(Modifier::Silenced),
    ]
}

/// 铁骑: your Slash's target is silenced for this turn, and cannot dodge unless they discard a card of the suit that you judge.
fn tieqi(cx: &mut Cx, aim: Aim) -> Flow {
    cx.add_effect(aim.target, "jietieqi_effect", Until::TurnEnd)?;
    let Some(Face { suit, .. }) = cx.verdict(cx.owner(), Test::anything(), None)? else { return Ok(()) };
    let matching = Selection::cards(1..=1, Zones::OWNED)
        .such(move |q, card| q.face(card).suit == suit)
        .topic(Topic::Suit(suit))
        .forecast(|q| {
            Purpose::user(Hurt).by(Way::Otherwise).priced(1).provided(q.left_in_hand(EffectId::JINK) > 0)
        })
        .purpose(Purpose::user(LosesCards).by(Way::UnlessJink).costing_cards());
    if cx.may_pay(aim.target, matching, None)? {
        Ok(())
    } else {
        cx.amend_target(|target| target.responses = 0)
    }
}
