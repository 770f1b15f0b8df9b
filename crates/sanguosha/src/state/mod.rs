//! The game as plain data.

mod avatars;
mod facts;
mod history;
mod player;
mod query;
mod zones;

use std::sync::Arc;

use taoyuan_game::{Chance, PromptId, Seat, SeatSet, Seed};

pub(crate) use player::{Lasting, Origin, Player, Until};
pub(crate) use query::Query;
pub(crate) use zones::{Card, Cards, Move, Moves, Placed, Zones, copied, placed};

use crate::asking::{Draft, Open};
use crate::flow::Frame;
use crate::modding::Safeguards;
use crate::skill::Timings;
use crate::{Content, Event, GeneralId, Life, Mode, Outcome, Phase, Role, Zone};

/// A game of Sanguosha, which can be cloned at any prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Sanguosha {
    pub(crate) content: Arc<Content>,
    pub(crate) mode: Mode,
    pub(crate) chance: Chance,
    pub(crate) players: Vec<Player>,
    /// Those who are not dead.
    pub(crate) living: SeatSet,
    /// What each [`Card`] handle stands for, and where it is.
    pub(crate) cards: Vec<Placed>,
    /// The top card is last.
    pub(crate) deck: Vec<Card>,
    pub(crate) discard: Vec<Card>,
    pub(crate) processing: Vec<Card>,
    /// Generals that nobody plays or is being offered.
    pub(crate) spare_generals: Vec<GeneralId>,

    pub(crate) round: u16,
    pub(crate) turn: Option<Seat>,
    pub(crate) phase: Option<Phase>,
    /// The last one goes first.
    pub(crate) extra_turns: Vec<Seat>,
    /// Those who have given up, and die as soon as nothing is resolving.
    pub(crate) conceded: SeatSet,
    pub(crate) history: history::History,
    /// Numbers the card uses, so that the prompts of one can be told from the next one's.
    pub(crate) uses: u16,
    /// Timings at which somebody listens to other characters' events.
    pub(crate) overheard: Timings,
    /// Those with a skill that forbids somebody a card.
    pub(crate) forbidders: SeatSet,

    pub(crate) safeguards: Safeguards,
    /// The content with a reloaded mod, until it can be taken up.
    pub(crate) revision: Option<Arc<Content>>,
    pub(crate) bookmark: crate::position::Bookmark,

    pub(crate) stack: Vec<Frame>,
    pub(crate) prompt_id: PromptId,
    pub(crate) open: Option<Open>,
    /// The answers so far to the open prompts, apart from passes.
    pub(crate) replies: Vec<(Seat, Draft)>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) fault: Option<&'static str>,
    /// Holds the driver's list while an answer is resolved, and is empty otherwise.
    pub(crate) events: Vec<Event>,
}

impl Sanguosha {
    /// Seats with roles and nothing else, and no cards yet.
    pub(crate) fn bare(content: Arc<Content>, chance: Chance, mode: Mode, roles: &[Role]) -> Self {
        let shown = |role| !mode.rules().shuffles_roles() || role == Role::Lord;
        Self {
            spare_generals: content.generals().collect(),
            cards: Vec::with_capacity(content.cards().len()),
            content,
            mode,
            chance,
            players: roles.iter().map(|&role| Player::new(role, shown(role))).collect(),
            living: SeatSet::table(roles.len()),
            deck: Vec::new(),
            discard: Vec::new(),
            processing: Vec::new(),
            round: 0,
            turn: None,
            phase: None,
            extra_turns: Vec::new(),
            conceded: SeatSet::EMPTY,
            history: Default::default(),
            forbidders: SeatSet::EMPTY,
            uses: 0,
            safeguards: Safeguards::default(),
            revision: None,
            bookmark: Default::default(),
            overheard: Timings::NONE,
            stack: Vec::with_capacity(16),
            prompt_id: PromptId::default(),
            open: None,
            replies: Vec::new(),
            outcome: None,
            fault: None,
            events: Vec::new(),
        }
    }

    /// Deals the roles and opens the choice of generals.
    pub fn new(content: Arc<Content>, setup: &crate::Setup, seed: Seed) -> Result<Self, crate::SetupError> {
        setup.check(&content)?;
        let mut chance = Chance::new(seed);
        let roles = setup.deal_roles(&mut chance);
        let mut game = Self::bare(content, chance, setup.mode, &roles);
        for index in 0..game.content.cards().len() {
            game.add_card(crate::CardId::at(index), Zone::Deck, crate::Placing::Top);
        }
        game.chance.shuffle(&mut game.deck);
        game.begin(setup);
        Ok(game)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub(crate) fn table(&self) -> SeatSet {
        SeatSet::table(self.players.len())
    }

    #[inline]
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(crate) fn lives(&self, seat: Seat) -> bool {
        self.living.contains(seat)
    }

    pub(crate) fn if_living(&self, seat: Option<Seat>) -> Option<Seat> {
        seat.filter(|&seat| self.lives(seat))
    }

    /// Whoever's turn it is, or before the first turn the first seat.
    pub(crate) fn first_to_act(&self) -> Seat {
        self.turn.unwrap_or(Seat::FIRST)
    }

    /// These seats, starting with whoever's turn it is.
    pub(crate) fn in_action_order(&self, seats: SeatSet) -> impl Iterator<Item = Seat> + Clone + use<> {
        seats.starting_at(self.first_to_act())
    }

    pub(crate) fn set_life(&mut self, seat: Seat, life: Life) {
        self.player_mut(seat).life = life;
        if life == Life::Dead {
            self.living = self.living.without(seat);
        }
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        if self.outcome.is_none() {
            self.outcome = Some(outcome);
            let roles = self.players.iter().map(|player| player.role).collect();
            self.emit(Event::Ended { outcome, roles });
        }
    }

    pub(crate) fn with_role(&self, role: Role) -> SeatSet {
        self.table().iter().filter(|&seat| self.player(seat).role == role).collect()
    }

    /// How the game ends, if the deaths so far have decided it.
    pub(crate) fn victory(&self) -> Option<Outcome> {
        self.mode.rules().victory(&|role| self.with_role(role), self.living)
    }

    /// Whether `viewer` may know this seat's role.
    pub(crate) fn shows_role(&self, seat: Seat, viewer: taoyuan_game::Viewer) -> bool {
        let player = self.player(seat);
        player.role_shown || self.outcome.is_some() || viewer.is_among(SeatSet::only(seat))
    }
}
