//! From one prompt to the next.

use taoyuan_game::{Chance, Seat, SeatSet, Seed};

use super::{Mahjong, Round, SEATS, Standing, Turn, everybody};
use crate::settlement::{Occasion, settle};
use crate::view::DEALT;
use crate::{
    Answer, Direction, Event, Kong, NextDealer, Offered, Preset, Prompt, Rules, Source, Tile, Tiles,
};

type Log = Vec<Event>;

impl Round {
    pub(super) fn shuffled(rules: &Rules, seed: Seed, number: u8) -> Self {
        let (mut chance, mut wall) =
            (Chance::new(seed.derive(number.into())), Vec::from_iter(rules.set().iter()));
        chance.shuffle(&mut wall);
        Self {
            wall: wall.into(),
            direction: Direction::drawn(&mut chance),
            turn: Turn::Draw,
            have_discarded: SeatSet::EMPTY,
            declined: [0; SEATS],
        }
    }
}

impl Direction {
    pub(super) fn drawn(chance: &mut Chance) -> Self {
        [Self::Next, Self::Opposite, Self::Previous][chance.below(3)]
    }
}

impl Mahjong {
    pub(super) fn emit(&mut self, event: Event, log: &mut Log) {
        self.table.apply(&event);
        log.push(event);
    }

    pub(super) fn ask(&mut self, prompt: Prompt, seats: SeatSet) {
        (self.asking, self.prompt, self.replies) = (Some((prompt, seats)), self.prompt.next(), [None; SEATS]);
    }

    pub(super) fn deal(&mut self, log: &mut Log) {
        let Standing { round, dealer, .. } = self.standing;
        self.emit(Event::RoundBegan { round, dealer, wall: self.round.wall.len() as u8 }, log);
        let dealt: Vec<Tile> = self.round.wall.drain(..SEATS * usize::from(DEALT)).collect();
        for (first, seat) in everybody().starting_at(dealer).enumerate() {
            self.emit(
                Event::Dealt { seat, tiles: dealt.iter().copied().skip(first).step_by(SEATS).collect() },
                log,
            );
        }
        self.take_from_wall(dealer, false, log);
        everybody().starting_at(dealer).for_each(|seat| _ = self.replace_flowers(seat, log));
        match self.table.rules.swap_three() {
            true => self.ask(Prompt::Swap, everybody()),
            false => self.after_swap(log),
        }
    }

    fn after_swap(&mut self, log: &mut Log) {
        match self.table.rules.preset().void_suit {
            true => self.ask(Prompt::Void, everybody()),
            false => self.begin_play(log),
        }
    }

    fn begin_play(&mut self, log: &mut Log) {
        everybody().without(self.table.dealer).iter().for_each(|seat| self.note_waits(seat, log));
        self.ask(Prompt::Turn, SeatSet::only(self.table.dealer));
    }

    pub(super) fn note_waits(&mut self, seat: Seat, log: &mut Log) {
        let waits = self.holding(seat).waits();
        if waits != self.table.seat(seat).waits {
            self.emit(Event::WaitsChanged { seat, waits }, log);
        }
    }

    /// Says whether there was a tile.
    fn take_from_wall(&mut self, seat: Seat, from_back: bool, log: &mut Log) -> bool {
        let tile = if from_back { self.round.wall.pop_back() } else { self.round.wall.pop_front() };
        tile.map(|_| self.emit(Event::Drew { seat, tile, from_back }, log)).is_some()
    }

    /// Says whether the wall had enough tiles.
    fn replace_flowers(&mut self, seat: Seat, log: &mut Log) -> bool {
        while let Some(tile) = self.table.seat(seat).hand.kinds().find(|tile| tile.is_flower()) {
            self.emit(Event::FlowerLaid { seat, tile }, log);
            if !self.take_from_wall(seat, true, log) {
                return false;
            }
        }
        true
    }

    fn draw(&mut self, seat: Seat, turn: Turn, log: &mut Log) {
        (self.round.turn, self.round.declined[seat.index()]) = (turn, 0);
        if self.take_from_wall(seat, turn != Turn::Draw, log) && self.replace_flowers(seat, log) {
            return self.ask(Prompt::Turn, SeatSet::only(seat));
        }
        self.emit(Event::WallExhausted, log);
        self.pay(Occasion::Exhausted, log);
        self.end_round(log);
    }

    fn draw_after(&mut self, last: Seat, log: &mut Log) {
        self.draw(self.table.active().after(last).next().unwrap_or(last), Turn::Draw, log);
    }

    /// Everybody who was asked has answered.
    pub(super) fn resolve(&mut self, prompt: Prompt, log: &mut Log) {
        let replies = self.replies;
        let answers = everybody().iter().zip(replies).filter_map(|(seat, reply)| Some((seat, reply?)));
        match prompt {
            Prompt::Swap => self.swap(log),
            Prompt::Void => {
                for (seat, answer) in answers {
                    if let Answer::Void(suit) = answer {
                        self.emit(Event::VoidNamed { seat, suit }, log);
                    }
                }
                self.begin_play(log);
            }
            Prompt::Turn => answers.for_each(|(seat, answer)| self.play(seat, answer, log)),
            Prompt::Claim(offered) => self.settle_claims(offered, log),
            Prompt::NextRound => {
                let round = self.table.round.saturating_add(1);
                self.standing = Standing { round, dealer: self.next_dealer(), scores: self.table.scores() };
                self.round = Round::shuffled(&self.table.rules, self.seed, round);
                self.deal(log);
            }
        }
    }

    fn swap(&mut self, log: &mut Log) {
        let direction = self.round.direction;
        let given =
            self.replies.map(|it| if let Some(Answer::Swap(tiles)) = it { tiles } else { Tiles::default() });
        self.emit(Event::Swapped { direction }, log);
        for seat in everybody().iter() {
            let giver = (seat.index() + SEATS - 1 - direction as usize) % SEATS;
            self.emit(Event::Exchanged { seat, gave: given[seat.index()], got: given[giver] }, log);
        }
        self.after_swap(log);
    }

    fn play(&mut self, seat: Seat, answer: Answer, log: &mut Log) {
        let own = self.table.seat(seat);
        match answer {
            Answer::Discard(tile) => {
                self.round.have_discarded = self.round.have_discarded.with(seat);
                self.emit(Event::Discarded { seat, tile }, log);
                self.note_waits(seat, log);
                match self.table.rules.is_wild(tile) {
                    true => self.draw_after(seat, log),
                    false => self.offer(Offered { seat, tile, for_kong: false }),
                }
            }
            Answer::Kong(tile) if own.melds.iter().any(|meld| meld.tile == tile) => {
                self.round.turn = Turn::Adding { just_drawn: own.drawn == Some(tile) };
                self.emit(Event::KongOffered { seat, tile }, log);
                self.offer(Offered { seat, tile, for_kong: true });
            }
            Answer::Kong(tile) => self.kong(seat, tile, Kong::Concealed, None, log),
            // After a swap, the dealer's hand has no tile that came last.
            _ => (own.drawn.or(own.hand.iter().next_back()).into_iter())
                .for_each(|tile| self.win(&[seat], tile, Source::Draw, log)),
        }
    }

    fn offer(&mut self, offered: Offered) {
        self.ask(Prompt::Claim(offered), self.table.active().without(offered.seat));
    }

    fn settle_claims(&mut self, offered: Offered, log: &mut Log) {
        let (Offered { seat: from, tile, for_kong }, replies) = (offered, self.replies);
        let those_who =
            |claim| everybody().after(from).filter(move |seat| replies[seat.index()] == Some(claim));
        for seat in
            self.table.active().without(from).iter().filter(|it| replies[it.index()] != Some(Answer::Win))
        {
            let worth = self.score(seat, tile, offered.source()).map_or(0, |score| score.multiplier);
            self.round.declined[seat.index()] = self.round.declined[seat.index()].max(worth);
        }
        let most = if self.table.rules.several_winners() { SEATS } else { 1 };
        let winners: Vec<Seat> = those_who(Answer::Win).take(most).collect();
        if !winners.is_empty() {
            self.win(&winners, tile, offered.source(), log);
        } else if for_kong {
            self.kong(from, tile, Kong::Added, None, log);
        } else if let Some(seat) = those_who(Answer::Kong(tile)).next() {
            self.kong(seat, tile, Kong::Direct, Some(from), log);
        } else if let Some(seat) = those_who(Answer::Pung).next() {
            self.round.turn = Turn::Pung;
            self.emit(Event::Punged { seat, tile, from }, log);
            self.ask(Prompt::Turn, SeatSet::only(seat));
        } else {
            self.draw_after(from, log);
        }
    }

    fn kong(&mut self, seat: Seat, tile: Tile, kong: Kong, discarder: Option<Seat>, log: &mut Log) {
        let just_drawn = self.round.turn == Turn::Adding { just_drawn: true };
        self.emit(Event::Konged { seat, tile, kong }, log);
        self.pay(Occasion::Kong { seat, tile, kong, discarder, just_drawn }, log);
        self.draw(seat, Turn::Replacement(tile), log);
    }

    /// The kong whose replacement draw came just before a discard.
    pub(super) fn kong_before(&self, source: Source) -> Option<Tile> {
        match (self.round.turn, source) {
            (Turn::Replacement(kong), Source::Discard(_)) => Some(kong),
            _ => None,
        }
    }

    fn win(&mut self, seats: &[Seat], tile: Tile, source: Source, log: &mut Log) {
        let winners =
            seats.iter().filter_map(|&seat| Some((seat, self.score(seat, tile, source)?))).collect();
        let after_kong = self.kong_before(source);
        self.emit(Event::Won { tile, source, winners }, log);
        self.pay(Occasion::Win { winners: seats.iter().copied().collect(), after_kong }, log);
        if let Source::Kong(robbed) = source {
            self.note_waits(robbed, log);
        }
        let &Preset { win_again, fight_to_the_end, .. } = self.table.rules.preset();
        if win_again {
            // A win on the first hand, or on a kong's draw, has no discard before it that noted them.
            seats.iter().for_each(|&seat| self.note_waits(seat, log));
        }
        match seats.last() {
            Some(&last) if win_again || fight_to_the_end && self.table.active().len() > 1 => {
                self.draw_after(last, log)
            }
            _ => self.end_round(log),
        }
    }

    fn pay(&mut self, occasion: Occasion, log: &mut Log) {
        let payments = settle(&self.table, occasion);
        if !payments.is_empty() {
            self.emit(Event::Paid { payments }, log);
        }
    }

    fn end_round(&mut self, log: &mut Log) {
        let hands = self.table.seats().map(|(seat, it)| (it.hand, self.holding(seat).waits())).collect();
        self.emit(Event::RoundEnded { hands }, log);
        if self.table.round < self.table.rules.options().rounds {
            return self.ask(Prompt::NextRound, everybody());
        }
        let winners = everybody().iter().filter(|&seat| self.table.place(seat) == 1).collect();
        self.emit(Event::MatchEnded { winners }, log);
        (self.asking, self.replies) = (None, [None; SEATS]);
    }

    fn next_dealer(&self) -> Seat {
        let (table, dealer) = (&self.table, self.table.dealer);
        let wins = table.seats().filter_map(|(seat, it)| Some((seat, it.win.as_ref()?)));
        let first: Vec<_> = wins.filter(|(_, win)| win.after == 0).collect();
        match (table.rules.preset().next_dealer, &first[..]) {
            (_, []) => dealer,
            (NextDealer::Rotates, _) if table.seat(dealer).win.is_some() => dealer,
            (NextDealer::Rotates, _) => everybody().after(dealer).next().unwrap_or(dealer),
            (NextDealer::FirstWinner, &[(seat, _)]) => seat,
            (NextDealer::FirstWinner, [(_, win), ..]) => win.source.seat().unwrap_or(dealer),
        }
    }
}
