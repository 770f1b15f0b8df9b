//! The server: a [`Hall`] on a thread of its own, fed by QUIC connections.

mod keeper;
mod lines;

use std::fs::{File, TryLockError};
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::Duration;

use taoyuan_room::{Dealer, Farewell, Hall, Limits};

use crate::identity::Identity;
use crate::store::{DATABASE, Database, FOLDER};
use crate::{Invite, transport};
use keeper::Input;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    #[error("another server is already running from {0:?}")]
    AlreadyRunning(PathBuf),
    #[error("{path:?} cannot be used: {why}")]
    File { path: PathBuf, why: String },
    #[error("cannot listen on UDP {address}: {source}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error(transparent)]
    System(#[from] io::Error),
}

/// It serves until it is dropped. Its rooms are stored as they change, and resume at the next start.
pub struct Server {
    endpoint: quinn::Endpoint,
    invite: Invite,
    address: SocketAddr,
    inputs: mpsc::Sender<Input>,
    keeper: Option<JoinHandle<()>>,
    runtime: tokio::runtime::Runtime,
    _lock: File,
}

impl Server {
    /// Every address of this machine, IPv6 and IPv4.
    pub fn everywhere(port: u16) -> SocketAddr {
        (Ipv6Addr::UNSPECIFIED, port).into()
    }

    /// Keeps its certificate and database in `data_folder/server`. `report` is told what the host should know.
    pub fn start(
        data_folder: &Path,
        listen: SocketAddr,
        limits: Limits,
        dealer: impl Dealer + 'static,
        report: impl Fn(&str) + Send + 'static,
    ) -> Result<Self, ServerError> {
        let folder = data_folder.join(FOLDER);
        let unusable = |name: &str, why: &dyn ToString| ServerError::File {
            path: folder.join(name),
            why: why.to_string(),
        };
        let lock = private_folder(&folder)
            .and_then(|()| File::create(folder.join("lock")))
            .map_err(|error| unusable("", &error))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(ServerError::AlreadyRunning(folder));
        }
        let identity = Identity::load_or_make(&folder.join("certificate.pem"))
            .map_err(|error| unusable("certificate.pem", &error))?;
        let open = |store| {
            Hall::open(Box::new(dealer), Box::new(store), Box::new(crate::entropy), limits, Duration::ZERO)
        };
        let hall = Database::open(&folder.join(DATABASE))
            .and_then(open)
            .map_err(|error| unusable(DATABASE, &error))?;

        // The hall has a thread too, so one core is left for it.
        let workers =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().saturating_sub(1).clamp(1, 4));
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
        let endpoint = runtime.block_on(async {
            transport::listen(listen, &identity).or_else(|error| {
                match listen.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != io::ErrorKind::AddrInUse {
                    // This machine has no IPv6.
                    true => transport::listen((Ipv4Addr::UNSPECIFIED, listen.port()).into(), &identity),
                    false => Err(error),
                }
            })
        });
        let endpoint = endpoint.map_err(|source| ServerError::Listen { address: listen, source })?;
        let address = endpoint.local_addr()?;
        let shown = crate::own_addresses(address).first().map_or(address, |&(address, _)| address);

        let (inputs, inbox) = mpsc::channel();
        let keeper = std::thread::Builder::new()
            .name("hall".to_owned())
            .spawn(move || keeper::keep(hall, &inbox, report))?;
        runtime.spawn(lines::accept(endpoint.clone(), inputs.clone(), limits));
        Ok(Self {
            endpoint,
            invite: Invite::new(shown, Some(identity.fingerprint())),
            address,
            inputs,
            keeper: Some(keeper),
            runtime,
            _lock: lock,
        })
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// An invite with the address that is likeliest to work for others.
    pub fn invite(&self) -> &Invite {
        &self.invite
    }

    /// Waits until the process is asked to end.
    pub fn run_until_interrupted(&self) -> io::Result<()> {
        self.runtime.block_on(async {
            #[cfg(unix)]
            {
                let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
                tokio::select! { _ = terminate.recv() => Ok(()), interrupted = tokio::signal::ctrl_c() => interrupted }
            }
            #[cfg(not(unix))]
            tokio::signal::ctrl_c().await
        })
    }
}

/// The database holds the seeds of games in play, so other users of the machine are kept out.
fn private_folder(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.inputs.send(Input::Stop);
        _ = self.keeper.take().map(JoinHandle::join);
        self.endpoint.close(lines::code(Farewell::Closing), b"");
        self.runtime.block_on(async {
            _ = tokio::time::timeout(Duration::from_millis(300), self.endpoint.wait_idle()).await
        });
    }
}
