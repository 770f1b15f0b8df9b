//! One character.

use smallvec::SmallVec;

use super::cards::{Card, copied};
use super::generals::Pair;
use super::instances::Instances;
use crate::terms::{
    Allegiance, CardKind, Faces, Gender, GeneralId, Kingdom, Life, MarkId, PileId, Readings, Role, Shape,
};

#[derive(Debug, PartialEq)]
pub(crate) struct Player {
    /// `None` until the seat has taken a side, where sides arise in play.
    pub(crate) role: Option<Role>,
    pub(crate) role_shown: bool,
    /// It is as secret as the role.
    pub(crate) allegiance: Option<Allegiance>,
    /// Of a pair, the first that is revealed.
    pub(crate) general: Option<GeneralId>,
    pub(crate) pair: Option<Box<Pair>>,
    /// Generals who enter one by one as the seat dies, the next one first.
    pub(crate) line_up: Vec<GeneralId>,
    /// The generals on offer, while choosing one.
    pub(crate) offer: Vec<GeneralId>,
    pub(crate) kingdom: Option<Kingdom>,
    pub(crate) gender: Option<Gender>,
    pub(crate) hp: i16,
    pub(crate) max_hp: i16,
    pub(crate) life: Life,
    pub(crate) face_down: bool,
    pub(crate) chained: bool,

    pub(crate) hand: SmallVec<[Card; 8]>,
    pub(crate) equipment: [Option<Card>; 4],
    /// In the order placed, each under the name that it has there.
    pub(crate) judgement: SmallVec<[(Card, CardKind); 4]>,
    pub(crate) piles: Vec<(PileId, Card)>,

    pub(crate) skills: Instances,
    pub(crate) marks: Vec<(MarkId, u16)>,
    pub(crate) avatars: Avatars,
    /// How many secret questions it has had.
    pub(crate) asides: u16,
}

/// What views have been told of a seat, although the game does not otherwise store it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Told {
    pub(crate) readings: Readings,
    /// The cards that count as something other than their print.
    pub(crate) hand: Faces,
    pub(crate) equipment: Faces,
}

/// Generals that a character holds as avatars (化身).
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Avatars {
    /// Only their holder sees them.
    pub(crate) held: Vec<GeneralId>,
    pub(crate) shape: Option<Shape>,
    /// What the character was before taking any shape.
    pub(crate) native: Option<(Option<Kingdom>, Option<Gender>)>,
}

/// A search copies every seat for each line of play, and a derived copy takes the short lists item by item.
impl Clone for Player {
    #[inline]
    fn clone(&self) -> Self {
        let Instances { held, spent, index } = &self.skills;
        Self {
            pair: self.pair.clone(),
            line_up: self.line_up.clone(),
            offer: self.offer.clone(),
            hand: copied(&self.hand),
            judgement: copied(&self.judgement),
            piles: self.piles.clone(),
            skills: Instances { held: copied(held), spent: spent.clone(), index: *index },
            marks: self.marks.clone(),
            avatars: self.avatars.clone(),
            ..*self
        }
    }
}

impl Player {
    pub(crate) fn new(role: Option<Role>, allegiance: Option<Allegiance>, role_shown: bool) -> Self {
        Self {
            role,
            allegiance,
            role_shown,
            avatars: Avatars::default(),
            general: None,
            offer: Vec::new(),
            pair: None,
            line_up: Vec::new(),
            asides: 0,
            kingdom: role.and(Some(Kingdom::Qun)),
            gender: role.and(Some(Gender::Male)),
            hp: 0,
            max_hp: 0,
            life: Life::Alive,
            face_down: false,
            chained: false,
            hand: SmallVec::new(),
            equipment: [None; 4],
            judgement: SmallVec::new(),
            piles: Vec::new(),
            skills: Instances::default(),
            marks: Vec::new(),
        }
    }

    pub(crate) fn equipped(&self) -> impl Iterator<Item = Card> + use<> {
        self.equipment.into_iter().flatten()
    }

    pub(crate) fn mark(&self, mark: MarkId) -> u16 {
        self.marks.iter().find(|&&(each, _)| each == mark).map_or(0, |&(_, count)| count)
    }
}
