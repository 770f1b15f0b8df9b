//! Lays out the generals of a position that are hidden, or still to be chosen.

use taoyuan_game::{Seat, SeatSet};

use super::error::Misplaced;
use super::words::Words;
use crate::flow::Sanguosha;
use crate::state::{Drafted, Position, SeatPosition};
use crate::terms::{Gender, GeneralId, GeneralSlot, Kingdom, Misfit, Role};

/// The half points of each general who stands in for one that is not named.
const PLAIN_HALVES: i16 = 4;

impl Words<'_> {
    pub(super) fn generals(&self, names: &[String]) -> Result<Vec<GeneralId>, Misfit> {
        names.iter().map(|name| self.general(name)).collect()
    }
}

impl Position {
    /// The offers and the row of a draft, as far as it gives them.
    pub(super) fn lay_choice(&self, game: &mut Sanguosha, words: Words) -> Result<(), Misfit> {
        for (seat, position) in game.everyone().iter().zip(&self.seats) {
            game.player_mut(seat).offer = words.generals(&position.offer)?;
        }
        for name in &self.draft {
            let general = words.general(name.name())?;
            game.draft.push(Drafted { general, open: !name.is_hidden(), taker: None, entered: false });
        }
        let offered = game.players.iter().flat_map(|player| player.offer.iter().copied());
        let mut named: Vec<GeneralId> = offered.chain(game.draft.iter().map(|it| it.general)).collect();
        game.spare_generals.retain(|spare| !named.contains(spare));
        named.sort();
        match named.windows(2).find(|two| two[0] == two[1]) {
            Some(two) => Err(Misfit::OfferedTwice { name: words.content.general(two[0]).id.clone() }),
            None => game.rules.check_choice(game),
        }
    }

    /// Every seat that has a role in it takes that, and then the others who are known take theirs in turn.
    pub(super) fn take_sides(&self, game: &mut Sanguosha) -> Result<(), Misplaced> {
        for (seat, position) in game.everyone().iter().zip(&self.seats) {
            let Some(role) = position.role.filter(|_| game.player(seat).pair.is_some()) else { continue };
            let fits =
                |role: Role| game.kingdom_as(seat, role).is_none_or(|kingdom| kingdom.id() == role.id());
            if game.player(seat).general.is_none() || !fits(role) {
                return Err(Misplaced { seat: Some(seat), why: Misfit::Side { role: role.id().to_owned() } });
            }
            game.join(seat, role);
        }
        for seat in game.everyone().iter() {
            if game.player(seat).general.is_some() {
                game.take_side(seat);
            }
        }
        Ok(())
    }
}

impl SeatPosition {
    /// Two men of the seat's kingdom who are not companions. They are nobody else's, while any such are left.
    fn stand_ins(&self, game: &Sanguosha) -> Option<[GeneralId; 2]> {
        let of_role = Kingdom::MORTAL.into_iter().find(|it| Some(it.id()) == self.role.map(Role::id));
        let (content, kingdom) = (&game.content, of_role.or(self.kingdom).unwrap_or(Kingdom::Qun));
        let fits = |&general: &GeneralId| {
            let info = content.general(general);
            (info.kingdom, info.gender, info.hp) == (kingdom, Gender::Male, PLAIN_HALVES)
        };
        let men = Vec::from_iter(game.spare_generals.iter().copied().chain(content.generals()).filter(fits));
        let mut pairs = men.iter().flat_map(|&main| men.iter().map(move |&deputy| [main, deputy]));
        pairs.find(|&pair| content.can_pair(pair) && !content.are_companions(pair))
    }

    pub(super) fn seat_pair(&self, game: &mut Sanguosha, seat: Seat, words: Words) -> Result<(), Misfit> {
        let (generals, hidden) = match &self.generals[..] {
            [] => (self.stand_ins(game), [self.role.is_none(); 2]),
            [main, deputy] => (
                Some([words.general(main.name())?, words.general(deputy.name())?]),
                [main.is_hidden(), deputy.is_hidden()],
            ),
            _ => (None, [true; 2]),
        };
        let generals = generals.ok_or(Misfit::TwoGenerals)?;
        if !words.content.can_pair(generals) {
            return Err(Misfit::Pair);
        }
        game.seat_pair(seat, generals);
        let passed_over = words.generals(&self.offer)?;
        let seen =
            self.seen.iter().map(|(slot, names)| Ok((*slot, words.seats(names)?.into_iter().collect())));
        let seen: Vec<(GeneralSlot, SeatSet)> = seen.collect::<Result<_, Misfit>>()?;
        if let Some(pair) = &mut game.player_mut(seat).pair {
            pair.passed_over = passed_over;
            for (slot, seats) in seen {
                pair.slots[slot as usize].seen_by = seats.with(seat);
            }
            self.hidden_again.iter().for_each(|&slot| pair.slots[slot as usize].seen_by = SeatSet::ALL);
        }
        for (slot, is_hidden) in GeneralSlot::ALL.into_iter().zip(hidden) {
            if !is_hidden || self.dead {
                game.turn_up(seat, slot, false);
            }
            if self.generals.is_empty() || self.stripped.contains(&slot) {
                game.strip(seat, slot);
            }
        }
        self.lost.iter().try_for_each(|name| words.skill(name).map(|skill| game.lose_skill(seat, skill)))
    }
}
