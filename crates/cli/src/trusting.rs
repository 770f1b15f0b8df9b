//! Asking before somebody else's scripts are run.

use anyhow::bail;
use taoyuan_games::LaunchError;
use taoyuan_mods::Mods;
use taoyuan_records::DealError;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

use crate::{agrees, printable};

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Trust {
    /// Run the scripts that the file carries without asking, even if they are not yours
    #[arg(long)]
    trust: bool,
}

impl Trust {
    /// Tries again if the first attempt wanted consent and gets it.
    pub(crate) fn with_consent<T>(
        self,
        mods: &Mods,
        text: &Text,
        mut attempt: impl FnMut() -> Result<T, LaunchError>,
    ) -> anyhow::Result<T> {
        let sources = match attempt() {
            Err(LaunchError::Deal(DealError::Untrusted(sources))) => sources,
            outcome => return Ok(outcome?),
        };
        let names = printable(&text.mod_ids(&sources));
        let question =
            format!("{}\n{}", tr!(text, "trust-text", mods = names.as_str()), tr!(text, "trust-prompt"));
        if !self.trust && !agrees(&question)? {
            bail!(tr!(text, "trust-refused", mods = names));
        }
        mods.trust(&sources);
        Ok(attempt()?)
    }
}
