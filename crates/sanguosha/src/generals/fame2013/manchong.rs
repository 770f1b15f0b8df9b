//! 满宠 Man Chong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("junxing")
            .purpose(Purpose::target(TurnedOver).by(Way::AsChosen))
            .costs_cards()
            .action(
                Selection::discarding(Selection::ANY_NUMBER, Zones::HAND).others(1..=1).bearing(sentence),
                junxing,
            )
            .once_per_phase(),
        Skill::new("yuce")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::offered(OnDamage::Received, yuce).when(has_a_source)),
    ]
}

/// The fewer cards somebody holds and the more types are paid, the less likely they are to get off.
fn sentence(q: &Query, _: &[Seat], seat: Seat) -> Purpose {
    let types = CardType::ALL.into_iter().filter(|&it| q.paying().iter().any(|&card| q.type_of(card) == it));
    let flipped = Purpose::target(TurnedOver).and(Purpose::target(Draws).times(q.paying().len()));
    match q.hand(seat).len() * (CardType::ALL.len() - types.count()) {
        _ if q.is_face_down(seat) => flipped,
        0 => flipped,
        1..=4 => Purpose::target(TurnedOver).by(Way::ByJudgement),
        _ => Purpose::target(LosesCards),
    }
}

/// For cards that are about to be seen by all.
fn types_of(cx: &mut Cx, cards: &[Card]) -> Flow<Vec<CardType>> {
    cards.iter().map(|&card| cx.read(|q| q.type_of(card))).collect()
}

fn of_another_type(types: Vec<CardType>) -> Selection {
    Selection::cards(1..=1, Zones::HAND)
        .such(move |q, card| !types.contains(&q.type_of(card)))
        .topic(Topic::Discard)
}

/// 峻刑: discard hand cards. Unless another discards a hand card of a type not among them, they turn over and draw as many.
fn junxing(cx: &mut Cx, picked: Draft) -> Flow {
    let (seat, types) = (picked.targets[0], types_of(cx, &picked.cards)?);
    cx.discard(cx.owner(), &picked.cards)?;
    let purpose = Purpose::user(TurnedOver).by(Way::Instead).costing_cards();
    let flipped = Purpose::user(TurnedOver)
        .by(Way::Otherwise)
        .and(Purpose::user(Draws).times(picked.cards.len()).by(Way::Otherwise));
    if cx.may_pay(seat, of_another_type(types).purpose(purpose).forecast(move |_| flipped), None)? {
        return Ok(());
    }
    cx.toggle(seat, Flag::FaceDown)?;
    cx.draw(seat, picked.cards.len())
}

/// 御策: after taking damage, show a hand card. Unless the source discards a hand card of another type, recover 1.
fn yuce(cx: &mut Cx, damage: Damage) -> Flow {
    let (owner, Some(source)) = (cx.owner(), damage.source) else { return Ok(()) };
    let Some(picked) = cx.offer(Selection::cards(1..=1, Zones::HAND), Some(source))? else { return Ok(()) };
    cx.show(owner, &picked.cards, SeatSet::ALL)?;
    let answer =
        of_another_type(types_of(cx, &picked.cards)?).purpose(Purpose::target(Harmed).costing_cards());
    if cx.may_pay(source, answer, Some(owner))? { Ok(()) } else { cx.recover(owner, 1) }
}
