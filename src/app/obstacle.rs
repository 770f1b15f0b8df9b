//! What keeps the window from opening at all, and telling the player what to do about it.

use std::io::IsTerminal;

use bevy::prelude::AppExit;
use taoyuan_words::{Text, tr};

const GRAPHICS_ADVICE: &str = if cfg!(windows) {
    "obstacle-graphics-windows"
} else if cfg!(target_os = "macos") {
    "obstacle-graphics-macos"
} else {
    "obstacle-graphics-linux"
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoDisplay,
    NoGraphics,
    /// Another window has the data folder, and has hung.
    HungWindow,
}

impl Obstacle {
    /// winit reports this only by panicking.
    pub(crate) fn behind(panic: &str) -> Option<Self> {
        ["Failed to build event loop", "libxkbcommon"]
            .iter()
            .any(|sign| panic.contains(sign))
            .then_some(Self::NoDisplay)
    }

    /// For a plugin, which has no way to return it. It unwinds to [`super::crash::guard`], and prints nothing.
    pub(crate) fn raise(self) -> ! {
        std::panic::resume_unwind(Box::new(self))
    }

    /// How a running app says that it has met this.
    pub(crate) fn exit(self) -> AppExit {
        AppExit::from_code(10 + self as u8)
    }

    /// `attended` is whether a person may have started the game, from a menu that shows no output.
    pub(crate) fn explain(self, text: &Text, attended: bool) {
        let advice = match self {
            Self::NoDisplay => tr!(text, "obstacle-display"),
            Self::NoGraphics => tr!(text, GRAPHICS_ADVICE),
            Self::HungWindow => tr!(text, "obstacle-running"),
        };
        eprintln!("error: {advice}");
        if attended && self != Self::NoDisplay {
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
