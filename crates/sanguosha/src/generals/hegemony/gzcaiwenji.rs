//! 蔡文姬 Cai Wenji, in Kingdom Wars

use crate::skill::prelude::*;

const OPTIONS: [&str; 2] = ["gzduanchang_main", "gzduanchang_deputy"];

pub(super) fn skills() -> Vec<Skill> {
    let skill = GeneralSlot::ALL.into_iter().fold(Skill::new("gzduanchang"), |skill, slot| {
        skill.option(OPTIONS[slot as usize], Purpose::target(Harmed)).option_forecast(move |q, killer| {
            Purpose::target(Harmed).times(killer.map_or(0, |killer| at_stake(q, killer, slot)))
        })
    });
    vec![
        skill
            .locked()
            .trigger(Trigger::forced(OnDeath::Died, duanchang).when(|q, &dead| q.killer_of(dead).is_some())),
    ]
}

/// For bots: two for each skill that the general is seen to have, and three for a hidden general.
fn at_stake(q: &Query, seat: Seat, slot: GeneralSlot) -> usize {
    let shown = q.in_force(seat).filter(|(instance, _)| instance.slot() == Some(slot));
    if q.is_hidden(seat, slot) { 3 } else { 2 * shown.count() }
}

/// 断肠: your killer's main or deputy, as you choose, loses all its skills.
fn duanchang(cx: &mut Cx, dead: Seat) -> Flow {
    let Some(killer) = cx.read(|q| q.killer_of(dead))? else { return Ok(()) };
    cx.choose_slot(killer, OPTIONS)?.map_or(Ok(()), |slot| cx.strip_general(killer, slot))
}
