//! 孙休 Sun Xiu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let holder =
        Selection::other().who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::OWNED)));
    let near_the_lord =
        |q: &Query, from, to| q.others_of(Kingdom::Wu).contains(from) && q.distance(q.owner, to) == 1;
    vec![
        Skill::new("yanzhu")
            .purpose(Purpose::target(LosesCards))
            .option("yanzhu_discard", Purpose::user(LosesCards))
            .option("yanzhu_give", Purpose::user(LosesCards).amount(2))
            .option_forecast(|q, _| {
                let worn = q.cards(q.owner, Zones::EQUIPMENT);
                q.at_the_cost_of(
                    &worn,
                    Purpose::of(Whom::Asker, Draws).times(worn.len()).and(Purpose::of(Whom::Asker, Harmed)),
                )
            })
            .action(holder, yanzhu)
            .once_per_phase(),
        Skill::new("xingxue")
            .purpose(Purpose::target(Helped))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), xingxue)),
        // 诏缚: whoever is at distance 1 from you is in the range of every other Wu character.
        Skill::new("zhaofu").lord().locked().modifier(Modifier::InRange(Box::new(near_the_lord))),
    ]
}

/// 宴诛: another character discards a card, or gives you all their equipment, after which you lose this skill.
fn yanzhu(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let worn = cx.read(|q| q.cards(seat, Zones::EQUIPMENT))?;
    if cx.choose_possible(seat, &[("yanzhu_discard", true), ("yanzhu_give", !worn.is_empty())], None)?
        != Some("yanzhu_give")
    {
        return cx.must_discard(seat, 1, Zones::OWNED);
    }
    cx.give(seat, owner, &worn)?;
    cx.forfeit_skill(owner, "yanzhu")
}

/// 兴学: up to as many characters as your HP, or without 宴诛 your max HP, each draw a card and put one on the deck.
fn xingxue(cx: &mut Cx, owner: Seat) -> Flow {
    let most = cx.read(|q| if q.owns_skill(owner, "yanzhu") { q.hp(owner) } else { q.max_hp(owner) })?;
    let Some(picked) = cx.offer(Selection::nothing().characters(1..=most.max(0) as usize), None)? else {
        return Ok(());
    };
    for seat in cx.ordered(&picked.targets)? {
        cx.draw(seat, 1)?;
        let one = Selection::cards(1..=1, Zones::OWNED)
            .topic(Topic::Store)
            .purpose(Purpose::user(Helped).costing_cards());
        if let Some(picked) = cx.select(seat, one, None)? {
            cx.slip_onto_deck(seat, picked.cards[0])?;
        }
    }
    Ok(())
}
