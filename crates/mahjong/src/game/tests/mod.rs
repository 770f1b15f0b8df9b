mod matches;
mod options;
mod play;
mod rulings;
mod wall;
mod xueliu;

use super::*;
use crate::{Kong, Meld, Options, Preset, Suit, Tiles};

pub(crate) const E: usize = 0;
pub(crate) const S: usize = 1;
pub(crate) const W: usize = 2;
pub(crate) const N: usize = 3;

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub(crate) fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

pub(crate) fn rules(preset: &str, change: impl FnOnce(&mut Options)) -> Arc<Rules> {
    let (preset, mut options) =
        (Preset::built_in().iter().find(|it| it.id == preset).unwrap(), Options::default());
    change(&mut options);
    Arc::new(Rules::new(preset.clone(), options).unwrap())
}

/// A table in mid-round, at which East deals. A seat that is given no tiles holds none, and throws away what it is told to.
pub(crate) struct Table(pub(crate) Mahjong);

impl Table {
    pub(crate) fn of(preset: &str) -> Self {
        Self::with(preset, |_| ())
    }

    pub(crate) fn with(preset: &str, change: impl FnOnce(&mut Options)) -> Self {
        Self::under(rules(preset, change))
    }

    pub(crate) fn under(rules: Arc<Rules>) -> Self {
        let mut game = Mahjong::new(rules, 0.into());
        game.table.apply(&Event::RoundBegan { round: 1, dealer: seat(E), wall: 0 });
        game.round.have_discarded = everybody();
        Self(game).wall(&"9p ".repeat(20))
    }

    /// From the front to the back.
    pub(crate) fn wall(mut self, tiles: &str) -> Self {
        self.0.round.wall = tiles.split_whitespace().map(tile).collect();
        self.0.table.wall = self.0.round.wall.len() as u8;
        self
    }

    /// The concealed tiles, and then melds, flowers or the void suit: `55m44499s 222m 8888p 123f -s`. Four are a concealed kong.
    pub(crate) fn holds(mut self, who: usize, parts: &str) -> Self {
        let (each, mut parts) = (self.0.table.seat_mut(seat(who)), parts.split(' '));
        each.hand = parts.next().unwrap().parse().unwrap();
        each.hand_size = each.hand.len() as u8;
        for part in parts {
            match part.parse::<Tiles>().map(|tiles| Vec::from_iter(tiles.iter())) {
                Ok(tiles) if tiles[0].is_flower() => each.flowers = tiles,
                Ok(tiles) => each
                    .melds
                    .push(Meld { tile: tiles[0], kong: (tiles.len() == 4).then_some(Kong::Concealed) }),
                Err(_) => each.void = Suit::ALL.into_iter().find(|suit| part.ends_with(suit.letter())),
            }
        }
        self
    }

    /// It is this seat's turn, and it has just drawn this tile.
    pub(crate) fn draws(&mut self, who: usize, drawn: &str) -> &mut Self {
        let each = self.0.table.seat_mut(seat(who));
        each.hand.add(tile(drawn), 1);
        (each.hand_size, each.drawn) = (each.hand.len() as u8, Some(tile(drawn)));
        (self.0.table.turn, self.0.round.turn) = (seat(who), Turn::Draw);
        self.0.ask(Prompt::Turn, SeatSet::only(seat(who)));
        self
    }

    pub(crate) fn discards(&mut self, who: usize, discard: &str) -> &mut Self {
        self.draws(who, discard).says(who, &format!("discard {discard}"))
    }

    fn tries(&mut self, who: usize, words: &str) -> Result<(), Refusal<Reason>> {
        self.0.answer(seat(who), self.0.prompt, &Answer::from_words(words).unwrap(), &mut Events::for_views())
    }

    #[track_caller]
    pub(crate) fn says(&mut self, who: usize, words: &str) -> &mut Self {
        assert_eq!(self.tries(who, words), Ok(()), "{words}\n{}", self.0.dump());
        self
    }

    #[track_caller]
    fn is_refused(&mut self, who: usize, words: &str, reason: Reason) -> &mut Self {
        let before = self.0.clone();
        assert_eq!(self.tries(who, words), Err(Refusal::Illegal(reason)));
        assert_eq!(self.0, before);
        self
    }

    /// Whoever has yet to answer passes.
    #[track_caller]
    fn rest_pass(&mut self) -> &mut Self {
        self.0.unanswered().iter().for_each(|seat| _ = self.says(seat.index(), "pass"));
        self
    }

    /// Takes a seat out of the round, with nothing paid.
    fn has_left(mut self, who: usize) -> Self {
        let score = crate::Score { fans: Vec::new(), multiplier: 1 };
        let win = crate::Win { tile: tile("1m"), source: crate::Source::Draw, score, after: 0 };
        self.0.table.seat_mut(seat(who)).win = Some(win);
        self
    }

    fn scores(&self) -> [i32; SEATS] {
        self.0.table.scores()
    }

    fn on_turn(&self) -> Option<usize> {
        everybody().iter().position(|seat| self.0.prompt(seat) == Some(Prompt::Turn))
    }

    /// Plays on to the next round, if this one is not over, with nobody winning again.
    fn next_dealer(&mut self) -> usize {
        self.0.round.wall.clear();
        if let Some(who) = self.on_turn() {
            self.discards(who, "1m").rest_pass();
        }
        assert_eq!(self.0.prompt(seat(E)), Some(Prompt::NextRound));
        self.rest_pass().0.table.dealer.index()
    }
}
