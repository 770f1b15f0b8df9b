//! 邹氏 Lady Zou, in Kingdom Wars

use crate::skill::prelude::*;

const OPTIONS: [&str; 2] = ["qingcheng_main", "qingcheng_deputy"];

pub(super) fn skills() -> Vec<Skill> {
    let bared = Selection::discarding(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .others(1..=1)
        .among(|q, seat| q.has_shown_pair(seat))
        .bearing(|q, _, seat| {
            let defends = GeneralSlot::ALL.into_iter().any(|slot| defences(q, seat, slot) > 0);
            Purpose::target(Exposed)
                .amount(2)
                .provided(defends && q.has_a_slash_to_come() && q.in_range(q.owner, seat))
        });
    let qingcheng_skill = GeneralSlot::ALL.into_iter().fold(Skill::new("qingcheng"), |skill, slot| {
        skill.option(OPTIONS[slot as usize], Purpose::target(Exposed)).option_forecast(move |q, seat| {
            Purpose::target(Exposed).times(seat.map_or(0, |seat| defences(q, seat, slot)))
        })
    });
    vec![
        // 祸水: in your turn, others cannot reveal a general.
        Skill::new("huoshui")
            .locked()
            .purpose(Purpose::of(Whom::Others, Exposed))
            .modifier(Modifier::Veils(Box::new(|q, seat| q.is_own_turn() && seat != q.owner))),
        qingcheng_skill.purpose(Purpose::target(Exposed)).costs_cards().action(bared, qingcheng),
    ]
}

/// For bots: how many of a revealed general's skills answer a Slash, its damage or dying.
fn defences(q: &Query, seat: Seat, slot: GeneralSlot) -> usize {
    let timings = [
        OnTarget::BecomingTarget.timing(),
        OnTarget::BecameTarget.timing(),
        OnDamage::Receiving.timing(),
        OnDamage::Received.timing(),
        OnDeath::Brink.timing(),
        OnDeath::Rescue.timing(),
    ];
    let defends = |rules: &Skill| {
        let made = rules.conversions.iter().map(|it| &it.makes);
        made.chain(rules.supply.as_ref().map(|it| &it.makes))
            .any(|it| matches!(it, Makes::Effect(EffectId::JINK)))
            || timings.into_iter().any(|timing| rules.listens.contains(timing))
    };
    q.in_force(seat).filter(|(instance, rules)| instance.slot() == Some(slot) && defends(rules)).count()
}

/// 倾城: discard an equipment card to hide a general of a character who has revealed both.
fn qingcheng(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    let Some(seat) = cx.living(picked.targets[0])? else { return Ok(()) };
    cx.choose_slot(seat, OPTIONS)?.map_or(Ok(()), |slot| cx.hide_general(seat, slot))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn huoshui_keeps_hidden_triggers_from_being_asked_in_her_turn_alone() {
        check_at_six(
            &[
                r#"(generals: ["gzzoushi", "[gzmateng]"], hand: ["slash"])"#,
                r#"(generals: ["[gzcaocao]", "[gzcaoren]"])"#,
                r#"(hand: ["slash"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Asked(for: "jianxiong", were: []),
            Pass(who: "P1"),
            Until(who: "P2", asked: "play"),
            Pass(who: "P2"),
            Use(who: "P3", card: "slash", on: ["P2"]),
            Asked(for: "jianxiong", were: ["P2"])"#,
        );
    }

    #[test]
    fn huoshui_is_off_until_she_is_revealed() {
        check_at_six(
            &[
                r#"(generals: ["[gzzoushi]", "[gzmateng]"], hand: ["slash", "duel"])"#,
                r#"(generals: ["[gzcaocao]", "[gzcaoren]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Reveal(who: "P1", generals: ["gzzoushi"]),
            Use(who: "P1", card: "duel", on: ["P2"]),
            Asked(for: "jianxiong", were: ["P2"])"#,
        );
    }

    #[test]
    fn huoshui_leaves_her_own_other_general_and_the_dead_alone() {
        check_at_six(
            &[
                r#"(generals: ["gzzoushi", "[gzmateng]"], hand: ["slash"])"#,
                r#"(generals: ["[gzpangtong]", "[gzzhaoyun]"], hp: 1)"#,
            ],
            "",
            r#"Reveal(who: "P1", generals: ["gzmateng"]),
            Use(who: "P1", card: "slash", on: ["P2"]),
            Has(who: "P2", generals: ["gzpangtong", "gzzhaoyun"], alive: false, role: Shu),
            Asked(for: "niepan", were: [])"#,
        );
    }

    #[test]
    fn huoshui_ends_as_she_dies() {
        check_at_six(
            &[
                r#"(generals: ["gzzoushi", "[gzmateng]"], hp: 1, hand: ["duel", "jink"])"#,
                r#"(generals: ["[gzcaopi]", "[gzcaoren]"], hand: ["slash"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "duel", on: ["P2"]),
            Play(who: "P2", card: "slash"),
            Invoke(who: "P2", skill: "xingshang"),
            Has(who: "P2", generals: ["gzcaopi", "[gzcaoren]"])"#,
        );
    }

    #[test]
    fn qingcheng_takes_an_equipment_card_and_one_who_has_revealed_both() {
        check_at_six(
            &[
                r#"(generals: ["gzzoushi", "gzmateng"], hand: ["slash"], equipment: ["chitu"])"#,
                r#"(generals: ["gzcaocao", "[gzcaoren]"])"#,
                r#"(generals: ["gzcaopi", "gzzhenji"])"#,
            ],
            "",
            r#"Refused(step: Use(who: "P1", skill: "qingcheng", card: "slash", on: ["P3"]), because: "wrong_card"),
            Refused(step: Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P2"]), because: "unsuitable"),
            Refused(step: Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P1"]), because: "not_yourself"),
            Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P3"]),
            Pick(who: "P1", option: "qingcheng_main"),
            Has(who: "P3", generals: ["[gzcaopi]", "gzzhenji"], skills: ["qingguo", "gzluoshen"])"#,
        );
    }
}
