//! What is settled before a game starts.

use std::sync::Arc;

use taoyuan_game::{Chance, Seat, SeatSet, Seed};

use crate::flow::Sanguosha;
use crate::skill::Content;
use crate::terms::{HouseRules, Mode, Offer, PLAYERS, Role};

/// Fewer cards than this could run out in the first deal.
const LEAST_CARDS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) mode: Mode,
    pub(crate) house: HouseRules,
    pub(crate) players: usize,
    /// The seats that are taken, each with its role if the mode deals any.
    pub(crate) roles: Vec<(Seat, Option<Role>)>,
    pub(crate) offers: Vec<(Seat, Offer)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a table has 2 to 10 players, not {0}")]
    Players(usize),
    #[error("{} is played by {} players, not {players}", mode.id(), mode.players().start())]
    ModeSize { mode: Mode, players: usize },
    #[error("a seat is offered 1 to 12 generals, not {0}")]
    Offered(usize),
    #[error("the chosen packs have {0} cards, too few to play with; add the standard pack")]
    TooFewCards(usize),
    #[error("a table of {players} has no {} left to give out", role.id())]
    RoleTaken { role: Role, players: usize },
    #[error("every seat is taken")]
    Full,
    #[error("that general is taken, or is not in this game")]
    GeneralTaken,
    #[error("the chosen packs have {generals} generals that are not banned, too few for {players} players")]
    TooFewGenerals { generals: usize, players: usize },
}

impl Setup {
    pub fn identity(players: usize) -> Result<Self, SetupError> {
        Self::new(Mode::Identity, players, HouseRules::default())
    }

    pub fn new(mode: Mode, players: usize, house: HouseRules) -> Result<Self, SetupError> {
        match (mode.players().contains(&players), house.offered) {
            (false, _) if mode.players() == PLAYERS => Err(SetupError::Players(players)),
            (false, _) => Err(SetupError::ModeSize { mode, players }),
            (true, Some(count)) if !HouseRules::OFFERED.contains(&count) => Err(SetupError::Offered(count)),
            (true, _) => Ok(Self { mode, house, players, roles: Vec::new(), offers: Vec::new() }),
        }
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
        let vacant = self.commanders().iter().filter(|&seat| self.role_of(seat).is_none());
        let commanders: Vec<_> = vacant.map(|seat| self.usual_roles()[seat.index()]).collect();
        let role = match role {
            Some(role) if free.contains(&Some(role)) => Some(role),
            Some(role) => return Err(SetupError::RoleTaken { role, players: self.players }),
            None if !commanders.is_empty() => *chance.choose(&commanders).ok_or(SetupError::Full)?,
            None => *chance.choose(&free).ok_or(SetupError::Full)?,
        };
        if matches!(offer, Some(Offer::Only(_))) && self.offers.iter().any(|&(_, other)| Some(other) == offer)
        {
            return Err(SetupError::GeneralTaken);
        }
        let (usual, shuffled) = (self.usual_roles(), self.mode.hides_roles());
        let suits = |&seat: &Seat| {
            let dealt = shuffled && seat != Seat::FIRST && role != usual[0];
            (dealt || usual[seat.index()] == role) && self.role_of(seat).is_none()
        };
        let seats: Vec<Seat> = SeatSet::table(self.players).iter().filter(suits).collect();
        let seat = *chance.choose(&seats).ok_or(SetupError::Full)?;
        self.roles.push((seat, role));
        self.offers.extend(offer.map(|offer| (seat, offer)));
        Ok(seat)
    }

    /// The seats from which a person plays a whole camp, and which people therefore get first.
    pub fn commanders(&self) -> SeatSet {
        let seats = SeatSet::table(self.players).iter().filter(|_| self.house.commanded);
        seats.filter_map(|seat| self.mode.commander_of(seat)).collect()
    }

    /// Whether a game can be dealt from this content.
    pub fn check(&self, content: &Content) -> Result<(), SetupError> {
        let rules = self.mode.rules();
        let allowed = content.persons(rules.pool(content, &self.house)).count();
        let cards =
            content.cards().iter().filter(|&&card| rules.has_card(content, card)).take(LEAST_CARDS).count();
        if cards < LEAST_CARDS {
            return Err(SetupError::TooFewCards(cards));
        }
        if allowed < rules.generals_needed(self.players) {
            return Err(SetupError::TooFewGenerals { generals: allowed, players: self.players });
        }
        let mut promised = content.persons([]);
        let is_taken = |&(_, offer): &(Seat, Offer)| matches!(offer, Offer::Only(it) if !promised.admit(it) || !rules.has_general(content, it));
        if self.offers.iter().any(is_taken) { Err(SetupError::GeneralTaken) } else { Ok(()) }
    }

    pub(crate) fn deal_roles(&self, chance: &mut Chance) -> Vec<Option<Role>> {
        let usual = self.usual_roles();
        if !self.mode.hides_roles() {
            return usual;
        }
        let mut free = self.free_roles();
        free.retain(|&role| role != usual[0]);
        chance.shuffle(&mut free);
        let role = |seat| match seat {
            Seat::FIRST => Some(usual[0]),
            seat => self.role_of(seat).or_else(|| free.pop()),
        };
        SeatSet::table(self.players).iter().filter_map(role).collect()
    }

    /// One for each seat.
    pub(crate) fn usual_roles(&self) -> Vec<Option<Role>> {
        let mut roles: Vec<_> = self.mode.roles(self.players, &self.house).into_iter().map(Some).collect();
        roles.resize(self.players, None);
        roles
    }

    /// `None` if the seat is free.
    fn role_of(&self, seat: Seat) -> Option<Option<Role>> {
        self.roles.iter().find(|&&(each, _)| each == seat).map(|&(_, role)| role)
    }

    fn free_roles(&self) -> Vec<Option<Role>> {
        let mut roles = self.usual_roles();
        for (_, taken) in &self.roles {
            if let Some(at) = roles.iter().position(|role| role == taken) {
                roles.remove(at);
            }
        }
        roles
    }
}

impl Sanguosha {
    /// Deals the roles and opens the choice of generals.
    pub fn new(content: Arc<Content>, setup: &Setup, seed: Seed) -> Result<Self, SetupError> {
        setup.check(&content)?;
        let mut chance = Chance::new(seed);
        let roles = setup.deal_roles(&mut chance);
        let mut game = Self::bare(content, chance, setup.mode, setup.mode.rules(), &roles);
        game.begin(&setup.house, &setup.offers);
        Ok(game)
    }
}
