//! The stage: the window measured in units that grow with it.
//!
//! Sprites and egui both lay out in these units, from the top left.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui;

/// Every window is at least this many units wide and high.
const LEAST: egui::Vec2 = egui::vec2(1360.0, 800.0);

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Stage {
    pub(crate) size: egui::Vec2,
    /// The window's logical pixels to a unit.
    pub(crate) zoom: f32,
    /// The screen's real pixels to a unit.
    pub(crate) pixels: f32,
}

impl Stage {
    pub(crate) fn new(width: f32, height: f32, scale_factor: f32) -> Self {
        // A minimised window has no size.
        let window = egui::vec2(width, height).max(LEAST / 4.0);
        let zoom = (window / LEAST).min_elem();
        Self { size: window / zoom, zoom, pixels: zoom * scale_factor }
    }

    /// To the nearest whole pixels.
    pub(crate) fn snap(&self, units: egui::Vec2) -> egui::Vec2 {
        (units * self.pixels).round() / self.pixels
    }

    pub(crate) fn rect(&self) -> egui::Rect {
        egui::Rect::from_min_size(egui::Pos2::ZERO, self.size)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Stage::new(LEAST.x, LEAST.y, 1.0)).insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
    app.add_systems(PreUpdate, measure);
}

fn measure(window: Single<&Window, With<PrimaryWindow>>, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage::new(window.width(), window.height(), window.scale_factor()));
}
