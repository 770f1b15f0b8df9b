//! 虞翻 Yu Fan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let is_not_about_to_draw = |q: &Query| u8::from(!q.is_own_phase(Phase::Discard));
    vec![
        Skill::new("zongxuan").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnMove::After, zongxuan)
                .when(|q, moves| !discards(q, moves).is_empty())
                .price(is_not_about_to_draw),
        ),
        Skill::new("zhiyan")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), zhiyan)),
    ]
}

fn discards(q: &Query, moves: &Moves) -> Cards {
    q.lying_in(
        Zone::Discard,
        moves.iter().filter(|each| each.discarded_from() == Some(q.owner)).map(|each| each.card),
    )
}

/// 纵玄: put any of your cards that have just been discarded on top of the deck.
fn zongxuan(cx: &mut Cx, moves: Moves) -> Flow {
    let cards = cx.read(|q| discards(q, &moves))?;
    let chosen = cx.choose_any(cards, Purpose::of(Whom::Anyone, Draws))?;
    cx.stack_on_deck(chosen)
}

/// 直言: anyone draws a card and shows it. If it is equipment, they use it and recover 1.
fn zhiyan(cx: &mut Cx, _: Seat) -> Flow {
    let Some(seat) = cx.offer_target(Selection::anyone(), None)? else { return Ok(()) };
    let Some(card) = cx.draw_one(seat)? else { return Ok(()) };
    cx.show(seat, &[card], SeatSet::ALL)?;
    let Some(equipment) = cx.read(|q| q.is_equipment(card).then(|| q.card_as(q.face(card).kind, card)))?
    else {
        return Ok(());
    };
    cx.use_on(seat, equipment, seat)?;
    cx.recover(seat, 1)
}
