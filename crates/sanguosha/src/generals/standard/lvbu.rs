//! 吕布 Lü Bu

use crate::generals::prelude::*;

/// 无双: it takes two Jinks to dodge your Slash, and two Slashes each time to keep up with you in a Duel.
pub(super) fn skills() -> Vec<Skill> {
    let attacking =
        Trigger::forced(OnTarget::Targeted, |cx, _| cx.amend_target(|target| double(&mut target.responses)));
    let challenged = Trigger::forced(OnTarget::BecameTarget, |cx, _| {
        cx.amend_target(|target| double(&mut target.users_responses))
    });
    vec![
        Skill::new("wushuang")
            .locked()
            .trigger(attacking.when(|_, aim| aim.card.is(EffectId::SLASH) || aim.card.is(EffectId::DUEL)))
            .trigger(challenged.when(|_, aim| aim.card.is(EffectId::DUEL))),
    ]
}

/// A target that may not respond at all stays that way.
fn double(responses: &mut u8) {
    if *responses == 1 {
        *responses = 2;
    }
}
