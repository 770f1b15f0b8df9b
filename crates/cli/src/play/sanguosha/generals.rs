//! Generals in a menu, and a search among them when there are many.

use std::collections::BTreeSet;

use taoyuan_sanguosha::GeneralId;
use taoyuan_text::{Filter, Narrator, Roster};
use taoyuan_words::{Text, tr};

/// A search gives the texts of this many, and only the skills' names of the rest.
const MOST_IN_FULL: usize = 5;

pub(super) fn in_full(narrator: Narrator, general: GeneralId) -> String {
    let skill = |&skill: &_| format!("\n       {}: {}", narrator.skill(skill), narrator.skill_text(skill));
    narrator.general_facts(general)
        + &*String::from_iter(narrator.content.general(general).skills.iter().map(skill))
}

pub(super) fn in_brief(narrator: Narrator, general: GeneralId) -> String {
    let skills = narrator.content.general(general).skills.iter().map(|&skill| narrator.skill(skill));
    format!("{} · {}", narrator.general_facts(general), narrator.list(skills))
}

/// Each keeps the number that it has in the whole menu.
pub(super) fn found(text: &Text, roster: &Roster, typed: &str) -> String {
    let narrator = Narrator { text, content: roster.content() };
    let found = roster.find(&Filter { typed: typed.to_owned(), ..Filter::default() }, &BTreeSet::new());
    let line = |(at, &general): (usize, &GeneralId)| {
        let number = roster.generals().take_while(|&it| it != general).count() + 1;
        let describe = if at < MOST_IN_FULL { in_full } else { in_brief };
        format!("  {number:>2}) {}", describe(narrator, general))
    };
    match found.is_empty() {
        true => tr!(text, "finder-nothing"),
        false => Vec::from_iter(found.iter().enumerate().map(line)).join("\n"),
    }
}
