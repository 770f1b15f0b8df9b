//! Asking before somebody else's scripts are run.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::tr;

use super::OwnMods;
use crate::app::look::{probe, widgets};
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
    (words, mods): (Res<Words>, Res<OwnMods>),
    mut consent: ResMut<Consent>,
    mut commands: Commands,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    probe::fact(ctx, "consent", || words.mod_ids(&consent.sources));
    let line = tr!(words, "trust-text", mods = words.mod_ids(&consent.sources));
    if let Some(agreed) = widgets::confirm(ctx, &words, "trust-title", line, ["trust-no", "trust-yes"]) {
        if let Some(retry) = consent.retry.take_if(|_| agreed) {
            mods.trust(&consent.sources);
            commands.queue(retry);
        }
        commands.remove_resource::<Consent>();
    }
    Ok(())
}
