//! What sorts of card each hand is likely to hold, from what its owner has failed to play and has chosen to keep.

use smallvec::SmallVec;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardKind, Content, Sight};

use crate::gists::*;
use crate::learning::{Family, Feature, Row, Rows, features, level, share_out};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sort {
    Dodge,
    Attack,
    Heal,
    Cancel,
    Equipment,
    Other,
}

pub(crate) const SORTS: usize = Sort::Other as usize + 1;
/// The chance that a card is of each sort.
pub(crate) type Shares = [f32; SORTS];

impl Sort {
    pub(crate) fn of(content: &Content, kind: CardKind) -> Self {
        match content.kind(kind).purpose.gist() {
            DODGE => Self::Dodge,
            ATTACK => Self::Attack,
            HEAL => Self::Heal,
            CANCEL => Self::Cancel,
            EQUIP => Self::Equipment,
            _ => Self::Other,
        }
    }
}

/// A moment that said something about the cards which were in the hand then.
#[derive(Clone, Copy)]
pub(super) enum Sieve {
    NoDodge,
    NoAttack,
    NoHeal,
    /// A play phase ended.
    Played,
    /// The discard phase took the worst.
    Discarded,
}

const SIEVES: usize = Sieve::Discarded as usize + 1;
/// How much of a hand has come since, from none to all.
const PARTS: usize = 5;
const LONG_AGO: u8 = 100;

features! {
    enum Clue {
        Since: Levels(SIEVES * PARTS),
        Size: Levels(8),
        Hp: Levels(5),
        Acting: Levels(2),
        Skill: Skills,
    }
}

pub(crate) type Clues = SmallVec<[Feature<Clue>; 16]>;

#[derive(Clone)]
pub(crate) struct HandModel(pub(crate) Rows<Clue, 8>);

impl HandModel {
    pub(super) fn shares(&self, clues: &[Feature<Clue>]) -> Shares {
        let Row(scores) = self.0.sum(Row::ZERO, clues);
        let mut shares = std::array::from_fn(|sort| scores[sort]);
        share_out(&mut shares);
        shares
    }

    pub(crate) fn learn(&mut self, clues: &[Feature<Clue>], truth: Shares, rate: f32) {
        let (shares, mut error) = (self.shares(clues), Row::ZERO);
        (0..SORTS).for_each(|sort| error.0[sort] = shares[sort] - truth[sort]);
        self.0.nudge(clues, &error, rate);
    }
}

/// For each seat and sieve, how many cards have come since.
#[derive(Clone, Copy)]
pub(super) struct Hands([[u8; SIEVES]; Seat::LIMIT]);

impl Hands {
    pub(super) const UNREAD: Self = Self([[LONG_AGO; SIEVES]; Seat::LIMIT]);

    pub(super) fn note(&mut self, seat: Seat, sieve: Sieve) {
        self.0[seat.index()][sieve as usize] = 0;
    }

    pub(super) fn note_gain(&mut self, seat: Seat, count: usize) {
        let count = count.min(LONG_AGO.into()) as u8;
        self.0[seat.index()].iter_mut().for_each(|since| *since = (*since + count).min(LONG_AGO));
    }

    pub(super) fn clues(&self, sight: Sight, seat: Seat) -> Clues {
        let (size, mut clues) = (sight.hand_size(seat), Clues::new());
        for (sieve, &since) in self.0[seat.index()].iter().enumerate() {
            let part = level(2 * usize::from(since), [1, size.max(1), 2 * size.max(1), 2 * size + 6]);
            clues.push(Clue::Since.at(sieve * PARTS + part));
        }
        let acting = sight.turn() == Some(seat);
        clues.extend([Clue::Size.at(size), Clue::Hp.count(sight.hp(seat)), Clue::Acting.at(acting.into())]);
        clues.extend(sight.skills(seat).map(|skill| Clue::Skill.skill(skill)));
        clues
    }
}

/// Of the hand of this sight's holder, unless that is empty.
pub(crate) fn true_shares(sight: Sight) -> Option<Shares> {
    let (mut shares, size) = ([0.0; SORTS], sight.hand_size(sight.me()));
    sight.hand().for_each(|face| shares[Sort::of(sight.content(), face.kind) as usize] += 1.0 / size as f32);
    (size > 0).then_some(shares)
}
