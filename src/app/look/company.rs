//! How the people of an online room are shown, there and at the table.

use bevy_egui::egui::Color32;
use taoyuan_art::{Key, Part};
use taoyuan_room::{MemberView, Ping, Presence};
use taoyuan_words::{Text, tr};

use super::palette;

/// From these round trips on, in milliseconds, play feels slow, and then bad.
const SLOW: u16 = 150;
const BAD: u16 = 400;

pub(crate) fn avatar(general: Option<&str>) -> Key {
    general.map_or(Part::GeneralBack.into(), |id| Key::General(id.to_owned()))
}

pub(crate) fn ping(text: &Text, ping: Ping) -> (String, Color32) {
    let colour = match ping.round_trip_ms {
        ..SLOW => palette::JADE,
        SLOW..BAD => palette::AMBER,
        BAD.. => palette::ROSE,
    };
    (
        tr!(
            text,
            if ping.relayed { "member-relayed" } else { "member-direct" },
            ms = ping.round_trip_ms.max(1)
        ),
        colour,
    )
}

/// Why somebody is not playing their seat, and the colour to write that on.
pub(crate) fn absence(text: &Text, person: &MemberView) -> Option<(String, Color32)> {
    let (key, colour) = match person.presence {
        _ if person.surrendered => ("member-surrendered", palette::PLUM),
        Presence::Gone => ("member-gone", palette::LACQUER),
        Presence::Away => ("member-offline", palette::SLATE),
        Presence::Here => return None,
    };
    Some((tr!(text, key), colour))
}
