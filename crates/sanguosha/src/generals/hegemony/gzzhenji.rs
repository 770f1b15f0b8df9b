//! 甄姬 Zhen Ji, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("gzluoshen")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), luoshen)),
    ]
}

/// 洛神: judge for as long as the card is black and you wish to go on. Then take all the black cards at once.
fn luoshen(cx: &mut Cx, owner: Seat) -> Flow {
    let mut black = Cards::new();
    while let Some(card) = cx.judge_and_hold(owner, Test::colour(Colour::Black))? {
        black.push(card);
        if !cx.confirm(owner, Topic::Again, None)? {
            break;
        }
    }
    let left = cx.read(|q| q.still_processing(&black))?;
    cx.take(owner, &left)?;
    cx.clear(&left)
}
