//! The table. It holds no rules: it shows a view, and turns clicks into picks that the room has offered.

mod board;
mod choosing;
mod controls;
mod curtain;
mod dialogs;
mod effects;
mod equipment;
mod exit;
mod flights;
mod hand;
mod hints;
mod judgement;
mod keys;
mod layout;
mod log;
mod mate;
mod middle;
mod playback;
mod pointer;
mod replay;
mod seats;
mod side_panel;
mod sitting;
mod skill_bar;
mod sounds;
mod tooltips;
mod tuition;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use taoyuan_packs::Part;
use taoyuan_text::Narrator;

pub(crate) use board::Board;
use choosing::Choosing;
pub(crate) use exit::Exit;
use layout::Layout;
pub(crate) use sitting::Sitting;
pub(crate) use tuition::Tuition;

use crate::canvas::{Art, CARD, Canvas, Layer, Pictures};
use crate::look::Stage;
use crate::screen::{Screen, Step, UiStep};
use crate::words::Words;

/// Systems that need a game on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct AtTable;

/// What nearly every part of the table reads.
#[derive(SystemParam)]
struct Scene<'w> {
    board: Res<'w, Board>,
    layout: Res<'w, Layout>,
    words: Res<'w, Words>,
}

impl Scene<'_> {
    fn narrator(&self) -> Narrator<'_> {
        Narrator { text: &self.words, content: &self.board.content }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, AtTable.after(Step::Playback).run_if(resource_exists::<Board>));
    app.configure_sets(EguiPrimaryContextPass, AtTable.after(UiStep::Theme).run_if(resource_exists::<Board>));
    app.add_plugins((
        playback::plugin,
        layout::plugin,
        choosing::plugin,
        pointer::plugin,
        keys::plugin,
        exit::plugin,
    ));
    app.add_plugins((
        seats::plugin,
        hand::plugin,
        equipment::plugin,
        judgement::plugin,
        mate::plugin,
        middle::plugin,
        flights::plugin,
        effects::plugin,
        sounds::plugin,
    ));
    app.add_plugins((
        (controls::plugin, hints::plugin),
        skill_bar::plugin,
        side_panel::plugin,
        dialogs::plugin,
    ));
    app.add_plugins((curtain::plugin, replay::plugin, sitting::plugin, tuition::plugin));
    app.add_systems(Update, draw_table.in_set(Step::Draw).run_if(in_state(Screen::Table)));
    app.add_systems(Update, prepare_pictures.in_set(Step::Draw).run_if(resource_added::<Board>));
}

/// Registers a resource that starts afresh with each game.
fn per_game<R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>()
        .add_observer(|_: On<Insert, Board>, mut commands: Commands| commands.insert_resource(R::default()));
}

fn draw_table(mut canvas: ResMut<Canvas>, stage: Res<Stage>, layout: Res<Layout>) {
    canvas.draw(Layer::Backdrop, Part::Table, stage.rect());
    canvas.draw(Layer::Backdrop, Part::Dashboard, layout.dashboard);
}

/// So that a card or an effect whose picture is a large file is there the moment it is needed.
fn prepare_pictures(mut pictures: Pictures, scene: Scene) {
    effects::prepare(&mut pictures);
    pictures.prepare(Art::CardBack, CARD);
    for kind in scene.board.content.kinds_in_deck() {
        pictures.prepare(Art::card_of(scene.narrator(), kind, None), CARD);
    }
}
