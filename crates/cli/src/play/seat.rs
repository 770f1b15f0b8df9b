//! One seat at the terminal: prints what the room says, and builds answers pick by pick.

use std::io::{self, Write};

use taoyuan_room::{Follower, Message, Request};
use taoyuan_sanguosha::{Answer, Event, Pick, Question, Sanguosha, View};
use taoyuan_table::SeatSet;
use taoyuan_text::{Narrator, half_width, tr};

use super::board;
use super::menu::{Entry, Menu};

pub(super) enum Typed {
    Request(Request<Sanguosha>),
    Nothing,
    Quit,
}

#[derive(Default)]
enum Stage {
    /// The next step of the prompt, if there is one, has yet to be shown.
    #[default]
    Fresh,
    Choosing(Menu),
    /// Waiting for the room.
    Sent,
}

#[derive(Default)]
pub(super) struct Terminal {
    follower: Follower<Sanguosha>,
    picks: Vec<Pick>,
    stage: Stage,
    /// How many lines of the log have been printed, so that a reconnection prints only those that were missed.
    printed: usize,
}

/// Whether the follower's own seat is one of these.
pub(crate) fn is_among(follower: &Follower<Sanguosha>, seats: SeatSet) -> bool {
    follower.view.as_ref().and_then(|view| view.viewer().seat()).is_some_and(|me| seats.contains(me))
}

impl Terminal {
    pub(super) fn is_over(&self) -> bool {
        self.follower.view.as_ref().is_some_and(|view| view.outcome.is_some())
    }

    pub(super) fn is_choosing(&self) -> bool {
        matches!(self.stage, Stage::Choosing(_))
    }

    pub(super) fn put_menu_away(&mut self) {
        self.stage = Stage::Sent;
    }

    pub(super) fn hear(&mut self, narrator: Narrator, message: Message<Sanguosha>) -> io::Result<()> {
        let (text, mut out) = (narrator.text, io::stdout());
        match &message {
            Message::Snapshot(view) => board::print_role(narrator, view)?,
            Message::Refused(refusal) => writeln!(out, "{}", narrator.refusal(*refusal))?,
            Message::Prompt(None) if self.is_choosing() => writeln!(out, "\n{}", tr!(text, "refusal-late"))?,
            Message::Delegated(seats) if is_among(&self.follower, *seats) => {
                writeln!(out, "{}", tr!(text, "terminal-delegated"))?;
            }
            _ => {}
        }
        match message {
            Message::Snapshot(_) | Message::Prompt(_) | Message::Refused(_) => {
                (self.picks, self.stage) = (Vec::new(), Stage::Fresh)
            }
            Message::Options { .. } => self.stage = Stage::Fresh,
            _ => {}
        }

        let already = if matches!(message, Message::Past { .. }) { self.printed } else { 0 };
        let (mut lines, mut ended) = (Vec::new(), false);
        self.follower.hear(message, |view: &View, event| {
            lines.extend(narrator.event(view, event));
            ended |= matches!(event, Event::Ended { .. });
        });
        for line in lines.iter().skip(already) {
            self.printed += 1;
            writeln!(out, "{}", line.text)?;
        }
        self.follower.view.iter().filter(|_| ended).try_for_each(|view| board::print_table(narrator, view))
    }

    /// Shows the next menu; or gives the request that must come first, or in its place.
    pub(super) fn advance(&mut self, narrator: Narrator) -> io::Result<Option<Request<Sanguosha>>> {
        let (Stage::Fresh, Some(view), Some(offer)) =
            (&self.stage, &self.follower.view, &self.follower.offer)
        else {
            return Ok(None);
        };
        self.stage = Stage::Sent;
        let Some(options) = offer.after(&self.picks) else {
            return Ok(Some(Request::Options { prompt: offer.id, picked: self.picks.clone() }));
        };
        match (options.open().next(), options.unfinished, self.picks.is_empty(), offer.prompt.question) {
            // With nothing more to pick, asking again would only be in the way.
            (None, None, false, _) => {
                return Ok(Some(Request::Answer { prompt: offer.id, answer: Answer::of(&self.picks) }));
            }
            (.., true, Question::Play) => board::print_table(narrator, view)?,
            // The room passes by itself for a seat that has no choice.
            (None, Some(_), true, _) => return Ok(None),
            _ => {}
        }
        let menu = Menu::new(narrator, view, &offer.prompt, &self.picks, options);
        menu.print()?;
        self.stage = Stage::Choosing(menu);
        Ok(None)
    }

    pub(super) fn typed(&mut self, narrator: Narrator, line: &str) -> io::Result<Typed> {
        let word = half_width(line).to_lowercase();
        match (word.as_str(), &self.follower.view) {
            ("q" | "quit", _) => return Ok(Typed::Quit),
            ("?", Some(view)) => board::print_details(narrator, view)?,
            _ => {}
        }
        let (Stage::Choosing(menu), Some(offer)) = (&self.stage, &self.follower.offer) else {
            return Ok(Typed::Nothing);
        };
        let answer = match menu.entry(&word) {
            Some(Entry::Confirm) => Some(Answer::of(&self.picks)),
            Some(Entry::Pass) => Some(Answer::Pass),
            Some(Entry::Pick(pick)) => {
                self.picks.push(pick);
                None
            }
            Some(Entry::Back) => self.picks.pop().and(None),
            None => {
                if word != "?" {
                    menu.complain(narrator.text)?;
                }
                return menu.print().map(|()| Typed::Nothing);
            }
        };
        self.stage = if answer.is_some() { Stage::Sent } else { Stage::Fresh };
        let request = match answer {
            Some(answer) => Some(Request::Answer { prompt: offer.id, answer }),
            None => self.advance(narrator)?,
        };
        Ok(request.map_or(Typed::Nothing, Typed::Request))
    }
}
