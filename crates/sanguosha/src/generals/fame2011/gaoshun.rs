//! 高顺 Gao Shun

use crate::skill::prelude::*;

const WON: &str = "xianzhen_won";

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("xianzhen")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .action(Selection::other().who(|q, _, seat| q.may_pindian(seat)).bearing(breach), xianzhen)
            .once_per_phase(),
        Skill::new(WON).modifier(Modifier::next_to_named(WON)).modifier(Modifier::UnlimitedOn(Box::new(
            |q, target, card| card.is(EffectId::SLASH) && q.named(WON).contains(target),
        ))),
        Skill::new("xianzhen_effect").modifier(Modifier::Unarmored),
        Skill::new("xianzhen_lost").modifier(Modifier::cannot_use(|card| card.is(EffectId::SLASH))),
        // 禁酒: the Wines in your hand are Slashes.
        Skill::new("jinjiu").locked().modifier(Modifier::turns_to_slashes(EffectId::WINE, |_| true)),
    ]
}

/// It pays by the Slashes that could not be used on them otherwise.
fn breach(q: &Query, _: &[Seat], seat: Seat) -> Purpose {
    let more = q.left_in_hand(EffectId::SLASH).saturating_sub(q.in_range(q.owner, seat).into());
    Purpose::target(Hurt).times(more).by(Way::ByPindian).and(Purpose::target(LosesCards)).priced(2)
}

/// 陷阵: pindian. If you win, this turn they are at distance 1, without armour, and open to any number of your Slashes.
/// If not, you cannot use a Slash this turn.
fn xianzhen(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    if !cx.pindian(seat)? {
        return cx.add_effect(owner, "xianzhen_lost", Until::TurnEnd);
    }
    cx.add_effect_naming(owner, WON, seat, Until::TurnEnd)?;
    cx.add_effect(seat, "xianzhen_effect", Until::TurnEnd)
}
