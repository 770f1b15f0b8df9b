//! Every colour of the interface.

use bevy_egui::egui::Color32;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Colour, Role, Seal, Suit};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) const INK: Color32 = hex(0x17120e);
pub(crate) const NIGHT: Color32 = hex(0x0e0c0a);
/// The ground of a form, at its top and at its bottom.
pub(crate) const ROSEWOOD: Color32 = hex(0x2e1b14);
pub(crate) const EBONY: Color32 = hex(0x150e0b);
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
/// The ground of whatever only the player knows of.
pub(crate) const DUSK: Color32 = hex(0x241738);
pub(crate) const SLATE: Color32 = hex(0x3c5a70);
pub(crate) const IRON: Color32 = hex(0xc4ccd4);
pub(crate) const FLAME: Color32 = hex(0xff9a2e);
pub(crate) const LIGHTNING: Color32 = hex(0xc9a8ff);
/// Tints whatever cannot be picked.
pub(crate) const DIMMED: Color32 = hex(0x808080);

pub(crate) fn suit(suit: Suit) -> Color32 {
    if suit.colour() == Colour::Red { hex(0xb8241c) } else { INK }
}

/// For a seat's name on a dark ground. Neighbours are far apart in hue.
pub(crate) fn seat(seat: Seat) -> Color32 {
    const NAMES: [u32; 10] =
        [0xffb057, 0x7fb2ff, 0xb5e061, 0xff8fc7, 0x4fdcc8, 0xf5e663, 0xbf9cff, 0xff7d6e, 0xa9c7cf, 0xd2a684];
    hex(NAMES[seat.index() % NAMES.len()])
}

pub(crate) fn role(role: Role) -> Color32 {
    match role.seal() {
        Seal::Red => hex(0xb0362a),
        Seal::Gold => hex(0xa87f1c),
        Seal::Green => PINE,
        Seal::Blue => hex(0x34589c),
        Seal::Grey => hex(0x6e675c),
        Seal::Purple => hex(0x6c3a9c),
    }
}
