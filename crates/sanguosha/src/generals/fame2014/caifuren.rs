//! 蔡夫人 Lady Cai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let heir = Selection::other().bearing(|q, _, _| {
        Purpose::target(Draws).times(worn(q).len()).and(Purpose::user(Healed).times(worn(q).len()))
    });
    vec![
        Skill::new("qieting")
            .purpose(Purpose::user(Draws))
            .option("qieting_draw", Purpose::user(Draws))
            .option("qieting_take", Purpose::target(LosesCards).by(Way::ToUser))
            .trigger(Trigger::optional(OnTurn::End, qieting).for_anyone().when(kept_to_themself)),
        Skill::new("xianzhou")
            .limited()
            .purpose(Purpose::target(Draws))
            .forecast(|q, _| q.at_the_cost_of(&worn(q), Purpose::UNKNOWN.priced(2)))
            .option("xianzhou_heal", Purpose::target(Healed))
            .option("xianzhou_strike", Purpose::of(Whom::Anyone, Hurt))
            .option_forecast(|_, _| Purpose::of(Whom::Anyone, Hurt))
            .action(heir, xianzhou)
            .only_if(|q| !worn(q).is_empty()),
    ]
}

fn kept_to_themself(q: &Query, &current: &Seat) -> bool {
    let reached_out = |deed| match deed {
        Deed::Presented { seat, targets, .. } | Deed::Finished { seat, targets } => {
            seat == current && !targets.without(seat).is_empty()
        }
        _ => false,
    };
    q.others().contains(current) && !q.deeds(Span::Turn).any(reached_out)
}

/// 窃听: after a turn in which another's cards targeted nobody else, draw a card or move a piece of their equipment to yourself.
fn qieting(cx: &mut Cx, seat: Seat) -> Flow {
    let owner = cx.owner();
    let fitting: Cards = cx.read(|q| {
        q.cards(seat, Zones::EQUIPMENT).into_iter().filter(|&card| q.has_room_for(owner, card)).collect()
    })?;
    let options = [("qieting_draw", true), ("qieting_take", !fitting.is_empty())];
    if cx.choose_possible(owner, &options, Some(seat))? != Some("qieting_take") {
        return cx.draw(owner, 1);
    }
    let chosen = cx.choose_cards(owner, Among::one(fitting), Purpose::user(Draws), Some(seat))?;
    chosen.iter().try_for_each(|&card| cx.place_on(owner, card))
}

fn worn(q: &Query) -> Cards {
    q.cards(q.owner, Zones::EQUIPMENT)
}

/// 献州: once a game, give away all your equipment. For each piece the receiver heals you 1, or damages somebody in their range.
fn xianzhou(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat, cards) = (cx.owner(), picked.targets[0], cx.read(worn)?);
    cx.give(owner, seat, &cards)?;
    let options = [
        ("xianzhou_heal", cx.read(|q| q.lives(owner) && q.is_wounded(owner))?),
        ("xianzhou_strike", cx.read(|q| q.living().iter().any(|other| q.in_range(seat, other)))?),
    ];
    match cx.choose_possible(seat, &options, Some(owner))? {
        Some("xianzhou_heal") => cx.recover(owner, cards.len() as i16),
        Some(_) => {
            let victims = Selection::nothing()
                .others(1..=cards.len())
                .who(|q, _, other| Reason::OutOfRange.unless(q.in_range(q.owner, other)))
                .purpose(Purpose::target(Hurt));
            cx.select(seat, victims, None)?.map_or(Ok(()), |picked| cx.damage_each(seat, &picked.targets))
        }
        None => Ok(()),
    }
}
