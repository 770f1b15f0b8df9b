//! Scripts where generals are hidden and sides arise in play.

use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Happened, Scenario, ScenarioError};

use crate::table::{compile, trial, try_compile};

const SHOWN: &str = r#"generals: ["tester", "gzcaoren"]"#;
const HIDDEN: &str = r#"generals: ["[tester]", "[gzcaoren]"]"#;

fn run(source: ModSource, position: &str, steps: &str) -> Result<(), ScenarioError> {
    let text =
        format!(r#"(format: 1, packs: ["standard", "trial"], position: ({position}), steps: [{steps}])"#);
    Scenario::parse(&text).unwrap().with_mods(&[compile(source)]).check(&|_| Vec::new())
}

/// In Kingdom Wars, with three more unknown seats after these.
#[track_caller]
fn check(source: ModSource, seats: &str, steps: &str) {
    let position = format!("mode: Hegemony, seats: [{seats}, (), (), ()]");
    run(source, &position, steps).unwrap_or_else(|error| panic!("{error}"));
}

/// What the first seat's action makes of this expression.
fn value_of(expression: &str, position: &str) -> String {
    let source = trial(r#"action: (run: "act")"#, &format!("fn act() {{ throw {expression}; }}"));
    let Err(ScenarioError::Failed(failure)) = run(source, position, r#"Use(who: "P1", skill: "trial")"#)
    else {
        panic!("{expression} was not thrown");
    };
    let Happened::ScriptFailed(fault) = &failure.happened else { panic!("{failure}") };
    fault.to_string().trim_start_matches("trial.rhai:1: ").to_owned()
}

#[test]
pub(crate) fn an_unknown_character_has_no_side_kingdom_gender_or_skill_for_a_script() {
    let position = format!(
        r#"mode: Hegemony, seats: [({SHOWN}), (generals: ["[gzguojia]", "[gzzhenji]"]), (role: Wei), (), (), ()]"#
    );
    let facts = |seat: &str| {
        let read = "[it.has_side, is_ally(me, it), it.kingdom != (), it.gender != (), it.has_hidden_general]";
        value_of(&format!("[{seat}].map(|it| {read})[0]"), &position)
    };
    assert_eq!(facts("me.next"), "[false, false, false, false, true]");
    assert_eq!(facts("me.next.next"), "[true, true, true, true, false]");
    let skills = r#"[has_skill(me.next, "yiji"), owns_skill(me.next, "yiji"), remember(me.next, "yiji", 1)]"#;
    assert_eq!(value_of(skills, &position), "[false, false, false]");
    assert_eq!(
        value_of(r#"[me.allies.len, kingdom_count(), is_hidden(me.next, "deputy")]"#, &position),
        "[1, 1, true]"
    );
}

#[test]
fn allies_are_told_only_where_roles_are_public() {
    let allies = "[me.allies.len, me.has_side]";
    let lord = r#"seats: [(general: "tester", role: Lord), (role: Loyalist), (), (), ()]"#;
    assert_eq!(value_of(allies, lord), "[0, false]");
    assert_eq!(value_of(allies, r#"mode: TwoVsTwo, seats: [(general: "tester"), (), (), ()]"#), "[1, true]");
}

#[test]
fn a_hidden_general_neither_loses_a_skill_nor_keeps_one_from_being_granted() {
    check(
        trial(r#"action: (run: "act")"#, r#"fn act() { lose_skill(me.next, "yiji"); }"#),
        &format!(r#"({SHOWN}), (generals: ["[gzguojia]", "[gzzhenji]"])"#),
        r#"Use(who: "P1", skill: "trial"),
        Pass(who: "P1"),
        Reveal(who: "P2", generals: ["gzguojia"]),
        Has(who: "P2", skills: ["tiandu", "yiji"])"#,
    );
    check(
        trial(r#"modifiers: [Grants("jushou", "yes")]"#, "fn yes() { true }"),
        r#"(generals: ["tester", "[gzcaoren]"])"#,
        r#"Has(who: "P1", skills: ["trial", "jushou"], generals: ["tester", "[gzcaoren]"])"#,
    );
}

#[test]
fn a_hidden_trigger_is_judged_as_if_revealed_and_runs_only_once_it_is() {
    let source = || {
        trial(
            r#"locked: true, triggers: [(on: "damage_received", when: "backed", run: "rally")]"#,
            r#"fn backed() { me.allies.len > 0 && has_skill(me, "trial") } fn rally() { draw(me.allies[0], 1); }"#,
        )
    };
    let (seats, slash) =
        (format!(r#"(hand: ["slash"]), ({HIDDEN})"#), r#"Use(who: "P1", card: "slash", on: ["P2"])"#);
    check(source(), &seats, &format!(r#"{slash}, Asked(for: "trial", were: [])"#));
    check(
        source(),
        &format!("{seats}, (role: Wei)"),
        &format!(
            r#"{slash},
            Invoke(who: "P2", skill: "trial"),
            Asked(for: "trial", were: ["P2"], secretly: true),
            Has(who: "P3", hand_size: 1, allies: ["P2"])"#
        ),
    );
}

#[test]
fn a_script_that_fails_is_not_announced_while_its_general_is_hidden() {
    let source = || {
        trial(r#"triggers: [(on: "card_used", when: "broken", run: "broken")]"#, "fn broken() { throw 1; }")
    };
    let steps = r#"Use(who: "P1", card: "slash", on: ["P2"]), Has(who: "P2", hp: 3)"#;
    let position = |pair| format!(r#"mode: Hegemony, seats: [({pair}, hand: ["slash"]), ()]"#);
    assert!(run(source(), &position(HIDDEN), steps).is_ok());
    assert!(run(source(), &position(SHOWN), steps).is_err());
}

#[test]
fn a_script_hears_of_a_reveal() {
    check(
        trial(
            r#"locked: true, triggers: [(on: "general_revealed", anyone: true, run: "greet")]"#,
            "fn greet(seat) { draw(seat, 2); }",
        ),
        &format!(r#"(generals: ["[gzpangde]", "[gzmateng]"]), ({SHOWN})"#),
        r#"Reveal(who: "P1", generals: ["gzpangde"]), Has(who: "P1", hand_size: 2)"#,
    );
}

#[test]
pub(crate) fn a_script_can_cancel_a_target_and_turn_a_trick_away() {
    let source = || {
        trial(
            r#"locked: true, triggers: [(on: "becoming_target", run: "cancel"), (on: "trick_arriving", run: "refuse")]"#,
            "fn cancel() { cancel_target(); } fn refuse(aim) { if aim.target == me { prevent(); } }",
        )
    };
    check(
        source(),
        &format!(r#"(hand: ["arrow_barrage"]), ({SHOWN})"#),
        r#"Use(who: "P1", card: "arrow_barrage"), Asked(for: "jink", were: ["P3", "P4", "P5"])"#,
    );
    let position = format!(
        r#"mode: Hegemony, phase: Judgement, deck: ["jink"], seats: [(judgement: ["lightning"]), ({SHOWN}), ()]"#
    );
    run(source(), &position, r#"Has(who: "P3", judgement: ["lightning"])"#).unwrap();
}

#[test]
fn a_target_cannot_be_cancelled_twice() {
    let source = trial(
        r#"locked: true, triggers: [(on: "becoming_target", run: "f")]"#,
        "fn f() { cancel_target(); cancel_target(); }",
    );
    let position = r#"seats: [(hand: ["arrow_barrage"]), (general: "tester"), ()]"#;
    let error = run(source, position, r#"Use(who: "P1", card: "arrow_barrage")"#).unwrap_err().to_string();
    assert!(error.contains("cancel_target"), "{error}");
}

#[test]
pub(crate) fn a_script_can_hide_one_of_a_revealed_pair_and_look_at_a_hidden_general() {
    let script = r#"fn act() { for it in others() { if !hide_general(it, "deputy") { look_at_general(it, "main"); } } }"#;
    check(
        trial(r#"action: (run: "act")"#, script),
        &format!(r#"({SHOWN}), (generals: ["gzguanyu", "gzmachao"]), (generals: ["[gzluxun]", "gzdaqiao"])"#),
        r#"Use(who: "P1", skill: "trial"),
        Has(who: "P2", generals: ["gzguanyu", "[gzmachao]"], skills: ["wusheng"]),
        Has(who: "P3", generals: ["[gzluxun]", "gzdaqiao"], seen: [(Main, ["P1"])]),
        CannotSee(who: "P2", generals: ["gzluxun"])"#,
    );
}

#[test]
fn modifiers_can_lengthen_anothers_range_and_keep_them_hidden() {
    check(
        trial(
            r#"modifiers: [RangeOf("two"), Veils("beside")]"#,
            "fn two(it) { if is_ally(me, it) { 2 } } fn beside(it) { next(it) == me }",
        ),
        &format!(r#"(generals: ["[gzpangde]", "[gzmateng]"]), ({SHOWN}), (role: Wei)"#),
        r#"Has(who: "P3", range: 3),
        Has(who: "P1", range: 1),
        Refused(step: Reveal(who: "P1", generals: ["gzpangde"]), because: "forbidden")"#,
    );
}

#[test]
fn a_mods_card_can_be_for_its_user_and_their_allies_unless_it_is_delayed() {
    let source = |category| ModSource {
        manifest: format!(
            r#"Mod(api: 1, deck: [("feast", Heart, [1])], cards: [(id: "feast", category: {category}, rules: (run: "eat", targets: Allies))])"#
        ),
        ..trial("", "fn eat(aim) { draw(aim.target, 1); }")
    };
    check(
        source("Trick"),
        r#"(role: Wei, hand: ["feast"]), (role: Wei), (kingdom: Wei)"#,
        r#"Use(who: "P1", card: "feast"),
        Has(who: "P1", hand_size: 1),
        Has(who: "P2", hand_size: 1),
        Has(who: "P3", hand_size: 0)"#,
    );
    assert!(try_compile(source("DelayedTrick")).is_err());
}
