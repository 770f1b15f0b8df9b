//! 界黄盖 Jie Huang Gai

use crate::skill::prelude::*;

const EFFECT: &str = "zhaxiang_effect";

pub(super) fn skills() -> Vec<Skill> {
    let no_jink = Trigger::forced(OnTarget::Targeted, |cx, _| cx.amend_target(|target| target.responses = 0));
    vec![
        Skill::new("jiekurou")
            .purpose(Purpose::user(Draws).and(Purpose::user(Hurt)))
            .costs_cards()
            .forecast(|q, _| {
                Purpose::user(Draws)
                    .amount(3)
                    .and(Purpose::user(Hurt))
                    .and(Purpose::user(Empowered).provided(q.hp(q.owner) > 2))
            })
            .action(Selection::discarding(1..=1, Zones::OWNED), kurou)
            .once_per_phase(),
        Skill::new("zhaxiang")
            .locked()
            .trigger(Trigger::forced(OnHp::Lost, zhaxiang).times(|q, _| q.hp_being_lost())),
        Skill::adding_up(EFFECT)
            .modifier(Modifier::more_slashes(|q| q.total(EFFECT)))
            .modifier(Modifier::any_distance(|card| card.is_slash_of(Colour::Red)))
            .trigger(no_jink.when(|_, aim| aim.card.is_slash_of(Colour::Red))),
    ]
}

/// 苦肉: discard a card and lose 1 HP.
fn kurou(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.lose_hp(cx.owner(), 1)
}

/// 诈降: draw three for each HP lost. In your play phase you also get one more Slash, and red ones reach anywhere and cannot be dodged.
fn zhaxiang(cx: &mut Cx, owner: Seat) -> Flow {
    cx.draw(owner, 3)?;
    if cx.read(|q| q.is_own_phase(Phase::Play))? {
        cx.add_up(owner, EFFECT, 1, Until::PhaseEnd)
    } else {
        Ok(())
    }
}
