//! `mahjong`: judging hands, and checking house rules.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use serde::Serialize;
use serde_json::json;
use taoyuan_files::{ReadError, decode_text};
use taoyuan_games::{HouseRule, HouseRuleError};
use taoyuan_mahjong::{Tiles, is_complete, waits};
use taoyuan_text::Announcer;
use taoyuan_words::{half_width, tr};

use crate::{Output, Verdict, print_json, printable};

/// In MiB, which is about four million hands.
const MAX_INPUT: u64 = 64;

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Read a hand such as 123456m789p2355s from each line of standard input, and print hand,wins,waits
    Hands,
    /// Check a house rule's file
    Check { file: PathBuf },
}

#[derive(Serialize)]
struct Row {
    hand: String,
    /// For a hand of 14, 11, 8, 5 or 2 tiles.
    wins: Option<bool>,
    /// For one of a tile fewer.
    waits: Option<Tiles>,
}

pub(crate) fn run(args: &Args, output: &Output) -> anyhow::Result<Verdict> {
    match args {
        Args::Hands => hands(output),
        Args::Check { file } => check(file, output),
    }
}

fn judge(hand: &str) -> anyhow::Result<Row> {
    let tiles: Tiles = hand.parse()?;
    if tiles.kinds().any(|tile| tile.suit().is_none()) {
        bail!("only suit tiles are judged");
    }
    match tiles.len() {
        2 | 5 | 8 | 11 | 14 => {
            Ok(Row { hand: hand.to_owned(), wins: Some(is_complete(&tiles, 0)), waits: None })
        }
        1 | 4 | 7 | 10 | 13 => Ok(Row { hand: hand.to_owned(), wins: None, waits: Some(waits(&tiles)) }),
        count => bail!("it has {count} tiles; a hand has 13 or 14, and three fewer for each meld"),
    }
}

/// Its own output can be read again, so a line's first column is the hand. But tiles after a comma are more of it.
fn hand_in(line: &str) -> String {
    let (first, rest) = line.split_once(',').unwrap_or((line, ""));
    if rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        line.replace(',', "")
    } else {
        first.to_owned()
    }
    .trim()
    .to_owned()
}

fn hands(output: &Output) -> anyhow::Result<Verdict> {
    let mut bytes = Vec::new();
    io::stdin().take((MAX_INPUT << 20) + 1).read_to_end(&mut bytes)?;
    let text = match bytes.len() as u64 > MAX_INPUT << 20 {
        true => Err(ReadError::TooLarge(MAX_INPUT)),
        false => decode_text(&bytes).ok_or(ReadError::Encoding),
    };
    let text = half_width(&text.map_err(|error| anyhow!("standard input: {error}"))?);
    let (mut rows, mut verdict, mut out) = (Vec::new(), Verdict::Fine, io::BufWriter::new(io::stdout()));
    let hands = (1..).zip(text.lines()).map(|(number, line)| (number, hand_in(line)));
    for (number, hand) in hands.filter(|(_, hand)| !hand.is_empty() && hand != "hand") {
        match judge(&hand) {
            Ok(row) if output.json => rows.push(row),
            Ok(Row { hand, wins, waits }) => writeln!(
                out,
                "{hand},{},{}",
                wins.map(|it| it.to_string()).unwrap_or_default(),
                waits.unwrap_or_default()
            )?,
            Err(error) => {
                eprintln!("line {number}: {error}");
                verdict = Verdict::Fault;
            }
        }
    }
    out.flush()?;
    if output.json {
        print_json(&rows)?;
    }
    Ok(verdict)
}

fn check(file: &Path, output: &Output) -> anyhow::Result<Verdict> {
    let (text, rule) = (&output.text, HouseRule::read(file));
    match (&rule.preset, output.json) {
        (preset, true) => {
            let error = |error: &HouseRuleError| {
                let line = if let HouseRuleError::Wrong(it) = error { Some(it.line) } else { None };
                json!({ "file": file.to_string_lossy(), "line": line, "message": error.describe(text) })
            };
            print_json(&json!({ "errors": Vec::from_iter(preset.as_ref().err().map(error)) }))?;
        }
        (Ok(preset), false) => {
            let fans =
                preset.fans.iter().map(|fan| format!("{} ×{}", Announcer(text).fan(&fan.id), fan.factor));
            let fans = text.list(fans);
            writeln!(io::stdout(), "{}", tr!(text, "mahjong-checked", name = &*preset.id, fans = fans))?;
        }
        (Err(error), false) => eprintln!("{}: {}", printable(&file.to_string_lossy()), error.describe(text)),
    }
    Ok(if rule.preset.is_ok() { Verdict::Fine } else { Verdict::Fault })
}
