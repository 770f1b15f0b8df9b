//! What is counted in mahjong.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;

use serde::Serialize;
use taoyuan_game::Seat;
use taoyuan_mahjong::{Event, Mahjong, SEATS, Source};

use super::digest::Digest;
use super::game::{Counted, Summary};

const WINDS: [&str; SEATS] = ["east", "south", "west", "north"];

type Counts = BTreeMap<String, u64>;

#[derive(Default, Serialize)]
pub(crate) struct Totals {
    /// Matches, by the seat that came first alone.
    wins: Counts,
    /// Winning hands by where their tile came from, and walls that ran out.
    hands: Counts,
    fans: Counts,
}

fn count(counts: &mut Counts, key: &str, times: u64) {
    *counts.entry(key.to_owned()).or_default() += times;
}

impl Counted for Mahjong {
    type Tally = Totals;
    type Totals = Totals;

    fn tally(&self) -> Totals {
        Totals {
            wins: WINDS.into_iter().chain(["draw"]).map(|key| (key.to_owned(), 0)).collect(),
            ..Totals::default()
        }
    }

    fn note(tally: &mut Totals, event: &Event, digest: &mut Digest) {
        event.hash(digest);
        match event {
            Event::Won { source, winners, .. } => {
                let key = match source {
                    Source::Draw => "self_drawn",
                    Source::Discard(_) => "on_discard",
                    Source::Kong(_) => "robbed",
                };
                count(&mut tally.hands, key, winners.len() as u64);
                winners
                    .iter()
                    .flat_map(|(_, score)| &score.fans)
                    .for_each(|(id, _)| count(&mut tally.fans, id, 1));
            }
            Event::WallExhausted => count(&mut tally.hands, "exhausted", 1),
            Event::MatchEnded { winners } => {
                let alone = winners.iter().next().filter(|_| winners.len() == 1);
                count(&mut tally.wins, alone.map_or("draw", |seat| WINDS[seat.index()]), 1);
            }
            _ => {}
        }
    }

    fn add(totals: &mut Totals, Summary { tally, .. }: &Summary<Self>) {
        let Totals { wins, hands, fans } = totals;
        for (all, more) in [(wins, &tally.wins), (hands, &tally.hands), (fans, &tally.fans)] {
            more.iter().for_each(|(key, &times)| count(all, key, times));
        }
    }

    fn role(&self, seat: Seat) -> &'static str {
        WINDS[seat.index()]
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [("wins", &self.wins), ("hands", &self.hands), ("fans", &self.fans)].into_iter().try_for_each(
            |(name, counts)| {
                let counts: Vec<String> =
                    counts.iter().map(|(key, times)| format!("{key} {times}")).collect();
                writeln!(f, "{name:<10} {}", counts.join(", "))
            },
        )
    }
}
