//! Who is in a room, and the choice of a seat.

use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_game::{Seat, SeatSet};
use taoyuan_games::{AnyVariant, ByGame};
use taoyuan_room::{MemberView, Petition, RoomView, Stats};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use super::persona::Faces;
use crate::app::look::widgets::{self, Press, cell};
use crate::app::look::{company, palette, probe};
use crate::link::{Chat, Connection};

const ROW: f32 = 30.0;
/// A member's name, chosen seat and standing share this width, and the name has what the others leave.
const WHO: f32 = 252.0;
const SEAT: f32 = 76.0;

#[derive(Clone, Copy)]
pub(super) struct Members<'a> {
    pub(super) text: &'a Text,
    pub(super) room: &'a RoomView,
    pub(super) connection: &'a Connection,
}

impl Members<'_> {
    pub(super) fn show(&self, ui: &mut Ui, faces: &mut Faces, chat: &mut Chat) {
        let (Self { text, room, .. }, seats) = (*self, self.seat_names());
        probe::fact(ui.ctx(), "members", || {
            let line = |it: &MemberView| {
                format!("{} {} {:?} {:?}\n", it.name, it.ready, it.avatar, it.choice.map(Seat::number))
            };
            room.members.iter().map(line).collect()
        });
        for member in room.members.iter().take(Seat::LIMIT) {
            ui.horizontal(|ui| {
                faces.avatar(ui, member.avatar.as_deref(), vec2(ROW, ROW));
                self.row(ui, member, &seats, chat.is_muted(member.id));
                if Some(member.id) != room.you {
                    self.menu(ui, member, chat);
                }
            });
        }
        let empty = room.options.seats.saturating_sub(room.members.len());
        if empty > 0 {
            let key = if room.options.bots.is_some() { "room-bot-seats" } else { "room-empty-seats" };
            cell(ui, tr!(text, key, count = empty), 500.0, palette::FADED);
        }
        if !room.spectators.is_empty() {
            let names =
                tr!(text, "room-spectators", names = room.spectators.join(&tr!(text, "room-between-names")));
            probe::fact(ui.ctx(), "spectators", || names.clone());
            cell(ui, names, ui.available_width(), palette::LIGHTNING);
        }
        if let Some(me) = room.me().filter(|_| room.state.is_gathering()) {
            ui.horizontal_wrapped(|ui| self.seat_choice(ui, me, &seats));
        }
    }

    /// Each with its role or wind, where that goes with the seat.
    fn seat_names(&self) -> Vec<(Seat, String)> {
        let (text, size) = (self.text, self.room.options.seats.min(Seat::LIMIT));
        let variant = AnyVariant::of_room(&self.room.options);
        let name = |seat: Seat| match &variant {
            Some(ByGame::Mahjong(_)) => Some(Announcer(text).seat(seat)),
            Some(ByGame::Sanguosha(it)) if !it.mode.hides_roles() || seat == Seat::FIRST => {
                let role = *it.mode.roles(it.mode.nearest_size(size), &it.house).get(seat.index())?;
                Some(format!("{} {}", seat.number(), tr!(text, &format!("role-{}", role.id()))))
            }
            _ => None,
        };
        SeatSet::table(size)
            .iter()
            .map(|seat| (seat, name(seat).unwrap_or_else(|| seat.number().to_string())))
            .collect()
    }

    fn row(&self, ui: &mut Ui, member: &MemberView, seats: &[(Seat, String)], is_muted: bool) {
        let (Self { text, room, connection }, Stats { games, wins, points }) = (*self, member.stats);
        let (mark, colour) = match (company::absence(text, member), member) {
            (Some((word, _)), _) => (word, palette::ROSE),
            (None, MemberView { owner: true, .. }) => (tr!(text, "member-owner"), palette::GOLD),
            (None, MemberView { ready: true, .. }) => (tr!(text, "member-ready"), palette::JADE),
            _ => (String::new(), palette::FADED),
        };
        let small = |ui: &mut Ui, (words, colour), width| {
            ui.scope(|ui| {
                ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
                cell(ui, words, width, colour);
            });
        };
        let ink = match Some(member.id) == room.you {
            true => palette::SKY,
            false if is_muted => palette::DIMMED,
            false => palette::PAPER,
        };
        let seat = seats.iter().find(|&&(seat, _)| Some(seat) == member.choice);
        let standing = if company::absence(text, member).is_some() { 90.0 } else { 60.0 };
        let spare = if seat.is_some() { -SEAT } else { ui.spacing().item_spacing.x };
        cell(ui, member.name.clone(), WHO - standing + spare, ink);
        if let Some((_, name)) = seat {
            small(ui, (name.clone(), palette::AMBER), SEAT);
        }
        small(ui, (mark, colour), standing);
        let ping = connection.pings().iter().find(|&&(id, _)| id == member.id);
        let ping = ping.map_or((String::new(), palette::FADED), |&(_, ping)| company::ping(text, ping));
        probe::fact(ui.ctx(), &format!("ping/{}", member.name), || ping.0.clone());
        small(ui, ping, 100.0);
        small(
            ui,
            (tr!(text, "member-stats", games = games, wins = wins, points = points), palette::FADED),
            112.0,
        );
    }

    /// What can be done about somebody else.
    fn menu(&self, ui: &mut Ui, member: &MemberView, chat: &mut Chat) {
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        let name = format!("member/{}", member.name);
        let more = Press::labelled(&name, tr!(self.text, "member-more")).size(vec2(48.0, 28.0)).show(ui);
        egui::Popup::menu(&more).show(|ui| {
            chat.mute_button(ui, self.text, member.id);
            let may_kick = self.room.me().is_some_and(|me| me.owner);
            if may_kick && Press::new(self.text, "room-kick").size(vec2(96.0, 34.0)).clicked(ui) {
                self.connection.ask(Petition::Kick(member.id));
            }
        });
    }

    fn seat_choice(&self, ui: &mut Ui, me: &MemberView, seats: &[(Seat, String)]) {
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        widgets::cell(ui, tr!(self.text, "room-my-seat"), 76.0, palette::GOLD);
        let numbered = seats.iter().map(|(seat, name)| (Some(*seat), name.clone()));
        for (seat, name) in [(None, tr!(self.text, "room-any-seat"))].into_iter().chain(numbered) {
            let is_free =
                seat.is_none() || self.room.members.iter().all(|it| it.choice != seat || it.id == me.id);
            let key = format!("seat-{}", seat.map_or(0, Seat::number));
            if Press::labelled(&key, name)
                .size(vec2(32.0, 32.0))
                .primary(seat == me.choice)
                .enabled(is_free)
                .clicked(ui)
            {
                self.connection.ask(Petition::ChooseSeat(seat));
            }
        }
    }
}
