//! Whether an answer is allowed. Listing choices and passing for a seat that has none both come from that.

use taoyuan_game::Seat;

use super::{Mahjong, Turn};
use crate::asking::SWAPPED;
use crate::scoring::{Holding, Moment};
use crate::tiles::COPIES;
use crate::{
    Answer, Choice, Choices, Kong, Meld, Offered, Pick, Prompt, Reason, Score, Source, Suit, Tile, Tiles,
};

fn require(holds: bool, otherwise: Reason) -> Result<(), Reason> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether a hand that is one tile short would wait for the same tiles after a kong of this one.
fn keeps_waits(holding: Holding, tile: Tile) -> bool {
    // Which kind of kong it is bears only on what the waits are worth.
    let melds = holding.melds_with(Meld { tile, kong: Some(Kong::Direct) });
    let mut after = Holding { melds: &melds, ..holding };
    after.hand.natural.remove(tile, COPIES);
    let tiles = |holding: Holding| holding.waits().into_iter().map(|wait| wait.tile);
    tiles(holding).eq(tiles(after))
}

impl Mahjong {
    pub(super) fn holding(&self, seat: Seat) -> Holding<'_> {
        Holding::of(&self.table.rules, self.table.seat(seat))
    }

    /// What a seat would score by winning now. A drawn tile is in its hand already.
    pub(super) fn score(&self, seat: Seat, tile: Tile, source: Source) -> Option<Score> {
        let holding = if source == Source::Draw { self.holding(seat) } else { self.holding(seat).with(tile) };
        holding.score(Some(self.moment(seat, source)))
    }

    fn moment(&self, seat: Seat, source: Source) -> Moment {
        Moment {
            source,
            after_kong: matches!(self.round.turn, Turn::Replacement(_)),
            wall_is_empty: self.table.wall == 0,
            first_draw: !self.round.have_discarded.contains(seat)
                && self.table.seats().all(|(_, it)| it.melds.is_empty()),
            is_dealer: seat == self.table.dealer,
        }
    }

    pub(super) fn allows(&self, seat: Seat, prompt: Prompt, answer: Answer) -> Result<(), Reason> {
        let (own, holding) = (self.table.seat(seat), self.holding(seat));
        match (prompt, answer) {
            (Prompt::Swap, Answer::Swap(tiles)) => {
                require(tiles.len() == SWAPPED, Reason::NotThreeOfASuit)?;
                self.allows_swapping(seat, tiles)
            }
            (Prompt::Void, Answer::Void(_)) | (Prompt::Claim(_) | Prompt::NextRound, Answer::Pass) => Ok(()),
            (Prompt::Turn, Answer::Discard(tile)) if self.table.is_locked(seat) => {
                require(own.hand.count(tile) > 0, Reason::NotHeld)?;
                require(own.drawn == Some(tile), Reason::Locked)
            }
            (Prompt::Turn, Answer::Discard(tile)) => {
                require(own.hand.count(tile) > 0, Reason::NotHeld)?;
                require(!holding.holds_void() || self.table.rules.suit(tile) == own.void, Reason::VoidFirst)
            }
            (Prompt::Turn, Answer::Kong(_) | Answer::Win) if self.round.turn == Turn::Pung => {
                Err(Reason::AfterPung)
            }
            (Prompt::Turn, Answer::Kong(tile)) => {
                let has_pung = own.melds.iter().any(|meld| meld.tile == tile);
                require(own.hand.count(tile) > 0, Reason::NotHeld)?;
                self.allows_meld(seat, tile, if has_pung { 1 } else { COPIES })?;
                if self.table.is_locked(seat) {
                    require(own.drawn == Some(tile), Reason::Locked)?;
                    require(keeps_waits(holding.without(tile), tile), Reason::ChangesWaits)?;
                }
                require(self.table.wall > 0, Reason::WallEmpty)
            }
            (Prompt::Turn, Answer::Win) => {
                require(holding.hand.is_complete(), Reason::Incomplete)?;
                require(!holding.holds_void(), Reason::VoidSuit)
            }
            (Prompt::Claim(offered), Answer::Win) => {
                require(holding.with(offered.tile).hand.is_complete(), Reason::Incomplete)?;
                let worth =
                    self.score(seat, offered.tile, offered.source()).ok_or(Reason::VoidSuit)?.multiplier;
                require(
                    !self.table.rules.preset().passed_win || worth > self.round.declined[seat.index()],
                    Reason::PassedWin,
                )
            }
            (Prompt::Claim(Offered { tile, for_kong: false, .. }), Answer::Pung) => {
                self.allows_meld(seat, tile, 2)?;
                require(!self.table.is_locked(seat), Reason::Locked)
            }
            (Prompt::Claim(Offered { tile, for_kong: false, .. }), Answer::Kong(claimed))
                if claimed == tile =>
            {
                self.allows_meld(seat, tile, 3)?;
                require(!self.table.is_locked(seat) || keeps_waits(holding, tile), Reason::ChangesWaits)?;
                require(self.table.wall > 0, Reason::WallEmpty)
            }
            (_, Answer::Discard(_)) => Err(Reason::OutOfTurn),
            (_, Answer::Pung | Answer::Kong(_) | Answer::Win) => Err(Reason::NothingToClaim),
            (_, Answer::Swap(_) | Answer::Void(_) | Answer::Pass) => Err(Reason::NotAsked),
        }
    }

    fn allows_meld(&self, seat: Seat, tile: Tile, copies: u8) -> Result<(), Reason> {
        let own = self.table.seat(seat);
        require(own.hand.count(tile) >= copies, Reason::TooFewCopies)?;
        require(!self.table.rules.is_wild(tile), Reason::Wild)?;
        require(tile.suit() != own.void, Reason::VoidSuit)
    }

    /// Whether these can be among the three.
    fn allows_swapping(&self, seat: Seat, tiles: Tiles) -> Result<(), Reason> {
        require(tiles.minus(&self.table.seat(seat).hand).is_empty(), Reason::NotHeld)?;
        require(tiles.kinds().all(|tile| !self.table.rules.is_wild(tile)), Reason::Wild)?;
        let held = self.holding(seat).hand.natural;
        let fits = |suit| {
            usize::from(tiles.count_suit(suit)) == tiles.len()
                && usize::from(held.count_suit(suit)) >= SWAPPED
        };
        require(tiles.len() <= SWAPPED && Suit::ALL.into_iter().any(fits), Reason::NotThreeOfASuit)
    }

    /// What might be picked, whether or not it is allowed.
    fn candidates(&self, seat: Seat, prompt: Prompt) -> Vec<Pick> {
        let (hand, owned) = (self.table.seat(seat).hand, self.holding(seat).owned());
        let tiles = hand.kinds().map(Pick::Tile);
        match prompt {
            Prompt::Swap => tiles.collect(),
            Prompt::Void => Suit::ALL.map(Pick::Suit).into(),
            Prompt::Turn => {
                let kongs = hand.kinds().filter(|&tile| owned.count(tile) == COPIES).map(Pick::Kong);
                [Pick::Win].into_iter().chain(kongs).chain(tiles).collect()
            }
            Prompt::Claim(Offered { tile, .. }) => vec![Pick::Win, Pick::Kong(tile), Pick::Pung, Pick::Pass],
            Prompt::NextRound => vec![Pick::Pass],
        }
    }

    /// Every one, but for swaps, which are too many to list.
    pub(super) fn legal_answers(&self, seat: Seat, prompt: Prompt) -> impl Iterator<Item = Answer> {
        let answers =
            self.candidates(seat, prompt).into_iter().filter_map(move |pick| Answer::of(prompt, &[pick]));
        answers.filter(move |&answer| self.allows(seat, prompt, answer).is_ok())
    }

    fn allows_picks(&self, seat: Seat, prompt: Prompt, picks: &[Pick]) -> Result<(), Reason> {
        let tile = |&pick| if let Pick::Tile(tile) = pick { Some(tile) } else { None };
        match (Answer::of(prompt, picks), picks.iter().map(tile).collect::<Option<Tiles>>()) {
            (Some(answer), _) => self.allows(seat, prompt, answer),
            (None, Some(tiles)) if prompt == Prompt::Swap => self.allows_swapping(seat, tiles),
            _ => require(picks.is_empty(), Reason::NotAsked),
        }
    }

    pub(super) fn choices(&self, seat: Seat, prompt: Prompt, picked: &[Pick]) -> Result<Choices, Reason> {
        self.allows_picks(seat, prompt, picked)?;
        if Answer::of(prompt, picked).is_some() {
            return Ok(Choices::default());
        }
        let choice = |pick| {
            let barred = self.allows_picks(seat, prompt, &[picked, &[pick]].concat()).err();
            let waits = match (prompt, pick, barred) {
                (Prompt::Turn, Pick::Tile(tile), None) => self.holding(seat).without(tile).waits(),
                _ => Vec::new(),
            };
            Choice { pick, barred, waits }
        };
        Ok(Choices(self.candidates(seat, prompt).into_iter().map(choice).collect()))
    }
}
