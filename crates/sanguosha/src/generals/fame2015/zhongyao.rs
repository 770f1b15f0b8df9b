//! 钟繇 Zhong Yao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let fresh = Makes::named(|q, kind| {
        kind.category == Category::Basic && q.cards_used(q.owner).all(|used| used != kind.effect)
    });
    let ink = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.face(card).is_black() && q.type_of(card) != CardType::Basic);
    vec![
        Skill::new("huomo")
            .costs_cards()
            .forecast(|_, _| Purpose::UNKNOWN)
            .supply(Supply::new(fresh, huomo).costing(ink).only_used()),
        Skill::new("zuoding")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnTarget::Targeted, zuoding).for_anyone().when(is_a_quiet_spade)),
    ]
}

/// 活墨: put a black card that is not basic on the deck, to use a basic card that you have not used this turn.
fn huomo(cx: &mut Cx, picked: Draft) -> Flow<Option<Played>> {
    cx.put_on_deck(picked.cards[0])?;
    cx.read(|q| picked.kind.map(|kind| q.virtual_kind(kind)))
}

fn is_a_quiet_spade(q: &Query, aim: &Aim) -> bool {
    aim.first
        && aim.card.suit == Some(Suit::Spade)
        && aim.user.is_some_and(|user| user != q.owner && q.is_phase_of(user, Phase::Play))
        && !q.deeds(Span::Phase).any(|deed| matches!(deed, Deed::Damaged { .. }))
}

/// 佐定: when another uses a spade in their play phase before anyone has been damaged in it, one of its targets draws a card.
fn zuoding(cx: &mut Cx, aim: Aim) -> Flow {
    let a_target = Selection::anyone()
        .among(|q, seat| q.targets().contains(seat))
        .bearing(|_, _, _| Purpose::target(Draws));
    cx.offer_target(a_target, aim.user)?.map_or(Ok(()), |seat| cx.draw(seat, 1))
}
