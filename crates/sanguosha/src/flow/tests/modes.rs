//! A mode that departs from every usual rule that it can, with no help from the flow.

use std::ops::RangeInclusive;

use taoyuan_game::{Chance, Ending, Scrutiny, Seat, play_out};

use super::AtRandom;
use crate::flow::mode::{Due, Rules, Start};
use crate::flow::{Next, Sanguosha};
use crate::skill::Content;
use crate::terms::{Allegiance, Event, Face, GeneralId, HouseRules, Kingdom, Mode, Role, Side, Suit};

/// Shu generals, no spades, and turns that go backwards. Whoever kills an ally goes over to the other side.
struct Contrary;

impl Rules for Contrary {
    fn players(&self) -> RangeInclusive<usize> {
        4..=4
    }

    fn roles(&self, _: usize, _: &HouseRules) -> Vec<Role> {
        vec![Role::Dragon, Role::Tiger, Role::Dragon, Role::Tiger]
    }

    fn has_card(&self, _: &Content, card: Face) -> bool {
        card.suit != Suit::Spade
    }

    fn has_general(&self, content: &Content, general: GeneralId) -> bool {
        content.general(general).kingdom == Kingdom::Shu
    }

    fn start(&self, _: Seat, _: usize, _: &HouseRules) -> Start {
        Start::default()
    }

    fn next_turn(&self, game: &mut Sanguosha, last: Option<Seat>) -> Due {
        let earlier = game.living.iter().filter(|&seat| Some(seat) < last).last();
        if earlier.is_none() {
            game.begin_round();
        }
        earlier.or(game.living.iter().last()).map_or(Due::Nothing, Due::Turn)
    }

    fn reward(&self, game: &mut Sanguosha, killer: Seat, victim: Seat) -> Next {
        if game.allies_of(killer).contains(victim) {
            let other = if game.player(killer).allegiance == Some(Allegiance::Member(Side::Dragon)) {
                Side::Tiger
            } else {
                Side::Dragon
            };
            game.player_mut(killer).allegiance = Some(Allegiance::Member(other));
            game.rules.victory(game).into_iter().for_each(|outcome| game.end(outcome));
        }
        Next::Continue
    }
}

#[test]
fn a_mode_has_its_own_deck_pool_order_of_turns_and_allegiances() {
    let (content, house) = (Content::load(["all"]).unwrap(), HouseRules::default());
    let mut turncoats = 0;
    for number in 0..20 {
        let (chance, roles) =
            (Chance::new(number.into()), Vec::from_iter(Contrary.roles(4, &house).into_iter().map(Some)));
        let mut game = Sanguosha::bare(content.clone(), chance, Mode::TwoVsTwo, &Contrary, &roles);
        game.begin(&house, &[]);
        assert_eq!(game.deck.len(), content.cards().len() * 3 / 4);

        let mut bots: Vec<_> =
            (0..4).map(|seat| Box::new(AtRandom(Chance::new((number + seat).into()))) as _).collect();
        let mut turns = Vec::new();
        let playout = play_out(&mut game, &mut bots, Scrutiny::None, |event| match *event {
            Event::GeneralShown { kingdom, .. } => assert_eq!(kingdom, Kingdom::Shu),
            Event::TurnBegan { seat } => turns.push(seat.number()),
            _ => {}
        });
        assert_eq!((playout.ending, &turns[..2]), (Ending::Finished, &[4, 3][..]), "seed {number}");

        let outcome = game.outcome.unwrap();
        assert_eq!(outcome.winners, game.on_side(outcome.side.unwrap()));
        turncoats += usize::from(outcome.winners.len() == 3);
    }
    assert!(turncoats > 0);
}
