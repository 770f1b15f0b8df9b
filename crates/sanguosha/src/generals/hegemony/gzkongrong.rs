//! 孔融 Kong Rong, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let from_hiding =
        |q: &Query, damage: &Damage| damage.source.is_some_and(|source| q.has_hidden_general(source));
    vec![
        // 名士: damage from anyone who has a hidden general is 1 less.
        Skill::new("gzmingshi")
            .locked()
            .purpose(Purpose::user(Shielded))
            .blow_forecast(|q, damage| {
                let is_from_hiding = damage.source.is_some_and(|source| q.has_hidden_general(source));
                Purpose::target(Shielded).provided(damage.victim == q.owner && is_from_hiding)
            })
            .trigger(Trigger::forced(OnDamage::Receiving, |cx, _| cx.change_amount(-1)).when(from_hiding)),
        Skill::new("gzlirang").purpose(Purpose::target(Draws)).trigger(
            Trigger::offered(OnMove::After, lirang).when(|q, moves| !discarded(q, moves).is_empty()),
        ),
    ]
}

/// The owner's cards that have just been discarded, and are still there.
fn discarded(q: &Query, moves: &Moves) -> Cards {
    q.lying_in(
        Zone::Discard,
        moves.iter().filter(|each| each.discarded_from() == Some(q.owner)).map(|each| each.card),
    )
}

/// 礼让: give any of your discarded cards to other characters.
fn lirang(cx: &mut Cx, moves: Moves) -> Flow {
    let (owner, mut receiver) = (cx.owner(), cx.offer_target(Selection::other(), None)?);
    while let Some(seat) = receiver {
        let left = cx.read(|q| discarded(q, &moves))?;
        let cards = if left.len() > 1 {
            cx.choose_cards(owner, Among::some(1..=left.len(), left), Purpose::target(Draws), Some(seat))?
        } else {
            left
        };
        cx.give(owner, seat, &cards)?;
        if cx.read(|q| discarded(q, &moves).is_empty())? {
            break;
        }
        let next = cx.may_select(owner, Selection::other().topic(Topic::Again), None)?;
        receiver = next.map(|picked| picked.targets[0]);
    }
    Ok(())
}
