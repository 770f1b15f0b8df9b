//! Who sits in each seat: a person, or a bot with a nickname and a face.

use bevy::prelude::*;
use taoyuan_game::{Seat, SeatSet};
use taoyuan_games::Playable;
use taoyuan_records::Summary;
use taoyuan_room::{Code, RoomView};
use taoyuan_words::{Text, tr};

use super::board::Board;
use super::replay::Watching;
use super::staged::{At, Staged};
use crate::app::Step;
use crate::link::{Connection, Link};

/// The key of each one's nickname, and the general whose face it wears.
const BOTS: [(&str, &str); 12] = [
    ("bot-dumpling", "xuchu"),
    ("bot-peachy", "daqiao"),
    ("bot-woodenox", "huangyueying"),
    ("bot-strawboat", "zhugeliang"),
    ("bot-teapot", "huatuo"),
    ("bot-snoozer", "guojia"),
    ("bot-chilli", "sunshangxiang"),
    ("bot-foghorn", "zhangfei"),
    ("bot-jingles", "ganning"),
    ("bot-mooncake", "diaochan"),
    ("bot-bookworm", "lvmeng"),
    ("bot-sparkler", "luxun"),
];
/// They share no factor with the number of bots, so going round by one of them meets no bot twice.
const STRIDES: [usize; 4] = [1, 5, 7, 11];

pub(crate) struct Persona {
    pub(crate) name: String,
    /// A general's id.
    pub(crate) avatar: Option<String>,
    pub(crate) is_bot: bool,
}

/// What is known of the seats, besides who is in an online room now.
#[derive(Default)]
pub(super) struct Cast {
    bots: SeatSet,
    /// Decides which bot sits where, and what else is only for show. Every client, and the game's record, has the same.
    pub(super) draw: usize,
    /// The nicknames in a record, by seat.
    names: Vec<Option<String>>,
    pub(super) quitters: SeatSet,
    pub(super) is_replay: bool,
}

impl Cast {
    fn of_summary(summary: &Summary) -> Self {
        let seats = SeatSet::ALL.iter().zip(&summary.seats);
        let bots = seats.filter(|(_, it)| summary.bots.is_some() && !it.own && it.name.is_none());
        Self {
            bots: bots.map(|(seat, _)| seat).collect(),
            draw: summary.room.map_or(summary.began as usize, |(code, _)| draw_of_room(code)),
            names: summary.seats.iter().map(|seat| seat.name.clone()).collect(),
            quitters: summary.quitters(),
            is_replay: false,
        }
    }

    fn of_room(room: &RoomView) -> Self {
        let open = if room.options.bots.is_some() { SeatSet::ALL } else { SeatSet::EMPTY };
        let bots = room.members.iter().filter_map(|member| member.seat).fold(open, SeatSet::without);
        Self { bots, draw: draw_of_room(room.code), ..default() }
    }

    fn bot(&self, seat: Seat) -> Option<(&'static str, &'static str)> {
        let (first, stride) = (self.draw % BOTS.len(), STRIDES[self.draw / BOTS.len() % STRIDES.len()]);
        self.bots.contains(seat).then(|| BOTS[(first + stride * seat.index()) % BOTS.len()])
    }
}

fn draw_of_room(code: Code) -> usize {
    code.to_string().bytes().fold(0_u16, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())).into()
}

impl<G: Playable> Board<G> {
    /// `None` for somebody at this screen in a local game, and for a seat of which a record says nothing.
    pub(crate) fn persona(&self, text: &Text, seat: Seat) -> Option<Persona> {
        let person = |name: &String, avatar| Persona { name: name.clone(), avatar, is_bot: false };
        let online = self.person(seat).map(|it| person(&it.name, it.avatar.clone()));
        let recorded = || Some(person(self.cast.names.get(seat.index())?.as_ref()?, None));
        let bot = || {
            let (key, face) = self.cast.bot(seat)?;
            Some(Persona { name: tr!(text, key), avatar: Some(face.to_owned()), is_bot: true })
        };
        online.or_else(recorded).or_else(bot)
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(Update, note_cast::<G>.in_set(Step::React).in_set(At(G::GAME)));
}

fn note_cast<G: Staged>(
    mut board: ResMut<Board<G>>,
    link: Res<Link<G>>,
    watching: Option<Res<Watching<G>>>,
    connection: Option<Res<Connection>>,
) {
    if let Some(summary) = link.local_game().map(|game| &game.recorder.summary) {
        if board.is_added() || board.cast.quitters != summary.quitters() {
            board.cast = Cast::of_summary(summary);
        }
    } else if board.is_added() {
        board.cast = match watching {
            Some(watching) => Cast { is_replay: true, ..Cast::of_summary(watching.record.summary()) },
            None => connection.as_ref().and_then(|it| it.room()).map(Cast::of_room).unwrap_or_default(),
        };
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use taoyuan_sanguosha::Content;
    use taoyuan_words::Language;

    use super::*;

    #[test]
    fn no_bot_sits_twice_at_a_table() {
        for draw in 0..BOTS.len() * STRIDES.len() {
            let cast = Cast { bots: SeatSet::table(BOTS.len()), draw, ..default() };
            let seated: BTreeSet<_> = SeatSet::ALL.iter().filter_map(|seat| cast.bot(seat)).collect();
            assert_eq!(seated.len(), BOTS.len());
        }
    }

    #[test]
    fn every_bot_has_a_face_and_a_short_name_in_both_languages() {
        let (content, texts) = (Content::load(["standard"]).unwrap(), Language::ALL.map(Text::new));
        for (key, face) in BOTS {
            assert!(content.find_general(face).is_some(), "{face}");
            for name in texts.iter().map(|text| text.find(key, &[]).unwrap()) {
                assert!(name.chars().count() <= if name.is_ascii() { 9 } else { 4 }, "{name}");
            }
        }
    }
}
