//! What stands in the prompt's place for somebody who is not being asked.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use taoyuan_room::Request;
use taoyuan_words::tr;

use super::board::Board;
use super::buttons::Button;
use super::exit::Exit;
use super::prompt::banner;
use super::staged::{Answering, At, Furniture, Staged, per_game};
use super::tempo::Tempo;
use crate::app::look::{Typeface, palette};
use crate::app::{Step, Words};
use crate::link::Link;
use crate::scene::{Backstage, Canvas, Hovered, Touches};

const BUTTON: egui::Vec2 = vec2(190.0, 40.0);
const GAP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Way {
    Hurry,
    Watch,
    Leave,
    TakeBack,
}

#[derive(Resource, Default, PartialEq)]
struct Standby {
    /// The key of why the player only watches.
    reason: Option<&'static str>,
    ways: [Option<Way>; 2],
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    let is_stale = |backstage: Backstage, standby: Res<Standby>, hovered: Res<Hovered>| {
        backstage.has_changed() || standby.is_changed() || hovered.is_changed()
    };
    app.add_plugins(per_game::<G, Standby>);
    app.add_systems(Update, consider::<G>.in_set(Step::React).in_set(At(G::GAME)));
    At(G::GAME).handler(app, press::<G>);
    At(G::GAME).zone(app, draw.run_if(is_stale));
}

fn consider<G: Staged>(
    board: Res<Board<G>>,
    choosing: Res<G::Choosing>,
    link: Res<Link<G>>,
    mut tempo: ResMut<Tempo>,
    mut standby: ResMut<Standby>,
) {
    let reason = if board.i_am_seated() { G::sits_out(&board) } else { Some("you-watch") };
    tempo.hurried &= reason.is_some();
    // Some skills are used as their owner dies.
    let is_busy = link.is_replay()
        || link.handover.is_some()
        || board.is_over()
        || reason.is_some() && choosing.is_asked();
    // A server's game cannot be hurried, and a match that goes on needs its player.
    let pace = link.local_game().map(|_| if tempo.hurried { Way::Watch } else { Way::Hurry });
    standby.set_if_neq(match reason {
        _ if is_busy => Standby::default(),
        Some(_) => Standby { reason, ways: [pace, (!board.i_am_playing()).then_some(Way::Leave)] },
        None => Standby { reason, ways: [board.i_am_delegated().then_some(Way::TakeBack), None] },
    });
}

fn draw(
    mut canvas: Canvas,
    (standby, furniture, hovered): (Res<Standby>, Res<Furniture>, Res<Hovered>),
    (words, typeface): (Res<Words>, Res<Typeface>),
) {
    canvas.blank();
    let sentence = standby.reason.map(|key| (tr!(words, key), palette::PAPER));
    banner(&mut canvas, &typeface, furniture.prompt, sentence.as_slice());
    let ways = standby.ways.into_iter().flatten();
    let (area, count) = (furniture.standby, ways.clone().count() as f32);
    let size = vec2(BUTTON.x.min((area.width() + GAP) / count - GAP), BUTTON.y);
    let left = area.center().x - ((size.x + GAP) * count - GAP) / 2.0;
    for (index, way) in ways.enumerate() {
        let (key, primary) = match way {
            Way::Hurry => ("hurry", true),
            Way::Watch => ("watch", false),
            Way::Leave => ("leave", false),
            Way::TakeBack => ("take-back", true),
        };
        let corner = egui::pos2(left + (size.x + GAP) * index as f32, area.top());
        Button::new(&words, key).primary(primary).put(
            &mut canvas,
            &hovered,
            way,
            egui::Rect::from_min_size(corner, size),
        );
    }
}

fn press<G: Staged>(
    mut touches: Touches,
    mut link: ResMut<Link<G>>,
    mut tempo: ResMut<Tempo>,
    mut exit: MessageWriter<Exit>,
) {
    for way in touches.clicked() {
        match way {
            Way::Hurry | Way::Watch => tempo.hurried = way == Way::Hurry,
            Way::Leave => _ = exit.write(Exit::Leave),
            Way::TakeBack => link.send(Request::Delegate(false)),
        }
    }
}
