//! The side panel: the log, chat, the tally, a hint, and the buttons for 托管, signals and the menu.

mod frame;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::board::Board;
use super::gestures::Gestures;
use super::hint;
use super::log::Log;
use super::replay::Watching;
use super::staged::{At, Furniture, Staged};
use crate::app::look::{probe, widgets};
use crate::app::{UiStep, Words};
use crate::link::{Link, chat};
pub(super) use frame::body;

const PROBED_LINES: usize = 150;

#[derive(Clone, Copy, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Log,
    Chat,
    Tally,
    Chart,
}

#[derive(Resource, Default)]
pub(crate) struct SidePanel {
    tab: Tab,
    wants_focus: bool,
    /// The keyboard belongs to the chat field.
    pub(super) typing: bool,
    /// How much of its top a puzzle's card takes.
    pub(super) headroom: f32,
}

impl SidePanel {
    pub(super) fn open_chat(&mut self) {
        (self.tab, self.wants_focus) = (Tab::Chat, true);
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_plugins(frame::plugin::<G>);
    // It outlasts a seek in a replay, which sets the table afresh.
    app.init_resource::<SidePanel>()
        .add_observer(|_: On<Insert, Link<G>>, mut commands: Commands| {
            commands.insert_resource(SidePanel::default())
        })
        .add_systems(EguiPrimaryContextPass, show::<G>.in_set(UiStep::Panels).in_set(At(G::GAME)));
}

fn show<G: Staged>(
    mut contexts: EguiContexts,
    (board, furniture, text): (Res<Board<G>>, Res<Furniture>, Res<Words>),
    (mut log, choosing): (ResMut<Log>, Res<G::Choosing>),
    mut watching: Option<ResMut<Watching<G>>>,
    (mut panel, mut gestures): (ResMut<SidePanel>, Gestures),
) -> Result {
    let (ctx, body, text) = (&contexts.ctx_mut()?.clone(), body(furniture.panel), &**text);
    let body = body.with_min_y(body.top() + panel.headroom);
    gestures.chat.wants_focus |= std::mem::take(&mut panel.wants_focus);
    panel.typing = false;
    probe::fact(ctx, "log", || {
        log.latest(PROBED_LINES).iter().map(|line| line.text.clone() + "\n").collect()
    });

    widgets::place(ctx, "side panel", Align2::LEFT_TOP, body.min, |ui: &mut egui::Ui| {
        // In the viewer, the review has its place.
        let notes = if watching.is_some() { Vec::new() } else { G::hint_notes(text, &board, &choosing) };
        let size = body.size() - vec2(0.0, hint::card(ui, text, body, notes));
        ui.set_min_size(size);
        ui.set_max_size(size);
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(5.0, 6.0), vec2(2.0, 2.0));
        match (panel.tab, watching.as_deref_mut()) {
            (Tab::Log, Some(watching)) => {
                let past = watching.lines_past();
                watching.log.show(ui, Some(past)).into_iter().for_each(|line| watching.seek_line(line));
            }
            (Tab::Chart, Some(watching)) => {
                let clicked =
                    watching.chart.show(ui, |seat| watching.name(text, &board.view, seat), watching.moment);
                clicked.into_iter().for_each(|moment| watching.seek(moment));
            }
            (Tab::Log | Tab::Chart, None) => _ = log.show(ui, None),
            (Tab::Chat, _) => {
                gestures.emoji_picker(&mut contexts, ui, &board);
                gestures.chat.show(ui, text);
                panel.typing = ui.memory(|memory| memory.has_focus(chat::field_id()));
            }
            (Tab::Tally, _) => G::show_tally(ui, text, &board),
        }
    });
    Ok(())
}
