//! The player's judgements over the listed records, for one who doubts the deck.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy_egui::egui::{ScrollArea, Ui, vec2};
use taoyuan_records::Filed;
use taoyuan_records::sanguosha::{Gap, Judgements, Trials};
use taoyuan_words::{Text, tr};

use super::columns::{self, Column};
use super::names;
use crate::app::look::widgets::{self, note};
use crate::app::look::{palette, probe};
use crate::link::{Job, Keeper};

/// Records are read this many at a time, so that whatever else the keeper is given need not wait for all.
const BATCH: usize = 16;
const TABLE_WIDTH: f32 = 700.0;
const GUTTER: f32 = 30.0;
const COLUMNS: [Column; 4] = [
    Column::Words("history-cause", 250.0),
    Column::Figures("history-judged", 140.0),
    Column::Figures("history-took-effect", 140.0),
    Column::Figures("history-expected", 130.0),
];

/// What has been read of the records so far.
#[derive(Default)]
pub(super) struct Counts {
    /// `None` for one that cannot be read.
    by_record: HashMap<PathBuf, Option<Judgements>>,
    is_reading: bool,
}

/// The sum over one selection of records, which grows as they are read.
#[derive(Default)]
pub(super) struct Total {
    judgements: Judgements,
    /// How many of the selection's first records are in it.
    records: usize,
    unreadable: usize,
}

impl Counts {
    pub(super) fn take(&mut self, counted: Vec<(PathBuf, Option<Judgements>)>) {
        self.by_record.extend(counted);
        self.is_reading = false;
    }
}

impl Total {
    /// Adds what has been read, and asks for more. `rows` are indices into `files`.
    pub(super) fn catch_up(&mut self, files: &[Filed], rows: &[usize], counts: &mut Counts, keeper: &Keeper) {
        let mut paths = rows.iter().skip(self.records).map(|&at| &files[at].path).peekable();
        while let Some(counted) = paths.peek().and_then(|&path| counts.by_record.get(path)) {
            match counted {
                Some(judgements) => self.judgements.add(judgements),
                None => self.unreadable += 1,
            }
            self.records += 1;
            paths.next();
        }
        if !counts.is_reading && paths.peek().is_some() {
            let unread = paths.filter(|&path| !counts.by_record.contains_key(path));
            keeper.order(Job::CountJudgements(unread.take(BATCH).cloned().collect()));
            counts.is_reading = true;
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, text: &Text, records: usize) {
        let height = ui.available_height();
        let aside = vec2(ui.available_width() - TABLE_WIDTH - GUTTER, height);
        ui.horizontal_top(|ui| {
            widgets::column(ui, vec2(TABLE_WIDTH, height), |ui| self.table(ui, text));
            ui.add_space(GUTTER - ui.spacing().item_spacing.x);
            widgets::column(ui, aside, |ui| {
                let sentence = match self.records < records {
                    true => tr!(text, "history-counting", done = self.records, all = records),
                    false => conclusion(text, self.judgements.favourable),
                };
                probe::fact(ui.ctx(), "judgements", || sentence.clone());
                ui.add_space(4.0);
                ui.label(sentence);
                note(ui, tr!(text, "history-judgements-help"), palette::FADED);
                if self.unreadable > 0 {
                    note(ui, tr!(text, "history-uncounted", count = self.unreadable), palette::ROSE);
                }
            });
        });
    }

    fn table(&self, ui: &mut Ui, text: &Text) {
        let mut causes = Vec::from_iter(&self.judgements.by_cause);
        causes.sort_by_key(|(_, cause)| std::cmp::Reverse(cause.took_effect.count));
        columns::headings(ui, text, COLUMNS);
        ScrollArea::vertical().id_salt("causes").auto_shrink(false).show(ui, |ui| {
            for (key, cause) in causes {
                let Trials { count, hits, expected, .. } = cause.took_effect;
                let name = names::by_key(text, key, cause.called.as_ref());
                let contents = [name, count.to_string(), hits.to_string(), format!("{expected:.1}")];
                columns::row(ui, |ui| columns::cells(ui, COLUMNS, contents.map(|it| (it, palette::PAPER))));
            }
        });
    }
}

fn conclusion(text: &Text, favourable: Trials) -> String {
    let key = match favourable.gap() {
        _ if favourable.count == 0 => "history-no-judgements",
        Gap::TooFewToSay => "history-luck-too-few",
        Gap::WithinChance => "history-luck-ordinary",
        Gap::Above => "history-luck-good",
        Gap::Below => "history-luck-bad",
    };
    let expected = format!("{:.1}", favourable.expected);
    tr!(text, key, count = favourable.count, hits = favourable.hits, expected = expected)
}
