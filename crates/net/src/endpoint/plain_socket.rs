//! A UDP socket with no options, for a system that refuses one of those that `quinn` sets, as Wine does.
//!
//! It cannot choose which of the machine's addresses a reply comes from, so it is the second choice.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::io::ReadBuf;
use tokio::net::UdpSocket;

#[derive(Debug)]
pub(super) struct PlainSocket(UdpSocket);

impl PlainSocket {
    pub(super) fn new(socket: std::net::UdpSocket) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        UdpSocket::from_std(socket).map(Self)
    }
}

impl AsyncUdpSocket for PlainSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(NeverFull)
    }

    /// A datagram that cannot be sent counts as lost, and QUIC sends it again.
    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        _ = socket2::SockRef::from(&self.0).send_to(transmit.contents, &transmit.destination.into());
        Ok(())
    }

    fn poll_recv(
        &self,
        cx: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let ([buffer, ..], [meta, ..]) = (buffers, meta) else { return Poll::Ready(Ok(0)) };
        let mut buffer = ReadBuf::new(buffer);
        // An error is news of one datagram, such as one too large or not delivered. quinn would stop at it for good.
        let Ok(addr) = ready!(self.0.poll_recv_from(cx, &mut buffer)) else { return Poll::Ready(Ok(0)) };
        let len = buffer.filled().len();
        *meta = RecvMeta { addr, len, stride: len, ecn: None, dst_ip: None };
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

#[derive(Debug)]
struct NeverFull;

impl UdpPoller for NeverFull {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
