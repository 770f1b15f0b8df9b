//! The table at which a scenario failed, in the player's language. The rules give it only as a dump, which is for
//! programmers. Its lines about the rules' own workings are left out here.

use std::fmt::Debug;

use taoyuan_sanguosha::{Phase, Role, plain_id};
use taoyuan_words::{Arg, Text, tr};

/// Each line of a dump with its message. The name of a gap says what stands in it.
const LINES: [(&str, &str); 9] = [
    ("round {round}, turn {seats}, phase {phase}", "dump-turn"),
    ("{seat} {generals} {role} {hp}/{max} {life} skills [{skills}]", "dump-seat"),
    ("   hand [{cards}] equipment [{equipment}] judgement [{judgement}]", "dump-cards"),
    ("deck ({count}), from the top [{cards}]", "dump-deck"),
    ("discard ({count}), newest first [{cards}]", "dump-discard"),
    ("processing [{cards}]", "dump-processing"),
    ("open prompt: {question}, asked by {cause} of {seats}", "dump-prompt"),
    ("the game is over, won by {seats}", "dump-over"),
    ("no prompt is open", "dump-no-prompt"),
];

pub(crate) fn retell(text: &Text, dump: &str) -> String {
    let retold = |line| {
        let (gaps, key) = LINES.iter().find_map(|&(pattern, key)| Some((gaps(pattern, line)?, key)))?;
        let args =
            Vec::from_iter(gaps.into_iter().map(|(gap, words)| (gap, Arg::from(say(text, gap, words)))));
        Some(text.format(key, &args))
    };
    Vec::from_iter(dump.lines().filter_map(retold)).join("\n")
}

/// What stands in each gap of the pattern, if the line fits it.
fn gaps<'a>(pattern: &'static str, line: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
    let mut pieces = pattern.split('{');
    let (mut rest, mut found) = (line.strip_prefix(pieces.next()?)?, Vec::new());
    for (gap, after) in pieces.filter_map(|piece| piece.split_once('}')) {
        let words;
        (words, rest) = if after.is_empty() { (rest, "") } else { rest.split_once(after)? };
        found.push((gap, words));
    }
    rest.is_empty().then_some(found)
}

fn say(text: &Text, gap: &str, words: &str) -> String {
    // A mod's own things go by their ids.
    let find = |group: &str, id: &str| text.find(&format!("{group}-{}", plain_id(id)), &[]);
    let name = |group, id: &str| find(group, id).unwrap_or_else(|| id.to_owned());
    let cause = |id: &str| find("card", id).or_else(|| find("skill", id));
    let each = |say: &dyn Fn(&str) -> String| text.list(words.trim_matches(['{', '}']).split(", ").map(say));
    let card = |card: &str| {
        let (id, pips) = card.split_once(' ').unwrap_or((card, ""));
        tr!(text, "card-face", name = name("card", id), pips = pips)
    };
    let general = |id: &str| match id.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        Some(id) => tr!(text, "general-hidden", name = name("general", id)),
        None => name("general", id),
    };
    let is_it = |term: &dyn Debug| format!("{term:?}") == words;
    match gap {
        _ if ["", "none", "-", "{}"].contains(&words) => tr!(text, "dump-none"),
        "phase" => name(gap, Phase::ALL.iter().find(|it| is_it(it)).map_or(words, |it| it.id())),
        "role" => name(gap, Role::ALL.iter().find(|it| is_it(it)).map_or(words, |it| it.id())),
        "generals" => Vec::from_iter(words.split('/').map(general)).join("/"),
        "skills" => each(&|id| name("skill", id)),
        "cards" | "equipment" | "judgement" => each(&card),
        "seats" => each(&str::to_owned),
        "question" => match find("card", words) {
            Some(card) => tr!(text, "dump-for-a-card", card = card),
            None if words == "Play" => tr!(text, "dump-to-play"),
            None => tr!(text, "dump-to-choose"),
        },
        "cause" if words == "the rules" => tr!(text, "dump-rules"),
        "cause" => cause(words).unwrap_or_else(|| words.to_owned()),
        _ => words.to_owned(),
    }
}
