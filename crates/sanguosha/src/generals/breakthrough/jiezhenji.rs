//! 界甄姬 Jie Zhen Ji

use crate::generals::standard::zhenji::luoshen;
use crate::skill::prelude::*;

/// 洛神: judge and keep black cards for as long as they come. This turn's discard phase ignores them.
pub(super) fn skills() -> Vec<Skill> {
    let so_taken =
        |q: &Query, card| q.gain_of(card).flatten().is_some_and(|skill| q.is_called(skill, "jieluoshen"));
    vec![
        Skill::new("jieluoshen")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), luoshen))
            .modifier(Modifier::Uncounted(Box::new(so_taken))),
    ]
}
