//! Lines that compile and cannot do what they were meant to are found as the mod is read, and it still loads.

use taoyuan_sanguosha::modding::ModSource;

use crate::table::{compile, in_repository, trial};

fn slips(source: ModSource) -> Vec<String> {
    compile(source).slips().iter().map(ToString::to_string).collect()
}

fn at(timing: &str, code: &str) -> Vec<String> {
    let fields =
        format!(r#"options: [(id: "rest", name: (zh: "休整"))], triggers: [(on: "{timing}", run: "run")]"#);
    slips(trial(&fields, &format!("fn run(it) {{\n{code}\n}}")))
}

#[track_caller]
fn each_is_found(cases: &[(&str, &str, &str)]) {
    for &(timing, code, said) in cases {
        let found = at(timing, code);
        assert!(
            matches!(&found[..], [one] if one.starts_with("trial.rhai:2: ") && one.contains(said)),
            "{code}: {found:?}"
        );
    }
}

#[test]
fn a_comparison_that_can_never_be_true() {
    each_is_found(&[
        ("card_used", r#"it.name == "决斗""#, r#"write "duel""#),
        ("card_used", r#""Peach" != it.name"#, r#"write "peach""#),
        ("card_used", r#"it.effect == "fire_slash""#, r#"write "slash""#),
        ("card_used", r#"it.name == "xyzzy""#, "no card has that id"),
        ("card_used", r#"it.suit == "red""#, "one of spade, heart, club, diamond"),
        ("card_used", r#"it.suit in ["spade", "方块"]"#, r#"write "diamond""#),
        ("card_used", r#"switch it.type { "basic" => 1, "trick" | "装备牌" => 2 }"#, r#"write "equipment""#),
        ("card_used", r#"const WANTED = "火"; it.nature == WANTED"#, r#"write "fire""#),
        ("card_used", r#"it.via == "武圣""#, r#"write "wusheng""#),
        ("card_used", r#"it.rank == "K""#, "13 for K"),
        ("card_used", "it.rank == 14", "never 14"),
        ("card_used", r#"it.cards.some(|card| card.colour == "红色")"#, r#"write "red""#),
        ("targeted", r#"it.card == "slash""#, "write .name"),
        ("targeted", r#"let foe = it.target; foe.kingdom == "Shu""#, r#"write "shu""#),
        ("turn_end", "it.hand == 0", "write .len"),
        ("turn_end", "me.hand > 2", "write .len"),
        ("turn_end", r#"me.hp == "3""#, "number with text"),
        ("turn_end", r#"phase() == "出牌阶段""#, r#"write "play""#),
        ("turn_end", r#"judge(me).suit == "hearts""#, r#"write "heart""#),
        ("turn_end", r#"choose_option(me, ["rest"]) == "休整""#, r#"write "rest""#),
        ("turn_end", r#"offer(#{ cards: 1, which: |card| card.name == "闪" })"#, r#"write "jink""#),
        ("cards_moved", r#"for each in it { if each.reason == "discarded" { } }"#, r#"write "discard""#),
    ]);
}

#[test]
fn a_value_that_is_used_as_what_it_is_not() {
    each_is_found(&[
        ("damage_dealt", "draw(it.target, 1);", "the damage has no target; write victim"),
        ("damage_dealt", "draw(it.user, 1);", "write source"),
        ("card_used", "draw(it.source, 1);", "write user"),
        ("after_recovery", "it.honest", "it has seat, amount, source, effect"),
        ("turn_start", "it.amount", "the seat has no amount"),
        ("cards_moved", "it.card", "a list has no card"),
        ("damage_dealt", "it.victim.max_hp += 1;", "use change_max_hp"),
        ("turn_start", "it.face_down = true;", "use turn_over"),
        ("dealing_damage", "it.amount += 1;", "changes only a copy"),
        ("dealing_damage", "if it.source { }", "must be true or false"),
        ("dealing_damage", "draw(it, 1);", "seat wants the seat, and is given the damage"),
        ("turn_start", r#"awaken(-1, ["mashu", "yingzhi"]);"#, r#"did you mean "yingzi"?"#),
        ("turn_start", r#"set_kingdom(me, "jin");"#, "wei, shu, wu, qun"),
    ]);
}

#[test]
fn a_verb_that_has_no_effect_at_its_timing() {
    each_is_found(&[
        ("damage_received", "change_amount(-1);", "one of receiving_damage,"),
        ("damage_dealt", "prevent();", "prevent has no effect"),
        ("end_of_play", "prevent();", "prevent has no effect"),
        ("start_of_play", "change_amount(1);", "draw_count"),
        ("after_recovery", "change_amount(1);", "before_recovery"),
        ("card_finished", "strengthen(1);", "card_declared"),
        ("card_taking_effect", "make_ineffective();", "card_validity"),
        ("targeted", "hit_anyway();", "one of card_offset"),
        ("after_result", "replace_judgement(me.hand[0]);", "one of before_result"),
        ("start_of_discard", r#"skip_phase("discard");"#, "use a trigger on before_discard"),
        ("end_of_play", r#"skip_phase("摸牌阶段");"#, "use a trigger on before_draw"),
    ]);
}

#[test]
fn a_slip_is_found_in_the_functions_that_an_entry_calls() {
    let fields = r#"triggers: [(on: "damage_done", when: "when", run: "run")], action: (run: "act")"#;
    let script = "fn when(hit) { greedy() && hit.victim != me }
        fn greedy() { draw(me, 1); true }
        fn run(hit) { punish(hit); }
        fn punish(blow) { lose_hp(blow.target, 1); }
        fn act() { [1].map(|n| prevent()); }";
    let found = slips(trial(fields, script));
    let said = ["add anyone: true", "draw changes the game", "write victim", "prevent has no effect"];
    assert_eq!(found.len(), said.len(), "{found:?}");
    for ((found, said), line) in found.iter().zip(said).zip([1, 2, 4, 5]) {
        assert!(found.starts_with(&format!("trial.rhai:{line}: ")) && found.contains(said), "{found}");
    }
}

#[test]
fn nothing_that_can_work_is_a_slip() {
    for (timing, code) in [
        ("card_used", r#"let own = #{ name: "甲", rank: "K" }; own.name == "甲" && own.rank == "K""#),
        ("card_used", r#"let own = #{}; own.name = "甲"; own.name == "甲""#),
        ("card_used", r#"let value = it.rank; if value == () { value = "none"; } value == "none""#),
        ("card_used", r#"it.name = "duel"; use_card(me, it, others());"#),
        ("card_used", r#"let seen = []; seen.push(it.name); "slash" in seen && "cards" in it"#),
        ("card_used", r#"{ let it = me; it.hp; } it.name == "guowuxie" || it.name == "slash""#),
        ("receiving_damage", "prevent(); it.transferred = true; damage(me.next, it.amount, it);"),
        ("start_of_draw", r#"change_amount(1); skip_phase("play");"#),
        ("damage_done", "prevent();"),
    ] {
        assert_eq!(at(timing, code), [""; 0], "{code}");
    }
    let shared = r#"triggers: [
        (on: "dealing_damage", run: "either", when: "another", anyone: true), (on: "turn_end", run: "either"),
    ]"#;
    let script = r#"fn either(it) { if type_of(it) == "map" { change_amount(it.amount); } else { draw(it, 1); } }
        fn another(hit) { hit.source != me }"#;
    assert_eq!(slips(trial(shared, script)), [""; 0]);
    for folder in [
        "assets/mods/example",
        "tests/mods/twins",
        "tests/mods/later_twins",
        "tests/mods/cards",
        "tests/fixtures/mod-1",
    ] {
        assert_eq!(slips(in_repository(folder)), [""; 0], "{folder}");
    }
}
