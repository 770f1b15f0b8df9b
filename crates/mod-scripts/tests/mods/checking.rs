//! What is found wrong with a mod before any game.

use taoyuan_game::Chance;
use taoyuan_sanguosha::Content;
use taoyuan_sanguosha::modding::{FIELDS, ModSource, WORDS, timing_names};

use crate::table::{Table, compile, in_repository, trial, try_compile};

#[track_caller]
pub(crate) fn faults(source: ModSource) -> String {
    try_compile(source).unwrap_err().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn chinese_punctuation_is_read_as_the_english_kind() {
    let typed = trial(
        "action：（run：“act”）",
        "fn act（）｛ gain_skill（me，“yingzi”）； draw（me，２）； ｝ // 摸牌，好",
    );
    let mut table = Table::new(typed, r#"(general: "tester"), ()"#);
    table.answer(1, "confirm skill:trial");
    assert_eq!(table.hand_size(1), 2);
}

#[test]
fn a_scripts_slips_are_named_with_their_line_and_the_nearest_word() {
    let cases = [
        ("drow(me, 1);", r#"there is no verb called "drow"; did you mean "draw"?"#),
        ("[1].map(|n| recovre(me, n));", r#"there is no verb called "recovre"; did you mean "recover"?"#),
        ("[1].push(lose_hpp(me, 1));", r#"there is no verb called "lose_hpp"; did you mean "lose_hp"?"#),
        ("draw(me);", "it is written draw(seat, count)"),
        ("draw(me, me.max_hpp);", r#"there is no field called "max_hpp"; did you mean "max_hp"?"#),
        ("let count = 1; draw(me, cuont);", r#"there is no variable called "cuont"; did you mean "count"?"#),
        (r#"gain_skill(me, "yingzhi");"#, r#"there is no skill called "yingzhi"; did you mean "yingzi"?"#),
        (r#"skip_phase("paly");"#, r#"there is no value called "paly"; did you mean "play"?"#),
        (
            "let low = 1; [1].filter(|n| n > low);",
            "a function written in place cannot see the variable low outside it",
        ),
    ];
    for (code, why) in cases {
        let script = format!("fn act() {{\n{code}\n}}");
        assert_eq!(faults(trial(r#"action: (run: "act")"#, &script)), format!("trial.rhai:2: {why}"));
    }
    assert_eq!(
        faults(trial("", "\ndraw(me, 1);")),
        "trial.rhai:2: only functions belong at the top of a script"
    );
    assert_eq!(
        faults(trial("", "fn draw() {}")),
        r#"trial.rhai:1: the function "draw" is defined by Taoyuan too"#
    );
}

#[test]
fn so_are_a_manifests() {
    let cases = [
        (
            r#"triggers: [(on: "damage_recieved", run: "act")]"#,
            r#"there is no timing called "damage_recieved"; did you mean "damage_received"?"#,
        ),
        (r#"action: (run: "atc")"#, r#"there is no function called "atc"; did you mean "act"?"#),
        (r#"conversions: [(makes: "slsah")]"#, r#"there is no card called "slsah"; did you mean "slash"?"#),
        (
            r#"modifiers: [Grants("mashuu", "act")]"#,
            r#"there is no skill called "mashuu"; did you mean "mashu"?"#,
        ),
        ("lockd: true", r#"there is no field called "lockd"; did you mean "locked"?"#),
        ("purpose: harm", r#"there is no value called "harm"; did you mean "Harm"?"#),
        (r#"marks: [(id: "two words")]"#, r#""two words" is not an id"#),
    ];
    for (fields, why) in cases {
        assert_eq!(faults(trial(fields, "fn act() {}")), format!("mod.ron:5: {why}"));
    }
}

#[test]
fn parts_that_cannot_work_together_are_refused() {
    let cases = [
        r#"conversions: [(makes: "slash", names: "act")]"#,
        r#"conversions: [(names: "act"), (makes: "jink")]"#,
        r#"conversions: [(makes: "duel", whole_hand: true, cards: 2)]"#,
        r#"conversions: [(makes: "indulgence", whole_hand: true)]"#,
        r#"supply: (run: "act")"#,
        r#"supply: (makes: "slash", run: "act", for_others: true), action: (run: "act")"#,
        r#"action: (run: "act", cards: 1, to_be: "eaten")"#,
    ];
    for fields in cases {
        assert!(faults(trial(fields, "fn act() {}")).starts_with("mod.ron:"), "{fields}");
    }
}

#[test]
fn a_mod_must_state_an_api_that_this_version_has() {
    let with = |api: &str| ModSource {
        manifest: trial("from_the_future: 1", "").manifest.replace("api: 1,", api),
        ..trial("", "")
    };
    assert_eq!(faults(with("api: 2,")), "mod.ron:2: it is written for API 2");
    assert_eq!(
        faults(ModSource { manifest: "Mod()".to_owned(), ..with("") }),
        "mod.ron: it is written Mod(api: 1, …)"
    );
}

#[test]
fn two_mods_with_one_id_cannot_be_in_one_game() {
    let mods = [compile(trial("", "")), compile(ModSource { id: "copy".to_owned(), ..trial("", "") })];
    assert!(Content::with_mods(["standard", "copy"], &mods).is_ok());
    let error = Content::with_mods(["standard", "trial", "copy"], &mods).unwrap_err().to_string();
    assert_eq!(error, r#"the mod copy: mod.ron:3: the general "tester" is defined by trial too"#);
}

#[test]
fn a_garbled_mod_is_refused_or_taken_and_never_panics() {
    let (whole, mut chance, mut refused) = (in_repository("assets/mods/example"), Chance::new(1.into()), 0);
    for _ in 0..300 {
        let mut source = whole.clone();
        let at = chance.below(source.scripts.len() + 2);
        let text = source.scripts.values_mut().nth(at).unwrap_or(&mut source.manifest);
        let mut letters: Vec<char> = text.chars().collect();
        let at = chance.below(letters.len() - 20);
        letters.splice(
            at..at + chance.below(20),
            chance.choose(&['(', '"', '9', '；', '\0', '#', '-', '|']).copied(),
        );
        *text = letters.into_iter().collect();
        refused += usize::from(try_compile(source).is_err());
    }
    assert!((100..300).contains(&refused), "{refused}");
}

#[test]
fn the_guide_has_every_word_timing_and_field() {
    let guide = include_str!("../../../../docs/mods.md");
    let names = WORDS.iter().map(|word| word.usage).chain(timing_names()).chain(FIELDS.iter().copied());
    assert_eq!(names.filter(|name| !guide.contains(&format!("`{name}`"))).collect::<Vec<_>>(), [""; 0]);
}
