//! The player, and going on and off line.

use bevy::prelude::*;
use taoyuan_net::{Dialer, Profile};
use taoyuan_words::tr;

use super::chat::Chat;
use super::connection::{Connection, Intent};
use super::hosting;
use super::hosting::Plan;
use crate::app::{Alarm, Args, ArtPacks, Screen, Words};

/// The player, and the means to connect. It is absent if they could not be had.
#[derive(Resource)]
pub(crate) struct Network {
    pub(crate) dialer: Dialer,
    pub(crate) profile: Profile,
}

impl Network {
    /// Whether the player was in a game when they were last online.
    pub(crate) fn has_seat(&self) -> bool {
        self.profile.playing_at().is_some()
    }
}

/// Why the last try at online play has failed. It stays on the way in until the next.
#[derive(Resource)]
pub(crate) struct Failure {
    pub(crate) why: String,
    /// The server that could not start would do so with a new certificate.
    pub(crate) wants_identity: Option<Plan>,
}

impl Failure {
    pub(crate) fn new(why: String) -> Self {
        Self { why, wants_identity: None }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let (world, alarm) = (app.world(), Alarm::of(app.world()));
    let (folder, words) = (world.resource::<Args>().data_folder(), world.resource::<Words>());
    let profile = Profile::open(&folder, &tr!(words, "nickname-stem")).map_err(anyhow::Error::from);
    let network =
        profile.and_then(|profile| Ok(Network { dialer: Dialer::waking(move || alarm.ring())?, profile }));
    match network.map_err(|error| tr!(words, "online-failed", why = error.to_string())) {
        Ok(network) => app.insert_resource(network),
        Err(why) => app.insert_resource(Failure::new(why)),
    };
}

/// Returns to the game that the player was in, starting its server if that is their own.
pub(crate) fn go_back(network: Res<Network>, mut commands: Commands) {
    commands.set_state(Screen::Online);
    commands.remove_resource::<Failure>();
    match network.profile.playing_at() {
        Some((_, true)) => {
            let anywhere = network.profile.hosted().is_some_and(|hosted| hosted.anywhere);
            commands.run_system_cached_with(hosting::start, Plan { anywhere, new_identity: false });
        }
        Some((invite, false)) => commands.insert_resource(Connection::open(&network, invite, Intent::Return)),
        None => {}
    }
}

/// Leaves the server, and stops it if it is the player's own. A seat in a game stays theirs.
pub(crate) fn hang_up(world: &mut World) {
    hosting::stop(world);
    world.remove_resource::<Connection>();
    world.resource_mut::<Chat>().clear();
    world.resource_mut::<ArtPacks>().forget_sent();
    world.resource_mut::<NextState<Screen>>().set(Screen::Online);
}
