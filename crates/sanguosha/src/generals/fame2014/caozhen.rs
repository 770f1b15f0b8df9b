//! 曹真 Cao Zhen

use crate::skill::prelude::*;

const WATCH: &str = "watch";

pub(super) fn skills() -> Vec<Skill> {
    let a_jink =
        |q: &Query, card: &Played| card.is(EffectId::JINK) && (card.by == Some(q.owner) || q.is_own_turn());
    let anothers = |q: &Query, &seat: &Seat| seat != q.owner && !q.pile(WATCH).is_empty();
    vec![
        Skill::new("sidi")
            .purpose(Purpose::target(Hindered))
            .pile(WATCH, true)
            .trigger(
                Trigger::optional(OnUse::Used, watch)
                    .for_anyone()
                    .when(a_jink)
                    .topic(Topic::Store)
                    .purpose(Purpose::user(Helped)),
            )
            .trigger(Trigger::optional(OnPhase::Start(Phase::Play), hinder).for_anyone().when(anothers)),
        Skill::adding_up("sidi_effect").modifier(Modifier::more_slashes(|q| -q.total("sidi_effect"))),
    ]
}

/// 司敌: when you use a Jink, or anyone does in your turn, put the deck's top card aside as a Watch.
fn watch(cx: &mut Cx, _: Played) -> Flow {
    let top = cx.top_cards(1)?;
    cx.add_to_pile(WATCH, &top)
}

/// Spend a Watch as another's play phase starts, and they have one Slash fewer in it.
fn hinder(cx: &mut Cx, seat: Seat) -> Flow {
    cx.spend_pile(cx.owner(), WATCH, 1)?;
    cx.add_up(seat, "sidi_effect", 1, Until::PhaseEnd)
}
