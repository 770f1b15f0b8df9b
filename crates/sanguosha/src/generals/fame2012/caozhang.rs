//! 曹彰 Cao Zhang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jiangchi")
            .purpose(Purpose::user(Helped))
            .option("jiangchi_rest", Purpose::user(Draws).and(Purpose::user(Hindered)))
            .option_forecast(|q, _| {
                Purpose::user(Draws).and(
                    Purpose::of(Whom::Anyone, Hurt)
                        .by(Way::Otherwise)
                        .provided(q.left_in_hand(EffectId::SLASH) > 0),
                )
            })
            .option("jiangchi_charge", Purpose::user(Empowered).and(Purpose::user(LosesCards)))
            .option_forecast(|q, _| {
                Purpose::of(Whom::Anyone, Hurt)
                    .by(Way::AsChosen)
                    .priced(if q.left_in_hand(EffectId::SLASH) > 1 { 1 } else { 4 })
                    .provided(q.left_in_hand(EffectId::SLASH) > 0)
            })
            .trigger(Trigger::offered(OnPhase::DrawCount, jiangchi)),
        Skill::new("jiangchi_resting").modifier(Modifier::Bans(Box::new(|_, handling, card| {
            handling != Handling::Discarded && card.is(EffectId::SLASH)
        }))),
        Skill::new("jiangchi_charging")
            .modifier(Modifier::more_slashes(|_| 1))
            .modifier(Modifier::any_distance(|card| card.is(EffectId::SLASH))),
    ]
}

/// 将驰: draw one more and go without Slashes this turn, or one fewer and have one more Slash, each at any distance.
fn jiangchi(cx: &mut Cx, owner: Seat) -> Flow {
    let can_spare = cx.read(|q| q.draw_count() > 0)?;
    let (change, effect) =
        match cx.offer_options(&["jiangchi_rest", "jiangchi_charge"][..1 + usize::from(can_spare)])? {
            Some("jiangchi_rest") => (1, "jiangchi_resting"),
            Some(_) => (-1, "jiangchi_charging"),
            None => return Ok(()),
        };
    cx.change_amount(change)?;
    cx.add_effect(owner, effect, Until::TurnEnd)
}
