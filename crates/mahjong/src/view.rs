//! The table as one viewer knows it. Views are stored in records, so a new field needs a default.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet, Viewer};

use crate::game::everybody;
use crate::{Event, Kong, Payment, Rules, SEATS, Score, Source, Suit, Tile, Tiles, Wait};

pub(crate) const DEALT: u8 = 13;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    viewer: Viewer,
    pub rules: Arc<Rules>,
    pub round: u8,
    pub dealer: Seat,
    /// How many tiles are left.
    pub wall: u8,
    /// Who last drew or claimed a tile.
    pub turn: Seat,
    seats: [SeatView; SEATS],
    /// The newest discard, or the tile for a kong, unless it has been claimed.
    pub offered: Option<Offered>,
    /// The tiles that have been won on. Several winners may share one.
    won_on: Tiles,
    /// This round's.
    pub payments: Vec<Payment>,
    pub exhausted: bool,
    /// The round is over, and every hand is shown.
    pub settled: bool,
    pub conceded: SeatSet,
    /// Once the match is over.
    pub winners: Option<SeatSet>,
    /// A kong or a flower has been laid down, and its replacement has not been drawn.
    #[serde(default)]
    pub(crate) awaits_replacement: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub score: i32,
    pub hand_size: u8,
    /// Empty while it is hidden. It holds the drawn tile, but never a tile that has been won on.
    pub hand: Tiles,
    pub drawn: Option<Tile>,
    pub melds: Vec<Meld>,
    /// Those that nobody has claimed.
    pub discards: Vec<Tile>,
    pub flowers: Vec<Tile>,
    pub void: Option<Suit>,
    /// As of the last discard. Empty while the hand is hidden.
    pub waits: Vec<Wait>,
    /// The first of `wins`, with which the seat leaves the round or its hand is locked.
    pub win: Option<Win>,
    /// This round's, oldest first. Their tiles are set aside face up. A tile that several won on is listed for each.
    #[serde(default)]
    pub wins: Vec<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meld {
    pub tile: Tile,
    /// `None` for a pung.
    pub kong: Option<Kong>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offered {
    pub seat: Seat,
    pub tile: Tile,
    pub for_kong: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub tile: Tile,
    pub source: Source,
    pub score: Score,
    /// How many had won before this tile.
    pub after: u8,
}

impl Meld {
    pub fn size(self) -> u8 {
        3 + u8::from(self.kong.is_some())
    }
}

impl Offered {
    pub(crate) fn source(self) -> Source {
        if self.for_kong { Source::Kong(self.seat) } else { Source::Discard(self.seat) }
    }
}

impl SeatView {
    /// Whether it has a tile more than it can keep.
    pub fn must_discard(&self) -> bool {
        self.hand_size % 3 == 2
    }

    fn give_up(&mut self, tile: Tile, copies: u8) {
        self.hand.remove(tile, copies);
        (self.hand_size, self.drawn) = (self.hand_size.saturating_sub(copies), None);
    }
}

pub(crate) fn melded(melds: &[Meld]) -> Tiles {
    let mut tiles = Tiles::default();
    melds.iter().for_each(|meld| tiles.add(meld.tile, meld.size()));
    tiles
}

impl View {
    /// With everything face up, before a deal.
    pub(crate) fn new(rules: Arc<Rules>, scores: [i32; SEATS]) -> Self {
        Self {
            viewer: Viewer::Omniscient,
            rules,
            round: 0,
            dealer: Seat::FIRST,
            wall: 0,
            turn: Seat::FIRST,
            seats: scores.map(|score| SeatView { score, ..SeatView::default() }),
            offered: None,
            won_on: Tiles::default(),
            payments: Vec::new(),
            exhausted: false,
            settled: false,
            conceded: SeatSet::EMPTY,
            winners: None,
            awaits_replacement: false,
        }
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// A number from a file or the network that is past the last seat goes round the table again.
    pub fn seat(&self, seat: Seat) -> &SeatView {
        &self.seats[seat.index() % SEATS]
    }

    pub(crate) fn seat_mut(&mut self, seat: Seat) -> &mut SeatView {
        &mut self.seats[seat.index() % SEATS]
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &SeatView)> + Clone {
        everybody().iter().zip(&self.seats)
    }

    pub(crate) fn scores(&self) -> [i32; SEATS] {
        self.seats.each_ref().map(|seat| seat.score)
    }

    /// Those who have not won this round.
    pub(crate) fn yet_to_win(&self) -> SeatSet {
        self.seats().filter(|(_, it)| it.win.is_none()).map(|(seat, _)| seat).collect()
    }

    /// Those who are still playing this round.
    pub fn active(&self) -> SeatSet {
        if self.rules.preset().win_again { everybody() } else { self.yet_to_win() }
    }

    /// Whether a seat has won, and plays on with a hand that it cannot change.
    pub fn is_locked(&self, seat: Seat) -> bool {
        self.rules.preset().win_again && self.seat(seat).win.is_some()
    }

    /// What a seat has gained so far this round.
    pub fn gain(&self, seat: Seat) -> i32 {
        self.payments.iter().fold(0, |sum, payment| sum.saturating_add(payment.gain(seat)))
    }

    /// From 1. Equal totals share a place, and those who have conceded come last.
    pub fn place(&self, seat: Seat) -> usize {
        let standing = |seat| (!self.conceded.contains(seat), self.seat(seat).score);
        1 + everybody().iter().filter(|&other| standing(other) > standing(seat)).count()
    }

    /// The tiles that lie face up.
    pub(crate) fn open_tiles(&self) -> Tiles {
        let lying = self.seats.iter().flat_map(|seat| seat.discards.iter().chain(&seat.flowers)).copied();
        let in_the_air = self.offered.filter(|it| it.for_kong).map(|it| it.tile);
        let loose = lying.chain(in_the_air).collect::<Tiles>().plus(&self.won_on);
        self.seats.iter().fold(loose, |tiles, seat| tiles.plus(&melded(&seat.melds)))
    }

    /// The tiles that are neither face up nor in this seat's hand.
    pub fn unseen(&self, seat: Seat) -> Tiles {
        self.rules.set().minus(&self.open_tiles()).minus(&self.seat(seat).hand)
    }

    /// As much of a view that sees everything as `viewer` may know.
    pub fn restricted(mut self, viewer: Viewer) -> Self {
        for seat in everybody().iter().filter(|&seat| !self.settled && !viewer.is_among(SeatSet::only(seat)))
        {
            let seat = &mut self.seats[seat.index()];
            (seat.hand, seat.drawn, seat.waits) = Default::default();
        }
        Self { viewer, ..self }
    }

    pub(crate) fn is_plausible(&self) -> bool {
        let could_be = |seat: &SeatView| {
            usize::from(seat.hand_size).max(seat.hand.len()) <= usize::from(DEALT) + 1
                && seat.melds.len() <= 4
                && seat.discards.len() + seat.flowers.len() + seat.waits.len() + seat.wins.len() <= 128
                && seat
                    .win
                    .iter()
                    .chain(&seat.wins)
                    .all(|win| win.score.fans.len() <= self.rules.preset().fans.len())
        };
        self.seats.iter().all(could_be)
            && self.payments.len() <= 1024
            && self.viewer.seat().is_none_or(|seat| everybody().contains(seat))
    }

    fn take_offered(&mut self) {
        if let Some(Offered { seat, for_kong: false, .. }) = self.offered.take() {
            self.seat_mut(seat).discards.pop();
        }
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::RoundBegan { round, dealer, wall } => {
                let (viewer, conceded, fresh) =
                    (self.viewer, self.conceded, Self::new(self.rules.clone(), self.scores()));
                *self = Self { viewer, round, dealer, wall, turn: dealer, conceded, ..fresh };
            }
            Event::Dealt { seat, tiles } => {
                (self.seat_mut(seat).hand, self.seat_mut(seat).hand_size) = (tiles, DEALT);
                self.wall = self.wall.saturating_sub(DEALT);
            }
            Event::Drew { seat, tile, .. } => {
                let drawer = self.seat_mut(seat);
                tile.into_iter().for_each(|tile| drawer.hand.add(tile, 1));
                drawer.hand_size = drawer.hand_size.saturating_add(1);
                // Otherwise it replaces a flower that was dealt.
                if drawer.must_discard() {
                    drawer.drawn = tile;
                    self.turn = seat;
                }
                (self.wall, self.awaits_replacement) = (self.wall.saturating_sub(1), false);
            }
            Event::FlowerLaid { seat, tile } => {
                self.seat_mut(seat).give_up(tile, 1);
                self.seat_mut(seat).flowers.push(tile);
                self.awaits_replacement = true;
            }
            Event::Exchanged { seat, gave, got } => {
                let seat = self.seat_mut(seat);
                (seat.hand, seat.drawn) = (seat.hand.minus(&gave).plus(&got), None);
            }
            Event::VoidNamed { seat, suit } => self.seat_mut(seat).void = Some(suit),
            Event::Discarded { seat, tile } => {
                self.seat_mut(seat).give_up(tile, 1);
                self.seat_mut(seat).discards.push(tile);
                self.offered = Some(Offered { seat, tile, for_kong: false });
            }
            Event::KongOffered { seat, tile } => {
                self.seat_mut(seat).give_up(tile, 1);
                self.offered = Some(Offered { seat, tile, for_kong: true });
            }
            Event::Punged { seat, tile, .. } => self.meld(seat, Meld { tile, kong: None }),
            Event::Konged { seat, tile, kong } => self.meld(seat, Meld { tile, kong: Some(kong) }),
            Event::Won { tile, source, ref winners } => {
                let after = (SEATS - self.yet_to_win().len()) as u8;
                match source {
                    Source::Draw => self.seat_mut(self.turn).give_up(tile, 1),
                    _ => self.take_offered(),
                }
                self.won_on.add(tile, 1);
                for (seat, score) in winners {
                    let (winner, win) =
                        (self.seat_mut(*seat), Win { tile, source, score: score.clone(), after });
                    winner.win.get_or_insert_with(|| win.clone());
                    winner.wins.push(win);
                }
            }
            Event::Paid { ref payments } => {
                for (seat, each) in everybody().iter().zip(&mut self.seats) {
                    payments.iter().for_each(|it| each.score = each.score.saturating_add(it.gain(seat)));
                }
                self.payments.extend(payments);
            }
            Event::WaitsChanged { seat, ref waits } => self.seat_mut(seat).waits.clone_from(waits),
            Event::WallExhausted => self.exhausted = true,
            Event::RoundEnded { ref hands } => {
                for (seat, (hand, waits)) in self.seats.iter_mut().zip(hands) {
                    (seat.hand, seat.drawn, seat.waits) = (*hand, None, waits.clone());
                }
                self.settled = true;
            }
            Event::Conceded { seat } => self.conceded = self.conceded.with(seat),
            Event::MatchEnded { winners } => self.winners = Some(winners),
            Event::Swapped { .. } => {}
        }
    }

    fn meld(&mut self, seat: Seat, meld: Meld) {
        if meld.kong != Some(Kong::Concealed) {
            self.take_offered();
        }
        (self.turn, self.awaits_replacement) = (seat, meld.kong.is_some());
        let seat = self.seat_mut(seat);
        match meld.kong {
            Some(Kong::Added) => {
                seat.melds.iter_mut().filter(|it| it.tile == meld.tile).for_each(|it| *it = meld)
            }
            kong => {
                seat.give_up(meld.tile, meld.size() - u8::from(kong != Some(Kong::Concealed)));
                seat.melds.push(meld);
            }
        }
    }
}
