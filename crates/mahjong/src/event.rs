//! What happens in a match. Events are stored in records, so they may only be added to.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet, Viewer};

use crate::{Payment, Score, Suit, Tile, Tiles, Wait};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kong {
    /// 直杠
    Direct,
    /// 补杠
    Added,
    /// 暗杠
    Concealed,
}

/// Where a winning tile came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    /// 自摸
    Draw,
    /// 点炮
    Discard(Seat),
    /// 抢杠胡
    Kong(Seat),
}

impl Source {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Draw => None,
            Self::Discard(seat) | Self::Kong(seat) => Some(seat),
        }
    }
}

/// Whom each player's three tiles go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Next,
    Opposite,
    Previous,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Event {
    /// Rounds count from 1, and `wall` is every tile of the set.
    RoundBegan {
        round: u8,
        dealer: Seat,
        wall: u8,
    },
    /// Thirteen tiles, which only that seat sees.
    Dealt {
        seat: Seat,
        tiles: Tiles,
    },
    /// Only that seat sees the tile.
    Drew {
        seat: Seat,
        tile: Option<Tile>,
        from_back: bool,
    },
    FlowerLaid {
        seat: Seat,
        tile: Tile,
    },
    Swapped {
        direction: Direction,
    },
    /// Only that seat hears of it.
    Exchanged {
        seat: Seat,
        gave: Tiles,
        got: Tiles,
    },
    VoidNamed {
        seat: Seat,
        suit: Suit,
    },
    Discarded {
        seat: Seat,
        tile: Tile,
    },
    Punged {
        seat: Seat,
        tile: Tile,
        from: Seat,
    },
    /// The fourth tile for a pung, which may yet be robbed.
    KongOffered {
        seat: Seat,
        tile: Tile,
    },
    Konged {
        seat: Seat,
        tile: Tile,
        kong: Kong,
    },
    /// The winners are in turn order.
    Won {
        tile: Tile,
        source: Source,
        winners: Vec<(Seat, Score)>,
    },
    Paid {
        payments: Vec<Payment>,
    },
    /// Only that seat hears of it.
    WaitsChanged {
        seat: Seat,
        waits: Vec<Wait>,
    },
    /// 流局
    WallExhausted,
    /// Every seat's concealed tiles are shown, with their waits.
    RoundEnded {
        hands: Vec<(Tiles, Vec<Wait>)>,
    },
    Conceded {
        seat: Seat,
    },
    MatchEnded {
        winners: SeatSet,
    },
}

impl Event {
    pub(crate) fn share(&self, viewer: Viewer) -> Option<Cow<'_, Self>> {
        let is_secret = |seat| !viewer.is_among(SeatSet::only(seat));
        match *self {
            Self::Dealt { seat, .. } if is_secret(seat) => {
                Some(Cow::Owned(Self::Dealt { seat, tiles: Tiles::default() }))
            }
            Self::Drew { seat, from_back, .. } if is_secret(seat) => {
                Some(Cow::Owned(Self::Drew { seat, tile: None, from_back }))
            }
            Self::Exchanged { seat, .. } | Self::WaitsChanged { seat, .. } if is_secret(seat) => None,
            Self::RoundBegan { .. }
            | Self::Dealt { .. }
            | Self::Drew { .. }
            | Self::FlowerLaid { .. }
            | Self::Swapped { .. }
            | Self::Exchanged { .. }
            | Self::VoidNamed { .. }
            | Self::Discarded { .. }
            | Self::Punged { .. }
            | Self::KongOffered { .. }
            | Self::Konged { .. }
            | Self::Won { .. }
            | Self::Paid { .. }
            | Self::WaitsChanged { .. }
            | Self::WallExhausted
            | Self::RoundEnded { .. }
            | Self::Conceded { .. }
            | Self::MatchEnded { .. } => Some(Cow::Borrowed(self)),
        }
    }
}
