//! One character.

use smallvec::SmallVec;

use super::cards::Card;
use super::instances::Instances;
use crate::terms::{Allegiance, CardKind, Gender, GeneralId, Kingdom, Life, MarkId, PileId, Role, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) role: Role,
    pub(crate) role_shown: bool,
    /// It is as secret as the role.
    pub(crate) allegiance: Allegiance,
    pub(crate) general: Option<GeneralId>,
    /// The generals on offer, while choosing one.
    pub(crate) offer: Vec<GeneralId>,
    pub(crate) kingdom: Kingdom,
    pub(crate) gender: Gender,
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
}

/// Generals that a character holds as avatars (化身).
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Avatars {
    /// Only their holder sees them.
    pub(crate) held: Vec<GeneralId>,
    pub(crate) shape: Option<Shape>,
    /// What the character was before taking any shape.
    pub(crate) native: Option<(Kingdom, Gender)>,
}

impl Player {
    pub(crate) fn new(role: Role, allegiance: Allegiance, role_shown: bool) -> Self {
        Self {
            role,
            allegiance,
            role_shown,
            avatars: Avatars::default(),
            general: None,
            offer: Vec::new(),
            kingdom: Kingdom::Qun,
            gender: Gender::Male,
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
