//! The mark of a favourite. It is drawn, since not every font has it.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, fill: Color32, edge: Color32) {
    let corner = |at: u8| {
        let reach = if at.is_multiple_of(2) { radius } else { radius * 0.45 };
        centre + Vec2::angled(f32::from(at) * PI / 5.0 - PI / 2.0) * reach
    };
    // egui fills only convex shapes.
    for point in [2, 4, 6, 8, 10] {
        let kite = vec![centre, corner(point - 1), corner(point), corner(point + 1)];
        painter.add(Shape::convex_polygon(kite, fill, Stroke::new(0.6, fill)));
    }
    painter.add(Shape::closed_line((0..10).map(corner).collect(), (1.2, edge)));
}
