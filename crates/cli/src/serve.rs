//! `serve`: a dedicated server.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use taoyuan_launch::{Games, Mods};
use taoyuan_net::{Announcement, DEFAULT_PORT, Invite, Server, own_addresses};
use taoyuan_room::Limits;

use crate::{Output, Verdict, print_json, watch_mods};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The UDP address to listen on; [::] takes IPv4 too, and port 0 is any free one
    #[arg(long, value_name = "ADDR", default_value_t = Server::everywhere(DEFAULT_PORT), value_parser = address)]
    listen: SocketAddr,
    /// Let players on the local network find this server by this name (mDNS)
    #[arg(long, value_name = "NAME")]
    lan: Option<String>,
    /// How long a bot takes over a move
    #[arg(long, value_name = "MS", default_value_t = Games::THINK.as_millis() as u16)]
    bot_think_ms: u16,
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections)]
    max_connections: usize,
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    max_rooms: usize,
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections_per_address)]
    max_connections_per_address: usize,
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms_per_address)]
    max_rooms_per_address: usize,
    /// Wrong codes and passwords, for one connection and for one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().tries_per_minute)]
    max_tries_per_minute: u32,
    /// For one connection, which may burst to four seconds' worth
    #[arg(long, value_name = "N", default_value_t = Limits::default().requests_per_second)]
    max_requests_per_second: u32,
    /// Apply the limits for one address to this machine too
    #[arg(long)]
    limit_loopback: bool,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = std::net::ToSocketAddrs::to_socket_addrs(text).ok().and_then(|found| found.min());
    found.ok_or("an address is like 0.0.0.0:9427 or [::]:9427")
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let mut limits = Limits::default();
    (limits.connections, limits.connections_per_address) =
        (args.max_connections, args.max_connections_per_address);
    (limits.rooms, limits.rooms_per_address) = (args.max_rooms, args.max_rooms_per_address);
    (limits.tries_per_minute, limits.requests_per_second) =
        (args.max_tries_per_minute, args.max_requests_per_second);
    limits.limit_loopback = args.limit_loopback;

    let mods = Mods::open(data_folder);
    let _watch = watch_mods(&mods, output.text.language());
    let games = Games::new(Duration::from_millis(args.bot_think_ms.into()), mods);
    let server = Server::start(data_folder, args.listen, limits, games, |report| {
        _ = writeln!(io::stderr(), "{report}")
    })?;
    let _announcement =
        args.lan.as_ref().map(|name| Announcement::start(server.invite(), name)).transpose()?;
    if output.json {
        print_json(&serde_json::json!({ "invite": server.invite().to_string() }))?;
    } else {
        writeln!(io::stdout(), "invite: {}", server.invite())?;
    }
    for (address, _) in own_addresses(server.address()).into_iter().skip(1) {
        _ = writeln!(io::stderr(), "also at: {}", Invite::new(address, server.invite().fingerprint));
    }
    server.run_until_interrupted()?;
    Ok(Verdict::Fine)
}
