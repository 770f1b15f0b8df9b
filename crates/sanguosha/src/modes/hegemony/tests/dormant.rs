//! The usual skills, while their general is hidden.

use crate::scenario::check_at_six;

#[test]
fn paoxiao_is_off_but_the_slash_is_remembered() {
    check_at_six(
        &[r#"(generals: ["[gzzhangfei]", "[gzguanyu]"], hand: ["slash", "slash"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
        Reveal(who: "P1", generals: ["gzzhangfei"]),
        Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P2", hp: 2)"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzlvmeng]", "[gzganning]"], hp: 1, hand: ["slash", "jink", "jink"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Pass(who: "P1"),
        Asked(for: "keji", were: []),
        Table(phase: Discard)"#,
    );
}

#[test]
fn qicai_is_off() {
    check_at_six(
        &[r#"(generals: ["[gzhuangyueying]", "[gzguanyu]"], hand: ["supply_shortage"])"#],
        "",
        r#"Refused(step: Use(who: "P1", card: "supply_shortage", on: ["P4"]), because: "out_of_range"),
        Reveal(who: "P1", generals: ["gzhuangyueying"]),
        Use(who: "P1", card: "supply_shortage", on: ["P4"]),
        Has(who: "P4", judgement: ["supply_shortage"])"#,
    );
}

#[test]
fn duanliang_reaches_further_only_as_a_conversion_or_once_revealed() {
    check_at_six(
        &[r#"(generals: ["[gzxuhuang]", "[gzcaoren]"], hand: ["supply_shortage", "slash ♠7"])"#],
        "",
        r#"Refused(step: Use(who: "P1", card: "supply_shortage", on: ["P3"]), because: "out_of_range"),
        Use(who: "P1", skill: "duanliang", card: "♠7", on: ["P3"]),
        Has(who: "P1", generals: ["gzxuhuang", "[gzcaoren]"]),
        Use(who: "P1", card: "supply_shortage", on: ["P5"]),
        Has(who: "P5", judgement: ["supply_shortage"])"#,
    );
}

#[test]
fn a_skill_is_judged_without_the_other_hidden_general() {
    check_at_six(
        &[r#"(generals: ["[gzguanyu]", "[gzmachao]"], hand: ["jink"])"#],
        "",
        r#"Refused(step: Use(who: "P1", skill: "wusheng", card: "jink", on: ["P3"]), because: "out_of_range"),
        Use(who: "P1", skill: "wusheng", card: "jink", on: ["P2"]),
        Has(who: "P1", generals: ["gzguanyu", "[gzmachao]"])"#,
    );
}

#[test]
fn hongyan_may_be_woken_for_a_spade_that_stands() {
    check_at_six(
        &[r#"(generals: ["[gzxiaoqiao]", "[gzganning]"], judgement: ["indulgence"], hand: ["♠8"])"#],
        r#"phase: Judgement, deck: ["♠7"]"#,
        r#"Until(who: "P1", asked: "hongyan"),
        Has(who: "P1", hand: ["♠8"]),
        Invoke(who: "P1", skill: "hongyan"),
        Table(turn: "P1", phase: Play)"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzxiaoqiao]", "[gzganning]"], judgement: ["indulgence"])"#],
        r#"phase: Judgement, deck: ["♠7"]"#,
        r#"Table(turn: "P2"),
        Has(who: "P1", unknown: true)"#,
    );
    check_at_six(
        &[
            r#"(generals: ["[gzxiaoqiao]", "[gzganning]"], judgement: ["indulgence"])"#,
            r#"(generals: ["gzsimayi", "gzcaoren"], hand: ["♣2"])"#,
        ],
        r#"phase: Judgement, deck: ["♠7"]"#,
        r#"Play(who: "P2", card: "♣2"),
        Asked(for: "hongyan", were: [])"#,
    );
}

#[test]
fn tianxiang_can_be_paid_for_with_a_spade() {
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzxiaoqiao]", "[gzganning]"], hand: ["♠7"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Pick(who: "P2", card: "♠7", on: ["P3"]),
        Damage([(to: "P3", from: "P1")]),
        Asked(for: "tianxiang", secretly: true, were: ["P2"])"#,
    );
}

#[test]
fn bazhen_reveals_and_then_judges_unless_there_is_armour() {
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzwolong]", "[gzzhaoyun]"])"#],
        r#"deck: ["jink"]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Use(who: "P2", skill: "bazhen"),
        Damage([]),
        Has(who: "P2", generals: ["gzwolong", "[gzzhaoyun]"])"#,
    );
    check_at_six(
        &[
            r#"(hand: ["slash ♥10"])"#,
            r#"(generals: ["[gzwolong]", "[gzzhaoyun]"], equipment: ["renwang_shield"])"#,
        ],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Until(who: "P2", asked: "jink"),
        Refused(step: Use(who: "P2", skill: "bazhen"), because: "not_now")"#,
    );
}

#[test]
fn a_kanpo_that_loses_to_an_earlier_nullify_reveals_nothing() {
    check_at_six(
        &[
            r#"(hand: ["duel"])"#,
            r#"(hand: ["nullify"])"#,
            r#"(generals: ["[gzwolong]", "[gzzhaoyun]"], hand: ["♠7"])"#,
        ],
        "",
        r#"Use(who: "P1", card: "duel", on: ["P2"]),
        Use(who: "P3", skill: "kanpo", card: "♠7"),
        Use(who: "P2", card: "nullify"),
        Has(who: "P3", unknown: true, hand: ["♠7"]),
        Damage([])"#,
    );
}

#[test]
fn recasting_through_lianhuan_reveals() {
    check_at_six(
        &[r#"(generals: ["[gzpangtong]", "[gzzhaoyun]"], hand: ["♣2"])"#],
        "",
        r#"Use(who: "P1", skill: "lianhuan", card: "♣2"),
        Has(who: "P1", generals: ["gzpangtong", "[gzzhaoyun]"], hand_size: 1)"#,
    );
}

#[test]
fn wansha_may_be_woken_as_somebody_starts_dying() {
    check_at_six(
        &[r#"(generals: ["[gzjiaxu]", "[gzmateng]"], hand: ["slash"])"#, "(hp: 1)", r#"(hand: ["peach"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P1", skill: "wansha"),
        Until(who: "P3", asked: "peach"),
        Refused(step: Use(who: "P3", card: "peach"), because: "forbidden")"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzjiaxu]", "[gzmateng]"], hand: ["slash"])"#, "(hp: 1)", r#"(hand: ["peach"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Use(who: "P3", card: "peach"),
        Has(who: "P2", hp: 1),
        Has(who: "P1", unknown: true)"#,
    );
}

#[test]
fn huoshou_offers_its_two_halves_apart() {
    check_at_six(
        &[r#"(hand: ["barbarian_invasion"])"#, r#"(generals: ["[gzmenghuo]", "[gzzhaoyun]"])"#],
        "",
        r#"Use(who: "P1", card: "barbarian_invasion"),
        Pass(who: "P2"),
        Invoke(who: "P2", skill: "huoshou"),
        Damage([
            (to: "P3", from: "P1"),
            (to: "P4", from: "P1"),
            (to: "P5", from: "P1"),
            (to: "P6", from: "P1"),
        ])"#,
    );
    check_at_six(
        &[r#"(hand: ["barbarian_invasion"])"#, r#"(generals: ["[gzmenghuo]", "[gzzhaoyun]"])"#],
        "",
        r#"Use(who: "P1", card: "barbarian_invasion"),
        Invoke(who: "P2", skill: "huoshou"),
        Damage([
            (to: "P3", from: "P2"),
            (to: "P4", from: "P2"),
            (to: "P5", from: "P2"),
            (to: "P6", from: "P2"),
        ]),
        Asked(for: "huoshou", were: ["P2"])"#,
    );
}

#[test]
fn juxiang_offers_its_two_halves_apart() {
    check_at_six(
        &[r#"(hand: ["barbarian_invasion"])"#, r#"(generals: ["[gzzhurong]", "[gzzhaoyun]"])"#],
        "",
        r#"Use(who: "P1", card: "barbarian_invasion"),
        Pass(who: "P2"),
        Invoke(who: "P2", skill: "juxiang"),
        Has(who: "P2", hp: 3, hand: ["barbarian_invasion"])"#,
    );
    check_at_six(
        &[r#"(hand: ["barbarian_invasion"])"#, r#"(generals: ["[gzzhurong]", "[gzzhaoyun]"])"#],
        "",
        r#"Use(who: "P1", card: "barbarian_invasion"),
        Invoke(who: "P2", skill: "juxiang"),
        Has(who: "P2", hp: 4, hand: ["barbarian_invasion"]),
        Asked(for: "juxiang", were: ["P2"])"#,
    );
}

#[test]
fn wushuang_and_xiangle_are_optional() {
    check_at_six(
        &[r#"(generals: ["[gzlvbu]", "[gzmateng]"], hand: ["slash"])"#, r#"(hand: ["jink"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P1", skill: "wushuang"),
        Use(who: "P2", card: "jink"),
        Damage([(to: "P2", from: "P1")])"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzlvbu]", "[gzmateng]"], hand: ["slash"])"#, r#"(hand: ["jink"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Use(who: "P2", card: "jink"),
        Damage([])"#,
    );
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzliushan]", "[gzguanyu]"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P2", skill: "xiangle"),
        Damage([])"#,
    );
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzliushan]", "[gzguanyu]"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Damage([(to: "P2", from: "P1")])"#,
    );
}

#[test]
fn kuanggu_is_compulsory_for_the_second_point_once_it_is_revealed() {
    check_at_six(
        &[r#"(generals: ["[gzweiyan]", "[gzguanyu]"], hp: 1, hand: ["wine", "slash"])"#],
        "",
        r#"Use(who: "P1", card: "wine"),
        Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P1", skill: "kuanggu"),
        Has(who: "P1", hp: 3),
        Asked(for: "kuanggu", were: ["P1"])"#,
    );
}

#[test]
fn kuanggu_goes_by_the_distance_without_a_hidden_mashu() {
    check_at_six(
        &[r#"(generals: ["[gzweiyan]", "[gzmachao]"], hp: 1, hand: ["duel"])"#],
        "",
        r#"Use(who: "P1", card: "duel", on: ["P3"]),
        Has(who: "P3", hp: 3),
        Asked(for: "kuanggu", were: [])"#,
    );
}

#[test]
fn niepan_runs_though_the_companions_recovery_has_saved_him() {
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzpangtong]", "gzwolong"], hp: 1)"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P2", skill: "niepan"),
        Pick(who: "P2", option: "companions_recover"),
        Has(who: "P2", hp: 3, hand_size: 3)"#,
    );
}

#[test]
fn backing_out_of_a_skill_reveals_nothing() {
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzcaocao]", "[gzcaopi]"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P2", skill: "fangzhu"),
        Pass(who: "P2"),
        Has(who: "P2", unknown: true),
        Asked(for: "fangzhu", secretly: true, were: ["P2"])"#,
    );
}

#[test]
fn a_hidden_skill_may_be_used_before_or_after_a_revealed_one() {
    check_at_six(
        &[r#"(hand: ["slash", "jink"])"#, r#"(generals: ["[gzcaocao]", "gzsimayi"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P2", skill: "fankui"),
        Pick(who: "P2", card: "hidden"),
        Invoke(who: "P2", skill: "jianxiong"),
        Has(who: "P2", hand: ["slash", "jink"])"#,
    );
    check_at_six(
        &[r#"(hand: ["slash", "jink"])"#, r#"(generals: ["[gzcaocao]", "gzsimayi"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P2", skill: "jianxiong"),
        Invoke(who: "P2", skill: "fankui"),
        Pick(who: "P2", card: "hidden"),
        Has(who: "P2", hand: ["slash", "jink"])"#,
    );
}

#[test]
fn a_hidden_twin_of_a_revealed_skill_is_not_asked_about() {
    check_at_six(
        &[r#"(hand: ["slash"])"#, r#"(generals: ["gzcaoren", "[gzguojia]"], skills: ["yiji"])"#],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Asked(for: "yiji", secretly: false, were: ["P2"])"#,
    );
}

#[test]
fn equipment_reveals_nothing() {
    check_at_six(
        &[
            r#"(hand: ["slash"])"#,
            r#"(generals: ["[gzwolong]", "[gzzhaoyun]"], equipment: ["eight_trigrams"])"#,
        ],
        r#"deck: ["jink"]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Use(who: "P2", skill: "eight_trigrams"),
        Damage([]),
        Has(who: "P2", unknown: true)"#,
    );
}

#[test]
fn two_generals_skills_on_one_draw_add_up_or_shut_each_other_out() {
    check_at_six(
        &[r#"(generals: ["[gzzhouyu]", "[gzlusu]"])"#],
        "phase: Draw",
        r#"Invoke(who: "P1", skill: "yingzi"),
        Invoke(who: "P1", skill: "haoshi"),
        Has(who: "P1", hand_size: 5)"#,
    );
    check_at_six(
        &[r#"(generals: ["[gzzhangliao]", "[gzxuchu]"])"#, r#"(hand: ["jink"])"#],
        "phase: Draw",
        r#"Pick(who: "P1", on: ["P2"]),
        Has(who: "P1", hand: ["jink"]),
        Asked(for: "luoyi", were: [])"#,
    );
}
