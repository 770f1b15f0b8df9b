//! The ground, rules and ornaments of a form. They are only painted, and take no room.

use bevy_egui::egui::{
    Align2, Color32, Context, Frame, Id, Mesh, Painter, Rect, Shadow, Shape, Stroke, StrokeKind, TextureId,
    Ui, Vec2, pos2, vec2,
};

use super::palette::{BRONZE, EBONY, GOLD, ROSEWOOD};

/// The size of the ornament, at which it stays within a form's margin.
pub(crate) const CORNER: Vec2 = Vec2::splat(40.0);
/// From a form's edge to its content.
const MARGIN: i8 = 21;
/// From the outer rule to the inner one.
const INNER_RULE: f32 = 5.0;
const RADIUS: u8 = 6;
const SHADOW: Shadow = Shadow { offset: [0, 8], blur: 28, spread: 2, color: Color32::from_black_alpha(150) };

/// The ornament for the top left corner, kept in egui's context since that is at hand wherever a form is made.
#[derive(Clone, Copy)]
struct Corner(Option<TextureId>);

/// With `None`, forms have plain corners.
pub(crate) fn set_corner(ctx: &Context, texture: Option<TextureId>) {
    ctx.data_mut(|data| _ = data.insert_temp(Id::NULL, Corner(texture)));
}

/// Puts content on a lacquered board.
pub(crate) fn board<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let beneath = ui.painter().add(Shape::Noop);
    let shown = Frame::new().inner_margin(MARGIN).show(ui, content);
    let (rect, field) = (shown.response.rect, shown.response.rect.shrink(INNER_RULE));
    let mut shapes = vec![
        SHADOW.as_shape(rect, RADIUS).into(),
        Shape::rect_filled(rect, RADIUS, EBONY),
        gradient(field, [ROSEWOOD, ROSEWOOD, EBONY, EBONY]),
        Shape::rect_stroke(rect, RADIUS, (1.5, GOLD), StrokeKind::Inside),
        Shape::rect_stroke(field, 0, (1.0, BRONZE), StrokeKind::Middle),
    ];
    if let Some(Corner(Some(texture))) = ui.data(|data| data.get_temp(Id::NULL)) {
        // The ornament's own lines run a unit inside its edges, and so fall on the inner rule.
        shapes.push(corners(texture, field.expand(1.0)));
    }
    ui.painter().set(beneath, shapes);
    shown.inner
}

fn corners(texture: TextureId, within: Rect) -> Shape {
    let mut mesh = Mesh::with_texture(texture);
    for corner in [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
        let (across, down) = (corner.x().to_factor(), corner.y().to_factor());
        let flipped = Rect::from_min_max(pos2(across, down), pos2(1.0 - across, 1.0 - down));
        let faint = Color32::WHITE.gamma_multiply(0.6);
        mesh.add_rect_with_uv(corner.align_size_within_rect(CORNER, within), flipped, faint);
    }
    mesh.into()
}

/// The colours are for the top left, top right, bottom left and bottom right.
fn gradient(rect: Rect, colours: [Color32; 4]) -> Shape {
    let mut mesh = Mesh::default();
    let points = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
    points.into_iter().zip(colours).for_each(|(point, colour)| mesh.colored_vertex(point, colour));
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(2, 1, 3);
    mesh.into()
}

/// Draws a diamond and a fading rule on each side of a title, if it has room on both.
pub(super) fn flank(painter: &Painter, title: Rect, within: Rect) {
    const GAP: f32 = 20.0;
    const DIAMOND: f32 = 4.0;
    let room = (title.left() - within.left()).min(within.right() - title.right());
    let length = (room - GAP - CORNER.x).min(220.0);
    if length < 4.0 * DIAMOND {
        return;
    }
    let clear = Color32::TRANSPARENT;
    for (edge, outwards, [left, right]) in
        [(title.left_center(), -Vec2::X, [clear, GOLD]), (title.right_center(), Vec2::X, [GOLD, clear])]
    {
        let centre = edge + outwards * GAP;
        let points = [-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X].map(|towards| centre + towards * DIAMOND);
        painter.add(Shape::convex_polygon(points.to_vec(), GOLD, Stroke::NONE));
        let rule = Rect::from_two_pos(centre + outwards * 2.0 * DIAMOND, centre + outwards * length);
        painter.add(gradient(rule.expand2(vec2(0.0, 0.75)), [left, right, left, right]));
    }
}

/// Adds a row on a faint band, which leads the eye from its label across the form.
pub(crate) fn banded(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let (beneath, across) = (ui.painter().add(Shape::Noop), ui.available_rect_before_wrap().x_range());
    let row = ui.horizontal(content).response.rect;
    let band = Rect::from_x_y_ranges(across, row.y_range()).expand2(vec2(6.0, 1.0));
    let [left, right] = [0.09, 0.02].map(|opacity| GOLD.gamma_multiply(opacity));
    ui.painter().set(beneath, gradient(band, [left, right, left, right]));
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::RawInput;

    use super::*;
    use crate::app::look::widgets::panel;

    #[test]
    fn a_board_takes_the_room_of_a_plain_panel() {
        let content = |ui: &mut Ui| _ = ui.allocate_space(vec2(300.0, 100.0));
        let mut output = Context::default().run_ui(RawInput::default(), |ui| {
            let plain = panel().show(ui, content).response.rect;
            assert_eq!(ui.scope(|ui| board(ui, content)).response.rect.size(), plain.size());
        });
        output.textures_delta.clear();
    }
}
