//! The two transports. Both give one stream of bytes each way, so nothing above this knows which is in use.

pub(crate) mod addressed;
pub(crate) mod framing;
pub(crate) mod keyed;
mod pin;
mod plain_socket;
pub(crate) mod voucher;

use std::sync::Arc;
use std::time::Duration;

use rustls::crypto::CryptoProvider;
use rustls::crypto::ring::kx_group;
use taoyuan_room::{Farewell, Ping};
use tokio::io::{AsyncRead, AsyncWrite};

pub(crate) use pin::Pin;

pub(crate) const ALPN: &[u8] = b"taoyuan";
/// How much a client may have sent that the server has not read.
const CLIENT_WINDOW: u32 = 64 << 10;
/// How much the server holds for a client that has not acknowledged it.
const SERVER_WINDOW: u64 = 256 << 10;

pub(crate) type Reader = Box<dyn AsyncRead + Send + Unpin>;
pub(crate) type Writer = Box<dyn AsyncWrite + Send + Unpin>;

#[allow(deprecated, reason = "ring is far lighter to build than the post-quantum provider")]
pub(crate) fn provider() -> Arc<CryptoProvider> {
    // A server picks P-384 whenever it is offered, at many times the arithmetic.
    let kx_groups = vec![kx_group::X25519];
    Arc::new(CryptoProvider { kx_groups, ..rustls::crypto::ring::default_provider() })
}

/// One connection.
#[derive(Clone)]
pub(crate) enum Wire {
    Addressed(quinn::Connection),
    Keyed(iroh::endpoint::Connection),
}

/// The two libraries have the same methods, and no trait in common.
macro_rules! either {
    ($wire:expr, $connection:ident => $action:expr) => {
        match $wire {
            Wire::Addressed($connection) => $action,
            Wire::Keyed($connection) => $action,
        }
    };
}

fn boxed(
    (writer, reader): (impl AsyncWrite + Send + Unpin + 'static, impl AsyncRead + Send + Unpin + 'static),
) -> (Writer, Reader) {
    (Box::new(writer), Box::new(reader))
}

impl Wire {
    pub(crate) async fn open(&self) -> Option<(Writer, Reader)> {
        either!(self, it => it.open_bi().await.ok().map(boxed))
    }

    pub(crate) async fn accept(&self) -> Option<(Writer, Reader)> {
        either!(self, it => it.accept_bi().await.ok().map(boxed))
    }

    pub(crate) fn close(&self, farewell: Farewell) {
        either!(self, it => it.close((farewell as u32).into(), b""))
    }

    pub(crate) async fn closed(&self) {
        either!(self, it => _ = it.closed().await)
    }

    /// What the other end said as it closed the connection, if it did.
    pub(crate) fn farewell(&self) -> Option<Farewell> {
        let code = match self {
            Self::Addressed(it) => match it.close_reason()? {
                quinn::ConnectionError::ApplicationClosed(close) => close.error_code.into_inner(),
                _ => return None,
            },
            Self::Keyed(it) => match it.close_reason()? {
                iroh::endpoint::ConnectionError::ApplicationClosed(close) => close.error_code.into_inner(),
                _ => return None,
            },
        };
        let known = usize::try_from(code).ok().and_then(|code| Farewell::ALL.get(code));
        Some(known.copied().unwrap_or(Farewell::GuestOutdated))
    }

    /// `None` while it has no path.
    pub(crate) fn ping(&self) -> Option<Ping> {
        let (round_trip, relayed) = match self {
            Self::Addressed(it) => (it.rtt(), false),
            Self::Keyed(it) => {
                it.paths().iter().find(|path| path.is_selected()).map(|path| (path.rtt(), path.is_relay()))?
            }
        };
        Some(Ping { round_trip_ms: round_trip.as_millis().try_into().unwrap_or(u16::MAX), relayed })
    }

    /// How often its ping is worth a look. Only a keyed connection can change its path.
    pub(crate) fn between_pings(&self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Keyed(_)) { 1 } else { 15 })
    }
}
