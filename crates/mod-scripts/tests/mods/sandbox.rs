//! A script that goes wrong is reported and switched off, and the game goes on.

use taoyuan_game::{Game, Seat, Viewer};
use taoyuan_sanguosha::{Pick, Question};

use crate::table::{Table, trial, try_compile};

const ACTION: &str = r#"action: (run: "act")"#;
const SEATS: &str = r#"(general: "tester", hand: ["slash", "jink"]), (), (), ()"#;

/// Uses the skill, and gives the one fault that came of it.
#[track_caller]
fn fault_of(fields: &str, script: &str) -> String {
    let mut table = Table::new(trial(fields, script), SEATS);
    table.answer(1, "confirm skill:trial");
    table.come_to_rest();
    let options = table.game.sight(Seat::FIRST).options(&[]).unwrap();
    assert_eq!(table.game.prompt(Seat::FIRST).unwrap().question, Question::Play);
    assert!(options.open().all(|pick| !matches!(pick, Pick::Skill(_))), "it is still on");
    let [fault] = table.faults().try_into().unwrap();
    fault
}

#[test]
fn an_endless_loop_is_stopped_on_its_line() {
    assert_eq!(
        fault_of(ACTION, "fn act() {\n let n = 0;\n while true { n += 1; }\n}"),
        "trial.rhai:3: it ran for too long"
    );
    assert_eq!(fault_of(ACTION, "\nfn act() { loop {} }"), "trial.rhai:2: it ran for too long");
    assert!(fault_of(ACTION, "fn act() { loop { draw(me, 0); } }").starts_with("trial.rhai:1: it "));
}

#[test]
fn the_work_inside_built_in_functions_counts_against_the_limit() {
    for work in ["a.contains(2)", "a.reverse()", "a == a", "[].pad(3000, 1)"] {
        let script = format!("fn act() {{ let a = []; a.pad(3000, 1); for n in 0..500 {{ {work}; }} }}");
        assert_eq!(fault_of(ACTION, &script), "trial.rhai:1: it ran for too long", "{work}");
    }
}

#[test]
fn a_memory_hog_is_stopped_however_it_grows() {
    let ways = [
        r#"let a = "x"; loop { a += a; }"#,
        "let a = [1]; loop { a += a; }",
        "let a = [1]; loop { a = [a]; }",
        "let a = []; a.pad(2000000000, 1);",
        "let a = #{}; let b = []; b.pad(3000, 1); for n in 0..9999 { a[`${n}`] = b; }",
        "let a = [[], []]; loop { a[0] = a; a[1] = a; }",
    ];
    for way in ways {
        assert_eq!(
            fault_of(ACTION, &format!("\nfn act() {{ {way} }}")),
            "trial.rhai:2: it used too much memory",
            "{way}"
        );
    }
}

#[test]
fn calls_without_end_are_stopped() {
    assert_eq!(
        fault_of(ACTION, "fn act() { down(0) }\nfn down(n) { down(n + 1) }"),
        "trial.rhai:2: its calls are nested too deeply"
    );
    assert_eq!(fault_of(ACTION, "fn act() { act() }"), "trial.rhai:1: its calls are nested too deeply");
}

/// The deepest that scripts can nest, on a thread with the usual stack.
#[test]
fn a_modifier_that_asks_for_itself_is_stopped_before_the_stack_is_gone() {
    let nested = |inner: &str| format!("{}{inner}{}", "[1 + ".repeat(5), "][0]".repeat(5));
    let script = format!(
        "fn act() {{ add_to_count(1); }} fn near(other) {{ if count() > 0 {{ down(other, 9) }} }}\nfn down(other, n) {{ if n == 0 {{ distance(me, other) }} else {{ {} }} }}",
        nested("down(other, n - 1)")
    );
    let mut table =
        Table::new(trial(r#"action: (run: "act"), modifiers: [DistanceToOthers("near")]"#, &script), SEATS);
    table.answer(1, "confirm skill:trial");
    assert_eq!(table.faults(), ["trial.rhai:1: its calls are nested too deeply"]);
    assert_eq!(table.game.sight(Seat::FIRST).distance(Seat::FIRST, Seat::new(2).unwrap()), 2);
}

#[test]
fn so_is_every_other_modifier_that_asks_for_its_own_reading() {
    let cases = [
        ("Range", "me.attack_range"),
        ("HandBase", "me.hand_limit"),
        ("InRange", r#"may_target(me, me.next, "slash")"#),
        ("Restrains", r#"may_target(me, me.next, "slash")"#),
        ("Bans", r#"may_use(me, "slash")"#),
    ];
    for (modifier, reading) in cases {
        let fields = format!(r#"{ACTION}, modifiers: [{modifier}("again_and_again")]"#);
        let script = format!(
            "fn act() {{ add_to_count(1); }}\nfn again_and_again() {{ if count() > 0 {{ {reading} }} }}"
        );
        assert_eq!(fault_of(&fields, &script), "trial.rhai:2: its calls are nested too deeply", "{modifier}");
    }
}

#[test]
fn a_use_cannot_be_edited_too_late_or_where_there_is_none() {
    let cases = [
        ("card_finished", "add_target(me.next.next)"),
        ("card_taking_effect", "add_target(me.next.next)"),
        ("targeted", "remove_target(me.next)"),
        ("card_finished", "spare(me.next)"),
        ("card_finished", "replace_user(me.next)"),
        ("damage_dealt", "uncount()"),
        ("card_used", "count_as_rescue()"),
    ];
    for (on, code) in cases {
        let fields = format!(r#"triggers: [(on: "{on}", anyone: true, consent: Forced, run: "act")]"#);
        let mut table = Table::new(trial(&fields, &format!("fn act() {{ {code}; }}")), SEATS);
        table.answer(1, "confirm CARD seat:2");
        table.come_to_rest();
        let verb = code.split('(').next().unwrap();
        let why = format!("trial.rhai:1: {verb} cannot change this sort of event, or not at this timing");
        assert_eq!(table.faults(), [why]);
    }
}

#[test]
fn a_prompt_whose_only_answer_has_been_switched_off_is_withdrawn() {
    let fields =
        r#"action: (run: "act"), companions: ["reach"]), (id: "reach", modifiers: [InRange("reach")]"#;
    let script = r#"
        fn act() { select(me, #{ targets: 1, who: "opposite" }); draw(me, 1); }
        fn opposite(seat) { seat == me.next.next && in_range(me, seat) || seat == me.next.next.next && in_range(seat, me.next) }
        fn reach(from) { if from == me { true } else { throw "no" } }"#;
    let mut table = Table::new(trial(fields, script), SEATS);
    table.answer(1, "confirm skill:trial");
    assert_eq!((table.faults().len(), table.hand_size(1)), (1, 3));
}

#[test]
fn an_error_in_mid_skill_leaves_every_card_accounted_for() {
    let script =
        "fn act() {\n reveal(top_cards(3));\n draw(me, 1);\n confirm(me);\n draw(me, 1 / (me.hp - 4));\n}";
    let mut table = Table::new(trial(ACTION, script), SEATS);
    table.answer(1, "confirm skill:trial");
    assert_eq!(table.game.view(Viewer::Spectator).processing.len(), 3);
    table.answer(1, "confirm");
    let view = table.game.view(Viewer::Spectator);
    assert_eq!((view.processing.len(), view.discard.len(), table.hand_size(1)), (0, 3, 3));
    assert_eq!(table.faults(), ["trial.rhai:5: it divided by zero, or a number grew too large"]);
    table.answer(1, "confirm CARD seat:2");
}

#[test]
fn wrong_values_are_named() {
    let cases = [
        ("draw(2, me)", "draw: seat cannot be 2"),
        ("draw(me, 1000)", "draw: count must be from 0 to 99"),
        ("select(me, #{ target: 1 })", "there is no field called \"target\"; did you mean \"targets\"?"),
        ("me.next.hand; me.hand[0].suit", "it reads a card that not everybody has seen"),
        ("throw \"no\\nway\"", "no way"),
        ("strengthen(1)", "strengthen cannot change this sort of event, or not at this timing"),
        ("can_discard(me, me.hand[0])", "it reads a card that not everybody has seen"),
        (r#"may_use(me, #{ name: "slash", cards: me.hand })"#, "it reads a card that not everybody has seen"),
        ("face_for(me, top_cards(1)[0])", "it reads a card that not everybody has seen"),
        ("me.hand[0].weapon_range", "it reads a card that not everybody has seen"),
        ("note(me.hand[0])", "note: key cannot be <card>"),
        (r#"add_effect(me, "trial", "turn_end", 1)"#, r#"it is written (id: "trial", adds_up: true)"#),
    ];
    for (code, why) in cases {
        assert_eq!(fault_of(ACTION, &format!("fn act() {{\n {code};\n}}")), format!("trial.rhai:2: {why}"));
    }
}

#[test]
fn skills_that_set_each_other_off_are_stopped() {
    let fields = r#"locked: true, action: (run: "act"), triggers: [(on: "chain_changed", run: "act")]"#;
    assert_eq!(
        fault_of(fields, "fn act() { toggle_chain(me); }"),
        "trial.rhai:1: it fired again and again without end"
    );
    let fields = r#"locked: true, action: (run: "act"), triggers: [(on: "chain_changed", run: "more")]"#;
    let script = "fn act() { toggle_chain(me); }\nfn more() { again(); }";
    assert_eq!(fault_of(fields, script), "trial.rhai:2: it fired again and again without end");
}

#[test]
fn a_game_in_which_nobody_is_ever_asked_is_not_played_for_ever() {
    let fields = r#"locked: true, triggers: [(on: "turn_start", anyone: true, run: "act")]"#;
    let mut table =
        Table::new(trial(fields, r#"fn act() { skip_phase("draw"); skip_phase("play"); }"#), SEATS);
    table.answer(1, "pass");
    assert_eq!(table.faults(), ["trial.rhai:1: it fired again and again without end"]);
    assert!(table.game.wait().is_some());
}

#[test]
fn a_failure_in_a_condition_or_a_rule_switches_the_skill_off_too() {
    let second = r#"(), (general: "tester", hand: ["jink"]), (), ()"#;
    let cases = [
        (
            r#"triggers: [(on: "turn_start", when: "bad", run: "act")]"#,
            "draw(me, 1)",
            "draw changes the game, which only a `run` function may do",
        ),
        (r#"action: (targets: 1, who: "bad", run: "act")"#, "throw \"who\"", "who"),
        (r#"conversions: [(makes: "slash", which: "bad")]"#, "[]", "the result cannot be []"),
        (
            r#"triggers: [(on: "turn_start", consent: Forced, run: "bad")]"#,
            "select(me, #{ cards: 1, which: |card| card.hp })",
            "hp: seat cannot be <card>",
        ),
    ];
    for (fields, code, why) in cases {
        let mut table = Table::new(trial(fields, &format!("fn act() {{}}\nfn bad() {{ {code} }}")), second);
        table.answer(1, "pass");
        table.come_to_rest();
        assert_eq!(table.faults(), [format!("trial.rhai:2: {why}")]);
    }
}

#[test]
fn a_script_cannot_reach_outside_or_catch_its_own_suspension() {
    let ways = [
        r#"import "std" as std"#,
        r#"eval("1")"#,
        "timestamp()",
        "sleep(1)",
        "rand()",
        r#"open_file("a")"#,
        "try { draw(me, 1) } catch { }",
        "Fn(\"act\").curry(1)",
        "this.x",
    ];
    for way in ways {
        assert!(try_compile(trial(ACTION, &format!("fn act() {{ {way}; }}"))).is_err(), "{way}");
    }
    // Sorting swallows the errors of its comparison.
    let mut table =
        Table::new(trial(ACTION, "fn act() { [1, 2].sort(|a, b| { confirm(me); 0 }); draw(me, 1); }"), SEATS);
    table.answer(1, "confirm skill:trial");
    assert_eq!((table.game.prompt(Seat::FIRST).unwrap().question, table.hand_size(1)), (Question::Invoke, 2));
}

#[test]
fn what_is_replayed_is_not_counted_again() {
    let script = "fn act() { for n in 0..60 { for idle in 0..50 { n + 1; } confirm(me); } draw(me, 1); }";
    let mut table = Table::new(trial(ACTION, script), SEATS);
    table.answer(1, "confirm skill:trial");
    (0..60).for_each(|_| table.answer(1, "confirm"));
    assert_eq!((table.faults().len(), table.hand_size(1)), (0, 3));
}
