//! 徐庶 Xu Shu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let stop = |when: OnDamage| {
        Trigger::forced(when, |cx, _| cx.prevent())
            .when(|_, damage| damage.card.as_ref().is_some_and(|card| card.card_type() == CardType::Trick))
    };
    vec![
        // 无言: you neither deal nor take damage by a trick.
        Skill::new("wuyan")
            .locked()
            .purpose(Purpose::user(Shielded))
            .trigger(stop(OnDamage::Dealing))
            .trigger(stop(OnDamage::Receiving)),
        Skill::new("jujian")
            .purpose(Purpose::target(Draws).amount(2))
            .costs_cards()
            .option("jujian_draw", Purpose::user(Draws).amount(2))
            .option("jujian_recover", Purpose::user(Healed))
            .option("jujian_reset", Purpose::user(TurnedOver))
            .option_forecast(|q, _| Purpose::user(if q.is_face_down(q.owner) { TurnedOver } else { Chained }))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), jujian)),
    ]
}

/// 举荐: discard a card that is not basic. Another character draws two, recovers 1, or turns face up and is unchained.
fn jujian(cx: &mut Cx, _: Seat) -> Flow {
    let cost = Selection::cards(1..=1, Zones::OWNED).such(|q, card| q.type_of(card) != CardType::Basic);
    let relief = |q: &Query, _: &[Seat], seat| match q.hp(seat) {
        _ if q.is_face_down(seat) => Purpose::target(TurnedOver),
        ..=2 if q.is_wounded(seat) => Purpose::target(Healed),
        _ => Purpose::target(Draws).amount(2),
    };
    let Some(picked) = cx.offer_for(cost.others(1..=1).bearing(relief), None)? else { return Ok(()) };
    let seat = picked.targets[0];
    let options = [
        ("jujian_draw", true),
        ("jujian_recover", cx.read(|q| q.is_wounded(seat))?),
        ("jujian_reset", cx.read(|q| q.is_face_down(seat) || q.is_chained(seat))?),
    ];
    match cx.choose_possible(seat, &options, None)? {
        Some("jujian_recover") => cx.recover(seat, 1),
        Some("jujian_reset") => {
            [Flag::FaceDown, Flag::Chained].into_iter().try_for_each(|flag| cx.set(seat, flag, false))
        }
        _ => cx.draw(seat, 2),
    }
}
