//! The network plugin. Connections and the server run on threads of their own, and a frame only empties their queues.

mod follow;
mod hosting;
mod screens;

use bevy::prelude::*;
use taoyuan_net::{Client, Dialer, Invite, Profile};
use taoyuan_room::{Ask, Denial, Listing, RoomView, Stats};
use taoyuan_text::tr;

use hosting::Hosting;

use crate::args::Args;
use crate::screen::Screen;
use crate::toast::Toast;
use crate::words::Words;

/// The player, and the means to connect. It is absent if they could not be had.
#[derive(Resource)]
pub(crate) struct Network {
    dialer: Dialer,
    profile: Profile,
}

/// Why there is no [`Network`].
#[derive(Resource)]
struct NoNetwork(String);

/// What to do on being welcomed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    /// Go to the invite's room, or else to the lobby.
    Visit,
    OpenRoom,
    /// Go back to the room that the player was in, if they still are.
    Return,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Connecting,
    Connected,
    Reconnecting,
    /// The server cannot write to its store.
    Paused,
}

/// Present for as long as the player is on a server, or trying to be.
#[derive(Resource)]
pub(crate) struct Connection {
    client: Client,
    invite: Invite,
    intent: Option<Intent>,
    status: Status,
    stats: Stats,
    listings: Vec<Listing>,
    /// The server's.
    mods: Vec<taoyuan_launch::ModListing>,
    room: Option<RoomView>,
    /// Why the last request was refused.
    denial: Option<Denial>,
}

impl Connection {
    fn open(network: &Network, invite: Invite, intent: Intent) -> Self {
        let client = network.dialer.connect(&invite, &network.profile, intent == Intent::Return);
        Self {
            client,
            invite,
            intent: Some(intent),
            status: Status::Connecting,
            stats: Stats::default(),
            listings: Vec::new(),
            mods: Vec::new(),
            room: None,
            denial: None,
        }
    }

    pub(crate) fn ask(&self, ask: impl Into<Ask>) {
        self.client.ask(ask);
    }

    pub(crate) fn is_up(&self) -> bool {
        self.status == Status::Connected
    }

    pub(crate) fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }
}

pub(crate) fn plugin(app: &mut App) {
    let world = app.world();
    let folder = world.resource::<Args>().data_folder();
    let profile =
        Profile::open(&folder, &tr!(world.resource::<Words>(), "nickname-stem")).map_err(anyhow::Error::from);
    match profile.and_then(|profile| Ok(Network { dialer: Dialer::new()?, profile })) {
        Ok(network) => app.insert_resource(network),
        Err(error) => app.insert_resource(NoNetwork(error.to_string())),
    };
    app.add_plugins((follow::plugin, hosting::plugin, screens::plugin)).add_systems(Startup, go_where_asked);
}

/// Joins the room on the command line, or returns to the one that the last run was in.
fn go_where_asked(
    args: Res<Args>,
    mods: Res<crate::mods::OwnMods>,
    network: Option<Res<Network>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let last = network
        .as_ref()
        .and_then(|network| network.profile.playing_at())
        .filter(|_| *screen.get() == Screen::Menu);
    if args.join.is_some() || last.is_some() {
        commands.set_state(Screen::Online);
    }
    match (network, args.join.clone(), last) {
        (Some(network), Some(invite), _) => {
            commands.insert_resource(Connection::open(&network, invite, Intent::Visit))
        }
        (_, _, Some((invite, true))) => {
            commands.insert_resource(hosting::Starting::new(&args, &mods, invite.port, Intent::Return))
        }
        (Some(network), _, Some((invite, false))) => {
            commands.insert_resource(Connection::open(&network, invite, Intent::Return))
        }
        _ => {}
    }
}

/// Leaves the server, and stops it if it is the player's own.
pub(crate) fn hang_up(mut commands: Commands, network: Option<ResMut<Network>>, mut toast: ResMut<Toast>) {
    commands.remove_resource::<Connection>();
    commands.remove_resource::<Hosting>();
    commands.queue(|world: &mut World| world.resource_mut::<crate::packs::Packs>().forget_sent());
    commands.remove_resource::<hosting::Starting>();
    commands.set_state(Screen::Online);
    if let Some(mut network) = network {
        toast.show_error(network.profile.set_playing_at(None, false));
    }
}
