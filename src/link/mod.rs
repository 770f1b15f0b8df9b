//! The room as a resource, here or on a server, and the records that are kept of it.
//! Connections and the server run on threads of their own, and a frame only empties their queues.

pub(crate) mod chat;
pub(crate) mod closing;
mod connection;
mod examining;
mod first_game;
mod follow;
pub(crate) mod hosting;
mod invited;
mod keeper;
mod network;
mod reloading;
mod restarting;
mod room;
mod sitting;

pub(crate) use chat::Chat;
pub(crate) use closing::{ClosingHost, stop_button};
pub(crate) use connection::{Connection, Intent, Status};
pub(crate) use examining::Finding;
pub(crate) use hosting::{Hosting, Plan, Router, Starting, ask_router};
pub(crate) use invited::Invited;
pub(crate) use keeper::{Job, Keeper, Listed, unreadable};
pub(crate) use network::{Failure, Network, go_back, hang_up};
pub(crate) use restarting::restart;
pub(crate) use room::{AnyLink, Driving, Link, THINK};
pub(crate) use sitting::{Reel, Sitting, TableCleared};

use bevy::prelude::*;
use taoyuan_mahjong::Mahjong;
use taoyuan_sanguosha::Sanguosha;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        chat::plugin,
        keeper::plugin,
        network::plugin,
        follow::plugin,
        hosting::plugin,
        closing::plugin,
        invited::plugin,
        reloading::plugin,
        sitting::plugin,
    ));
    app.add_plugins((room::plugin::<Sanguosha>, room::plugin::<Mahjong>));
    app.add_plugins((keeper::saving::<Sanguosha>, keeper::saving::<Mahjong>));
}
