//! 界孙权 Jie Sun Quan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let by_a_stronger_subject = |q: &Query, &Recovery { seat, .. }: &Recovery| {
        q.others_of(Kingdom::Wu).contains(seat)
            && q.current() == Some(seat)
            && q.hp(seat) >= q.hp(q.owner)
            && q.is_wounded(q.owner)
    };
    vec![
        Skill::new("jiezhiheng")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .costs_cards()
            .action(Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED), zhiheng)
            .once_per_phase(),
        Skill::new("jiejiuyuan")
            .lord()
            .purpose(Purpose::target(Healed))
            .trigger(Trigger::offered(OnRecovery::Before, jiuyuan).for_anyone().when(by_a_stronger_subject)),
    ]
}

/// 制衡: discard any cards and draw as many, or one more if they included your whole hand.
fn zhiheng(cx: &mut Cx, picked: Draft) -> Flow {
    let owner = cx.owner();
    let whole_hand = cx.read(|q| {
        !q.hand(owner).is_empty() && q.hand(owner).iter().all(|card| picked.cards.contains(card))
    })?;
    cx.discard(owner, &picked.cards)?;
    cx.draw(owner, picked.cards.len() + usize::from(whole_hand))
}

/// 救援: in their own turn, a Wu character with at least your HP may forgo a recovery. You recover 1, and they draw a card.
fn jiuyuan(cx: &mut Cx, recovery: Recovery) -> Flow {
    if !cx.offer_to(recovery.seat)? {
        return Ok(());
    }
    cx.prevent()?;
    cx.recover(cx.owner(), 1)?;
    cx.draw(recovery.seat, 1)
}
