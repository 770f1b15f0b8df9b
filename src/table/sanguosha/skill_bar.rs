//! The player's skills as buttons, and the button that sorts the hand.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use taoyuan_sanguosha::{Pick, SkillId};
use taoyuan_words::tr;

use super::always::{Always, Switch};
use super::choosing::{Choosing, Standing, on_choice};
use super::hand::Arranging;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Link, Surroundings};
use crate::app::Settings;
use crate::app::look::palette;
use crate::scene::{Canvas, Hovered, Touches};
use crate::table::buttons::Button;

const ROW: f32 = 37.0;
/// With the sorting button. Any more stand in two columns.
const MOST_ROWS: usize = 9;
const SWITCH: f32 = 26.0;

#[derive(Clone, Copy, PartialEq, Hash)]
struct Sort;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.handler(app, sort);
    AT_TABLE.zone(
        app,
        draw.run_if(on_choice.or_eager(resource_changed::<Settings>).or_eager(resource_changed::<Always>)),
    );
}

/// The places of `count` skills, and beneath them of the sorting button.
fn cells(area: Rect, count: usize) -> (Vec<Rect>, Rect) {
    let across = if count < MOST_ROWS { 1 } else { 2 };
    let pitch = vec2(
        (area.width() + 3.0) / across as f32,
        (area.height() / (count.div_ceil(across) + 1) as f32).min(ROW).floor(),
    );
    let cell = |index| {
        Rect::from_min_size(
            area.min + pitch * vec2((index % across) as f32, (index / across) as f32),
            pitch - vec2(3.0, 3.0),
        )
    };
    ((0..count).map(cell).collect(), area.with_min_y(area.bottom() - pitch.y + 3.0))
}

fn draw(
    mut canvas: Canvas,
    (scene, choosing, hovered): (Surroundings, Res<Choosing>, Res<Hovered>),
    (settings, always, link): (Res<Settings>, Res<Always>, Res<Link>),
) {
    canvas.blank();
    let (mine, narrator, content) = (scene.board.mine(), scene.narrator(), &scene.board.content);
    // Those of a lasting effect or of the lord are there only while they can be used, and so are most of equipment's.
    let worn = mine.equipment.iter().flatten().filter_map(|face| content.kind(face.kind).skill);
    let on_offer = choosing.first_options().into_iter().flat_map(|options| options.open());
    let on_offer = on_offer.filter_map(|pick| if let Pick::Skill(skill) = pick { Some(skill) } else { None });
    let mut skills: Vec<SkillId> = mine.skills.to_vec();
    for skill in worn.filter(|&skill| content.is_optional(skill)).chain(on_offer) {
        skills.extend((!skills.contains(&skill)).then_some(skill));
    }
    let (cells, last) = cells(scene.layout.skills, skills.len());
    let has_switches = scene.board.i_am_playing() && !link.is_replay() && !link.is_lesson;
    for (skill, mut cell) in skills.into_iter().zip(cells) {
        let (id, standing) = (&content.skill(skill).id, choosing.standing(Pick::Skill(skill)));
        if has_switches && content.is_optional(skill) {
            let is_on = always.0.contains(&(scene.board.me, skill));
            let switch =
                Button::labelled(format!("always/{id}"), tr!(narrator.text, "always-mark")).primary(is_on);
            switch.put(&mut canvas, &hovered, Switch(skill), cell.with_min_x(cell.right() - SWITCH));
            cell.max.x -= SWITCH + 2.0;
        }
        let button = Button::labelled(format!("skill/{id}"), narrator.skill(skill)).edge(palette::SKY);
        button.primary(standing == Standing::Picked).enabled(standing.is_usable()).put(
            &mut canvas,
            &hovered,
            Spot::Skill(skill),
            cell,
        );
    }
    let label = tr!(narrator.text, "sort", order = tr!(narrator.text, settings.hand_order.key()));
    Button::labelled("sort", label).put(&mut canvas, &hovered, Sort, last);
}

/// After the hand has been arranged by dragging, the first press only sorts it again.
fn sort(mut touches: Touches, mut settings: ResMut<Settings>, mut arranging: ResMut<Arranging>) {
    for Sort in touches.clicked() {
        if std::mem::take(&mut arranging.order).is_empty() {
            settings.hand_order = settings.hand_order.next();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_skill_is_ever_hidden() {
        let area = Rect::from_min_size(Default::default(), vec2(128.0, 185.0));
        for count in 0..=14 {
            let (mut cells, sort) = cells(area, count);
            cells.push(sort);
            for (at, cell) in cells.iter().enumerate() {
                assert!(area.contains_rect(*cell) && cell.height() >= 17.0, "{count}: {cell}");
                assert!(cells[..at].iter().all(|other| !other.intersects(*cell)), "{count}: {cell}");
            }
        }
    }
}
