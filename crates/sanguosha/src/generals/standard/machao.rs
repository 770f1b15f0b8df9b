//! 马超 Ma Chao

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 马术: your distance to others is 1 less.
        Skill::new("mashu").locked().modifier(Modifier::nearer_to_others()),
        Skill::new("tieqi").purpose(Purpose::Harm).trigger(
            Trigger::optional(OnTarget::Targeted, tieqi).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
    ]
}

/// 铁骑: judge for each target of your Slash. On red they cannot dodge it.
fn tieqi(cx: &mut Cx, _: Aim) -> Flow {
    if cx.judge(cx.owner(), Test::colour(Colour::Red))? {
        cx.amend_target(|target| target.responses = 0)?;
    }
    Ok(())
}
