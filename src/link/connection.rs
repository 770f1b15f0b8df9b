//! What the player knows of the server that they are on.

use bevy::prelude::*;
use taoyuan_mods::ModListing;
use taoyuan_net::{Client, Invite};
use taoyuan_room::{Code, Denial, Listing, MemberId, Petition, Ping, RoomOptions, RoomView, Stats};
use taoyuan_sanguosha::Content;

use super::network::Network;

/// What to do on being welcomed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    /// Go to the invite's room, or else to the lobby.
    Visit,
    /// Go back to the player's table if they have one, or else open a room.
    Host,
    /// Go back to the invite's room, if the player still has a seat there.
    Return,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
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
    pub(crate) client: Client,
    pub(crate) invite: Invite,
    pub(crate) intent: Option<Intent>,
    pub(crate) status: Status,
    pub(crate) stats: Stats,
    pub(crate) listings: Vec<Listing>,
    /// The server's.
    pub(crate) mods: Vec<ModListing>,
    pub(crate) room: Option<RoomView>,
    pub(crate) pings: Vec<(MemberId, Ping)>,
    /// The room whose game the player has walked out of, and can return to.
    pub(crate) vacated: Option<Code>,
    /// Why the last request was refused.
    pub(crate) denial: Option<Denial>,
    /// The options and the password of the room that is being opened.
    pub(crate) opening: Option<(RoomOptions, String)>,
}

impl Connection {
    pub(crate) fn open(network: &Network, invite: Invite, intent: Intent) -> Self {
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

    pub(crate) fn ask(&self, ask: impl Into<Petition>) {
        self.client.ask(ask);
    }

    pub(crate) fn join(&self, code: Code) {
        self.ask(Petition::Join { code, password: String::new(), watch: false });
    }

    pub(crate) fn open_room(&mut self, options: RoomOptions, password: String) {
        self.opening = Some((options.clone(), password.clone()));
        self.ask(Petition::Create { options, password });
    }

    /// The remembered options do not suit this server. It tries without the mods that are not here, and then with
    /// the usual ones. Says whether there was anything left to try.
    pub(crate) fn open_plainer_room(&mut self) -> bool {
        let Some((refused, password)) = self.opening.take() else { return false };
        let mut known = refused.clone();
        known.packs.retain(|id| Content::is_pack(id) || self.mods.iter().any(|it| it.id == *id));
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
