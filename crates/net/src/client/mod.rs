//! The client: a connection that mends itself, behind two queues that never block.

mod dialling;
mod failure;
mod task;

use std::io;
use std::sync::Arc;

use taoyuan_room::{Heard, Petition, Ping, Session};
use tokio::sync::{mpsc, watch};

use dialling::Sockets;
pub use failure::{ConnectError, Snag};
use task::Task;

use crate::endpoint::Wire;
use crate::{Fingerprint, Invite, Profile};

/// A consumer that is this far behind holds the connection back.
const EVENTS_QUEUED: usize = 1024;

type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The first connection, or a later one, is up. A welcome follows.
    Connected(Fingerprint),
    Heard(Heard),
    /// The connection has ended, and is being made again. Requests are lost until then.
    Reconnecting {
        /// The host has stopped the server, whose rooms go on at its next start.
        host_stopped: bool,
    },
    /// The last event.
    Failed(ConnectError),
}

/// Runs clients on a thread of its own.
pub struct Dialer {
    runtime: tokio::runtime::Runtime,
    wake: Wake,
    shared: Sockets,
}

impl Dialer {
    pub fn new() -> io::Result<Self> {
        Self::waking(|| ())
    }

    /// `wake` is called, from another thread, whenever a client has a new event.
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Self { runtime, wake: Arc::new(wake), shared: Sockets::default() })
    }

    /// For running a client's consumer beside it.
    pub fn runtime(&self) -> &tokio::runtime::Runtime {
        &self.runtime
    }

    /// Connects as the profile's player.
    pub fn connect(&self, invite: &Invite, profile: &Profile) -> Client {
        self.connect_from(None, invite, profile)
    }

    /// Connects several players with one key, and through a socket that all such groups share. A large load needs that
    /// to stay within the limit on open files.
    pub fn connect_all(&self, invite: &Invite, profiles: &[Profile]) -> Vec<Client> {
        let shared = self.shared.with_another_key();
        profiles.iter().map(|profile| self.connect_from(Some(shared.clone()), invite, profile)).collect()
    }

    fn connect_from(&self, shared: Option<Sockets>, invite: &Invite, profile: &Profile) -> Client {
        let ((asks, asked), (tell, events)) = (mpsc::unbounded_channel(), mpsc::channel(EVENTS_QUEUED));
        let (show_wire, wire) = watch::channel(None);
        let task = Task {
            invite: invite.clone(),
            pinned: invite.fingerprint().or_else(|| profile.known_certificate(invite)),
            persona: profile.persona(),
            secret: profile.secret().to_vec(),
            shared,
            session: Session::default(),
            asked,
            events: tell,
            wire: show_wire,
            wake: self.wake.clone(),
        };
        self.runtime.spawn(task.run());
        Client { asks, events, wire }
    }
}

/// Dropping it ends the connection.
pub struct Client {
    asks: mpsc::UnboundedSender<Petition>,
    events: mpsc::Receiver<Event>,
    wire: watch::Receiver<Option<Wire>>,
}

impl Client {
    pub fn ask(&self, ask: impl Into<Petition>) {
        _ = self.asks.send(ask.into());
    }

    /// The next event, if one is waiting.
    pub fn poll(&mut self) -> Option<Event> {
        self.events.try_recv().ok()
    }

    /// `None` after [`Event::Failed`].
    pub async fn next(&mut self) -> Option<Event> {
        self.events.recv().await
    }

    /// `None` while it is not connected.
    pub fn ping(&self) -> Option<Ping> {
        self.wire.borrow().as_ref()?.ping()
    }
}
