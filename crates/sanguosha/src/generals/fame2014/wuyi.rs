//! 吴懿 Wu Yi

use crate::skill::prelude::*;

/// 奔袭: in your turn, each card that you have used brings you 1 nearer to others. Once all are at distance 1,
/// their armour does nothing and your Slashes may have one more target.
pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("benxi")
            .locked()
            .modifier(Modifier::DistanceToOthers(Box::new(|q, _| -ground_covered(q))))
            .modifier(Modifier::Disarms(Box::new(|q, seat| seat != q.owner && has_closed_in(q))))
            .modifier(Modifier::ExtraTargets(Box::new(|q, card| {
                (card.is(EffectId::SLASH) && has_closed_in(q)).into()
            }))),
    ]
}

fn ground_covered(q: &Query) -> i16 {
    let is_own = |deed: &Deed| matches!(*deed, Deed::Finished { seat, .. } if seat == q.owner);
    if q.is_own_turn() { q.deeds(Span::Turn).filter(is_own).take(99).count() as i16 } else { 0 }
}

fn has_closed_in(q: &Query) -> bool {
    q.is_own_turn() && q.others().iter().all(|seat| q.distance(q.owner, seat) == 1)
}
