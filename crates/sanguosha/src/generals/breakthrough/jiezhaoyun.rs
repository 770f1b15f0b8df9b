//! 界赵云 Jie Zhao Yun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let swap = |from, to: EffectId| Conversion::of(Zones::HAND, move |q, face| q.effect_of(face) == from, to);
    let out_of_turn =
        |when: OnUse| Trigger::optional(when, yajiao).when(|q, card| card.from_hand && !q.is_own_turn());
    vec![
        // 龙胆: Slash and Jink serve as each other, and so do Peach and Wine.
        Skill::new("jielongdan")
            .forecast(|_, _| Purpose::UNKNOWN)
            .converts(swap(EffectId::SLASH, EffectId::JINK))
            .converts(swap(EffectId::JINK, EffectId::SLASH))
            .converts(swap(EffectId::WINE, EffectId::PEACH))
            .converts(swap(EffectId::PEACH, EffectId::WINE)),
        Skill::new("yajiao")
            .purpose(Purpose::user(Helped))
            .trigger(out_of_turn(OnUse::Used))
            .trigger(out_of_turn(OnUse::Played)),
    ]
}

/// 涯角: on using or playing a hand card outside your turn, show the deck's top card. If it is of the same type, you may
/// give it to anyone. If not, you may discard a card from somebody who has you in range.
fn yajiao(cx: &mut Cx, used: Played) -> Flow {
    let owner = cx.owner();
    let Some(&top) = cx.turn_up(1)?.first() else { return Ok(()) };
    if cx.read(|q| q.type_of(top) == used.card_type())? {
        let receiver = Selection::anyone().topic(Topic::Give).purpose(Purpose::target(Draws));
        return match cx.may_select(owner, receiver, None)? {
            Some(picked) => cx.give(owner, picked.targets[0], &[top]),
            None => cx.put_on_deck(top),
        };
    }
    cx.put_on_deck(top)?;
    let threat =
        Selection::other().topic(Topic::Discard).purpose(Purpose::target(LosesCards)).who(|q, _, seat| {
            Reason::OutOfRange.unless(q.in_range(seat, q.owner))?;
            q.might_discard(seat, Zones::ALL)
        });
    cx.may_select(owner, threat, None)?
        .map_or(Ok(()), |picked| cx.discard_from(picked.targets[0], Zones::ALL))
}
