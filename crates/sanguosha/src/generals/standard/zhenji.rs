//! 甄姬 Zhen Ji

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 倾国: a black hand card serves as a Jink.
        Skill::new("qingguo").converts(Conversion::of(
            Zones::HAND,
            |_, face| face.is_black(),
            EffectId::JINK,
        )),
        Skill::new("luoshen")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), luoshen)),
    ]
}

/// 洛神: judge, and for as long as the card is black, keep it and judge again if you wish.
fn luoshen(cx: &mut Cx, owner: Seat) -> Flow {
    if cx.judge_and_keep(owner, Test::colour(Colour::Black))? { Err(Halt::Again) } else { Ok(()) }
}
