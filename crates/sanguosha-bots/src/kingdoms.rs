//! In a mode of pairs: who has taken which side, and to which kingdom the others seem to belong.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Intent, Kingdom, Sight};

const KINGDOMS: usize = 4;
/// In the order of [`Kingdom`].
type PerKingdom = [f32; KINGDOMS];

/// How likely a player is to harm their own kingdom, or to help another, beside doing the opposite.
const BLUNDER: f32 = 0.12;
/// However a player has acted, each kingdom stays at least this likely beside the likeliest.
const DOUBT: f32 = 0.02;

/// What the public acts of the unknown say about their generals.
#[derive(Clone, Copy)]
pub(crate) struct Leanings {
    unknown: SeatSet,
    members: [Option<Kingdom>; Seat::LIMIT],
    /// How likely each seat's acts so far would have been in each kingdom.
    likelihoods: [PerKingdom; Seat::LIMIT],
}

impl Leanings {
    pub(crate) fn new(sight: Sight) -> Self {
        let mut members = [None; Seat::LIMIT];
        sight.seats().iter().for_each(|seat| members[seat.index()] = sight.kingdom(seat));
        let unknown = if sight.mode().has_pairs() { unknown(sight) } else { SeatSet::EMPTY };
        Self { unknown, members, likelihoods: [[1.0; KINGDOMS]; Seat::LIMIT] }
    }

    pub(crate) fn note_side(&mut self, seat: Seat, kingdom: Option<Kingdom>) {
        (self.unknown, self.members[seat.index()]) = (self.unknown.without(seat), kingdom);
    }

    /// Only an act that is aimed at a kingdom's member says anything.
    pub(crate) fn note_act(&mut self, actor: Seat, target: Seat, intent: Intent, weight: f32) {
        let Some(kingdom) = self.members[target.index()].filter(|_| self.unknown.contains(actor)) else {
            return;
        };
        let likelihoods = &mut self.likelihoods[actor.index()];
        for (each, likelihood) in likelihoods.iter_mut().enumerate() {
            if (each == kingdom as usize) == (intent == Intent::Harms) {
                *likelihood *= 1.0 - weight + weight * BLUNDER;
            }
        }
        let likeliest = likelihoods.iter().copied().fold(DOUBT, f32::max);
        *likelihoods = likelihoods.map(|it| (it / likeliest).max(DOUBT));
    }

    pub(crate) fn likelihood(&self, seat: Seat, kingdom: Kingdom) -> f32 {
        self.likelihoods[seat.index()].get(kingdom as usize).copied().unwrap_or(1.0)
    }

    fn chance_of(&self, sight: Sight, seat: Seat, kingdom: Kingdom) -> f32 {
        match printed_kingdom(sight, seat) {
            Some(seen) => f32::from(seen == kingdom),
            None => self.likelihood(seat, kingdom) / self.likelihoods[seat.index()].iter().sum::<f32>(),
        }
    }

    /// How many unknown others are expected to be of this kingdom.
    pub(crate) fn claimants(&self, sight: Sight, kingdom: Kingdom) -> f32 {
        unknown(sight).without(sight.me()).iter().map(|seat| self.chance_of(sight, seat, kingdom)).sum()
    }

    /// That this unknown seat will turn out an ally: it must be of the kingdom, and find room in it.
    pub(crate) fn chance_of_alliance(&self, sight: Sight, seat: Seat) -> f32 {
        let Some(kingdom) = own_kingdom(sight) else { return 0.0 };
        let room = room_in(sight, kingdom).saturating_sub(sight.role(sight.me()).is_none().into());
        let chance = self.chance_of(sight, seat, kingdom);
        let rivals = self.claimants(sight, kingdom) - chance;
        chance * (room as f32 / (1.0 + rivals)).min(1.0)
    }
}

/// The living who have yet to take a side.
pub(crate) fn unknown(sight: Sight) -> SeatSet {
    sight.living().iter().filter(|&seat| sight.role(seat).is_none()).collect()
}

/// That of the seat's generals, if one of them has been seen.
pub(crate) fn printed_kingdom(sight: Sight, seat: Seat) -> Option<Kingdom> {
    let general = sight.pair(seat)?.iter().find_map(|it| it.general)?;
    Some(sight.content().general(general).kingdom)
}

/// The dead are among them.
pub(crate) fn members(sight: Sight, kingdom: Kingdom) -> SeatSet {
    sight.seats().iter().filter(|&seat| sight.kingdom(seat) == Some(kingdom)).collect()
}

pub(crate) fn room_in(sight: Sight, kingdom: Kingdom) -> usize {
    (sight.seats().len() / 2).saturating_sub(members(sight, kingdom).len())
}

/// The one that the seat is a member of, or would be by revealing now. A careerist has none.
pub(crate) fn own_kingdom(sight: Sight) -> Option<Kingdom> {
    match sight.role(sight.me()) {
        Some(_) => sight.kingdom(sight.me()),
        None => printed_kingdom(sight, sight.me()).filter(|&kingdom| room_in(sight, kingdom) > 0),
    }
}

/// The living others who are members of that.
pub(crate) fn allies(sight: Sight) -> SeatSet {
    let members = own_kingdom(sight).map_or(SeatSet::EMPTY, |kingdom| members(sight, kingdom));
    members.intersection(sight.living()).without(sight.me())
}

/// How many cards revealing both generals has yet to bring the holder of this sight.
pub(crate) fn reward_for_the_pair(sight: Sight) -> i32 {
    let Some([main, deputy]) = sight.pair(sight.me()) else { return 0 };
    // A general that has been hidden again brings nothing.
    let is_to_come = [main, deputy].iter().any(|it| it.hidden && it.seen_by != SeatSet::ALL);
    main.general.zip(deputy.general).filter(|_| is_to_come).map_or(0, |pair| {
        let content = sight.content();
        2 * i32::from(content.are_companions(pair.into())) + i32::from(content.has_spare_half(pair.into()))
    })
}
