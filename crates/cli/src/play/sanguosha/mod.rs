//! Sanguosha at the terminal.

mod board;
mod generals;

use std::io;
use std::sync::Arc;

use taoyuan_game::{Seat, Switch};
use taoyuan_sanguosha::{Answer, Cause, Content, Options, Pick, Prompt, Question, Sanguosha, View};
use taoyuan_text::{Narrator, Roster};
use taoyuan_words::{Text, tr};

use super::menu::{Entry, Menu};
use super::seat::{Spoken, Step};

impl Spoken for Sanguosha {
    fn greet(text: &Text, content: &Arc<Content>, view: &View) -> io::Result<()> {
        board::print_role(Narrator { text, content }, view)
    }

    fn print_table(text: &Text, content: &Arc<Content>, view: &View) -> io::Result<()> {
        board::print_table(Narrator { text, content }, view)
    }

    fn print_details(text: &Text, content: &Arc<Content>, view: &View) -> io::Result<()> {
        board::print_details(Narrator { text, content }, view)
    }

    fn switch_name(text: &Text, content: &Arc<Content>, switch: Switch) -> String {
        let skill = content.skills().find(|&skill| Switch::from(skill) == switch);
        skill.map(|skill| Narrator { text, content }.skill(skill)).unwrap_or_default()
    }

    fn as_seen_from(view: &View, seat: Seat) -> View {
        view.acting_as(seat)
    }

    fn step(
        text: &Text,
        content: &Arc<Content>,
        view: &View,
        prompt: &Prompt,
        picks: &[Pick],
        options: &Options,
    ) -> Step<Self> {
        let menu = || menu(text, content, view, prompt, picks, options);
        match (options.open().next(), options.unfinished, picks.is_empty(), prompt.question) {
            // With nothing more to pick, asking again would only be in the way.
            (None, None, false, _) => Step::Answer(Answer::of(picks)),
            (.., true, Question::Play) => Step::Choose { menu: menu(), under_table: true },
            (None, Some(_), true, _) => Step::Wait,
            _ => Step::Choose { menu: menu(), under_table: false },
        }
    }
}

fn menu(
    text: &Text,
    content: &Arc<Content>,
    view: &View,
    prompt: &Prompt,
    picks: &[Pick],
    options: &Options,
) -> Menu<Sanguosha> {
    let narrator = Narrator { text, content };
    let is_long = matches!(prompt.question, Question::General | Question::Pair)
        && options.open().count() > Roster::MOST_AT_A_GLANCE;
    let mut heading = format!("\n{}", narrator.prompt(view, prompt));
    if !prompt.shown.is_empty() {
        heading += &format!("\n  [{}]", narrator.cards(&prompt.shown));
    }
    if prompt.question == Question::General && !prompt.mates_offer.is_empty() {
        let generals = narrator.list(prompt.mates_offer.iter().map(|&general| narrator.general(general)));
        heading += &format!("\n{}", tr!(text, "mates-offer", generals = generals));
    }
    if matches!(prompt.question, Question::Draft { .. }) {
        heading += &board::drafted(narrator, view);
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
        heading
            .extend(cause.and_then(|cause| narrator.guidance(cause)).map(|guidance| format!("\n{guidance}")));
    }

    let label = |pick| match pick {
        Pick::General(deputy) if let (Question::Pair, &[Pick::General(main)]) = (prompt.question, picks) => {
            format!("{} → {}", generals::in_brief(narrator, deputy), narrator.pair_facts([main, deputy]))
        }
        Pick::General(_) if prompt.question == Question::Play => narrator.pick(view, pick),
        Pick::General(general) if !picks.is_empty() => generals::in_brief(narrator, general),
        Pick::General(general) if is_long => generals::in_brief(narrator, general),
        Pick::General(general) => generals::in_full(narrator, general),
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
        (
            Entry::Answer(Answer::of(picks)),
            tr!(text, if options.recasts { "recast" } else { "terminal-confirm" }),
        )
    });
    let way_out = match (picks, prompt.question) {
        ([_, ..], _) => Some((Entry::Back, "terminal-back")),
        ([], Question::Play) => Some((Entry::Answer(Answer::Pass), "terminal-end-phase")),
        ([], _) => prompt.may_pass.then_some((Entry::Answer(Answer::Pass), "terminal-pass")),
    };
    let choices = confirm.into_iter().chain(options.open().map(|pick| (Entry::Pick(pick), label(pick))));
    let menu = Menu::new(heading, choices, way_out.map(|(entry, key)| (entry, tr!(text, key))));
    if !is_long {
        return menu;
    }
    let offered =
        options.open().filter_map(|pick| if let Pick::General(it) = pick { Some(it) } else { None });
    let roster = Roster::new(content.clone(), offered);
    menu.searched_by(move |text, typed| generals::found(text, &roster, typed))
}
