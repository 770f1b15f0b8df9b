//! When a general can be revealed, and hiding one again.

use crate::scenario::{check_at_six, check_in};
use crate::terms::Mode;

#[test]
fn at_turn_start_either_general_or_neither_may_be_revealed() {
    check_at_six(
        &[r#"(generals: ["[gzcaocao]", "[gzzhenji]"])"#],
        "phase: None",
        r#"Reveal(who: "P1", generals: ["gzzhenji"]),
        Has(who: "P1", generals: ["[gzcaocao]", "gzzhenji"], role: Wei, gender: Female, skills: ["qingguo", "gzluoshen"])"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzcaocao]", "[gzzhenji]"])"#],
        "phase: None",
        r#"Has(who: "P1", unknown: true, skills: []),
        Asked(for: "reveal", secretly: false, were: ["P1"])"#,
    );
    check_at_six(
        &[r#"(generals: ["gzcaocao", "gzzhenji"])"#],
        "phase: None",
        r#"Asked(for: "reveal", were: [])"#,
    );
}

#[test]
fn an_extra_turn_gives_the_chance_and_a_lost_one_does_not() {
    check_at_six(
        &["(role: Wei)", "(face_down: true)"],
        r#"extra_turns: ["P4"]"#,
        r#"Pass(who: "P1"),
        Until(who: "P4", asked: "play"),
        Pass(who: "P4"),
        Table(turn: "P3"),
        Asked(for: "reveal", were: ["P4", "P3"])"#,
    );
}

#[test]
fn the_play_phase_is_for_one_general_with_a_locked_skill_at_a_time() {
    check_at_six(
        &[r#"(generals: ["[gzzhangfei]", "[gzmachao]"])"#],
        "",
        r#"Refused(step: Reveal(who: "P1", generals: ["gzzhangfei", "gzmachao"]), because: "not_offered"),
        Reveal(who: "P1", generals: ["gzmachao"]),
        Has(who: "P1", generals: ["[gzzhangfei]", "gzmachao"])"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzguanyu]", "[gzzhangfei]"], stripped: [Deputy])"#],
        "",
        r#"Refused(step: Reveal(who: "P1", generals: ["gzguanyu"]), because: "not_offered"),
        Refused(step: Reveal(who: "P1", generals: ["gzzhangfei"]), because: "not_offered")"#,
    );
}

#[test]
fn a_kingdom_has_room_for_half_the_table_and_careerists_take_none() {
    check_in(
        Mode::Hegemony,
        r#"seats: [(generals: ["[gzxuhuang]", "[gzcaoren]"]), (role: Wei), (kingdom: Shu)]"#,
        r#"Reveal(who: "P1", generals: ["gzxuhuang"]),
        Has(who: "P1", role: Careerist)"#,
    );
    check_in(
        Mode::Hegemony,
        r#"seats: [
            (generals: ["[gzxuhuang]", "[gzcaoren]"]),
            (role: Wei),
            (role: Careerist, kingdom: Wei),
            (),
        ]"#,
        r#"Reveal(who: "P1", generals: ["gzxuhuang"]),
        Has(who: "P1", role: Wei, allies: ["P2"])"#,
    );
}

#[test]
fn hiding_keeps_the_side_and_max_hp_and_works_the_gender_out_again() {
    check_at_six(
        &[
            r#"(generals: ["gzzoushi", "gzmateng"], hand: ["chitu"])"#,
            r#"(generals: ["gzzhenji", "gzcaopi"])"#,
        ],
        "",
        r#"Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P2"]),
        Pick(who: "P1", option: "qingcheng_main"),
        Has(who: "P2", role: Wei, max_hp: 3, gender: Male),
        Sees(who: "P3", generals: ["gzzhenji"])"#,
    );
}

#[test]
fn revealing_again_brings_no_second_reward_and_renews_no_limited_skill() {
    check_at_six(
        &[
            r#"(generals: ["gzzoushi", "gzmateng"], hand: ["chitu"])"#,
            r#"(generals: ["gzpangtong", "gzwolong"], spent: ["niepan"])"#,
        ],
        "",
        r#"Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P2"]),
        Pick(who: "P1", option: "qingcheng_main"),
        Pass(who: "P1"),
        Reveal(who: "P2", generals: ["gzpangtong"]),
        Has(who: "P2", generals: ["gzpangtong", "gzwolong"], spent: ["niepan"]),
        Asked(for: "companions", were: [])"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzlvbu]", "gzdiaochan"], hidden_again: [Main])"#],
        "",
        r#"Reveal(who: "P1", generals: ["gzlvbu"]),
        Asked(for: "companions", were: [])"#,
    );
}

#[test]
fn an_effect_that_a_general_has_granted_outlasts_hiding_him() {
    check_at_six(
        &[
            r#"(generals: ["gzzoushi", "gzmateng"], hand: ["chitu"])"#,
            r#"(generals: ["gzxuchu", "gzcaoren"], effects: [("luoyi_effect", GameEnd)], hand: ["slash"])"#,
        ],
        "",
        r#"Use(who: "P1", skill: "qingcheng", card: "chitu", on: ["P2"]),
        Pick(who: "P1", option: "qingcheng_main"),
        Pass(who: "P1"),
        Use(who: "P2", card: "slash", on: ["P3"]),
        Damage([(to: "P3", from: "P2", amount: 2)])"#,
    );
}
