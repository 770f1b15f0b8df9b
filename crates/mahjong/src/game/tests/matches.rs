//! Whole matches.

use taoyuan_game::{Ending, Scrutiny, Testable, play_out};

use super::*;
use crate::Strength;

fn every_kind_of_table() -> Vec<Arc<Rules>> {
    let changes: [fn(&mut Options); 3] = [
        |_| (),
        |it| (it.wild, it.flowers, it.base) = (Some(Tile::RED_DRAGON), true, 100),
        |it| (it.wild, it.several_winners) = (Some(tile("5p")), Some(false)),
    ];
    let two_suits = rules("dada", |it| {
        (it.copies, it.several_winners) = (Suit::Bamboo.tiles().map(|tile| (tile, 0)).collect(), Some(true))
    });
    let swapped = |id, swap| rules(id, |it| (it.swap_three, it.self_draw_bonus) = (Some(swap), true));
    ["dada", "sichuan", "xueliu"]
        .into_iter()
        .flat_map(|id| changes.map(|change| rules(id, change)))
        .chain([two_suits, swapped("dada", true), swapped("xueliu", false)])
        .collect()
}

#[test]
fn matches_of_every_kind_pass_the_conformance_test() {
    let strengths = [Strength::Random, Strength::Easy, Strength::Normal, Strength::Hard];
    for (seed, rules) in (0..24).map(Seed::from).zip(every_kind_of_table().into_iter().cycle()) {
        let mut game = Mahjong::new(rules, seed);
        let mut bots: Vec<_> = everybody().iter().map(|it| strengths[it.index()].bot(it, seed)).collect();
        let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(seed), |_| ());
        assert_eq!((playout.ending, game.table.round), (Ending::Finished, 8), "{}", game.dump());
        let top = game.table.scores().into_iter().max();
        assert!(
            everybody()
                .iter()
                .all(|it| game.winners().contains(it) == (Some(game.table.seat(it).score) == top))
        );
    }
}

#[test]
fn the_invariants_notice_a_lost_tile_and_a_stray_point() {
    let game = Mahjong::new(rules("dada", |_| ()), 1.into());
    let (mut short, mut rich) = (game.clone(), game.clone());
    short.round.wall.pop_back();
    rich.table.seat_mut(seat(E)).score += 1;
    assert_eq!([game, short, rich].map(|it| it.check().is_ok()), [true, false, false]);
}

#[test]
fn the_deal_leaves_55_and_a_seat_sees_only_its_own_tiles() {
    let view = Mahjong::new(rules("dada", |_| ()), 1.into()).view(Viewer::Seat(seat(S)));
    let hands: Vec<_> = view.seats().map(|(_, it)| (it.hand_size, it.hand.len(), it.drawn)).collect();
    assert_eq!((view.wall, hands), (55, vec![(14, 0, None), (13, 13, None), (13, 0, None), (13, 0, None)]));
}

#[test]
fn three_tiles_go_each_of_three_ways_and_void_suits_are_shown_together() {
    let mut ways = Vec::new();
    for seed in (0..12).map(Seed::from) {
        let mut table = Table(Mahjong::new(rules("sichuan", |_| ()), seed));
        let before = table.0.table.clone();
        let given = [E, S, W, N].map(|who| table.0.random_answer(seat(who), &mut Chance::new(seed)));
        [E, S, W, N].into_iter().for_each(|who| _ = table.says(who, &given[who].to_string()));
        let given = given.map(|it| if let Answer::Swap(tiles) = it { tiles } else { panic!("{it}") });
        let steps = [(Direction::Next, 1), (Direction::Opposite, 2), (Direction::Previous, 3)];
        let (_, step) = steps.into_iter().find(|&(way, _)| way == table.0.round.direction).unwrap();
        for (giver, taker) in (0..SEATS).map(|giver| (giver, (giver + step) % SEATS)) {
            let kept = before.seat(seat(taker)).hand.minus(&given[taker]);
            assert_eq!(table.0.table.seat(seat(taker)).hand, kept.plus(&given[giver]));
        }
        ways.push(step);
        table.says(E, "void m").says(S, "void p").says(W, "void s");
        assert!(table.0.table.seats().all(|(_, it)| it.void.is_none()));
        assert_eq!(table.says(N, "void s").on_turn(), Some(E));
    }
    assert!((1..=3).all(|step| ways.contains(&step)));
}

#[test]
fn a_match_resumes_at_its_round_with_the_same_wall_and_scores() {
    let (rules, seed) = (rules("sichuan", |_| ()), Seed::from(3));
    let (mut game, mut bot) = (Mahjong::new(rules.clone(), seed), Strength::Normal.bot(seat(E), seed));
    while game.table.round < 3 {
        let who = game.unanswered().iter().next().unwrap();
        game.answer(who, game.prompt, &bot.answer(game.sight(who)), &mut Events::for_bots()).unwrap();
    }
    let resumed = Mahjong::resumed(rules, seed, game.standing());
    assert_eq!((&resumed.table, &resumed.round), (&game.table, &game.round));
    assert_ne!(game.table.scores(), [0; 4]);
}

#[test]
fn whoever_concedes_comes_last() {
    let mut table = Table::with("dada", |it| it.rounds = 1).holds(S, "123456m789p2355s");
    table.0.concede(seat(S), &mut Events::for_views());
    table.discards(E, "1s").says(S, "win").rest_pass();
    assert_eq!([E, S, W, N].map(|who| table.0.table.place(seat(who))), [3, 4, 1, 1]);
}
