//! 界陆逊 Jie Lu Xun

use crate::skill::prelude::*;

const MODESTY: &str = "modesty";

pub(super) fn skills() -> Vec<Skill> {
    let on_him_alone = |q: &Query, aim: &Aim| {
        let is_anothers =
            aim.card.category == Category::Trick && aim.user != Some(q.owner) && q.targets().len() == 1;
        (is_anothers || aim.card.category == Category::DelayedTrick) && q.has_cards(q.owner, Zones::HAND)
    };
    let give_back = Trigger::quiet(OnTurn::End, take_back).for_anyone().even_if_silenced();
    vec![
        Skill::new("jieqianxun")
            .purpose(Purpose::user(Helped))
            .pile(MODESTY, false)
            .trigger(Trigger::optional(OnTarget::TakingEffect, qianxun).when(on_him_alone))
            .trigger(give_back.when(|q, _| !q.pile(MODESTY).is_empty())),
        Skill::new("jielianying").purpose(Purpose::target(Draws)).trigger(
            Trigger::offered(OnMove::After, lianying)
                .when(|q, moves| q.has_begun() && last_cards(q.owner, moves) > 0),
        ),
    ]
}

/// 谦逊: as a trick takes effect on you alone, set your hand aside until the turn ends.
fn qianxun(cx: &mut Cx, _: Aim) -> Flow {
    let hand = cx.read(|q| q.cards(q.owner, Zones::HAND))?;
    cx.add_to_pile(MODESTY, &hand)
}

fn take_back(cx: &mut Cx, _: Seat) -> Flow {
    let cards = cx.read(|q| q.pile(MODESTY))?;
    cx.take(cx.owner(), &cards)
}

fn last_cards(owner: Seat, moves: &Moves) -> usize {
    moves.iter().filter(|each| each.emptied_hand && each.from == Zone::Hand(owner)).count()
}

/// 连营: on losing your last hand cards, up to as many characters each draw a card.
fn lianying(cx: &mut Cx, moves: Moves) -> Flow {
    let drawers = Selection::nothing().characters(1..=last_cards(cx.owner(), &moves));
    cx.offer(drawers, None)?.map_or(Ok(()), |picked| cx.each_draws(&picked.targets, 1))
}
