//! What a hand is worth, by its best reading.

use serde::{Deserialize, Serialize};

use crate::shape::Hand;
use crate::tiles::COPIES;
use crate::view::melded;
use crate::{Condition, Fan, Kong, Meld, Rules, SeatView, Source, Suit, Tile, Tiles};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    /// The id of each fan that applies, with all that it multiplies by.
    pub fans: Vec<(String, u32)>,
    /// Their product, within the cap.
    pub multiplier: u16,
}

/// A tile that would complete a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wait {
    pub tile: Tile,
    /// For the hand alone, however the tile comes.
    pub multiplier: u16,
}

/// How a winning tile came.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) source: Source,
    /// The draw, or the one before the discard, replaced a kong's tile.
    pub(crate) after_kong: bool,
    pub(crate) wall_is_empty: bool,
    pub(crate) first_draw: bool,
    pub(crate) is_dealer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    Runs,
    Triplets,
    Pairs,
}

/// One seat's tiles, or what they might become.
#[derive(Clone, Copy)]
pub(crate) struct Holding<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) hand: Hand,
    pub(crate) melds: &'a [Meld],
    pub(crate) void: Option<Suit>,
}

impl Score {
    /// The product of its fans, before any cap.
    pub fn uncapped(&self) -> u32 {
        self.fans.iter().fold(1, |product, &(_, factor)| product.saturating_mul(factor))
    }
}

impl<'a> Holding<'a> {
    pub(crate) fn of(rules: &'a Rules, seat: &'a SeatView) -> Self {
        Self { rules, hand: rules.hand(seat.hand), melds: &seat.melds, void: seat.void }
    }

    pub(crate) fn with(self, tile: Tile) -> Self {
        Self { hand: self.hand.with(tile), ..self }
    }

    pub(crate) fn without(mut self, tile: Tile) -> Self {
        match self.rules.is_wild(tile) {
            true => self.hand.wilds = self.hand.wilds.saturating_sub(1),
            false => self.hand.natural.remove(tile, 1),
        }
        self
    }

    /// A kong takes the place of the pung that it is added to.
    pub(crate) fn melds_with(&self, meld: Meld) -> Vec<Meld> {
        self.melds.iter().copied().filter(|it| it.tile != meld.tile).chain([meld]).collect()
    }

    pub(crate) fn holds_void(&self) -> bool {
        self.void.is_some_and(|suit| self.hand.natural.count_suit(suit) > 0)
    }

    /// All but its wild tiles.
    pub(crate) fn owned(&self) -> Tiles {
        self.hand.natural.plus(&melded(self.melds))
    }

    /// `None` unless it wins. With no moment, only the rows for the hand count.
    pub(crate) fn score(&self, moment: Option<Moment>) -> Option<Score> {
        if self.holds_void() || !self.hand.is_complete() {
            return None;
        }
        let readings = [
            (Reading::Runs, self.hand.has_a_run()),
            (Reading::Triplets, self.hand.is_triplets()),
            (Reading::Pairs, self.hand.is_seven_pairs()),
        ];
        let scores = readings.into_iter().filter(|&(_, fits)| fits).map(|(reading, _)| {
            let fans = self.fans(reading, moment).map(|(fan, factor)| (fan.id.clone(), factor)).collect();
            Score { fans, multiplier: self.multiplier(reading, moment) }
        });
        scores.max_by_key(Score::uncapped)
    }

    /// What these tiles would score if they were complete in this way.
    pub(crate) fn multiplier(&self, reading: Reading, moment: Option<Moment>) -> u16 {
        let product = self.fans(reading, moment).fold(1, |product: u32, (_, it)| product.saturating_mul(it));
        product.min(self.rules.cap().unwrap_or(Rules::HIGHEST_MULTIPLIER).into()) as u16
    }

    fn fans(&self, reading: Reading, moment: Option<Moment>) -> impl Iterator<Item = (&'a Fan, u32)> {
        let (owned, fans) = (self.owned(), self.rules.fans());
        let roots = owned.kinds().filter(|&tile| owned.count(tile) >= COPIES).count() as u32;
        let holds = move |condition: Condition, moment: Option<Moment>, is_plain: bool| {
            let when = |holds: fn(Moment) -> bool| moment.is_some_and(holds);
            match condition {
                Condition::Any => true,
                Condition::Plain => is_plain,
                Condition::AllTriplets => reading == Reading::Triplets,
                Condition::SevenPairs => reading == Reading::Pairs,
                Condition::OneSuit => {
                    Suit::ALL.iter().filter(|&&suit| owned.count_suit(suit) > 0).count() <= 1
                }
                Condition::FourMelds => self.melds.len() == 4,
                Condition::Concealed => self.melds.iter().all(|meld| meld.kong == Some(Kong::Concealed)),
                Condition::NoTerminals => owned.kinds().all(|tile| (2..=8).contains(&tile.rank())),
                Condition::TwoFiveEight => owned.kinds().all(|tile| tile.rank() % 3 == 2),
                Condition::EachRoot => roots > 0,
                Condition::SelfDraw => when(|it| it.source == Source::Draw),
                Condition::KongBloom => when(|it| it.after_kong && it.source == Source::Draw),
                Condition::KongDiscard => when(|it| it.after_kong && matches!(it.source, Source::Discard(_))),
                Condition::RobbedKong => when(|it| matches!(it.source, Source::Kong(_))),
                Condition::LastTile => when(|it| it.wall_is_empty),
                Condition::FirstDraw => when(|it| it.first_draw && it.source == Source::Draw),
                Condition::Dealer => when(|it| it.is_dealer),
                Condition::NotDealer => when(|it| !it.is_dealer),
            }
        };
        let is_pattern =
            |fan: &Fan| fan.when != [Condition::Any] && fan.when.iter().all(|&it| holds(it, None, false));
        let is_plain = !fans.clone().any(is_pattern);
        fans.filter(move |fan| fan.when.iter().all(|&it| holds(it, moment, is_plain))).map(move |fan| {
            let times = if fan.when.contains(&Condition::EachRoot) { roots } else { 1 };
            (fan, u32::from(self.rules.factor(fan)).saturating_pow(times))
        })
    }

    /// For a hand that is one tile short.
    pub(crate) fn waits(&self) -> Vec<Wait> {
        let with_any_tile = Hand { wilds: self.hand.wilds + 1, ..self.hand };
        if !with_any_tile.is_complete() {
            return Vec::new();
        }
        let owned = self.owned();
        let could_come =
            |&tile: &Tile| !self.rules.is_wild(tile) && owned.count(tile) < self.rules.copies(tile);
        let wait = |tile| Some(Wait { tile, multiplier: self.with(tile).score(None)?.multiplier });
        Tile::suited().filter(could_come).filter_map(wait).collect()
    }
}
