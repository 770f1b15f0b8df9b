//! Mahjong in words.

use taoyuan_game::{Refusal, Seat};
use taoyuan_mahjong::{
    Cause, Direction, Event, Kong, OptionError, Payment, Pick, PresetError, Prompt, Reason, Rules, SEATS,
    Score, Source, Suit, Tile, View, Wait, Why,
};
use taoyuan_words::{Text, tr};

use crate::{Line, Tone};

/// Puts mahjong into one language.
#[derive(Clone, Copy)]
pub struct Announcer<'a>(pub &'a Text);

impl Announcer<'_> {
    pub fn tile(self, tile: Tile) -> String {
        match tile.suit() {
            Some(suit) => tr!(
                self.0,
                &format!("tile-{}", suit.letter()),
                rank = tr!(self.0, "tile-rank", rank = tile.rank())
            ),
            None => tr!(self.0, &format!("tile-{tile}")),
        }
    }

    pub fn tiles(self, tiles: impl IntoIterator<Item = Tile>) -> String {
        self.0.list(tiles.into_iter().map(|tile| self.tile(tile)))
    }

    pub fn suit(self, suit: Suit) -> String {
        tr!(self.0, &format!("tile-{}.suit", suit.letter()))
    }

    /// A seat goes by its wind.
    pub fn seat(self, seat: Seat) -> String {
        tr!(self.0, &format!("wind-{}", seat.index() % SEATS + 1))
    }

    /// A house rule, like its own fans, goes by its id.
    pub fn preset(self, id: &str) -> String {
        self.0.find(&format!("preset-{id}"), &[]).unwrap_or_else(|| plain(id))
    }

    pub fn fan(self, id: &str) -> String {
        self.0.find(&format!("fan-{id}"), &[]).unwrap_or_else(|| plain(id))
    }

    /// Its fans, and what they come to.
    pub fn score(self, score: &Score) -> String {
        let counts = |&&(_, factor): &&(String, u32)| factor > 1 || score.fans.len() == 1;
        let fans = self
            .0
            .list(score.fans.iter().filter(counts).map(|(id, factor)| format!("{} ×{factor}", self.fan(id))));
        let key =
            if score.uncapped() > score.multiplier.into() { "mahjong-score-capped" } else { "mahjong-score" };
        if score.fans.iter().filter(counts).count() == 1 && key == "mahjong-score" {
            return fans;
        }
        tr!(self.0, key, fans = fans, product = score.uncapped(), multiplier = score.multiplier)
    }

    pub fn source(self, source: Source) -> String {
        match source {
            Source::Draw => tr!(self.0, "mahjong-from-draw"),
            Source::Discard(seat) => tr!(self.0, "mahjong-from-discard", who = self.seat(seat)),
            Source::Kong(seat) => tr!(self.0, "mahjong-from-kong", who = self.seat(seat)),
        }
    }

    pub fn kong(self, kong: Kong) -> String {
        tr!(self.0, ["mahjong-kong-direct", "mahjong-kong-added", "mahjong-kong-concealed"][kong as usize])
    }

    pub fn why(self, why: Why) -> String {
        match why {
            Why::Win => tr!(self.0, "mahjong-why-win"),
            Why::Flowers => tr!(self.0, "mahjong-why-flowers"),
            Why::Kong(tile, kong) => {
                tr!(self.0, "mahjong-why-kong", kong = self.kong(kong), tile = self.tile(tile))
            }
            Why::Transfer(tile) => tr!(self.0, "mahjong-why-transfer", tile = self.tile(tile)),
            Why::FlowerPig => tr!(self.0, "mahjong-why-pig"),
            Why::NotReady => tr!(self.0, "mahjong-why-not-ready"),
            Why::Refund(tile) => tr!(self.0, "mahjong-why-refund", tile = self.tile(tile)),
        }
    }

    /// A line for each run of payments that differ only in who pays.
    pub fn payments(self, payments: &[Payment]) -> Vec<String> {
        let line = |run: &[Payment]| {
            let (from, it) = (self.0.list(run.iter().map(|it| self.seat(it.from))), run[0]);
            let (to, why) = (self.seat(it.to), self.why(it.why));
            tr!(
                self.0,
                "mahjong-payment",
                from = from,
                payers = run.len(),
                to = to,
                points = it.points,
                why = why
            )
        };
        payments.chunk_by(|a, b| (a.to, a.points, a.why) == (b.to, b.points, b.why)).map(line).collect()
    }

    /// With how many of each this seat has not seen.
    pub fn waits(self, view: &View, seat: Seat, waits: &[Wait]) -> String {
        let unseen = view.unseen(seat);
        let wait = |it: &Wait| {
            tr!(
                self.0,
                "mahjong-wait",
                tile = self.tile(it.tile),
                left = unseen.count(it.tile),
                multiplier = it.multiplier
            )
        };
        tr!(self.0, "mahjong-waits", waits = self.0.list(waits.iter().map(wait)))
    }

    /// The options that a match is played with.
    pub fn options(self, rules: &Rules) -> String {
        let (text, options) = (self.0, rules.options());
        let parts = [
            Some(tr!(text, "mahjong-summary", rounds = options.rounds, base = options.base)),
            rules.cap().map(|cap| tr!(text, "mahjong-summary-cap", cap = cap)),
            rules.several_winners().then(|| tr!(text, "mahjong-several")),
            options.wild.map(|tile| tr!(text, "mahjong-summary-wild", tile = self.tile(tile))),
            options.flowers.then(|| tr!(text, "mahjong-flowers")),
            (!options.fans.is_empty()).then(|| tr!(text, "mahjong-summary-fans")),
            (!options.copies.is_empty()).then(|| tr!(text, "mahjong-summary-copies")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn prompt(self, view: &View, prompt: Prompt) -> String {
        let own = view.viewer().seat().map(|seat| view.seat(seat));
        let void = own.and_then(|own| {
            own.void.filter(|&suit| own.hand.kinds().any(|it| view.rules.suit(it) == Some(suit)))
        });
        match (prompt, void) {
            (Prompt::Swap, _) => tr!(self.0, "mahjong-ask-swap"),
            (Prompt::Void, _) => tr!(self.0, "mahjong-ask-void"),
            (Prompt::Turn, Some(suit)) => tr!(self.0, "mahjong-ask-clear", suit = self.suit(suit)),
            (Prompt::Turn, None) => tr!(self.0, "mahjong-ask-turn"),
            (Prompt::Claim(it), _) => {
                let key = if it.for_kong { "mahjong-ask-rob" } else { "mahjong-ask-claim" };
                tr!(self.0, key, who = self.seat(it.seat), tile = self.tile(it.tile))
            }
            (Prompt::NextRound, _) => tr!(self.0, "mahjong-ask-next"),
        }
    }

    pub fn pick(self, prompt: Prompt, pick: Pick) -> String {
        match (prompt, pick) {
            (_, Pick::Tile(tile)) => self.tile(tile),
            (_, Pick::Suit(suit)) => self.suit(suit),
            (_, Pick::Pung) => tr!(self.0, "mahjong-pung"),
            (Prompt::Turn, Pick::Kong(tile)) => tr!(self.0, "mahjong-kong-of", tile = self.tile(tile)),
            (_, Pick::Kong(_)) => tr!(self.0, "mahjong-kong"),
            (_, Pick::Win) => tr!(self.0, "mahjong-win"),
            (Prompt::NextRound, Pick::Pass) => tr!(self.0, "mahjong-next"),
            (_, Pick::Pass) => tr!(self.0, "mahjong-pass"),
        }
    }

    pub fn refusal(self, refusal: Refusal<Reason>) -> String {
        match refusal {
            Refusal::Illegal(reason) => tr!(self.0, &format!("mahjong-reason-{}", reason.id())),
            Refusal::Over | Refusal::NotAsked | Refusal::Stale => tr!(self.0, "refusal-late"),
        }
    }

    /// The line for an event, if it deserves one. `view` has had the event applied.
    pub fn event(self, view: &View, event: &Event) -> Option<Line> {
        let t = self.0;
        let about = |key, seat, tile| tr!(t, key, who = self.seat(seat), tile = self.tile(tile));
        let (tone, text) = match *event {
            Event::RoundBegan { round, dealer, .. } => {
                (Tone::Heading, tr!(t, "mahjong-log-round", round = round, who = self.seat(dealer)))
            }
            Event::Drew { seat, tile: Some(tile), .. } => {
                (Tone::Plain, about("mahjong-log-drew", seat, tile))
            }
            Event::FlowerLaid { seat, tile } => (Tone::Plain, about("mahjong-log-flower", seat, tile)),
            Event::Swapped { direction } => (Tone::Plain, self.direction(direction)),
            Event::Exchanged { seat, gave, got } => {
                let [gave, got] = [gave, got].map(|it| self.tiles(it.iter()));
                (Tone::Plain, tr!(t, "mahjong-log-exchanged", who = self.seat(seat), gave = gave, got = got))
            }
            Event::VoidNamed { seat, suit } => {
                (Tone::Plain, tr!(t, "mahjong-log-void", who = self.seat(seat), suit = self.suit(suit)))
            }
            Event::Discarded { seat, tile } => (Tone::Plain, about("mahjong-log-discarded", seat, tile)),
            Event::Punged { seat, tile, .. } => (Tone::Skill, about("mahjong-log-punged", seat, tile)),
            Event::KongOffered { seat, tile } => (Tone::Plain, about("mahjong-log-adding", seat, tile)),
            Event::Konged { seat, tile, kong } => (
                Tone::Skill,
                tr!(
                    t,
                    "mahjong-log-konged",
                    who = self.seat(seat),
                    kong = self.kong(kong),
                    tile = self.tile(tile)
                ),
            ),
            Event::Won { tile, source, ref winners } => {
                let (tile, how) = (self.tile(tile), self.source(source));
                let line = |(seat, score): &(Seat, Score)| {
                    tr!(
                        t,
                        "mahjong-log-won",
                        who = self.seat(*seat),
                        tile = &*tile,
                        how = &*how,
                        score = self.score(score)
                    )
                };
                (Tone::Healing, winners.iter().map(line).collect::<Vec<_>>().join("\n"))
            }
            Event::Paid { ref payments } => (Tone::Harm, self.payments(payments).join("\n")),
            Event::WallExhausted => (Tone::Heading, tr!(t, "mahjong-exhausted")),
            Event::RoundEnded { .. } => {
                let scores =
                    self.0.list(view.seats().map(|(seat, it)| format!("{} {}", self.seat(seat), it.score)));
                (Tone::Plain, tr!(t, "mahjong-log-scores", scores = scores))
            }
            Event::Conceded { seat } => (Tone::Plain, tr!(t, "mahjong-log-conceded", who = self.seat(seat))),
            Event::MatchEnded { winners } => (
                Tone::Heading,
                tr!(t, "mahjong-log-ended", who = self.0.list(winners.iter().map(|it| self.seat(it)))),
            ),
            Event::Dealt { .. } | Event::Drew { .. } | Event::WaitsChanged { .. } => return None,
        };
        Some(Line::new(text, tone))
    }

    pub fn direction(self, direction: Direction) -> String {
        tr!(
            self.0,
            ["mahjong-swap-next", "mahjong-swap-opposite", "mahjong-swap-previous"][direction as usize]
        )
    }

    pub fn option_error(self, error: &OptionError) -> String {
        match error {
            OptionError::TooFewTiles => tr!(self.0, "mahjong-fault-few-tiles"),
            OptionError::Wild => tr!(self.0, "mahjong-fault-wild"),
            // No form lets a player make any other.
            error => error.to_string(),
        }
    }

    pub fn preset_error(self, error: &PresetError) -> String {
        let t = self.0;
        let cause = match &error.cause {
            Cause::Syntax(message) => tr!(t, "mahjong-fault-syntax", message = plain(message)),
            &Cause::Format(format) => tr!(t, "mahjong-fault-format", format = format),
            Cause::Unknown { found, known } => {
                tr!(
                    t,
                    "mahjong-fault-unknown",
                    found = plain(found),
                    known = self.0.list(known.iter().map(|it| plain(it)))
                )
            }
            Cause::OutOfRange { what, range } => {
                tr!(t, "mahjong-fault-range", what = &**what, least = *range.start(), most = *range.end())
            }
            Cause::BadName(name) => tr!(t, "mahjong-fault-name", name = plain(name)),
            Cause::Taken(name) => tr!(t, "mahjong-fault-taken", name = plain(name)),
            Cause::Conditions(name) => tr!(t, "mahjong-fault-conditions", name = plain(name)),
            Cause::FanCount => tr!(t, "mahjong-fault-count"),
        };
        tr!(t, "mahjong-fault", line = error.line, cause = cause)
    }
}

/// What a file or a server has named must not drive a terminal.
fn plain(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(200).collect()
}
