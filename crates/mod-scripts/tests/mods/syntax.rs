//! A script or a manifest that cannot be read is blamed on the right line, with the remedy.

use taoyuan_sanguosha::modding::{MOST_FAULTS, ModSource};

use crate::checking::faults;
use crate::table::{Table, compile, trial, try_compile};

const ACTION: &str = r#"action: (run: "act")"#;
const SEATS: &str = r#"(general: "tester"), ()"#;

#[test]
fn a_scripts_syntax_is_explained_on_the_line_to_mend() {
    for (code, said) in [
        ("draw(me, 1)", "a ; is missing after )"),
        ("let count = 2 // two", "a ; is missing after 2"),
        ("draw(me 1);", "a , is missing after me"),
        ("draw(me, 1;", "a ) is missing after 1"),
        ("draw(me, 1));", "this ) is one too many"),
        ("if me.hp > 1 draw(me, 1);", "a { is missing after 1"),
        ("draw(me, me.hp * 0.5);", "whole numbers only"),
        ("total = 3;", "write let total = …"),
        ("let total = 3; totl = 4;", "did you mean \"total\"?"),
        ("if me.hp = 1 { return; }", "write == in place of ="),
        ("if me.wounded and me.chained { return; }", "write && in place of and"),
        ("if me.wounded { } elif me.chained { }", "write else if in place of elif"),
        ("var total = 3;", "write let in place of var"),
        ("if turn() == nil { return; }", "write () in place of nil"),
        ("draw(self, 1);", "write me in place of self"),
        ("let n = 1; n++;", "write += 1 in place of ++"),
        ("gain_skill(me, 英姿);", "\"英姿\" stands outside quotation marks"),
        ("gain_skill(me, 'yingzi');", "double quotation marks"),
        ("gain_skill(me, \"yingzi);", "a quotation mark is missing"),
        ("let match = 1;", "scripts cannot use match"),
        ("break;", "belong in a loop"),
        ("const MOST = 1; MOST = 2;", "cannot be changed"),
        ("select(me, #{ cards: 1, cards: 2 });", "cards is written twice"),
    ] {
        let fault =
            faults(trial(ACTION, &format!("fn act() {{\n    {code}\n\n    // Next.\n    draw(me, 2);\n}}")));
        assert!(fault.starts_with("trial.rhai:2: ") && fault.contains(said), "{code}: {fault}");
    }
    for rest in ["", "fn other() {}"] {
        let fault = faults(trial(ACTION, &format!("\nfn act() {{\n    draw(me, 2);\n\n{rest}")));
        assert_eq!(fault, "trial.rhai:2: the { on this line is never closed; add a }");
    }
}

#[test]
fn a_failure_in_play_is_not_told_in_the_interpreters_words() {
    for (code, said) in [
        ("none() + 1", "+ was used on ()"),
        ("none().amount", ".amount was used on ()"),
        ("same(me) * 2", "* cannot be used with values of these sorts"),
        ("let it = same(me); it.hp = 1", "use lose_hp(seat, amount)"),
        ("same(3).victim", "this value has no victim"),
        ("others()[5]", "a list of 1 has no item 5"),
        ("for it in same(me) {}", "this needs a list"),
        ("if same(1) {}", "a condition must be true or false"),
    ] {
        let script = format!("fn none() {{}} fn same(it) {{ it }}\nfn act() {{ {code}; }}");
        let mut table = Table::new(trial(ACTION, &script), SEATS);
        table.answer(1, "confirm skill:trial");
        let fault = table.faults().concat();
        assert!(fault.starts_with("trial.rhai:2: ") && fault.contains(said), "{code}: {fault}");
    }
}

#[test]
fn a_manifests_fault_is_on_its_fields_line_though_the_same_word_comes_earlier() {
    let manifest = r#"Mod(api: 1, // "rally" and hp
        generals: [(
            id: "rally",
            kingdom: Shu, gender: Female,
            hp: 3,
            skills: ["rally"],
        )],
        skills: [(
            id: "rally",
            triggers: [
                (on: "turn_end", run: "rally"),
            ],
        )],
    )"#;
    let with = |right: &str, wrong: &str| {
        let (manifest, source) =
            (manifest.replace(right, wrong), trial("", &"fn rally() {}".replace(right, wrong)));
        faults(ModSource { manifest, ..source })
    };
    for (right, wrong, line, said) in [
        ("hp: 3", "hp: 30", 5, "hp must be from 1 to 20"),
        ("gender: Female,", "", 2, "\"rally\" needs gender"),
        ("Shu", "蜀", 4, "did you mean \"Shu\"?"),
        ("fn rally", "fn other", 11, "there is no function called \"rally\""),
        ("turn_end", "回合结束时", 11, "did you mean \"turn_end\"?"),
        ("turn_end", "OnHurt", 11, "did you mean \"damage_received\"?"),
        ("turn_end", "出牌阶段开始时", 11, "did you mean \"start_of_play\"?"),
        ("[\"rally\"]", "\"rally\"", 6, "skills is written as […]"),
        ("[\"rally\"]", "[\"离问\"]", 6, "did you mean \"离间\"?"),
        ("hp: 3,", "hp: 3, name: \"甲\",", 5, "name is written as (zh: \"…\", en: \"…\")"),
    ] {
        let fault = with(right, wrong);
        assert!(fault.starts_with(&format!("mod.ron:{line}: ")) && fault.contains(said), "{wrong}: {fault}");
    }
}

#[test]
fn blocks_and_expressions_nest_as_deeply_as_the_guide_says() {
    for (opening, closing) in [
        ("if true {", "}"),
        ("for i in 0..1 {", "}"),
        ("switch 1 { 1 => {", "} }"),
        ("max(0, ", ")"),
        ("[", "]"),
    ] {
        let nested = |depth| {
            let script = format!(
                "fn act() {{\n{}add_to_count(1){}; draw(me, count()); }}",
                opening.repeat(depth),
                closing.repeat(depth)
            );
            trial(ACTION, &script)
        };
        let mut table = Table::new(nested(if opening == "[" { 12 } else { 47 }), SEATS);
        table.answer(1, "confirm skill:trial");
        assert_eq!((table.hand_size(1), table.faults()), (1, vec![]), "{opening}");
        assert!(try_compile(nested(47)).is_ok());
        for depth in [48, 5_000] {
            assert!(
                faults(nested(depth)).starts_with("trial.rhai:2: it is nested deeper than 48"),
                "{opening}"
            );
        }
    }
}

#[test]
fn the_deepest_blocks_within_the_deepest_calls_fit_on_a_threads_stack() {
    for (opening, closing) in [("if true {", "}"), ("loop {", "}"), ("max(0, ", ")"), ("me.hp.max(", ")")] {
        let script = format!(
            "fn act() {{ add_to_count(1); }} fn near(other) {{ if count() > 0 {{ down(other, 9) }} }}
            fn down(other, n) {{ if n == 0 {{ return distance(me, other); }} {}down(other, n - 1){} }}",
            opening.repeat(if opening.contains('.') { 22 } else { 45 }),
            closing.repeat(if opening.contains('.') { 22 } else { 45 })
        );
        let mut table =
            Table::new(trial(&format!("{ACTION}, modifiers: [DistanceToOthers(\"near\")]"), &script), SEATS);
        table.answer(1, "confirm skill:trial");
        assert!(table.faults().concat().contains("nested too deeply"), "{opening}: {:?}", table.faults());
    }
}

#[test]
fn a_flood_of_faults_is_cut_to_the_first() {
    let calls: String = (0..10_000).map(|number| format!("unknown{number}();\n")).collect();
    let all = try_compile(trial(ACTION, &format!("fn act() {{\n{calls}}}"))).unwrap_err();
    assert_eq!(Vec::from_iter(all.iter().filter_map(|it| it.line)), Vec::from_iter(2..2 + MOST_FAULTS));
}

#[test]
fn a_call_is_looked_at_once_however_many_ways_lead_to_it() {
    let nested = format!("{}\"nobody\"{}", "me.has_skill(".repeat(30), ")".repeat(30));
    let labels = Vec::from_iter((0..200).map(|it| it.to_string())).join(" | ");
    let source = trial(ACTION, &format!("fn act() {{ switch 1 {{ {labels} => {nested} }} }}"));
    assert_eq!(taoyuan_mod_scripts::compile(&source).unwrap().calls().len(), 30);

    let doubling = |depth| {
        trial(
            ACTION,
            &format!("fn act() {{ {}0{} }}", "switch 1 { 1 | 2 => ".repeat(depth), "}".repeat(depth)),
        )
    };
    compile(doubling(10));
    assert!(faults(doubling(40)).contains("once for each of its labels"));
}
