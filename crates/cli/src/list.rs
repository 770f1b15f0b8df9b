//! `list`: what is in the game.

use std::io::{self, Write};

use serde::Serialize;
use taoyuan_mods::Mods;
use taoyuan_sanguosha::{Content, HEGEMONY};
use taoyuan_text::Narrator;
use taoyuan_words::{Language, Text};

use crate::{Output, Verdict, print_json, refused};

#[derive(clap::Args)]
pub(crate) struct Args {
    what: What,
    /// The packs and mods to show, or "all" for all but hegemony [default: every built-in pack]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    packs: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    Cards,
    Generals,
}

#[derive(Serialize)]
struct CardRow<'a> {
    pack: &'a str,
    id: &'a str,
    name_zh: String,
    kind: &'a str,
    suit: &'a str,
    rank: u8,
    range: Option<u8>,
}

#[derive(Serialize)]
struct GeneralRow<'a> {
    pack: &'a str,
    id: &'a str,
    name_zh: String,
    name_en: String,
    kingdom: &'a str,
    gender: &'a str,
    hp: i16,
    skills: Vec<&'a str>,
    companions: &'a [String],
}

pub(crate) fn run(args: &Args, output: &Output, mods: &Mods) -> anyhow::Result<Verdict> {
    let named: Vec<String> = args.packs.iter().map(|pack| pack.trim().to_lowercase()).collect();
    let content = &*match named.is_empty() {
        true => Content::load(Content::every_pack()),
        false => mods.content(named.iter().map(String::as_str)),
    }
    .map_err(refused)?;
    match (args.what, output.json) {
        (What::Cards, true) => print_json(&card_rows(content))?,
        (What::Generals, true) => print_json(&general_rows(content))?,
        (what, false) => print_rows(what, Narrator { text: &output.text, content })?,
    }
    Ok(Verdict::Fine)
}

fn card_rows(content: &Content) -> Vec<CardRow<'_>> {
    let chinese = Narrator { text: &Text::new(Language::Chinese), content };
    let row = |face: &taoyuan_sanguosha::Face| {
        let info = content.kind(face.kind);
        CardRow {
            pack: content.pack_of(face.id),
            id: &info.id,
            name_zh: chinese.kind(face.kind),
            kind: info.category.id(),
            suit: face.suit.id(),
            rank: face.rank.number(),
            range: info.range,
        }
    };
    content.cards().iter().map(row).collect()
}

fn general_rows(content: &Content) -> Vec<GeneralRow<'_>> {
    let (chinese, english) = (Text::new(Language::Chinese), Text::new(Language::English));
    let row = |general| {
        let info = content.general(general);
        GeneralRow {
            pack: &info.pack,
            id: &info.id,
            name_zh: Narrator { text: &chinese, content }.general(general),
            name_en: Narrator { text: &english, content }.general(general),
            kingdom: info.kingdom.id(),
            gender: info.gender.id(),
            hp: info.hp,
            skills: info.skills.iter().map(|&skill| content.skill(skill).id.as_str()).collect(),
            companions: &info.companions,
        }
    };
    content.generals().map(row).collect()
}

fn print_rows(what: What, narrator: Narrator) -> io::Result<()> {
    let (content, mut out) = (narrator.content, io::stdout().lock());
    match what {
        What::Cards => content.kinds_in_deck().try_for_each(|kind| {
            let copies: Vec<String> =
                content.cards().iter().filter(|face| face.kind == kind).map(|face| face.pips()).collect();
            writeln!(
                out,
                "{} ({}) · {} · {}",
                narrator.kind(kind),
                content.kind(kind).id,
                narrator.category(kind),
                copies.join(" ")
            )?;
            writeln!(out, "    {}", narrator.kind_text(kind))
        }),
        What::Generals => content.generals().try_for_each(|general| {
            let info = content.general(general);
            writeln!(
                out,
                "{} ({}) · {} · {} {}",
                narrator.general(general),
                info.id,
                narrator.kingdom(info.kingdom),
                info.hp,
                if info.pack == HEGEMONY { "× ½ HP" } else { "HP" }
            )?;
            info.skills.iter().try_for_each(|&skill| {
                writeln!(
                    out,
                    "    {} ({}): {}",
                    narrator.skill(skill),
                    content.skill(skill).id,
                    narrator.skill_text(skill)
                )
            })
        }),
    }
}
