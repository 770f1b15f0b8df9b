//! One numbered choice.

use std::io::{self, BufRead, Read, Write};

use taoyuan_game::Game;
use taoyuan_words::{Text, tr};

const MAX_LINE: u64 = 1024;

#[derive(Clone)]
pub(super) enum Entry<G: Game> {
    Pick(G::Pick),
    Answer(G::Answer),
    Back,
}

pub(super) struct Menu<G: Game> {
    heading: String,
    entries: Vec<(usize, Entry<G>, String)>,
    search: Option<Search>,
}

/// Gives what is to be printed for some words, with the numbers of the choices that they find.
type Search = Box<dyn Fn(&Text, &str) -> String>;

impl<G: Game> Menu<G> {
    /// The choices count from 1, and the way out is always 0.
    pub(super) fn new(
        heading: String,
        choices: impl Iterator<Item = (Entry<G>, String)>,
        way_out: Option<(Entry<G>, String)>,
    ) -> Self {
        let numbered = (1..).zip(choices).chain(way_out.map(|it| (0, it)));
        let entries = numbered.map(|(number, (entry, label))| (number, entry, label)).collect();
        Self { heading, entries, search: None }
    }

    /// For a menu that is too long to read through.
    pub(super) fn searched_by(self, search: impl Fn(&Text, &str) -> String + 'static) -> Self {
        Self { search: Some(Box::new(search)), ..self }
    }

    /// Says whether it took the words for a search.
    pub(super) fn search(&self, text: &Text, typed: &str) -> io::Result<bool> {
        let is_words = !typed.is_empty() && typed != "?" && typed.parse::<i64>().is_err();
        let Some(search) = self.search.as_ref().filter(|_| is_words) else { return Ok(false) };
        let mut out = io::stdout().lock();
        write!(out, "{}\n> ", search(text, typed))?;
        out.flush().map(|()| true)
    }

    pub(super) fn print(&self, text: &Text) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{}", self.heading)?;
        self.entries.iter().try_for_each(|(number, _, label)| writeln!(out, "  {number:>2}) {label}"))?;
        if self.search.is_some() {
            writeln!(out, "{}", tr!(text, "terminal-search"))?;
        }
        self.invite()
    }

    /// Shows that a choice is still awaited.
    pub(super) fn invite(&self) -> io::Result<()> {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()
    }

    pub(super) fn entry(&self, typed: &str) -> Option<Entry<G>> {
        self.entries
            .iter()
            .find(|(number, ..)| typed.parse() == Ok(*number))
            .map(|(_, entry, _)| entry.clone())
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
