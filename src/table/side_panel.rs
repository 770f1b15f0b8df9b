//! The side panel: the log, chat, the tally, and the 托管 and menu buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_room::Request;
use taoyuan_words::tr;

use super::board::Board;
use super::gestures::Gestures;
use super::log::Log;
use super::replay::Watching;
use super::staged::{At, Furniture, Staged};
use super::tempo::Tempo;
use crate::app::look::probe;
use crate::app::look::widgets::{self, Press};
use crate::app::{UiStep, Words};
use crate::link::{Link, chat};

const PROBED_LINES: usize = 150;
const BUTTON_HEIGHT: f32 = 32.0;

#[derive(Clone, Copy, Default, PartialEq)]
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
}

impl SidePanel {
    pub(super) fn open_chat(&mut self) {
        (self.tab, self.wants_focus) = (Tab::Chat, true);
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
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
    mut log: ResMut<Log>,
    mut watching: Option<ResMut<Watching<G>>>,
    (mut panel, mut gestures): (ResMut<SidePanel>, Gestures),
    mut link: ResMut<Link<G>>,
    mut tempo: ResMut<Tempo>,
) -> Result {
    let (ctx, area, text, [tally, chart]) = (&contexts.ctx_mut()?.clone(), furniture.panel, &**text, G::TABS);
    gestures.chat.wants_focus |= std::mem::take(&mut panel.wants_focus);
    panel.typing = false;
    probe::fact(ctx, "log", || {
        log.latest(PROBED_LINES).iter().map(|line| line.text.clone() + "\n").collect()
    });

    let inner = area.shrink(11.0).size();
    let contents = |ui: &mut egui::Ui| {
        ui.set_min_size(inner);
        ui.set_max_size(inner);
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(5.0, 6.0), vec2(2.0, 2.0));
        ui.horizontal(|ui| {
            for (tab, key) in [
                (Tab::Log, "tab-log"),
                if watching.is_some() { (Tab::Chart, chart) } else { (Tab::Chat, "tab-chat") },
                (Tab::Tally, tally),
            ] {
                let unread = tab == Tab::Chat && gestures.chat.unread;
                if Press::labelled(key, tr!(text, key) + if unread { " •" } else { "" })
                    .size(vec2((inner.x - 10.0) / 3.0, BUTTON_HEIGHT))
                    .primary(panel.tab == tab)
                    .clicked(ui)
                {
                    panel.tab = tab;
                }
            }
        });
        let body = vec2(inner.x, inner.y - 2.0 * (BUTTON_HEIGHT + 6.0));
        ui.allocate_ui(body, |ui| {
            ui.set_min_size(body);
            match (panel.tab, watching.as_deref_mut()) {
                (Tab::Log, Some(watching)) => {
                    let past = watching.lines_past();
                    watching.log.show(ui, Some(past)).into_iter().for_each(|line| watching.seek_line(line));
                }
                (Tab::Chart, Some(watching)) => {
                    let clicked = watching.chart.show(ui, |seat| watching.name(text, seat), watching.moment);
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
        ui.horizontal(|ui| {
            let half = vec2((inner.x - 5.0) / 2.0, BUTTON_HEIGHT);
            let alone = !link.is_replay()
                && !link.is_lesson
                && link.local_game().is_none_or(|game| game.people.len() == 1);
            let playing = alone && board.i_am_playing();
            let delegate = Press::new(text, "delegate")
                .size(half)
                .primary(board.i_am_delegated())
                .enabled(playing)
                .show(ui);
            if delegate.on_hover_text(tr!(text, "delegate-help")).clicked() {
                link.send(Request::Delegate(!board.i_am_delegated()));
            }
            tempo.paused |= Press::new(text, "open-menu").size(half).clicked(ui);
        });
    };
    widgets::place(ctx, "side panel", Align2::LEFT_TOP, area.min, |ui| {
        widgets::panel().inner_margin(10).show(ui, contents)
    });
    Ok(())
}
