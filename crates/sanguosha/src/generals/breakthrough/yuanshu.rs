//! 袁术 Yuan Shu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let draws_the_blow = |q: &Query, user, target, card: &Played| {
        card.is(EffectId::SLASH)
            && target != q.owner
            && q.hand(q.owner).len() as i16 > q.hp(q.owner)
            && q.in_range(user, q.owner)
    };
    vec![
        Skill::new("wangzun").purpose(Purpose::user(Draws)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Preparation), wangzun)
                .for_anyone()
                .when(|q, &seat| q.is_lord(seat)),
        ),
        Skill::adding_up("wangzun_effect")
            .modifier(Modifier::HandLimit(Box::new(|q| -q.total("wangzun_effect")))),
        // 同疾: while you hold more cards than your HP, whoever has you in range can Slash nobody else.
        Skill::new("tongji").locked().modifier(Modifier::Restrains(Box::new(draws_the_blow))),
    ]
}

/// 妄尊: as the lord's turn is prepared, draw a card, and the lord's hand limit is 1 lower this turn.
fn wangzun(cx: &mut Cx, lord: Seat) -> Flow {
    cx.draw(cx.owner(), 1)?;
    cx.add_up(lord, "wangzun_effect", 1, Until::TurnEnd)
}
