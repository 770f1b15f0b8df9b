//! Armour's skills.

use crate::content::EffectId;
use crate::flow::{Aim, Played};
use crate::skill::{Cx, Flow, OnTarget, Skill, Trigger};
use crate::{Colour, Purpose, Test};

pub(super) fn skills() -> [Skill; 2] {
    [
        Skill::new("eight_trigrams").purpose(Purpose::Benefit).supplies(
            EffectId::JINK,
            |_| true,
            eight_trigrams,
        ),
        Skill::new("renwang_shield").locked().purpose(Purpose::Dodge).trigger(
            Trigger::forced(OnTarget::Validity, renwang_shield)
                .when(|_, aim| aim.card.is(EffectId::SLASH) && aim.card.colour == Some(Colour::Black)),
        ),
    ]
}

/// 八卦阵
fn eight_trigrams(cx: &mut Cx) -> Flow<Option<Played>> {
    let red = cx.judge(cx.owner(), Test::colour(Colour::Red))?;
    cx.read(|q| red.then(|| q.virtual_card(EffectId::JINK)))
}

/// 仁王盾
fn renwang_shield(cx: &mut Cx, _: Aim) -> Flow {
    cx.amend_target(|target| target.ineffective = true)
}
