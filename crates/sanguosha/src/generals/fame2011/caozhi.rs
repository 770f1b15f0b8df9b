//! 曹植 Cao Zhi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let righted = Trigger::optional(OnDamage::Received, |cx, _| cx.toggle(cx.owner(), Flag::FaceDown))
        .when(|q, damage| damage.face_down && q.is_face_down(q.owner))
        .purpose(Purpose::user(Helped));
    vec![
        Skill::new("luoying").purpose(Purpose::user(Draws)).trigger(
            Trigger::optional(OnMove::After, luoying)
                .for_anyone()
                .when(|q, moves| !fallen_clubs(q, moves).is_empty()),
        ),
        Skill::new("jiushi")
            .purpose(Purpose::user(Empowered).and(Purpose::user(TurnedOver)))
            .forecast(|_, _| Purpose::user(TurnedOver))
            .supplies(EffectId::WINE, |q| !q.is_face_down(q.owner), jiushi)
            .trigger(righted),
    ]
}

/// Another's discards and judgement cards that are still in the discard pile.
fn fallen_clubs(q: &Query, moves: &Moves) -> Cards {
    let anothers = |each: &&Move| {
        each.to == Zone::Discard && each.discarded_from().or(each.judged).is_some_and(|seat| seat != q.owner)
    };
    let mut cards = q.lying_in(Zone::Discard, moves.iter().filter(anothers).map(|each| each.card));
    cards.retain(|card| q.face(*card).suit == Suit::Club);
    cards
}

/// 落英: take any of the clubs that another character has had discarded or judged.
fn luoying(cx: &mut Cx, moves: Moves) -> Flow {
    let clubs = cx.read(|q| fallen_clubs(q, &moves))?;
    let taken = cx.choose_any(clubs, Purpose::user(Draws))?;
    cx.take(cx.owner(), &taken)
}

/// 酒诗: turn face down to use a Wine. Damage that finds you face down may turn you back.
fn jiushi(cx: &mut Cx) -> Flow<Option<Played>> {
    cx.toggle(cx.owner(), Flag::FaceDown)?;
    cx.read(|q| Some(q.virtual_card(EffectId::WINE)))
}
