//! The commands of somebody who runs a server or a relay.

pub(crate) mod relay;
pub(crate) mod serve;
pub(crate) mod upkeep;

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};

use crate::{Output, print_json};

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs().ok().and_then(Iterator::min).ok_or("an address is like 0.0.0.0:9427 or [::]:9427")
}

/// Prints the one line that others need, such as `invite: ...`.
fn publish(output: &Output, label: &str, value: &impl ToString) -> anyhow::Result<()> {
    match output.json {
        true => print_json(&serde_json::json!({ label: value.to_string() })),
        false => Ok(writeln!(io::stdout(), "{label}: {}", value.to_string())?),
    }
}

/// A service goes on when nobody reads its log.
fn log(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Does the work, and then waits, until the process is asked to end.
fn until_interrupted(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let work = async {
            work.await?;
            std::future::pending().await
        };
        tokio::select! {
            biased;
            interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
            terminated = terminated() => Ok(terminated?),
            failed = work => failed,
        }
    })
}

async fn terminated() -> io::Result<()> {
    #[cfg(unix)]
    let mut signal = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut signal = tokio::signal::windows::ctrl_close()?;
    signal.recv().await;
    Ok(())
}
