//! One seat at the terminal: prints what the room says, and builds answers pick by pick.

use std::io::{self, Write};

use taoyuan_game::{Seat, SeatSet, Signal, Switch};
use taoyuan_games::Playable;
use taoyuan_room::{Follower, Message, Request};
use taoyuan_words::{Text, half_width, tr};

use super::menu::{Entry, Menu};
use super::signals;

/// A game that can be played by numbered choices.
pub(super) trait Spoken: Playable {
    /// Says who the player is.
    fn greet(text: &Text, names: &Self::Names, view: &Self::View) -> io::Result<()>;

    fn print_table(text: &Text, names: &Self::Names, view: &Self::View) -> io::Result<()>;

    /// The table, with the rules that bear on it.
    fn print_details(text: &Text, names: &Self::Names, view: &Self::View) -> io::Result<()>;

    fn switch_name(_text: &Text, _names: &Self::Names, _switch: Switch) -> String {
        String::new()
    }

    /// The view for a prompt of this seat's, which the player may only command.
    fn as_seen_from(view: &Self::View, _seat: Seat) -> Self::View {
        view.clone()
    }

    fn step(
        text: &Text,
        names: &Self::Names,
        view: &Self::View,
        prompt: &Self::Prompt,
        picks: &[Self::Pick],
        options: &Self::Options,
    ) -> Step<Self>;
}

/// What follows the picks so far.
pub(super) enum Step<G: Playable> {
    Answer(G::Answer),
    Choose {
        menu: Menu<G>,
        under_table: bool,
    },
    /// The room passes by itself for a seat that has no choice.
    Wait,
}

pub(super) enum Typed<R> {
    Request(R),
    Nothing,
    Quit,
}

enum Stage<G: Playable> {
    /// The next step of the prompt, if there is one, has yet to be shown.
    Fresh,
    Choosing(Menu<G>),
    /// Waiting for the room.
    Sent,
}

pub(super) struct Terminal<G: Playable> {
    names: G::Names,
    follower: Follower<G>,
    picks: Vec<G::Pick>,
    stage: Stage<G>,
    /// How many lines of the log have been printed, so that a reconnection prints only those that were missed.
    printed: usize,
    switches: Vec<(Switch, bool)>,
}

/// Whether the follower's own seat is one of these.
pub(crate) fn is_among<G: Playable>(follower: &Follower<G>, seats: SeatSet) -> bool {
    follower.view.as_ref().and_then(|view| G::viewer(view).seat()).is_some_and(|me| seats.contains(me))
}

impl<G: Spoken> Terminal<G> {
    pub(super) fn new(names: G::Names) -> Self {
        Self {
            names,
            follower: Follower::default(),
            picks: Vec::new(),
            stage: Stage::Fresh,
            printed: 0,
            switches: Vec::new(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.follower.view.as_ref().is_some_and(|view| G::winners_in(view).is_some())
    }

    pub(super) fn is_choosing(&self) -> bool {
        matches!(self.stage, Stage::Choosing(_))
    }

    /// Hands the seat to a bot, or takes it back.
    pub(super) fn delegate(&mut self, on: bool) -> Request<G> {
        if on {
            self.stage = Stage::Sent;
        }
        Request::Delegate(on)
    }

    /// Says whether the messages made sense.
    pub(super) fn hear(&mut self, text: &Text, messages: Vec<Message<G>>) -> io::Result<bool> {
        if !G::follow_additions(&mut self.names, &messages) {
            return Ok(false);
        }
        messages.into_iter().try_for_each(|message| self.hear_one(text, message)).map(|()| true)
    }

    fn hear_one(&mut self, text: &Text, message: Message<G>) -> io::Result<()> {
        let (names, mut out) = (&self.names.clone(), io::stdout());
        match &message {
            Message::Snapshot(view) => G::greet(text, names, view)?,
            Message::Refused(refusal) => writeln!(out, "{}", G::refusal(text, names, refusal.clone()))?,
            Message::Prompt(None) if self.is_choosing() => writeln!(out, "\n{}", tr!(text, "refusal-late"))?,
            Message::Delegated(seats) if is_among(&self.follower, *seats) => {
                writeln!(out, "{}", tr!(text, "terminal-delegated"))?;
            }
            Message::Switches(switches) if *switches != self.switches => {
                self.switches.clone_from(switches);
                self.print_switches(text)?;
            }
            Message::Hint(advice) => {
                if let Some((view, offer)) = self.follower.view.as_ref().zip(self.follower.offer.as_ref()) {
                    let view = G::as_seen_from(view, offer.seat);
                    self.interject(&G::hint(text, names, &view, &offer.prompt, advice).join("\n"))?;
                }
            }
            &Message::Signalled { from, signal } => {
                let line = self
                    .follower
                    .view
                    .as_ref()
                    .and_then(|view| G::signalled(text, names, view, from, signal));
                line.iter().try_for_each(|line| self.interject(&line.text))?;
            }
            Message::Unheard(denial) => self.interject(&tr!(text, &format!("denied-{}", denial.id())))?,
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
        self.follower.hear(message, |view, event| {
            lines.extend(G::line(text, names, view, event));
            ended = G::winners_in(view).is_some();
        });
        for line in lines.iter().skip(already) {
            self.printed += 1;
            writeln!(out, "{}", line.text)?;
        }
        self.follower.view.iter().filter(|_| ended).try_for_each(|view| G::print_table(text, names, view))
    }

    /// Prints something that leaves any open choice as it is.
    pub(super) fn interject(&self, lines: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{lines}")?;
        if let Stage::Choosing(menu) = &self.stage { menu.invite() } else { Ok(()) }
    }

    fn signals(&self) -> Vec<Signal> {
        let own = |view| Some(G::signals(view, G::viewer(view).seat()?));
        self.follower.view.as_ref().and_then(own).unwrap_or_default()
    }

    /// How to signal, for somebody who can.
    fn print_signals(&self, text: &Text) -> io::Result<()> {
        if self.signals().is_empty() {
            Ok(())
        } else {
            writeln!(io::stdout(), "{}", tr!(text, "terminal-signals"))
        }
    }

    fn signal(&self, text: &Text, signal: Option<Signal>) -> io::Result<Typed<Request<G>>> {
        if let Some(signal) = signal.filter(|signal| self.signals().contains(signal)) {
            return Ok(Typed::Request(Request::Signal(signal)));
        }
        self.print_signals(text)?;
        self.interject(&tr!(text, "terminal-no-signal")).map(|()| Typed::Nothing)
    }

    fn print_switches(&self, text: &Text) -> io::Result<()> {
        let describe = |(number, &(switch, armed)): (usize, &(Switch, bool))| {
            let key = if armed { "terminal-armed" } else { "terminal-unarmed" };
            tr!(text, key, number = number, skill = G::switch_name(text, &self.names, switch))
        };
        if self.switches.is_empty() {
            return Ok(());
        }
        let switches = text.list((1..).zip(&self.switches).map(describe));
        writeln!(io::stdout(), "{}", tr!(text, "terminal-switches", switches = switches))
    }

    /// `a1` stands for the first switch.
    fn switch_typed(&self, word: &str) -> Option<Request<G>> {
        let number: usize = word.strip_prefix('a')?.parse().ok()?;
        self.switches.get(number.checked_sub(1)?).map(|&(switch, armed)| Request::Arm(switch, !armed))
    }

    /// Shows the next menu; or gives the request that must come first, or in its place.
    pub(super) fn advance(&mut self, text: &Text) -> io::Result<Option<Request<G>>> {
        let (Stage::Fresh, Some(view), Some(offer)) =
            (&self.stage, &self.follower.view, &self.follower.offer)
        else {
            return Ok(None);
        };
        self.stage = Stage::Sent;
        let Some(options) = offer.after(&self.picks) else {
            return Ok(Some(Request::Options { prompt: offer.id, picked: self.picks.clone() }));
        };
        let is_anothers = G::viewer(view).seat() != Some(offer.seat);
        let view = &G::as_seen_from(view, offer.seat);
        match G::step(text, &self.names, view, &offer.prompt, &self.picks, options) {
            Step::Answer(answer) => return Ok(Some(Request::Answer { prompt: offer.id, answer })),
            Step::Wait => {}
            Step::Choose { menu, under_table } => {
                if under_table {
                    G::print_table(text, &self.names, view)?;
                }
                if is_anothers && self.picks.is_empty() {
                    let who = G::seat_name(text, &self.names, view, offer.seat);
                    write!(io::stdout(), "\n{}", tr!(text, "terminal-commanding", who = who))?;
                }
                menu.print(text)?;
                self.stage = Stage::Choosing(menu);
            }
        }
        Ok(None)
    }

    pub(super) fn typed(&mut self, text: &Text, line: &str) -> io::Result<Typed<Request<G>>> {
        let word = half_width(line).to_lowercase();
        match (word.as_str(), &self.follower.view) {
            ("q" | "quit", _) => return Ok(Typed::Quit),
            ("?", Some(view)) => {
                G::print_details(text, &self.names, view)?;
                self.print_switches(text)?;
                self.print_signals(text)?;
            }
            ("/hint", _) => return Ok(Typed::Request(Request::Hint)),
            _ if let Some(signal) = signals::typed(&word) => return self.signal(text, signal),
            _ if let Some(request) = self.switch_typed(&word) => return Ok(Typed::Request(request)),
            _ => {}
        }
        let (Stage::Choosing(menu), Some(offer)) = (&self.stage, &self.follower.offer) else {
            return Ok(Typed::Nothing);
        };
        match menu.entry(&word) {
            Some(Entry::Answer(answer)) => {
                self.stage = Stage::Sent;
                return Ok(Typed::Request(Request::Answer { prompt: offer.id, answer }));
            }
            Some(Entry::Pick(pick)) => self.picks.push(pick),
            Some(Entry::Back) => _ = self.picks.pop(),
            None if menu.search(text, &word)? => return Ok(Typed::Nothing),
            None => {
                if word != "?" {
                    menu.complain(text)?;
                }
                return menu.print(text).map(|()| Typed::Nothing);
            }
        }
        self.stage = Stage::Fresh;
        Ok(self.advance(text)?.map_or(Typed::Nothing, Typed::Request))
    }
}

impl<R> Typed<R> {
    pub(super) fn map<T>(self, change: impl FnOnce(R) -> T) -> Typed<T> {
        match self {
            Self::Request(request) => Typed::Request(change(request)),
            Self::Nothing => Typed::Nothing,
            Self::Quit => Typed::Quit,
        }
    }
}
