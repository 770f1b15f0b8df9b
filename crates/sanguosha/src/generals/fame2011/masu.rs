//! 马谡 Ma Su

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("xinzhan")
            .purpose(Purpose::user(Helped))
            .action(Selection::nothing(), xinzhan)
            .once_per_phase()
            .only_if(|q| q.hand(q.owner).len() as i16 > q.max_hp(q.owner)),
        Skill::new("huilei").locked().trigger(
            Trigger::forced(OnDeath::Died, huilei)
                .when(|q, &dead| q.killer_of(dead).is_some_and(|it| q.has_cards(it, Zones::OWNED))),
        ),
    ]
}

/// 心战: with more hand cards than your max HP, look at three cards. Show and take any hearts, and order the rest on top.
fn xinzhan(cx: &mut Cx, _: Draft) -> Flow {
    let (owner, cards) = (cx.owner(), cx.look_at_deck(3)?);
    let hearts = Among::some(0..=3, cards.clone()).which(|q, _, card| q.face(card).suit == Suit::Heart);
    let taken = cx.choose_cards(owner, hearts, Purpose::user(Draws), None)?;
    cx.take_shown(owner, &taken)?;
    let rest = cx.read(|q| q.lying_in(Zone::Deck, cards))?;
    cx.stack_on_deck(rest)
}

/// 挥泪: whoever kills you discards all their cards.
fn huilei(cx: &mut Cx, dead: Seat) -> Flow {
    let Some(killer) = cx.read(|q| q.killer_of(dead))? else { return Ok(()) };
    let cards = cx.read(|q| q.cards(killer, Zones::OWNED))?;
    cx.discard(killer, &cards)
}
