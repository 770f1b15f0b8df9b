//! The terminal program, run as users run it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(line: &str, path: Option<&Path>, input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
    command
        .args(line.split(' '))
        .args(path)
        .args(["--data-dir", concat!(env!("CARGO_TARGET_TMPDIR"), "/commands")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A game may end before it has read all of this.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn json_of(line: &str) -> Value {
    let ran = run(&format!("{line} --json"), None, "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn run_scenario(text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("我的 错误.RON"), text).unwrap();
    run("scenario", Some(folder.path()), "")
}

#[test]
fn every_scenario_passes() {
    let ran = run("scenario", Some(&in_repository("tests/scenarios")), "");
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[test]
fn every_ruling_and_card_has_a_scenario() {
    let names: Vec<String> = in_repository("tests/scenarios")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    for ruling in [('S', 40), ('F', 36), ('K', 30)]
        .into_iter()
        .flat_map(|(series, last)| (1..=last).map(move |number| format!("{series}{number:02}")))
    {
        assert!(names.iter().any(|name| name.starts_with(&ruling)), "{ruling}");
    }
    for card in json_of("list cards").as_array().unwrap() {
        let file = format!("tests/scenarios/cards/{}.ron", card["id"].as_str().unwrap());
        assert!(in_repository(&file).exists(), "{file}");
    }
}

#[test]
fn the_manuals_example_passes_and_a_wrong_expectation_is_explained() {
    let manual = std::fs::read_to_string(in_repository("docs/scenarios.md")).unwrap();
    let example = manual.split("```ron").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(run_scenario(example).out, "1 passed, 0 failed\n");

    let ran = run_scenario(&example.replace("hp: 2", "hp: 3"));
    assert_eq!((ran.status, ran.out.as_str()), (1, "0 passed, 1 failed\n"));
    for part in ["step 6: Has(who: \"P2\", hp: 3", "expected: hp 3", "happened: hp 2", "P2 General: Sima Yi"]
    {
        assert!(ran.err.contains(part), "{part} is not in {}", ran.err);
    }
}

#[test]
fn the_table_of_a_failed_scenario_is_in_the_players_language() {
    let folder = tempfile::tempdir().unwrap();
    let told = |position: &str, steps: &str, flag: &str| {
        let text = format!(r#"(format: 1, position: ({position}), steps: [{steps} Table(round: 9)])"#);
        std::fs::write(folder.path().join("a.ron"), text).unwrap();
        run(&format!("scenario {flag}"), Some(folder.path()), "")
    };
    let table = |position, steps| {
        let err = told(position, steps, "--lang zh").err;
        Vec::from_iter(err.trim().lines().skip(3)).join("\n")
    };
    let duel = r#"seats: [(general: "guanyu", role: Rebel, hand: ["slash ♠7"]), (hp: 1, equipment: ["crossbow ♣1"])],
        deck: ["peach ♥3"], rest: Out"#;
    assert_eq!(
        table(duel, r#"Use(who: "P1", card: "slash", on: ["P2"]), Until(who: "P2", asked: "jink"),"#),
        "第 1 轮；回合：P1；阶段：出牌
P1 武将：关羽；身份：反贼；体力：4/4；技能：武圣
   手牌：无；装备：无；判定区：无
P2 武将：无；身份：主公；体力：1/4；技能：无
   手牌：无；装备：诸葛连弩♣A；判定区：无
牌堆（1 张），从顶上起：桃♥3
弃牌堆（0 张），从最新的起：无
处理区：杀♠7
正在等 P2 出【闪】，起因：杀"
    );
    let over = table(duel, r#"Use(who: "P1", card: "slash", on: ["P2"]),"#);
    assert!(over.contains("已阵亡") && over.ends_with("对局已结束，胜者：P1"), "{over}");
    let pairs = table(r#"mode: Hegemony, seats: [(generals: ["[gzcaocao]", "gzxuchu"]), (), (), ()]"#, "");
    assert!(pairs.ends_with("正在等 P1 出牌，起因：规则") && !pairs.contains(char::is_lowercase), "{pairs}");
    assert!(told(duel, "", "--json").out.contains("stack, outermost first"));
}

#[test]
fn every_kind_of_check_can_fail() {
    let wrong = [
        r#"Has(who: "P1", hand: ["jink"])"#,
        r#"Has(who: "P1", distance: {"P2": 2})"#,
        r#"Table(turn: "P2")"#,
        r#"Table(winners: [])"#,
        r#"Damage([(to: "P2")])"#,
        r#"Asked(for: "jink", were: ["P2"])"#,
        r#"Invoked(skill: "wusheng", times: 1)"#,
        r#"Sees(who: "P2", cards: ["slash"])"#,
        r#"CannotSee(who: "P1", cards: ["slash"])"#,
        r#"CannotSee(who: "P1", roles: ["P2"])"#,
        r#"Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "out_of_range")"#,
        r#"Refused(step: Use(who: "P1", card: "slash", on: ["P1"]), because: "out_of_range")"#,
        r#"Until(who: "P2", asked: "jink")"#,
        r#"Use(who: "P1", card: "duel", on: ["P2"])"#,
    ];
    for step in wrong {
        let ran = run_scenario(&format!(
            r#"(format: 1, position: (seats: [(hand: ["slash"]), ()]), steps: [{step}])"#
        ));
        assert!(
            ran.status == 1 && ran.err.contains("step 1") && !ran.err.contains("understood"),
            "{step}: {}",
            ran.err
        );
    }
}

#[test]
fn a_bad_scenario_is_refused_with_its_cause() {
    let with =
        |seats: &str| format!(r#"(format: 1, position: (seats: [{seats}]), steps: [Pass(who: "P1")])"#);
    let cases = [
        ("(format: 2, anything: [])".to_owned(), "format 2"),
        (String::new(), "empty"),
        (with("\u{1b}[31m(), ()"), "control character"),
        (with("\u{a0}()\u{3000}"), "2 to 10 players"),
        (with("()"), "2 to 10 players"),
        (with(r#"(general: "nobody"), ()"#), "no general called \"nobody\""),
        (with(r#"(hand: ["slash ♠2"]), ()"#), "has no \"slash ♠2\""),
        (with(r#"(hand: ["halberd", "halberd"]), ()"#), "once too often"),
        (with(r#"(equipment: ["slash"]), ()"#), "is not equipment"),
        (with("(hp: 9), ()"), "hp must be"),
        (with("(role: Lord), (role: Lord)"), "one lord"),
        (with("(hitpoints: 3), ()"), "hitpoints"),
        ("(format: 1, position: (seats: [(), ()]))".to_owned(), "checks nothing"),
        (format!("(format: 1, steps: [{}", "Refused(step: ".repeat(10_000)), "nested deeper than 64"),
        (" ".repeat(2 << 20), "1 MiB"),
    ];
    for (text, cause) in cases {
        let ran = run_scenario(&text);
        assert!(ran.status == 1 && ran.err.contains(cause), "{cause} is not in {}", ran.err);
    }
}

#[test]
fn list_has_a_row_for_each_physical_card_and_each_general() {
    let (cards, generals) = (json_of("list cards"), json_of("list generals --packs standard"));
    let (cards, generals) = (cards.as_array().unwrap(), generals.as_array().unwrap());
    assert_eq!((cards.len(), generals.len()), (268, 25));
    assert!(cards.contains(&json!({"pack": "standard", "id": "kirin_bow", "name_zh": "麒麟弓", "kind": "weapon", "suit": "heart", "rank": 5, "range": 5})));
    assert!(generals.contains(&json!({
        "pack": "standard", "id": "lvbu", "name_zh": "吕布", "name_en": "Lü Bu", "kingdom": "qun", "gender": "male", "hp": 4, "skills": ["wushuang"], "companions": []
    })));
}

#[test]
fn wins_go_by_the_modes_own_sides() {
    for (mode, sides) in [
        ("identity", "draw lord rebel renegade"),
        ("2v2", "dragon draw tiger"),
        ("landlord", "draw landlord peasant"),
        ("hegemony", "careerist draw qun shu wei wu"),
        ("1v1", "draw first second"),
        ("3v3", "cool draw warm"),
    ] {
        let report = json_of(&format!("sim --games 5 --bots easy --mode {mode}"));
        let (wins, generals) = (report["wins"].as_object().unwrap(), report["generals"].as_object().unwrap());
        let named: std::collections::BTreeSet<&str> = wins.keys().map(String::as_str).collect();
        assert_eq!(
            (named, wins.values().filter_map(Value::as_u64).sum()),
            (sides.split(' ').collect(), 5_u64)
        );
        let as_lord: u64 = generals.values().filter_map(|it| it["as_lord"].as_u64()).sum();
        assert_eq!(as_lord, if mode == "identity" { 5 } else { 0 });
    }
}

#[test]
fn the_modes_that_hide_generals_are_played_to_their_end_at_the_terminal() {
    for (table, said) in [
        ("hegemony --players 4 --general caocao --ban 关羽", "(not armed)"),
        ("1v1", "drafts a hidden general"),
        ("3v3 --commanded", "You are deciding for"),
    ] {
        let ran =
            run(&format!("play --seed 2 --lang en --mode {table}"), None, &"1\n1\na1\n1\n0\n".repeat(4000));
        assert_eq!(ran.status, 0, "{}", ran.err);
        assert!(ran.out.contains(said) && ran.out.contains(" win"), "{}", ran.out);
    }
}

#[test]
fn a_seed_gives_one_report_on_any_number_of_threads_checked_or_not() {
    let report = json_of("sim --games 20 --players 5 --seed 3 --threads 1");
    assert_eq!([&report["games"], &report["finished"], &report["stuck"], &report["failed"]], [20, 20, 0, 0]);
    assert_eq!(report, json_of("sim --games 20 --players 5 --seed 3 --threads 3 --check --log"));
    assert_ne!(report["digest"], json_of("sim --games 20 --players 5 --seed 4")["digest"]);
}

#[test]
fn normal_bots_end_eight_player_games_in_5_to_15_rounds_and_use_every_skill() {
    let report = json_of("sim --games 400 --players 8 --bots normal");
    assert!((5.0..=15.0).contains(&report["rounds_mean"].as_f64().unwrap()), "{report}");
    // With these in the game, the other lords are seldom picked.
    let other_lords = json_of("sim --games 400 --players 8 --bots normal --ban caocao,guojia,diaochan");
    let generals = json_of("list generals --packs standard");
    let skills =
        generals.as_array().unwrap().iter().flat_map(|general| general["skills"].as_array().unwrap());
    let unused: Vec<_> = skills
        .map(|skill| skill.as_str().unwrap())
        .filter(|&skill| [&report, &other_lords].iter().all(|it| it["skills"].get(skill).is_none()))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_wrong_call_exits_with_2() {
    for line in [
        "sim",
        "sim --games 1 --players 11",
        "arena --games 1 --challenger hard",
        "arena --games 1 --challenger best --field easy",
        "sim --games 1 --packs nope",
        "sim --games 1 --packs wind",
        "sim --games 1 --mode 2v2 --players 5",
        "sim --games 1 --ban nobody",
        "sim --games 1 --offered 0",
        "list things",
        "play --general nobody",
        "play --players 2 --role loyalist",
    ] {
        let ran = run(line, None, "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("error"), "{line}: {}", ran.err);
    }
}

#[test]
fn play_asks_again_after_a_mistake_and_reaches_the_end() {
    let ran = run(
        "play --players 4 --seed 2 --general 关羽 --role rebel --lang en",
        None,
        &format!("x\n99\n\n?\n{}", "１\n１\n１\n0\n".repeat(2000)),
    );
    assert_eq!(ran.status, 0, "{}", ran.err);
    let before_the_first_answer = ran.out.split("Picked:").next().unwrap();
    assert_eq!(before_the_first_answer.matches("Type a number from").count(), 3);
    assert!(ran.out.contains("Guan Yu (you) uses") && ran.out.contains(" win"), "{}", ran.out);
}

#[test]
fn a_free_choice_is_searched_by_initials_and_a_general_keeps_its_number() {
    let ran =
        run("play --free-choice --players 3 --role lord --seed 1 --lang en", None, "zgl\nnobody\n11\nq\n");
    let parts: Vec<&str> = ran.out.split("\n> ").collect();
    assert!(parts[0].contains("25) ") && parts[0].contains("To search"), "{}", ran.out);
    assert!(parts[1].starts_with("  11) Zhuge Liang") && parts[1].contains("Stargazing: "), "{}", ran.out);
    assert!(parts[2] == "Nothing matches." && parts[3].contains("Zhuge Liang (you)"), "{}", ran.out);
}

#[test]
fn a_starter_pack_checks_clean_and_faults_in_it_are_listed() {
    for (language, slash) in [("en", "card/slash.png"), ("zh", "卡牌/杀.png")] {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("我的 图包");
        let check = || {
            let ran = run("pack check --lang en --json", Some(&folder), "");
            (ran.status, serde_json::from_str::<Value>(&ran.out).unwrap())
        };
        assert_eq!(check().0, 1);
        let new = || run(&format!("pack new --lang {language}"), Some(&folder), "").status;
        assert_eq!([new(), new()], [0, 1]);

        let (status, report) = check();
        assert_eq!((status, &report["unmatched"], &report["errors"]), (0, &json!([]), &json!([])));
        assert_eq!(report["matched"]["card/slash"], slash);
        assert!(report["matched"].as_object().unwrap().len() > 69 + 43);

        std::fs::rename(folder.join(slash), folder.join("slahs.png")).unwrap();
        std::fs::write(folder.join("殺.png"), "not a picture").unwrap();
        let (status, report) = check();
        assert_eq!((status, &report["matched"]["card/slash"]), (1, &Value::Null));
        assert_eq!(
            (&report["unmatched"], &report["errors"][0]["file"]),
            (&json!(["slahs.png"]), &json!("殺.png"))
        );
        assert!(run("pack check --lang en", Some(&folder), "").out.contains("Did you mean \"slash\"?"));
    }
}

#[test]
fn sim_rates_every_general_and_counts_harm_to_the_own_side() {
    let [random, normal] =
        ["random", "normal"].map(|level| json_of(&format!("sim --games 300 --bots {level}")));
    let generals = random["generals"].as_object().unwrap();
    assert_eq!(generals.values().map(|it| it["games"].as_u64().unwrap()).sum::<u64>(), 300 * 8);
    for (id, it) in generals {
        let [low, rate, high] =
            [&it["interval"][0], &it["win_rate"], &it["interval"][1]].map(|it| it.as_f64().unwrap());
        assert!(low < rate && rate < high && high - low < 0.3, "{id}: {it}");
    }
    // A lord's side of three and four rebels: about three targets in eight are on a blind player's side.
    let [blind, aimed] =
        [random, normal].map(|report| report["friendly_fire"]["aimed"]["rate"].as_f64().unwrap());
    assert!((0.25..0.45).contains(&blind) && aimed < blind / 2.0, "{blind} and {aimed}");
}

#[test]
fn arena_finds_no_gain_between_equals_and_a_clear_one_between_levels() {
    let number = |report: &Value, key| report[key].as_f64().unwrap();
    let gain = |report: &Value| number(report, "challenger_win_rate") - number(report, "field_win_rate");
    let equals = json_of("arena --challenger easy --field easy --games 10 --players 4");
    assert_eq!([gain(&equals), number(&equals, "ci95")], [0.0; 2]);
    let report = json_of("arena --challenger normal --field random --games 40 --players 5");
    assert!(gain(&report) > 0.2 && (0.01..gain(&report)).contains(&number(&report, "ci95")), "{report}");
    assert!(report["think_ms"]["p50"].as_f64() <= report["think_ms"]["p99"].as_f64(), "{report}");
}

#[test]
fn a_scenario_that_is_nested_too_deep_is_told_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let (path, steps) = (folder.path().join("deep.ron"), "Refused(step: ".repeat(100));
    std::fs::write(&path, format!("Scenario(format: 1, position: (seats: [(), ()]), steps: [{steps}"))
        .unwrap();
    let ran = run("scenario", Some(&path), "");
    assert!(ran.status == 1 && (ran.out + ran.err.as_str()).contains("nested deeper than 64"));
}

#[test]
fn a_player_signals_and_asks_for_a_hint_at_the_terminal() {
    let typed = "/attack 3\n/SaveMe\n/peach\n/attack 1\n/attack 99\n/hint\nq\n";
    let ran = run("play --lang en --players 3 --role lord --general zhangfei --seed 1", None, typed);
    for call in ["Attack ", "Save me!", "I have a Peach!"] {
        assert!(ran.out.contains(&format!("Zhang Fei (you) signals: {call}")), "{}{}", ran.out, ran.err);
    }
    assert_eq!(ran.out.matches("You cannot give that signal now.").count(), 2, "{}", ran.out);
    assert!(ran.out.contains("chance of winning"), "{}", ran.out);
}

#[test]
fn mahjong_has_hints_and_no_signals_at_the_terminal() {
    let ran = run("play --lang zh --game mahjong --seed 2", None, "/peach\n/hint\nq\n");
    assert!(
        ran.out.contains("现在不能发这个信号") && ran.out.contains("本局胡牌机会"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn puzzle_check_counts_what_can_be_won_and_names_what_cannot() {
    let sample = std::fs::read_to_string(in_repository("tests/fixtures/puzzle-1.taoyuan-puzzle")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let check = |line| run(&format!("puzzle check --lang en {line}"), Some(folder.path()), "");
    assert!(check("--json").err.contains("holds no puzzle"));

    for (name, text) in [("有解.taoyuan-puzzle", &*sample), ("._litter.ron", "?"), ("notes.txt", "?")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let ran = check("--solution");
    assert!(
        ran.status == 0 && ran.out.contains("in 2 moves") && ran.out.contains("Dismantle"),
        "{}",
        ran.out
    );
    assert!(check("--steps 5").err.contains("unsettled"));

    std::fs::write(folder.path().join("无解.RON"), sample.replace("hp: 1", "hp: 2")).unwrap();
    let ran = check("--json");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &report["solved"], &report["failed"]), (1, &json!(1), &json!(1)));
    assert!(report["failures"][0]["file"].as_str().unwrap().ends_with("无解.RON"));
    assert!(report["failures"][0]["message"].as_str().unwrap().contains("cannot be won"));
}
