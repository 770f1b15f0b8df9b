//! `play`: a whole game in the terminal. It talks to a room just as the window does.

mod board;
mod menu;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::bail;
use taoyuan_launch::{LocalGame, QuickGame};
use taoyuan_room::{Message, Offer, Request};
use taoyuan_sanguosha::{Answer, Options, Pick, Question, Sanguosha, View};
use taoyuan_table::Game;
use taoyuan_text::{Narrator, tr};

use crate::{Output, Verdict, wrong_call};
use menu::{Entry, Menu};

const NOW: Duration = Duration::ZERO;

pub(crate) fn run(args: &QuickGame, output: &Output) -> anyhow::Result<Verdict> {
    if output.json {
        bail!(wrong_call("play talks to a person, and has no --json"));
    }
    let mut game = LocalGame::deal(&args.wishes(), Duration::ZERO).map_err(wrong_call)?;
    let content = game.content.clone();
    let narrator = Narrator { text: &output.text, content: &content };
    let mut out = io::stdout();
    writeln!(out, "{}", tr!(narrator.text, "terminal-welcome", seed = game.seed.to_string()))?;

    let (mut view, mut offer) = (None, None);
    loop {
        for message in game.room.collect(game.seat) {
            match (message, &mut view) {
                (Message::Snapshot(first), _) => board::print_role(narrator, view.insert(first), game.seat)?,
                (Message::Events(events), Some(view)) => {
                    for event in events {
                        Sanguosha::apply(view, &event);
                        narrator.event(view, &event).map_or(Ok(()), |line| writeln!(out, "{}", line.text))?;
                    }
                }
                (Message::Prompt(prompt), _) => offer = prompt,
                (Message::Refused(refusal), _) => writeln!(out, "{}", narrator.refusal(refusal))?,
                (Message::Failed(why), _) => bail!("the game with --seed {} failed: {why}", game.seed),
                _ => {}
            }
        }
        let Some(view) = &view else { bail!("the room sent no table") };
        if game.room.tick(NOW) {
            continue;
        }
        let Some(offer) = &offer else {
            board::print_table(narrator, view, game.seat)?;
            return Ok(Verdict::Fine);
        };
        let Some(answer) = ask(narrator, view, offer, &mut game)? else {
            writeln!(out, "{}", tr!(narrator.text, "terminal-quit"))?;
            return Ok(Verdict::Fine);
        };
        game.room.handle(game.seat, Request::Answer { prompt: offer.id, answer }, NOW);
    }
}

/// Builds an answer pick by pick. `None` means that the player has left.
fn ask(
    narrator: Narrator,
    view: &View,
    offer: &Offer<Sanguosha>,
    game: &mut LocalGame,
) -> anyhow::Result<Option<Answer>> {
    if offer.prompt.question == Question::Play {
        board::print_table(narrator, view, game.seat)?;
    }
    let mut picks = Vec::new();
    loop {
        let options = options_after(&picks, offer, game)?;
        // With nothing more to pick, asking again would only be in the way.
        if !picks.is_empty() && options.open().next().is_none() && options.unfinished.is_none() {
            return Ok(Some(Answer::of(&picks)));
        }
        let menu = Menu::new(narrator, view, &offer.prompt, &picks, &options);
        match menu.choose(|| board::print_details(narrator, view, game.seat))? {
            Some(Entry::Pick(pick)) => picks.push(pick),
            Some(Entry::Back) => _ = picks.pop(),
            Some(Entry::Confirm) => return Ok(Some(Answer::of(&picks))),
            Some(Entry::Pass) => return Ok(Some(Answer::Pass)),
            None => return Ok(None),
        }
    }
}

fn options_after(picks: &[Pick], offer: &Offer<Sanguosha>, game: &mut LocalGame) -> anyhow::Result<Options> {
    game.room.handle(game.seat, Request::Options { prompt: offer.id, picked: picks.to_vec() }, NOW);
    let mut replies = game.room.collect(game.seat).into_iter();
    let options = replies
        .find_map(|reply| if let Message::Options { options, .. } = reply { Some(options) } else { None });
    options.ok_or_else(|| anyhow::anyhow!("the room refused picks that it had offered"))
}
