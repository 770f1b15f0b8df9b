//! Hands the art packs' corner ornament to the forms, which cannot ask for pictures themselves.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::Part;

use crate::app::UiStep;
use crate::app::look::lacquer;
use crate::scene::Pictures;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, hand_over.in_set(UiStep::Input));
}

/// Asking for it each frame keeps it alive.
fn hand_over(mut contexts: EguiContexts, mut pictures: Pictures) -> Result {
    let corner = pictures.get(Part::Corner.into(), lacquer::CORNER).map(|it| it.in_egui(&mut contexts));
    lacquer::set_corner(contexts.ctx_mut()?, corner);
    Ok(())
}
