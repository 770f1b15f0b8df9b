//! What an act says about the role of whoever did it.

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat, SeatSet};
use taoyuan_sanguosha::{Intent, Role, Sight};

use super::odds::{Assignments, HIDDEN_ROLES, Likelihoods, Odds, PerRole};
use crate::gists::CHANGES;
use crate::learning::{Feature, Row, Rows, exp, features};

/// However a player has acted, no role falls further than this behind the likeliest, as a logarithm: people bluff.
const DOUBT: f32 = -5.5;
/// What is known of an act's target: whether it is the lord, each role's chance, their squares, and a constant.
const ASPECTS: usize = 8;

/// What was done, whatever it was done with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Harms,
    Helps,
    Strips,
    Lifts,
    Feeds,
    Shields,
    Exposes,
    Answers,
    HarmsAll,
    HelpsAll,
    /// A whole turn with nothing done to the lord.
    Spares,
    /// An attack is discarded unused.
    Withholds,
    Meddles,
}

impl Deed {
    pub(super) fn aiming(intent: Intent) -> Self {
        match intent {
            Intent::Harms => Self::Harms,
            Intent::Helps => Self::Helps,
            Intent::Neutral => Self::Meddles,
        }
    }

    /// Where it was meant for that one target.
    pub(super) fn intent(self) -> Intent {
        match self {
            Self::Harms | Self::Strips | Self::Exposes => Intent::Harms,
            Self::Helps | Self::Lifts | Self::Feeds | Self::Shields | Self::Answers => Intent::Helps,
            Self::HarmsAll | Self::HelpsAll | Self::Spares | Self::Withholds | Self::Meddles => {
                Intent::Neutral
            }
        }
    }
}

pub(super) const DEEDS: usize = Deed::Meddles as usize + 1;

features! {
    enum Evidence {
        Deed: Levels(DEEDS),
        BesideTheLord: Levels(DEEDS),
        OnTheFrail: Levels(DEEDS),
        WithNoRebels: Levels(DEEDS),
        InRoundOne: Levels(DEEDS),
        Again: Levels(DEEDS),
        ByTheLord: Levels(DEEDS),
        /// At a table that may be reckless, and at one that surely is.
        AmongTheReckless: Levels(2 * DEEDS),
        /// An attack on another, or a turn with none, by somebody who could have reached the lord. By the table's recklessness.
        PassingOverTheLord: Levels(3 * 4),
        /// The same deeds by somebody who could not.
        FarFromTheLord: Levels(3 * 4),
        Change: Levels(CHANGES),
        Card: Kinds(1),
        Skill: Skills,
    }
}

#[derive(Clone)]
pub(crate) struct Act {
    pub(crate) actor: Seat,
    pub(super) evidence: SmallVec<[Feature<Evidence>; 12]>,
    pub(super) target: [f32; ASPECTS],
    /// The actor's scores once it had been weighed.
    pub(super) after: PerRole,
}

impl Act {
    /// Errors of the scores after it, as errors of those before. What was held at the floor had no say.
    pub(crate) fn blame(&self, errors: PerRole) -> PerRole {
        let top = self.after.iter().position(|&score| score == 0.0).unwrap_or(0);
        let mut errors: PerRole =
            std::array::from_fn(
                |role| if role != top && self.after[role] > DOUBT { errors[role] } else { 0.0 },
            );
        errors[top] = -errors.iter().sum::<f32>();
        errors
    }
}

/// For each role, and last for the table's recklessness, a weight on each aspect of the target.
#[derive(Clone)]
pub(crate) struct RoleModel(pub(crate) Rows<Evidence, { 4 * ASPECTS }>);

impl RoleModel {
    fn weigh(&self, act: &Act) -> [f32; 4] {
        let Row(weights) = self.0.sum(Row::ZERO, &act.evidence);
        std::array::from_fn(|role| weights[role * ASPECTS..].iter().zip(act.target).map(|(a, b)| a * b).sum())
    }

    /// The errors are by how much each role's chance, and that of a reckless table, were too high after the act.
    pub(crate) fn learn(&mut self, act: &Act, [a, b, c]: PerRole, of_recklessness: f32, rate: f32) {
        let errors = [a, b, c, of_recklessness];
        let error = Row(std::array::from_fn(|at| errors[at / ASPECTS] * act.target[at % ASPECTS]));
        self.0.nudge(&act.evidence, &error, rate);
    }
}

#[derive(Clone)]
pub(super) struct Suspicions {
    /// The logarithms of the likelihoods.
    scores: Likelihoods,
    /// Of each seat's acts so far, in each role.
    likelihoods: Likelihoods,
    /// The living whose roles are hidden, and how many of them have each.
    pub(super) hidden: SeatSet,
    pub(super) counts: [usize; 3],
    /// As a spectator would reckon.
    pub(super) public: Odds,
    /// The logarithm of the odds that most players hit whomever they can, so that their acts say less.
    pub(super) recklessness: f32,
}

impl Suspicions {
    pub(super) fn new(sight: Sight, lord: Option<Seat>) -> Self {
        let mut it = Self {
            scores: [[0.0; 3]; Seat::LIMIT],
            likelihoods: [[1.0; 3]; Seat::LIMIT],
            hidden: lord.map_or(SeatSet::EMPTY, |lord| sight.living().without(lord)),
            counts: HIDDEN_ROLES.map(|role| sight.living_with(role)),
            public: Odds::default(),
            recklessness: 0.0,
        };
        it.reckon();
        it
    }

    fn reckon(&mut self) {
        self.public = Assignments::new(&self.likelihoods, self.hidden, self.counts).odds();
    }

    pub(super) fn has_no_rebels(&self) -> bool {
        self.counts[1] == 0
    }

    pub(super) fn aspects(&self, target: Seat) -> [f32; ASPECTS] {
        let [a, b, c] = self.public.of(target);
        [f32::from(!self.hidden.contains(target)), a, b, c, a * a, b * b, c * c, 1.0]
    }

    /// Says whether it made any difference.
    pub(super) fn note(&mut self, model: &RoleModel, act: &mut Act, weight: f32) -> bool {
        let (was, said) = (self.scores[act.actor.index()], model.weigh(act));
        self.recklessness += weight * said[3];
        if !self.hidden.contains(act.actor) {
            return false;
        }
        let scores: PerRole = std::array::from_fn(|role| was[role] + weight * said[role]);
        let highest = scores.into_iter().fold(f32::MIN, f32::max);
        let scores = scores.map(|score| (score - highest).max(DOUBT));
        act.after = scores;
        if scores != was {
            (self.scores[act.actor.index()], self.likelihoods[act.actor.index()]) = (scores, scores.map(exp));
            self.reckon();
        }
        scores != was
    }

    pub(super) fn note_death(&mut self, seat: Seat, role: Role) {
        if self.hidden.contains(seat) {
            (self.hidden, self.counts) = (self.hidden.without(seat), self.without(role));
            self.reckon();
        }
    }

    /// Leaves no doubt about a seat.
    pub(super) fn settle(&mut self, seat: Seat, role: Role) {
        self.likelihoods[seat.index()] = HIDDEN_ROLES.map(|each| f32::from(each == role));
    }

    fn without(&self, role: Role) -> [usize; 3] {
        std::array::from_fn(|at| self.counts[at].saturating_sub((HIDDEN_ROLES[at] == role).into()))
    }

    /// Those that agree with the role of the sight's holder.
    #[inline]
    fn assignments(&self, sight: Sight) -> Assignments<'_> {
        let own = sight.role(sight.me()).filter(|_| self.hidden.contains(sight.me()));
        let counts = own.map_or(self.counts, |own| self.without(own));
        Assignments::new(&self.likelihoods, self.hidden.without(sight.me()), counts)
    }

    pub(super) fn odds(&self, sight: Sight) -> Odds {
        self.assignments(sight).odds()
    }

    pub(super) fn draw(&self, sight: Sight, chance: &mut Chance, give: impl FnMut(Seat, Role)) {
        self.assignments(sight).draw(chance, give);
    }
}
