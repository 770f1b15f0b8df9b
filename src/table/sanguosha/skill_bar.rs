//! The player's skills as buttons, and the button that sorts the hand.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use taoyuan_sanguosha::{GeneralSlot, PairedView, Pick, SkillId};
use taoyuan_words::tr;

use super::always::{Always, Switch};
use super::arming;
use super::choosing::{Choosing, Standing, on_choice};
use super::hand::Arranging;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Link, Surroundings};
use crate::app::Settings;
use crate::app::look::palette;
use crate::scene::{Canvas, Hovered, Layer, Plaque, Touches};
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
    let has_switches = scene.board.i_am_playing() && !link.is_replay() && !link.is_exercise();
    let mut bar = Bar {
        canvas: &mut canvas,
        scene: &scene,
        choosing: &choosing,
        hovered: &hovered,
        always: has_switches.then_some(&*always),
    };
    let last = match mine.pair {
        Some(pair) => bar.columns(pair, skills),
        None => {
            let (cells, last) = cells(scene.layout.skills, skills.len());
            skills.into_iter().zip(cells).for_each(|(skill, cell)| bar.skill(skill, cell));
            last
        }
    };
    let label = tr!(narrator.text, "sort", order = tr!(narrator.text, settings.hand_order.key()));
    Button::labelled("sort", label).put(&mut canvas, &hovered, Sort, last);
}

struct Bar<'a, 's, 'w> {
    canvas: &'a mut Canvas<'s>,
    scene: &'a Surroundings<'w>,
    choosing: &'a Choosing,
    hovered: &'a Hovered,
    /// `None` for somebody who cannot use those switches.
    always: Option<&'a Always>,
}

impl Bar<'_, '_, '_> {
    /// A column for each general, under its name. Other skills go in the shorter. Gives the sorting button's place.
    fn columns(&mut self, pair: [PairedView; 2], held: Vec<SkillId>) -> Rect {
        let (board, area) = (&self.scene.board, self.scene.layout.skills);
        let mut columns = pair.map(|paired| {
            let printed =
                paired.general.into_iter().flat_map(|general| board.content.skills_in_pair(general));
            Vec::from_iter(printed.filter(|&skill| held.contains(&skill) || board.sleeper(skill).is_some()))
        });
        for skill in held {
            if !columns.iter().any(|column| column.contains(&skill)) {
                columns[usize::from(columns[1].len() < columns[0].len())].push(skill);
            }
        }
        let rows = columns[0].len().max(columns[1].len()) + 2;
        let pitch = vec2((area.width() + 5.0) / 2.0, (area.height() / rows as f32).min(ROW).floor());
        for (slot, skills) in GeneralSlot::ALL.into_iter().zip(columns) {
            let cell = |row: usize| {
                Rect::from_min_size(
                    area.min + pitch * vec2(slot as usize as f32, row as f32),
                    pitch - vec2(5.0, 3.0),
                )
            };
            self.heading(slot, pair[slot as usize], cell(0));
            skills.into_iter().enumerate().for_each(|(row, skill)| self.skill(skill, cell(row + 1)));
        }
        area.with_min_y(area.bottom() - pitch.y + 3.0)
    }

    /// A general's name, which is a button while that general can be revealed.
    fn heading(&mut self, slot: GeneralSlot, paired: PairedView, mut cell: Rect) {
        let (narrator, Some(general)) = (self.scene.narrator(), paired.general) else { return };
        if let Some(is_armed) = arming::are_all_armed(&self.scene.board, slot) {
            self.arming_switch(format!("arm-all/{}", slot.id()), Spot::ArmAll(slot), is_armed, &mut cell);
        }
        let standing = self.choosing.standing(Pick::General(general));
        if standing.is_usable() {
            let button = Button::labelled(
                format!("reveal-now/{}", slot.id()),
                tr!(narrator.text, &format!("reveal-{}", slot.id())),
            );
            button.edge(palette::GOLD).primary(standing == Standing::Picked).put(
                self.canvas,
                self.hovered,
                Spot::Reveal(general),
                cell,
            );
        } else {
            let ink = if paired.hidden { palette::LIGHTNING } else { palette::GOLD };
            self.canvas.draw(Layer::Controls, Plaque::text(narrator.general(general), 17, ink), cell);
            self.canvas.spot(Spot::Reveal(general), Layer::Controls, cell);
        }
    }

    /// It takes the right end of the cell.
    fn arming_switch(&mut self, name: String, spot: Spot, is_armed: bool, cell: &mut Rect) {
        let button =
            Button::labelled(name, tr!(self.scene.words, if is_armed { "arm-on" } else { "arm-off" }));
        let button = if is_armed {
            button.fill(palette::PLUM).edge(palette::LIGHTNING)
        } else {
            button.fill(palette::INK)
        };
        button.put(self.canvas, self.hovered, spot, cell.with_min_x(cell.right() - SWITCH));
        cell.max.x -= SWITCH + 2.0;
    }

    fn skill(&mut self, skill: SkillId, mut cell: Rect) {
        let (board, narrator) = (&self.scene.board, self.scene.narrator());
        let (id, standing) = (&board.content.skill(skill).id, self.choosing.standing(Pick::Skill(skill)));
        let (is_dormant, armed) = (board.sleeper(skill).is_some(), arming::is_armed(board, skill));
        if let Some(is_armed) = armed {
            self.arming_switch(format!("arm/{id}"), Spot::Arm(skill), is_armed, &mut cell);
        } else if let Some(always) = self.always.filter(|_| !is_dormant && board.content.is_optional(skill)) {
            let is_on = always.0.contains(&(board.acting(), skill));
            let switch =
                Button::labelled(format!("always/{id}"), tr!(narrator.text, "always-mark")).primary(is_on);
            switch.put(self.canvas, self.hovered, Switch(skill), cell.with_min_x(cell.right() - SWITCH));
            cell.max.x -= SWITCH + 2.0;
        }
        let name = narrator.skill(skill);
        let label = if is_dormant { tr!(narrator.text, "general-hidden", name = name) } else { name };
        let button = match armed.filter(|_| !standing.is_usable()) {
            Some(true) => {
                Button::labelled(format!("armed/{id}"), label).fill(palette::PLUM).edge(palette::LIGHTNING)
            }
            Some(false) => {
                Button::labelled(format!("unarmed/{id}"), label).fill(palette::DUSK).edge(palette::WOOD_LIT)
            }
            None => Button::labelled(format!("skill/{id}"), label)
                .fill(if is_dormant { palette::DUSK } else { palette::WOOD })
                .edge(palette::SKY)
                .primary(standing == Standing::Picked)
                .enabled(standing.is_usable()),
        };
        button.put(self.canvas, self.hovered, Spot::Skill(skill), cell);
    }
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
