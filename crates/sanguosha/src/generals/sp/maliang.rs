//! 马良 Ma Liang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gained = |q: &Query, moves: &Moves| {
        let otherwise = |each: &Move| {
            each.is_gain_of(q.owner) && each.skill.is_none_or(|skill| !q.is_called(skill, "zishu"))
        };
        q.has_begun() && q.is_own_turn() && moves.iter().any(otherwise)
    };
    let is_left = |q: &Query, card: &Played| {
        q.is_own_turn()
            && !q.still_processing(&card.cards).is_empty()
            && !q.has_noted("yingyuan", Note::Name(card.effect))
    };
    vec![
        // 自书: draw one more whenever you gain cards in your turn, and keep none that you gain in another's.
        Skill::new("zishu")
            .locked()
            .trigger(Trigger::forced(OnMove::After, |cx, _| cx.draw(cx.owner(), 1)).when(gained))
            .trigger(
                Trigger::forced(OnTurn::End, give_up)
                    .for_anyone()
                    .when(|q, &seat| seat != q.owner && !gains(q).is_empty()),
            ),
        Skill::new("yingyuan")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnUse::Finished, yingyuan).when(is_left)),
    ]
}

fn gains(q: &Query) -> Cards {
    q.hand(q.owner).iter().copied().filter(|&card| q.gain_of(card).is_some()).collect()
}

fn give_up(cx: &mut Cx, _: Seat) -> Flow {
    let cards = cx.read(gains)?;
    cx.put_away(&cards)
}

/// 应援: give a card that you have used in your turn to another character, once for each name.
fn yingyuan(cx: &mut Cx, card: Played) -> Flow {
    let Some(seat) = cx.offer_target(Selection::other(), None)? else { return Ok(()) };
    cx.note(Note::Name(card.effect))?;
    let left = cx.read(|q| q.still_processing(&card.cards))?;
    cx.give(cx.owner(), seat, &left)
}
