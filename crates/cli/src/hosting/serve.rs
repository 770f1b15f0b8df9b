//! `serve`: a dedicated server.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use anyhow::anyhow;
use taoyuan_games::Games;
use taoyuan_mods::Mods;
use taoyuan_net::{
    Announcement, DEFAULT_PORT, Invite, InviteError, News, Relay, RelayState, Server, ServerSettings,
    everywhere, own_addresses,
};
use taoyuan_room::Limits;
use taoyuan_words::{Text, tr};
use tokio::sync::watch;

use super::{address, log, publish, until_interrupted};
use crate::{Output, Verdict, watch_mods};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The UDP address to listen on; [::] takes IPv4 too, and port 0 is any free one
    #[arg(long, value_name = "ADDR", default_value_t = everywhere(DEFAULT_PORT), value_parser = address)]
    listen: SocketAddr,
    /// Also answer through this relay, or through the public ones for `public`. Of several, the first to answer is used
    #[arg(long, value_name = "URL", value_parser = relays)]
    relay: Vec<Relays>,
    /// Start though the database has lost its certificate. Old invites stop working, and every player is a stranger
    #[arg(long)]
    new_identity: bool,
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
    /// Connections by way of the relay, all together
    #[arg(long, value_name = "N", default_value_t = Limits::default().relayed)]
    max_relayed_connections: usize,
    /// A guest who comes by way of the relay is counted by their key, here and below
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

#[derive(Clone)]
struct Relays(Vec<Relay>);

fn relays(text: &str) -> Result<Relays, InviteError> {
    Ok(Relays(if text.eq_ignore_ascii_case("public") { Relay::public() } else { vec![text.parse()?] }))
}

impl Args {
    fn limits(&self) -> Limits {
        Limits {
            connections: self.max_connections,
            rooms: self.max_rooms,
            relayed: self.max_relayed_connections,
            connections_per_address: self.max_connections_per_address,
            rooms_per_address: self.max_rooms_per_address,
            tries_per_minute: self.max_tries_per_minute,
            requests_per_second: self.max_requests_per_second,
            limit_loopback: self.limit_loopback,
        }
    }
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    let mods = Mods::open(data_folder);
    mods.show_as_set_in(data_folder);
    let _watch = watch_mods(&mods, output.text.language());
    let games = Games::new(Duration::from_millis(args.bot_think_ms.into()), mods);
    let settings = ServerSettings {
        limits: args.limits(),
        new_identity: args.new_identity,
        ..ServerSettings::new(data_folder, args.listen)
    };
    let (text, (note_relay, mut relay)) =
        (Text::new(output.text.language()), watch::channel(RelayState::Off));
    let tell = move |news: News| {
        log(&news.explain(&text));
        if let News::Relay(state) = news {
            note_relay.send_replace(state);
        }
    };
    let mut server =
        Server::start(&settings, games, tell).map_err(|error| anyhow!(error.explain(&output.text)))?;
    let _announcement = args.lan.as_ref().map(|name| Announcement::start(&server, name)).transpose()?;

    until_interrupted(async {
        if args.relay.is_empty() {
            return publish_addresses(&server, output);
        }
        server.answer_through(args.relay.iter().flat_map(|relays| relays.0.clone()).collect());
        relay.wait_for(|&state| state == RelayState::Answering).await?;
        publish(output, "invite", &server.invite())
    })?;
    Ok(Verdict::Fine)
}

/// Each address is spelled out, so that an operator behind NAT can put another in its place.
fn publish_addresses(server: &Server, output: &Output) -> anyhow::Result<()> {
    let mut invites =
        own_addresses(server.address()).into_iter().map(|it| Invite::new(it, Some(server.fingerprint())));
    invites.next().map_or(Ok(()), |invite| publish(output, "invite", &invite))?;
    invites.for_each(|invite| log(&tr!(output.text, "server-also-at", invite = invite.to_string())));
    Ok(())
}
