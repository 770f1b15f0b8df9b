//! 貂蝉 Diao Chan

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let two_men = Selection::cards(1..=1, Zones::OWNED).others(2..=2).who(|q, picked, seat| {
        Reason::Unsuitable.unless(q.gender(seat) == Gender::Male)?;
        picked
            .first()
            .map_or(Ok(()), |&challenger| q.may_target(challenger, seat, &q.virtual_card(EffectId::DUEL)))
    });
    vec![
        Skill::new("lijian").purpose(Purpose::Feud).costs_cards().action(two_men, lijian).once_per_phase(),
        // 闭月: draw a card as your finish phase starts.
        Skill::new("biyue")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), |cx, owner| cx.draw(owner, 1))),
    ]
}

/// 离间: discard a card, and the first man picked uses a Duel on the second, which cannot be nullified.
fn lijian(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    let Some(challenger) = cx.living(picked.targets[0])? else { return Ok(()) };
    let duel = cx.read(|q| q.virtual_card(EffectId::DUEL))?;
    cx.use_unstoppably(challenger, duel, picked.targets[1])
}
