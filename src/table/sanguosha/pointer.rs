//! The pointer on sprites: hovering, clicking, double-clicking and dragging.
//!
//! Drawing plugins mark the spots that can be pointed at. egui then tests the pointer against
//! them, beneath its own panels, so a dialog covers a sprite for the pointer as it does for the eye.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Sense};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardId, CardKind, Face, Mode, Pick, Role};

use super::choosing::{Choosing, Standing};
use super::surroundings::{AT_TABLE, Surroundings, per_game};
use super::tooltips;
use crate::app::look::{probe, widgets};
use crate::app::{Step, UiStep};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Spot {
    Seat(Seat),
    RoleBadge(Seat),
    /// One of the player's own cards, in hand or equipped.
    Own(Face),
    /// A card that can only be read about: one of a seat's, or one in the middle.
    Shown(CardKind, Option<Seat>),
}

/// This frame's spots. Later ones lie on top.
#[derive(Resource, Default)]
pub(super) struct Spots(Vec<(Spot, egui::Rect)>);

impl Spots {
    pub(super) fn mark(&mut self, spot: Spot, rect: egui::Rect) {
        self.0.push((spot, rect));
    }
}

#[derive(Resource, Default)]
pub(super) struct Pointer {
    pub(super) hovered: Option<Spot>,
    pub(super) dragged: Option<(CardId, Pos2)>,
    /// What a right click has pinned the details of.
    pinned: Option<Spot>,
}

/// The player's own notes on who is what.
#[derive(Resource, Default)]
pub(super) struct Guesses(pub(super) [Option<Role>; Seat::LIMIT]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spots>().add_plugins((per_game::<Pointer>, per_game::<Guesses>));
    app.add_systems(Update, (|mut spots: ResMut<Spots>| spots.0.clear()).in_set(Step::React));
    app.add_systems(EguiPrimaryContextPass, point.in_set(UiStep::Input).in_set(AT_TABLE));
}

fn point(
    mut contexts: EguiContexts,
    scene: Surroundings,
    spots: Res<Spots>,
    mut pointer: ResMut<Pointer>,
    mut choosing: ResMut<Choosing>,
    mut guesses: ResMut<Guesses>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let ui = widgets::beneath(ctx, "table");
    (pointer.hovered, pointer.dragged) = (None, None);
    if ctx.input(|input| input.pointer.primary_pressed()) {
        pointer.pinned = None;
    }
    for (index, &(spot, rect)) in spots.0.iter().enumerate() {
        let (id, sense) = match spot {
            Spot::Own(_) => (egui::Id::new(spot), Sense::CLICK | Sense::DRAG),
            Spot::Shown(..) => (egui::Id::new(index), Sense::CLICK),
            _ => (egui::Id::new(spot), Sense::CLICK),
        };
        let response = ui.interact(rect, id, sense);
        let pick = pick_at(spot, &scene, &choosing);
        name_for_probe(&response, spot, pick, &scene, &choosing);

        match (spot, pick) {
            (Spot::RoleBadge(seat), _) if response.clicked() => {
                let guess = &mut guesses.0[seat.index()];
                *guess = Role::ALL
                    .iter()
                    .copied()
                    .filter(|&role| Mode::Identity.has(role))
                    .skip(1)
                    .find(|&role| Some(role) > *guess);
            }
            (_, Some(pick)) if response.double_clicked() && !choosing.repeats(pick) => {
                choosing.commit(&[pick])
            }
            (_, Some(pick)) if response.clicked() => choosing.toggle(pick),
            (Spot::Own(face), Some(pick)) => drag(&response, face, pick, &scene, &mut pointer, &mut choosing),
            _ => {}
        }
        if response.hovered() {
            pointer.hovered = Some(spot);
        }
        if response.secondary_clicked() {
            pointer.pinned = (pointer.pinned != Some(spot)).then_some(spot);
        }
        let details =
            |ui: &mut egui::Ui| tooltips::spot(ui, &scene, spot, pick.map(|pick| choosing.standing(pick)));
        match pointer.pinned {
            Some(pinned) if pinned == spot => response.show_tooltip_ui(details),
            Some(_) => {}
            None => _ = response.on_hover_ui(details),
        }
    }
    Ok(())
}

fn pick_at(spot: Spot, scene: &Surroundings, choosing: &Choosing) -> Option<Pick> {
    match spot {
        Spot::Seat(seat) | Spot::Shown(_, Some(seat)) => Some(Pick::Target(seat)),
        Spot::Own(face) => Some(super::equipment::pick_for(face, &scene.board, choosing)),
        Spot::RoleBadge(_) | Spot::Shown(_, None) => None,
    }
}

/// Dropping a card on a seat uses it there. Dropping it elsewhere on the table uses it if it needs no target.
fn drag(
    response: &egui::Response,
    face: Face,
    pick: Pick,
    scene: &Surroundings,
    pointer: &mut Pointer,
    choosing: &mut Choosing,
) {
    let Some(at) = response.interact_pointer_pos() else { return };
    if response.drag_started_by(egui::PointerButton::Primary) && choosing.standing(pick) == Standing::Open {
        choosing.toggle(pick);
    }
    if choosing.standing(pick) != Standing::Picked {
        return;
    }
    if response.dragged_by(egui::PointerButton::Primary) {
        pointer.dragged = Some((face.id, at));
    } else if response.drag_stopped_by(egui::PointerButton::Primary) {
        let under =
            scene.board.seats().map(|(seat, _)| seat).find(|&seat| scene.layout.seat(seat).contains(at));
        match under.map(Pick::Target).filter(|&target| choosing.standing(target) != Standing::Idle) {
            Some(target) => choosing.commit(&[target]),
            None if scene.layout.table.contains(at) => choosing.commit(&[pick]),
            None => {}
        }
    }
}

fn name_for_probe(
    response: &egui::Response,
    spot: Spot,
    pick: Option<Pick>,
    scene: &Surroundings,
    choosing: &Choosing,
) {
    if !probe::is_on(&response.ctx) {
        return;
    }
    let name = match spot {
        Spot::Seat(seat) => format!("seat/{seat}"),
        Spot::RoleBadge(seat) => format!("badge/{seat}"),
        Spot::Own(face) => format!("card/{}/{}", scene.board.content.kind(face.kind).id, face.id.index()),
        Spot::Shown(..) => return,
    };
    let state = match pick.map(|pick| choosing.standing(pick)) {
        Some(Standing::Open) => "open",
        Some(Standing::Picked) => "picked",
        _ => "idle",
    };
    probe::control(response, format!("{state}/{name}"));
}
