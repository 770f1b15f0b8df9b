//! Running a server inside the game. Whatever could block is done on a thread.

use std::net::Ipv4Addr;
use std::thread::JoinHandle;

use bevy::prelude::*;
use taoyuan_games::Games;
use taoyuan_mods::Mods;
use taoyuan_net::{
    Announcement, DEFAULT_PORT, Hosted, Invite, Mapping, News, Relay, RelayState, RouterError, Server,
    ServerError, ServerSettings, everywhere,
};

use super::connection::{Connection, Intent};
use super::network::{Failure, Network};
use crate::app::toast::Toast;
use crate::app::{Args, Courier, Mailbox, OwnMods, Settings, Step, Words};

/// How the player wants to host.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// Whether friends on other networks are to come, by way of a relay.
    pub(crate) anywhere: bool,
    pub(crate) new_identity: bool,
}

/// A server is on its way up.
#[derive(Resource)]
pub(crate) struct Starting {
    plan: Plan,
    thread: JoinHandle<()>,
    /// Its own, so that a server whose start was cancelled is never taken for a later one.
    mailbox: Mailbox<Result<Server, ServerError>>,
}

/// The last server, on its way down. The program does not end before its guests have been told.
#[derive(Resource, Default)]
pub(crate) struct Stopping(Option<JoinHandle<()>>);

impl Drop for Stopping {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

pub(crate) enum Router {
    NotAsked,
    Asking(Mailbox<Result<Mapping, RouterError>>),
    Answered(Result<Mapping, RouterError>),
}

#[derive(Resource)]
pub(crate) struct Hosting {
    pub(crate) server: Server,
    pub(crate) router: Router,
    pub(crate) announcement: Option<Announcement>,
}

impl Hosting {
    /// The invite to give out.
    pub(crate) fn invite(&self) -> Invite {
        self.server.invite_with(if let Router::Answered(Ok(it)) = &self.router {
            Some(it.outside())
        } else {
            None
        })
    }

    /// The connections besides the host's own.
    pub(crate) fn guests(&self) -> usize {
        self.server.connections().saturating_sub(1)
    }

    pub(crate) fn open_to_all(&mut self, relays: Vec<Relay>) {
        self.server.answer_through(relays);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stopping>().init_resource::<Mailbox<News>>();
    let while_hosting = (hear_router, remember).run_if(resource_exists::<Hosting>);
    app.add_systems(
        Update,
        (finish_starting.run_if(resource_exists::<Starting>), hear_news, while_hosting).in_set(Step::Room),
    );
}

/// Takes the port that the player's guests are counting on, or the usual one, or else any that is free.
pub(crate) fn start(In(plan): In<Plan>, world: &mut World) {
    let (profile, args) = (&world.resource::<Network>().profile, world.resource::<Args>());
    let port = profile.hosted().filter(|_| profile.playing_at().is_some_and(|(_, is_own)| is_own));
    let (port, folder) = (port.map_or(DEFAULT_PORT, |hosted| hosted.port), args.data_folder());
    let (think, mods) =
        (Games::THINK.div_f32(args.speed.unwrap_or(1.0)), Mods::clone(world.resource::<OwnMods>()));
    let couriers = [(); 2].map(|()| world.resource::<Mailbox<News>>().courier());
    let (earlier, mailbox) =
        (std::mem::take(&mut *world.resource_mut::<Stopping>()), Mailbox::from_world(world));
    let courier = mailbox.courier();
    let thread = std::thread::spawn(move || {
        drop(earlier);
        let start = |port, news: Courier<News>| {
            let settings = ServerSettings {
                new_identity: plan.new_identity,
                ..ServerSettings::new(&folder, everywhere(port))
            };
            Server::start(&settings, Games::new(think, mods.clone()), move |it| news.deliver(it))
        };
        let [first, second] = couriers;
        courier.deliver(match start(port, first) {
            Err(ServerError::Listen { .. }) => start(0, second),
            started => started,
        });
    });
    world.remove_resource::<Failure>();
    world.insert_resource(Starting { plan, thread, mailbox });
}

/// Stopping a server waits for its guests and its router to be told.
pub(crate) fn stop(world: &mut World) {
    let (starting, hosting) = (world.remove_resource::<Starting>(), world.remove_resource::<Hosting>());
    let earlier = std::mem::take(&mut *world.resource_mut::<Stopping>());
    world.resource_mut::<Stopping>().0 = Some(std::thread::spawn(move || {
        _ = starting.map(|starting| starting.thread.join());
        drop((hosting, earlier));
    }));
}

/// The host joins their own server as any guest does, and gets nothing that a guest does not.
fn finish_starting(
    starting: Res<Starting>,
    (network, settings, words): (Res<Network>, Res<Settings>, Res<Words>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Some(started) = starting.mailbox.take().pop() else { return };
    commands.remove_resource::<Starting>();
    match started {
        Ok(server) => {
            let at_home = std::net::SocketAddr::from((Ipv4Addr::LOCALHOST, server.address().port()));
            let at_home = Invite::new(at_home, Some(server.fingerprint()));
            let mut hosting = Hosting { server, router: Router::NotAsked, announcement: None };
            match starting.plan.anywhere.then(|| settings.relays()) {
                Some(Ok(relays)) => hosting.open_to_all(relays),
                Some(Err(error)) => toast.show_until_dismissed(error.explain(&words)),
                None => {}
            }
            commands.insert_resource(Connection::open(&network, at_home, Intent::Host));
            commands.insert_resource(hosting);
        }
        Err(error) => commands.insert_resource(Failure {
            why: error.explain(&words),
            wants_identity: matches!(error, ServerError::MissingCertificate(_)).then_some(starting.plan),
        }),
    }
}

fn remember(hosting: Res<Hosting>, mut network: ResMut<Network>, mut toast: ResMut<Toast>) {
    let server = &hosting.server;
    let hosted = Hosted { port: server.address().port(), anywhere: server.relay_state() != RelayState::Off };
    if network.profile.hosted() != Some(hosted) {
        toast.show_error(network.profile.set_hosted(hosted));
    }
}

fn hear_news(mailbox: Res<Mailbox<News>>, words: Res<Words>, mut toast: ResMut<Toast>) {
    for news in mailbox.take() {
        match news {
            News::Hall(_) | News::EmptyDatabase => toast.show_until_dismissed(news.explain(&words)),
            // The invite shows these.
            News::Relay(_) | News::Addresses => {}
        }
    }
}

pub(crate) fn ask_router(world: &mut World) {
    let mailbox = Mailbox::from_world(world);
    if let Some(mut hosting) = world.get_resource_mut::<Hosting>() {
        let port = hosting.server.address().port();
        mailbox.order(move || Mapping::open(port, None));
        hosting.router = Router::Asking(mailbox);
    }
}

fn hear_router(mut hosting: ResMut<Hosting>) {
    if let Router::Asking(mailbox) = &hosting.router
        && let Some(answer) = mailbox.take().pop()
    {
        hosting.router = Router::Answered(answer);
    }
}
