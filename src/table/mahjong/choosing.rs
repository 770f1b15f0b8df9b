//! The answer that is being made. Tiles are picked by their places in the hand, since copies are alike.

use bevy::prelude::*;
use taoyuan_game::{Advice, PromptId, Refusal};
use taoyuan_mahjong::{Answer, Choice, Choices, Mahjong, Pick, Prompt, Reason, Tile};
use taoyuan_room::{Offer, Request};

use super::surroundings::{AT_TABLE, Link};
use crate::app::Step;
use crate::scene::Hovered;
use crate::table::hint::Hinting;
use crate::table::staged::Answering;
use crate::table::zones::{Restaged, on_board};

/// The spot of a tile in the player's hand, by its place there.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) struct Held(pub(super) usize, pub(super) Tile);

/// The spot of a tile in a river.
#[derive(Clone, Copy, Hash)]
pub(super) struct Seen(pub(super) Tile);

#[derive(Resource, Default)]
pub(crate) struct Choosing {
    offer: Option<Offer<Mahjong>>,
    picked: Vec<(usize, Tile)>,
    /// Until the room has replied.
    is_sent: bool,
    outbox: Vec<Request<Mahjong>>,
    pub(super) refusal: Option<Refusal<Reason>>,
    /// Whether the tiles that a bot would give up have been picked for the player.
    pub(super) has_suggested: bool,
    pub(super) hint: Hinting<Answer>,
}

impl Answering<Mahjong> for Choosing {
    fn open(&mut self, offer: Option<Offer<Mahjong>>) {
        // The room passes by itself for a seat that can claim nothing.
        let is_idle = |offer: &Offer<Mahjong>| {
            matches!(offer.prompt, Prompt::Claim(_))
                && offer.after(&[]).is_none_or(|it| it.open().eq([Pick::Pass]))
        };
        *self = Self { offer: offer.filter(|offer| !is_idle(offer)), ..Self::default() };
    }

    /// It never asks: a swap's third tile can be any that its second could.
    fn learn(&mut self, _: PromptId, _: Vec<Pick>, _: Choices) {}

    fn take_hint(&mut self, advice: Advice<Answer>) {
        (self.hint, self.picked, self.has_suggested) = (Hinting::Given(advice), Vec::new(), false);
    }

    fn refused(&mut self, refusal: Option<Refusal<Reason>>) {
        (self.is_sent, self.picked, self.refusal) = (false, Vec::new(), refusal);
    }

    fn is_asked(&self) -> bool {
        self.prompt().is_some()
    }
}

impl Choosing {
    pub(super) fn prompt(&self) -> Option<Prompt> {
        self.offer.as_ref().filter(|_| !self.is_sent).map(|offer| offer.prompt)
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.hint == Hinting::Unasked && self.prompt().is_some_and(|prompt| prompt != Prompt::NextRound) {
            self.hint = Hinting::Asked;
            self.outbox.push(Request::Hint);
        }
    }

    pub(super) fn advised(&self) -> Option<Answer> {
        self.prompt().and(self.hint.advice()).map(|advice| advice.answer)
    }

    /// The places in this hand of the tiles that the hint gives up. Of copies, they are the last.
    pub(super) fn advised_places(&self, hand: &[Option<Tile>]) -> Vec<usize> {
        match self.advised() {
            Some(Answer::Discard(tile)) => places_of([tile], hand),
            Some(Answer::Swap(tiles)) => places_of(tiles.iter(), hand),
            _ => Vec::new(),
        }
    }

    /// With nothing picked.
    fn choices(&self) -> Option<&Choices> {
        self.offer.as_ref().filter(|_| !self.is_sent)?.after(&[])
    }

    pub(super) fn choice(&self, tile: Tile) -> Option<&Choice> {
        self.choices()?.find(Pick::Tile(tile))
    }

    pub(super) fn is_open(&self, tile: Tile) -> bool {
        self.choice(tile).is_some_and(|choice| choice.barred.is_none())
    }

    /// All that can be done with a button.
    pub(super) fn calls(&self) -> Vec<Pick> {
        self.choices()
            .into_iter()
            .flat_map(Choices::open)
            .filter(|pick| !matches!(pick, Pick::Tile(_)))
            .collect()
    }

    pub(super) fn is_picked(&self, place: usize) -> bool {
        self.picked.iter().any(|&(each, _)| each == place)
    }

    pub(super) fn last_picked(&self) -> Option<(usize, Tile)> {
        self.picked.last().copied()
    }

    /// The tile that the player is thinking of.
    pub(super) fn in_mind(&self, hovered: &Hovered) -> Option<Tile> {
        let pointed_at = hovered.get().map(|Held(_, tile)| tile).or(hovered.get().map(|Seen(tile)| tile));
        pointed_at.or(self.last_picked().map(|(_, tile)| tile))
    }

    /// A tile that does not go with those picked takes their place.
    pub(super) fn pick(&mut self, place: usize, tile: Tile) {
        let Some(offer) = self.offer.as_ref().filter(|_| self.is_open(tile) && !self.is_picked(place)) else {
            return;
        };
        let goes_with = |&(_, first): &(usize, Tile)| {
            first == tile
                || offer
                    .after(&[Pick::Tile(first)])
                    .is_some_and(|it| it.open().any(|it| it == Pick::Tile(tile)))
        };
        if offer.prompt != Prompt::Swap || !self.picked.first().is_some_and(goes_with) {
            self.picked.clear();
        } else if self.answer().is_some() {
            self.picked.remove(0);
        }
        self.picked.push((place, tile));
    }

    /// A second click discards a tile, or takes it out of a swap.
    pub(super) fn click(&mut self, place: usize, tile: Tile) {
        match (self.is_picked(place), self.prompt()) {
            (false, _) => self.pick(place, tile),
            (true, Some(Prompt::Turn)) => self.confirm(),
            (true, Some(_)) => self.picked.retain(|&(each, _)| each != place),
            (true, None) => {}
        }
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        Answer::of(self.prompt()?, &Vec::from_iter(self.picked.iter().map(|&(_, tile)| Pick::Tile(tile))))
    }

    pub(super) fn confirm(&mut self) {
        self.send(self.answer());
    }

    pub(super) fn call(&mut self, pick: Pick) {
        self.send(self.prompt().and_then(|prompt| Answer::of(prompt, &[pick])));
    }

    fn send(&mut self, answer: Option<Answer>) {
        if let Some((offer, answer)) = self.offer.as_ref().zip(answer) {
            self.outbox.push(Request::Answer { prompt: offer.id, answer });
            self.is_sent = true;
        }
    }
}

pub(super) fn places_of(tiles: impl IntoIterator<Item = Tile>, hand: &[Option<Tile>]) -> Vec<usize> {
    let mut places = Vec::new();
    for tile in tiles {
        places.extend((0..hand.len()).rfind(|place| hand[*place] == Some(tile) && !places.contains(place)));
    }
    places
}

/// Whether the surroundings, the answer or what the pointer is on have changed.
pub(super) fn on_choice(restaged: Res<Restaged>, choosing: Res<Choosing>, hovered: Res<Hovered>) -> bool {
    on_board(restaged) || choosing.is_changed() || hovered.is_changed()
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, correspond.in_set(Step::React).in_set(AT_TABLE));
}

fn correspond(mut choosing: ResMut<Choosing>, mut link: ResMut<Link>) {
    if !choosing.outbox.is_empty() {
        choosing.outbox.drain(..).for_each(|request| link.send(request));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use taoyuan_games::LocalGame;
    use taoyuan_mahjong::{Options, Preset, Rules};
    use taoyuan_room::Follower;

    use super::*;

    #[test]
    fn a_swap_keeps_to_one_suit_and_to_the_last_three_tiles_clicked() {
        let rules = Rules::new(Preset::built_in()[1].clone(), Options::default()).unwrap();
        let mut game =
            LocalGame::new_match(&rules.into(), taoyuan_sanguosha_bots::Level::Easy, Some(1), Duration::ZERO)
                .unwrap();
        let (mut follower, mut choosing) = (Follower::default(), Choosing::default());
        game.sit_down(game.seat, Duration::ZERO)
            .into_iter()
            .for_each(|message| follower.hear(message, |_, _| ()));
        choosing.open(follower.offer);
        let hand = follower.view.unwrap().seat(game.seat).hand.iter().enumerate();
        let hand: Vec<_> = hand.filter(|&(_, tile)| choosing.is_open(tile)).collect();
        let mut suits: Vec<_> = hand.chunk_by(|a, b| a.1.suit() == b.1.suit()).collect();
        suits.sort_by_key(|suit| std::cmp::Reverse(suit.len()));
        suits[1][..2].iter().chain(&suits[0][..2]).for_each(|&(place, tile)| choosing.click(place, tile));
        assert_eq!((choosing.answer(), &choosing.picked[..]), (None, &suits[0][..2]));
        suits[0][2..4].iter().for_each(|&(place, tile)| choosing.click(place, tile));
        assert_eq!(
            choosing.answer(),
            Some(Answer::Swap(suits[0][1..4].iter().map(|&(_, tile)| tile).collect()))
        );
    }
}
