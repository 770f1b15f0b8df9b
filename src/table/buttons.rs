//! Buttons in the scene.

use std::any::Any;
use std::hash::Hash;

use bevy_egui::egui::{Color32, Rect};
use taoyuan_words::{Text, tr};

use crate::app::look::palette::{BRONZE, FADED, GOLD, INK, LACQUER, PAPER, WOOD, WOOD_LIT};
use crate::scene::{Canvas, Hovered, Layer, Plaque};

/// Tints a button that the pointer is not on.
const UNLIT: Color32 = Color32::from_gray(222);

pub(crate) struct Button {
    name: String,
    label: String,
    fill: Color32,
    edge: Color32,
    lettering: Option<u8>,
    radius: u8,
    layer: Layer,
    enabled: bool,
}

impl Button {
    /// It shows the message `key`.
    pub(crate) fn new(text: &Text, key: &str) -> Self {
        Self::labelled(key, tr!(text, key))
    }

    pub(crate) fn labelled(name: impl Into<String>, label: String) -> Self {
        let (name, layer) = (name.into(), Layer::Controls);
        Self { name, label, fill: WOOD, edge: BRONZE, lettering: None, radius: 6, layer, enabled: true }
    }

    /// In lacquer, for the thing to do next or the option that is chosen.
    pub(crate) fn primary(self, primary: bool) -> Self {
        if primary { Self { fill: LACQUER, edge: GOLD, ..self } } else { self }
    }

    pub(crate) fn edge(self, edge: Color32) -> Self {
        Self { edge, ..self }
    }

    pub(crate) fn fill(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    /// Large and round, for a call at mahjong.
    pub(crate) fn bold(self, fill: Color32, lettering: u8) -> Self {
        Self { fill, edge: GOLD, lettering: Some(lettering), radius: u8::MAX, ..self }
    }

    pub(crate) fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    /// One that is not enabled can still be pointed at, to ask why.
    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn put<S>(self, canvas: &mut Canvas, hovered: &Hovered, what: S, rect: Rect)
    where
        S: Hash + Any + Send + Sync + Copy + PartialEq,
    {
        let (ink, fill, edge) =
            if self.enabled { (PAPER, self.fill, self.edge) } else { (FADED, INK, WOOD_LIT) };
        let lettering = self.lettering.unwrap_or(match rect.height() {
            ..22.0 => 14,
            ..40.0 => 16,
            _ => 19,
        });
        let face = Plaque::text(self.label, lettering, ink).on(fill, edge, self.radius);
        let is_lit = self.enabled && hovered.get() == Some(what);
        canvas.draw(self.layer, face, rect).tint(if is_lit { Color32::WHITE } else { UNLIT });
        let name = if self.enabled { self.name } else { format!("greyed/{}", self.name) };
        canvas.spot(what, self.layer, rect).named(name);
    }
}
