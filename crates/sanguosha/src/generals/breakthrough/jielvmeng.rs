//! 界吕蒙 Jie Lü Meng

use crate::skill::prelude::*;

/// 勤学: with three more hand cards than HP, or two in a game of seven or more, lose 1 max HP and gain 攻心.
pub(super) fn skills() -> Vec<Skill> {
    let well_read = |q: &Query, &owner: &Seat| {
        q.hand(owner).len() as i16 - q.hp(owner) >= if q.players() >= 7 { 2 } else { 3 }
    };
    let awaken = Trigger::forced(OnPhase::Start(Phase::Preparation), |cx, _| cx.awaken(-1, &["gongxin"]));
    vec![Skill::new("qinxue").awakening().trigger(awaken.when(well_read))]
}
