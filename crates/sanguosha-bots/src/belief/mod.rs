//! What the players' public acts say about their roles and their hands. It holds nothing private, so one
//! belief serves every seat of a table.

mod hands;
mod odds;
mod reading;
mod roles;
mod scene;
mod signals;

use std::cell::RefCell;
use std::sync::Arc;

use taoyuan_game::{Chance, Game, Seat};
use taoyuan_sanguosha::{Content, Role, Sanguosha, Sight};

pub(crate) use hands::{Clues, HandModel, SORTS, Shares, Sort, true_shares};
pub(crate) use odds::{HIDDEN_ROLES, Odds, PerRole};
pub(crate) use roles::{Act, RoleModel};
pub(crate) use scene::Turn;
pub(crate) use signals::Signals;

use crate::kingdoms::Leanings;
use crate::learning::{Temper, Wits, level, share_out};
use hands::Hands;
use roles::Suspicions;
use scene::Scene;

#[derive(Clone)]
pub(crate) struct Belief {
    wits: Arc<Wits>,
    content: Arc<Content>,
    scene: Scene,
    suspicions: Suspicions,
    leanings: Leanings,
    hands: Hands,
    signals: Signals,
    /// The acts so far, if they are being kept to learn from.
    pub(crate) acts: Option<Vec<Act>>,
    told: Option<Arc<Told>>,
    /// The last seat's own odds, which its own acts do not change.
    remembered: RefCell<Option<(Seat, Odds)>>,
}

/// Secrets that a bot has been told, to measure what knowing them is worth.
struct Told {
    roles: Option<Suspicions>,
    hands: [Option<Shares>; Seat::LIMIT],
}

impl Belief {
    pub(crate) fn new(sight: Sight, wits: &Arc<Wits>) -> Self {
        let lord = sight.seats().iter().find(|&seat| sight.role(seat) == Some(Role::Lord));
        Self {
            wits: wits.clone(),
            content: sight.content().clone(),
            scene: Scene::new(sight, lord),
            suspicions: Suspicions::new(sight, lord),
            leanings: Leanings::new(sight),
            hands: Hands::UNREAD,
            signals: Signals::default(),
            acts: None,
            told: None,
            remembered: RefCell::default(),
        }
    }

    /// A reloaded mod brings a new content.
    pub(crate) fn keep_up_with(&mut self, sight: Sight) {
        if !Arc::ptr_eq(&self.content, sight.content()) {
            self.content = sight.content().clone();
        }
    }

    pub(crate) fn wits(&self) -> &Wits {
        &self.wits
    }

    pub(crate) fn public(&self) -> &Odds {
        &self.suspicions.public
    }

    pub(crate) fn lord(&self) -> Option<Seat> {
        self.scene.lord
    }

    /// How many live of each of the [`HIDDEN_ROLES`].
    pub(crate) fn census(&self) -> [usize; 3] {
        self.suspicions.counts
    }

    /// From 0, where the players surely take care whom they hit, to 3.
    pub(crate) fn recklessness(&self) -> usize {
        level(self.suspicions.recklessness, [-2.0, 0.3, 1.8])
    }

    /// Only hidden roles give the means to tell. A table is taken to be careful until it has shown otherwise.
    pub(crate) fn temper(&self) -> Temper {
        if self.recklessness() >= 2 { Temper::Rough } else { Temper::Careful }
    }

    pub(crate) fn chance_of_recklessness(&self) -> f32 {
        let mut chances = [self.suspicions.recklessness, 0.0];
        share_out(&mut chances);
        chances[0]
    }

    pub(crate) fn leanings(&self) -> &Leanings {
        &self.leanings
    }

    pub(crate) fn signals(&self) -> &Signals {
        &self.signals
    }

    pub(crate) fn turn(&self) -> &Turn {
        &self.scene.turn
    }

    /// Whether a seat has had no turn yet, and has done nothing to anybody.
    pub(crate) fn is_silent(&self, seat: Seat) -> bool {
        self.scene.silent.contains(seat)
    }

    fn told_roles(&self) -> Option<&Suspicions> {
        self.told.as_ref()?.roles.as_ref()
    }

    /// As the holder of this sight would reckon, who knows their own role.
    pub(crate) fn odds(&self, sight: Sight) -> Odds {
        match self.told_roles() {
            None if !self.suspicions.hidden.contains(sight.me()) => self.suspicions.public,
            Some(told) => told.odds(sight),
            None => {
                let mut remembered = self.remembered.borrow_mut();
                remembered.take_if(|(seat, _)| *seat != sight.me());
                remembered.get_or_insert_with(|| (sight.me(), self.suspicions.odds(sight))).1
            }
        }
    }

    /// `weight` is 1 for a deed, and less for words.
    fn suspect(&mut self, mut act: Act, weight: f32) {
        if self.suspicions.note(&self.wits.roles, &mut act, weight) {
            self.remembered.get_mut().take_if(|(seat, _)| *seat != act.actor);
        }
        if let Some(acts) = &mut self.acts {
            acts.push(act);
        }
    }

    /// Gives the hidden roles to these seats, each assignment being as likely as the sight's holder believes.
    pub(crate) fn deal_roles(&self, sight: Sight, seats: &[Seat], roles: &mut [Role], chance: &mut Chance) {
        self.told_roles().unwrap_or(&self.suspicions).draw(sight, chance, |seat, role| {
            seats.iter().zip(&mut *roles).filter(|(it, _)| **it == seat).for_each(|(_, place)| *place = role)
        });
    }

    pub(crate) fn clues(&self, sight: Sight, seat: Seat) -> Clues {
        self.hands.clues(sight, seat)
    }

    /// For a card of this seat's hand that has not been seen.
    pub(crate) fn shares(&self, sight: Sight, seat: Seat) -> Shares {
        let told = self.told.as_ref().and_then(|told| told.hands[seat.index()]);
        told.unwrap_or_else(|| self.wits.hands.shares(&self.clues(sight, seat)))
    }

    /// In a hundred, for each sort of card.
    pub(crate) fn chances_of_lacking(&self, sight: Sight, seat: Seat) -> [u8; SORTS] {
        let (mut chances, mut unknown) = ([100.0; SORTS], sight.hand_size(seat));
        for face in sight.known_cards(seat) {
            (chances[Sort::of(sight.content(), face.kind) as usize], unknown) = (0.0, unknown - 1);
        }
        if unknown > 0 {
            let misses = self.shares(sight, seat).map(|share| 1.0 - share);
            (0..unknown.min(8))
                .for_each(|_| chances = std::array::from_fn(|sort| chances[sort] * misses[sort]));
        }
        chances.map(|chance| chance as u8)
    }

    /// What the other seats go by.
    pub(crate) fn untold(&self) -> Self {
        Self { told: None, ..self.clone() }
    }

    /// A copy that knows the true roles, the true hands or both. No bot that is seated at a table has one.
    pub(crate) fn told(&self, game: &Sanguosha, roles: bool, hands: bool) -> Self {
        let mut told = Told { roles: roles.then(|| self.suspicions.clone()), hands: [None; Seat::LIMIT] };
        for seat in game.seats().iter() {
            let sight = game.sight(seat);
            told.hands[seat.index()] = true_shares(sight).filter(|_| hands);
            told.roles.iter_mut().zip(sight.role(seat)).for_each(|(roles, role)| roles.settle(seat, role));
        }
        Self { told: Some(Arc::new(told)), ..self.clone() }
    }
}
