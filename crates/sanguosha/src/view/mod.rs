//! The table as one viewer knows it.

mod apply;
mod derived;
mod generals;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet, Viewer};

pub use generals::{DraftView, PairedView};

use crate::flow::Sanguosha;
use crate::skill::Content;
use crate::state::Card;
use crate::terms::{
    CardKind, Face, Faces, Gender, GeneralId, Kingdom, Life, MarkId, Mode, Outcome, Phase, PileId, Readings,
    Role, Shape, SkillId, Zone,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub mode: Mode,
    pub seats: Vec<SeatView>,
    /// 0 until the first turn.
    pub round: u16,
    pub turn: Option<Seat>,
    pub phase: Option<Phase>,
    pub deck_size: usize,
    pub discard: Vec<Face>,
    pub processing: Vec<Face>,
    pub outcome: Option<Outcome>,
    viewer: Viewer,
    /// The row of generals, in a mode that has a draft.
    #[serde(default)]
    pub draft: Vec<DraftView>,
    /// The house rule of that name.
    #[serde(default)]
    pub commanded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub role: Option<Role>,
    /// Of a pair, the first that is revealed.
    pub general: Option<GeneralId>,
    pub kingdom: Option<Kingdom>,
    pub gender: Option<Gender>,
    pub hp: i16,
    pub max_hp: i16,
    pub life: Life,
    pub face_down: bool,
    pub chained: bool,
    pub hand_size: usize,
    /// Whether the viewer may see the hand, which is otherwise empty here.
    pub(crate) hand_is_open: bool,
    pub hand: Vec<Face>,
    /// Indexed by [`Slot`](Slot).
    pub equipment: [Option<Face>; 4],
    /// In the order placed, each with the name that it has there.
    pub judgement: Vec<(Face, CardKind)>,
    pub piles: Vec<Pile>,
    pub skills: SmallVec<[SkillId; 8]>,
    /// Lasting effects.
    pub effects: Vec<SkillId>,
    pub marks: Vec<(MarkId, u16)>,
    /// Limited skills that have been used, and awakenings that have happened.
    pub spent: Vec<SkillId>,
    pub avatar_count: usize,
    /// Empty unless the viewer may see them.
    pub avatars: Vec<GeneralId>,
    pub shape: Option<Shape>,
    pub readings: Readings,
    changed_in_hand: Faces,
    changed_in_equipment: Faces,
    /// The main and the deputy.
    #[serde(default)]
    pub pair: Option<[PairedView; 2]>,
    /// How many generals are yet to enter for the seat.
    #[serde(default)]
    pub reserves: u8,
    /// Those generals, the next one first. Empty unless the viewer may see them.
    #[serde(default)]
    pub line_up: Vec<GeneralId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    pub id: PileId,
    pub size: usize,
    /// Empty unless the viewer may see them.
    pub cards: Vec<Face>,
}

impl SeatView {
    /// What one of this seat's cards counts as while the seat holds it.
    pub fn counts_as(&self, card: Face) -> Face {
        let mut changed = self.changed_in_hand.iter().chain(&self.changed_in_equipment);
        changed.find(|face| face.id == card.id).copied().unwrap_or(card)
    }
}

impl View {
    pub fn seat(&self, seat: Seat) -> Option<&SeatView> {
        self.seats.get(seat.index())
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// For the viewer's prompts on behalf of a seat that they command, which is then "you".
    pub fn acting_as(&self, seat: Seat) -> Self {
        Self { viewer: Viewer::Seat(seat), ..self.clone() }
    }

    /// Whether allies see each other's hands.
    pub fn shares_hands(&self) -> bool {
        self.commanded || self.mode.rules().shares_hands()
    }

    /// Whether two different seats are on one side, by the roles that the viewer knows.
    pub fn are_allies(&self, one: Seat, other: Seat) -> bool {
        let allegiance = |seat| Some(self.mode.rules().allegiance(self.seat(seat)?.role?));
        one != other && allegiance(one).zip(allegiance(other)).is_some_and(|(a, b)| a.is_allied_with(b))
    }

    /// Cuts an omniscient view down to what `viewer` may know.
    /// `revealed` are the seats whose roles have been shown at their death.
    pub fn restricted(&self, viewer: Viewer, revealed: SeatSet, content: &Content) -> Self {
        let mut view = Self { viewer, ..self.clone() };
        let rules = self.mode.rules();
        let own_role = viewer.seat().and_then(|seat| self.seat(seat)?.role);
        for (seat, each) in SeatSet::ALL.iter().zip(&mut view.seats) {
            if viewer.is_among(SeatSet::only(seat)) {
                continue;
            }
            if !(self.shares_hands() && each.role.map(Role::side) == own_role.map(Role::side)) {
                (each.hand_is_open, each.hand, each.changed_in_hand) = Default::default();
            }
            let public = !rules.hides_roles() || revealed.contains(seat) || self.outcome.is_some();
            each.role = each.role.filter(|&role| public || role == Role::Lord);
            each.avatars.clear();
            each.pair.iter_mut().flatten().for_each(|paired| paired.restrict(viewer));
            each.line_up.retain(|_| self.outcome.is_some());
            each.piles
                .iter_mut()
                .filter(|pile| !content.pile(pile.id).face_up)
                .for_each(|pile| pile.cards.clear());
        }
        view.draft.iter_mut().for_each(|drafted| drafted.restrict(viewer));
        view
    }

    pub(crate) fn of(game: &Sanguosha, viewer: Viewer) -> Self {
        let faces = |cards: &[Card]| cards.iter().map(|&card| game.printed(card)).collect();
        Self {
            seats: game.everyone().iter().map(|seat| SeatView::of(game, seat, viewer)).collect(),
            mode: game.mode,
            round: game.round,
            turn: game.turn,
            phase: game.phase,
            deck_size: game.deck.len(),
            discard: faces(&game.discard),
            processing: faces(&game.processing),
            outcome: game.outcome,
            viewer,
            draft: game.draft.iter().map(|drafted| DraftView::of(drafted, viewer)).collect(),
            commanded: game.commanded,
        }
    }
}

impl SeatView {
    fn of(game: &Sanguosha, seat: Seat, viewer: Viewer) -> Self {
        let player = game.player(seat);
        let sees = |zone| viewer.is_among(game.onlookers(zone));
        let sees_hand = sees(Zone::Hand(seat));
        let derived = game.told(seat);
        let sees_line_up = game.outcome.is_some() || viewer.is_among(SeatSet::only(seat));
        let mut view = Self {
            role: game.shows_role(seat, viewer).then_some(player.role).flatten(),
            general: player.general,
            kingdom: player.kingdom,
            gender: player.gender,
            hp: player.hp,
            max_hp: player.max_hp,
            life: player.life,
            face_down: player.face_down,
            chained: player.chained,
            hand_size: player.hand.len(),
            hand: player.hand.iter().filter(|_| sees_hand).map(|&card| game.printed(card)).collect(),
            equipment: player.equipment.map(|slot| slot.map(|card| game.printed(card))),
            judgement: player.judgement.iter().map(|&(card, kind)| (game.printed(card), kind)).collect(),
            piles: Vec::new(),
            skills: player.skills.shown().collect(),
            effects: player.skills.lasting().map(|(effect, _)| effect).collect(),
            marks: player.marks.clone(),
            spent: player.skills.spent.clone(),
            hand_is_open: sees_hand,
            avatar_count: player.avatars.held.len(),
            avatars: player
                .avatars
                .held
                .iter()
                .copied()
                .filter(|_| viewer.is_among(SeatSet::only(seat)))
                .collect(),
            shape: player.avatars.shape,
            readings: derived.readings,
            changed_in_hand: if sees_hand { derived.hand } else { Faces::new() },
            changed_in_equipment: derived.equipment,
            pair: player.pair.as_ref().map(|pair| pair.slots.map(|paired| PairedView::of(paired, viewer))),
            reserves: player.line_up.len() as u8,
            line_up: if sees_line_up { player.line_up.clone() } else { Vec::new() },
        };
        for &(id, card) in &player.piles {
            let pile = view.pile_mut(id);
            pile.size += 1;
            pile.cards.extend(sees(Zone::Pile(seat, id)).then(|| game.printed(card)));
        }
        view
    }

    fn pile_mut(&mut self, id: PileId) -> &mut Pile {
        let at = self.piles.binary_search_by_key(&id, |pile| pile.id).unwrap_or_else(|at| {
            self.piles.insert(at, Pile { id, size: 0, cards: Vec::new() });
            at
        });
        &mut self.piles[at]
    }
}
