//! The task behind a [`Client`](super::Client): it dials, talks, and dials again.

use std::time::Duration;

use taoyuan_room::{Farewell, Hello, MAX_UPDATE, Persona, Petition, Secret, Session};
use tokio::io::AsyncWriteExt;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, timeout};

use super::dialling::{Dial, Reached, Sockets};
use super::{ConnectError, Event, Snag, Wake};
use crate::endpoint::Wire;
use crate::endpoint::framing::{self, FrameError};
use crate::{Fingerprint, Invite};

const TO_ANSWER: Duration = Duration::from_secs(8);
/// A reconnection is started afresh this often, since QUIC's own retries grow far apart.
const TO_ANSWER_AGAIN: Duration = Duration::from_secs(4);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// As long as a server keeps a game that nobody is at.
const KEEP_TRYING: Duration = Duration::from_hours(1);

pub(super) struct Task {
    pub(super) invite: Invite,
    pub(super) pinned: Option<Fingerprint>,
    pub(super) persona: Persona,
    pub(super) secret: Vec<u8>,
    /// With none, each try has new sockets, in case the old ones' network has gone.
    pub(super) shared: Option<Sockets>,
    pub(super) session: Session,
    pub(super) asked: mpsc::UnboundedReceiver<Petition>,
    pub(super) events: mpsc::Sender<Event>,
    pub(super) wire: watch::Sender<Option<Wire>>,
    pub(super) wake: Wake,
}

impl Task {
    pub(super) async fn run(mut self) {
        let (mut lost_at, mut tries) = (None::<Instant>, 0_u32);
        let error = loop {
            // Every third try has the whole time, so that a slow route is not shut out.
            tries += 1;
            let patience = if lost_at.is_some() && tries % 3 != 0 { TO_ANSWER_AGAIN } else { TO_ANSWER };
            let dialled = tokio::select! {
                dialled = self.dial(patience) => dialled,
                () = self.events.closed() => return,
            };
            match dialled {
                Ok(reached) => match self.converse(&reached, lost_at.is_some()).await {
                    _ if self.events.is_closed() => return,
                    Err(error) => break error,
                    Ok(why) => {
                        (lost_at, tries) = (Some(Instant::now()), 0);
                        self.tell(Event::Reconnecting { host_stopped: why == Some(Farewell::Stopped) }).await;
                    }
                },
                Err(ConnectError::Unreachable(_) | ConnectError::Dismissed(Farewell::Full))
                    if lost_at.is_some_and(|at| at.elapsed() < KEEP_TRYING) => {}
                Err(error) => break error,
            }
            sleep(BETWEEN_TRIES).await;
        };
        self.tell(Event::Failed(error)).await;
    }

    async fn tell(&self, event: Event) {
        _ = self.events.send(event).await;
        (self.wake)();
    }

    async fn dial(&self, patience: Duration) -> Result<Reached, ConnectError> {
        let (sockets, routes) = (self.shared.clone().unwrap_or_default(), self.invite.routes());
        let dial = Dial { sockets, pinned: self.pinned, deadline: Instant::now() + patience };
        dial.any(&routes).await.map_err(|snags| match snags[..] {
            _ if snags.contains(&Snag::Full) => ConnectError::Dismissed(Farewell::Full),
            [Snag::AnotherServer] if self.invite.fingerprint().is_none() => ConnectError::ChangedCertificate,
            [Snag::AnotherServer] => ConnectError::WrongCertificate,
            _ => ConnectError::Unreachable(routes.iter().cloned().zip(snags).collect()),
        })
    }

    /// Talks until the connection ends. Gives an error if it should not be made again.
    async fn converse(&mut self, reached: &Reached, again: bool) -> Result<Option<Farewell>, ConnectError> {
        let Reached { ref wire, fingerprint, .. } = *reached;
        // What was asked while the line was down was meant for a table that has moved on.
        while let Some(ask) = again.then(|| self.asked.try_recv().ok()).flatten() {
            self.note(&ask);
        }
        self.pinned = Some(fingerprint);
        self.session
            .open(&Hello::new(self.persona.clone(), Secret::for_server(&self.secret, &fingerprint.0)));
        self.wire.send_replace(Some(wire.clone()));
        self.tell(Event::Connected(fingerprint)).await;
        let (trouble, farewell) = (self.exchange(wire).await, wire.farewell());
        wire.close(Farewell::Closing);
        self.wire.send_replace(None);
        match farewell {
            _ if matches!(trouble, Some(FrameError::Malformed)) => Err(ConnectError::Nonsense),
            None | Some(Farewell::Closing | Farewell::NotReading | Farewell::Stopped) => Ok(farewell),
            // The place that is wanted may be this player's own dead connection, which will soon time out.
            Some(Farewell::Full) if again => Ok(farewell),
            Some(farewell) => Err(ConnectError::Dismissed(farewell)),
        }
    }

    fn note(&mut self, ask: &Petition) {
        if let Petition::Appear(persona) = ask {
            self.persona.clone_from(persona);
        }
    }

    async fn exchange(&mut self, wire: &Wire) -> Option<FrameError> {
        let (mut writer, reader) = wire.open().await?;
        // A read is never dropped half done, or the stream would lose its place.
        let read = |mut stream| async move { (framing::read(&mut stream, MAX_UPDATE).await, stream) };
        let mut reading = std::pin::pin!(read(reader));
        loop {
            for message in self.session.outgoing() {
                framing::write(&mut writer, &message).await.ok()?;
            }
            tokio::select! {
                ask = self.asked.recv() => {
                    let Some(ask) = ask else {
                        // Lets a last request, such as leaving the room, arrive.
                        _ = writer.shutdown().await;
                        _ = timeout(Duration::from_secs(1), wire.closed()).await;
                        return None;
                    };
                    self.note(&ask);
                    self.session.ask(ask);
                }
                (message, stream) = &mut reading => {
                    reading.set(read(stream));
                    let heard = match message.and_then(|message| self.session.receive(&message).ok_or(FrameError::Malformed)) {
                        Ok(heard) => heard,
                        Err(error) => return Some(error),
                    };
                    for heard in heard {
                        self.tell(Event::Heard(heard)).await;
                    }
                }
            }
        }
    }
}
