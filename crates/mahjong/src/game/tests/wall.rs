//! The wall and the dice that a table draws.

use std::collections::BTreeSet;

use taoyuan_game::{Scrutiny, play_out};

use super::*;
use crate::Strength;

/// Shows a spectator's view after each event of a match with flowers.
fn watch(mut witness: impl FnMut(&View, &Event)) {
    let mut game = Mahjong::new(rules("xueliu", |it| it.flowers = true), 1.into());
    let mut bots: Vec<_> = everybody().iter().map(|it| Strength::Easy.bot(it, 1.into())).collect();
    let mut view = game.view(Viewer::Spectator);
    play_out(&mut game, &mut bots, Scrutiny::None, |event| {
        event.share(Viewer::Spectator).into_iter().for_each(|event| view.apply(&event));
        assert!(view.is_plausible());
        witness(&view, event);
    });
}

#[test]
fn each_tile_leaves_the_wall_at_the_end_that_it_is_drawn_from() {
    let mut standing = None;
    watch(|view, event| {
        match (event, &mut standing) {
            (&Event::RoundBegan { wall, .. }, _) => standing = Some(0..wall),
            (Event::Dealt { .. }, Some(standing)) => standing.start += 13,
            (Event::Drew { from_back: false, .. }, Some(standing)) => standing.start += 1,
            (Event::Drew { from_back: true, .. }, Some(standing)) => standing.end -= 1,
            _ => {}
        }
        assert!(standing.as_ref().is_none_or(|it| *it == view.wall_standing()), "{event:?}");
    });
}

#[test]
fn a_round_has_one_throw_of_the_dice() {
    let mut throws = BTreeSet::new();
    watch(|view, _| _ = throws.insert((view.round, view.dice(0))));
    assert_eq!(throws.len(), 8);
    let dice: BTreeSet<[u8; 2]> = throws.into_iter().map(|(_, dice)| dice).collect();
    assert!(dice.len() > 1 && dice.iter().flatten().all(|pips| (1..=6).contains(pips)));
}
