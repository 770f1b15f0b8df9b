//! The side panel: the log, chat, the count of cards seen, and the 托管 and menu buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, ScrollArea, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::Face;
use taoyuan_text::tr;

use super::log::Log;
use super::playback::Tempo;
use super::replay::Watching;
use super::{AtTable, Scene, Tuition};
use crate::chat::{self, Chat};
use crate::link::{Link, Request};
use crate::look::palette;
use crate::look::widgets::{self, Press, note};
use crate::probe;
use crate::screen::UiStep;

const PROBED_LINES: usize = 150;
const BUTTON_HEIGHT: f32 = 32.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Log,
    Chat,
    Cards,
    Chart,
}

#[derive(Resource, Default)]
pub(super) struct SidePanel {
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

pub(super) fn plugin(app: &mut App) {
    // It outlasts a seek in a replay, which sets the table afresh.
    app.init_resource::<SidePanel>()
        .add_observer(|_: On<Insert, Link>, mut commands: Commands| {
            commands.insert_resource(SidePanel::default())
        })
        .add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).in_set(AtTable));
}

fn show(
    mut contexts: EguiContexts,
    scene: Scene,
    (mut log, mut watching, tuition): (ResMut<Log>, Option<ResMut<Watching>>, Option<Res<Tuition>>),
    mut panel: ResMut<SidePanel>,
    mut chat: ResMut<Chat>,
    mut link: ResMut<Link>,
    mut tempo: ResMut<Tempo>,
) -> Result {
    let (ctx, area, text, board) = (contexts.ctx_mut()?, scene.layout.panel, &scene.words, &scene.board);
    chat.wants_focus |= std::mem::take(&mut panel.wants_focus);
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
                if watching.is_some() { (Tab::Chart, "tab-chart") } else { (Tab::Chat, "tab-chat") },
                (Tab::Cards, "tab-cards"),
            ] {
                let unread = tab == Tab::Chat && chat.unread;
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
                    let clicked = watching.chart.show(ui, scene.narrator(), watching.moment);
                    clicked.into_iter().for_each(|moment| watching.seek(moment));
                }
                (Tab::Log | Tab::Chart, None) => _ = log.show(ui, None),
                (Tab::Chat, _) => {
                    chat.show(ui, text);
                    panel.typing = ui.memory(|memory| memory.has_focus(chat::field_id()));
                }
                (Tab::Cards, _) => show_cards_seen(ui, &scene),
            }
        });
        ui.horizontal(|ui| {
            let half = vec2((inner.x - 5.0) / 2.0, BUTTON_HEIGHT);
            let alone = !link.is_replay()
                && tuition.is_none()
                && link.local_game().is_none_or(|game| game.people.len() == 1);
            let playing = alone && board.i_am_seated() && !board.i_am_dead() && board.view.outcome.is_none();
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

/// 记牌器: how many of each card are in sight or in the discard pile, and so cannot be in the deck or another's hand.
fn show_cards_seen(ui: &mut egui::Ui, scene: &Scene) {
    let (view, narrator) = (&scene.board.view, scene.narrator());
    let mut seen: Vec<Face> = [&view.discard[..], &view.processing].concat();
    for seat in &view.seats {
        seen.extend(
            seat.hand
                .iter()
                .chain(seat.equipment.iter().flatten())
                .chain(seat.judgement.iter().map(|(face, _)| face)),
        );
        seen.extend(seat.piles.iter().flat_map(|pile| &pile.cards));
    }
    note(ui, tr!(narrator.text, "cards-seen-help"), palette::FADED);
    ScrollArea::vertical().id_salt("cards").auto_shrink(false).show(ui, |ui| {
        for kind in narrator.content.kinds_in_deck() {
            let count = |cards: &[Face]| cards.iter().filter(|face| face.kind == kind).count();
            let (seen, all) = (count(&seen), count(narrator.content.cards()));
            let small = |text: String| {
                RichText::new(text).small().color(if seen == all { palette::FADED } else { palette::PAPER })
            };
            let name = |ui: &mut egui::Ui| {
                ui.label(small(narrator.kind(kind)))
                    .on_hover_ui(|ui| super::tooltips::card(ui, narrator, kind))
            };
            egui::Sides::new().show(ui, name, |ui| ui.label(small(format!("{seen}/{all}  "))));
        }
    });
}
