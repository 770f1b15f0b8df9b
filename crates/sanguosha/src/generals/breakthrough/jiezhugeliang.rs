//! 界诸葛亮 Jie Zhuge Liang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let once_more = Trigger::optional(OnPhase::Start(Phase::Finish), guanxing).topic(Topic::Again);
    vec![
        Skill::new("jieguanxing")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), guanxing))
            .trigger(once_more.when(|q, _| q.has_noted("jieguanxing", Note::Earned))),
    ]
}

/// 观星: order five cards on and under the deck, or three if fewer than four live. If all go under, do it again as you finish.
fn guanxing(cx: &mut Cx, _: Seat) -> Flow {
    let count = cx.read(|q| if q.living().len() < 4 { 3 } else { 5 })?;
    let cards = cx.look_at_deck(count)?;
    let (top, bottom) = cx.ask_arrangement(cards)?;
    cx.arrange_deck(&top, &bottom)?;
    if top.is_empty() { cx.note(Note::Earned) } else { Ok(()) }
}
