//! Follows what the server says, and carries the table's requests to it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use taoyuan_launch::{Delivery, GameName, Playable, either};
use taoyuan_mahjong::Mahjong;
use taoyuan_net::{ConnectError, Event};
use taoyuan_packs::Pack;
use taoyuan_room::{
    Ask, Code, Denial, Departure, Farewell, Heard, Message as RoomMessage, Notice, RoomOptions, RoomState,
    RoomView,
};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_text::tr;

use super::{Connection, Hosting, Intent, Network, Status};
use crate::args::Args;
use crate::chat::Chat;
use crate::link::{AnyLink, Link};
use crate::packs::Packs;
use crate::records::{Job, Keeper};
use crate::screen::{Screen, Step};
use crate::table::Sitting;
use crate::toast::Toast;
use crate::words::Words;

const OTHER_VERSION: ConnectError = ConnectError::Dismissed(Farewell::OtherVersion);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Step::Room).run_if(resource_exists::<Connection>));
}

#[derive(SystemParam)]
struct Follower<'w, 's> {
    connection: ResMut<'w, Connection>,
    network: ResMut<'w, Network>,
    hosting: Option<Res<'w, Hosting>>,
    link: AnyLink<'w>,
    chat: ResMut<'w, Chat>,
    toast: ResMut<'w, Toast>,
    words: Res<'w, Words>,
    args: Res<'w, Args>,
    keeper: Res<'w, Keeper>,
    packs: ResMut<'w, Packs>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
}

fn follow(mut follower: Follower) {
    let Follower { connection, link, chat, .. } = &mut follower;
    if let Some(link) = link.get() {
        either!(link, it => it.take_requests().into_iter().for_each(|request| connection.ask(request)));
    }
    chat.take_outgoing().into_iter().for_each(|line| connection.ask(Ask::Say(line)));

    while let Some(event) = follower.connection.client.poll() {
        let changes_resources = match event {
            Event::Connected(fingerprint) => {
                follower.connection.invite.fingerprint = Some(fingerprint);
                follower.toast.show_error(
                    follower.network.profile.remember_server(&follower.connection.invite, fingerprint),
                );
                false
            }
            Event::Reconnecting => {
                follower.connection.status = Status::Reconnecting;
                false
            }
            Event::Failed(error) => follower.fail(&error),
            Event::Heard(Heard::DealChecked { fair }) => {
                follower.link.get().into_iter().for_each(|link| either!(link, it => it.fair = Some(fair)));
                if !fair {
                    follower.toast.show_until_dismissed(tr!(follower.words, "deal-unfair"));
                }
                false
            }
            Event::Heard(Heard::Notice(notice)) => follower.note(notice),
            _ => false,
        };
        // The rest waits for the next frame, when the new table or screen is there.
        if changes_resources {
            break;
        }
    }
}

/// Methods that give a `bool` say whether they have replaced the table or the connection.
impl Follower<'_, '_> {
    fn fail(&mut self, error: &ConnectError) -> bool {
        let why = tr!(self.words, &error.key());
        if self.args.autoplay {
            eprintln!("error: {why}");
            self.commands.write_message(AppExit::error());
        }
        self.toast.show_until_dismissed(why);
        self.commands.run_system_cached(super::hang_up);
        true
    }

    fn note(&mut self, notice: Notice) -> bool {
        match notice {
            Notice::Welcome { stats, in_room } => {
                (self.connection.stats, self.connection.status) = (stats, Status::Connected);
                self.welcomed(in_room);
            }
            Notice::Lobby(listings) => self.connection.listings = listings,
            Notice::Room(room) => self.see_room(*room),
            Notice::Left(why) => self.left(why),
            Notice::Table(bytes) => return self.see_table(&bytes),
            Notice::Parcel(bytes) => match Delivery::unpack(&bytes) {
                Some(Delivery::Catalogue(mods)) => self.connection.mods = mods,
                Some(Delivery::Pictures(id, pictures)) => self.packs.take_sent(Pack::sent(&id, pictures)),
                _ => {}
            },
            keepsake @ (Notice::Answers(_) | Notice::Record(_)) => {
                let game = self.link.get().and_then(|link| either!(link, it => it.online_game()));
                let is_played =
                    |room: &RoomView| game.is_some() && game == room.deal.map(|deal| (room.code, deal.round));
                if let Some(room) = self.connection.room.clone().filter(is_played) {
                    self.keeper.order(Job::RecordOnline(Box::new(room), keepsake));
                }
            }
            Notice::Said { name, seat, text } => self.chat.hear(&self.words, &name, seat, text),
            Notice::Paused(paused) => {
                self.connection.status = if paused { Status::Paused } else { Status::Connected }
            }
            Notice::Done { result: Err(denial), .. } => self.denied(denial),
            _ => {}
        }
        false
    }

    fn welcomed(&mut self, in_room: bool) {
        let watching = self.connection.room.as_ref().map(|room| room.you.is_none());
        match (self.connection.intent.take(), self.connection.invite.room, in_room) {
            (Some(Intent::Visit), Some(code), _) => {
                self.connection.ask(Ask::Join { code, password: String::new(), watch: false })
            }
            (_, _, true) => {}
            (Some(Intent::OpenRoom), ..) => {
                self.connection.ask(Ask::Create { options: RoomOptions::default(), password: String::new() })
            }
            (Some(Intent::Visit), ..) if self.args.autoplay => self.connection.ask(Ask::QuickMatch),
            (Some(Intent::Return), ..) => self.left(Departure::Abandoned),
            // A spectator's session joins again by itself.
            (None, ..) if watching == Some(true) => {}
            (None, ..) if watching == Some(false) => self.left(Departure::Abandoned),
            _ => self.commands.set_state(Screen::Lobby),
        }
    }

    fn denied(&mut self, denial: Denial) {
        let why = tr!(self.words, &format!("denied-{}", denial.id()));
        self.link.get().into_iter().for_each(|link| either!(link, it => it.denied = true));
        self.connection.denial = Some(denial);
        match (&self.connection.room, denial) {
            (None, _) if self.args.autoplay => {
                eprintln!("error: {why}");
                self.commands.write_message(AppExit::error());
            }
            (None, _) => self.commands.set_state(Screen::Lobby),
            (Some(_), Denial::NoSuchRoom) => self.left(Departure::Abandoned),
            (Some(_), _) => self.toast.show(why),
        }
    }

    fn left(&mut self, why: Departure) {
        self.connection.room = None;
        self.chat.clear();
        self.toast.show_error(self.network.profile.set_playing_at(None, false));
        if why != Departure::Asked {
            self.toast.show(tr!(self.words, &format!("left-{}", why.id())));
        }
        self.commands.set_state(Screen::Lobby);
    }

    fn see_room(&mut self, room: RoomView) {
        // Only a game under way is worth coming back to by itself.
        let seated = room.state.is_in_play() && room.you.is_some();
        let invite = seated.then(|| self.connection.invite.to_room(Some(room.code)));
        self.toast.show_error(self.network.profile.set_playing_at(invite.as_ref(), self.hosting.is_some()));
        self.connection.stats = room.me().map_or(self.connection.stats, |me| me.stats);
        if self.connection.room.is_none() || !matches!(self.screen.get(), Screen::Table | Screen::Room) {
            self.commands.set_state(Screen::Room);
        }
        (self.connection.room, self.connection.denial) = (Some(room), None);
    }

    fn see_table(&mut self, bytes: &[u8]) -> bool {
        let Some((room, deal)) = self.connection.room.as_ref().and_then(|room| Some((room, room.deal?)))
        else {
            return false;
        };
        let game = (room.code, deal.round);
        if let Some(link) = self.link.get().filter(|link| either!(link, it => it.online_game()) == Some(game))
        {
            let made_sense =
                either!(link, link => RoomMessage::unpack(bytes).map(|it| link.receive(it)).is_some());
            return !made_sense && self.fail(&ConnectError::Nonsense);
        }
        // Somebody who has come for the next game is not shown the last one's result.
        if room.state == RoomState::Settling && room.me().is_some_and(|me| me.seat.is_none()) {
            return false;
        }
        let sitting = match GameName::of(&room.options.game) {
            Some(GameName::Sanguosha) => sit_down::<Sanguosha>(&room.options, game, bytes),
            Some(GameName::Mahjong) => sit_down::<Mahjong>(&room.options, game, bytes),
            None => Err(OTHER_VERSION),
        };
        match sitting {
            Ok(sitting) => sitting.map(|sitting| self.commands.insert_resource(sitting)).is_some(),
            Err(error) => self.fail(&error),
        }
    }
}

/// `None` unless the messages set a table.
fn sit_down<G: Playable>(
    options: &RoomOptions,
    game: (Code, u32),
    bytes: &[u8],
) -> Result<Option<Sitting>, ConnectError> {
    let messages = RoomMessage::<G>::unpack(bytes).ok_or(ConnectError::Nonsense)?;
    let mut link = Link::online(game, G::names_for_guest(options).ok_or(OTHER_VERSION)?);
    let sets_table = matches!(messages.first(), Some(RoomMessage::Snapshot(_)));
    link.receive(messages);
    Ok(sets_table.then(|| Sitting::at(link)))
}
