//! 刘谌 Liu Chen

use crate::generals::standard::liubei::jijiang;
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let is_due = |q: &Query| q.is_own_phase(Phase::Play) && q.count_kept("zhanjue") < 2;
    let call = Supply::new(EffectId::SLASH, qinwang)
        .when(|q| !q.others_of(Kingdom::Shu).is_empty())
        .costing(Selection::discarding(1..=1, Zones::OWNED));
    vec![
        Skill::new("zhanjue")
            .purpose(Purpose::user(LosesCards).amount(Clause::ALL).and(Purpose::user(Draws)))
            .forecast(|q, _| q.at_the_cost_of(q.hand(q.owner), Purpose::user(Draws)))
            .converts(Conversion::of_whole_hand(EffectId::DUEL).when(is_due))
            .trigger(Trigger::quiet(OnUse::Finished, zhanjue).when(|q, card| q.is_via(card, "zhanjue"))),
        Skill::new("qinwang").lord().purpose(Purpose::of(Whom::Asker, Helped)).costs_cards().supply(call),
    ]
}

/// 战绝: your whole hand serves as a Duel. Then you draw a card, and so does whoever it damaged, until you have drawn two.
fn zhanjue(cx: &mut Cx, duel: Played) -> Flow {
    let owner = cx.owner();
    for seat in [owner].into_iter().chain(cx.in_action_order(|q| q.damaged_by(&duel))?) {
        cx.draw(seat, 1)?;
        cx.add_to_count((seat == owner).into())?;
    }
    Ok(())
}

/// 勤王: discard a card, and the other Shu characters may play a Slash for you. Whoever does draws a card.
fn qinwang(cx: &mut Cx, picked: Draft) -> Flow<Option<Played>> {
    cx.discard(cx.owner(), &picked.cards)?;
    let slash = jijiang(cx)?;
    slash.iter().filter_map(|slash| slash.by).try_for_each(|helper| cx.draw(helper, 1))?;
    Ok(slash)
}
