//! Modes of play. Each says who sits where, how the game is set up, what a death brings and who wins.

mod identity;
mod landlord;
mod role;
mod two_vs_two;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet};

pub use role::{Outcome, Role, Side};

use crate::HouseRules;
use crate::skill::Skill;
use crate::state::Until;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    /// 身份局
    #[default]
    Identity,
    /// 欢乐成双
    TwoVsTwo,
    /// 斗地主
    Landlord,
}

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

/// What a kill brings the killer.
pub(crate) enum Bounty {
    Draw(usize),
    DiscardEverything,
}

pub(crate) trait Rules {
    fn players(&self) -> std::ops::RangeInclusive<usize>;

    /// Every role of the table, by seat unless [`shuffles_roles`](Self::shuffles_roles).
    fn roles(&self, players: usize, house: &HouseRules) -> Vec<Role>;

    /// Whether all roles but the first seat's are dealt at random and kept secret.
    fn shuffles_roles(&self) -> bool {
        false
    }

    /// Whether those of one role see each other's hands and offers.
    fn shares_hands(&self) -> bool {
        false
    }

    fn start(&self, seat: Seat, players: usize, house: &HouseRules) -> Start;

    fn bounty(&self, _killer: Role, _victim: Role) -> Option<Bounty> {
        None
    }

    /// Whether the game is decided, with only `living` left. `with` gives the seats that have a role.
    fn victory(&self, with: &dyn Fn(Role) -> SeatSet, living: SeatSet) -> Option<Outcome>;
}

impl Mode {
    pub const ALL: &[Self] = &[Self::Identity, Self::TwoVsTwo, Self::Landlord];

    pub fn id(self) -> &'static str {
        ["identity", "2v2", "landlord"][self as usize]
    }

    pub(crate) fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Identity => &identity::Identity,
            Self::TwoVsTwo => &two_vs_two::TwoVsTwo,
            Self::Landlord => &landlord::Landlord,
        }
    }

    /// The sizes that its table can have.
    pub fn players(self) -> std::ops::RangeInclusive<usize> {
        self.rules().players()
    }

    /// The size nearest to this one that its table can have.
    pub fn nearest_size(self, players: usize) -> usize {
        players.clamp(*self.players().start(), *self.players().end())
    }

    /// Every role card of a table, the first seat's first.
    pub fn roles(self, players: usize, house: &HouseRules) -> Vec<Role> {
        self.rules().roles(players, house)
    }
}

impl std::str::FromStr for Mode {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().copied().find(|mode| mode.id().eq_ignore_ascii_case(id));
        found.ok_or("the modes are identity, 2v2 and landlord")
    }
}

/// The effects that modes start seats with.
pub(crate) fn skills() -> impl Iterator<Item = Skill> {
    two_vs_two::skills().into_iter().chain(landlord::skills())
}

/// For two teams: the one that has somebody left wins, its dead included.
fn last_team(teams: [(Role, Side); 2], with: &dyn Fn(Role) -> SeatSet, living: SeatSet) -> Option<Outcome> {
    let (role, side) = teams.into_iter().find(|&(role, _)| living.intersection(with(role)) == living)?;
    Some(Outcome { side: Some(side), winners: with(role) })
}
