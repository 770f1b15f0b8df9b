//! One numbered choice.

use std::io::{self, BufRead, Read, Write};

use taoyuan_sanguosha::{Cause, Options, Pick, Prompt, Question, View};
use taoyuan_text::{Narrator, Text, tr};

const MAX_LINE: u64 = 1024;

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Pick(Pick),
    Confirm,
    Back,
    Pass,
}

pub(super) struct Menu {
    heading: String,
    /// Number 0 is always the way out, if there is one.
    entries: Vec<(usize, Entry, String)>,
}

impl Menu {
    pub(super) fn new(
        narrator: Narrator,
        view: &View,
        prompt: &Prompt,
        picks: &[Pick],
        options: &Options,
    ) -> Self {
        let text = narrator.text;
        let mut heading = format!("\n{}", narrator.prompt(view, prompt));
        if !prompt.shown.is_empty() {
            heading += &format!("\n  [{}]", narrator.cards(&prompt.shown));
        }
        if prompt.question == Question::General && !prompt.mates_offer.is_empty() {
            let generals = narrator.list(prompt.mates_offer.iter().map(|&general| narrator.general(general)));
            heading += &format!("\n{}", tr!(text, "mates-offer", generals = generals));
        }
        if !picks.is_empty() {
            heading += &format!(
                "\n{}",
                tr!(
                    text,
                    "terminal-picked",
                    picks = narrator.list(picks.iter().map(|&pick| narrator.pick(view, pick)))
                )
            );
            let cause = if let Pick::Skill(skill) = picks[0] {
                Some(Cause::Skill(skill))
            } else {
                options.becomes.map(Cause::Card)
            };
            heading.extend(
                cause.and_then(|cause| narrator.guidance(cause)).map(|guidance| format!("\n{guidance}")),
            );
        }

        let label = |pick| match pick {
            Pick::General(general) => {
                let info = narrator.content.general(general);
                let skills = info.skills.iter().map(|&skill| {
                    format!("\n       {}: {}", narrator.skill(skill), narrator.skill_text(skill))
                });
                format!(
                    "{} · {} · {} HP{}",
                    narrator.general(general),
                    narrator.kingdom(info.kingdom),
                    info.hp,
                    skills.collect::<String>()
                )
            }
            Pick::Skill(skill) if prompt.question == Question::Avatar => {
                format!("{}: {}", narrator.skill(skill), narrator.skill_text(skill))
            }
            Pick::Card(card)
                if prompt.question == Question::Swap && prompt.shown.iter().any(|face| face.id == card) =>
            {
                format!("[{}]", narrator.pick(view, pick))
            }
            pick => narrator.pick(view, pick),
        };
        let confirm = options.unfinished.is_none().then(|| {
            (Entry::Confirm, tr!(text, if options.recasts { "recast" } else { "terminal-confirm" }))
        });
        let choices = confirm.into_iter().chain(options.open().map(|pick| (Entry::Pick(pick), label(pick))));
        let mut entries: Vec<_> =
            choices.zip(1..).map(|((entry, label), number)| (number, entry, label)).collect();
        entries.extend(match (picks, prompt.question) {
            ([_, ..], _) => Some((0, Entry::Back, tr!(text, "terminal-back"))),
            ([], Question::Play) => Some((0, Entry::Pass, tr!(text, "terminal-end-phase"))),
            ([], _) => prompt.may_pass.then(|| (0, Entry::Pass, tr!(text, "terminal-pass"))),
        });
        Self { heading, entries }
    }

    pub(super) fn print(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{}", self.heading)?;
        self.entries.iter().try_for_each(|(number, _, label)| writeln!(out, "  {number:>2}) {label}"))?;
        write!(out, "> ")?;
        out.flush()
    }

    pub(super) fn entry(&self, typed: &str) -> Option<Entry> {
        self.entries.iter().find(|(number, ..)| typed.parse() == Ok(*number)).map(|&(_, entry, _)| entry)
    }

    pub(super) fn complain(&self, text: &Text) -> io::Result<()> {
        let numbers = self.entries.iter().map(|&(number, ..)| number);
        writeln!(
            io::stdout(),
            "{}",
            tr!(
                text,
                "terminal-mistake",
                first = numbers.clone().min().unwrap_or(0),
                last = numbers.max().unwrap_or(0)
            )
        )
    }
}

/// `None` at the end of the input.
pub(super) fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).trim().to_owned()))
}
