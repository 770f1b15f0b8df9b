//! What can be pointed at on this table, and the pick that each thing stands for.

use bevy_egui::egui::Rect;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{
    CardKind, DraftView, Face, GeneralId, GeneralSlot, MarkId, Pick, PileId, Role, SkillId,
};

use super::choosing::{Choosing, Standing};
use super::surroundings::Board;
use crate::scene::{Canvas, Layer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Spot {
    Seat(Seat),
    RoleBadge(Seat),
    /// One of the player's own cards, in hand or equipped.
    Own(Face),
    /// A card that can only be read about: one of a seat's, or one in the middle.
    Shown(CardKind, Option<Seat>),
    /// Something that a prompt has laid out.
    Laid(Pick),
    Skill(SkillId),
    General(GeneralId),
    Tag(Seat, Tag),
    OpenHand(Seat),
    DiscardPile,
    /// The button that reveals one of the player's hidden generals.
    Reveal(GeneralId),
    /// 预亮: the switch of a hidden general's skill, and that of all its skills.
    Arm(SkillId),
    ArmAll(GeneralSlot),
    /// The count of a side's members.
    Side(Role),
    /// The general at this place of the draft.
    Drafted(usize),
    /// A general who is yet to enter for this seat, and whom the viewer has not seen.
    Reserve(Seat),
}

/// An icon beneath a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tag {
    /// With the name that it has in the judgement zone.
    Trick(Face, CardKind),
    Chained,
    FaceDown,
    Avatars,
    Effect(SkillId),
    Mark(MarkId),
    Pile(PileId),
    Spent(SkillId),
}

impl Spot {
    pub(super) fn pick(self, board: &Board, choosing: &Choosing) -> Option<Pick> {
        match self {
            Self::Seat(seat) | Self::Shown(_, Some(seat)) | Self::OpenHand(seat) => Some(Pick::Target(seat)),
            Self::Own(face) => Some(pick_for(face, board, choosing)),
            Self::Laid(pick) => Some(pick),
            Self::Skill(skill) => Some(Pick::Skill(skill)),
            Self::Reveal(general) => Some(Pick::General(general)),
            Self::Drafted(place) => match *board.view.draft.get(place)? {
                DraftView { open: false, taker: None, .. } => Some(Pick::Hidden),
                DraftView { general, .. } => general.map(Pick::General),
            },
            Self::Arm(_)
            | Self::ArmAll(_)
            | Self::Side(_)
            | Self::Reserve(_)
            | Self::RoleBadge(_)
            | Self::Shown(_, None)
            | Self::General(_)
            | Self::Tag(..)
            | Self::DiscardPile => None,
        }
    }
}

/// A click on one of the player's cards picks the card; or, for equipment that is not wanted as a card, its skill.
pub(super) fn pick_for(face: Face, board: &Board, choosing: &Choosing) -> Pick {
    let usable = |&pick: &Pick| choosing.standing(pick).is_usable();
    let skill = board
        .content
        .kind(face.kind)
        .skill
        .filter(|_| board.mine().equipment.contains(&Some(face)))
        .map(Pick::Skill);
    let card = Pick::Card(face.id);
    let begins_the_answer = |skill: &Pick| choosing.picks().first().is_none_or(|first| first == skill);
    skill.filter(|skill| usable(skill) && begins_the_answer(skill) && !usable(&card)).unwrap_or(card)
}

pub(super) fn state_name(standing: Standing) -> &'static str {
    match standing {
        Standing::Open => "open",
        Standing::Picked => "picked",
        Standing::Idle | Standing::Barred(_) => "idle",
    }
}

pub(super) fn mark_own(canvas: &mut Canvas, board: &Board, face: Face, standing: Standing, rect: Rect) {
    let name =
        format!("{}/card/{}/{}", state_name(standing), board.content.kind(face.kind).id, face.id.index());
    canvas.spot(Spot::Own(face), Layer::Hand, rect).named(name);
}
