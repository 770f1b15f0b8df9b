//! 李儒 Li Ru

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let black_trick = Selection::cards(1..=1, Zones::HAND)
        .such(|q, card| q.type_of(card) == CardType::Trick && q.face(card).is_black())
        .others(1..=1)
        .who(|q, _, seat| q.holds_a_card(seat));
    vec![
        Skill::new("juece")
            .purpose(Purpose::target(Hurt))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), juece)),
        Skill::new("mieji")
            .purpose(Purpose::target(LosesCards).amount(2))
            .costs_cards()
            .action(black_trick, mieji)
            .once_per_phase(),
        Skill::new("fencheng")
            .limited()
            .purpose(Purpose::of(Whom::Others, Hurt))
            .forecast(|q, _| Purpose::of(Whom::Others, Hurt).priced(if q.hp(q.owner) > 1 { 5 } else { 1 }))
            .action(Selection::nothing(), fencheng),
    ]
}

/// 绝策: as you finish, deal 1 damage to another character who has no hand cards.
fn juece(cx: &mut Cx, _: Seat) -> Flow {
    let empty_handed = Selection::other().among(|q, seat| q.hand(seat).is_empty());
    cx.offer_target(empty_handed, None)?.map_or(Ok(()), |seat| cx.damage(seat, 1))
}

/// 灭计: put a black trick on the deck. Another character discards a trick, or two cards that are not tricks.
fn mieji(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    cx.put_on_deck(picked.cards[0])?;
    let one = || {
        Selection::discarding(1..=1, Zones::OWNED)
            .or_as_many_as_can_be()
            .purpose(Purpose::target(LosesCards).costing_cards())
    };
    let not_a_trick = |q: &Query, card| q.type_of(card) != CardType::Trick;
    let and_another = move |q: &Query| {
        Purpose::user(LosesCards).provided(q.paying().iter().any(|&card| not_a_trick(q, card)))
    };
    for selection in
        [one().topic(Topic::Discard).forecast(and_another), one().such(not_a_trick).topic(Topic::Again)]
    {
        if !cx.read(|q| q.has_cards(seat, Zones::OWNED))? {
            break;
        }
        let cards = cx.select(seat, selection, None)?.unwrap_or_default().cards;
        let goes_on = cx.read(|q| cards.iter().any(|&card| not_a_trick(q, card)))?;
        cx.discard(seat, &cards)?;
        if !goes_on {
            break;
        }
    }
    Ok(())
}

/// 焚城: once a game, each other character in turn discards more cards than the one before, or takes 2 fire damage.
fn fencheng(cx: &mut Cx, _: Draft) -> Flow {
    let mut discarded = 0;
    for seat in cx.in_action_order(|q| q.others())? {
        if cx.living(seat)?.is_none() {
            continue;
        }
        let enough = Selection::discarding(discarded + 1..=usize::MAX, Zones::OWNED)
            .purpose(Purpose::user(LosesCards).amount(2).costing_cards())
            .forecast(|_| Purpose::user(Hurt).amount(2).by(Way::Otherwise));
        let cards = cx.may_select(seat, enough, None)?.unwrap_or_default().cards;
        discarded = cards.len();
        match discarded {
            0 => cx.deal(Damage::new(Some(cx.owner()), seat, 2, Nature::Fire))?,
            _ => cx.discard(seat, &cards)?,
        }
    }
    Ok(())
}
