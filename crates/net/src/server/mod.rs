//! The server: a [`Hall`] on a thread of its own, fed by connections of either transport.

mod door;
pub(crate) mod folder;
mod keeper;
mod lines;
pub(crate) mod news;
mod outlet;
mod relayed;
mod routes;
mod workers;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use iroh::SecretKey;
use taoyuan_room::{Dealer, Farewell, Hall, Limits};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use door::Door;
use folder::Folder;
use keeper::Keeping;
pub use news::{News, ServerError};
use relayed::Attendant;
pub use routes::RelayState;
use routes::Routes;

use crate::endpoint::{addressed, voucher};
use crate::identity::CERTIFICATE;
use crate::store::{DATABASE, Database};
use crate::{Fingerprint, Invite, Relay};

/// How long a stop waits for its guests to be told.
const TO_SAY_FAREWELL: Duration = Duration::from_millis(700);

type Tell = Arc<dyn Fn(News) + Send + Sync>;

pub struct ServerSettings {
    /// The certificate and the database are kept in its folder `server`.
    pub data_folder: PathBuf,
    pub listen: SocketAddr,
    pub limits: Limits,
    /// Whether a database that has lost its certificate may be given a new one.
    pub new_identity: bool,
}

impl ServerSettings {
    pub fn new(data_folder: &Path, listen: SocketAddr) -> Self {
        Self { data_folder: data_folder.to_owned(), listen, limits: Limits::default(), new_identity: false }
    }
}

/// It serves until it is dropped. Its rooms are stored as they change, and resume at the next start.
pub struct Server {
    addressed: quinn::Endpoint,
    keyed: watch::Receiver<Option<iroh::Endpoint>>,
    door: Arc<Door>,
    routes: Arc<Routes>,
    /// Until it is sent to a relay.
    attendant: Option<Attendant>,
    keeping: Option<Keeping>,
    runtime: Option<Runtime>,
    _folder: Folder,
}

impl Server {
    /// `tell` is called from other threads.
    pub fn start(
        settings: &ServerSettings,
        dealer: impl Dealer + 'static,
        tell: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<Self, ServerError> {
        let (&ServerSettings { listen, limits, .. }, tell) = (settings, Arc::new(tell) as Tell);
        let folder = Folder::claim(&settings.data_folder)?;
        let has_lost_database = folder.has(CERTIFICATE) && !folder.has(DATABASE);
        let (identity, database) = (folder.identity(settings.new_identity)?, folder.path.join(DATABASE));
        let open = |store| {
            Hall::open(Arc::new(dealer), Box::new(store), Box::new(crate::entropy), limits, Duration::ZERO)
        };
        let hall =
            Database::open(&database).and_then(open).map_err(|error| ServerError::file(&database, error))?;
        if has_lost_database {
            tell(News::EmptyDatabase);
        }

        // The hall has a thread too, so one core is left for it.
        let workers =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().saturating_sub(1).clamp(1, 4));
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
        let addressed = runtime
            .block_on(async {
                crate::addresses::bind(listen, |address| addressed::listen(address, &identity))
            })
            .map_err(|source| ServerError::Listen { address: listen, source })?;
        let routes = Routes::new(addressed.local_addr()?, identity.fingerprint(), tell.clone());

        let (keeping, (endpoint, keyed)) = (Keeping::start(hall, tell)?, watch::channel(None));
        let (door, key) =
            (Door::new(keeping.inputs.clone(), limits), SecretKey::from_bytes(&identity.derive("key")));
        let (voucher, memory) =
            (voucher::write(&identity, key.public())?.into(), folder.path.join(folder::RELAY));
        let attendant =
            Some(Attendant { key, voucher, memory, door: door.clone(), routes: routes.clone(), endpoint });

        runtime.spawn(door.clone().take_addressed(addressed.clone()));
        runtime.spawn(routes.clone().follow_addresses());
        Ok(Self {
            addressed,
            keyed,
            door,
            routes,
            attendant,
            keeping: Some(keeping),
            runtime: Some(runtime),
            _folder: folder,
        })
    }

    /// From now on it also answers through the first of these relays to answer. Only the first call counts.
    pub fn answer_through(&mut self, relays: Vec<Relay>) {
        if let Some((attendant, runtime)) = self.attendant.take().zip(self.runtime.as_ref()) {
            self.routes.change(|known| known.relay = RelayState::Calling);
            runtime.spawn(attendant.attend(relays));
        }
    }

    pub fn connections(&self) -> usize {
        self.door.addressed.size() + self.door.keyed.size()
    }

    pub fn relay_state(&self) -> RelayState {
        self.routes.known().relay
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.routes.listening
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.routes.fingerprint
    }

    /// An invite with every route that it has at present.
    pub fn invite(&self) -> Invite {
        self.routes.invite(None)
    }

    /// The same, led by an address that a router passes on to it.
    pub fn invite_with(&self, forwarded: Option<SocketAddr>) -> Invite {
        self.routes.invite(forwarded)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.keeping = None;
        self.addressed.close((Farewell::Stopped as u32).into(), b"");
        let (Some(runtime), keyed) = (self.runtime.take(), self.keyed.borrow().clone()) else { return };
        runtime.block_on(async {
            let close_keyed = async {
                if let Some(keyed) = keyed {
                    keyed.close().await;
                }
            };
            _ = tokio::time::timeout(TO_SAY_FAREWELL, async {
                tokio::join!(self.addressed.wait_idle(), close_keyed)
            })
            .await;
        });
        // A name server that does not answer must not hold up the stop.
        runtime.shutdown_timeout(TO_SAY_FAREWELL);
    }
}
