//! Asking before somebody else's scripts are run.

use std::io::{self, IsTerminal};

use anyhow::bail;
use taoyuan_launch::{LaunchError, Mods};
use taoyuan_text::{Text, half_width, tr};

use crate::printable;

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
            Err(LaunchError::Untrusted(sources)) => sources,
            outcome => return Ok(outcome?),
        };
        let names = printable(&text.mod_ids(&sources));
        if !self.trust && !agrees(text, &names)? {
            bail!(tr!(text, "trust-refused", mods = names));
        }
        mods.trust(&sources);
        Ok(attempt()?)
    }
}

fn agrees(text: &Text, names: &str) -> io::Result<bool> {
    let mut reply = String::new();
    if io::stdin().is_terminal() {
        eprint!("{}\n{} ", tr!(text, "trust-text", mods = names), tr!(text, "trust-prompt"));
        io::stdin().read_line(&mut reply)?;
    }
    Ok(["y", "yes", "是"].contains(&half_width(reply.trim()).to_lowercase().as_str()))
}
