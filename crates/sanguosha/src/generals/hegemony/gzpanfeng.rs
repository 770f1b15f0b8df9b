//! 潘凤 Pan Feng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH)
            && q.lives(damage.victim)
            && q.has_cards(damage.victim, Zones::EQUIPMENT)
    };
    vec![
        Skill::new("kuangfu")
            .purpose(Purpose::target(LosesCards))
            .option("kuangfu_move", Purpose::user(Draws))
            .option("kuangfu_discard", Purpose::UNKNOWN)
            .trigger(Trigger::optional(OnDamage::Dealt, kuangfu).when(slashed)),
    ]
}

/// 狂斧: after your Slash damages its target, discard a piece of their equipment, or move it to an empty slot of yours.
fn kuangfu(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let (owner, Some(card)) = (cx.owner(), cx.pick_from(victim, Zones::EQUIPMENT)?) else { return Ok(()) };
    let options = [("kuangfu_move", cx.read(|q| q.has_room_for(owner, card))?), ("kuangfu_discard", true)];
    match cx.choose_possible(owner, &options, Some(victim))? {
        Some("kuangfu_move") => cx.place_on(owner, card),
        _ => cx.discard(owner, &[card]),
    }
}
