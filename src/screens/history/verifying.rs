//! The Verify buttons, and what came of each.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Label, RichText, Ui, Vec2};
use taoyuan_games::LaunchError;
use taoyuan_records::DealError;
use taoyuan_room::plain_text;
use taoyuan_words::{Text, tr};

use crate::app::Consent;
use crate::app::look::widgets::Press;
use crate::app::look::{palette, probe};
use crate::link::{Job, Keeper};

/// In characters. A record can make an error as long as it likes.
const LONGEST_CAUSE: usize = 300;

#[derive(Default)]
pub(super) struct Verifications {
    by_record: HashMap<PathBuf, Verification>,
    /// The one that the line under the list speaks of.
    latest: Option<PathBuf>,
}

enum Verification {
    Running,
    Passed,
    NeedsConsent,
    Failed(LaunchError),
}

impl Verifications {
    pub(super) fn take(&mut self, path: PathBuf, result: Result<(), LaunchError>, commands: &mut Commands) {
        let verification = match result {
            Ok(()) => Verification::Passed,
            Err(LaunchError::Deal(DealError::Untrusted(sources))) => {
                let again = Job::Verify(path.clone());
                let retry = |world: &mut World| world.resource::<Keeper>().order(again);
                commands.insert_resource(Consent::new(sources, retry));
                Verification::NeedsConsent
            }
            Err(why) => Verification::Failed(why),
        };
        self.by_record.insert(path, verification);
    }

    pub(super) fn button(&mut self, ui: &mut Ui, text: &Text, path: &Path, size: Vec2, keeper: &Keeper) {
        let known = self.by_record.get(path);
        let label = match known {
            None | Some(Verification::NeedsConsent | Verification::Running) => "history-verify",
            Some(Verification::Passed) => "history-verified",
            Some(Verification::Failed(_)) => "history-unverified",
        };
        let is_idle = !matches!(known, Some(Verification::Running));
        let button = Press::labelled("history-verify", tr!(text, label)).size(size).enabled(is_idle).show(ui);
        let help = || known.map_or_else(|| tr!(text, "history-verify-help"), |it| it.sentence(text));
        if button.on_hover_ui(|ui| _ = ui.label(help())).clicked() {
            keeper.order(Job::Verify(path.to_owned()));
            self.by_record.insert(path.to_owned(), Verification::Running);
            self.latest = Some(path.to_owned());
        }
    }

    pub(super) fn show_latest(&self, ui: &mut Ui, text: &Text) {
        let Some(latest) = self.latest.as_ref().and_then(|path| self.by_record.get(path)) else { return };
        let colour = match latest {
            Verification::Running | Verification::NeedsConsent => palette::FADED,
            Verification::Passed => palette::JADE,
            Verification::Failed(_) => palette::ROSE,
        };
        probe::fact(ui.ctx(), "verification", || latest.sentence(text));
        ui.add(Label::new(RichText::new(latest.sentence(text)).color(colour)).truncate());
    }
}

impl Verification {
    fn sentence(&self, text: &Text) -> String {
        match self {
            Self::Running => tr!(text, "history-verifying"),
            Self::Passed => tr!(text, "history-verify-passed"),
            Self::NeedsConsent => tr!(text, "history-verify-consent"),
            Self::Failed(LaunchError::Diverged(at)) if at.answer == 0 => tr!(text, "history-verify-deal"),
            Self::Failed(LaunchError::Diverged(at)) => {
                tr!(text, "history-verify-differs", answer = at.answer)
            }
            Self::Failed(why) => {
                tr!(text, "history-verify-failed", why = plain_text(&why.describe(text), LONGEST_CAUSE))
            }
        }
    }
}
