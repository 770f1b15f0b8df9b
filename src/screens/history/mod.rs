//! The screen of past games and saves.

mod category;
mod columns;
mod filter;
mod judgements;
mod list;
mod names;
mod statistics;
mod verifying;

use std::path::PathBuf;
use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_records::{Filed, Section};
use taoyuan_text::Aliases;
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::{self, Press, form_option, note};
use crate::app::look::{Stage, palette, probe};
use crate::app::{Errand, Screen, Step, UiStep, Words};
use crate::link::{Finding, Job, Keeper, Listed};
use category::Category;
use filter::{Filter, Selection, Sort};
use judgements::Counts;
use list::List;
use verifying::Verifications;

const PAGE: egui::Vec2 = vec2(1240.0, 570.0);
const CHOICES: egui::Vec2 = vec2(PAGE.x, 40.0);
const BUTTON: egui::Vec2 = vec2(160.0, 40.0);

static ALIASES: LazyLock<Aliases> = LazyLock::new(Aliases::load);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    List,
    Statistics,
    Judgements,
}

#[derive(Resource)]
pub(super) struct History {
    section: Section,
    tab: Tab,
    /// `None` while they are being read.
    files: Option<Vec<Filed>>,
    /// The latest file when the screen was last shown.
    latest: Option<PathBuf>,
    /// Those that there are records of. Saves are listed together.
    categories: Vec<Category>,
    filter: Filter,
    /// With the filter that it was made by.
    selection: Option<(Filter, Selection)>,
    counts: Counts,
    verifications: Verifications,
}

impl Default for History {
    fn default() -> Self {
        Self {
            section: Section::Records,
            tab: Tab::List,
            files: None,
            latest: None,
            categories: Vec::new(),
            filter: Filter::default(),
            selection: None,
            counts: Counts::default(),
            verifications: Verifications::default(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>().add_systems(Update, (take_files, take_findings).in_set(Step::React));
    app.add_systems(OnEnter(Screen::History), |mut history: ResMut<History>, keeper: Res<Keeper>| {
        let (filter, files) = (history.filter.clone(), history.files.take());
        let latest = files.into_iter().flatten().next().map(|filed| filed.path);
        *history = History { filter, latest, ..History::of(history.section, &keeper) };
    });
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::History)));
}

fn take_files(mut listed: ResMut<Messages<Listed>>, mut history: ResMut<History>) {
    for Listed(section, files) in listed.drain() {
        if section == history.section {
            history.take_files(files);
        }
    }
}

fn take_findings(
    mut findings: ResMut<Messages<Finding>>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    for finding in findings.drain() {
        match finding {
            Finding::Verified(path, result) => history.verifications.take(path, result, &mut commands),
            Finding::Judgements(counted) => history.counts.take(counted),
        }
    }
}

fn show(
    mut contexts: EguiContexts,
    (words, stage, keeper): (Res<Words>, Res<Stage>, Res<Keeper>),
    mut history: ResMut<History>,
    mut errands: MessageWriter<Errand>,
    mut commands: Commands,
) -> Result {
    widgets::dialog(contexts.ctx_mut()?, "history", stage.rect().center(), PAGE.x, |ui| {
        choices(ui, |ui| history.choose_files(ui, &words, &keeper));
        choices(ui, |ui| history.choose_page(ui, &words));
        widgets::column(ui, PAGE, |ui| history.page(ui, &words, &keeper));
        widgets::centred_row(ui, widgets::row_width(2, BUTTON.x), |ui| {
            if Press::new(&words, "history-folder").size(BUTTON).clicked(ui) {
                errands.write(Errand::Open(keeper.archive.folder(history.section)));
            }
            if Press::new(&words, "back").size(BUTTON).clicked(ui) {
                commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

/// A row whose height does not depend on what is in it, so that nothing below it moves.
fn choices(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    widgets::column(ui, CHOICES, |ui| _ = ui.horizontal_centered(content));
}

impl History {
    fn of(section: Section, keeper: &Keeper) -> Self {
        keeper.order(Job::List(section));
        Self { section, ..Self::default() }
    }

    /// The category stays as it was chosen, unless a game has been played since.
    fn take_files(&mut self, files: Vec<Filed>) {
        if self.section == Section::Records {
            self.categories = Category::among(&files);
            let is_new = self.files.is_none() && files.first().map(|it| &it.path) != self.latest.as_ref();
            self.filter.category.take_if(|chosen| is_new || !self.categories.contains(chosen));
            self.filter.category = self.filter.category.take().or_else(|| Category::of_files(&files).next());
        }
        (self.files, self.selection) = (Some(files), None);
    }

    fn choose_files(&mut self, ui: &mut Ui, text: &Text, keeper: &Keeper) {
        let mut section = self.section;
        for (key, each) in [("history-records", Section::Records), ("history-saves", Section::Saves)] {
            form_option(ui, key, tr!(text, key), each, &mut section);
        }
        if section != self.section {
            *self = Self::of(section, keeper);
        }
        category::choices(ui, text, &self.categories, &mut self.filter.category);
    }

    fn choose_page(&mut self, ui: &mut Ui, text: &Text) {
        let has_judgements = matches!(self.filter.category, Some(Category::Sanguosha(_)));
        if self.tab == Tab::Judgements && !has_judgements {
            self.tab = Tab::Statistics;
        }
        if self.section == Section::Records {
            let tabs = [("history-list", Tab::List), ("history-statistics", Tab::Statistics)];
            for (key, tab) in
                tabs.into_iter().chain(has_judgements.then_some(("history-judgements", Tab::Judgements)))
            {
                form_option(ui, key, tr!(text, key), tab, &mut self.tab);
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            widgets::field(ui, text, "history-search", &mut self.filter.search, 40, 330.0);
            let sorts = [
                ("history-all", Sort::All),
                ("history-won", Sort::Won),
                ("history-lost", Sort::Lost),
                ("history-online", Sort::Online),
            ];
            for (key, sort) in sorts.into_iter().rev().filter(|_| self.section == Section::Records) {
                form_option(ui, key, tr!(text, key), sort, &mut self.filter.sort);
            }
        });
    }

    fn page(&mut self, ui: &mut Ui, words: &Words, keeper: &Keeper) {
        let Self { section, tab, files, filter, selection, counts, verifications, .. } = self;
        selection.take_if(|(made_by, _)| made_by != filter);
        let known = files.as_deref().unwrap_or_default();
        let (_, selection) =
            selection.get_or_insert_with(|| (filter.clone(), filter.select(known, words, &ALIASES)));
        probe::fact(ui.ctx(), "history", || format!("{} of {}", selection.rows.len(), known.len()));
        match tab {
            _ if files.is_none() => note(ui, tr!(words, "history-loading"), palette::FADED),
            _ if known.is_empty() => note(ui, tr!(words, "history-empty"), palette::FADED),
            _ if selection.rows.is_empty() => note(ui, tr!(words, "history-no-match"), palette::FADED),
            Tab::List => {
                List { words, keeper, section: *section, verifications }.show(ui, known, &selection.rows)
            }
            Tab::Statistics => selection.statistics.show(ui, words),
            Tab::Judgements => {
                selection.judgements.catch_up(known, &selection.own_rows, counts, keeper);
                selection.judgements.show(ui, words, selection.own_rows.len());
            }
        }
    }
}
