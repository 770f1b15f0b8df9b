//! `mod new` and `mod check`, and mods in the other commands.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Gives the exit status and the JSON. `home` is both the data folder and the working one.
fn run(home: &Path, arguments: &[&str]) -> (i32, Value) {
    run_in("en", home, arguments)
}

fn run_in(language: &str, home: &Path, arguments: &[&str]) -> (i32, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
    command
        .args(arguments)
        .args(["--json", "--lang", language, "--data-dir", "."])
        .current_dir(home)
        .stdin(Stdio::null());
    let output = command.output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap_or_default())
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[track_caller]
fn passes(home: &Path, folder: &str, games: &str) -> Value {
    let (status, report) = run(home, &["mod", "check", folder, "--games", games]);
    assert!(
        (status, &report["errors"]) == (0, &json!([])) && report["scenarios"] != 0,
        "{folder}: {report:#}"
    );
    report
}

fn edit(path: &Path, from: &str, to: &str) {
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.contains(from), "{path:?} has no {from}");
    std::fs::write(path, text.replace(from, to)).unwrap();
}

/// As the comment in the starter's test says.
fn test_the_skill(test: &Path) {
    ["/*", "*/"].into_iter().for_each(|mark| edit(test, mark, ""));
}

fn starter() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    run(home.path(), &["mod", "new", "mods/m"]);
    home
}

#[test]
fn the_starters_test_holds_whatever_its_skills_become() {
    let home = starter();
    let file = |name: &str| home.path().join("mods/m").join(name);
    edit(&file("skills.rhai"), "damage(hit.source, hit.amount)", "draw(me, 2)");
    passes(home.path(), "m", "0");
    let manifest = r#"Mod(api: 1, generals: [(id: "m_hero", kingdom: Wu, gender: Female, hp: 3, skills: ["离间", "化身", "七星"])])"#;
    std::fs::write(file("mod.ron"), manifest).unwrap();
    passes(home.path(), "m", "2");

    let home = starter();
    test_the_skill(&home.path().join("mods/m/tests/fanshi.ron"));
    passes(home.path(), "m", "0");
}

#[test]
fn a_slip_fails_the_check_and_the_mod_still_plays() {
    let home = starter();
    edit(&home.path().join("mods/m/skills.rhai"), "!= me", "!= me && hit.card?.name != \"决斗\"");
    let (status, report) = run_in("zh", home.path(), &["mod", "check", "m", "--games", "0"]);
    let slip = json!({ "file": "skills.rhai", "line": 4, "message": "这里永远不会是“决斗”，请写 \"duel\"" });
    assert_eq!((status, &report["errors"]), (1, &json!([slip])));
    let (status, report) = run(home.path(), &["sim", "--games", "20", "--packs", "m"]);
    assert!(status == 0 && report["skills"]["m_fanshi"].as_u64() > Some(0), "{report}");
}

#[test]
fn a_test_is_run_whatever_notepad_or_a_zip_has_done_to_its_path() {
    let home = starter();
    let test = "(format: 1, position: (seats: [(), ()]), steps: [\nHas(who: \"P1\", hp: 4),\nHas(who: \"P2\", hp: 1),\n])";
    taoyuan_files::write_file(&home.path().join("mods/m/inner/Tests/体力.RON.txt"), test).unwrap();
    let (status, report) = run_in("zh", home.path(), &["mod", "check", "m", "--games", "0"]);
    let error = &report["errors"][0];
    assert_eq!((status, &report["scenarios"], &error["line"]), (1, &json!(2), &json!(3)), "{report}");
    assert!(error["message"].as_str().unwrap().contains("应当：hp 是 1\n  实际：hp 是 4"), "{error}");
}

#[test]
fn every_file_that_a_player_writes_is_explained_in_chinese_on_the_line_to_mend() {
    let home = starter();
    let broken = |name: &str| format!("{name}(\n    format: 1\n\n    name: \"甲\",\n)");
    let files = [
        ("mods/m/mod.ron", broken("Mod").replace("format", "api"), vec!["mod", "check", "m"]),
        ("", String::new(), vec!["sim", "--games", "1", "--packs", "m"]),
        ("a.ron", broken("Scenario"), vec!["scenario", "a.ron"]),
        ("art/pack.ron", broken("Pack"), vec!["pack", "check", "art"]),
        ("house.ron", broken("Preset"), vec!["mahjong", "check", "house.ron"]),
    ];
    for (file, text, call) in files {
        if !file.is_empty() {
            taoyuan_files::write_file(&home.path().join(file), text).unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
        let ran = command
            .args(&call)
            .args(["--lang", "zh", "--data-dir", "."])
            .current_dir(&home)
            .output()
            .unwrap();
        let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        let has_line = said.contains("第 2 行") || said.contains(":2: ");
        assert!(!ran.status.success() && has_line && said.contains("1 的后面少了一个 ,"), "{call:?}: {said}");
    }
}

#[test]
fn a_slow_rule_is_named_and_is_no_error() {
    let home = starter();
    edit(
        &home.path().join("mods/m/mod.ron"),
        "purpose: Harm,",
        "modifiers: [DistanceFromOthers(\"ponder\")],",
    );
    edit(
        &home.path().join("mods/m/skills.rhai"),
        "fn fanshi",
        "fn ponder() { for step in 0..9000 { } 1 }\nfn fanshi",
    );
    let report = passes(home.path(), "m", "24");
    assert_eq!((&report["games"], &report["unused"]), (&json!(4), &json!([])));
    let slow = &report["slow"];
    assert_eq!((&slow["file"], &slow["line"]), (&json!("skills.rhai"), &json!(7)));
    assert!(slow["message"].as_str().unwrap().starts_with("ponder is slow"), "{slow}");
}

#[test]
fn a_new_mod_passes_its_check_and_is_played_like_a_pack() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    assert_eq!(run(home, &["mod", "new", "mods/我的 Mod"]).0, 0);
    assert_eq!(run(home, &["mod", "new", "mods/我的 Mod"]).0, 1);
    assert_eq!(
        passes(home, "mods/我的 Mod", "6"),
        json!({ "errors": [], "scenarios": 1, "games": 6, "unused": [] })
    );
    assert_eq!(run(home, &["list", "generals", "--packs", "我的 MOD"]).1[0]["name_zh"], "无名勇士");
    assert_eq!(run(home, &["list", "generals"]).1.as_array().unwrap().len(), 215);

    let (status, report) = run(home, &["sim", "--games", "20", "--packs", "我的 mod", "--records", "out"]);
    assert!(status == 0 && report["skills"]["我的_mod_fanshi"].as_u64() > Some(0), "{report}");
    assert_eq!(run(home, &["replay", "verify", "out"]).1["verified"], 20);

    let (elsewhere, record) = (tempfile::tempdir().unwrap(), home.join("out/0.taoyuan"));
    let replay =
        |how: &[&str]| run(elsewhere.path(), &[&["replay"], how, &[record.to_str().unwrap()]].concat());
    assert_eq!(replay(&["show"]).0, 0);
    assert!(replay(&["verify"]).1["failures"][0]["message"].as_str().unwrap().contains("--trust"));
    assert_eq!(replay(&["verify", "--trust"]).0, 0);
}

#[test]
fn errors_come_with_their_file_and_line_even_those_that_take_a_game_to_find() {
    let home = tempfile::tempdir().unwrap();
    run(home.path(), &["mod", "new", "m"]);
    test_the_skill(&home.path().join("m/tests/fanshi.ron"));
    let with = |code: &str| {
        std::fs::write(
            home.path().join("m/skills.rhai"),
            format!("fn has_source() {{ true }}\nfn fanshi(hit) {{\n{code}\n}}"),
        )
        .unwrap();
        let (status, report) = run(home.path(), &["mod", "check", "m", "--games", "24"]);
        assert_eq!(status, 1);
        report["errors"].as_array().unwrap().clone()
    };
    let misspelt = r#"there is no verb called "damag"; did you mean "damage"?"#;
    assert_eq!(
        with("damag(hit.source, 1);"),
        [json!({ "file": "skills.rhai", "line": 3, "message": misspelt })]
    );
    let late = with("damage(hit.source ?? me, 1); if me.hp < 2 { throw \"late\"; }");
    assert_eq!(late, [json!({ "file": "skills.rhai", "line": 3, "message": "late" })]);
    assert!(with("")[0]["file"].as_str().unwrap().ends_with("fanshi.ron"));
    assert_eq!(run(home.path(), &["mod", "check", "nowhere"]).0, 1);
}

#[test]
fn files_from_windows_editors_are_read() {
    type Save = fn(&str) -> Vec<u8>;
    let ways: [Save; 4] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| encoding_rs::GBK.encode(text).0.into_owned(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in ways {
        let home = tempfile::tempdir().unwrap();
        run(home.path(), &["mod", "new", "mods/m"]);
        for (from, to) in
            [("mod.ron", "MOD.RON.txt"), ("skills.rhai", "技能.Rhai"), ("tests/fanshi.ron", "tests/反噬.ron")]
        {
            let [from, to] = [from, to].map(|file| home.path().join("mods/m").join(file));
            std::fs::write(to, save(&std::fs::read_to_string(&from).unwrap().replace('\n', "\r\n"))).unwrap();
            std::fs::remove_file(from).unwrap();
        }
        passes(home.path(), "mods/m", "0");
        assert_eq!(run(home.path(), &["list", "generals", "--packs", "m"]).1[0]["name_zh"], "无名勇士");
    }
}

#[test]
fn the_example_mod_and_a_mod_of_cards_pass_their_scenarios_and_games() {
    let home = tempfile::tempdir().unwrap();
    assert!(
        passes(home.path(), in_repository("assets/mods/example").to_str().unwrap(), "8")["scenarios"]
            .as_u64()
            >= Some(8)
    );
    passes(home.path(), in_repository("tests/mods/cards").to_str().unwrap(), "8");
    passes(home.path(), in_repository("tests/mods/recasting").to_str().unwrap(), "2");
    let (_, report) = run(home.path(), &["sim", "--games", "150", "--packs", "standard,example"]);
    for skill in ["qiaomeng", "yicong", "mingshi", "lirang", "qiangzhi", "xiantu", "zhendu", "qiluan"] {
        assert!(report["skills"][skill].as_u64() > Some(0), "normal bots never used {skill}");
    }
}

#[test]
fn every_example_in_the_guide_works() {
    examples_work("docs/mods.md");
}

#[test]
fn so_does_every_one_in_the_chinese_tutorial() {
    examples_work("docs/mods.zh.md");
}

fn examples_work(guide: &str) {
    let (home, guide) =
        (tempfile::tempdir().unwrap(), std::fs::read_to_string(in_repository(guide)).unwrap());
    let mut mods = BTreeSet::new();
    for block in guide.split("```").skip(1).step_by(2) {
        let Some(text) = block.strip_prefix("ron").or(block.strip_prefix("rhai")).map(str::trim_start) else {
            continue;
        };
        let path = text.lines().next().unwrap().strip_prefix("// ").expect("an example starts with its path");
        taoyuan_files::write_file(&home.path().join(path), text).unwrap();
        mods.insert(path.split('/').take(2).collect::<Vec<_>>().join("/"));
    }
    assert!(mods.len() >= 5 && mods.contains("mods/fanshi"));
    for folder in &mods {
        let (status, report) = run(home.path(), &["mod", "check", folder, "--games", "4"]);
        let tests = guide.matches(&format!("// {folder}/tests/")).count();
        assert_eq!((status, &report["scenarios"]), (0, &json!(tests)), "{folder}: {report:#}");
    }
}

#[test]
fn a_name_that_windows_forbids_is_refused_there_and_nothing_is_made() {
    let home = tempfile::tempdir().unwrap();
    for name in ["CON", "nul.txt", "ab:c", "蜀."] {
        assert_eq!(run(home.path(), &["mod", "new", name]).0, i32::from(cfg!(windows)), "{name}");
        assert_eq!(run(home.path(), &["pack", "new", name]).0, 1, "{name}");
    }
    assert_eq!(home.path().read_dir().unwrap().count(), if cfg!(windows) { 0 } else { 4 });
}
