//! Kingdom Wars (国战): every seat has two hidden generals, and takes a side by revealing one.

mod last_stand;
mod pairing;
mod rewards;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use taoyuan_game::{Seat, SeatSet};

use crate::catalogue::HEGEMONY;
use crate::flow::{Frame, Muster, Next, Rules, Sanguosha, Start};
use crate::skill::{Content, Skill};
use crate::state::{Cards, Until, Zones};
use crate::terms::{
    Allegiance, Face, GeneralId, HouseRules, Kingdom, Misfit, MoveReason, Outcome, PLAYERS, Role, Zone,
};

pub(super) const RULES: &dyn Rules = &Hegemony;

struct Hegemony;

fn member_of(kingdom: Kingdom) -> Role {
    match kingdom {
        Kingdom::Wei => Role::Wei,
        Kingdom::Shu => Role::Shu,
        Kingdom::Wu => Role::Wu,
        Kingdom::Qun => Role::Qun,
        Kingdom::God => Role::Careerist,
    }
}

/// A kingdom has room for half the table.
fn room_for(players: usize) -> usize {
    players / 2
}

/// How many more can join a kingdom. Its dead keep their places.
fn room_among(game: &Sanguosha, members: Role) -> usize {
    room_for(game.players.len()).saturating_sub(game.on_side(members.side()).len())
}

impl Rules for Hegemony {
    fn players(&self) -> RangeInclusive<usize> {
        PLAYERS
    }

    fn roles(&self, _: usize, _: &HouseRules) -> Vec<Role> {
        Vec::new()
    }

    fn allegiance(&self, role: Role) -> Allegiance {
        if role == Role::Careerist { Allegiance::Alone(role.side()) } else { Allegiance::Member(role.side()) }
    }

    fn side_for(&self, game: &Sanguosha, seat: Seat) -> Option<Role> {
        let member = member_of(game.printed_kingdom(seat)?);
        Some(if room_among(game, member) > 0 { member } else { Role::Careerist })
    }

    fn room_in_kingdom(&self, players: usize) -> Option<usize> {
        Some(room_for(players))
    }

    fn own_pack(&self) -> Option<&'static str> {
        Some(HEGEMONY)
    }

    fn has_card(&self, content: &Content, card: Face) -> bool {
        content.built_in_pack_of(card.id).is_none_or(|pack| pack == HEGEMONY)
    }

    fn has_general(&self, content: &Content, general: GeneralId) -> bool {
        content.built_in_pack_with(general).is_none_or(|pack| pack == HEGEMONY)
            && content.general(general).kingdom != Kingdom::God
    }

    fn generals_needed(&self, players: usize) -> usize {
        players * pairing::FEWEST_OFFERED
    }

    fn skills(&self) -> Vec<Skill> {
        let own = rewards::skills()
            .into_iter()
            .chain(last_stand::skills())
            .chain([Skill::new(pairing::RULE).unlisted()]);
        own.chain(crate::cards::hegemony_skills()).collect()
    }

    fn start(&self, _: Seat, _: usize, house: &HouseRules) -> Start {
        const EFFECTS: &[(&str, Until)] = &[
            (rewards::COMPANIONS, Until::GameEnd),
            (rewards::SPARE_HALF, Until::GameEnd),
            ("guowuxie", Until::GameEnd),
            (last_stand::WAIVED, Until::GameEnd),
        ];
        Start { effects: &EFFECTS[..EFFECTS.len() - usize::from(!house.no_last_stand)], ..Start::default() }
    }

    fn has_pairs(&self) -> bool {
        true
    }

    fn check_choice(&self, game: &Sanguosha) -> Result<(), Misfit> {
        pairing::check(game)
    }

    fn muster(&self, game: &mut Sanguosha, muster: Muster) -> Option<Frame> {
        if !muster.house.no_first_reveal {
            game.everyone()
                .iter()
                .for_each(|seat| game.add_rule(seat, rewards::FIRST_REVEAL, Until::GameEnd));
        }
        game.set_up_by(pairing::RULE, move |cx| pairing::choose(cx, &muster))
    }

    fn between_turns(&self, game: &mut Sanguosha) -> Option<Next> {
        last_stand::begin_if_due(game);
        None
    }

    fn reward(&self, game: &mut Sanguosha, killer: Seat, victim: Seat) -> Next {
        let avengers = game.query(victim).allies();
        if game.player(killer).role.is_none() {
            Next::Continue
        } else if avengers.contains(killer) {
            let cards: Cards = game.cards_in(killer, Zones::OWNED).collect();
            game.carry(game.moves(&cards, Zone::Discard, MoveReason::Discard, Some(killer)))
        } else {
            game.draw(killer, 1 + avengers.len(), MoveReason::Draw, None)
        }
    }

    /// The living win once they can only be allies, whether or not they have revealed.
    fn victory(&self, game: &Sanguosha) -> Option<Outcome> {
        let Some(first) = game.living.iter().next() else { return Some(Outcome::DRAW) };
        let role_of = |seat| game.player(seat).role.or_else(|| self.side_for(game, seat));
        let role = role_of(first)?;
        if role == Role::Careerist {
            return (game.living.len() == 1)
                .then_some(Outcome { side: Some(role.side()), winners: game.living });
        }
        let unknown: SeatSet = game.living.iter().filter(|&seat| game.player(seat).role.is_none()).collect();
        let are_allies = game.living.iter().all(|seat| role_of(seat) == Some(role))
            && unknown.len() <= room_among(game, role);
        are_allies
            .then(|| Outcome { side: Some(role.side()), winners: game.on_side(role.side()).union(unknown) })
    }
}
