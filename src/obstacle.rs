//! What keeps the window from opening at all, and telling the player what to do about it.

use std::io::IsTerminal;

use taoyuan_text::{Text, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoDisplay,
    NoGraphics,
}

impl Obstacle {
    /// Bevy and winit report these only by panicking.
    pub(crate) fn behind(panic: &str) -> Option<Self> {
        let signs = [
            ("Failed to build event loop", Self::NoDisplay),
            ("libxkbcommon", Self::NoDisplay),
            ("Unable to find a GPU", Self::NoGraphics),
            ("Failed to create wgpu surface", Self::NoGraphics),
            ("failed to choose present mode", Self::NoGraphics),
            ("RequestDeviceError", Self::NoGraphics),
        ];
        signs.into_iter().find(|(sign, _)| panic.contains(sign)).map(|(_, obstacle)| obstacle)
    }

    /// `attended` is whether a person may have started the game, from a menu that shows no output.
    pub(crate) fn explain(self, text: &Text, attended: bool) {
        let advice = match self {
            Self::NoDisplay => tr!(text, "obstacle-display"),
            Self::NoGraphics => tr!(text, "obstacle-graphics"),
        };
        eprintln!("error: {advice}");
        if attended && self == Self::NoGraphics {
            show_box(&advice);
        }
    }
}

/// For somebody who has no terminal to read it in.
pub(crate) fn show_box(message: &str) {
    if !std::io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("桃园 Taoyuan")
            .set_description(message)
            .show();
    }
}
