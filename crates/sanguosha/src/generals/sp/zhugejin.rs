//! 诸葛瑾 Zhuge Jin

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let has_a_card =
        |q: &Query, judgement: &Judgement| q.lives(judgement.seat) && q.has_cards(q.owner, Zones::OWNED);
    vec![
        Skill::new("huanshi")
            .purpose(Purpose::target(Helped).by(Way::ByJudgement))
            .trigger(Trigger::offered(OnJudgement::BeforeResult, huanshi).for_anyone().when(has_a_card)),
        Skill::new("hongyuan")
            .purpose(Purpose::of(Whom::Anyone, Helped))
            .forecast(|_, _| Purpose::of(Whom::Anyone, Draws).amount(2).priced(1))
            .trigger(Trigger::optional(OnPhase::DrawCount, hongyuan).when(|q, _| q.draw_count() > 0)),
        Skill::new("hongyuan_effect")
            .unlisted()
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::quiet(OnPhase::End(Phase::Draw), lend_aid)),
        // 明哲: draw a card for each red one that you use, play or have discarded outside your turn.
        Skill::new("mingzhe")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 1)).times(red_cards_spent)),
    ]
}

/// 缓释: whoever is judging sees your hand, and picks one of your cards for you to play as their judgement card.
fn huanshi(cx: &mut Cx, Judgement { seat, test, face, .. }: Judgement) -> Flow {
    let owner = cx.owner();
    let can_mend =
        cx.read(|q| q.cards(owner, Zones::OWNED).iter().any(|&card| test.favours(q.face(card))))?;
    let purpose = if can_mend && !test.favours(face) {
        Purpose::target(Helped).by(Way::ByJudgement)
    } else {
        Purpose::UNKNOWN.priced(1)
    };
    if !cx.agrees(owner, Topic::Give, purpose, Some(seat))? {
        return Ok(());
    }
    cx.announce(&[seat])?;
    let (hand, cards) =
        (cx.read(|q| q.cards(owner, Zones::HAND))?, cx.read(|q| q.cards(owner, Zones::OWNED))?);
    if seat != owner && !hand.is_empty() {
        cx.show(owner, &hand, SeatSet::only(seat))?;
    }
    cx.choose_retrial(seat, cards)?.map_or(Ok(()), |card| cx.replace_judgement(card))
}

/// 弘援: draw one fewer.
fn hongyuan(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_amount(-1)?;
    cx.add_effect(owner, "hongyuan_effect", Until::PhaseEnd)
}

/// Up to two others then each draw a card.
fn lend_aid(cx: &mut Cx, owner: Seat) -> Flow {
    cx.select(owner, Selection::nothing().others(1..=2), None)?
        .map_or(Ok(()), |picked| cx.each_draws(&picked.targets, 1))
}

fn red_cards_spent(q: &Query, moves: &Moves) -> usize {
    let is_spent = |each: &&Move| {
        each.loser() == Some(q.owner)
            && matches!(each.reason, MoveReason::Use | MoveReason::Play | MoveReason::Discard)
            && q.face_for(q.owner, each.card).is_red()
    };
    if q.is_own_turn() || !q.has_begun() { 0 } else { moves.iter().filter(is_spent).count() }
}
