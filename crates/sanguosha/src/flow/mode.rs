//! What the flow leaves to a mode. Each default is the usual rule.

use std::fmt;
use std::ops::RangeInclusive;

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::mustering::Mustering;
use super::{Frame, Next};
use crate::catalogue::GeneralInfo;
use crate::skill::{Content, Skill};
use crate::state::Until;
use crate::terms::{Allegiance, Face, HouseRules, Outcome, Role};

/// What one seat starts with, beyond what everyone does.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start {
    /// It chooses its general before the others and shows it, and is always offered the packs' lords.
    pub(crate) leads: bool,
    /// Added to the number of generals that it is offered.
    pub(crate) offered: isize,
    pub(crate) hp: i16,
    pub(crate) cards: usize,
    pub(crate) effects: &'static [(&'static str, Until)],
}

/// A regular turn that is due.
pub(crate) struct Go {
    pub(crate) seat: Seat,
    pub(crate) opens_round: bool,
}

pub(crate) trait Rules: Sync {
    fn players(&self) -> RangeInclusive<usize>;

    /// Every role of the table, by seat unless it [hides them](Self::hides_roles).
    fn roles(&self, players: usize, house: &HouseRules) -> Vec<Role>;

    /// Whether all roles but the first seat's are dealt at random and kept secret.
    fn hides_roles(&self) -> bool {
        false
    }

    /// What a seat with this role starts with.
    fn allegiance(&self, role: Role) -> Allegiance {
        Allegiance::Member(role.side())
    }

    /// Whether allies see each other's hands and offers.
    fn shares_hands(&self) -> bool {
        false
    }

    /// Whether its deck has this card of the chosen packs.
    fn has_card(&self, _content: &Content, _card: Face) -> bool {
        true
    }

    /// Whether this general of the chosen packs can be offered, or become an avatar.
    fn has_general(&self, _general: &GeneralInfo) -> bool {
        true
    }

    /// The effects that it starts seats with, and any other skills of its own.
    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }

    fn start(&self, seat: Seat, players: usize, house: &HouseRules) -> Start;

    /// Gives every seat its general.
    fn muster(&self, usual: Mustering) -> Frame {
        Frame::Mustering(usual)
    }

    /// Anything that must happen before the next turn. It is asked again until there is nothing.
    fn between_turns(&self, _game: &mut Sanguosha) -> Option<Next> {
        None
    }

    /// `last` had the last regular turn.
    fn next_turn(&self, game: &Sanguosha, last: Option<Seat>) -> Option<Go> {
        let seat = last.and_then(|last| game.living.after(last).next()).or(game.living.iter().next())?;
        Some(Go { seat, opens_round: last.is_none_or(|last| seat <= last) })
    }

    /// What a death brings its living killer.
    fn reward(&self, _game: &mut Sanguosha, _killer: Seat, _victim: Seat) -> Next {
        Next::Continue
    }

    /// How the game ends, if the deaths so far have decided it: the last side left wins, its dead included.
    fn victory(&self, game: &Sanguosha) -> Option<Outcome> {
        let seat = game.living.iter().next().unwrap_or(Seat::FIRST);
        let (side, winners) = (game.player(seat).allegiance.side(), game.allies_of(seat).with(seat));
        (game.living.intersection(winners) == game.living).then_some(Outcome { side: Some(side), winners })
    }
}

/// Code is not state: it takes no part in comparing games.
impl PartialEq for &dyn Rules {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
