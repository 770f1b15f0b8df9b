//! 刘封 Liu Feng

use crate::skill::prelude::*;

const REVOLT: &str = "revolt";

pub(super) fn skills() -> Vec<Skill> {
    let revolt = Supply::new(EffectId::SLASH, rise_up)
        .when(|q| q.others().iter().any(|seat| is_beset(q, seat)))
        .for_others_on(is_beset);
    vec![
        Skill::new("xiansi")
            .purpose(Purpose::target(LosesCards))
            .pile(REVOLT, true)
            .trigger(Trigger::offered(OnPhase::Start(Phase::Preparation), xiansi))
            .supply(revolt),
    ]
}

/// 陷嗣: put one card of each of up to two characters aside as Revolts.
fn xiansi(cx: &mut Cx, _: Seat) -> Flow {
    let holders = Selection::nothing()
        .characters(1..=2)
        .who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::OWNED)));
    let Some(picked) = cx.offer(holders, None)? else { return Ok(()) };
    for seat in cx.ordered(&picked.targets)? {
        let card = cx.pick_from(seat, Zones::OWNED)?;
        cx.add_to_pile(REVOLT, card.as_slice())?;
    }
    Ok(())
}

fn is_beset(q: &Query, seat: Seat) -> bool {
    q.has_skill(seat, "xiansi") && q.on_behalf_of(seat).pile(REVOLT).len() >= 2
}

/// Anybody else may spend two Revolts to use a Slash on you.
fn rise_up(cx: &mut Cx, picked: Draft) -> Flow<Option<Played>> {
    let Some(&holder) = picked.targets.first() else { return Ok(None) };
    cx.spend_pile(holder, REVOLT, 2)?;
    cx.read(|q| Some(q.virtual_card(EffectId::SLASH)))
}
