//! `relay`: a relay of one's own.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::Path;

use anyhow::anyhow;
use taoyuan_net::{DEFAULT_RELAY_PORT, Host, Reach, RelayLimits, RelayServer, everywhere};
use taoyuan_words::tr;

use super::{address, log, publish, until_interrupted};
use crate::{Output, Verdict};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address to listen on, for TCP and UDP; [::] takes IPv4 too, and port 0 is any free one
    #[arg(long, value_name = "ADDR", default_value_t = everywhere(DEFAULT_RELAY_PORT), value_parser = address)]
    listen: SocketAddr,
    /// The address or name to put in the URL [default: this machine's own address]
    #[arg(long, value_name = "HOST", value_parser = host)]
    host: Option<Host>,
    #[arg(long, value_name = "N", default_value_t = RelayLimits::default().connections)]
    max_connections: usize,
    #[arg(long, value_name = "N", default_value_t = RelayLimits::default().connections_per_address)]
    max_connections_per_address: usize,
    /// What one connection may send; a host has one for all of its guests
    #[arg(long, value_name = "N", default_value_t = RelayLimits::default().kibibytes_per_second)]
    max_kib_per_second: NonZeroU32,
}

fn host(text: &str) -> Result<Host, &'static str> {
    text.parse().map_err(|_| "a host is an IP address or a name, with no port")
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let limits = RelayLimits {
        connections: args.max_connections,
        connections_per_address: args.max_connections_per_address,
        kibibytes_per_second: args.max_kib_per_second,
    };
    let relay = RelayServer::start(data_folder, args.listen, args.host.clone(), limits)
        .map_err(|error| anyhow!(error.explain(&output.text)))?;
    if matches!(relay.url().address.host, Host::Ip(ip) if Reach::of(ip) == Some(Reach::Lan)) {
        log(&tr!(output.text, "relay-private-address"));
    }
    until_interrupted(async { publish(output, "relay", relay.url()) })?;
    Ok(Verdict::Fine)
}
