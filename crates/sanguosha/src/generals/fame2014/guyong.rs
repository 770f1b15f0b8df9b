//! 顾雍 Gu Yong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("shenxing")
            .purpose(Purpose::user(Draws).and(Purpose::user(LosesCards).amount(2)))
            .costs_cards()
            .forecast(|_, _| Purpose::user(Draws))
            .action(Selection::discarding(2..=2, Zones::OWNED), shenxing),
        Skill::new("bingyi").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Finish), bingyi)
                .when(|q, &owner| q.has_cards(owner, Zones::HAND)),
        ),
    ]
}

/// 慎行: discard two cards and draw one.
fn shenxing(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.draw(cx.owner(), 1)
}

/// 秉壹: show your hand as you finish. If it is all one colour, up to as many characters as it has cards each draw one.
fn bingyi(cx: &mut Cx, owner: Seat) -> Flow {
    let hand = cx.show_hand(owner)?;
    if !cx.read(|q| q.is_one_colour(&hand))? {
        return Ok(());
    }
    let drawers = Selection::nothing().characters(1..=hand.len()).purpose(Purpose::target(Draws));
    cx.select(owner, drawers, None)?.map_or(Ok(()), |picked| cx.each_draws(&picked.targets, 1))
}
