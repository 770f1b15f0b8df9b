//! Running a server inside the game. Whatever could block is done on a thread.

use std::net::SocketAddr;
use std::thread::JoinHandle;

use bevy::prelude::*;
use taoyuan_launch::{Games, Mods};
use taoyuan_net::{Announcement, Invite, Reach, RouterError, Server, ServerError, own_addresses};
use taoyuan_room::Limits;
use taoyuan_text::tr;

use super::{Connection, Intent, Network};
use crate::args::Args;
use crate::screen::Step;
use crate::toast::Toast;
use crate::words::Words;

/// A server on its way up.
#[derive(Resource)]
pub(super) struct Starting(Option<JoinHandle<Result<Server, ServerError>>>, Intent);

pub(super) enum Router {
    NotAsked,
    Asking(JoinHandle<Result<SocketAddr, RouterError>>),
    Answered(Result<(), RouterError>),
}

#[derive(Resource)]
pub(super) struct Hosting {
    server: Option<Server>,
    invite: Invite,
    pub(super) addresses: Vec<(SocketAddr, Reach)>,
    /// The address that goes into the invite.
    pub(super) chosen: usize,
    pub(super) router: Router,
    pub(super) announcement: Option<Announcement>,
}

impl Starting {
    /// Takes any free port if `port` is not, unless guests are counting on that one.
    pub(super) fn new(args: &Args, mods: &Mods, port: u16, intent: Intent) -> Self {
        let folder = args.data_folder();
        let think = Games::THINK.div_f32(args.speed.unwrap_or(1.0));
        let mods = mods.clone();
        let start = move |port| {
            Server::start(
                &folder,
                Server::everywhere(port),
                Limits::default(),
                Games::new(think, mods.clone()),
                |report| error!("{report}"),
            )
        };
        let thread = std::thread::spawn(move || match start(port) {
            Err(ServerError::Listen { .. }) if intent != Intent::Return => start(0),
            started => started,
        });
        Self(Some(thread), intent)
    }
}

impl Hosting {
    pub(super) fn port(&self) -> u16 {
        self.invite.port
    }

    /// The invite to give out.
    pub(super) fn invite(&self) -> Invite {
        self.addresses
            .get(self.chosen)
            .map_or(self.invite.clone(), |&(address, _)| Invite::new(address, self.invite.fingerprint))
    }

    pub(super) fn ask_router(&mut self) {
        let port = self.port();
        self.router = Router::Asking(std::thread::spawn(move || taoyuan_net::open_port(port, None)));
    }
}

/// Stopping a server waits for its guests to be told.
impl Drop for Hosting {
    fn drop(&mut self) {
        let server = self.server.take();
        std::thread::spawn(move || drop(server));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (finish_starting.run_if(resource_exists::<Starting>), hear_router.run_if(resource_exists::<Hosting>))
            .in_set(Step::Room),
    );
}

/// The host joins their own server as any guest does, and gets nothing that a guest does not.
fn finish_starting(
    mut starting: ResMut<Starting>,
    network: Res<Network>,
    words: Res<Words>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Some(Ok(started)) = starting.0.take_if(|thread| thread.is_finished()).map(JoinHandle::join) else {
        return;
    };
    commands.remove_resource::<Starting>();
    match started {
        Ok(server) => {
            let (addresses, invite) = (own_addresses(server.address()), server.invite().clone());
            let at_home =
                Invite::new((std::net::Ipv4Addr::LOCALHOST, invite.port).into(), invite.fingerprint);
            commands.insert_resource(Connection::open(&network, at_home, starting.1));
            commands.insert_resource(Hosting {
                server: Some(server),
                invite,
                addresses,
                chosen: 0,
                router: Router::NotAsked,
                announcement: None,
            });
        }
        Err(error) => toast.show_until_dismissed(tr!(words, "online-failed", why = error.to_string())),
    }
}

fn hear_router(mut hosting: ResMut<Hosting>) {
    if !matches!(&hosting.router, Router::Asking(thread) if thread.is_finished()) {
        return;
    }
    let Router::Asking(thread) = std::mem::replace(&mut hosting.router, Router::NotAsked) else { return };
    let answer = thread.join().unwrap_or(Err(RouterError::NoRouter));
    if let Ok(outside) = answer {
        hosting.addresses.retain(|&(address, _)| address != outside);
        hosting.addresses.insert(0, (outside, Reach::Internet));
        hosting.chosen = 0;
    }
    hosting.router = Router::Answered(answer.map(drop));
}
