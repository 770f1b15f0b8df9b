//! "How strong?": bots play a general on another thread, and its win rate is charted as the games come in.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_records::Rate;
use taoyuan_text::Narrator;
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Error, Series, Strength};

use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::app::{Alarm, Screen, UiStep, Words, worker};

const WIDTH: f32 = 900.0;
const ROW: f32 = 19.0;
/// The games between one showing and the next.
const BATCH: u32 = 20;

/// The games stop when it is removed.
#[derive(Resource)]
pub(super) struct Weighing(Arc<Mutex<Progress>>);

struct Progress {
    strength: Strength,
    failure: Option<Error>,
}

impl Weighing {
    pub(super) fn start(mut series: Series, alarm: Alarm) -> Self {
        let progress = Arc::new(Mutex::new(Progress { strength: series.strength().clone(), failure: None }));
        let watcher = Arc::downgrade(&progress);
        worker::spawn(move || {
            for _ in 0..Series::GAMES / BATCH {
                let failure = (0..BATCH).try_for_each(|_| series.play()).err();
                let (has_failed, Some(progress)) = (failure.is_some(), watcher.upgrade()) else { return };
                *progress.lock().unwrap_or_else(PoisonError::into_inner) =
                    Progress { strength: series.strength().clone(), failure };
                alarm.ring();
                if has_failed {
                    return;
                }
            }
        });
        Self(progress)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).run_if(resource_exists::<Weighing>));
    app.add_systems(OnExit(Screen::Workshop), |mut commands: Commands| {
        commands.remove_resource::<Weighing>()
    });
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn show(
    mut contexts: EguiContexts,
    words: Res<Words>,
    weighing: Res<Weighing>,
    mut commands: Commands,
) -> Result {
    let (ctx, progress) = (contexts.ctx_mut()?, weighing.0.lock().unwrap_or_else(PoisonError::into_inner));
    let (strength, own) = (&progress.strength, progress.strength.own());
    widgets::modal(ctx, "strength", WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::heading(ui, tr!(words, "workshop-how-strong"));
        if let Some(failure) = &progress.failure {
            ui.colored_label(
                palette::ROSE,
                tr!(words, "workshop-trial-failed", why = failure.describe(&words)),
            );
        } else {
            let played = tr!(words, "workshop-played", games = own.games, all = Series::GAMES);
            ui.add(egui::ProgressBar::new(own.games as f32 / Series::GAMES as f32).text(played));
            if own.games > 0 {
                chart(ui, &words, strength);
            }
            widgets::note(ui, tr!(words, "workshop-trial-help"), palette::FADED);
        }
        if Press::new(&words, "workshop-close").clicked(ui)
            || ui.input(|input| input.key_pressed(egui::Key::Escape))
        {
            commands.remove_resource::<Weighing>();
        }
    });
    Ok(())
}

fn chart(ui: &mut Ui, text: &Text, strength: &Strength) {
    let (ranking, own, narrator) =
        (strength.ranking(), strength.own(), Narrator { text, content: &strength.content });
    let place = ranking.iter().position(|&(general, _)| general == strength.general).unwrap_or(0) + 1;
    let ([low, high], rate) = (own.interval().map(percent), percent(own.share()));
    let summary = tr!(
        text,
        "workshop-win-rate",
        rate = rate,
        low = low,
        high = high,
        place = place,
        count = ranking.len()
    );
    probe::fact(ui.ctx(), "strength", || format!("{} games: {summary}", own.games));
    ui.colored_label(palette::GOLD, summary);

    let (area, _) = ui.allocate_exact_size(vec2(WIDTH, ROW * ranking.len() as f32), egui::Sense::hover());
    let bars = egui::Rangef::new(area.left() + 160.0, area.right() - 190.0);
    let x = |share: f64| egui::lerp(bars, share as f32);
    for (at, &(general, rate)) in ranking.iter().enumerate() {
        let row = egui::Rect::from_min_size(area.min + vec2(0.0, ROW * at as f32), vec2(WIDTH, ROW));
        let is_own = general == strength.general;
        let (fill, ink) =
            if is_own { (palette::LACQUER, palette::GOLD) } else { (palette::WOOD_LIT, palette::PAPER) };
        widgets::one_line(ui, row.with_max_x(bars.min - 6.0), narrator.general(general), ink);
        ui.painter().rect_filled(
            row.with_min_x(bars.min).with_max_x(x(rate.share())).shrink2(vec2(0.0, 2.0)),
            2.0,
            fill,
        );
        let [low, high] = rate.interval().map(x);
        ui.painter().hline(low..=high, row.center().y, (2.0, ink));
        widgets::one_line(ui, row.with_min_x(bars.max + 6.0), figures(rate), ink);
    }
}

fn figures(rate: Rate) -> String {
    let [low, high] = rate.interval().map(|share| share * 100.0);
    format!("{}  ({low:.0}–{high:.0}%)", percent(rate.share()))
}
