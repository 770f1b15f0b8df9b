//! Hands the art packs' corner ornament to the forms, which cannot ask for pictures themselves.

use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, Order, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::Part;

use crate::app::UiStep;
use crate::app::look::lacquer;
use crate::scene::Pictures;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, hand_over.in_set(UiStep::Input));
}

/// Paints it on a layer that is then thrown away, to learn its texture. Doing so each frame keeps that alive.
fn hand_over(mut contexts: EguiContexts, mut pictures: Pictures) -> Result {
    let ctx = contexts.ctx_mut()?.clone();
    let layer = LayerId::new(Order::Background, "ornament".into());
    let rect = egui::Rect::from_min_size(egui::Pos2::ZERO, lacquer::CORNER);
    let ui = Ui::new(ctx.clone(), layer.id, UiBuilder::new().layer_id(layer).max_rect(rect));
    pictures.paint(&mut contexts, &ui, Part::Corner.into(), rect);
    let painted = ctx.graphics_mut(|graphics| std::mem::take(graphics.entry(layer)));
    lacquer::set_corner(&ctx, painted.all_entries().next().map(|entry| entry.shape.texture_id()));
    Ok(())
}
