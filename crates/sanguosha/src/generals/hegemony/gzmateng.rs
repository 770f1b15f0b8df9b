//! 马腾 Ma Teng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("xiongyi")
            .limited()
            .purpose(Purpose::user(Draws).amount(3))
            .forecast(|q, _| {
                let heals = q.is_wounded(q.owner) && is_of_the_fewest(q);
                // It is worth keeping for as long as allies may yet appear, and its owner live to see them.
                let can_wait = q.hp(q.owner) > 2 && q.others().iter().any(|seat| !q.is_known(seat));
                Purpose::user(Draws)
                    .amount(3)
                    .and(Purpose::user(Helped).times(2 * q.allies().len()))
                    .and(Purpose::user(Healed).provided(heals))
                    .priced(if can_wait { 5 } else { 2 })
            })
            .action(Selection::nothing(), xiongyi),
    ]
}

/// Whether no side has fewer living characters than the owner's.
fn is_of_the_fewest(q: &Query) -> bool {
    q.others().iter().all(|seat| !q.is_known(seat) || q.on_behalf_of(seat).allies().len() >= q.allies().len())
}

/// 雄异: you and each ally draw three. Then recover 1 if no side is smaller than yours.
fn xiongyi(cx: &mut Cx, _: Draft) -> Flow {
    for seat in cx.in_action_order(|q| q.allies().with(q.owner))? {
        cx.draw(seat, 3)?;
    }
    if cx.read(is_of_the_fewest)? { cx.recover(cx.owner(), 1) } else { Ok(()) }
}
