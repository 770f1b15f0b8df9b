//! Asking before somebody else's scripts are run.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::tr;

use super::OwnMods;
use crate::app::look::widgets::{self, BUTTON, Press};
use crate::app::look::{Stage, probe};
use crate::app::screen::UiStep;
use crate::app::words::Words;

type Retry = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// Inserting one asks the question.
#[derive(Resource)]
pub(crate) struct Consent {
    sources: Vec<ModSource>,
    retry: Option<Retry>,
}

impl Consent {
    /// `retry` is done if the player agrees.
    pub(crate) fn new(
        sources: Vec<ModSource>,
        retry: impl FnOnce(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { sources, retry: Some(Box::new(retry)) }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.after(UiStep::Dialogs).run_if(resource_exists::<Consent>));
}

fn ask(
    mut contexts: EguiContexts,
    (words, stage, mods): (Res<Words>, Res<Stage>, Res<OwnMods>),
    mut consent: ResMut<Consent>,
    mut commands: Commands,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    probe::fact(ctx, "consent", || words.mod_ids(&consent.sources));
    let area = egui::Modal::default_area("consent".into())
        .pivot(egui::Align2::CENTER_CENTER)
        .fixed_pos(stage.rect().center());
    egui::Modal::new("consent".into()).area(area).frame(widgets::panel()).show(ctx, |ui| {
        ui.set_width(560.0);
        ui.vertical_centered(|ui| widgets::heading(ui, tr!(words, "trust-title")));
        ui.label(tr!(words, "trust-text", mods = words.mod_ids(&consent.sources)));
        ui.add_space(8.0);
        widgets::centred_row(ui, widgets::row_width(2, BUTTON.x), |ui| {
            let agreed = Press::new(&words, "trust-yes").clicked(ui);
            if let Some(retry) = consent.retry.take_if(|_| agreed) {
                mods.trust(&consent.sources);
                commands.queue(retry);
            }
            if Press::new(&words, "trust-no").primary(true).clicked(ui) || agreed {
                commands.remove_resource::<Consent>();
            }
        });
    });
    Ok(())
}
