//! The chance of winning in a mode that the network was not fitted on: each side's lives and cards are added up,
//! in the units of the tactics, and the stronger side is given more than its share.

use taoyuan_game::{Game, Seat, SeatSet};
use taoyuan_sanguosha::{Kingdom, Sanguosha, Sight, Slot};

use crate::gists::*;
use crate::kingdoms::{printed_kingdom, reward_for_the_pair, room_in};
use crate::worth;

/// The turns that are yet to come.
const LIFE: i32 = 250;
/// Each point of HP from the first up, and the same for a commander.
const POINTS: [i32; 5] = [260, 150, 115, 100, 90];
const COMMANDERS_POINTS: [i32; 5] = [900, 400, 250, 180, 150];
/// A general who is yet to enter, with full HP and four cards.
const RESERVE: i32 = 1050;
/// Cards beyond so many count for half.
const FULL_HAND: usize = 6;
const WORN: i32 = 12;
const TURN: i32 = 170;
const CHAIN: i32 = 15;
const LIMITED_SKILL: i32 = 170;
const SKILLS_OF_A_GENERAL: i32 = 120;
/// Of each hidden general, and more of being unknown.
const SECRET: i32 = 12;
const ANONYMITY: i32 = 30;
const REWARD: i32 = 50;

pub(super) fn chance_of(me: Seat, game: &Sanguosha) -> f32 {
    let table = game.sight(me);
    // Several sides wear each other down, so a lead counts for less. A camp can be beheaded, so it counts for more.
    let power = match table.mode() {
        mode if mode.has_pairs() => 2,
        mode if mode.commander_of(me).is_some() => 4,
        _ => 3,
    };
    let (mut own, mut all) = (0.0, f32::MIN_POSITIVE);
    for side in sides(game) {
        let sum: i32 = side.iter().map(|seat| strength(game.sight(seat))).sum();
        let weight = (0..power).fold(1.0, |weight, _| weight * sum as f32 / 1000.0);
        (own, all) = (if side.contains(me) { weight } else { own }, all + weight);
    }
    own / all
}

/// Those who would win together. The unknown take what room their kingdoms have, in the order of their turns.
fn sides(game: &Sanguosha) -> Vec<SeatSet> {
    let table = game.sight(Seat::FIRST);
    let (mut sides, mut joining) = (Vec::<(_, SeatSet)>::new(), Vec::<Kingdom>::new());
    let current = table.turn().unwrap_or(Seat::FIRST);
    for seat in table.seats().without(current).starting_at(current).chain([current]) {
        let sight = game.sight(seat);
        let kingdom = match sight.role(seat) {
            Some(_) => sight.kingdom(seat),
            None => printed_kingdom(sight, seat).filter(|kingdom| {
                joining.push(*kingdom);
                joining.iter().filter(|&each| each == kingdom).count() <= room_in(sight, *kingdom)
            }),
        };
        let banner = match table.mode().has_pairs() {
            true => kingdom.map(|kingdom| kingdom as usize),
            false => sight.role(seat).map(|role| role.side().place()),
        };
        match sides.iter_mut().find(|(each, _)| banner.is_some() && *each == banner) {
            Some((_, side)) => *side = side.with(seat),
            None => sides.push((banner, SeatSet::only(seat))),
        }
    }
    sides.into_iter().map(|(_, side)| side).collect()
}

/// Of the holder of this sight.
fn strength(sight: Sight) -> i32 {
    let (me, content) = (sight.me(), sight.content());
    let reserves = RESERVE * sight.reserves(me) as i32;
    if !sight.living().contains(me) {
        return reserves;
    }
    let points = if sight.mode().commander_of(me) == Some(me) { COMMANDERS_POINTS } else { POINTS };
    let hp: i32 =
        (0..usize::try_from(sight.hp(me)).unwrap_or(0)).map(|at| points[at.min(points.len() - 1)]).sum();
    let held = sight.hand().map(|face| worth::to_owner(sight, face)).sum::<i32>();
    let size = sight.hand_size(me).max(FULL_HAND) as i32;
    let hand = held * (size + FULL_HAND as i32) / (2 * size);
    let worn = Slot::ALL.into_iter().filter_map(|slot| sight.equipped(me, slot));
    let worn: i32 = worn.map(|face| worth::in_general(sight, face) + WORN).sum();
    let delay = |(_, kind)| if content.kind(kind).purpose.gist() == HINDER { TURN * 2 / 3 } else { CHAIN };
    let burdens = sight.judgement(me).map(delay).sum::<i32>()
        + TURN * i32::from(sight.is_face_down(me))
        + CHAIN * i32::from(sight.is_chained(me));
    let unspent =
        sight.skills(me).filter(|&skill| content.skill(skill).limited && !sight.has_spent(me, skill));
    let generals = sight.pair(me).into_iter().flatten();
    let generals: i32 =
        generals.map(|it| SECRET * i32::from(it.hidden) - SKILLS_OF_A_GENERAL * i32::from(it.stripped)).sum();
    let secrets = ANONYMITY * i32::from(sight.role(me).is_none()) + REWARD * reward_for_the_pair(sight);
    reserves
        + (LIFE + hp + hand + worn + LIMITED_SKILL * unspent.count() as i32 + generals + secrets - burdens)
            .max(1)
}
