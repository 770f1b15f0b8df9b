//! 简雍 Jian Yong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let has_targets = |q: &Query, card: &Played| {
        matches!(card.category, Category::Basic | Category::Trick) && !q.targets().is_empty()
    };
    vec![
        Skill::new("qiaoshui")
            .purpose(
                Purpose::target(Harmed).by(Way::ByPindian).and(Purpose::target(Helped).by(Way::AsChosen)),
            )
            .trigger(Trigger::offered(OnPhase::Start(Phase::Play), qiaoshui)),
        Skill::new("qiaoshui_won")
            .trigger(Trigger::quiet(OnUse::TargetsChosen, talk_round).when(has_targets)),
        Skill::new("qiaoshui_lost")
            .modifier(Modifier::cannot_use(|card| card.card_type() == CardType::Trick)),
        Skill::new("jianyongzongshi")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPindian::Settled, zongshi).when(|q, _| prize(q).is_some())),
    ]
}

/// 巧说: pindian as your play phase starts. If you do not win, you cannot use tricks this turn.
fn qiaoshui(cx: &mut Cx, owner: Seat) -> Flow {
    let opponent = Selection::other().who(|q, _, seat| q.may_pindian(seat)).bearing(|q, _, _| {
        let tricks = q.hand(q.owner).iter().filter(|&&card| q.type_of(card) == CardType::Trick).count();
        // The tricks are staked: they are lost for the turn unless it is won.
        Purpose::user(Helped)
            .times(1 + tricks)
            .by(Way::ByPindian)
            .and(Purpose::target(LosesCards))
            .priced(tricks)
    });
    let Some(seat) = cx.offer_target(opponent, None)? else {
        return Ok(());
    };
    let effect = if cx.pindian(seat)? { "qiaoshui_won" } else { "qiaoshui_lost" };
    cx.add_effect(owner, effect, Until::TurnEnd)
}

/// If you win, your next basic card or instant trick may have one more target at any distance, or one fewer.
fn talk_round(cx: &mut Cx, _: Played) -> Flow {
    cx.wear_off()?;
    let more_or_fewer =
        Selection::anyone()
            .who(
                |q, _, seat| {
                    if q.targets().contains(seat) && q.targets().len() > 1 { Ok(()) } else { q.may_add(seat) }
                },
            )
            .purpose(Purpose::target(Helped).by(Way::AsChosen))
            .bearing(|q, _, seat| {
                if q.targets().contains(seat) { q.purpose_in_use().undone() } else { q.purpose_in_use() }
            });
    let Some(seat) = cx.offer_target(more_or_fewer, None)? else { return Ok(()) };
    if cx.read(|q| q.targets().contains(seat))? { cx.remove_target(seat) } else { cx.add_target(seat) }
}

fn prize(q: &Query) -> Option<Card> {
    let pindian = q.pindian()?;
    let own = usize::from(pindian.seats[1] == q.owner);
    let card = *pindian.cards.get(if pindian.winner == Some(q.owner) { 1 - own } else { own })?;
    (q.zone_of(card) == Zone::Processing).then_some(card)
}

/// 纵适: after a pindian, take the other card if you won, and otherwise your own.
fn zongshi(cx: &mut Cx, _: Seat) -> Flow {
    let card = cx.read(prize)?;
    cx.take(cx.owner(), card.as_slice())
}
