//! 田丰 Tian Feng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let emptied = |q: &Query, moves: &Moves| {
        q.has_begun() && moves.iter().any(|each| each.emptied_hand && each.from == Zone::Hand(q.owner))
    };
    let by_own_side = |q: &Query, &dying: &Seat| {
        dying != q.owner
            && q.endangerer_of(dying).is_some_and(|source| source == q.owner || q.is_ally(source))
    };
    vec![
        Skill::new("sijian")
            .purpose(Purpose::target(LosesCards))
            .trigger(Trigger::offered(OnMove::After, sijian).when(emptied)),
        // 随势: draw a card when your side makes another start dying, and lose 1 HP when an ally dies.
        Skill::new("suishi")
            .locked()
            .trigger(
                Trigger::forced(OnDeath::EnteredDying, |cx, _| cx.draw(cx.owner(), 1))
                    .for_anyone()
                    .when(by_own_side)
                    .purpose(Purpose::user(Draws))
                    .topic(Topic::Draw),
            )
            .trigger(
                Trigger::forced(OnDeath::Died, |cx, _| cx.lose_hp(cx.owner(), 1))
                    .for_anyone()
                    .when(|q, &dead| q.is_ally(dead))
                    .purpose(Purpose::user(Hurt)),
            ),
    ]
}

/// 死谏: when you lose your last hand card, discard a card of another character's.
fn sijian(cx: &mut Cx, _: Moves) -> Flow {
    let holder = Selection::other().who(|q, _, seat| q.might_discard(seat, Zones::OWNED));
    cx.offer_target(holder, None)?.map_or(Ok(()), |seat| cx.discard_from(seat, Zones::OWNED))
}
