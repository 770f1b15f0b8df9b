//! What one seat may know of a match, and a match that keeps only that.

use taoyuan_game::{Chance, Game, Seat, SeatSet, Seed, Viewer};

use super::{Mahjong, everybody};
use crate::scoring::Holding;
use crate::settlement::{Occasion, settle};
use crate::{Answer, Direction, Event, Meld, Prompt, Source, Suit, Tile, Tiles, Win};

/// All that a bot gets.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    game: &'a Mahjong,
    me: Seat,
}

/// What lies face up before another seat that is still playing.
pub(crate) struct Rival<'a> {
    pub(crate) seat: Seat,
    pub(crate) melds: &'a [Meld],
    pub(crate) discards: &'a [Tile],
    pub(crate) void: Option<Suit>,
    /// With any, its hand is locked.
    pub(crate) wins: &'a [Win],
}

impl<'a> Sight<'a> {
    pub(super) fn new(game: &'a Mahjong, me: Seat) -> Self {
        Self { game, me }
    }

    pub(crate) fn prompt(self) -> Option<Prompt> {
        self.game.prompt(self.me)
    }

    pub(crate) fn legal_answers(self) -> Vec<Answer> {
        self.prompt().into_iter().flat_map(|prompt| self.game.legal_answers(self.me, prompt)).collect()
    }

    pub(crate) fn allows(self, answer: Answer) -> bool {
        self.prompt().is_some_and(|prompt| self.game.allows(self.me, prompt, answer).is_ok())
    }

    /// What it would be paid for winning now, if it can.
    pub(crate) fn winnings(self) -> Option<i32> {
        let (tile, source) = match self.prompt().filter(|_| self.allows(Answer::Win))? {
            Prompt::Claim(offered) => (offered.tile, offered.source()),
            _ => (self.drawn().or(self.hand().iter().next())?, Source::Draw),
        };
        let mut table = self.game.view(Viewer::Seat(self.me));
        let winners = vec![(self.me, self.game.score(self.me, tile, source)?)];
        table.apply(&Event::Won { tile, source, winners });
        let win =
            Occasion::Win { winners: SeatSet::only(self.me), after_kong: self.game.kong_before(source) };
        Some(settle(&table, win).iter().map(|payment| payment.gain(self.me)).sum())
    }

    pub(crate) fn is_locked(self) -> bool {
        self.game.table.is_locked(self.me)
    }

    pub(crate) fn drawn(self) -> Option<Tile> {
        self.game.table.seat(self.me).drawn
    }

    pub(crate) fn holding(self) -> Holding<'a> {
        self.game.holding(self.me)
    }

    pub(crate) fn hand(self) -> Tiles {
        self.game.table.seat(self.me).hand
    }

    pub(crate) fn unseen(self) -> Tiles {
        self.game.table.unseen(self.me)
    }

    pub(crate) fn wall(self) -> u8 {
        self.game.table.wall
    }

    /// Over the best of the other scores.
    pub(crate) fn lead(self) -> i32 {
        let score = |seat| self.game.table.seat(seat).score;
        score(self.me).saturating_sub(everybody().without(self.me).iter().map(score).max().unwrap_or(0))
    }

    /// After this one.
    pub(crate) fn rounds_left(self) -> u8 {
        self.game.table.rules.options().rounds.saturating_sub(self.game.table.round)
    }

    /// Every seat's discards.
    pub(crate) fn rivers(self) -> impl Iterator<Item = &'a [Tile]> {
        self.game.table.seats().map(|(_, seat)| &seat.discards[..])
    }

    pub(crate) fn rivals(self) -> impl Iterator<Item = Rival<'a>> {
        let table = &self.game.table;
        table.active().without(self.me).iter().map(|seat| {
            let it = table.seat(seat);
            Rival { seat, melds: &it.melds, discards: &it.discards, void: it.void, wins: &it.wins }
        })
    }
}

impl Mahjong {
    pub(super) fn dealt_afresh(&self, knower: Seat, seed: Seed) -> Self {
        let (mut game, mut chance) = (self.clone(), Chance::new(seed));
        let others = everybody().without(knower);
        let hidden = Vec::from_iter(others.iter().filter(|_| !self.table.settled));
        let wall: Tiles = self.round.wall.iter().copied().collect();
        let pool = hidden.iter().fold(wall, |pool, &seat| pool.plus(&self.table.seat(seat).hand));
        // No hand keeps a flower.
        let (flowers, mut pool): (Vec<Tile>, Vec<Tile>) = pool.iter().partition(|tile| tile.is_flower());
        chance.shuffle(&mut pool);
        for seat in hidden {
            let each = game.table.seat_mut(seat);
            let hand = pool.split_off(pool.len().saturating_sub(each.hand_size.into()));
            (each.drawn, each.hand) = (each.drawn.and(hand.first().copied()), hand.into_iter().collect());
            game.note_waits(seat, &mut Vec::new());
        }
        pool.extend(flowers);
        chance.shuffle(&mut pool);
        (game.round.wall, game.round.direction, game.seed) =
            (pool.into(), Direction::drawn(&mut chance), chance.seed());
        for seat in others.iter() {
            (game.replies[seat.index()], game.round.declined[seat.index()]) = (None, 0);
        }
        game
    }
}
