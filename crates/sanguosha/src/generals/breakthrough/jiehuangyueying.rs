//! 界黄月英 Jie Huang Yueying

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let any_trick = |card: &Played| card.card_type() == CardType::Trick;
    vec![
        Skill::new("jiejizhi").purpose(Purpose::user(Draws)).trigger(
            Trigger::optional(OnUse::Used, jizhi).when(move |_, card| any_trick(card) && card.is_itself()),
        ),
        Skill::adding_up("jiejizhi_effect")
            .modifier(Modifier::HandLimit(Box::new(|q| q.total("jiejizhi_effect")))),
        // 奇才: your tricks reach any distance, and others cannot discard your armour.
        Skill::new("jieqicai")
            .locked()
            .modifier(Modifier::any_distance(any_trick))
            .modifier(Modifier::Guards(Box::new(|q, card| q.equipped(q.owner, Slot::Armor) == Some(card)))),
    ]
}

/// 集智: draw a card on using a real trick. If it is basic, you may discard it to raise your hand limit this turn.
fn jizhi(cx: &mut Cx, _: Played) -> Flow {
    let owner = cx.owner();
    let Some(drawn) = cx.draw_one(owner)? else { return Ok(()) };
    let if_basic = Selection::cards(1..=1, Zones::HAND)
        .such(move |q, card| card == drawn && q.type_of(card) == CardType::Basic)
        .purpose(Purpose::user(Helped).costing_cards().priced(1));
    if cx.may_pay(owner, if_basic, None)? {
        cx.add_up(owner, "jiejizhi_effect", 1, Until::TurnEnd)?;
    }
    Ok(())
}
