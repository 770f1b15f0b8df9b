//! Every colour of the interface.

use bevy_egui::egui::Color32;
use taoyuan_sanguosha::{Colour, Role, Seal, Suit};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) const INK: Color32 = hex(0x17120e);
pub(crate) const NIGHT: Color32 = hex(0x0e0c0a);
pub(crate) const WOOD: Color32 = hex(0x362a20);
pub(crate) const WOOD_LIT: Color32 = hex(0x54412d);
pub(crate) const LACQUER: Color32 = hex(0x9e2a22);
pub(crate) const LACQUER_DARK: Color32 = hex(0x75201f);
pub(crate) const GOLD: Color32 = hex(0xdcb760);
pub(crate) const BRONZE: Color32 = hex(0x8a6f38);
pub(crate) const PAPER: Color32 = hex(0xf3e8cc);
pub(crate) const FADED: Color32 = hex(0x9c8f76);
pub(crate) const VERMILION: Color32 = hex(0xf0503a);
pub(crate) const ROSE: Color32 = hex(0xf09a86);
pub(crate) const JADE: Color32 = hex(0x5cc068);
pub(crate) const PINE: Color32 = hex(0x2e7d4b);
pub(crate) const AMBER: Color32 = hex(0xecc23c);
pub(crate) const SKY: Color32 = hex(0x8fd8f0);
pub(crate) const PLUM: Color32 = hex(0x553080);
pub(crate) const SLATE: Color32 = hex(0x3c5a70);
pub(crate) const IRON: Color32 = hex(0xc4ccd4);
pub(crate) const FLAME: Color32 = hex(0xff9a2e);
pub(crate) const LIGHTNING: Color32 = hex(0xc9a8ff);
/// Tints whatever cannot be picked.
pub(crate) const DIMMED: Color32 = hex(0x808080);

pub(crate) fn suit(suit: Suit) -> Color32 {
    if suit.colour() == Colour::Red { hex(0xb8241c) } else { INK }
}

pub(crate) fn role(role: Role) -> Color32 {
    match role.seal() {
        Seal::Red => hex(0xb0362a),
        Seal::Gold => hex(0xa87f1c),
        Seal::Green => PINE,
        Seal::Blue => hex(0x34589c),
    }
}
