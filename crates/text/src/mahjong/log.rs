//! Mahjong's events as lines of a log.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_mahjong::{Event, Payment, Score, Source, View};
use taoyuan_words::{Arg, tr};

use super::Announcer;
use crate::{Line, Tone};

/// Speaks to one seat as "you", or to nobody, and calls the others by their winds.
#[derive(Clone, Copy)]
struct Log<'a> {
    say: Announcer<'a>,
    reader: Option<Seat>,
}

impl Announcer<'_> {
    /// The line for an event, if it deserves one. `view` has had the event applied, and its own seat is "you".
    pub fn event(self, view: &View, event: &Event) -> Option<Line> {
        Log { say: self, reader: view.viewer().seat() }.event(view, event)
    }

    pub fn source(self, source: Source) -> String {
        Log { say: self, reader: None }.source(source)
    }

    /// A line for each run of payments that differ only in who pays.
    pub fn payments(self, payments: &[Payment]) -> Vec<String> {
        Log { say: self, reader: None }.payments(payments)
    }
}

fn capitalised(mut line: String) -> String {
    line.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    line
}

impl Log<'_> {
    fn name(self, seat: Seat) -> String {
        if self.reader == Some(seat) { tr!(self.say.0, "you") } else { self.say.seat(seat) }
    }

    /// What a message chooses its verb by.
    fn person(self, seat: Seat) -> &'static str {
        if self.reader == Some(seat) { "you" } else { "other" }
    }

    /// The message gets `$who` and `$person` besides these.
    fn about<const N: usize>(self, seat: Seat, key: &str, words: [(&str, String); N]) -> String {
        let subject = [("who", self.name(seat).into()), ("person", self.person(seat).into())];
        let args: Vec<(&str, Arg)> =
            words.into_iter().map(|(name, it)| (name, it.into())).chain(subject).collect();
        self.say.0.format(key, &args)
    }

    fn source(self, source: Source) -> String {
        match source {
            Source::Draw => tr!(self.say.0, "mahjong-from-draw"),
            Source::Discard(seat) => self.about(seat, "mahjong-from-discard", []),
            Source::Kong(seat) => self.about(seat, "mahjong-from-kong", []),
        }
    }

    fn payments(self, payments: &[Payment]) -> Vec<String> {
        let line = |run: &[Payment]| {
            let (from, it) = (self.say.0.list(run.iter().map(|it| self.name(it.from))), run[0]);
            tr!(
                self.say.0,
                "mahjong-payment",
                from = from,
                person = if run.len() > 1 { "several" } else { self.person(it.from) },
                to = self.name(it.to),
                points = it.points,
                why = self.say.why(it.why)
            )
        };
        // Whoever pays the same again, for a further win, begins a new line.
        let mut payers = SeatSet::EMPTY;
        let goes_on = |a: &Payment, b: &Payment| {
            let so_far = payers.with(a.from);
            let goes_on = (a.to, a.points, a.why) == (b.to, b.points, b.why) && !so_far.contains(b.from);
            payers = if goes_on { so_far } else { SeatSet::EMPTY };
            goes_on
        };
        payments.chunk_by(goes_on).map(line).collect()
    }

    fn event(self, view: &View, event: &Event) -> Option<Line> {
        let (say, t) = (self.say, self.say.0);
        let moves = |key, seat, tile| self.about(seat, key, [("tile", say.tile(tile))]);
        let (tone, text) = match *event {
            Event::RoundBegan { round, dealer, .. } => {
                (Tone::Heading, self.about(dealer, "mahjong-log-round", [("round", round.to_string())]))
            }
            Event::Drew { seat, tile: Some(tile), .. } => {
                (Tone::Plain, moves("mahjong-log-drew", seat, tile))
            }
            Event::FlowerLaid { seat, tile } => (Tone::Plain, moves("mahjong-log-flower", seat, tile)),
            Event::Swapped { direction } => (Tone::Plain, say.direction(direction)),
            Event::Exchanged { seat, gave, got } => {
                let words = [("gave", say.tiles(gave.iter())), ("got", say.tiles(got.iter()))];
                (Tone::Plain, self.about(seat, "mahjong-log-exchanged", words))
            }
            Event::VoidNamed { seat, suit } => {
                (Tone::Plain, self.about(seat, "mahjong-log-void", [("suit", say.suit(suit))]))
            }
            Event::Discarded { seat, tile } => (Tone::Plain, moves("mahjong-log-discarded", seat, tile)),
            Event::Punged { seat, tile, .. } => (Tone::Skill, moves("mahjong-log-punged", seat, tile)),
            Event::KongOffered { seat, tile } => (Tone::Plain, moves("mahjong-log-adding", seat, tile)),
            Event::Konged { seat, tile, kong } => {
                let words = [("kong", say.kong(kong)), ("tile", say.tile(tile))];
                (Tone::Skill, self.about(seat, "mahjong-log-konged", words))
            }
            Event::Won { tile, source, ref winners } => {
                let line = |(seat, score): &(Seat, Score)| {
                    let words =
                        [("tile", say.tile(tile)), ("how", self.source(source)), ("score", say.score(score))];
                    self.about(*seat, "mahjong-log-won", words)
                };
                (Tone::Healing, winners.iter().map(line).collect::<Vec<_>>().join("\n"))
            }
            Event::Paid { ref payments } => (Tone::Harm, self.payments(payments).join("\n")),
            Event::WallExhausted => (Tone::Heading, tr!(t, "mahjong-exhausted")),
            Event::RoundEnded { .. } => {
                let scores =
                    t.list(view.seats().map(|(seat, it)| format!("{} {}", self.name(seat), it.score)));
                (Tone::Plain, tr!(t, "mahjong-log-scores", scores = scores))
            }
            Event::Conceded { seat } => (Tone::Plain, self.about(seat, "mahjong-log-conceded", [])),
            Event::MatchEnded { winners } => {
                let who = t.list(winners.iter().map(|it| self.name(it)));
                (Tone::Heading, tr!(t, "mahjong-log-ended", who = who))
            }
            Event::Dealt { .. } | Event::Drew { .. } | Event::WaitsChanged { .. } => return None,
        };
        let lines: Vec<String> = text.lines().map(str::to_owned).map(capitalised).collect();
        Some(Line::new(lines.join("\n"), tone))
    }
}

#[cfg(test)]
mod tests {
    use taoyuan_game::{Game, Viewer};
    use taoyuan_mahjong::{Mahjong, Why};
    use taoyuan_words::{Language, Text};

    use super::*;

    #[test]
    fn the_viewers_own_seat_is_you() {
        let [east, south, west] = [0, 1, 2].map(|index| Seat::new(index).unwrap());
        let view = Mahjong::new(Default::default(), 1.into()).view(Viewer::Seat(east));
        let told =
            |language, event: &Event| Announcer(&Text::new(language)).event(&view, event).unwrap().text;
        let tile = "5p".parse().unwrap();
        let paid = |payers: &[Seat], to| Event::Paid {
            payments: payers.iter().map(|&from| Payment { from, to, points: 2, why: Why::Win }).collect(),
        };
        let won = |seat, source| {
            let score = Score { fans: vec![("ping_hu".to_owned(), 1)], multiplier: 1 };
            Event::Won { tile, source, winners: vec![(seat, score)] }
        };
        for (event, line) in [
            (Event::RoundBegan { round: 2, dealer: east, wall: 108 }, "Round 2: you deal"),
            (Event::Discarded { seat: east, tile }, "You discard 5 of Dots"),
            (Event::Discarded { seat: south, tile }, "South discards 5 of Dots"),
            (won(east, Source::Draw), "You win with 5 of Dots, self-drawn: Plain win ×1"),
            (won(south, Source::Discard(east)), "South wins with 5 of Dots, on your discard: Plain win ×1"),
            (paid(&[east], south), "You pay South 2: win"),
            (paid(&[south], east), "South pays you 2: win"),
            (paid(&[east, south], west), "You, South each pay West 2: win"),
        ] {
            assert_eq!(told(Language::English, &event), line);
        }
        assert_eq!(told(Language::Chinese, &paid(&[east], south)), "你付给南家 2 分：胡牌");
    }

    #[test]
    fn a_second_win_from_the_same_payers_has_its_own_line() {
        let seat = |index| Seat::new(index).unwrap();
        let payments =
            [1, 2, 1, 2, 2].map(|from| Payment { from: seat(from), to: seat(0), points: 2, why: Why::Win });
        let lines =
            Announcer(&taoyuan_words::Text::new(taoyuan_words::Language::English)).payments(&payments);
        assert!(lines.len() == 3 && lines[0] == lines[1], "{lines:?}");
    }
}
