//! Mahjong from the command line.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const HOUSE_RULE: &str = include_str!("../../../../tests/fixtures/mahjong-rule-1.ron");

/// The exit status, standard output and standard error of a call in this data folder.
fn run(folder: &Path, line: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
    command.args(line.split(' ')).args(["--data-dir", "."]).current_dir(folder);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input);
    let (output, text) = (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(folder: &Path, line: &str) -> Value {
    let (status, out, err) = run(folder, &format!("{line} --json"), b"");
    assert_eq!(status, 0, "{err}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn six_hundred_judged_hands_come_out_the_same() {
    let rows: Vec<&str> =
        include_str!("../../../../tests/fixtures/mahjong-hands.csv").lines().skip(1).collect();
    let hands: String = rows.iter().flat_map(|row| [row.split(',').next().unwrap(), "\r\n"]).collect();
    let (status, out, _) = run(Path::new("."), "mahjong hands", format!("\u{feff}{hands}").as_bytes());
    assert_eq!((status, rows.len(), Vec::from_iter(out.lines())), (0, 600, rows));
}

#[test]
fn a_bad_hand_is_named_by_its_line_and_the_rest_are_judged() {
    let (status, out, err) = run(Path::new("."), "mahjong hands", "１１Ｍ\n123m\n\n11111m\n1m\n".as_bytes());
    assert_eq!((status, &*out), (1, "11M,true,\n1m,,1m\n"));
    assert!(
        err.contains("line 2: it has 3 tiles") && err.contains("line 4: there are only four of 1m"),
        "{err}"
    );
}

#[test]
fn matches_of_each_preset_pass_the_check_and_their_records_verify() {
    for flags in [
        "--mode dada --tiles 1m=0,9s=2 --wild 7z",
        "--mode sichuan --flowers --cap 32 --base 5",
        "--mode xueliu --swap-three no --self-draw-bonus",
    ] {
        let (folder, sim) = (tempfile::tempdir().unwrap(), format!("sim --game mahjong --games 10 {flags}"));
        let report = json(folder.path(), &format!("{sim} --check --records out"));
        assert_eq!((&report["finished"], &report["rounds_mean"]), (&10.into(), &8.0.into()));
        assert_eq!(json(folder.path(), &format!("{sim} --threads 1"))["digest"], report["digest"]);
        assert_eq!(json(folder.path(), "replay verify out")["verified"], 10);
        let lines = json(folder.path(), "replay show out/0.taoyuan --seat 2 --lang en")["lines"].to_string();
        assert!(
            lines.contains("You draw")
                && !lines.contains("East draws")
                && lines.contains("The match is over")
        );
    }
}

#[test]
fn normal_beats_easy_by_more_than_chance() {
    let report = json(Path::new("."), "arena --game mahjong --challenger normal --field easy --games 60");
    let figure = |name: &str| report[name].as_f64().unwrap();
    assert!(figure("challenger_win_rate") - figure("field_win_rate") > figure("ci95"), "{report}");
}

#[test]
fn a_house_rule_is_a_file_in_the_data_folder_and_a_wrong_one_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("mahjong")).unwrap();
    let save = |text: &str| {
        let windows = text.replace('\n', "\r\n");
        std::fs::write(folder.path().join("mahjong/我家.RON"), encoding_rs::GBK.encode(&windows).0).unwrap();
    };
    save(HOUSE_RULE);
    let sim = "sim --game mahjong --mode 我家 --games 5";
    assert!(json(folder.path(), &format!("{sim} --records out"))["fans"]["断幺九"].as_u64() > Some(0));

    save(&HOUSE_RULE.replace("NoTerminals", "NoTerminal"));
    assert_eq!(json(folder.path(), "replay verify out")["verified"], 5, "a record carries its own rules");
    let (status, _, err) = run(folder.path(), sim, b"");
    assert!(
        status == 1 && err.contains("line 11: there is no value called \"NoTerminal\""),
        "{status} {err}"
    );
    let (status, _, err) = run(folder.path(), "mahjong check mahjong/我家.RON --lang zh", b"");
    assert!(status == 1 && err.contains("第 11 行：没有叫“NoTerminal”的取值"), "{err}");
}

#[test]
fn a_flag_that_does_not_fit_the_game_is_a_wrong_call() {
    for (flags, said) in [
        ("--game mahjong --players 5", "four players"),
        ("--game mahjong --packs all", "--packs is not for mahjong"),
        ("--game mahjong --mode 2v2", "there are dada, sichuan"),
        ("--game mahjong --cap 8", "only a preset that has one"),
        ("--game mahjong --rounds 3", "1, 4, 8 or 16"),
        ("--mode dada", "needs --game mahjong"),
        ("--swap-three no", "--swap-three is not for sanguosha"),
        ("--flowers", "--flowers is not for sanguosha"),
    ] {
        let (status, _, err) = run(Path::new("."), &format!("sim --games 1 {flags}"), b"");
        assert!(status == 2 && err.contains(said), "{flags}: {err}");
    }
}

#[test]
fn a_match_is_played_in_the_terminal_left_and_gone_on_with() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags: &str, input: String| {
        run(folder.path(), &format!("play --lang zh {flags}"), input.as_bytes()).1
    };
    let first = play("--game mahjong --mode sichuan --rounds 4 --seed 1", "1\n".repeat(8) + "q\n");
    assert!(
        ["换三张", "定缺", "打出"].iter().all(|part| first.contains(part)) && !first.contains("整场结束"),
        "{first}"
    );
    let rest = play("--continue", "1\n".repeat(400));
    assert!(rest.contains("整场结束") && !rest.contains('{'), "{rest}");
    assert_eq!(json(folder.path(), "replay verify records")["verified"], 1);
}

#[test]
fn the_terminal_plays_on_past_a_win_in_xueliu_and_lists_the_winning_tiles() {
    let (folder, input) = (tempfile::tempdir().unwrap(), "1\n".repeat(400));
    let line = "play --lang zh --game mahjong --mode xueliu --rounds 4 --seed 1";
    let (_, out, _) = run(folder.path(), line, input.as_bytes());
    let won_twice = |part: &str| part.starts_with("已胡") && part.contains('、');
    assert!(out.lines().flat_map(|line| line.split(" | ")).any(won_twice), "{out}");
    assert!(out.contains("整场结束") && !out.contains('{'), "{out}");
}

#[test]
fn a_hand_with_commas_is_judged_whole() {
    let (status, out, _) =
        run(Path::new("."), "mahjong hands", "11p，123m,456m,789m,124s\n11p,true,\n".as_bytes());
    assert_eq!((status, &*out), (0, "11p123m456m789m124s,false,\n11p,true,\n"));
}
