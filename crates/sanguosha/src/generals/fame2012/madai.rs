//! 马岱 Ma Dai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let ban = |id, colour| {
        Skill::new(id).modifier(Modifier::ban_on_hand(&[Handling::Used, Handling::Played], move |card| {
            card.colour == Some(colour)
        }))
    };
    vec![
        Skill::new("qianxi")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), qianxi)),
        ban("qianxi_red", Colour::Red),
        ban("qianxi_black", Colour::Black),
    ]
}

/// 潜袭: judge. This turn somebody at distance 1 cannot use or play hand cards of that colour.
fn qianxi(cx: &mut Cx, owner: Seat) -> Flow {
    let ban = if cx.judge(owner, Test::colour(Colour::Red))? { "qianxi_red" } else { "qianxi_black" };
    let near = Selection::other().who(|q, _, seat| Reason::OutOfRange.unless(q.distance(q.owner, seat) == 1));
    let Some(seat) = cx.select_target(owner, near.purpose(Purpose::target(Harmed)), None)? else {
        return Ok(());
    };
    cx.add_effect(seat, ban, Until::TurnEnd)
}
