//! What the player knows of the server that they are on.

use bevy::prelude::*;
use taoyuan_mods::ModListing;
use taoyuan_net::{Client, Invite};
use taoyuan_room::{Ask, Code, Denial, Listing, MemberId, Ping, RoomOptions, RoomView, Stats};
use taoyuan_sanguosha::Content;

use super::Network;

/// What to do on being welcomed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    /// Go to the invite's room, or else to the lobby.
    Visit,
    /// Go back to the player's table if they have one, or else open a room.
    Host,
    /// Go back to the invite's room, if the player still has a seat there.
    Return,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Connecting,
    Connected,
    Reconnecting,
    /// The host has stopped the server, and the client waits for it to start again.
    HostStopped,
    /// The server cannot write to its store.
    Paused,
}

/// Present for as long as the player is on a server, or trying to be.
#[derive(Resource)]
pub(crate) struct Connection {
    pub(super) client: Client,
    pub(super) invite: Invite,
    pub(super) intent: Option<Intent>,
    pub(super) status: Status,
    pub(super) stats: Stats,
    pub(super) listings: Vec<Listing>,
    /// The server's.
    pub(super) mods: Vec<ModListing>,
    pub(super) room: Option<RoomView>,
    pub(super) pings: Vec<(MemberId, Ping)>,
    /// The room whose game the player has walked out of, and can return to.
    pub(super) vacated: Option<Code>,
    /// Why the last request was refused.
    pub(super) denial: Option<Denial>,
    /// The options and the password of the room that is being opened.
    pub(super) opening: Option<(RoomOptions, String)>,
}

impl Connection {
    pub(super) fn open(network: &Network, invite: Invite, intent: Intent) -> Self {
        Self {
            client: network.dialer.connect(&invite, &network.profile),
            invite,
            intent: Some(intent),
            status: Status::Connecting,
            stats: Stats::default(),
            listings: Vec::new(),
            mods: Vec::new(),
            room: None,
            pings: Vec::new(),
            vacated: None,
            denial: None,
            opening: None,
        }
    }

    pub(crate) fn ask(&self, ask: impl Into<Ask>) {
        self.client.ask(ask);
    }

    pub(super) fn join(&self, code: Code) {
        self.ask(Ask::Join { code, password: String::new(), watch: false });
    }

    pub(super) fn open_room(&mut self, options: RoomOptions, password: String) {
        self.opening = Some((options.clone(), password.clone()));
        self.ask(Ask::Create { options, password });
    }

    /// The remembered options do not suit this server. It tries without the mods that are not here, and then with
    /// the usual ones. Says whether there was anything left to try.
    pub(super) fn open_plainer_room(&mut self) -> bool {
        let Some((refused, password)) = self.opening.take() else { return false };
        let mut known = refused.clone();
        known
            .packs
            .retain(|id| Content::packs().any(|it| it == id) || self.mods.iter().any(|it| it.id == *id));
        let next = [known, RoomOptions::default()].into_iter().find(|options| *options != refused);
        next.map(|options| self.open_room(options, password)).is_some()
    }

    pub(crate) fn is_up(&self) -> bool {
        self.status == Status::Connected
    }

    pub(crate) fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }

    pub(crate) fn pings(&self) -> &[(MemberId, Ping)] {
        &self.pings
    }
}
