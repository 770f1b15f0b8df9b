//! 孙鲁班 Sun Luban

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let on_one = |q: &Query, Aim { card, .. }: &Aim| {
        let is_dark = card.is(EffectId::SLASH)
            || card.category == Category::Trick && card.colour == Some(Colour::Black);
        is_dark && q.is_own_phase(Phase::Play) && q.targets().len() == 1
    };
    let by_a_man =
        |q: &Query, damage: &Damage| damage.source.is_some_and(|source| q.gender(source) == Gender::Male);
    vec![
        Skill::new("zenhui")
            .purpose(Purpose::target(Harmed))
            .trigger(Trigger::offered(OnTarget::Targeting, zenhui).when(on_one).once_per(Span::Phase)),
        Skill::new("jiaojin")
            .purpose(Purpose::user(Helped))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Receiving, jiaojin).when(by_a_man)),
    ]
}

/// 谮毁: somebody else whom your Slash or black trick could reach gives you a card and becomes its user, or becomes its target too.
fn zenhui(cx: &mut Cx, aim: Aim) -> Flow {
    let (owner, card) = (cx.owner(), aim.card);
    let in_reach = Selection::other()
        .who(move |q, _, seat| q.may_add(seat).and_then(|()| q.reaches(q.owner, seat, &card)))
        .bearing(|q, _, _| {
            Purpose::target(LosesCards).provided(q.purpose_in_use().chief().change.sign() < 0)
        });
    let Some(seat) = cx.offer_target(in_reach, Some(aim.target))? else { return Ok(()) };
    let bribe = Selection::cards(1..=1, Zones::OWNED)
        .topic(Topic::Give)
        .forecast(|q| q.being_spared().and(Purpose::of(Whom::Asker, Draws)))
        .purpose(Purpose::user(LosesCards).costing_cards());
    let Some(picked) = cx.may_select(seat, bribe, Some(aim.target))? else { return cx.add_target(seat) };
    cx.give(seat, owner, &picked.cards)?;
    cx.replace_user(seat)
}

/// 骄矜: discard an equipment card, and damage from a man is 1 less.
fn jiaojin(cx: &mut Cx, damage: Damage) -> Flow {
    let equipment = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .forecast(|_| Purpose::user(Shielded));
    if cx.offer_for(equipment, damage.source)?.is_some() { cx.change_amount(-1) } else { Ok(()) }
}
