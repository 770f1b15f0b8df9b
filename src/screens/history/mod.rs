//! The screen of past games and saves.

mod filter;

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_records::{Filed, SeatSummary, Section, Summary};
use taoyuan_room::{MAX_CHAT, plain_text};
use taoyuan_text::{Aliases, Announcer, SanguoshaWords};
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::{self, Press, cell, form_option, note};
use crate::app::look::{Stage, palette, probe};
use crate::app::{Errand, Screen, Step, UiStep, Words};
use crate::link::{Job, Keeper, Listed, unreadable};
use filter::{Filter, Rate, Selection, Sort, won};

const LIST: egui::Vec2 = vec2(960.0, 560.0);
const RATES: egui::Vec2 = vec2(260.0, LIST.y);
const SMALL: egui::Vec2 = vec2(70.0, 32.0);

static ALIASES: LazyLock<Aliases> = LazyLock::new(Aliases::load);

#[derive(Resource)]
pub(super) struct History {
    section: Section,
    /// `None` while they are being read.
    files: Option<Vec<Filed>>,
    filter: Filter,
    /// With the filter that it was made by.
    selection: Option<(Filter, Selection)>,
}

impl History {
    fn of(section: Section, keeper: &Keeper) -> Self {
        keeper.order(Job::List(section));
        Self { section, ..Self::default() }
    }
}

impl Default for History {
    fn default() -> Self {
        Self { section: Section::Records, files: None, filter: Filter::default(), selection: None }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>().add_systems(Update, take_files.in_set(Step::React));
    app.add_systems(OnEnter(Screen::History), |mut history: ResMut<History>, keeper: Res<Keeper>| {
        *history = History { filter: history.filter.clone(), ..History::of(history.section, &keeper) };
    });
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::History)));
}

fn take_files(mut listed: ResMut<Messages<Listed>>, mut history: ResMut<History>) {
    for Listed(section, files) in listed.drain() {
        if section == history.section {
            (history.files, history.selection) = (Some(files), None);
        }
    }
}

fn show(
    mut contexts: EguiContexts,
    (words, stage, keeper): (Res<Words>, Res<Stage>, Res<Keeper>),
    history: ResMut<History>,
    mut errands: MessageWriter<Errand>,
    mut commands: Commands,
) -> Result {
    let history = history.into_inner();
    widgets::dialog(contexts.ctx_mut()?, "history", stage.rect().center(), LIST.x + RATES.x + 20.0, |ui| {
        let mut section = history.section;
        ui.horizontal(|ui| choices(ui, &words, &mut section, &mut history.filter));
        if section != history.section {
            *history = History::of(section, &keeper);
        }
        let History { files, filter, selection, .. } = history;
        selection.take_if(|(made_by, _)| made_by != filter);
        let known = files.as_deref().unwrap_or_default();
        let (_, selection) =
            selection.get_or_insert_with(|| (filter.clone(), filter.select(known, &words, &ALIASES)));
        probe::fact(ui.ctx(), "history", || format!("{} of {}", selection.rows.len(), known.len()));
        ui.horizontal_top(|ui| {
            widgets::column(ui, LIST, |ui| match files {
                None => note(ui, tr!(words, "history-loading"), palette::FADED),
                Some(files) if files.is_empty() => note(ui, tr!(words, "history-empty"), palette::FADED),
                Some(files) => {
                    ScrollArea::vertical().auto_shrink(false).show_rows(
                        ui,
                        SMALL.y,
                        selection.rows.len(),
                        |ui, rows| {
                            rows.for_each(|at| {
                                _ = ui.horizontal(|ui| {
                                    row(ui, &words, &files[selection.rows[at]], section, &keeper)
                                })
                            });
                        },
                    );
                }
            });
            widgets::column(ui, RATES, |ui| rates(ui, &words, selection));
        });
        widgets::centred_row(ui, widgets::row_width(2, 160.0), |ui| {
            if Press::new(&words, "history-folder").size(vec2(160.0, 40.0)).clicked(ui) {
                errands.write(Errand::Open(keeper.archive.folder(section)));
            }
            if Press::new(&words, "back").size(vec2(160.0, 40.0)).clicked(ui) {
                commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

fn choices(ui: &mut Ui, text: &Text, section: &mut Section, filter: &mut Filter) {
    for (key, each) in [("history-records", Section::Records), ("history-saves", Section::Saves)] {
        form_option(ui, key, tr!(text, key), each, section);
    }
    ui.add_space(30.0);
    widgets::field(ui, text, "history-search", &mut filter.search, 40, 330.0);
    let sorts = [
        ("history-all", Sort::All),
        ("history-won", Sort::Won),
        ("history-lost", Sort::Lost),
        ("history-online", Sort::Online),
    ];
    for (key, sort) in sorts.into_iter().filter(|_| *section == Section::Records) {
        form_option(ui, key, tr!(text, key), sort, &mut filter.sort);
    }
}

fn general_name(text: &Text, id: &str) -> String {
    text.find(&format!("general-{id}"), &[]).unwrap_or_else(|| plain_text(id, MAX_CHAT))
}

fn row(ui: &mut Ui, words: &Words, filed: &Filed, section: Section, keeper: &Keeper) {
    ui.set_height(SMALL.y);
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    match &filed.summary {
        Err(why) => cell(ui, unreadable(words, &filed.path, why), 850.0, palette::ROSE),
        Ok(summary) => {
            facts(ui, words, summary);
            let (key, job): (_, fn(_) -> Job) = if section == Section::Saves {
                ("history-load", Job::Resume)
            } else {
                ("history-watch", Job::Watch)
            };
            if Press::new(words, key).size(SMALL).primary(true).clicked(ui) {
                keeper.order(job(filed.path.clone()));
            }
        }
    }
    let name = format!("history-delete/{}", filed.path.display());
    if Press::labelled(&name, tr!(words, "history-delete")).size(SMALL).clicked_twice(ui, words) {
        keeper.order(Job::Delete(filed.path.clone()));
        keeper.order(Job::List(section));
    }
}

fn facts(ui: &mut Ui, text: &Text, summary: &Summary) {
    let began =
        i64::try_from(summary.began).ok().and_then(|seconds| chrono::DateTime::from_timestamp(seconds, 0));
    let date = began.map(|at| at.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string());
    cell(ui, date.unwrap_or_default(), 158.0, palette::FADED);

    let own = summary.own_seats().count();
    let who = match summary.own_seat() {
        Some((seat, &SeatSummary { score: Some(score), .. })) => {
            tr!(text, "mahjong-history", seat = Announcer(text).seat(seat), score = score)
        }
        Some((_, seat)) => {
            let role = seat.role.map(|role| tr!(text, &format!("role-{}", role.id())));
            seat.general
                .iter()
                .map(|id| {
                    seat.called.as_ref().map_or_else(|| general_name(text, id), |it| text.wording(it, id))
                })
                .chain(role)
                .collect::<Vec<_>>()
                .join(" · ")
        }
        None if own > 1 => tr!(text, "history-shared", count = own),
        None => String::new(),
    };
    cell(ui, who, 200.0, palette::PAPER);
    let preset = summary.preset.as_ref().map(|id| Announcer(text).preset(id));
    let table = tr!(
        text,
        "history-table",
        mode = summary.mode.map(|mode| text.mode(mode)).or(preset).unwrap_or_default(),
        players = summary.seats.len(),
        rounds = summary.rounds
    );
    cell(ui, table, 240.0, palette::PAPER);

    let (result, colour) = match (&summary.title, summary.outcome, won(summary)) {
        (Some(title), ..) => (plain_text(title, MAX_CHAT), palette::SKY),
        (_, None, _) => (tr!(text, "saves-automatic"), palette::FADED),
        (.., Some(true)) => (tr!(text, "history-won"), palette::GOLD),
        (.., Some(false)) => (tr!(text, "history-lost"), palette::ROSE),
        _ if summary.is_draw() => (tr!(text, "history-drawn"), palette::PAPER),
        _ => (String::new(), palette::PAPER),
    };
    let online = summary.room.map(|_| format!(" {}", tr!(text, "history-online")));
    cell(ui, result + &*online.unwrap_or_default(), 136.0, colour);
}

fn rates(ui: &mut Ui, text: &Text, selection: &Selection) {
    if selection.overall.games == 0 {
        return;
    }
    let line = |ui: &mut Ui, name: String, Rate { wins, games }: Rate| {
        let rate =
            tr!(text, "history-rate", percent = (wins * 100 + games / 2) / games, wins = wins, games = games);
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| note(ui, name, palette::PAPER),
            |ui| note(ui, rate + "  ", palette::PAPER),
        );
    };
    ScrollArea::vertical().id_salt("rates").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.colored_label(palette::GOLD, tr!(text, "history-rates"));
        line(ui, tr!(text, "history-all"), selection.overall);
        if selection.by_role.is_empty() {
            return;
        }
        ui.colored_label(palette::GOLD, tr!(text, "history-by-role"));
        selection
            .by_role
            .iter()
            .for_each(|(role, &rate)| line(ui, tr!(text, &format!("role-{}", role.id())), rate));
        ui.colored_label(palette::GOLD, tr!(text, "history-by-general"));
        selection.by_general.iter().for_each(|(id, rate)| line(ui, general_name(text, id), *rate));
    });
}
