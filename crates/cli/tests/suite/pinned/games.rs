//! A seed gives the same games on every system, and in every version whose rules and bots are the same.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::pinned::{compare, pin};

/// Each with the name of its stored playthrough.
const TABLES: [(&str, &str); 10] = [
    ("identity-standard", "--players 5"),
    ("identity-all", "--players 8 --packs all"),
    ("2v2", "--mode 2v2 --packs all"),
    ("landlord", "--mode landlord --packs all"),
    ("hegemony", "--mode hegemony --players 6"),
    ("1v1", "--mode 1v1 --packs all"),
    ("3v3", "--mode 3v3 --packs all"),
    ("mahjong-dada", "--game mahjong --mode dada --rounds 4"),
    ("mahjong-sichuan", "--game mahjong --mode sichuan --rounds 4"),
    ("mahjong-xueliu", "--game mahjong --mode xueliu --rounds 4"),
];

fn cli(line: &str, path: Option<&Path>) -> Value {
    let (mut command, data) = (Command::new(env!("CARGO_BIN_EXE_taoyuan-cli")), tempfile::tempdir().unwrap());
    command.args(line.split(' ')).args(path).args(["--json", "--lang", "en", "--data-dir"]).arg(data.path());
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{line}: {said}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn seeded_runs_give_their_pinned_digests() {
    let mut digests = String::new();
    for (_, table) in TABLES {
        for bots in ["random", "easy", "normal"] {
            let games = if table.contains("mahjong") { 10 } else { 150 };
            let line = format!("sim --games {games} --seed 1 --bots {bots} {table}");
            digests += &format!("{}  {line}\n", cli(&line, None)["digest"].as_str().unwrap());
        }
    }
    compare("digests.txt", &digests, "delete the file and run this again");
}

/// Where a digest only says that something has changed, this names the event.
#[test]
fn stored_playthroughs_come_out_event_for_event() {
    let mut new = Vec::new();
    for (name, table) in TABLES {
        let (record, folder) = (pin(&format!("{name}.taoyuan")), tempfile::tempdir().unwrap());
        if !record.exists() {
            cli(&format!("sim --games 1 --seed 1 {table} --records"), Some(folder.path()));
            taoyuan_files::write_file(&record, std::fs::read(folder.path().join("1.taoyuan")).unwrap())
                .unwrap();
            new.push(name);
        }
        assert_eq!(cli("replay verify", Some(&record))["verified"], 1);
    }
    assert!(new.is_empty(), "these are new in tests/pinned: {new:?}");
}
