//! Follows what the server says, and carries the table's requests to it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use taoyuan_art::ArtPack;
use taoyuan_games::{GameName, Playable, either};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Delivery;
use taoyuan_net::{ConnectError, Event};
use taoyuan_room::{
    Code, Denial, Departure, Farewell, Heard, Message as RoomMessage, Notice, Petition, Place, RoomOptions,
    RoomState, RoomView,
};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_words::tr;

use super::chat::Chat;
use super::connection::{Connection, Intent, Status};
use super::hosting::Hosting;
use super::keeper::{Job, Keeper};
use super::network::{Failure, Network, hang_up};
use super::room::{AnyLink, Link};
use super::sitting::Sitting;
use crate::app::toast::Toast;
use crate::app::{Args, ArtPacks, Screen, Settings, Step, Words};

const OTHER_VERSION: ConnectError = ConnectError::Dismissed(Farewell::GuestOutdated);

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
    settings: ResMut<'w, Settings>,
    keeper: Res<'w, Keeper>,
    packs: ResMut<'w, ArtPacks>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
}

fn follow(mut follower: Follower) {
    let Follower { connection, link, chat, .. } = &mut follower;
    if let Some(link) = link.get() {
        either!(link, it => it.take_requests().into_iter().for_each(|request| connection.ask(request)));
    }
    chat.take_petitions().for_each(|petition| connection.ask(petition));

    while let Some(event) = follower.connection.client.poll() {
        // A resting window has woken for one frame, and what has come may take more to show.
        follower.commands.write_message(RequestRedraw);
        let changes_resources = match event {
            Event::Connected(fingerprint) => {
                follower.connection.invite = follower.connection.invite.pinned_to(fingerprint);
                follower.toast.show_error(
                    follower.network.profile.remember_server(&follower.connection.invite, fingerprint),
                );
                false
            }
            Event::Reconnecting { host_stopped } => {
                follower.connection.status =
                    if host_stopped { Status::HostStopped } else { Status::Reconnecting };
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
        let why = error.explain(&self.words);
        if self.args.autoplay {
            eprintln!("error: {why}");
            self.commands.write_message(AppExit::error());
        }
        self.commands.insert_resource(Failure::new(why));
        self.commands.queue(hang_up);
        true
    }

    fn note(&mut self, notice: Notice) -> bool {
        match notice {
            Notice::Welcome { stats, place } => {
                (self.connection.stats, self.connection.status) = (stats, Status::Connected);
                self.welcomed(place);
            }
            Notice::Lobby(listings) => self.connection.listings = listings,
            Notice::Room(room) => self.see_room(*room),
            Notice::Left(why) => self.left(why),
            Notice::Play(bytes) => return self.see_play(&bytes),
            Notice::Parcel(bytes) => match Delivery::unpack(&bytes) {
                Some(Delivery::Catalogue(mods)) => self.connection.mods = mods,
                Some(Delivery::Pictures(id, pictures)) => self.packs.take_sent(ArtPack::sent(&id, pictures)),
                _ => {}
            },
            keepsake @ (Notice::Answers(_) | Notice::Record(_)) => {
                let game = self.link.get().and_then(|link| either!(link, it => it.online_game()));
                let is_played =
                    |room: &RoomView| game.is_some() && game == room.deal.map(|deal| (room.code, deal.round));
                let room = self.connection.room.clone().filter(is_played);
                if let Some((room, link)) = room.zip(self.link.get()) {
                    let finished = either!(link, it => it.finished.clone());
                    self.keeper.order(Job::RecordOnline(Box::new(room), keepsake, finished));
                }
            }
            Notice::Owed(owed) => {
                self.connection.vacated.take_if(|&mut code| code == owed.room);
                self.keeper.order(Job::KeepOwed(owed));
            }
            Notice::Said { name, text, watching: true, .. } => {
                self.chat.hear_spectator(&self.words, &name, text)
            }
            Notice::Said { member, name, seat, text, .. } => {
                self.chat.hear(&self.words, member, &name, seat, text)
            }
            Notice::Gestured { member, seat, gesture } => {
                if self.connection.room().is_some_and(|room| gesture.is_possible(seat, room.options.seats)) {
                    self.chat.see(Some(member), seat, gesture);
                }
            }
            Notice::Stirred { name, seat, how } => self.chat.note_stir(&self.words, &name, seat, how),
            Notice::Pings(pings) => self.connection.pings = pings,
            Notice::Unreadied => self.toast.show(tr!(self.words, "room-unreadied")),
            Notice::Rewound => self.toast.show_until_dismissed(tr!(self.words, "room-rewound")),
            Notice::Paused(paused) => {
                self.connection.status = if paused { Status::Paused } else { Status::Connected }
            }
            Notice::Done { result: Err(denial), .. } => self.denied(denial),
            Notice::Done { result: Ok(()), .. } => {}
        }
        false
    }

    fn welcomed(&mut self, place: Place) {
        self.connection.vacated = if let Place::Vacated(code) = place { Some(code) } else { None };
        let (intent, is_watching) =
            (self.connection.intent.take(), self.connection.room.as_ref().is_some_and(|it| it.you.is_none()));
        match (intent, self.connection.invite.room, place) {
            (Some(Intent::Visit), Some(code), _)
            | (Some(Intent::Host | Intent::Return), _, Place::Vacated(code)) => self.connection.join(code),
            (_, _, Place::Room) => {}
            (_, _, Place::Lost(why)) => self.left(why),
            (Some(Intent::Host), ..) => {
                self.connection.open_room(self.settings.room_to_open(), String::new())
            }
            (Some(Intent::Return), Some(code), _) => {
                self.toast.show_error(self.network.profile.set_playing_at(None, false));
                self.connection.join(code);
            }
            (Some(Intent::Visit), ..) if self.args.autoplay => self.connection.ask(Petition::QuickMatch),
            // A spectator's session joins again by itself.
            (None, ..) if is_watching => {}
            _ => self.commands.set_state(Screen::Lobby),
        }
    }

    fn denied(&mut self, denial: Denial) {
        if denial == Denial::BadOptions && self.connection.open_plainer_room() {
            return;
        }
        let why = tr!(self.words, &format!("denied-{}", denial.id()));
        self.link.get().into_iter().for_each(|link| either!(link, it => it.denied = true));
        self.connection.denial = Some(denial);
        match (&self.connection.room, denial) {
            (None, _) if self.args.autoplay => {
                eprintln!("error: {why}");
                self.commands.write_message(AppExit::error());
            }
            (None, _) => {
                self.connection.vacated = None;
                self.commands.set_state(Screen::Lobby);
            }
            (Some(_), Denial::NoSuchRoom) => self.left(Departure::Abandoned),
            (Some(_), Denial::SetAside) => self.left(Departure::SetAside),
            (Some(_), _) => self.toast.show(why),
        }
    }

    fn left(&mut self, why: Departure) {
        let walks_out =
            |room: &RoomView| why == Departure::Asked && room.state.is_in_play() && room.you.is_some();
        self.connection.vacated = self.connection.room.take().filter(walks_out).map(|room| room.code);
        self.chat.clear();
        self.toast.show_error(self.network.profile.set_playing_at(None, false));
        if why != Departure::Asked {
            self.toast.show_until_dismissed(tr!(self.words, &format!("left-{}", why.id())));
        }
        self.commands.set_state(Screen::Lobby);
    }

    fn see_room(&mut self, room: RoomView) {
        self.remember(&room);
        if self.connection.room().is_none_or(|before| before.code != room.code) {
            self.chat.unmute_all();
        }
        self.connection.stats = room.me().map_or(self.connection.stats, |me| me.stats);
        if self.connection.room.is_none() || !matches!(self.screen.get(), Screen::Table | Screen::Room) {
            self.commands.set_state(Screen::Room);
        }
        let connection = &mut *self.connection;
        (connection.room, connection.denial, connection.opening, connection.vacated) =
            (Some(room), None, None, None);
    }

    /// Keeps the way back to a game under way, the host for another evening, and the options for another room.
    fn remember(&mut self, room: &RoomView) {
        let (profile, Connection { invite, room: before, .. }) =
            (&mut self.network.profile, &*self.connection);
        let seat = (room.state.is_in_play() && room.you.is_some()).then(|| invite.to_room(Some(room.code)));
        self.toast.show_error(profile.set_playing_at(seat.as_ref(), self.hosting.is_some()));
        if before.is_none() && self.hosting.is_none() {
            let owner = room.members.iter().find(|member| member.owner && Some(member.id) != room.you);
            let known =
                profile.recent_hosts().into_iter().find(|(it, _)| it.fingerprint() == invite.fingerprint());
            let name = owner.map(|owner| owner.name.clone()).or(known.map(|(_, name)| name));
            self.toast.show_error(profile.set_recent_host(invite, Some(&name.unwrap_or_default())));
        }
        let is_changed =
            before.as_ref().is_some_and(|before| before.code == room.code && before.options != room.options);
        if is_changed && room.me().is_some_and(|me| me.owner) {
            self.settings.room.clone_from(&room.options);
        }
    }

    fn see_play(&mut self, bytes: &[u8]) -> bool {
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
            Ok(None) => false,
            Ok(Some(sitting)) => {
                self.chat.unlogged.clear();
                self.chat.gestured.clear();
                self.commands.insert_resource(sitting);
                true
            }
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
