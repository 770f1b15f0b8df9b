//! 蔡文姬 Cai Wenji, in Kingdom Wars

use crate::skill::prelude::*;

const OPTIONS: [&str; 2] = ["gzduanchang_main", "gzduanchang_deputy"];

pub(super) fn skills() -> Vec<Skill> {
    let skill = OPTIONS
        .into_iter()
        .fold(Skill::new("gzduanchang"), |skill, id| skill.option(id, Purpose::target(Harmed)));
    vec![
        skill
            .locked()
            .trigger(Trigger::forced(OnDeath::Died, duanchang).when(|q, &dead| q.killer_of(dead).is_some())),
    ]
}

/// 断肠: your killer's main or deputy, as you choose, loses all its skills.
fn duanchang(cx: &mut Cx, dead: Seat) -> Flow {
    let Some(killer) = cx.read(|q| q.killer_of(dead))? else { return Ok(()) };
    cx.choose_slot(killer, OPTIONS)?.map_or(Ok(()), |slot| cx.strip_general(killer, slot))
}
