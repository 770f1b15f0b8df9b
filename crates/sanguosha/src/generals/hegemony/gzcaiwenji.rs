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

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn duanchang_fires_though_she_was_hidden_and_the_killer_is_still_rewarded() {
        check_at_six(
            &[
                r#"(generals: ["gzmachao", "gzzhangfei"], hand: ["slash"])"#,
                r#"(generals: ["[gzcaiwenji]", "[gzmateng]"], hp: 1)"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Pick(who: "P2", option: "gzduanchang_main"),
            Has(who: "P1", skills: ["paoxiao"], stripped: [Main], gender: Male, hand_size: 1, distance: {"P3": 1, "P4": 2}),
            Asked(for: "gzduanchang", secretly: false, were: ["P2"])"#,
        );
    }

    #[test]
    fn duanchang_needs_a_killer() {
        check_at_six(
            &[r#"(generals: ["[gzcaiwenji]", "[gzmateng]"], hp: 1, judgement: ["lightning"])"#],
            r#"phase: Judgement, deck: ["slash ♠7"]"#,
            r#"Has(who: "P1", alive: false),
            Invoked(skill: "gzduanchang", times: 0)"#,
        );
    }

    #[test]
    fn duanchang_on_buqu_starts_dying() {
        check_at_six(
            &[
                r#"(generals: ["gzganning", "gzzhoutai"], hp: 0, piles: {"wounds": ["slash ♠5"]}, hand: ["slash"])"#,
                r#"(generals: ["gzcaiwenji", "gzmateng"], hp: 1)"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Pick(who: "P2", option: "gzduanchang_deputy"),
            Has(who: "P1", alive: false)"#,
        );
    }

    #[test]
    fn hiding_and_revealing_do_not_bring_the_skills_back() {
        check_at_six(
            &[
                r#"(generals: ["gzzoushi", "gzmateng"], hand: ["chitu"])"#,
                r#"(generals: ["gzmachao", "gzzhangfei"], stripped: [Main])"#,
            ],
            "",
            r#"Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P2"]),
            Pick(who: "P1", option: "qingcheng_main"),
            Pass(who: "P1"),
            Reveal(who: "P2", generals: ["gzmachao"]),
            Has(who: "P2", generals: ["gzmachao", "gzzhangfei"], skills: ["paoxiao"])"#,
        );
    }
}
