//! What is settled before a game starts.

use taoyuan_table::{Chance, Seat, SeatSet};

use crate::{Content, GeneralId, PLAYERS, Role};

/// Which generals a seat may choose from, when it is not dealt the usual few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// Any that is not yet taken.
    Free,
    Only(GeneralId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) players: usize,
    pub(crate) roles: Vec<(Seat, Role)>,
    pub(crate) offers: Vec<(Seat, Offer)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("a table has 2 to 10 players, not {0}")]
    Players(usize),
    #[error("a table of {players} has no {} left to give out", role.id())]
    RoleTaken { role: Role, players: usize },
    #[error("every seat is taken")]
    Full,
    #[error("that general is taken, or is not in this game")]
    GeneralTaken,
    #[error("the chosen packs have {generals} generals, too few for {players} players")]
    TooFewGenerals { generals: usize, players: usize },
}

impl Setup {
    pub fn identity(players: usize) -> Result<Self, SetupError> {
        if !PLAYERS.contains(&players) {
            return Err(SetupError::Players(players));
        }
        Ok(Self { players, roles: Vec::new(), offers: Vec::new() })
    }

    /// Finds a seat for somebody, with the role that they want or a random one.
    /// The lord sits first, so a seat and a role are chosen together.
    pub fn reserve(
        &mut self,
        role: Option<Role>,
        offer: Option<Offer>,
        chance: &mut Chance,
    ) -> Result<Seat, SetupError> {
        let free = self.free_roles();
        let role = match role {
            Some(role) if free.contains(&role) => role,
            Some(role) => return Err(SetupError::RoleTaken { role, players: self.players }),
            None => *chance.choose(&free).ok_or(SetupError::Full)?,
        };
        if matches!(offer, Some(Offer::Only(_))) && self.offers.iter().any(|&(_, other)| Some(other) == offer)
        {
            return Err(SetupError::GeneralTaken);
        }
        let suits =
            |&seat: &Seat| (seat == Seat::FIRST) == (role == Role::Lord) && self.role_of(seat).is_none();
        let seats: Vec<Seat> = SeatSet::table(self.players).iter().filter(suits).collect();
        let seat = *chance.choose(&seats).ok_or(SetupError::Full)?;
        self.roles.push((seat, role));
        self.offers.extend(offer.map(|offer| (seat, offer)));
        Ok(seat)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), SetupError> {
        let generals = content.generals().count();
        if generals < self.players {
            return Err(SetupError::TooFewGenerals { generals, players: self.players });
        }
        let missing = |&(_, offer): &(Seat, Offer)| matches!(offer, Offer::Only(general) if general.index() >= generals);
        if self.offers.iter().any(missing) { Err(SetupError::GeneralTaken) } else { Ok(()) }
    }

    pub(crate) fn deal_roles(&self, chance: &mut Chance) -> Vec<Role> {
        let mut free = self.free_roles();
        free.retain(|&role| role != Role::Lord);
        chance.shuffle(&mut free);
        let role = |seat| match seat {
            Seat::FIRST => Some(Role::Lord),
            seat => self.role_of(seat).or_else(|| free.pop()),
        };
        SeatSet::table(self.players).iter().filter_map(role).collect()
    }

    fn role_of(&self, seat: Seat) -> Option<Role> {
        self.roles.iter().find(|&&(each, _)| each == seat).map(|&(_, role)| role)
    }

    fn free_roles(&self) -> Vec<Role> {
        let mut roles = Role::deck(self.players);
        for (_, taken) in &self.roles {
            if let Some(at) = roles.iter().position(|role| role == taken) {
                roles.remove(at);
            }
        }
        roles
    }
}
