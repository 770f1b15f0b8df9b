//! The client: a connection that mends itself, behind two queues that never block.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, ConnectionError, Endpoint};
use taoyuan_room::{Ask, Farewell, Heard, Hello, MAX_UPDATE, Secret, Session};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use crate::framing::{self, FrameError};
use crate::identity::SERVER_NAME;
use crate::transport::{self, Pin};
use crate::{Fingerprint, Invite, Profile};

const TO_ANSWER: Duration = Duration::from_secs(8);
/// A reconnection is started afresh this often, since QUIC's own retries grow far apart.
const TO_ANSWER_AGAIN: Duration = Duration::from_secs(4);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// As long as a server keeps a game that nobody is at.
const KEEP_TRYING: Duration = Duration::from_hours(1);
/// A consumer that is this far behind holds the connection back.
const EVENTS_QUEUED: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConnectError {
    UnknownHost,
    NoAnswer,
    /// The certificate is not the one in the invite.
    WrongCertificate,
    /// The certificate is not the one that this address had before.
    ChangedCertificate,
    /// The server ended the connection, and trying again would not help.
    Dismissed(Farewell),
    /// The server sent something that is not the protocol.
    Nonsense,
}

impl ConnectError {
    /// The key of the message that explains it.
    pub fn key(&self) -> String {
        match self {
            Self::UnknownHost => "connect-unknown-host".to_owned(),
            Self::NoAnswer => "connect-no-answer".to_owned(),
            Self::WrongCertificate => "connect-wrong-certificate".to_owned(),
            Self::ChangedCertificate => "connect-changed-certificate".to_owned(),
            Self::Nonsense => "connect-nonsense".to_owned(),
            Self::Dismissed(farewell) => format!("farewell-{}", farewell.id()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The first connection, or a later one, is up. A welcome follows.
    Connected(Fingerprint),
    Heard(Heard),
    /// The connection has dropped, and is being made again. Requests are lost until then.
    Reconnecting,
    /// The last event.
    Failed(ConnectError),
}

/// Runs clients on threads of its own.
pub struct Dialer(tokio::runtime::Runtime);

impl Dialer {
    pub fn new() -> io::Result<Self> {
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().map(Self)
    }

    /// For running a client's consumer beside it.
    pub fn runtime(&self) -> &tokio::runtime::Runtime {
        &self.0
    }

    /// Connects as the profile's player. With `patient`, no answer at first is treated like a dropped connection.
    pub fn connect(&self, invite: &Invite, profile: &Profile, patient: bool) -> Client {
        self.connect_from(None, invite, profile, patient)
    }

    /// Connects several players through one socket, which a large load needs to stay within the limit on open files.
    pub fn connect_all(&self, invite: &Invite, profiles: &[Profile]) -> Vec<Client> {
        let shared = Arc::new(tokio::sync::OnceCell::new());
        profiles
            .iter()
            .map(|profile| self.connect_from(Some(shared.clone()), invite, profile, false))
            .collect()
    }

    fn connect_from(
        &self,
        shared: Option<Arc<tokio::sync::OnceCell<Endpoint>>>,
        invite: &Invite,
        profile: &Profile,
        patient: bool,
    ) -> Client {
        let ((asks, asked), (tell, events)) = (mpsc::unbounded_channel(), mpsc::channel(EVENTS_QUEUED));
        let pinned = invite.fingerprint.or_else(|| profile.known_certificate(invite));
        let task = Task {
            invite: invite.clone(),
            pinned,
            profile: profile.clone(),
            shared,
            session: Session::default(),
            asked,
            tell,
        };
        self.0.spawn(task.run(patient));
        Client { asks, events }
    }
}

/// Dropping it ends the connection.
pub struct Client {
    asks: mpsc::UnboundedSender<Ask>,
    events: mpsc::Receiver<Event>,
}

impl Client {
    pub fn ask(&self, ask: impl Into<Ask>) {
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
}

/// The task behind a [`Client`].
struct Task {
    invite: Invite,
    pinned: Option<Fingerprint>,
    profile: Profile,
    shared: Option<Arc<tokio::sync::OnceCell<Endpoint>>>,
    session: Session,
    asked: mpsc::UnboundedReceiver<Ask>,
    tell: mpsc::Sender<Event>,
}

impl Task {
    async fn run(mut self, patient: bool) {
        let mut lost_at = patient.then(Instant::now);
        let error = loop {
            let tell = self.tell.clone();
            let dialled = tokio::select! {
                dialled = self.dial(if lost_at.is_some() { TO_ANSWER_AGAIN } else { TO_ANSWER }) => dialled,
                () = tell.closed() => return,
            };
            match dialled {
                Ok((connection, fingerprint)) => {
                    match self.converse(&connection, fingerprint, lost_at.is_some()).await {
                        _ if self.tell.is_closed() => return connection.close(0_u32.into(), b""),
                        Some(error) => break error,
                        None => {
                            lost_at = Some(Instant::now());
                            _ = self.tell.send(Event::Reconnecting).await;
                        }
                    }
                }
                Err(
                    ConnectError::NoAnswer
                    | ConnectError::UnknownHost
                    | ConnectError::Dismissed(Farewell::Full),
                ) if lost_at.is_some_and(|at| at.elapsed() < KEEP_TRYING) => {}
                Err(error) => break error,
            }
            sleep(BETWEEN_TRIES).await;
        };
        _ = self.tell.send(Event::Failed(error)).await;
    }

    /// Tries every address that the host has at once, each from a new socket, in case the old one's network has gone.
    async fn dial(&mut self, patience: Duration) -> Result<(Connection, Fingerprint), ConnectError> {
        let found =
            timeout(patience, tokio::net::lookup_host((self.invite.host.as_str(), self.invite.port))).await;
        let addresses = found.ok().and_then(Result::ok).ok_or(ConnectError::UnknownHost)?;
        let mut attempts: tokio::task::JoinSet<_> = addresses
            .take(4)
            .map(|address| timeout(patience, attempt(address, self.pinned, self.shared.clone())))
            .collect();
        let mut error = ConnectError::NoAnswer;
        while let Some(outcome) = attempts.join_next().await {
            match outcome {
                Ok(Ok(Ok((connection, fingerprint)))) => {
                    return Ok((connection, *self.pinned.insert(fingerprint)));
                }
                Ok(Ok(Err(ConnectError::WrongCertificate))) if self.invite.fingerprint.is_none() => {
                    error = ConnectError::ChangedCertificate
                }
                Ok(Ok(Err(other))) if other != ConnectError::NoAnswer => error = other,
                _ => {}
            }
        }
        Err(error)
    }

    /// Talks until the connection ends. Gives an error if it should not be made again.
    async fn converse(
        &mut self,
        connection: &Connection,
        fingerprint: Fingerprint,
        again: bool,
    ) -> Option<ConnectError> {
        // What was asked while the line was down was meant for a table that has moved on.
        while again && self.asked.try_recv().is_ok() {}
        self.session.open(&Hello::new(
            self.profile.nickname(),
            Secret::for_server(self.profile.secret(), &fingerprint.0),
        ));
        self.tell.send(Event::Connected(fingerprint)).await.ok()?;
        if let Some(FrameError::Malformed) = self.exchange(connection).await {
            return Some(ConnectError::Nonsense);
        }
        let ConnectionError::ApplicationClosed(close) = connection.close_reason()? else { return None };
        match Farewell::ALL.get(usize::try_from(close.error_code.into_inner()).ok()?) {
            Some(Farewell::Closing | Farewell::NotReading) => None,
            // The place that is wanted may be this player's own dead connection, which will soon time out.
            Some(Farewell::Full) if again => None,
            Some(&farewell) => Some(ConnectError::Dismissed(farewell)),
            None => Some(ConnectError::Dismissed(Farewell::OtherVersion)),
        }
    }

    async fn exchange(&mut self, connection: &Connection) -> Option<FrameError> {
        let (mut send, receive) = connection.open_bi().await.ok()?;
        // A read is never dropped half done, or the stream would lose its place.
        let read = |mut stream| async move { (framing::read(&mut stream, MAX_UPDATE).await, stream) };
        let mut reading = std::pin::pin!(read(receive));
        loop {
            for message in self.session.outgoing() {
                framing::write(&mut send, &message).await.ok()?;
            }
            tokio::select! {
                ask = self.asked.recv() => match ask {
                    Some(ask) => _ = self.session.ask(ask),
                    None => {
                        // Lets a last request, such as leaving the room, arrive.
                        _ = send.finish();
                        _ = timeout(Duration::from_secs(1), send.stopped()).await;
                        return None;
                    }
                },
                (message, stream) = &mut reading => {
                    reading.set(read(stream));
                    let heard = match message.and_then(|message| self.session.receive(&message).ok_or(FrameError::Malformed)) {
                        Ok(heard) => heard,
                        Err(error) => return Some(error),
                    };
                    for heard in heard {
                        _ = self.tell.send(Event::Heard(heard)).await;
                    }
                }
            }
        }
    }
}

async fn attempt(
    address: SocketAddr,
    pinned: Option<Fingerprint>,
    shared: Option<Arc<tokio::sync::OnceCell<Endpoint>>>,
) -> Result<(Connection, Fingerprint), ConnectError> {
    let pin = Pin::new(pinned);
    let endpoint =
        shared.unwrap_or_default().get_or_try_init(async || transport::dial_from(address)).await.cloned();
    let connecting = endpoint.and_then(|endpoint| {
        endpoint.connect_with(pin.client_config()?, address, SERVER_NAME).map_err(io::Error::other)
    });
    match (connecting.map_err(|_| ConnectError::NoAnswer)?.await, pin.met.get()) {
        _ if pin.was_contradicted() => Err(ConnectError::WrongCertificate),
        (Ok(connection), Some(&fingerprint)) => Ok((connection, fingerprint)),
        (Err(ConnectionError::ConnectionClosed(close)), _)
            if close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED =>
        {
            Err(ConnectError::Dismissed(Farewell::Full))
        }
        _ => Err(ConnectError::NoAnswer),
    }
}
