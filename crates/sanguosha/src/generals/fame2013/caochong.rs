//! 曹冲 Cao Chong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let at_the_brink = |q: &Query, damage: &Damage| damage.victim != q.owner && q.hp(damage.victim) == 1;
    vec![
        Skill::new("chengxiang")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnDamage::Received, chengxiang)),
        Skill::new("renxin")
            .purpose(Purpose::target(Shielded).and(Purpose::user(TurnedOver)))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Receiving, renxin).for_anyone().when(at_the_brink)),
    ]
}

/// 称象: after taking damage, turn up four cards and take some whose ranks total 13 or less.
fn chengxiang(cx: &mut Cx, _: Damage) -> Flow {
    let cards = cx.turn_up(4)?;
    let light_enough = Among::some(1..=4, cards.clone()).which(|q, picked, card| {
        picked.iter().chain([&card]).map(|&it| q.face(it).rank.number()).sum::<u8>() <= 13
    });
    let taken = cx.choose_cards(cx.owner(), light_enough, Purpose::user(Draws), None)?;
    cx.take(cx.owner(), &taken)?;
    cx.clear(&cards)
}

/// 仁心: discard an equipment card and turn over, to prevent damage to another character who has 1 HP.
fn renxin(cx: &mut Cx, damage: Damage) -> Flow {
    let equipment = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .forecast(|_| Purpose::target(Shielded).and(Purpose::user(TurnedOver)));
    if cx.offer_for(equipment, Some(damage.victim))?.is_none() {
        return Ok(());
    }
    cx.toggle(cx.owner(), Flag::FaceDown)?;
    cx.prevent()
}
